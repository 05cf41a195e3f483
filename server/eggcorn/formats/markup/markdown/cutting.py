"""Cuts Markdown into blocks, at the blank lines that nothing reaches over."""

import re
from collections.abc import Iterator

from eggcorn.formats.block import ParseOptions
from eggcorn.formats.builder import LONG_BLOCK, SENTENCE_AT_LINE_END
from eggcorn.formats.markup import html
from eggcorn.formats.markup.fences import FENCE, fence_end
from eggcorn.formats.markup.markdown import masking
from eggcorn.formats.scanning import Lookahead, cut, cut_further, past
from eggcorn.formats.spans import Span

FRONT_MATTER = re.compile(
    r"(?:---|\+\+\+)[^\S\n]*+\n(?=[#\[]|[\w\"-][\w\" .-]*+[:=])[\s\S]*?\n(?:---|\.\.\.|\+\+\+)[^\S\n]*+(?![^\n])"
)
_OPENER = (
    rf"\n(?=[ `~<*+\d{{:$%\\ie-])(?:{FENCE}| *+(?P<directive>{masking.COLON_FENCE})"
    rf"| {{0,3}}+<(?:(?P<comment>!--)|(?P<element>(?i:{html.OPAQUE}))\b)"
    rf"| *+(?P<whole>{masking.OVER_BLANK_LINES}MDX))"
)
_OPENERS = {
    "markdown": _OPENER.replace("MDX", ""),
    "mdx": _OPENER.replace("MDX", f"|{masking.MDX_STATEMENT}|{html.EXPRESSION}").replace(" {0,3}+", " *+"),
}
# After a blank line, a line that starts in the first column is outside every list item and quote.
_BLANK = r"\n[^\S\n]*+(?=\n\S)"
_ITEM = re.compile(r"\n(?=[-+*] |\d{1,9}\. |#{1,6} )")
_ITEM_OR_SENTENCE = re.compile(rf"{_ITEM.pattern}|{SENTENCE_AT_LINE_END.pattern}(?=\S)")
_MAY_HOLD_SENTENCES = re.compile(r"\$\$|<[!a-zA-Z]|\\begin|\{[{%/]|%%|\||---")
"""Markup that can hide whole lines or hold them together, which a cut between sentences would undo."""


def blocks(source: str, options: ParseOptions) -> Iterator[Span]:
    if body := past(FRONT_MATTER, source, 0):
        yield 0, body
    # Every mark begins with a line end, which is what makes the search fast. The first line gets one too.
    padded = "\n" + source
    ahead = Lookahead(padded)
    opener = _OPENERS[options.format]

    def region_end(mark: re.Match[str]) -> int:
        if mark["fence"]:
            return fence_end(mark, ahead) or mark.end()
        if mark["directive"]:
            closer = masking.colon_closer(mark["colons"], mark.end(), ahead)
            return closer.end() if closer else mark.end()
        return mark.end() if mark["whole"] else html.region_end(mark, ahead)

    for start, end in cut(padded, re.compile(f"{_BLANK}|{opener}"), region_end, body + 1 if body else 0):
        if end - start > LONG_BLOCK and not re.compile(opener).search(padded, start, end):
            marks = _ITEM if _MAY_HOLD_SENTENCES.search(padded, start, end) else _ITEM_OR_SENTENCE
            yield from cut_further(source, max(start - 1, 0), end - 1, marks)
        else:
            yield start and start - 1, max(end - 1, 0)
