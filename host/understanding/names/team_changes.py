"""Reads the commands that name two things: a swap, a move to a team, and a team's new name."""

from bisect import bisect
from collections.abc import Collection, Sequence
from itertools import groupby

from host.understanding.classifier import open_classifier
from host.understanding.examples import example_words, load_examples, small_words
from host.understanding.intents import Command
from host.understanding.mentions import Mention, Spotter, Token, delexicalised, references, tokenise
from host.understanding.names.name_words import name_words

PHASE = "setup.teams"
_OBEYED = 0.5  # the probability that a reading needs
_LONGEST_NAME = 4  # words


def team_change(text: str, lang: str, names: Collection[str]) -> Command | None:
    """Its value is "Ann,Bob" for a swap, "Ann,Blue" for a move and "Red>Tigers" for a name.

    Whole teams, as in "Ann and Bob against Cy and Di", are a swap of "Ann,Bob>Cy,Di".
    """
    tokens, spotter = tokenise(text, lang), Spotter(lang, references(player={it: it for it in names}))
    named = spotter.settle(tokens, (it for it in spotter.spot(tokens) if it.kind == "player"))
    if sides := _sides(tokens, named, lang):
        return Command("swap", ">".join(map(",".join, sides)))
    readings: list[tuple[str, str, list[Mention]]] = []
    if len(named) == 2:
        readings += [(it, f"{named[0].value},{named[1].value}", named) for it in ("swap", "move_to_team")]
    elif len(named) < 2 and (new := _new_name(tokens, named, lang)):
        team = named[0].value if named else ""
        readings.append(("name_team", f"{team}>{new.value}", sorted([*named, new], key=lambda it: it.start)))
    classifier = open_classifier(lang)
    for intent, value, mentions in readings:
        probabilities = classifier.probabilities(delexicalised(tokens, mentions))
        if probabilities[classifier.labels.index((PHASE, intent))] >= _OBEYED:
            return Command(intent, value)
    return None


def _sides(tokens: Sequence[Token], named: Sequence[Mention], lang: str) -> list[list[str]]:
    """Empty unless there are several, each of several people."""
    cuts = [at for at, token in enumerate(tokens) if token.word in name_words(lang).against]
    sides = [[it.value for it in side] for _, side in groupby(named, key=lambda it: bisect(cuts, it.start))]
    is_distinct = len({it.value for it in named}) == len(named)
    return sides if is_distinct and len(sides) > 1 and min(map(len, sides)) > 1 else []


def _new_name(tokens: Sequence[Token], named: Sequence[Mention], lang: str) -> Mention | None:
    """A team can be called anything, so its name is the last run of words that no example has."""
    frame = {word for text in load_examples(lang)[PHASE, "name_team"] for word in example_words(text, lang)}
    frame |= small_words(lang).host_names
    taken = {at for it in named for at in range(it.start, it.end)}
    runs = groupby(range(len(tokens)), key=lambda at: at not in taken and tokens[at].word not in frame)
    places = next(reversed([list(run) for is_new, run in runs if is_new]), [])
    if not 0 < len(places) <= _LONGEST_NAME:
        return None
    written = (word for word, _ in groupby(tokens[at].written for at in places))
    name = " ".join(word[:1].upper() + word[1:] for word in written)
    return Mention("person", name, places[0], places[-1] + 1)
