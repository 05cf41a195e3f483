import pytest

from eggcorn.confusion.sets import parse_sets
from eggcorn.errors import UnreadableDocument
from eggcorn.evaluation.injected import inject_errors
from eggcorn.evaluation.labelled import read_labelled
from eggcorn.evaluation.trial import Sample
from eggcorn.language.language import load_language

HEADER = "confusion_set\ttarget\tmasked_sentence\n"


def labelled(tmp_path, text, name="rows.tsv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return read_labelled(tmp_path / name)


def injected(tmp_path, text, sets, name="text.md", sample=None):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return inject_errors([tmp_path / name], parse_sets(sets, "sets").sets, load_language("en"), sample or Sample())


@pytest.mark.parametrize(
    ("text", "name", "encoding"),
    [
        (HEADER + 'Then,than,then\tthan\t"More [MASK] ever," I said.\n', "rows.tsv", "utf-8"),
        (
            "Week 1\t\t\r\n" + HEADER + '"Then,than,then"\tthan\t"""More [MASK] ever,"" I said."\r\n\t\t',
            "a.txt",
            "utf-16",
        ),
        (
            'Target;Confusion_Set;Masked_Sentence\nthan;Then, than, then;"""More [MASK] ever,"" I said."',
            "a.csv",
            "utf-8-sig",
        ),
    ],
)
def test_every_other_form_is_an_error(tmp_path, text, name, encoding):
    [trial] = labelled(tmp_path, text, name, encoding)
    assert trial.sentence == '"More [than] ever," I said.'
    assert trial.errors == ("Then", "then")
    assert trial.confusion_set.members == ("than", "then")


def test_a_set_takes_the_case_of_its_target(tmp_path):
    [trial] = labelled(tmp_path, "Confusion set\tTarget\tMasked sentence\nthan,then\tThen\t[MASK]\u00a0we left.\n")
    assert (trial.sentence, trial.errors) == ("[Then] we left.", ("Than",))


def test_a_real_error_is_the_only_one_tried(tmp_path):
    text = "org_index\torg_token\torg_suggestion\tconfusion_set\ttext\n7\ttoo\tto\tto,too,two\tGo [MASK] bed.\n"
    [trial] = labelled(tmp_path, text)
    assert (trial.right, trial.errors, trial.query.words) == ("to", ("too",), ("to", "too", "two"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "to,too\tto\tNo mask.", r":2: the sentence must hold \[MASK\] once"),
        (HEADER + "\nto,too\ttwo\tGo [MASK] bed.", ":3: “two” is not in"),
        (HEADER + "to,too\tto", ":2: the row has no masked_sentence"),
        (HEADER + "to,too\tto\tGo [MASK]\tbed.", ":2: the row has more cells"),
        ("confusion_set\tanswer\ttext\n", ":1: the header lacks target"),
        ("to,too\tto\tGo [MASK] bed.", "need a header row"),
    ],
)
def test_a_bad_table_is_refused_with_its_line(tmp_path, text, message):
    with pytest.raises(UnreadableDocument, match=message):
        labelled(tmp_path, text)


def test_prose_is_no_table(tmp_path):
    assert labelled(tmp_path, "We read the confusion_set column.", "notes.txt") is None


def test_errors_are_injected_into_prose_in_the_written_case(tmp_path):
    text = "It’s a\nlot. Run `its` in a lottery.\n\nWe left their dog.\n"
    trials = injected(tmp_path, text, "its,it's\na lot,allot\nTheir,There")
    assert [(trial.sentence, trial.errors) for trial in trials] == [
        ("[It's] a lot.", ("Its",)),
        ("It's [a lot].", ("allot",)),
        ("We left [their] dog.", ("there",)),
    ]


def test_numbered_lines_are_sentences_and_repeats_count_once(tmp_path):
    trials = injected(tmp_path, "1\tGo to bed\n2\tMe too\n3\tMe too\n", "to,too", name="corpus.tsv")
    assert [trial.sentence for trial in trials] == ["Go [to] bed", "Me [too]"]


def test_a_sample_is_seeded_and_keeps_rare_sets(tmp_path):
    text = "".join(f"Go to room {number}.\n\n" for number in range(50)) + "We had peace."
    first, again, other = (
        injected(tmp_path, text, "to,too\npeace,piece", sample=Sample(5, seed)) for seed in (1, 1, 2)
    )
    assert [trial.right for trial in first] == ["to"] * 5 + ["peace"]
    assert first == again != other
