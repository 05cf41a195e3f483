"""Tells a line of code from a line of prose, where no markup says which it is."""

import re

_QUOTED = re.compile(r"""`[^`]*+`|"[^"]*+"|(?<!\w)'[^']*+'""")
_ROW_OF_WORDS = re.compile(r"(?<![^\s(])(?:[^\W\d_](?:[^\W\dA-Z_]|['’-])*+,? ++){3}[^\W\dA-Z_]{2,}+(?![\w(=])")
_STATEMENT = re.compile(
    r"import [\w.]++(?:, [\w.]++)*+(?: as \w++)?;?$|from [\w.]++ import |#\s?(?:include|define|ifn?def|endif|pragma)\b"
    r"|print [\w\"']++,|assert \w++ (?:not )?(?:in|is) |[$%] \S"
    r"|(?:for|if|elif|while|with|assert|return) [^.]*?(?:\w[(\[]|[=!<>]=).*[:{]$"
    r"|(?:(?:let|var|const|val|mut) )*+[\w.\[\]]++(?:, \w++)*+ [-+*/|:]?= [\w.]*+[(\[{]"
)
_CODE_SIGN = re.compile(
    r"\s(?:[-+*/|&:=!<>]?==?|&&|\|\||=>)\s|^[\w.]++=|[{(\[]$|[;\s]\}$|^[})\]]|[\w)\]];$|^[\w.:$>!-]++\("
    r"|^(?:def|class|fn|func|function|if|elif|else|for|while|try|except|with|return|raise|yield|del|assert|await|pub)\b"
    r"(?:.*\w[(\[.]\S| \w++:?$|:$)"
    r"|^(?:sudo|pip3?|npm|npx|cargo|git|cd|python3?|curl|docker|apt(?:-get)?) [a-z./-]|^\./|^@[\w.]++(?:\(|$)"
)
_SENTENCE_END = re.compile(r"[a-z)][.?!]$")
_LONGEST = 400


def has_row_of_words(line: str) -> bool:
    return bool(_ROW_OF_WORDS.search(_QUOTED.sub("", line[:_LONGEST])))


def is_code_line(line: str) -> bool:
    """`line` comes without its margins. A line of prose may mention code, but then it also has a row of words."""
    line = _QUOTED.sub("0", line[:_LONGEST])
    if _STATEMENT.match(line):
        return True
    return bool(_CODE_SIGN.search(line)) and not _SENTENCE_END.search(line) and not _ROW_OF_WORDS.search(line)


def looks_like_prose(text: str) -> bool:
    """Whether the start of a body of unknown kind reads as a sentence does."""
    lines = [line.strip() for line in text[:_LONGEST].strip().splitlines()[:3]]
    return has_row_of_words(" ".join(lines)) and lines[0][0] not in "#/;%" and not any(map(is_code_line, lines))
