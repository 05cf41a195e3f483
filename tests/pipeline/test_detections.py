"""What becomes of a detection. The detector here is scripted, so these hold however the real ones are tuned."""

import pytest

from eggcorn import Checker, Settings
from eggcorn.detectors.detection import Detection
from eggcorn.detectors.second_reading import SecondReading
from eggcorn.finding import CODES, Alternative
from eggcorn.pipeline import engine
from eggcorn.pipeline.messages import fix_title

SCRIPT = {
    "the the": ("repeated-word", "the", None),
    "an": ("article", "a", None),
    "walk": ("word-form", "walks", 1.0),
    "go": ("missing-word", "to go", 1.0),
    "listen": ("missing-word", "listen to", 1.0),
    "to swim": ("extra-word", "swim", 1.0),
    "brake": ("real-word", "break", -1.0),
    "received mail": ("real-word", "received male", 1.0),
}


class ScriptedDetector:
    codes = frozenset(CODES)

    def detect(self, inputs, model):
        readings = [SecondReading(each.sentence, each.earlier) for each in inputs]
        return [reading.restored(self._find(reading.sentence.words)) for reading in readings]

    def _find(self, words):
        for span in (words[at:end] for at in range(len(words)) for end in range(at + 1, len(words) + 1)):
            if line := SCRIPT.get(" ".join(word.text for word in span)):
                yield Detection(line[0], span, (Alternative(line[1], 1.0),), sure=True, margin=line[2])


@pytest.fixture
def scripted(checker, monkeypatch):
    monkeypatch.setattr(engine, "detectors_for", lambda *_: [ScriptedDetector()])
    monkeypatch.setattr(Checker, "_load", lambda *_: checker._scorer(Settings()))
    return Checker()


def fixed(text, findings):
    for finding in reversed(findings):
        text = text[: finding.start] + finding.suggestions[0] + text[finding.end :]
    return text


@pytest.mark.parametrize(
    ("text", "message", "title", "sure"),
    [
        ("In the the box.", "“the” is written twice.", "Remove the second “the”", True),
        ("Eat an pear.", "Did you mean “a” instead of “an”?", "Change to “a”", True),
        ("She walk home.", "“walk” may have the wrong ending. Did you mean “walks”?", "Change to “walks”", False),
        ("I want go.", "A word may be missing. Did you mean “to go”?", "Insert “to” before “go”", False),
        ("I listen it.", "A word may be missing. Did you mean “listen to”?", "Insert “to” after “listen”", False),
        ("I can to swim.", "“to” may not belong here. Did you mean just “swim”?", "Remove “to”", False),
    ],
)
def test_each_code_has_its_message_and_title(scripted, text, message, title, sure):
    (finding,) = scripted.check(text)
    assert (finding.message, finding.sure) == (message, sure)
    assert fix_title(finding.code, finding.reading, finding.alternatives[0].word) == title


@pytest.mark.parametrize(
    ("format", "before", "after"),
    [
        ("text", "Put it in the\nthe box.", "Put it in the box."),
        ("markdown", "> Put it in the\n> the box.", "> Put it in the box."),
        ("markdown", "I want *go* home.", "I want *to go* home."),
        ("latex", r"I can to \emph{swim} far.", r"I can \emph{swim} far."),
        ("code:python", "# Put it in the\n# the box.\n", "# Put it in the box.\n"),
    ],
)
def test_a_fix_of_two_words_keeps_the_markup(scripted, format, before, after):
    (finding,) = scripted.check(before, format)
    assert fixed(before, [finding]) == after


def test_disable_and_only_sets(scripted):
    def codes(**settings):
        return [each.code for each in scripted.check("I want go in the the gardden.", settings=Settings(**settings))]

    assert codes() == ["missing-word", "repeated-word", "non-word"]
    assert codes(disable=["missing-word", "non-word"]) == ["repeated-word"]
    assert codes(only_sets=True) == ["non-word"]


def test_a_dismissal_hides_one_place(scripted):
    text = "I want go in the the garden."
    first, second = scripted.check(text)
    assert scripted.check(text, settings=Settings(dismissed=[first.fingerprint])) == [second]


def test_a_second_reading_keeps_the_places_and_leaves_the_fixes_alone(scripted):
    text = "We recieved mail alot and want go home."
    assert fixed(text, scripted.check(text)) == "We received mail a lot and want to go home."


def test_the_document_decides_a_doubtful_detection_after_each_edit(scripted):
    check, flagged = None, []
    for rest in ("", "We recieved a mistkae in the gardden.", ""):
        check = scripted.begin(f"We need a brake.\n\n{rest}", previous=check)
        flagged.append("brake" in [finding.word for finding in next(scripted.finish([check])).findings()])
    assert flagged == [False, True, False]
