"""What every game is made of: actions, events, rules, and a match that can be undone and replayed."""

from collections.abc import Callable, Mapping
from typing import ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Struct

S = TypeVar("S")


class Action(Struct, frozen=True, tag=True, tag_field="action"):
    """A move. Class and field names are the saved-game format, so they never change.

    Chance is a move too: it carries the card or number drawn, so a replay needs no deck and no seed.
    """

    # Undo goes back to just before the last action that is a decision.
    is_decision: ClassVar[bool] = True
    # Undo never goes back past a barrier: it made something known that cannot be played again.
    is_barrier: ClassVar[bool] = False


class Undo(Action, frozen=True):
    pass


class Event(Struct, frozen=True, tag_field="event"):
    """What happened. Each subclass's tag and fields are its line in the log."""


class GameStarted(Event, frozen=True, tag="game_started"):
    game: str
    players: tuple[str, ...]
    goal: int


class Moved(Event, frozen=True, tag="moved", rename={"origin": "from"}):
    who: str
    origin: int
    to: int
    why: str


class GameOver(Event, frozen=True, tag="game_over"):
    winners: tuple[str, ...]


class Undone(Event, frozen=True, tag="undone"):
    action: str


def moves_back(now: Mapping[str, int], restored: Mapping[str, int]) -> list[Event]:
    """The moves that a correction makes, so that the log's chain of moves stays whole."""
    return [
        Moved(who, now[who], space, "undo") for who, space in restored.items() if space != now.get(who, space)
    ]


class IllegalAction(Exception):
    """The rules do not allow this action now."""


def require(condition: object, reason: str) -> None:
    if not condition:
        raise IllegalAction(reason)


Rules = Callable[[S, Action], tuple[S, list[Event]]]


class Step(NamedTuple, Generic[S]):
    before: S
    action: Action


class Match(Generic[S]):
    """One game in progress: its state, and the way back."""

    def __init__(self, rules: Rules[S], state: S) -> None:
        self._rules = rules
        self._steps: list[Step[S]] = []
        self.state = state
        self.played: list[Action] = []  # undone actions too, since their cards are known

    def do(self, action: Action) -> list[Event]:
        events = self._undo() if isinstance(action, Undo) else self._apply(action)
        self.played.append(action)
        return events

    def check(self, action: Action) -> None:
        """Raises IllegalAction if the rules refuse the action now. It is not played."""
        self._rules(self.state, action)

    def undoable(self) -> Action | None:
        """The decision that `Undo` would take back."""
        index = self._last_decision()
        return None if index is None else self._steps[index].action

    def _apply(self, action: Action) -> list[Event]:
        after, events = self._rules(self.state, action)
        self._steps.append(Step(self.state, action))
        self.state = after
        return events

    def _undo(self) -> list[Event]:
        index = self._last_decision()
        if index is None:
            raise IllegalAction("there is nothing to undo")
        self.state, action = self._steps[index]
        del self._steps[index:]
        return [Undone(type(action).__name__)]

    def _last_decision(self) -> int | None:
        for index in reversed(range(len(self._steps))):
            action = self._steps[index].action
            if action.is_barrier:
                return None
            if action.is_decision:
                return index
        return None
