"""Traits in a bare list, which may be misheard or go by number, and the trait that a question is about."""

from collections import defaultdict
from functools import cache

from host.dialogue.punk.descriptions import spoken
from host.engine.clients import TRAITS
from host.hearing import Transcript
from host.languages import language
from host.lexicon import phonetics
from host.understanding.examples import small_words
from host.understanding.mentions import References, Spotter, references, tokenise

_NEAR = 0.2  # the greatest sound distance of a misheard trait
_HEARD, _AMID_TALK = 0.1, 0.4  # the belief that traits need
_LONGEST = 3  # words in a trait's name


def trait_phrases(lang: str) -> dict[str, str]:
    """All that a sentence may call a trait. "The first three" stands for several, with commas between."""
    several = {
        "first_three": TRAITS[:3],
        "last_three": TRAITS[3:],
        "first_two": TRAITS[:2],
        "last_two": TRAITS[4:],
    }
    runs = {phrase: ",".join(several[key]) for phrase, key in spoken(lang, "traits", several).items()}
    return spoken(lang, "trait", TRAITS) | spoken(lang, "described", TRAITS) | runs


def asked_trait(text: str, name: str, known: References, lang: str) -> str | None:
    """The one trait that a question asks for. In "who is the old guy?", "old" only points."""
    asking = {phrase.format(name=name): trait for phrase, trait in spoken(lang, "asked", TRAITS).items()}
    pointing = {phrase: it for phrase, it in dict(known).get("client", ()) if phrase != it}
    called = spoken(lang, "trait", TRAITS) | spoken(lang, "described", TRAITS) | asking
    spotter, tokens = Spotter(lang, references(trait=called, client=pointing)), tokenise(text, lang)
    traits = {it.value for it in spotter.settle(tokens, spotter.spot(tokens)) if it.kind == "trait"}
    return traits.pop() if len(traits) == 1 else None


def listed_traits(transcript: Transcript, lang: str) -> list[str]:
    """By name or by their number on the card."""
    belief: dict[tuple[str, ...], float] = defaultdict(float)
    for text, share in transcript.shares():
        if reading := _traits_in(text, lang):
            belief[reading] += share
    likeliest = max(belief, key=belief.__getitem__, default=())
    return list(likeliest) if belief[likeliest] >= (_AMID_TALK if transcript.amid_talk else _HEARD) else []


def _traits_in(text: str, lang: str) -> tuple[str, ...]:
    words, known = tuple(language(lang).words(text)), _trait_words(lang)
    if not small_words(lang).negations.isdisjoint(words):
        return ()
    found, spare = [], 0
    while words:
        size = next((size for size in range(_LONGEST, 1, -1) if words[:size] in known), 1)
        if named := known.get(words[:size]) or _sounds_like(words[0], lang):
            found += named.split(",")
        else:
            spare += 1
        words = words[size:]
    # Some word in a long sentence always resembles a trait.
    return tuple(dict.fromkeys(found)) if spare <= len(found) else ()


def _sounds_like(word: str, lang: str) -> str | None:
    key = phonetics.open_sounds(lang).key
    distance, trait = min(
        (phonetics.distance(key(language(lang).words(said)), key([word])), trait)
        for said, trait in spoken(lang, "trait", TRAITS).items()
    )
    return trait if distance <= _NEAR else None


@cache
def _trait_words(lang: str) -> dict[tuple[str, ...], str]:
    numbered = {str(number): trait for number, trait in enumerate(TRAITS, start=1)}
    return {
        tuple(language(lang).words(phrase)): it for phrase, it in (numbered | trait_phrases(lang)).items()
    }
