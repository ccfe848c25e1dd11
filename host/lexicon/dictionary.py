"""Which words exist, how common they are, how they sound, and when two are the same word."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import product, takewhile
from typing import NamedTuple

from host import paths
from host.languages import Language, language
from host.languages.forms import plain, plain_vowels
from host.lexicon.first_names import locales_with
from host.lexicon.table_talk import table_talk
from host.lexicon.tables import open_tables
from host.lexicon.wordnet import open_wordnet

NOUN, ADJECTIVE = 1, 2  # the bits of a word's parts of speech
LEAST_COMMON = 2.0  # Zipf
_LONGEST_WORD = 64
_PART_ZIPF = 2.6  # with rarer parts, almost any misheard noise would split into a compound
_SHORT_PART_ZIPF = 3.2
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}
_MOST_UMLAUTS = 4
_SHORTEST_NAME = 4


class Standing(IntEnum):
    MISTAKE = -1  # a misspelling or a wrong inflection
    SEEN = 0  # it occurs in texts, too seldom to count
    RARE = 1  # in no dictionary, but in use: it counts when typed or clearly heard
    NAME = 2  # a name, brand or rarity: it counts when said, but is never offered as another spelling
    WORD = 3


class _Entry(NamedTuple):
    zipf: float
    standing: int
    part: int
    lemmas: tuple[str, ...]
    sounds: tuple[str, ...]


_UNSEEN = _Entry(0.0, Standing.SEEN, 0, (), ())


class Lexicon:
    """All calls take words as `Language.words` gives them."""

    def __init__(self, forms: Language) -> None:
        self._language = forms
        self._tables = open_tables(f"words_{forms.code}")
        self._talk = table_talk(forms.code).talk_words
        self._entry = lru_cache(maxsize=8192)(self._look_up)
        self.parts = lru_cache(maxsize=2048)(self._parts)
        self.homophones = lru_cache(maxsize=2048)(self._homophones)

    def knows(self, word: str) -> bool:
        return self.lists(word) or bool(self.parts(word))

    def lists(self, word: str) -> bool:
        """Known as it stands, and not merely as a compound that could be coined."""
        return self._entry(word).standing >= Standing.NAME or word in self._deck_words

    def accepts(self, word: str) -> bool:
        """Known, or rare: slang, lesser names and brands. A recogniser's slips often spell a rare word."""
        entry = self._entry(word)
        if self.knows(word) or word in self._more_words or entry.standing == Standing.RARE:
            return True
        if len(word) > _SHORTEST_NAME and locales_with(word) > 1:
            return True
        if entry.standing == Standing.MISTAKE or self._language.links:
            return False
        return self._is_closed_up(word) or (plain_vowels(word) != word and self.accepts(plain_vowels(word)))

    def is_only_seen(self, word: str) -> bool:
        """In texts, but in no dictionary, and no known misspelling."""
        entry = self._entry(word)
        return len(word) >= _SHORTEST_NAME and entry.zipf > 0 and entry.standing == Standing.SEEN

    def _is_closed_up(self, word: str) -> bool:
        """Two words written as one, such as "racecar", if that has been seen or the pair means something."""
        net = open_wordnet(self._language.code)
        halves = ((word[:at], word[at:]) for at in range(3, min(len(word), _LONGEST_WORD) - 2))
        is_pair = any(
            all(self.is_ordinary(it) and self.zipf(it) >= _SHORT_PART_ZIPF for it in two) for two in halves
        )
        return bool(
            (is_pair and self.zipf(word)) or (net and len(word) > _SHORTEST_NAME and net.senses(word))
        )

    def begins_a_word(self, start: str) -> bool:
        """Whether a listed word starts so, however it is cased and accented."""
        start = plain(start)
        rows = takewhile(lambda row: row[0].startswith(start), self._tables["words"].starting_at(start))
        return any(int(fields[1]) >= Standing.NAME for _, fields in rows)

    def is_ordinary(self, word: str) -> bool:
        """A dictionary word or household name, as against a lesser name, a rarity or an abbreviation."""
        return self._entry(word).standing == Standing.WORD

    def is_noun(self, word: str) -> bool:
        parts = () if self.lists(word) else self.parts(word)
        return bool(self._entry(parts[1] if parts else word).part & NOUN)

    def respellings(self, word: str) -> list[str]:
        """For an unknown word, the known ones that ae, oe and ue may stand for: "Muetze"."""
        pieces = re.split("([aou]e)", word)
        if self.lists(word) or not 1 < len(pieces) <= 2 * _MOST_UMLAUTS + 1:
            return []
        choices = ((piece, _UMLAUTS[piece]) if piece in _UMLAUTS else (piece,) for piece in pieces)
        return [other for other in map("".join, product(*choices)) if other != word and self.accepts(other)]

    def written(self, answer: str) -> str:
        """As a screen shows it: with capitals on nouns and names, where the language has them."""
        if not self._language.capitalises_nouns:
            return answer
        words = ((word, self.is_noun(word) or not self.is_ordinary(word)) for word in answer.split())
        return " ".join(word[0].upper() + word[1:] if is_capital else word for word, is_capital in words)

    def _parts(self, word: str) -> tuple[str, ...]:
        """A compound's front (with its linking letters) and head, where the language coins them; else ()."""
        return next(self.splits(word), ())

    def splits(self, word: str) -> Iterator[tuple[str, str]]:
        """Every reading as a compound, the longest head first."""
        if (
            self._language.links
            and len(word) <= _LONGEST_WORD
            and self._entry(word).standing != Standing.MISTAKE
        ):
            for front, head in ((word[:at], word[at:]) for at in range(2, len(word) - 1)):
                if front != head and self._is_head(head) and self._is_front(front):
                    yield front, head

    def zipf(self, word: str) -> float:
        """log10 of the uses in a billion words: 3 is known to all, 0 was never seen."""
        return self._entry(word).zipf

    def pronunciations(self, word: str) -> tuple[str, ...]:
        if sounds := self._entry(word).sounds:
            return sounds
        guess = self._language.guess_sound
        if guess is None or not word:
            return ()
        if parts := self.parts(word):
            return ("".join(self.pronunciations(part)[0] for part in parts),)
        return (guess(word),)

    def _homophones(self, word: str) -> tuple[str, ...]:
        """The other real spellings of the word's sounds, commonest first."""
        found = {other for sound in self.pronunciations(word) for other in self.spellings(sound)}
        return tuple(sorted(found - {word}, key=lambda other: (-self.zipf(other), other)))

    def spellings(self, sound: str) -> tuple[str, ...]:
        return tuple(self._tables["spellings"].get(sound))

    def lemmas(self, word: str) -> frozenset[str]:
        """The word, and every word that it is an inflection of."""
        entry = self._entry(word)
        found = {word, *entry.lemmas}
        if entry.standing != Standing.WORD and not entry.lemmas:
            if parts := self.parts(word):
                found |= {parts[0] + lemma for lemma in self.lemmas(parts[1])}
            else:
                stems = (word.removesuffix(ending) for ending in self._language.endings)
                found |= {stem for stem in stems if len(stem) > 3 and not self.is_ordinary(stem)}
        return frozenset(found)

    def same_word(self, a: str, b: str) -> bool:
        """Whether saying one after the other is a repeat: an inflection or a homophone, however spaced."""
        first, second = a.split(), b.split()
        if len(first) == len(second):
            if all(map(self._same, first, second)):
                return True
            if len(first) == 1:
                return False
        return bool(self._joined(first) & self._joined(second))

    def common_words(self, min_zipf: float) -> list[str]:
        """Ordinary words, commonest first, and none below `LEAST_COMMON`."""
        rows = list(self._tables["common"].starting_at(str(min_zipf)))
        return [word for _, words in reversed(rows) for word in words]

    def _same(self, a: str, b: str) -> bool:
        return bool(self._joined([a]) & self._joined([b]) or self._sounds(a) & self._sounds(b))

    def _joined(self, words: list[str]) -> set[str]:
        front = "".join(words[:-1])
        return {(front + lemma).replace("ß", "ss") for last in words[-1:] for lemma in self.lemmas(last)}

    def _sounds(self, word: str) -> set[str]:
        """With those of its singular, so that "nights" repeats "knight" but "seen" does not repeat "sea"."""
        forms = [lemma for lemma in self.lemmas(word) if word in (lemma, lemma + "s")]
        return {sound for form in forms for sound in self.pronunciations(form)}

    def _look_up(self, word: str) -> _Entry:
        if not word.isalpha():
            return _UNSEEN
        if fields := self._tables["words"].get(word):
            zipf, standing, part, lemmas, sounds = fields
            return _Entry(float(zipf), int(standing), int(part), tuple(lemmas.split()), tuple(sounds.split()))
        return self._entry(word.replace("ß", "ss")) if "ß" in word else _UNSEEN

    def _is_head(self, head: str) -> bool:
        """A noun or an adjective, in any form, or an infinitive."""
        entry = self._entry(head)
        is_infinitive = not entry.lemmas and head.endswith("n") and self.lists(head + "d")
        return self._is_part(head) and bool(entry.part or is_infinitive)

    def _is_front(self, front: str) -> bool:
        stems = [front.removesuffix(link) for link in self._language.links if front.endswith(link)]
        if front in self._language.prefixes or any(self._is_head(it) for it in stems):
            return True
        if front in self._talk:
            return False
        # A stem may drop its ending: Schul(e)bus, Wasch(en)bär.
        if len(front) > 3 and any(self._is_head(front + ending) for ending in ("e", "en", "n")):
            return True
        return any(len(stem) > 6 and self.parts(stem) for stem in stems)

    def _is_part(self, word: str) -> bool:
        if len(word) < 4:
            return word in self._language.short_parts
        entry = self._entry(word)
        if entry.standing != Standing.WORD or word in self._language.function_words or word in self._talk:
            return False
        zipf = max(self.zipf(form) for form in (word, *entry.lemmas)) if entry.zipf else 0.0
        return zipf >= (_PART_ZIPF if len(word) > 4 else _SHORT_PART_ZIPF)

    @cached_property
    def _deck_words(self) -> frozenset[str]:
        """The category lists hold brands, dishes and names that the dictionaries lack."""
        files = (paths.content_dir(self._language.code) / "categories").glob("*.yaml")
        written = {word for file in files for word in re.findall(r"[^\W\d_]{4,}", file.read_text("utf-8"))}
        return frozenset(map(plain, written))

    @cached_property
    def _more_words(self) -> frozenset[str]:
        _, _, words = (
            (paths.content_dir(self._language.code) / "more-words.txt").read_text("utf-8").partition("\n")
        )
        return frozenset("".join(self._language.words(word)) for word in words.split())


@cache
def open_lexicon(lang: str) -> Lexicon:
    return Lexicon(language(lang))
