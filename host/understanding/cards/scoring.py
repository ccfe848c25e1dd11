"""Reads what players say about the real board and barometer: moves, choices, tips and pulses."""

from collections.abc import Mapping

from host.engine.barometer import TOP_PULSE
from host.languages import language
from host.understanding.cards.phrases import Phrase, scan, tokens_of, values, vocabulary

SPEAKER, EVERYBODY = "@speaker", "@everybody"


def read_move(text: str, lang: str, names: tuple[str, ...], way: str = "") -> tuple[str, int] | None:
    """Who moves, or nobody in particular, and the signed steps. With `way` known, other words may occur."""
    phrases = _with_numbers(text, lang, "move", names)
    ways, numbers, who = values(phrases, "way"), values(phrases, "number"), set(values(phrases, "name"))
    if len(numbers) != 1 or numbers == ["0"] or len(who) > 1:
        return None
    if not way and (not ways or values(phrases, "other")):
        return None
    is_back = "backward" in (way, *ways)
    return "".join(who), -int(numbers[0]) if is_back else int(numbers[0])


def read_pulses(text: str, lang: str, awaited: bool) -> list[int]:
    """Unless a pulse is `awaited`, the sentence must say that it is one, or give both."""
    phrases = _with_numbers(text, lang, "pulse")
    pulses = [int(it) for it in values(phrases, "number")]
    is_clear = values(phrases, "pulse") or ((awaited or len(pulses) == 2) and not values(phrases, "other"))
    return pulses if is_clear and len(pulses) <= 2 and max(pulses, default=0) <= TOP_PULSE else []


def read_choice(text: str, lang: str, names: tuple[str, ...]) -> list[str]:
    """The names in "I take Bob's candidate" or "Ann chose Bob's". None in talk that merely has a name."""
    phrases = scan(tokens_of(text, lang), vocabulary(lang, "choice", names))
    is_clear = values(phrases, "choosing") or not values(phrases, "other")
    return values(phrases, "name") if is_clear and not values(phrases, "negation") else []


def read_tips(text: str, lang: str, names: tuple[str, ...], sides: Mapping[str, str]) -> dict[str, str]:
    """Each tipper's side: chosen, rival or none. `sides` has the names that stand for a side."""
    phrases = scan(tokens_of(text, lang), vocabulary(lang, "tips", names))
    if values(phrases, "other"):
        return {}
    phrases = [it for it in phrases if it.kind != "filler"]
    tips: dict[str, str] = {}
    tippers: list[str] = []
    for at, phrase in enumerate(phrases):
        is_backed = phrase is phrases[-1] or (at > 0 and phrases[at - 1].kind == "tipping")
        if phrase.kind == "side" or (phrase.kind == "name" and phrase.value in sides and is_backed):
            side = phrase.value if phrase.kind == "side" else sides[phrase.value]
            tips |= dict.fromkeys(tippers or [SPEAKER], side)
            tippers = []
        elif phrase.kind != "tipping":
            tippers.append({"speaker": SPEAKER, "everybody": EVERYBODY}.get(phrase.kind, phrase.value))
    return {} if tippers else tips


def _with_numbers(text: str, lang: str, section: str, names: tuple[str, ...] = ()) -> list[Phrase]:
    """Failing a proper number, a word that sounds like one serves: "back to" ends in a two."""
    tokens, alike = tokens_of(text, lang), language(lang).number_lookalikes
    phrases = scan(tokens, vocabulary(lang, section, names, numbers=True))
    if values(phrases, "number"):
        return phrases
    for at, phrase in reversed(list(enumerate(phrases))):
        word = tokens[phrase.start].word
        is_placed = at == len(phrases) - 1 or (phrase.kind == "other" and phrases[at + 1].kind == "filler")
        if word in alike and phrase.kind != "name" and is_placed:
            phrases[at] = phrase._replace(kind="number", value=str(alike[word]))
            break
    return phrases
