"""Write a language's lists of terms and of well-known misspellings.

    npm install --prefix LISTS @cspell/cspell-bundled-dicts@9 @cspell/dict-scientific-terms-us@3 \\
        @cspell/dict-people-names@1 cspell-trie@9
    python -m training.non_word.term_lists DATA LISTS [--language de]
"""

import argparse
import gzip
import re
import subprocess
from collections import Counter
from pathlib import Path

import marisa_trie

from eggcorn.language.language import Language, data_folder, load_language
from eggcorn.language.terms import LEAST_PARTS_TO_OFFER, MISSPELLINGS, OFFERED, TERMS, Term
from training.data import read_pairs, read_rows
from training.non_word.corpus import on_disk
from training.non_word.sightings import often_corrected, sightings_in, spread
from training.non_word.word_lists import zipf_frequencies

SOFTWARE = """aws companies cryptocurrencies csharp css dart data-science docker dotnet elixir filetypes flutter fonts
fsharp fullstack gaming-terms git golang google haskell html julia k8s kotlin latex lua makefile node npm php powershell
python r ruby rust scala shell software-terms sql swift terraform typescript"""
"""cspell's dictionaries, all under the MIT licence."""


@on_disk
def listed_words(lists: Path, name: str) -> set[str]:
    texts = []
    for file in sorted((lists / f"node_modules/@cspell/dict-{name}").rglob("*")):
        if file.name.endswith(".trie.gz"):
            command = ["npx", "cspell-trie", "reader", str(file.resolve())]
            texts.append(subprocess.run(command, cwd=lists, capture_output=True, check=True).stdout)
        elif file.name.endswith((".txt", ".txt.gz")):
            texts.append(gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes())
    # A line that starts with ! is a forbidden word, and one with # a comment.
    entries = re.findall(r"^(?![!#]).+", b"\n".join(texts).decode(), re.MULTILINE)
    return {word.casefold() for entry in entries for word in re.findall(r"[^\W\d_]{2,}", entry)}


def is_offered(word: str, term: Term, language: Language) -> bool:
    """Only in lower case, since the lists do not say where a name has its capitals."""
    lexicon = language.lexicon
    is_listed = bool(term.software or term.science or lexicon.dictionary.knows_as_obscure(word))
    is_common = term.lower_case >= max(LEAST_PARTS_TO_OFFER, term.capitalised)
    return is_listed and is_common and len(word) > 5 and not (lexicon.suggestions(word) or lexicon.is_blocklisted(word))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("lists", type=Path)
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    language, folder = load_language(args.language), data_folder(args.language)
    is_english = args.language == "en"
    sightings = sightings_in(args.data, args.language)
    software = Counter(word for name in SOFTWARE.split() for word in listed_words(args.lists, name) if len(word) < 16)
    names = listed_words(args.lists, "people-names")
    # Nearly all of this list is the names of species, which resemble no word and so need no help.
    science = listed_words(args.lists, "scientific-terms-us") & set(zipf_frequencies(args.language, 400_000))
    slips = {written.casefold() for written, _ in read_pairs(args.data / "pairs/train.tsv")} if is_english else set()
    terms = {
        word: Term(
            **spread(*map(len, sightings.get(word, ([], [])))),
            software=software[word],
            science=word in science,
            name=word in names,
        )
        for word in sorted({*sightings, *software, *science, *names})
        if not language.lexicon.knows(word)
    }
    marisa_trie.BytesTrie((word, bytes(term)) for word, term in terms.items()).save(str(folder / TERMS))
    if is_english:
        slips |= often_corrected(read_rows(args.data / "train/edits.jsonl.xz"), terms)
        # Those have a few terms too, as slips of other terms.
        slips = {word for word in slips if terms.get(word, Term()).software < 3 and not language.lexicon.knows(word)}
        marisa_trie.Trie(sorted(slips)).save(str(folder / MISSPELLINGS))
        offered = [word for word, term in terms.items() if word not in slips and is_offered(word, term, language)]
        order = sorted(offered, key=lambda word: -terms[word].lower_case)
        (folder / OFFERED).write_text("".join(word + "\n" for word in order), encoding="utf-8")
    print(f"{len(terms)} terms, {len(slips)} misspellings")


if __name__ == "__main__":
    main()
