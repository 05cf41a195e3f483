"""After fixing, a parser that is not ours sees the same structure, and only prose has changed."""

import re
from itertools import count, groupby, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from eggcorn.formats import parse
from eggcorn.formats.table import FORMATS
from tests.formats.structure import PROSE, STRUCTURE

FIXES = {
    "definately": "definitely",
    "recieved": "received",
    "dont": "don't",
    "alot": "a lot",
    "the the": "the",
    "want go": "want to go",
}
SLIPS = ["We recieved the box", "We dont know where it is", "It is alot more", "See the the cat", "We want go now"]
# Each ¶ takes a slip, in prose or in code, and each § a new number. The first part of each format is plain prose.
PARTS = {
    "markdown": [
        *["¶.", "*¶* and **¶**", "> ¶\n> - ¶", "# ¶ §", "[¶](<¶.md> '¶') `¶`", "![¶](a.png)", "$¶$", "    ¶"],
        *["```c\n¶\n\n¶\n```", "```{note}\n¶\n\n- ¶\n```", ":::{code} c\n¶\n\n¶\n:::", "<!-- ¶\n\n¶ -->", "% ¶"],
        *["```{r}\n#| label: ¶\n#| fig-cap: '¶'\nx <- '¶'\n```", "| ¶ | `¶` |\n|-|-|\n| ¶ | b |", "[¶ §]\n\n[¶ §]: a"],
        *["<p title='¶' id='¶'>¶ <code>¶</code></p>", "See the *the cat*, *the* _the_, the\nthe [the one](a)"],
        *["So **a**lot and *want* go", "¶[^§]\n\n[^§]: ¶"],
    ],
    "mdx": [
        *["¶.", "<A b={['¶']}>\n\n    ¶\n\n</A>", "<A title='¶' id='¶' />", "So {f({a: '¶'})} ¶", "{/* ¶ */}"],
        *["<A>\n\n    ```\n    ¶\n\n    ¶\n    ```\n\n</A>", "export const a§ = {b: '¶',\n\nc: '¶'}"],
    ],
    "html": [
        *["<p>¶.</p>", "<img alt='¶' src='¶'>", '<a title="¶" href="¶">¶</a>', "<pre>¶</pre>", "<!-- ¶ -->"],
        *["<script>a = '</p>¶'</script>", "<p>See the <b>the cat</b>, <i>a</i>lot</p>", "<?php echo '¶'; ?>"],
    ],
    "rst": [
        *["¶.", "*¶* and ``¶``", "A::\n\n   ¶", ".. note:: ¶\n\n   ¶", ".. code::\n\n   ¶", ".. ¶", ">>> ¶", ":A: ¶"],
        *["§ ¶\n" + "=" * 26, "§ ¶\n" + "=" * 40 + "\n\n`it <§ ¶_>`__", "`¶ <a.html>`__", "- See the\n  the *the cat*"],
        "+-----------------+---+\n| We recieved one | b |\n+-----------------+---+",
        "===========  ==\nWe dont now  b\n===========  ==",
    ],
    "latex": [
        *["¶.", "\\section{¶}\\label{¶}", "\\emph{¶} \\texttt{¶} \\verb|¶|", "$¶$ % ¶", "¶\\footnote{¶}"],
        *["\\begin{verbatim}\n¶\n\n¶\n\\end{verbatim}", "\\begin{shell}\n¶\n\\end{shell}", "See the % a\nthe cat"],
        "\\begin{itemize}\\item[¶] ¶\\end{itemize}",
    ],
    "typst": [
        *["¶.", "= ¶", "*¶* `¶` _¶_", '#figure([¶], caption: "¶")', '#raw("¶") // ¶', "```\n¶\n\n¶\n```", '$"¶"$'],
        *["See the // a\nthe *the cat*", '#link("¶")[¶]', "- ¶\n  ¶"],
    ],
    "git-commit": ["¶.", "- ¶ `¶`", "```\n¶\n```", "# ¶", "¶\n\nSigned-off-by: ¶"],
    "code:python": [
        *["# ¶.", "a = '# ¶'  # ¶", 'a = """\n# ¶\n"""', "#: See the\n#: the cat\nb = 1", 'f(\n    """¶"""\n)'],
        *["def f():\n    '''¶'''", 'def f():\n    """A.\n\n    ¶::\n\n        ¶\n\n    >>> ¶\n    """'],
    ],
    "code:yaml": ["# ¶.", "a§: |\n  # ¶\n\n  # ¶", "a§: '¶\n  # ¶'", "a§:\n  - b: >-\n      # ¶\n    c: ¶ # ¶"],
    "code:bash": ["# ¶.", "echo '¶\n# ¶' # ¶", "cat <<end\n# ¶\nend", 'echo "# ¶"'],
    "code:rust": ["/* ¶. */", 'let a = "\n// ¶"; // ¶', 'let a = r#"" // ¶"#;'],
}
FRONT_MATTER = ["", "---\ntitle: '¶'\nslug: ¶\ndescription: >\n  ¶\n---\n\n", "+++\ntitle = '¶'\nslug = \"¶\"\n+++\n\n"]


def document(parts, slips):
    numbers = count()
    return (
        "\n\n".join(
            part.replace("¶", slip).replace("§", str(next(numbers))) for part, slip in zip(parts, slips, strict=True)
        )
        + "\n"
    )


def with_every_fix(source, format):
    """Also those that are never sure, but only where `fix --write` would trust the parse."""
    parsed, edits = parse(source, format), {}
    for offset, passage in parsed.passages:
        for slip in re.finditer("|".join(FIXES).replace(" ", r"\s+"), passage.text):
            start, end = (offset + edge for edge in passage.source_span(*slip.span()))
            fix = passage.rewrite(source[start:end], *slip.span(), FIXES[" ".join(slip[0].split())])
            if fix is not None and not parsed.is_guessed(start, end) and not parsed.broken_by(start, end, fix):
                edits[start, end] = fix
    for (start, end), fix in sorted(edits.items(), reverse=True):
        source = source[:start] + fix + source[end:]
    return source


def without_slips(prose):
    """Its bare words, with every slip fixed."""
    prose = " ".join(re.findall("[a-z]+", re.sub("['’]", "", prose.lower())))
    for wrong, right in FIXES.items():
        prose = re.sub("(?:the )+the" if wrong == "the the" else wrong, right.replace("'", ""), prose)
    return prose


def assert_only_prose_changed(before, after, format):
    def markup_and_prose(source):
        items = STRUCTURE[format](source)
        markup = [item for item in items if item[0] != PROSE]
        runs = groupby(items, lambda item: item[0] == PROSE)
        prose = " ".join("".join(text for _, text in run) for is_prose, run in runs if is_prose)
        return markup, without_slips(prose)

    assert after != before
    assert markup_and_prose(after) == markup_and_prose(before)


@pytest.mark.parametrize("format", PARTS)
@settings(max_examples=20)
@given(data=st.data())
def test_no_fix_changes_the_structure(format, data):
    parts = [PARTS[format][0], *data.draw(st.lists(st.sampled_from(PARTS[format]), min_size=2, max_size=6))]
    if format == "markdown":
        parts[0] = data.draw(st.sampled_from(FRONT_MATTER)) + parts[0]
    source = document(parts, [data.draw(st.sampled_from(SLIPS)) for _ in parts])
    assert_only_prose_changed(source, with_every_fix(source, format), format)


@pytest.mark.parametrize("format", PARTS)
def test_the_command_changes_only_prose(eggcorn, folder, format):
    """Each part has a file to itself, since a word that is used often is no sure fix."""
    sources = {}
    name = FORMATS[format].files.split()[0]
    for number, (part, slip) in enumerate(product(PARTS[format], SLIPS[:2])):
        file = folder / str(number) / (f"a{name}" if name[0] == "." else name.upper())
        file.parent.mkdir()
        sources[file] = document([PARTS[format][0], part], ["It was definately a good day for all of us", slip])
        file.write_text(sources[file], encoding="utf-8")
    eggcorn("fix", "--write", *map(str, sources))
    for file, source in sources.items():
        assert_only_prose_changed(source, file.read_text(encoding="utf-8"), format)
