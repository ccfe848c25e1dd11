"""All that the dialogue may do to the world."""

from collections.abc import Iterable
from typing import Protocol

from host.dialogue.sightings import Seen
from host.engine.core import Action, Event
from host.engine.setup import HouseRules
from host.views import Claim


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


class VoiceChosen(Event, frozen=True, tag="voice_chosen"):
    voice: str  # system, piper or none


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


class Seating(Protocol):
    """Which phone is where. A device keeps its name through every change of seat."""

    def device_at(self, seat: str) -> str | None: ...
    def claims(self) -> list[Claim]: ...
    def grant(self, claim: Claim) -> None: ...
    def free_all(self) -> None: ...

    def turn_away(self, device: str, why: str) -> None:
        """Ends its claim or takes its seat. `why` is the label that its page shows."""


class Stage(Protocol):
    @property
    def seating(self) -> Seating: ...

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

    @property
    def is_attended(self) -> bool:
        """Whether somebody could still speak up, at a terminal, a microphone or a phone."""

    def log(self, event: Event) -> None: ...


class Recorder(Protocol):
    """Keeps a game, so that it can be resumed."""

    def record(self, action: Action) -> None: ...
    def note_rules(self, rules: HouseRules) -> None: ...
    def note_seen(self, seen: Seen) -> None: ...
    def note_clock(self, seconds_left: float) -> None: ...
    def close(self, finished: bool) -> None: ...
