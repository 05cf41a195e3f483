"""After `fix --write`, each format's own reference program sees the same AsciiDoc or Org document but for its prose."""

import re
import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from eggcorn.cli import main
from eggcorn.cli.files.finder import Finder
from eggcorn.pipeline import passage_result
from tests.editors.drivers.programs import require

# Each of these would be fixed if it were taken for prose.
TEXTS = {"PROSE": "We recieved a box", "SHORT": "We dont know where it is", "KEPT": "It was definately a good day"}
FIXES = {"recieved": "received", "dont": "don't"}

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


def structure(path):
    """The page with the expected fixes made in its prose. An id may change, so each is replaced by its number."""
    page = BeautifulSoup(path.with_suffix(".html").read_text(encoding="utf-8"), "html.parser")
    numbers = {tag["id"]: str(number) for number, tag in enumerate(page.find_all(id=True))}
    for tag in page.find_all():
        tag.attrs |= {"id": numbers[tag["id"]]} if tag.has_attr("id") else {}
        tag.attrs |= {"alt": corrected(tag["alt"])} if tag.has_attr("alt") else {}
        if tag.get("href", "").startswith("#"):
            tag["href"] = numbers.get(tag["href"][1:], "broken")
    for text in page.find_all(string=True):
        if not text.find_parent(["pre", "code"]):
            text.replace_with(corrected(text))
    return str(page)


def corrected(text):
    return re.sub("|".join(FIXES), lambda wrong: FIXES[wrong[0]], text).replace("’", "'")


@pytest.mark.parametrize(("suffix", "parts", "render"), [(".adoc", ASCIIDOC, asciidoctor), (".org", ORG, emacs)])
@settings(max_examples=3, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_only_prose_changes(suffix, parts, render, data, checker, monkeypatch):
    monkeypatch.setattr(Finder, "checker", checker)
    # The parser alone must protect the code, however sure the model is.
    monkeypatch.setattr(passage_result, "vetted", lambda found, *_: replace(found, sure=found.code == "non-word"))
    chosen = [parts, *data.draw(st.lists(st.lists(st.sampled_from(parts), min_size=2, max_size=8), min_size=10))]
    line_end = data.draw(st.sampled_from(["\n", "\r\n"]))
    sources = [re.sub("|".join(TEXTS), lambda name: TEXTS[name[0]], "\n\n".join(each) + "\n") for each in chosen]
    with tempfile.TemporaryDirectory() as folder:
        pairs = [[Path(folder, f"{age}{number}{suffix}") for age in ("old", "new")] for number in range(len(sources))]
        for source, pair in zip(sources, pairs, strict=True):
            for path in pair:
                path.write_text(source, newline=line_end)
        assert main.run(["fix", "--write", "--flag-unknown", *(str(new) for _, new in pairs)]) in (0, 1)
        render([path for pair in pairs for path in pair])
        for source, (old, new) in zip(sources, pairs, strict=True):
            assert structure(new) == structure(old)
            assert new.read_text().count("definately") == source.count("definately")
        assert not re.search("|".join(FIXES), pairs[0][1].read_text())
