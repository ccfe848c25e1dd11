"""All that the dialogue may do to the world."""

from collections.abc import Iterable
from typing import Protocol

from host.engine.core import Action, Event
from host.engine.setup import HouseRules


class Said(Event, frozen=True, tag="said"):
    text: str


class HeardText(Event, frozen=True, tag="heard"):
    text: str
    private: bool = False  # it may hold a secret, so no screen shows it


class Understood(Event, frozen=True, tag="understood"):
    intent: str
    value: str


class Paused(Event, frozen=True, tag="paused"):
    why: str


class Resumed(Event, frozen=True, tag="resumed"):
    pass


class Speech(Protocol):
    volume: float
    speed: float

    def say(self, text: str, /) -> int: ...
    def sound(self, cue: str, /) -> int: ...
    def is_done(self, ticket: int) -> bool: ...
    def cue(self, cue: str, /) -> None: ...
    def ticking(self, on: bool, /) -> None: ...
    def hush(self) -> None: ...
    def prepare(self, texts: Iterable[str], /) -> None: ...


class Stage(Protocol):
    @property
    def speech(self) -> Speech: ...

    @property
    def has_phones(self) -> bool: ...

    @property
    def has_screen(self) -> bool:
        """Whether the computer's own screen can show a secret and take it away again."""

    def now(self) -> float: ...

    def pending_since(self) -> float | None:
        """When the earliest speech began that has not been recognised yet."""

    def seated(self) -> frozenset[str]: ...

    def listening_seats(self) -> frozenset[str]:
        """Those whose own phones are microphones now."""

    def free_seats(self) -> None: ...
    def log(self, event: Event) -> None: ...


class Recorder(Protocol):
    """Keeps a game, so that it can be resumed."""

    def record(self, action: Action) -> None: ...
    def note_rules(self, rules: HouseRules) -> None: ...
    def note_clock(self, seconds_left: float) -> None: ...
    def close(self, finished: bool) -> None: ...
