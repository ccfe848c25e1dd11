"""Who has won what this evening, and the awards. All of it is read from the games' moves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from host.dialogue.emcee import Emcee
from host.engine.bomb import ComputerWord
from host.engine.bomb_round import BombDealt, BombExploded, WordAccepted, WordStruck
from host.engine.core import Action, Event, GameOver
from host.engine.people import ACTIONS, PlayerRenamed
from host.engine.punk_state import Barometer
from host.views import Row, Spotlight

NARROW = 5.0  # the most seconds on the fuse with which an escape earns an award
GOOD_MATCH = 4  # the least pulse that does


class Move(NamedTuple):
    action: Action
    events: Sequence[Event]
    clock: float | None  # the seconds left on the fuse or hourglass


@dataclass(frozen=True)
class PlayedGame:
    game: str
    moves: Sequence[Move]  # without those that were undone
    members: Mapping[str, tuple[str, ...]]  # of each team or shared bureau, at its end
    renamed: Sequence[tuple[str, str]] = ()  # between the game before and this one


@dataclass(frozen=True)
class Feat:
    kind: str  # "win" for sides, "winner" for their people, an award, "pass" until the bang, or "" if void
    names: tuple[str, ...]
    merit: float = 0
    what: str = ""  # the game or the word


def feats(games: Iterable[PlayedGame], renamed_since: Sequence[tuple[str, str]] = ()) -> list[Feat]:
    """In their order, under the names that people have now."""
    found: list[Feat] = []
    for game in games:
        found = _renamed(found, game.renamed)
        start = len(found)
        for move in game.moves:
            if not isinstance(move.action, ACTIONS):  # a challenge or a correction may take a win away
                found[start:] = [it for it in found[start:] if it.kind != "win"]
            for event in () if isinstance(move.action, ComputerWord) else move.events:
                found = _after(found, event, move.clock, game.game)
        for win in [it for it in found[start:] if it.kind == "win"][-1:]:
            people = tuple(name for side in win.names for name in game.members.get(side, (side,)))
            found.append(replace(win, kind="winner", names=people))
    return _renamed(found, renamed_since)


def _after(found: list[Feat], event: Event, clock: float | None, game: str) -> list[Feat]:
    match event:
        case PlayerRenamed():
            return _renamed(found, [(event.who, event.to)])
        case GameOver():
            found.append(Feat("win", event.winners, what=game))
        case BombDealt():
            return [replace(it, kind="") if it.kind == "pass" else it for it in found]
        case WordAccepted():
            found.append(Feat("word", (event.who,), sum(map(str.isalpha, event.word)), event.word))
            if clock is not None and clock <= NARROW:
                found.append(Feat("pass", (event.who,), -clock, event.word))
        case WordStruck():
            struck = ((event.who,), event.word)
            return [replace(it, kind="") if (it.names, it.what) == struck else it for it in found]
        case BombExploded():
            return [
                replace(it, kind="escape") if it.kind == "pass" and it.names != (event.holder,) else it
                for it in found
            ]
        case Barometer():
            for bureau, pulse in ((event.chosen, event.pulse), (event.objector, event.rival_pulse)):
                if bureau and pulse and pulse >= GOOD_MATCH:
                    found.append(Feat("match", (event.mediator, bureau), pulse))
    return found


def _renamed(found: list[Feat], renames: Iterable[tuple[str, str]]) -> list[Feat]:
    for old, new in renames:
        found = [replace(it, names=tuple(new if name == old else name for name in it.names)) for it in found]
    return found


def say_winner(emcee: Emcee, found: Sequence[Feat]) -> Spotlight | None:
    if win := next((it for it in reversed(found) if it.kind == "win"), None):
        title = emcee.lines.title(win.what)
        emcee.say("evening.winner", names=emcee.join(win.names), title=title)
    else:
        emcee.say("evening.no_winner")
    return _tally(emcee, found)


def say_tally(emcee: Emcee, found: Sequence[Feat]) -> Spotlight | None:
    standings = list(_standings(emcee, found))
    for names, wins in standings:
        emcee.say("evening.tally", names=names, wins=wins)
    if not standings:
        emcee.say("evening.no_winner")
    return _tally(emcee, found)


def _tally(emcee: Emcee, found: Sequence[Feat]) -> Spotlight | None:
    rows = tuple(Row(name, str(wins)) for name, wins in _wins(found).most_common())
    return Spotlight("tally", emcee.lines.label("show.tally"), rows=rows) if rows else None


def say_awards(emcee: Emcee, found: Sequence[Feat]) -> Spotlight | None:
    lines, rows = emcee.lines, list[Row]()

    def award(kind: str, names: str, shown: str, **values: object) -> None:
        if not rows:
            emcee.say("evening.awards")
        emcee.say(f"evening.award.{kind}", names=names, **values)
        rows.append(Row(names, shown, lines.label(f"show.award.{kind}")))

    for names, wins in list(_standings(emcee, found))[:1]:
        award("wins", names, wins, wins=wins)
    for kind in ("word", "escape", "match"):
        if best := max((it for it in found if it.kind == kind), key=lambda it: it.merit, default=None):
            n, word = max(round(abs(best.merit)), 1), emcee.written(best.what)
            seconds = lines.count("evening.seconds", n)
            shown = {"word": word, "escape": seconds, "match": lines.label("show.pulse", n=n)}[kind]
            award(kind, emcee.join(best.names), shown, word=word, seconds=seconds, n=n)
    return Spotlight("awards", lines.label("show.awards"), rows=tuple(rows)) if rows else None


def _wins(found: Sequence[Feat]) -> Counter[str]:
    return Counter(name for it in found if it.kind == "winner" for name in it.names)


def _standings(emcee: Emcee, found: Sequence[Feat]) -> Iterator[tuple[str, str]]:
    """The names and their wins in words, from the most wins down."""
    wins = _wins(found)
    for count in sorted(set(wins.values()), reverse=True):
        names = [name for name in wins if wins[name] == count]
        yield emcee.join(names), emcee.lines.count("evening.wins", count)
