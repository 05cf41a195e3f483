"""Write the commonest words of each language in Latin letters, by which a foreign sentence is recognised.

python -m training.non_word.commonest_words
"""

import wordfreq

from eggcorn.language.foreign import FILE

LANGUAGES = "ca cs da de en es fi fil fr hu id is it lt lv nb nl pl pt ro sh sk sl sv tr vi"
WORDS = 200


def commonest(code: str) -> list[str]:
    """Single letters say little, and the other lists hold English words that their sources quoted."""
    english = set() if code == "en" else {"the", "and", "you", "with", "that", "this"}
    words = wordfreq.top_n_list(code, 2 * WORDS)
    return [word for word in words if word.isalpha() and len(word) > 1 and word not in english][:WORDS]


if __name__ == "__main__":
    FILE.write_text("".join(f"{code} {' '.join(commonest(code))}\n" for code in LANGUAGES.split()), encoding="utf-8")
