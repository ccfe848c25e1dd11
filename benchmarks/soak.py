"""Hours of play and meeting talk, faster than real time: `python -m benchmarks.soak`."""

import argparse
import io
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from itertools import cycle

import psutil
from host.speech.audio import open_simulated

from benchmarks.speech import sounds
from host.dialogue.conversation import Conversation
from host.dialogue.evening import lineup
from host.dialogue.games import GAMES
from host.engine.core import Event
from host.engine.setup import HouseRules, Setup
from host.recognition.listener import Listener
from host.recognition.recogniser import open_recogniser
from host.runtime.actors import Actors
from host.runtime.audio_io import Hearing
from host.runtime.evening import Evening, Plan
from host.runtime.event_log import EventLog
from host.runtime.main_loop import Table
from host.screens.terminal.console import open_terminal
from host.voice.voices import open_voice

TALK_EVERY = 120.0  # seconds from one half minute of meeting talk to the next
LONGEST_GAME = 1500.0
RULES = HouseRules(rounds=5, goal=15, secrets="paper")


class CountingLog(EventLog):
    def __init__(self) -> None:
        super().__init__(None, print)
        self.counts: Counter[str] = Counter()

    def write(self, seconds: float, event: Event) -> None:
        self.counts[type(event).__name__] += 1


class Soak:
    def __init__(self, hours: float, speed: float) -> None:
        recogniser = open_recogniser("whisper", "en")
        self.audio = open_simulated(recogniser, open_voice("system", "en"))
        self.audio.listener = Listener(recogniser, threaded=True)  # as in live play, so a backlog can form
        self.log = CountingLog()
        self.table = Table(
            Hearing(self.audio), open_terminal("en", io.StringIO(), True, io.StringIO()), self.log
        )
        self.seconds, self._speed, self._began = hours * 3600, speed, time.monotonic()
        self._talk, self._talk_at = cycle(sounds("chatter").values()), 0.0
        self._report_at, self._backlog = self.seconds / 6, 0

    def play(self, name: str, seed: int) -> None:
        setup = lineup.seat(GAMES[name], Setup(name, "en", seed, rules=RULES), lineup.sample_names("en")[:4])
        evening = Evening(Plan("one_game", setup, phones=False), self.table)
        conversation = Conversation(evening.emcee, evening.first_scene(), evening.after)
        actors, ends = Actors(self.audio, setup), min(self.audio.now() + LONGEST_GAME, self.seconds)

        def goes_on() -> bool:
            actors.step(conversation, self.table)
            self._step()
            return self.audio.now() < ends

        self.table.host(conversation, goes_on)
        conversation.stop()

    def _step(self) -> None:
        now = self.audio.now()
        time.sleep(max(now / self._speed - (time.monotonic() - self._began), 0))
        self._backlog = max(self._backlog, self.audio.listener.backlog)
        if now >= self._talk_at:
            self._talk_at += TALK_EVERY
            self.audio.inject(next(self._talk))
        if now >= self._report_at:
            self._report_at += self.seconds / 6
            megabytes, counts = psutil.Process().memory_info().rss / 2**20, self.log.counts
            row = (
                f"{now / 60:.0f}",
                f"{megabytes:.0f}",
                self._backlog,
                counts["HeardText"],
                counts["GameOver"],
            )
            print("|", " | ".join(map(str, row)), "|", flush=True)
            self._backlog = 0

    def close(self) -> None:
        self.audio.close()
        print(f"\n{self.audio.now() / (time.monotonic() - self._began):.1f} times real time.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=3)
    parser.add_argument("--speed", type=float, default=10, help="at most this many times real time")
    args = parser.parse_args()
    os.environ["PARTY_HOST_DATA"] = tempfile.mkdtemp()
    print("| minutes | memory, MB | longest backlog | utterances | games won |\n|---|---|---|---|---|")
    with closing(Soak(args.hours, args.speed)) as soak:
        for seed, name in enumerate(cycle(GAMES)):
            if soak.audio.now() >= soak.seconds:
                break
            soak.play(name, seed)


if __name__ == "__main__":
    main()
