"""What every game is made of: actions, events, rules, and a match that can be undone and replayed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar, overload

from msgspec import Struct

S = TypeVar("S")
T = TypeVar("T")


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


class History(Sequence[T]):
    """A tuple that shares all but its last item with the one that it grew from.

    A match keeps every state for undo, so with a tuple in each its cost would grow with the square.
    """

    __slots__ = ("_earliest", "_key", "_last", "_length", "before")
    _key: str
    _last: T
    before: "History[T]"  # without the last item

    def __init__(self) -> None:
        self._length = 0
        self._earliest: dict[str, int] = {}  # shared: no history holds a key before this place

    def plus(self, item: T, key: str) -> "History[T]":
        longer: History[T] = History()
        longer.before, longer._last, longer._key = self, item, key
        longer._length, longer._earliest = self._length + 1, self._earliest
        self._earliest[key] = min(self._length, self._earliest.get(key, self._length))
        return longer

    def has(self, key: str) -> bool:
        depth = max(0, self._length - self._earliest.get(key, self._length))
        return any(link._key == key for link in islice(self._links(), depth))

    def _links(self) -> Iterator["History[T]"]:
        link = self
        while link._length:
            yield link
            link = link.before

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        return (link._last for link in self._links())

    def __iter__(self) -> Iterator[T]:
        return reversed([*reversed(self)])

    @overload
    def __getitem__(self, at: int) -> T: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[T, ...]: ...
    def __getitem__(self, at: int | slice) -> Any:
        return self._last if at == -1 and self._length else tuple(self)[at]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, tuple | History) and tuple(self) == tuple(other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


Rules = Callable[[S, Action], tuple[S, list[Event]]]


class Match(Generic[S]):
    """One game in progress: its state, and the way back."""

    def __init__(self, rules: Rules[S], state: S) -> None:
        self._rules = rules
        self._steps: list[tuple[S, Action]] = []  # each action that stands, with the state before it
        self.state = state
        self.played: list[Action] = []  # undone actions too, since their cards are known

    def do(self, action: Action) -> list[Event]:
        events = self._undo() if isinstance(action, Undo) else self._apply(action)
        self.played.append(action)
        return events

    def check(self, action: Action) -> S:
        """The state that the action would lead to, or IllegalAction. It is not played."""
        return self._rules(self.state, action)[0]

    def undoable(self) -> Action | None:
        """The decision that `Undo` would take back."""
        return next(self.open_decisions(), None)

    def open_decisions(self) -> Iterator[Action]:
        """All that can still be undone, the latest first."""
        for _, action in reversed(self._steps):
            if action.is_barrier:
                return
            if action.is_decision:
                yield action

    def _apply(self, action: Action) -> list[Event]:
        after, events = self._rules(self.state, action)
        self._steps.append((self.state, action))
        self.state = after
        return events

    def _undo(self) -> list[Event]:
        require(self.undoable(), "there is nothing to undo")
        while True:
            self.state, action = self._steps.pop()
            if action.is_decision:
                return [Undone(type(action).__name__)]
