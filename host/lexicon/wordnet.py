"""What kind of thing a noun names, from WordNet."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from host.lexicon.database import Database, open_compiled

_VERSION = 1  # raise it when the source changes
_SOURCES = {"en": "host.lexicon.build.wordnet_nouns"}
_USUAL_SHARE = 0.4  # of a word's uses

# WordNet's numbers for the broad fields that it sorts nouns into.
FOOD, PERSON = 13, 18
LIVING = frozenset({5, 8, 20})  # animal, body, plant
LIFELESS = frozenset({6, FOOD, 17, 27})  # with artefact, natural object and substance


class Sense(NamedTuple):
    synset: int
    rank: int  # 1 is the word's commonest meaning as a noun
    share: float  # of all the word's uses


class Synset(NamedTuple):
    field: int
    parents: tuple[int, ...]
    wholes: tuple[int, ...]
    gloss: frozenset[str]


class WordNet:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.senses = lru_cache(maxsize=4096)(self._senses)
        self.synset = lru_cache(maxsize=2048)(self._synset)
        self.lineage = lru_cache(maxsize=2048)(self._lineage)

    def named(self, name: str) -> int:
        """The synset of a name such as `dog.n.01`; KeyError if there is none."""
        lemma, _, rank = name.rsplit(".", 2)
        query = "SELECT synset FROM senses WHERE word = ? AND lemma = ? AND rank = ?"
        for (synset,) in self._database.rows(query, re.sub("[^a-z]", "", lemma), lemma, int(rank)):
            return int(synset)
        raise KeyError(name)

    def synonyms(self, word: str) -> list[str]:
        """The nouns whose commonest meaning is this word's."""
        query = "SELECT lemma FROM senses WHERE synset = ? AND rank = 1 AND share >= ? AND word != ?"
        usual = [sense for sense in self.senses(word) if sense.rank == 1 and sense.share >= _USUAL_SHARE]
        rows = (
            row for sense in usual for row in self._database.rows(query, sense.synset, _USUAL_SHARE, word)
        )
        return [lemma.replace("_", " ") for (lemma,) in rows]

    def _senses(self, word: str) -> tuple[Sense, ...]:
        """The meanings of a noun, written without spaces; commonest first."""
        query = "SELECT synset, rank, share FROM senses WHERE word = ? ORDER BY rank"
        return tuple(Sense(*row) for row in self._database.rows(query, word))

    def _synset(self, synset: int) -> Synset:
        query = "SELECT field, parents, wholes, gloss FROM synsets WHERE id = ?"
        [(field, parents, wholes, gloss)] = self._database.rows(query, synset)
        words = frozenset(re.findall("[a-z]+", gloss))
        return Synset(field, tuple(map(int, parents.split())), tuple(map(int, wholes.split())), words)

    def _lineage(self, synset: int) -> frozenset[int]:
        """The synset and all that it is a kind or an instance of."""
        found, waiting = {synset}, [synset]
        while waiting:
            fresh = set(self.synset(waiting.pop()).parents) - found
            found |= fresh
            waiting += fresh
        return frozenset(found)


@cache
def open_wordnet(lang: str) -> WordNet | None:
    """None for a language that has none."""
    if lang not in _SOURCES:
        return None
    return WordNet(open_compiled(f"wordnet-{lang}", _VERSION, _SOURCES[lang], f"list of meanings ({lang})"))
