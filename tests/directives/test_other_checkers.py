import re

import pytest

from eggcorn.directives import read_directives
from eggcorn.formats import parse


def heard(source, format):
    directives = read_directives(parse(source, format))
    assert not directives.problems
    words = (word for word in re.finditer(r"\bw\d\b", source) if not directives.silences(word.start()))
    return " ".join(word[0] for word in words if word[0] not in directives.words)


@pytest.mark.parametrize(
    ("format", "source", "expected"),
    [
        ("markdown", "w1 w2 w3\n\n<!-- cspell:ignore w1, w2 -->", "w3"),
        ("markdown", "<!--\ncSpell:words w1\nspell-checker: ignoreWords w2\n-->\n\nw1 w2 w3", "w3"),
        ("markdown", "---\ntitle: A\ncSpell:ignore: w1\n# cspell:words w2\n---\n\nw1 w2 w3", "w3"),
        ("markdown", "[//]: # (cspell:ignore w1)\n\nw1 w2", "w2"),
        ("markdown", "w1 <!-- cspell:disable --> w2\n\nw3 <!-- cspell:enable --> w4", "w1 w4"),
        ("markdown", "w1 <!-- cspell:disable-line -->\nw2", "w2"),
        ("markdown", "<!-- cspell:disable-next-line -->\r\n\r\nw1\r\nw2", "w2"),
        ("markdown", "<!-- eggcorn: off --> <!-- cspell:enable --> w1 <!-- eggcorn: on --> w2", "w2"),
        ("text", "w1\ncspell:disable\nw2\ncspell:enable\nw3", "w1 w3"),
        ("latex", "% cSpell:disable-next\nw1\nw2\n% cspell:dictionaries latex\nw3", "w2 w3"),
        ("code:python", "# w1  # codespell:ignore\n# w2", "w2"),
        ("code:python", "# W1 w1 w2  # codespell:ignore w1,w3\n# w3", "w2 w3"),
        ("rst", ".. codespell:ignore-next-line w1\n\nw1 w2\nw1", "w2 w1"),
        ("html", "<!-- codespell:ignore-begin -->w1<!-- codespell:ignore-end -->w2", "w2"),
        ("markdown", "```html\n<!-- cspell:disable -->\n```\n\nWrite `cspell:ignore w1` there. w2", "w1 w2"),
        ("code:python", "# Use cspell:disable or `cspell:disable` here. w1\nx = '# cspell:disable'\n# w2", "w1 w2"),
    ],
)
def test_cspell_and_codespell_are_obeyed(format, source, expected):
    assert heard(source, format) == expected
