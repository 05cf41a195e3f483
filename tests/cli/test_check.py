import re
from pathlib import Path

import pytest

from tests.cli.running import BOTH, CLEAN, TYPO, docx, notebook, write

JSON = ("check", "--format", "json")


def test_the_text_report_gives_the_place_the_marked_line_and_the_fix(eggcorn):
    write({"a.md": "# Post\n\n" + BOTH})
    run = eggcorn("check", "a.md")
    first, second = (block.splitlines() for block in run.out.strip().split("\n\n"))
    assert (run.status, run.err) == (1, "")
    assert first[0].startswith("a.md:3:4: ")
    assert first[1] == "  | We recieved a box larger then ours."
    assert first[2].startswith("  |    ^^^^^^^^ received")
    assert second[0].startswith("a.md:3:26: ")
    assert second[2].startswith("  |                          ^^^^ than")


def test_the_marks_stay_under_the_word_after_wide_characters_and_tabs(eggcorn):
    write({"a.txt": "🎉\tWe recieved a box."})
    assert eggcorn("check", "a.txt").out.splitlines()[2].startswith("  |       ^^^^^^^^ ")


def test_clean_files_print_nothing(eggcorn):
    write({"a.md": CLEAN, "empty.md": ""})
    assert eggcorn("check", ".") == (0, "", "")
    assert eggcorn(*JSON, ".") == (0, "[]\n", "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_json_counts_code_points_without_the_bom_and_with_the_line_ends(eggcorn, encoding, line_end):
    text = f"Good\u2028news.{line_end}{line_end}🎉 We recieved a box."
    write({"a.txt": text.encode(encoding)})
    (row,) = eggcorn(*JSON, "a.txt").rows
    start = text.index("recieved")
    assert row.pop("suggestions")[0] == "received"
    assert "received" in row.pop("message")
    place = {"path": "a.txt", "start": start, "end": start + 8, "line": 3, "column": 6}
    assert row == place | {"word": "recieved", "code": "non-word"}


def test_standard_input_is_text_unless_it_is_given_a_name(eggcorn):
    text = b"```\nA seperate box.\n```\n\nWe recieved a box.\n"
    assert eggcorn(*JSON, "-", stdin=TYPO.encode()).column("path") == ["-"]
    run = eggcorn(*JSON, "-", "--stdin-filename", "a.md", stdin=text)
    assert [(row["path"], row["word"]) for row in run.rows] == [("a.md", "recieved")]


def test_a_word_file_is_reported_by_paragraph(eggcorn):
    write({"a.docx": docx("My week", "", CLEAN.strip(), TYPO.strip())})
    assert eggcorn("check", ".").out.startswith("a.docx:3:4: paragraph 3: ")
    assert [(row["paragraph"], row["line"], row["column"]) for row in eggcorn(*JSON, ".").rows] == [(3, 3, 4)]


def test_a_notebook_is_reported_by_cell(eggcorn):
    write({"a.ipynb": notebook(CLEAN, "# Post\n" + TYPO)})
    assert eggcorn("check", ".").out.startswith("a.ipynb:cell 2:2:4: ")
    assert [(row["cell"], row["line"], row["start"]) for row in eggcorn(*JSON, ".").rows] == [(2, 2, 10)]


def test_comments_are_read_on_request(eggcorn):
    write({"a.md": CLEAN, "b.py": "seperate = 1  # " + TYPO, "c.ipynb": notebook("# " + TYPO, kind="code")})
    assert eggcorn(*JSON, ".").rows == []
    assert eggcorn(*JSON, ".", "--comments").column("word") == ["recieved", "recieved"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [("b.docx", b"PK\x03\x04 cut", "damaged"), ("b.pdf", b"%PDF-1.7", ".pdf"), ("b.txt", bytes(range(32)) * 9, "text")],
)
def test_an_unreadable_file_is_named_and_the_rest_are_checked(eggcorn, name, content, cause):
    write({name: content, "c.md": TYPO})
    run = eggcorn(*JSON, "gone.md", name, "c.md")
    assert (run.status, run.column("path")) == (2, ["c.md"])
    missing, unreadable = run.err.splitlines()
    assert "gone.md" in missing and "No such file" in missing
    assert name in unreadable and cause in unreadable


def test_a_document_in_a_language_with_no_dictionary_costs_only_itself(eggcorn):
    write({"a.md": "<!-- eggcorn: language zxx -->\n\nSome text.\n", "b.md": TYPO})
    run = eggcorn(*JSON, ".")
    assert (run.status, run.column("path")) == (2, ["b.md"])
    assert "a.md" in run.err


def test_a_walk_names_the_documents_that_it_cannot_read(eggcorn):
    write({"a.md": CLEAN, "b.pdf": "", "c.ODT": "", "d.doc": "", "e.png": ""})
    run = eggcorn("check", ".")
    assert (run.status, re.findall(r"eggcorn: (\S+): not checked", run.err)) == (0, ["b.pdf", "c.ODT", "d.doc"])


def test_paths_with_nothing_readable_are_an_error(eggcorn):
    write({"essays/b.pdf": ""})
    run = eggcorn("check", "essays")
    assert run.status == 2
    assert "b.pdf" in run.err and "nothing to check in essays" in run.err


def test_exclusions_hold_for_walked_and_for_named_paths(eggcorn):
    write({"eggcorn.toml": 'exclude = ["vendor/"]', "vendor/a.md": TYPO, "b.md": TYPO})
    write({"vendor/eggcorn.toml": "", "vendor/lib/pyproject.toml": "[tool.eggcorn]\nbroken", "vendor/lib/c.md": TYPO})
    assert eggcorn(*JSON, ".").column("path") == ["b.md"]
    run = eggcorn("check", "vendor/a.md")
    assert (run.status, run.out) == (0, "")
    assert "excludes" in run.err


def test_a_bad_setting_is_an_error(eggcorn):
    write({"eggcorn.toml": "sensitivty = 'low'", "a.md": CLEAN})
    run = eggcorn("check", ".")
    assert run.status == 2
    assert "eggcorn.toml" in run.err and "sensitivity" in run.err


def test_a_bad_directive_is_an_error_and_the_file_is_still_checked(eggcorn):
    write({"a.md": f"# Post\n\n<!-- eggcorn: of -->\n\n{TYPO}"})
    run = eggcorn(*JSON, "a.md")
    assert (run.status, run.column("word")) == (2, ["recieved"])
    assert run.err.startswith("eggcorn: a.md:3:") and "off" in run.err


def test_a_skipped_environment_holds_no_directive(eggcorn):
    write({"a.tex": f"\\begin{{quote}}\n% eggcorn: of\n\\end{{quote}}\n\n{TYPO}"})
    assert eggcorn(*JSON, "a.tex").status == 2
    run = eggcorn(*JSON, "--skip-environments", "quote", "a.tex")
    assert (run.status, run.column("word"), run.err) == (1, ["recieved"], "")


def test_ctrl_c_inside_a_native_import_is_not_taken_for_a_failure(eggcorn, monkeypatch):
    def interrupted(*_, **__):
        raise ImportError("initialization failed") from KeyboardInterrupt()

    write({"a.md": TYPO})
    monkeypatch.setattr("eggcorn.checker.Checker.begin", interrupted)
    with pytest.raises(KeyboardInterrupt):
        eggcorn("check", "a.md")


def test_a_missing_model_is_an_error_with_its_cause(eggcorn):
    write({"a.md": BOTH, "empty-model/config.json": "{}"})
    run = eggcorn(*JSON, "a.md", "--model", "./empty-model", "--runtime", "torch")
    assert (run.status, run.out) == (2, "")
    assert "empty-model" in run.err


def test_the_words_report_is_a_word_list(eggcorn):
    write({"a.md": BOTH + "\nIt came in a seperate van.\n", "b.md": TYPO})
    run = eggcorn("check", ".", "--format", "words")
    assert (run.status, run.out) == (1, "recieved\nseperate\n")
    write({".eggcorn/words.txt": run.out})
    assert eggcorn(*JSON, "a.md").column("word") == ["then"]
    assert eggcorn("check", "a.md", "--format", "words", "--model", "./no-model") == (0, "", "")


def test_a_line_of_a_megabyte_gives_a_short_excerpt(eggcorn):
    write({"a.txt": "12345678 " * 60_000 + TYPO.strip() + " 12345678" * 60_000})
    out = eggcorn("check", "a.txt").out
    assert out.startswith("a.txt:1:540004: ")
    assert re.fullmatch(r"  \| ….{20,60}We recieved a box\..{20,60}…", out.splitlines()[1])
    assert len(out) < 400


@pytest.mark.parametrize("format", ["text", "github", "words", "json", "sarif", "html"])
def test_control_characters_never_reach_the_output(eggcorn, format):
    name = "a\x1b[2J\x07\n\x9b\udcff"
    write({f"{name}.txt": "We recieved \x1b[2J\x9b\u202e a box.", f"{name}.pdf": ""})
    run = eggcorn("check", ".", "--format", format)
    assert run.status == 1
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", run.out + run.err)
    assert len(run.err.splitlines()) == 1


def test_a_file_name_that_looks_like_a_flag_is_quoted_harmlessly(eggcorn, capsys):
    with pytest.raises(SystemExit):
        eggcorn("check", ".", "--\x1b[2J.md")
    assert "--\ufffd[2J.md" in capsys.readouterr().err


def test_the_text_report_gives_a_ci_runner_no_command(eggcorn):
    write({"::error::a.txt": "::error:: We recieved a ##[group] box."})
    out = eggcorn("check", ".").out
    assert "recieved" in out
    assert not re.search(r"^\s*::|##\[", out, re.MULTILINE)


def test_the_progress_bar_moves_within_one_long_document(eggcorn, monkeypatch):
    write({"a.md": "".join(f"Hall {number} was empty.\n\n" for number in range(30)) + BOTH})
    monkeypatch.setattr("eggcorn.pipeline.scheduling._LONG_BATCH_SENTENCES", 10)
    monkeypatch.setattr("eggcorn.cli.progress.is_terminal", lambda stream: True)
    monkeypatch.setattr("eggcorn.cli.progress._width", lambda: 80)
    run = eggcorn(*JSON, ".")
    assert run.column("word") == ["recieved", "then"]
    assert len(set(re.findall(r"Checking 1 file +(\d+)%", run.err))) >= 3


def test_the_example_essay_has_both_kinds_of_error(eggcorn):
    rows = eggcorn(*JSON, str(Path(__file__).parents[2] / "examples/essay.md")).rows
    fixes = {(row["word"], row["suggestions"][0]) for row in rows}
    plain = {("recieved", "received"), ("seperate", "separate"), ("definately", "definitely"), ("then", "than")}
    assert plain <= fixes <= plain | {("of", "have"), ("there", "their"), ("loose", "lose"), ("Its", "It's")}
