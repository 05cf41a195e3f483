"""The markup inside Org's paragraphs, headlines and cells."""

import re
from html.entities import html5

from eggcorn.formats.builder import Builder
from eggcorn.formats.scanning import names_its_target

_OPENS = r"""(?<![^\s\-({\['"“‘—–|*/_+].)(?!\s)"""
_CLOSES = r"""(?<!\s.)(?![^\s\-.,;:!?'"”’—–)}\[\]\\|*/_+])"""
_BRACKETED = r"(?:[^\[\]]++|\[(?:[^\[\]]++|\[[^\[\]]*+\])*+\])*+"
_TOKEN = re.compile(
    r"(?s)(?=[\[<{@$\\=~*/_+^:])(?:"
    r"(?P<link>\[\[(?P<target>(?:[^\[\]\\]++|\\.)++)\](?:\[(?P<label>(?:[^\[\]]++|\[[^\[\]]*+\])++)\])?\])"
    rf"|(?P<footnote>\[fn:[\w-]*+(?::(?P<note>{_BRACKETED}))?\])|(?P<anchor><<(?P<name>[^<>\n]++)>>(?!>))"
    r"|(?P<cookie>\[\d*+(?:%|/\d*+)\])|(?P<space>\\\\(?=[^\S\n]*+(?:\n|\Z))|\\-)|(?P<entity>\\(?P<letter>[A-Za-z]{3,8})\{\})"
    rf"|(?P<code>(?P<mark>[=~]){_OPENS}.{{1,300}}?(?P=mark){_CLOSES}"
    r"|\[cite[:/][^\[\]]*+\]|[<\[]\d{4}-\d\d-\d\d[^<>\[\]\n]*+[>\]]|<<<[^<>\n]++>>>|<[a-z]++:[^<>\n]++>"
    r"|\{\{\{[^{}]++\}\}\}|@@[\w-]++:.{0,300}?@@|\$\$[^$]++\$\$|\$(?![\s.,;])[^$]++(?<![\s.,])\$(?!\w)"
    r"|\\\((?:[^\\]++|\\[^()]){0,200}+\\\)|\\\[(?:[^\\]++|\\[^\[\]]){0,200}+\\\]"
    r"|\\[A-Za-z]++\*?(?:\[[^\[\]\n]*+\]|\{[^{}\n]*+\})*+"
    r"|[_^](?<=\S.)\{[^{}]*+\})"
    r"|(?P<named>_(?<=\bsrc_)[^\s\[{]{1,40}+(?:\[[^\[\]\n]*+\])?\{(?:[^{}]++|\{[^{}]*+\})*+\}"
    r"|_(?<=\bcall_)[^\s\[(]{1,80}+(?:\[[^\[\]\n]*+\])?\([^()\n]*+\)(?:\[[^\[\]\n]*+\])?"
    r"|:(?<=[a-z]{2}:)(?=[\w./~#&])[^\s<>\[\]()]{0,500}[\w/])"
    rf"|(?P<styled>(?P<style>[*/_+]){_OPENS}(?P<inside>(?:(?!(?P=style)).)++)(?P=style){_CLOSES}))"
)
_NAME = re.compile(r"[a-z+-]++\Z")
_LONGEST_NAME = 12
_DEEPEST = 8


def read_inline(out: Builder, at: int, end: int, depth: int = 0) -> None:
    while depth < _DEEPEST and (token := _TOKEN.search(out.source, at, end)):
        start = token.start()
        # Searching for these from their names would mean trying every word.
        if token["named"] and (name := _NAME.search(out.source, max(at, start - _LONGEST_NAME), start)):
            start = name.start()
        out.copy(at, start)
        _read_token(out, token, start, depth + 1)
        at = token.end()
    out.copy(at, end)


def _read_token(out: Builder, token: re.Match[str], start: int, depth: int) -> None:
    end = token.end()
    match token.lastgroup:
        case "link":
            _read_link(out, token, depth)
        case "footnote" if token["note"]:
            out.suspend()
            read_inline(out, *token.span("note"), depth)
            out.resume()
        case "anchor":
            out.mark("target", start, end, token["name"])
        case "footnote" | "cookie":
            pass
        case "space":
            out.put("" if token[0] == "\\-" else " ", start, end)
        case "entity" if f"{token['letter']};" in html5:
            out.put(html5[f"{token['letter']};"], start, end)
        case "styled":
            read_inline(out, *token.span("inside"), depth)
        case _:
            out.placeholder(start, end)


def _read_link(out: Builder, link: re.Match[str], depth: int) -> None:
    target, label = link["target"], link["label"]
    if "://" not in target:
        out.mark("link", link.start(), link.start() + 1, target.rpartition("::")[2].removeprefix("id:"))
    if label and not names_its_target(label, target):
        read_inline(out, *link.span("label"), depth)
    else:
        out.placeholder(*link.span())
