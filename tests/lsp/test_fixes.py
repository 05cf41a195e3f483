"""Code actions and hover."""

import pytest

BOTH = "We recieved a box larger then ours.\n"


def titles(actions):
    return [action["title"] for action in actions]


def test_replacements_come_first_and_the_best_is_preferred(editor, project):
    uri = editor.open(project / "a.md", f"{BOTH}\nIt is smaller then mine.\n")
    diagnostic = editor.expect(uri, "recieved", "then", "then")[1]
    actions = editor.actions(uri, "then")
    assert titles(actions)[0] == "Change to “than”"
    assert titles(actions)[-3:] == [
        "Change every flagged “then” in this file to “than”",
        "Dismiss this finding",
        "Stop checking “then” against “than”",
    ]
    assert titles(action for action in actions if action.get("isPreferred")) == ["Change to “than”"]
    assert all(action["diagnostics"] == [diagnostic] and action["kind"] == "quickfix" for action in actions)
    assert actions[0]["edit"]["documentChanges"][0]["textDocument"] == {"uri": uri, "version": 1}


def test_a_bare_cursor_anywhere_on_the_word_finds_the_fix(editor):
    uri = editor.open("untitled:1", BOTH)
    editor.expect(uri, "recieved", "then")
    assert [bool(editor.actions(uri, "then", where)) for where in (-1, 0, 2, 4, 5)] == [False, True, True, True, False]


def test_context_only_is_honoured(editor):
    uri = editor.open("untitled:1", BOTH)
    editor.expect(uri, "recieved", "then")
    assert editor.actions(uri, "then", only=["quickfix"])
    # Editors ask for these kinds on save, and nothing may rewrite prose then.
    assert editor.actions(uri, "then", only=["source.fixAll", "source", "refactor"]) == []


def test_a_fix_asked_for_right_after_an_edit_lands_on_the_moved_word(editor):
    uri = editor.open("untitled:1", BOTH)
    editor.expect(uri, "recieved", "then")
    editor.edit(uri, 0, 0, "A first line.\n\nYes. ")
    editor.choose(uri, "then")
    assert editor.texts[uri] == "A first line.\n\nYes. We recieved a box larger than ours.\n"


@pytest.mark.parametrize(
    ("language", "before", "word", "after"),
    [
        ("latex", "It is larger \\emph{then} ours.", "then", "It is larger \\emph{than} ours."),
        ("markdown", "**Recieved** with thanks.", "Recieved", "**Received** with thanks."),
        ("markdown", "WE RECIEVED THE BOX.", "RECIEVED", "WE RECEIVED THE BOX."),
        ("markdown", "I’m sure it doesnt matter.", "doesnt", "I’m sure it doesn’t matter."),
        ("html", "<p>The dog wagged <b>it's</b> tail.</p>", "it's", "<p>The dog wagged <b>its</b> tail.</p>"),
    ],
)
def test_a_fix_changes_the_word_alone_and_the_spot_stays_silent(editor, checker, language, before, word, after):
    uri = editor.open("untitled:1", before, language)
    editor.expect(uri, word)
    editor.choose(uri, word)
    assert editor.texts[uri] == after
    # The model takes the edited place first, so it has been there by the time that it reaches the second paragraph.
    editor.append(uri, "\n\nThis one is smaller then mine.\n")
    editor.edit(uri, 0, 0, "\n")
    assert editor.expect(uri, "then")[0]["range"]["start"]["line"] == 3


def test_change_every_keeps_each_word_s_case_and_leaves_correct_uses(editor):
    uri = editor.open("untitled:1", "Teh dog saw *teh* cat. We ate and then left. It is larger then ours. `teh`\n")
    editor.expect(uri, "Teh", "teh", "then")
    assert not any("every" in title for title in titles(editor.actions(uri, "then ours")))
    editor.choose(uri, "teh", "Change every")
    assert editor.texts[uri] == "The dog saw *the* cat. We ate and then left. It is larger then ours. `teh`\n"


def test_change_every_leaves_words_that_markup_depends_on(editor):
    table = "+---------------+\n| The resturant |\n+---------------+\n"
    uri = editor.open("untitled:1", f"We found a resturant.\n\n{table}\nThat resturant was full.\n", "restructuredtext")
    editor.expect(uri, *["resturant"] * 3)
    editor.choose(uri, "resturant", "to “restaurant” (except 1 that markup depends on)")
    assert editor.texts[uri] == f"We found a restaurant.\n\n{table}\nThat restaurant was full.\n"
    editor.expect(uri, "resturant")
    assert not any("restaurant" in title for title in titles(editor.actions(uri, "resturant")))


def test_a_fix_pads_its_cell_and_says_what_else_depends_on_it(editor):
    text = "A resturant\n===========\n\n+-----------------+\n| The goverment   |\n+-----------------+\n"
    uri = editor.open("untitled:1", text, "restructuredtext")
    editor.expect(uri, "resturant", "goverment")
    assert titles(editor.actions(uri, "resturant"))[0] == "Change to “restaurant” (then fix the underline of a title)"
    editor.choose(uri, "goverment", "Change to “government”")
    assert editor.texts[uri] == text.replace("goverment ", "government")


def test_hover_gives_probabilities_and_the_note_as_plain_text(editor, project):
    (project / "eggcorn.toml").write_text('sets = ["sets.csv"]\nonly-sets = true')
    (project / "sets.csv").write_text("then,than,note=![x](y) <b>compares</b>\n")
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "recieved", "then")
    hover = editor.hover(uri, "then")
    assert hover["range"] == editor.range(BOTH, 25, 29)
    assert hover["contents"]["kind"] == "markdown"
    assert hover["contents"]["value"].startswith("Instead of “then”\n\n- than: ")
    assert hover["contents"]["value"].endswith("%\n\n" + "` ![x](y) <b>compares</b> `")
    assert editor.hover(uri, "box") is None


def test_hover_has_no_escapes_in_an_ordinary_note(editor, project):
    (project / "eggcorn.toml").write_text('sets = ["sets.csv"]')
    (project / "sets.csv").write_text('then,than,"note=Than compares (more, less); then is time."\n')
    uri = editor.open(project / "a.md", BOTH)
    editor.expect(uri, "recieved", "then")
    assert editor.hover(uri, "then")["contents"]["value"].endswith("\nThan compares (more, less); then is time.")
