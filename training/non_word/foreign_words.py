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
# wordfreq has no Latin, which scholars quote. These common words are model-written, each row with a guessed frequency.
LATIN = {
    7.0: "et in est non ad ut cum quod qui sed si de quae ex per ab esse",
    6.5: "a se hoc enim aut quam nec sunt autem etiam pro eius atque ac quia quid vel me te id sit quo iam ne neque",
    5.5: """ante apud bellum bene bonum causa contra corpus deus dei deo dies diem domini ego ergo erat esset facit fuit
        haec hic homo igitur illa ille inter ipse ipso ipsum ita lex magis magna mihi modo nam natura nihil nisi nobis
        nos nunc omnes omnia omnibus omnis post potest quem quibus quidem quis rebus rei rem res rerum semper sic sicut
        sine sub sua sum super tamen tempus tibi tu tunc ubi vero veritas vita vitae vos""",
}


def entries(code: str) -> list[str]:
    if code == "la":
        return [entry(word, code, zipf) for zipf, words in LATIN.items() for word in words.split()]
    english = wordfreq.get_frequency_dict("en")
    frequencies = wordfreq.get_frequency_dict(code)
    return [
        entry(word, code, 9 + math.log10(frequencies[word]))
        for word in wordfreq.top_n_list(code, WORDS[code])
        if word.isalpha() and english.get(word, 0) < QUOTED * frequencies[word]
    ]


if __name__ == "__main__":
    marisa_trie.Trie([each for code in NAMES for each in entries(code)]).save(str(FILE))
