"""After `fix --write`, each format's own reference program sees the same AsciiDoc or Org document but for its prose."""

import re
import subprocess
import tempfile
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.cli.test_fix_formats import SLIPS, with_every_fix, without_slips
from tests.editors.drivers.programs import require

# KEPT would be fixed if it were taken for prose. SHORT takes any slip.
TEXTS = {"PROSE": SLIPS[0], "KEPT": "It was definately a good day"}

ASCIIDOC = [
    "== PROSE",
    "== KEPT\n\nSee <<KEPT>> and <<_it_was_definately_a_good_day,PROSE>>.",
    "*PROSE* and `KEPT`, +KEPT+ or pass:[KEPT].",
    "\"`SHORT`\" and '`SHORT`', [.red]#PROSE#.footnote:[SHORT.]",
    "link:definately.html[] and https://example.org/definately[SHORT^]",
    "image::definately.png[SHORT,30]",
    ".PROSE\n[source,sh]\n----\nKEPT\n\nKEPT <1>\n----\n<1> PROSE.",
    "[source]\nKEPT\n* KEPT",
    "[literal]\n\nKEPT",
    "[source]\n--\nKEPT\n\nKEPT\n--",
    "....\nKEPT\n----\n....",
    "```\nKEPT\n```",
    "////\nKEPT\n\nKEPT\n////",
    "PROSE.\n// KEPT\nSHORT.",
    "'''\n\n  KEPT\nKEPT",
    "* PROSE\n  and more.\n+\n----\nKEPT\n----\n** SHORT.\n\n  KEPT",
    "A term:: PROSE.\nAnother::\n\n  SHORT.",
    "[NOTE]\n====\nPROSE.\n\n....\nKEPT\n....\n====",
    "TIP: SHORT.",
    "See the *the cat*, _the_ #the#, the +\nthe one, the\nthe link:a[one], the <<a,the one>>, **a**lot and *want* go.",
    "See the\n// KEPT\nthe cat, the footnote:[So.] the cat and the [[b]]the cat.",
    ":name: KEPT",
    '[cols="1,1m,1a"]\n|===\n|PROSE |KEPT\n|SHORT.\n\n----\nKEPT\n----\nl|KEPT\nd|PROSE |\n|===',
    "[stem]\n++++\nKEPT\n++++",
]
ORG = [
    "* TODO PROSE :definately:\n:PROPERTIES:\n:NOTE: KEPT\n:END:",
    "* KEPT\nSee [[*KEPT]] and [[KEPT][PROSE]].",
    "*PROSE* and =KEPT=, ~KEPT~ or src_sh[:exports code]{KEPT}.",
    "/SHORT/ and _PROSE_.[fn:: SHORT.]",
    "[[file:KEPT.org][SHORT]] and [[https://example.org/definately]].",
    "#+caption: PROSE\n#+begin_src sh\nKEPT\n\nKEPT\n#+end_src",
    "#+BEGIN_EXAMPLE\nKEPT\n#+END_EXAMPLE",
    "#+begin_quote\nSHORT.\n#+end_quote",
    "#+begin_dot\nKEPT\n\nKEPT\n#+end_dot",
    "PROSE.\n# KEPT\n: KEPT\nSHORT.",
    "- PROSE\n  and more.\n  #+begin_src sh\n  KEPT\n  #+end_src\n- A term :: SHORT.",
    "See the *the cat*, /the/ _the_, the\\\\\nthe one, the\nthe one, the [[https://a][the one]] and *want* go.",
    "#+RESULTS:\nKEPT",
    "| PROSE | =KEPT= |\n|-\n| x | y |",
    "\\begin{align}\nKEPT\n\\end{align}",
    "So \\(KEPT\\) and @@html:KEPT@@.",
]
_EXPORT = """(progn (require 'ox-html)
  (setq org-export-use-babel nil org-html-htmlize-output-type nil org-export-with-toc nil make-backup-files nil)
  (dolist (file command-line-args-left)
    (with-current-buffer (find-file-noselect file) (org-html-export-to-html nil nil nil t))))"""


def asciidoctor(files):
    subprocess.run([require("asciidoctor"), "--embedded", "--quiet", *files], check=True)


def emacs(files):
    subprocess.run([require("emacs"), "-Q", "--batch", "--eval", _EXPORT, *files], check=True, capture_output=True)


def markup_and_prose(path):
    """An id may follow its heading's text, so each is replaced by its number."""
    page = BeautifulSoup(path.with_suffix(".html").read_text(encoding="utf-8"), "html.parser")
    prose = page.get_text() + " ".join(image["alt"] for image in page.find_all("img"))
    numbers = {tag["id"]: str(number) for number, tag in enumerate(page.find_all(id=True))}
    for tag in page.find_all():
        tag.attrs = {key: numbers[value] if key == "id" else value for key, value in tag.attrs.items() if key != "alt"}
        if tag.get("href", "").startswith("#"):
            tag["href"] = numbers.get(tag["href"][1:], "broken")
    for text in page.find_all(string=True):
        if not text.find_parent(["pre", "code"]):
            text.replace_with(re.sub(r"[\w\s'’]", "", text))
    return str(page), without_slips(prose)


@pytest.mark.parametrize(("format", "parts", "render"), [("asciidoc", ASCIIDOC, asciidoctor), ("org", ORG, emacs)])
@settings(max_examples=3, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_only_prose_changes(format, parts, render, data, eggcorn):
    chosen = [
        ["PROSE."],
        parts,
        *data.draw(st.lists(st.lists(st.sampled_from(parts), min_size=2, max_size=8), min_size=8)),
    ]
    line_end = data.draw(st.sampled_from(["\n", "\r\n"]))
    with tempfile.TemporaryDirectory() as folder:
        versions = []
        for number, each in enumerate(chosen):
            texts = TEXTS | {"SHORT": data.draw(st.sampled_from(SLIPS))}
            source = "\n\n".join(each) + "\n"
            for name, text in texts.items():
                source = source.replace(name, text)
            source = source.replace("\n", line_end)
            paths = [Path(folder, f"{name}{number}.{format}") for name in ("old", "sure", "every")]
            for path, text in zip(paths, (source, source, with_every_fix(source, format)), strict=True):
                path.write_bytes(text.encode())
            versions.append(paths)
        assert eggcorn("fix", "--write", *(str(sure) for _, sure, _ in versions)).status in (0, 1)
        render([path for paths in versions for path in paths])
        for old, *fixed in versions:
            assert "recieved" not in fixed[-1].read_text()
            for new in fixed:
                assert markup_and_prose(new) == markup_and_prose(old)
                assert new.read_text().count("definately") == old.read_text().count("definately")
        assert any(sure.read_bytes() != old.read_bytes() for old, sure, _ in versions)
