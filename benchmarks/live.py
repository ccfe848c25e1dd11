"""Delay, CPU and memory of `party-host play bomb` on a virtual sound card. `calls` times its start.

    python -m benchmarks.live [--lang de] [--baseline] [--beside CHECKOUT [--its-models FOLDER]]

The room is recorded, and the delay is read off that recording: from a word's end to the pass cue's start.
Two checkouts play at the same time, each in its own room, and are told each word in turn.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import numpy as np
from scipy.signal import correlate

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.errors import HostError
from host.languages import language
from host.paths import shipped
from host.recognition.recogniser import Transcribe
from testkit import speech, virtual_room
from testkit.checkout import Checkout, add_beside, checkouts_from, cpu_seconds
from testkit.recognisers import BASELINE_PAUSE, Baseline

_LETTERS = "e"
PLAY = f"play bomb --players Ann,Bob,Cy --task letters:{_LETTERS}:anywhere --fuse 600"
_QUIET_SECONDS = 10
_PERCENTILES = (("median", 50), ("95th percentile", 95))
_WORD_END_DB = 25  # a word has ended when it stays this far under its peak
_CUE_WITHIN = 3 * RATE


class Game:
    def __init__(self, checkout: Checkout, words: str, stack: ExitStack) -> None:
        self.checkout, self.tape = checkout, checkout.folder / "room.raw"
        self.room = stack.enter_context(virtual_room.VirtualRoom(echo=True))
        stack.enter_context(_recording(self.room, self.tape))
        self.host = stack.enter_context(checkout.running(words, **self.room.environment))
        self.passed: list[tuple[Samples, int]] = []  # each word, and a place on the tape before it

    def answer(self, word: Samples) -> None:
        since, passes = self.tape.stat().st_size // 4, len(self.checkout.events("word_accepted"))
        self.room.say(word).wait()
        time.sleep(1.2)  # before the log is watched, which takes CPU
        with suppress(TimeoutError):
            self.checkout.wait_for("word_accepted", passes + 1, seconds=1.3)
            self.passed.append((word, since))
        time.sleep(0.5)

    def delays(self) -> Iterator[float]:
        recording, cue = np.fromfile(self.tape, "<f4"), read_recording(shipped("audio/cues/pass.wav"))
        for word, since in self.passed:
            ended = since + _find(word, recording[since : since + len(word) + RATE]) + spoken_length(word)
            yield _find(cue, recording[ended : ended + _CUE_WITHIN]) / RATE

    def peak_memory(self) -> str:
        family = (self.host, *self.host.children(recursive=True))
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in family)
        peaks = [int(it.partition("VmHWM:")[2].split()[0]) / 1024 for it in statuses if "VmHWM" in it]
        return f"{sum(peaks):.0f} MB ({' + '.join(f'{peak:.0f}' for peak in peaks)})"


def _any_voice(checkout: Checkout) -> str:
    """The clips' speakers keep no seats, so a host that tells voices apart would take some for hecklers."""
    return " --any-voice" if "--any-voice" in checkout.run("play --help") else ""


def _cpu_shares(games: list[Game], sound: Samples | None = None) -> list[str]:
    began, before = time.monotonic(), [cpu_seconds(it.host) for it in games]
    if sound is None:
        time.sleep(_QUIET_SECONDS)
    else:
        for talker in [it.room.say(sound) for it in games]:
            talker.wait()
    used = (cpu_seconds(game.host) - earlier for game, earlier in zip(games, before, strict=True))
    return [f"{100 * it / (time.monotonic() - began):.1f}%" for it in used]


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


def _play(games: list[Game], words: list[Samples]) -> Iterator[tuple[str, list[str]]]:
    for game in games:
        game.checkout.wait_for("bomb_lit")
    time.sleep(_QUIET_SECONDS)  # the second opinion loads, and lines are rendered ahead
    yield "share of a core during the ticking", _cpu_shares(games)
    for word in words:
        for game in games:
            game.answer(word)
    yield "words that passed the bomb", [f"{len(it.passed)} of {len(words)}" for it in games]
    delays = [list(it.delays()) for it in games]
    for name, percentile in _PERCENTILES:
        yield (
            f"end of word to the cue, {name}",
            [f"{1000 * np.percentile(it, percentile):.0f} ms" for it in delays],
        )
    yield "share of a core under talk", _cpu_shares(games, speech.sounds("chatter")["dev00"][: 15 * RATE])
    time.sleep(2)  # long utterances take most memory
    yield "peak memory (the host + each child)", [it.peak_memory() for it in games]
    for game in games:
        game.host.stdin.write(b"host pause\n")
    time.sleep(8)
    yield "share of a core in a quiet room", _cpu_shares(games)


def _beside_baseline(
    delays: list[list[float]], words: list[Samples], baseline: Baseline
) -> Iterator[tuple[str, list[str]]]:
    """Its pause and its decoding alone: the sound card's latency is not counted against it."""
    theirs = []
    for word in words:
        began = time.monotonic()
        baseline.transcribe(Transcribe(word))
        theirs.append(BASELINE_PAUSE + time.monotonic() - began)
    for name, percentile in _PERCENTILES:
        other = np.percentile(theirs, percentile)
        ratios = [f"{np.percentile(it, percentile) / other:.2f}" for it in delays]
        yield f"ratio to the baseline's {1000 * other:.0f} ms, {name}", ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", help="a Whisper model's name, used alone")
    parser.add_argument("--voice", default="system")
    parser.add_argument("--clips", type=int, default=40)
    parser.add_argument("--baseline", action="store_true", help="time the usual pipeline too")
    add_beside(parser)
    args = parser.parse_args()
    if not virtual_room.is_available():
        raise HostError(f"This benchmark {virtual_room.NEEDS}.")
    words = list(words_to_say(args.lang, args.clips).values())
    play = f"{PLAY} --lang {args.lang} --ears whisper --voice {args.voice}"
    play += f" --model {args.model}" if args.model else ""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        games = [Game(it, play + _any_voice(it), stack) for it in checkouts_from(args, Path(folder))]
        print("| measure | here | beside |\n|---|---|---|")
        for name, cells in _play(games, words):
            print(f"| {name} | {' | '.join(cells)} |", flush=True)
        delays = [list(it.delays()) for it in games]
    if args.baseline:  # once the games have let go of the cores
        for name, cells in _beside_baseline(delays, words, Baseline(args.lang, args.model)):
            print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
