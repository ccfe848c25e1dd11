"""The three things that the loop joins: sources of sound, a loudspeaker and a clock."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from host.audio.mixer import Command, Progress
from host.audio.samples import Samples
from host.hearing import Heard, Origin


class Fault(NamedTuple):
    kind: Literal[
        "slept", "phone", "microphone", "loudspeaker", "denied", "echo", "muted", "recogniser", "voice"
    ]
    since: float  # when it began, which may be before it was noticed


@dataclass(frozen=True, eq=False)
class AudioChunk:
    samples: Samples
    ends_at: float
    origin: Origin


@dataclass
class Spoken:
    """A sentence that has been played, or still is, with its times on the host's clock."""

    text: str
    started: float
    ended: float


class Playback(Protocol):
    """What the host is playing, so that a source can recognise the echo."""

    is_ticking: bool

    @property
    def spoken(self) -> Sequence[Spoken]: ...

    @property
    def is_busy(self) -> bool: ...


class Source(Protocol):
    origin: Origin
    level: float  # 0 to 1
    heard_until: float  # it is known to have worked up to this time

    def read(self, playback: Playback) -> list[AudioChunk]:
        """The sound that has come in since the last call, without the host's own."""

    def is_echo(self, heard: Heard, playback: Playback) -> bool: ...
    def fault(self, playback: Playback) -> Fault | None: ...


class Loudspeaker(Protocol):
    def send(self, command: Command) -> None: ...

    def poll(self, is_busy: bool) -> Progress | None:
        """How far it has got. None if it has lost what it was sent. `is_busy`: lines are still to be said."""

    def fault(self) -> Fault | None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds. It keeps running during a fault."""

    def advance(self, is_idle: bool) -> None:
        """Lets about 10 ms pass, or about 100 while nothing is happening."""

    def fault(self) -> Fault | None: ...
