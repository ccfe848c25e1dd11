"""Finds sound devices, and keeps the process that holds them running."""

import platform
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from host.audio.mixer import Command, Progress
from host.audio.samples import RATE, Samples, is_digital_silence
from host.errors import HostError
from host.worker import Worker, WorkerEnded, take_early

Side = Literal["input", "output"]

NOUNS: dict[Side, str] = {"input": "microphone", "output": "loudspeaker"}
STALLED_AFTER = 1.0  # seconds without a block
_OPEN_LIMIT = 15.0
_REOPEN_EVERY = 2.5
_NO_ANSWER = "The sound system does not answer. Restart it or the computer, or play with --type."
_PERMISSIONS = {
    "Darwin": "Allow your terminal under System Settings > Privacy & Security > Microphone",
    "Windows": "Allow desktop apps under Settings > Privacy & security > Microphone",
}
DENIED_AFTER = 3.0  # seconds of zeros from the start


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    inputs: int
    outputs: int
    rate: int
    default_input: bool = False
    default_output: bool = False
    # Only for a sound server's device:
    gateway: int | None = None  # the number of the device through which it is opened
    node: str = ""  # the server's name for it
    card: str = ""  # PortAudio's name for the same hardware

    def channels(self, side: Side) -> int:
        return self.inputs if side == "input" else self.outputs

    def is_default(self, side: Side) -> bool:
        return self.default_input if side == "input" else self.default_output


@dataclass(frozen=True)
class Opened:
    devices: tuple[Device, ...]
    names: Mapping[Side, str]
    problems: Mapping[Side, str]
    refused: frozenset[Side] = frozenset()  # the device is there, and would not open


@dataclass(frozen=True)
class Played:
    samples: Samples
    progress: Progress


@dataclass(frozen=True)
class Recorded:
    samples: Samples
    at: float  # time.monotonic() of the last sample


@dataclass(frozen=True)
class Pace:
    """Gather sound for so long before passing it on. Waking less often saves most of an idle host's CPU."""

    seconds: float


_IDLE_PACE, _BUSY_PACE = Pace(0.1), Pace(0.0)


def choose_device(devices: Sequence[Device], side: Side, wanted: str | None) -> Device:
    """The device with that number, name or part of a name; the default one for None."""
    able = [device for device in devices if device.channels(side)]
    if not able:
        raise HostError(f"No {NOUNS[side]} was found. Plug one in, or play with --input phone or --type.")
    if wanted is None:
        return next((device for device in able if device.is_default(side)), able[0])
    text = wanted.strip().casefold()
    if text.isdecimal():
        found = [device for device in able if str(device.number) == text]
    else:
        served_first = sorted(able, key=lambda device: not device.node)
        found = [it for it in served_first if text in (it.name.casefold(), it.card.casefold())]
        found = found or [it for it in served_first if text in f"{it.name}\n{it.card}".casefold()]
    if not found:
        choices = ", ".join(f"{device.number} ({device.name})" for device in able)
        raise HostError(f"There is no {NOUNS[side]} {wanted!r}. Give --{side} one of: {choices}.")
    return found[0]  # Windows lists one device several times, the most tolerant driver first


def list_devices() -> tuple[Device, ...]:
    worker = _start({})
    try:
        return _wait_until_open(worker).devices
    finally:
        worker.kill()


def has_microphone() -> bool:
    try:
        return any(device.inputs for device in list_devices())
    except HostError:
        return False


def permission_advice() -> str:
    """Where this system grants the use of the microphone. Empty if it does not ask."""
    return _PERMISSIONS.get(platform.system(), "")


def denies_with_silence() -> bool:
    """macOS opens a microphone that the program may not use, and delivers zeros."""
    return platform.system() == "Darwin"


class SoundCard:
    """The devices for the given sides (None picks the default). Only opening them waits."""

    def __init__(self, wanted: Mapping[Side, str | None]) -> None:
        self.worker = _start(wanted)
        try:
            self.names = _wait_until_open(self.worker).names
        except BaseException:
            self.worker.kill()
            raise
        # Numbers shift when a device is plugged in again, also ALSA's inside a name.
        self._wanted = {
            side: re.sub(r"\s*\(hw:\d+,\d+\)$", "", self.names[side]) if name else None
            for side, name in wanted.items()
        }
        self.progress = Progress()
        self._blocks: list[Played | Recorded] = []
        self._pace = _BUSY_PACE
        self._attempted = time.monotonic()
        self._opening = False
        self._lost: set[Side] = set()
        self._silent_for = dict.fromkeys(wanted, -2.0)  # a device may take a moment to start
        self._polled = time.monotonic()
        self.last_block = dict.fromkeys(wanted, self._polled)

    def warning(self) -> str | None:
        """Listens for a moment where a microphone that is denied still opens."""
        zeros = 0
        while denies_with_silence() and not self.is_lost("input"):
            for block in self.receive(timeout=0.1):
                if isinstance(block, Recorded):
                    if not is_digital_silence(block.samples):
                        return None
                    zeros += len(block.samples)
            if zeros > DENIED_AFTER * RATE:
                return f"The microphone gives only silence. {permission_advice()}, and start again."
        return None

    def send(self, command: Command | Pace) -> None:
        self.worker.send(command)

    def poll(self, is_idle: bool) -> None:
        """Waits a moment for sound, and keeps it for `take_blocks`."""
        if (pace := _IDLE_PACE if is_idle else _BUSY_PACE) != self._pace:
            self._pace = pace
            self.send(pace)
        self._blocks = self.receive(timeout=0.01 + pace.seconds)
        played = [block.progress for block in self._blocks if isinstance(block, Played)]
        self.progress = played[-1] if played else self.progress

    def take_blocks(self) -> list[Played | Recorded]:
        blocks, self._blocks = self._blocks, []
        return blocks

    def receive(self, timeout: float) -> list[Played | Recorded]:
        """All that has been played and recorded since the last call, waiting so long for the first."""
        blocks: list[Played | Recorded] = []
        try:
            while (message := self.worker.receive(0 if blocks else timeout)) is not None:
                if isinstance(message, Opened):
                    self._opening, self._attempted = False, time.monotonic()
                else:
                    blocks += message
        except WorkerEnded:
            self._opening = False
            self._lost.update(self._wanted)
            time.sleep(timeout)
            return blocks
        self._watch({"output" if isinstance(block, Played) else "input" for block in blocks})
        return blocks

    def _watch(self, alive: set[Side]) -> None:
        now = time.monotonic()
        # A long gap between calls means that the whole computer stalled, which is not the device's fault.
        waited, self._polled = min(now - self._polled, 0.1), now
        for side in self._wanted:
            if side in alive:
                self._silent_for[side], self.last_block[side] = 0.0, now
                self._lost.discard(side)
            else:
                self._silent_for[side] += waited
                if self._silent_for[side] > STALLED_AFTER:
                    self._lost.add(side)

    def is_lost(self, side: Side) -> bool:
        return side in self._lost

    def reopen_if_due(self) -> bool:
        """Start afresh if a device is lost and the last attempt has had its time."""
        since = max([self._attempted, *(self.last_block[side] for side in self._lost)])
        if not self._lost or time.monotonic() - since < (_OPEN_LIMIT if self._opening else _REOPEN_EVERY):
            return False
        self.worker.kill()
        self.worker = _start(self._wanted)
        self.progress, self._pace = Progress(), _BUSY_PACE
        self._opening, self._attempted = True, time.monotonic()
        self._silent_for = dict.fromkeys(self._wanted, -2.0)
        return True

    def close(self) -> None:
        self.worker.kill()


def _start(wanted: Mapping[Side, str | None]) -> Worker:
    worker = take_early("host.audio.device_worker")
    worker.send(dict(wanted))
    return worker


def _wait_until_open(worker: Worker) -> Opened:
    try:
        opened: Opened | None = worker.receive(_OPEN_LIMIT)
    except WorkerEnded:
        opened = None
    if opened is None:
        raise HostError(_NO_ANSWER)
    if opened.problems:
        raise HostError(opened.problems.get("input") or opened.problems["output"])
    for side in NOUNS:
        if side in opened.refused:
            permission = permission_advice() if side == "input" else ""
            first = f"{permission}, close" if permission else "Close"
            raise HostError(
                f"{opened.names[side]!r} would not open. {first} what is using it, or pick another --{side}."
            )
    return opened
