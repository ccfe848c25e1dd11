"""The child process that holds the sound devices and the mixer.

PortAudio can hang or abort when a device goes, and sees new devices only when it starts. In a process of
its own it can always be restarted, and nothing the host computes can make the sound stutter.
"""

import contextlib
import os
import queue
import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import soxr

from host.audio.devices import NOUNS, Device, Opened, Pace, Played, Recorded, Side, choose_device
from host.audio.mixer import Command, Mixer
from host.audio.samples import RATE, Samples
from host.audio.sound_server import route_to, with_sound_server
from host.errors import HostError
from host.worker import connect_to_parent

_LATENCY = 0.06  # seconds of buffer: short enough for an instant cue, long enough for a busy computer
_BLOCK_SECONDS = 0.02
_RATES = (48_000, 44_100, 16_000)  # tried after the device's own
_NO_PORTAUDIO = "The PortAudio library is missing. Run `sudo apt install libportaudio2`, or play with --type."
_NO_SERVER = (
    "The sound system did not start ({}). Start PipeWire or PulseAudio, "
    "as with `systemctl --user start pipewire-pulse`, or play with --type."
)


class _Card:
    def __init__(self) -> None:
        self._blocks: queue.SimpleQueue[Played | Recorded] = queue.SimpleQueue()
        self._mixer: Mixer | None = None
        self._settled = threading.Event()
        self._streams: dict[Side, Any] = {}
        self._channel_power: Any = 0.0
        self._channel = 0
        self._pace = 0.0
        self.wanted: queue.SimpleQueue[dict[Side, str | None]] = queue.SimpleQueue()

    def obey(self, command: Command | Pace | dict[Side, str | None]) -> None:
        """The first message names the devices; None is the default one."""
        if isinstance(command, dict):
            self.wanted.put(command)
            return
        self._settled.wait(30)
        if isinstance(command, Pace):
            self._pace = command.seconds
        elif self._mixer:
            self._mixer.obey(command)

    def open(self, sounddevice: Any) -> Opened:
        devices, wanted = _list_devices(sounddevice), self.wanted.get()
        devices = with_sound_server(devices, lists_its_own=not wanted or any(wanted.values()))
        names: dict[Side, str] = {}
        problems: dict[Side, str] = {}
        for side, name in sorted(wanted.items(), reverse=True):  # the output first
            try:
                device = choose_device(devices, side, name or None)
            except HostError as error:
                problems[side] = str(error)
                continue
            names[side] = device.name
            if (stream := self._open_stream(sounddevice, device, side)) is not None:
                self._streams[side] = stream
        self._settled.set()
        return Opened(devices, names, problems, frozenset(names.keys() - self._streams.keys()))

    def _open_stream(self, sounddevice: Any, device: Device, side: Side) -> Any:
        plays = side == "output"
        kind = sounddevice.OutputStream if plays else sounddevice.InputStream
        most = device.channels(side)
        route_to(device, side)
        for rate in dict.fromkeys((device.rate, *_RATES)):
            for channels in dict.fromkeys((min(most, 2), most, 1)):
                try:
                    stream = kind(
                        device=device.number if device.gateway is None else device.gateway,
                        samplerate=rate,
                        channels=channels,
                        dtype="float32",
                        blocksize=round(rate * _BLOCK_SECONDS),
                        latency=_LATENCY,
                        callback=self._play if plays else self._record,
                    )
                    if plays:
                        self._mixer = Mixer(rate)
                    stream.start()
                except sounddevice.PortAudioError:
                    continue
                return stream
        return None

    def _play(self, out: Any, count: int, *_: object) -> None:
        assert self._mixer
        samples = self._mixer.render(count)
        out[:] = samples[:, None]
        self._blocks.put(Played(samples, self._mixer.progress))

    def _record(self, recorded: Any, *_: object) -> None:
        self._blocks.put(Recorded(recorded.copy(), time.monotonic()))

    def report(self, send: Callable[[object], None]) -> None:
        """Pass on what is played and recorded, as mono at the listening rate."""
        resamplers = {
            side: soxr.ResampleStream(stream.samplerate, RATE, 1, quality="MQ")
            for side, stream in self._streams.items()
        }
        while True:
            time.sleep(self._pace)
            blocks = [self._blocks.get() for _ in range(max(self._blocks.qsize(), 1))]
            merged: list[Played | Recorded] = []
            if played := [block for block in blocks if isinstance(block, Played)]:
                samples = np.concatenate([block.samples for block in played])
                merged.append(Played(resamplers["output"].resample_chunk(samples), played[-1].progress))
            if recorded := [block for block in blocks if isinstance(block, Recorded)]:
                channel = self._best_channel(np.concatenate([block.samples for block in recorded]))
                if len(samples := resamplers["input"].resample_chunk(channel)):
                    merged.append(Recorded(samples, recorded[-1].at - resamplers["input"].delay() / RATE))
            send(merged)

    def _best_channel(self, recorded: Samples) -> Samples:
        """An interface may have its microphone on either socket, and averaging an array dulls the sound."""
        recorded = np.nan_to_num(recorded, nan=0, posinf=0, neginf=0)
        self._channel_power = 0.99 * self._channel_power + np.square(recorded).sum(axis=0)
        if self._channel_power.max() > 4 * self._channel_power[self._channel]:
            self._channel = int(self._channel_power.argmax())
        return np.ascontiguousarray(recorded[:, self._channel])


def _list_devices(sounddevice: Any) -> tuple[Device, ...]:
    default_input, default_output = sounddevice.default.device
    return tuple(
        Device(
            number=number,
            name=found["name"],
            inputs=found["max_input_channels"],
            outputs=found["max_output_channels"],
            rate=int(found["default_samplerate"]),
            default_input=number == default_input,
            default_output=number == default_output,
        )
        for number, found in enumerate(sounddevice.query_devices())
    )


def main() -> None:
    with contextlib.suppress(OSError, AttributeError):  # only some systems allow it
        os.nice(-10)
    card = _Card()
    send = connect_to_parent(card.obey)
    try:
        import sounddevice
    except Exception as error:  # its PortAudioError cannot be named before the import has worked
        is_missing = isinstance(error, ImportError | OSError)
        send(Opened((), {}, dict.fromkeys(NOUNS, _NO_PORTAUDIO if is_missing else _NO_SERVER.format(error))))
        os._exit(1)
    send(card.open(sounddevice))
    card.report(send)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # PortAudio's own clean-up can hang
