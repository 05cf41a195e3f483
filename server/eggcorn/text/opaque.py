"""Finds what stands in running prose without being words: addresses, paths, hashes and identifiers.

Each kind has one named pattern, which is searched for in a run of characters between spaces, less its outer
punctuation. A run is opaque as a whole or not at all. So is a word with an optional part.
"""

import re

FILLER = "_"

_KINDS = {
    "url": r"://|^www\.|^mailto:",
    "address_or_handle": r"@\w",
    "path": r"^[.~]*/\w|\w/$|\\|/.*/",
    "dotted_name": r"\w\w\.[a-z]|\w\.[a-z]{2}|^\.[A-Za-z]{2}",
    "identifier": r"[^\W_]_+[^\W_]|::|\w\(\)?$|\w\[|\w=|=\w|\w<|->",
    "formula_or_menu_key": r"\w[+^*]\w|^\w\)\w|\w\(\w{1,3}\)\w",
    "option_or_tag": r"^--?[A-Za-z]|^[#$%&<{][A-Za-z]",
    "hash": r"^(?=.*\d[A-Za-z].*\d|.*[A-Za-z]\d+[A-Za-z])[\w+/-]{7,}$",
}
_OPAQUE = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_RUN = re.compile(r"(?:(?!(?<=\w)--|\.\.\.)[^\s—–…])+|--|\.\.\.")
_CORE = re.compile(r"""[("'“‘„«\[*]*(.*?(?:\(\))?)[)"'”’»\]*.,;:!?]*""")
# The parts of box(es), categor(y/ies), (re)start and [t]he need not be words. Before a lone letter, the stem is one.
_OPTIONAL_PART = re.compile(r"(?<!\w)(?:\w++\((?:-?\w{1,5}/)?-?\w{2,5}\)|(?:\(\w{1,6}\)|\[\w{1,6}\])\w++)")
_PLAIN_RUN = re.compile(r"[^\W\d_]+[.,;:]?")
_LONGEST_RUN = 80


def blank_out(text: str) -> str:
    """Overwrite each opaque run with `FILLER`, keeping every offset."""
    return _RUN.sub(lambda run: _blanked(run[0]), text)


def _blanked(run: str) -> str:
    if len(run) > _LONGEST_RUN:
        return FILLER * len(run)
    if _PLAIN_RUN.fullmatch(run):
        return run
    run = _OPTIONAL_PART.sub(lambda word: FILLER * len(word[0]), run)
    core = _CORE.fullmatch(run)
    if core is None or not _OPAQUE.search(core[1]):
        return run
    return run[: core.start(1)] + FILLER * len(core[1]) + run[core.end(1) :]
