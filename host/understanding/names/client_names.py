"""Which client's name was said, when the recogniser did not simply write it down."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz.distance import Levenshtein

from host.engine.punk_state import HAND_OF_EACH_SEX
from host.hearing import Transcript
from host.languages import language
from host.lexicon import phonetics
from host.understanding.grammar import sentences

SURE = 0.7  # belief from which a name is taken without asking
POSSIBLE = 0.2  # and below which the words were no name at all

_UNLIKELY = 0.1  # the weight of a name that the speaker cannot play, against 1 for one that they can
_IN_HAND = 4.0  # and of one in a known hand, where a chance likeness is rarer
_NO_NAME = 0.002  # the weight of the words being no name at all
_NOISE = 0.001  # the probability that the recogniser gives a wording for any noise
_LONGEST = 3  # words that a misheard name may fall into


@dataclass(frozen=True)
class Guess:
    name: str
    belief: float


@dataclass(frozen=True)
class Names:
    lang: str
    names: tuple[str, ...]
    likely: tuple[str, ...]

    def guess(self, transcript: Transcript) -> Guess | None:
        """Every hypothesis votes for the names that it sounds like."""
        votes: dict[str, float] = defaultdict(float)
        doubt = _NOISE
        playable = _IN_HAND if len(self.likely) <= 2 * HAND_OF_EACH_SEX else 1.0
        for text, weight in transcript.shares(out_of=1):
            words = _bare(text, self.lang)
            doubt += weight * _NO_NAME
            if 0 < len(words) <= _LONGEST:
                for name, distance in _alike(words, self.lang, self.names).items():
                    prior = playable if name in self.likely else _UNLIKELY
                    votes[name] += weight * prior * phonetics.likeness(distance)
        if not votes:
            return None
        name = max(votes, key=votes.__getitem__)
        belief = votes[name] / (sum(votes.values()) + doubt)
        return Guess(name, belief) if belief >= POSSIBLE else None

    def is_unsure(self, transcript: Transcript) -> bool:
        """Whether a second opinion is worth its time: the words could be a name, and it is in doubt."""
        if len(_bare(transcript.text, self.lang)) > _LONGEST:
            return False
        guess = self.guess(transcript)
        return guess is None or guess.belief < SURE or guess.name not in self.likely


def _alike(words: tuple[str, ...], lang: str, names: tuple[str, ...]) -> dict[str, float]:
    """The nearest names, each with its distance in sound or in spelling, whichever is less."""
    key, keys = phonetics.open_sounds(lang).key(words), _keys(lang, names)
    return {
        names[place]: min(
            phonetics.distance(keys[place], key),
            Levenshtein.normalized_distance("".join(words), names[place].lower()),
        )
        for place, _ in phonetics.nearest(key, keys, within=1, limit=8)
    }


def _bare(text: str, lang: str) -> tuple[str, ...]:
    """Without "I'll take" and the like, and said once."""
    words = tuple(language(lang).words(text))
    lead_in = next((start for start in _lead_ins(lang) if words[: len(start)] == start), ())
    return tuple(dict.fromkeys(words[len(lead_in) :]))


@cache
def _lead_ins(lang: str) -> list[tuple[str, ...]]:
    starts = (text.removesuffix("{client}") for text in sentences(lang, "punk.pick")["client"])
    return sorted((tuple(language(lang).words(start)) for start in starts), key=len, reverse=True)


@lru_cache(maxsize=8)
def _keys(lang: str, names: tuple[str, ...]) -> list[str]:
    # A name in a script that the language cannot spell is its own key.
    return [
        phonetics.open_sounds(lang).key(language(lang).words(name)) or name * phonetics.WIDTH
        for name in names
    ]
