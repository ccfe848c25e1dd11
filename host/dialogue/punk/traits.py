"""The traits that a sentence names."""

from collections import defaultdict
from functools import cache

from host.dialogue.punk.descriptions import spoken
from host.engine.clients import TRAITS, TraitName
from host.hearing import Transcript
from host.languages import language
from host.lexicon import phonetics

_NEAR = 0.2  # the greatest sound distance of a misheard trait
_SPARE_WORDS = 4  # more words than this around the traits make a sentence table talk
_HEARD, _AMID_TALK = 0.1, 0.4  # the belief that traits need
_LONGEST = 3  # words in a trait's name


def named_traits(transcript: Transcript, lang: str) -> list[TraitName]:
    """By name or by their number on the card."""
    belief: dict[tuple[TraitName, ...], float] = defaultdict(float)
    for text, share in transcript.shares():
        if reading := _traits_in(text, lang):
            belief[reading] += share
    likeliest = max(belief, key=belief.__getitem__, default=())
    return list(likeliest) if belief[likeliest] >= (_AMID_TALK if transcript.amid_talk else _HEARD) else []


def _traits_in(text: str, lang: str) -> tuple[TraitName, ...]:
    words, known = tuple(language(lang).words(text)), _trait_words(lang)
    found, spare, misheard = [], 0, False
    while words:
        size = next((size for size in range(_LONGEST, 1, -1) if words[:size] in known), 1)
        if trait := known.get(words[:size]) or _sounds_like(words[0], lang):
            found.append(trait)
            misheard |= words[:size] not in known
        else:
            spare += 1
        words = words[size:]
    # Some word in a long sentence always resembles a trait, so a near match allows fewer other words.
    most_spare = len(found) if misheard else _SPARE_WORDS
    return tuple(dict.fromkeys(found)) if spare <= most_spare else ()


def _sounds_like(word: str, lang: str) -> TraitName | None:
    key = phonetics.open_sounds(lang).key
    distance, trait = min(
        (phonetics.distance(key(said), key([word])), trait)
        for said, trait in _trait_words(lang).items()
        if language(lang).number(said[0]) is None  # "to" and "for" must not pass for 2 and 4
    )
    return trait if distance <= _NEAR else None


@cache
def _trait_words(lang: str) -> dict[tuple[str, ...], TraitName]:
    return {
        tuple(language(lang).words(word)): trait
        for number, trait in enumerate(TRAITS, start=1)
        for word in (*spoken(lang, "trait", [trait]), str(number))
    }
