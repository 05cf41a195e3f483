"""Write the common words of each language in Latin letters, by which text in that language is recognised.

python -m training.non_word.foreign_words
"""

import math

import marisa_trie
import wordfreq

from eggcorn.language.identification import FILE, NAMES, entry

# These are quoted most often, and in a heading or a list item there are no little words to tell them by.
WORDS = dict.fromkeys(NAMES, 5_000) | dict.fromkeys(("en", "es", "fr", "it", "nl", "pt"), 20_000) | {"de": 40_000}
# Every list holds English that its sources quoted. A word this much commoner in English is taken for that.
QUOTED = 10


def entries(code: str) -> list[str]:
    english = wordfreq.get_frequency_dict("en")
    frequencies = wordfreq.get_frequency_dict(code)
    return [
        entry(word, code, 9 + math.log10(frequencies[word]))
        for word in wordfreq.top_n_list(code, WORDS[code])
        if word.isalpha() and english.get(word, 0) < QUOTED * frequencies[word]
    ]


if __name__ == "__main__":
    marisa_trie.Trie([each for code in NAMES for each in entries(code)]).save(str(FILE))
