"""What kind of thing a noun names, from WordNet."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from host.lexicon.tables import Table, open_tables

USUAL_SHARE = 0.4  # of a word's uses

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
    def __init__(self, tables: dict[str, Table]) -> None:
        self._tables = tables
        self.senses = lru_cache(maxsize=4096)(self._senses)
        self.synset = lru_cache(maxsize=2048)(self._synset)
        self.lineage = lru_cache(maxsize=2048)(self._lineage)

    def named(self, name: str) -> int:
        """The synset of a name such as `dog.n.01`; KeyError if there is none."""
        lemma, _, rank = name.rsplit(".", 2)
        for sense in self._tables["senses"].get(re.sub("[^a-z]", "", lemma)):
            if sense.startswith(f"{lemma} {int(rank)} "):
                return int(sense.split()[2])
        raise KeyError(name)

    def synonyms(self, word: str) -> list[str]:
        """The nouns whose commonest meaning is this word's."""
        usual = [sense for sense in self.senses(word) if sense.rank == 1 and sense.share >= USUAL_SHARE]
        rows = (row.split(" ") for sense in usual for row in self._tables["synonyms"].get(str(sense.synset)))
        return [lemma.replace("_", " ") for other, lemma in rows if other != word]

    def _senses(self, word: str) -> tuple[Sense, ...]:
        """The meanings of a noun, written without spaces; commonest first."""
        rows = map(str.split, self._tables["senses"].get(word))
        return tuple(Sense(int(synset), int(rank), float(share)) for _, rank, synset, share in rows)

    def _synset(self, synset: int) -> Synset:
        field, parents, wholes, gloss = self._tables["synsets"].get(str(synset))
        words = frozenset(re.findall("[a-z]+", gloss))
        return Synset(int(field), tuple(map(int, parents.split())), tuple(map(int, wholes.split())), words)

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
    return WordNet(open_tables("wordnet_en")) if lang == "en" else None
