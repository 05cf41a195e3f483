"""Proposes another word for a doubted one: a real-word error, or a wrong ending."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from eggcorn.confusion.sets import shipped_sets
from eggcorn.detectors.real_word.set_index import SetEntry
from eggcorn.detectors.real_word.sites import Site, SiteFinder
from eggcorn.detectors.real_word.usage import read_usage
from eggcorn.detectors.tagger.neighbours import Neighbours
from eggcorn.detectors.tagger.proposal import LEAST_ODDS, Features, Proposal, odds_features, place_features
from eggcorn.finding import Code
from eggcorn.language.language import Language, data_folder
from eggcorn.model.cached_scorer import CachedScorer
from eggcorn.model.queries import ReplacementQuery
from eggcorn.model.tagging import Tagging
from eggcorn.settings import Settings
from eggcorn.source.normal_forms import without_accents
from eggcorn.text.sentence import Sentence, Word

_MOST_CANDIDATES = 3
_MOST_BEHIND = 4.0
_LEAST_WORD_ODDS = -4.0
"""Of this very word. It is lower than for the edit, since the tagger is poor at naming a rare word."""
_TOPIC_ZIPF = 5.4
_OTHER_MEANING = ("homophone", "look-alike")
_POSSESSIVE_ZIPF_DROP = 1.5


class ReplacementProposer:
    def __init__(self, language: Language, settings: Settings) -> None:
        self._language = language
        self._usage = read_usage(data_folder(language.code))
        self._neighbours = Neighbours(language, self._usage)
        unlisted = (lambda written: ()) if settings.only_sets else self._neighbours.of
        self._finder = SiteFinder(language, settings, lambda entry: not (settings.mu or entry.mu), unlisted)
        members = (member for each in shipped_sets(language.code) for member in each.members)
        self._compounds = {
            member.replace(" ", "") for member in members if member.partition(" ")[2] in self._usage.particles
        }
        self._traits = lru_cache(maxsize=2000)(self._pair_traits)

    def propose(
        self, sentences: Sequence[Sentence], taggings: Sequence[Tagging], model: CachedScorer
    ) -> list[list[Proposal]]:
        found: list[list[Proposal]] = [[] for _ in sentences]
        asked = []
        for number, (sentence, tagging) in enumerate(zip(sentences, taggings, strict=True)):
            for site, odds in self._doubted(sentence, tagging):
                if len(site.words) == 1 and not self._is_noun_for_verb(sentence, site.words[0]):
                    query = ReplacementQuery(sentence.text, site.words[0].start, site.candidates.words)
                    asked.append((number, site, odds, query))
                else:
                    # Two words become one, or one becomes two.
                    is_split = len(site.words) == 1
                    choices = [0.0 if (" " in word) == is_split else -99.0 for word in site.candidates.words]
                    found[number] += self._best(sentence, site, odds, choices)
        answers = model.replacements([query for *_, query in asked])
        for (number, site, odds, _), scores in zip(asked, answers, strict=True):
            found[number] += self._best(sentences[number], site, odds, scores or ())
        return found

    def _doubted(self, sentence: Sentence, tagging: Tagging) -> Iterator[tuple[Site, float]]:
        for index, word in enumerate(sentence.words):
            suspect = tagging.suspects.get(word.start)
            if not ((is_verb := self._is_noun_for_verb(sentence, word)) or suspect):
                continue
            replace, join = (suspect.doubt.replace, suspect.doubt.join) if suspect else (LEAST_ODDS, LEAST_ODDS)
            replace = max(replace, 0) if is_verb else replace
            for length, odds in ((1, replace), (2, join)):
                if odds > LEAST_ODDS and (site := self._finder.site(sentence, index, length)):
                    yield site, odds

    def _best(self, sentence: Sentence, site: Site, odds: float, choices: Sequence[float]) -> Iterator[Proposal]:
        written, words = site.candidates.written, site.candidates.words
        usable = [index for index in range(len(choices)) if self._may_stand(sentence, site, index)]
        ranked = sorted(usable, key=lambda index: -choices[index])[:_MOST_CANDIDATES]
        for index in ranked:
            if odds + choices[index] < _LEAST_WORD_ODDS or choices[index] < choices[ranked[0]] - _MOST_BEHIND:
                break
            word, entry = words[index], site.candidates.entries[index]
            kind, traits = self._traits(written, word, entry)
            features = odds_features(odds, choices[index]) | traits | place_features(sentence, site.words)
            features |= {"behind": choices[ranked[0]] - choices[index], "unlikely choice": max(0, -2 - choices[index])}
            features["odds of a rare word"] = max(-3, min(odds, 4)) * max(0, -traits["written zipf"])
            features["noun for verb"] = kind == "joined" and self._is_noun_for_verb(sentence, site.words[0])
            note = (entry and entry.note) or self._usage.notes.get(kind)
            code: Code = "word-form" if kind == "form" else "real-word"
            # Whether one or many possess is beyond the model.
            may_be_sure = code == "real-word" and bool(entry or kind != "missing apostrophe")
            topic = written.lower() if kind in _OTHER_MEANING and self._zipf(written.lower()) < _TOPIC_ZIPF else ""
            yield Proposal(code, site.words, word, f"{written} > {word}".lower(), features, note, may_be_sure, topic)

    def _is_noun_for_verb(self, sentence: Sentence, word: Word) -> bool:
        """As in "to setup the printer". Even edited text has this so often that the tagger has learned to allow it."""
        if word.text.lower() not in self._compounds:
            return False
        before, after = sentence.text[: word.start].lower().split()[-1:], sentence.text[word.end :].split()[:1]
        return {*before} <= {*self._usage.before_verb} and bool({*after} & {*self._usage.after_verb})

    def _may_stand(self, sentence: Sentence, site: Site, index: int) -> bool:
        written, word = site.candidates.written.lower(), site.candidates.words[index].lower()
        if {written, word} == set(self._usage.articles):
            return False  # That is for `slips.py`.
        is_possessive = not site.candidates.entries[index] and word.replace("'", "") == written
        return not is_possessive or sentence.text.startswith((" ", "-"), site.words[-1].end)

    def _pair_traits(self, cased: str, cased_word: str, entry: SetEntry | None) -> tuple[str, Features]:
        """The kind of error, and what else can be said of the two words without any context."""
        written, word, lexicon = cased.lower(), cased_word.lower(), self._language.lexicon
        if written.replace("'", "") == word.replace("'", ""):
            kind = "missing apostrophe" if len(word) >= len(written) else "extra apostrophe"
        elif written.replace(" ", "") == word.replace(" ", ""):
            kind = "joined" if " " in word else "split"
        elif not entry and (cased_word in self._neighbours.forms(cased) or word in self._neighbours.forms(written)):
            kind = "form"
        else:
            alike = (*lexicon.homophones(written), *self._usage.meant_by(written))
            kind = "homophone" if word in map(str.lower, alike) else "look-alike"
        is_unlisted = kind == "look-alike" and not entry
        written_zipf, zipf = self._zipf(written), self._zipf(word)
        return kind, {
            kind: 1,
            "listed": bool(entry),
            "unlisted possessive": kind == "missing apostrophe" and not entry,
            "two edits": is_unlisted and OSA.distance(written, word) > 1,
            "accents only": without_accents(written) == without_accents(word),
            "other initial": written[0] != word[0],
            "letters dropped": len(written) < len(word),
            "channel": max(-14, self._language.channel.log_probability(written, word)) + 6 if is_unlisted else 0,
            "written zipf": written_zipf - 5,
            "written rarity": max(0, 3.5 - written_zipf),
            "written is a little word": max(0, written_zipf - 6),
            "meant zipf": zipf - 5,
        }

    def _zipf(self, phrase: str) -> float:
        zipf = self._language.lexicon.zipf
        return min(
            zipf(word.rstrip("'")) or max(0, zipf(word.partition("'")[0]) - _POSSESSIVE_ZIPF_DROP)
            for word in phrase.split()
        )
