"""Delay, CPU, memory and start-up of `party-host play bomb` on a virtual sound card.

    python -m benchmarks.live [--lang de]

The room is recorded, and the delay is read off that recording: from a word's end to the pass cue's start.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from scipy.signal import correlate

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.errors import HostError
from host.languages import language
from host.paths import shipped
from testkit import speech, virtual_room

_LETTERS = "e"
PLAY = f"play bomb --players Ann,Bob,Cy --task letters:{_LETTERS}:anywhere --fuse 600"
_COMMAND = (sys.executable, "-c", "import sys; from host.cli.main import main; sys.exit(main())")
_QUIET_SECONDS = 10
_WORD_END_DB = 25  # a word has ended when it stays this far under its peak
_CUE_WITHIN = 3 * RATE


class Game:
    def __init__(self, room: virtual_room.VirtualRoom, folder: Path, options: list[str]) -> None:
        self._log = folder / f"{time.monotonic_ns()}.jsonl"
        self.process = psutil.Popen(
            [*_COMMAND, *PLAY.split(), *options, "--voice", "system", "--log", str(self._log)],
            env={**os.environ, **room.environment, "PARTY_HOST_DATA": str(folder)},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def count(self, event: str) -> int:
        """Without parsing, since this is asked often and must not take the host's CPU."""
        return self._log.read_bytes().count(f'"event": "{event}"'.encode()) if self._log.exists() else 0

    def wait_for(self, event: str, count: int = 1, seconds: float = 300) -> bool:
        deadline = time.monotonic() + seconds
        while self.count(event) < count and time.monotonic() < deadline:
            if self.process.poll() is not None:
                raise HostError("party-host ended before the benchmark did.")
            time.sleep(0.01)
        return self.count(event) >= count

    def family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_percent(self) -> float:
        before = self._cpu_seconds()
        time.sleep(_QUIET_SECONDS)
        return 100 * (self._cpu_seconds() - before) / _QUIET_SECONDS

    def _cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.family())

    def peak_megabytes(self) -> list[float]:
        """Of the host, then of each process that it started."""
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in self.family())
        return [
            int(status.partition("VmHWM:")[2].split()[0]) / 1024 for status in statuses if "VmHWM" in status
        ]


@contextmanager
def _playing(room: virtual_room.VirtualRoom, folder: Path, options: list[str]) -> Iterator[Game]:
    game = Game(room, folder, options)
    try:
        yield game
    finally:
        if game.process.poll() is None:
            game.process.terminate()
        game.process.communicate(timeout=30)


@contextmanager
def _recording(room: virtual_room.VirtualRoom, path: Path) -> Iterator[None]:
    command = (
        "parec --device=room.monitor --raw --format=float32le --rate=16000 --channels=1 --latency-msec=20"
    )
    with path.open("wb") as file:
        recorder = subprocess.Popen(command.split(), stdout=file, env={**os.environ, **room.environment})
        try:
            yield
        finally:
            recorder.terminate()
            recorder.wait()


def _find(sound: Samples, recording: Samples) -> int:
    """Where it first occurs."""
    likeness = np.abs(correlate(recording, sound, "valid"))
    return int(np.argmax(likeness > 0.7 * likeness.max()))


def spoken_length(word: Samples) -> int:
    power = np.square(word[: len(word) // 160 * 160]).reshape(-1, 160).mean(axis=1)
    return 160 * (int(np.flatnonzero(power > power.max() * 10 ** (-_WORD_END_DB / 10))[-1]) + 1)


def words_to_say(lang: str, count: int) -> dict[str, Samples]:
    clips = (clip for clip in speech.read_clips() if (clip.lang, clip.split) == (lang, "report"))
    by_word = {" ".join(language(lang).answer_words(clip.text)): clip for clip in clips}
    fitting = [word for word in by_word if _LETTERS in word and " " not in word]
    return {word: read_recording(by_word[word].path) for word in fitting[:count]}


def _play(words: list[Samples], options: list[str], folder: Path) -> tuple[list[float], dict[str, str]]:
    tape, starts, passed = folder / "room.raw", [], []
    with virtual_room.VirtualRoom(echo=True) as room:
        for _ in range(4):  # the first run warms the caches
            with _recording(room, tape), _playing(room, folder, options) as game:
                began = time.monotonic()
                while np.abs(np.fromfile(tape, "<f4")).max(initial=0) < 0.02 and game.process.poll() is None:
                    time.sleep(0.02)
                starts.append(time.monotonic() - began)
        with _recording(room, tape), _playing(room, folder, options) as game:
            game.wait_for("bomb_lit")
            time.sleep(2)
            ticking_cpu = game.cpu_percent()
            for word in words:
                since, passes = tape.stat().st_size // 4, game.count("word_accepted")
                room.say(word).wait()
                if game.wait_for("word_accepted", passes + 1, seconds=2.5):
                    passed.append((word, since))
                time.sleep(1.2)
            room.say(
                speech.sounds("chatter")["dev00"][: 15 * RATE]
            ).wait()  # long utterances take most memory
            time.sleep(2)
            peaks = game.peak_megabytes()
            game.process.stdin.write(b"host pause\n")
            game.process.stdin.flush()
            time.sleep(8)
            quiet_cpu = game.cpu_percent()
    recording, cue, delays = np.fromfile(tape, "<f4"), read_recording(shipped("audio/cues/pass.wav")), []
    for word, since in passed:
        ended = since + _find(word, recording[since : since + len(word) + RATE]) + spoken_length(word)
        delays.append(_find(cue, recording[ended : ended + _CUE_WITHIN]) / RATE)
    return delays, {
        "words that passed the bomb": f"{len(passed)} of {len(words)}",
        "CPU while the room is quiet": f"{quiet_cpu:.1f}% of a core",
        "CPU while the ticking is heard and cancelled": f"{ticking_cpu:.1f}% of a core",
        "peak memory, all processes (the host + each child, such as the recogniser)": (
            f"{sum(peaks):.0f} MB ({' + '.join(f'{peak:.0f}' for peak in peaks)})"
        ),
        "warm start to the first sound (median of 3)": f"{np.median(starts[1:]):.2f} s",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", help="a Whisper model's name, used alone")
    parser.add_argument("--clips", type=int, default=40)
    args = parser.parse_args()
    if not virtual_room.is_available():
        raise HostError(f"This benchmark {virtual_room.NEEDS}.")
    words = list(words_to_say(args.lang, args.clips).values())
    options = ["--lang", args.lang, "--ears", "whisper", *(["--model", args.model] if args.model else [])]
    with tempfile.TemporaryDirectory() as folder:
        ours, figures = _play(words, options, Path(folder))
    print("| measure | result |\n|---|---|")
    for name, percentile in (("median", 50), ("95th percentile", 95)):
        print(f"| end of word to the cue, {name} | {1000 * np.percentile(ours, percentile):.0f} ms |")
    for name, figure in figures.items():
        print(f"| {name} | {figure} |")


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
