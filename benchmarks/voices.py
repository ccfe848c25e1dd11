"""How well each voice is understood, how soon narration starts, and whether it runs without gaps.

python -m benchmarks.voices [--lang en|de] [--model NAME] [--lines N]
python -m benchmarks.voices --games [--lang en|de] [--model NAME] [--seconds N] [--beside CHECKOUT]
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy as np
import psutil
from rapidfuzz.distance import Levenshtein

from host.audio.mixer import Clip, Hush, Progress
from host.audio.samples import RATE, resample
from host.dialogue.narrator import Narrator
from host.games import GAMES
from host.languages import language
from host.languages.texts import load_lines
from host.models import store
from host.paths import models_dir
from host.recognition.recogniser import Transcribe
from host.recognition.selection import select
from host.voice.natural_voice import NaturalVoice
from host.voice.speech_queue import SpeechQueue
from host.voice.voices import has_piper, open_voice
from testkit import table as fake

GOLDEN = Path(__file__).parents[1] / "tests" / "dialogue" / "golden"
TARGET = 0.3
THINKING, ANSWERING = 3.0, 1.5  # seconds of silence after the host, then of speech and recognition
PLAYERS = ("Maya", "Oscar", "Lucy", "Henry")
TABLES = {
    "Tick Tack Bumm": ("bomb", {"fuse": 12}),
    "Let's Party!": ("party", {"fuse": 12, "secrets": "paper"}),
    "Punk, phones": ("punk", {"bots": 1, "secrets": "phones"}),
    "Punk, paper": ("punk", {"bots": 1, "secrets": "paper"}),
}


def narration(lang, count):
    """Long lines from a whole game of Punk seeks Lady."""
    game = (GOLDEN / f"punk-{lang}.txt").read_text(encoding="utf-8").splitlines()
    lines = {line.removeprefix("HOST").strip() for line in game if line.startswith("HOST") and len(line) > 70}
    return random.Random(1).sample(sorted(lines), count)


def narrate(voice, line):
    """The line's clips from a speaker with nothing cached, each with the seconds after which it was ready."""
    clips, began = [], time.perf_counter()
    speaker = SpeechQueue(
        Unowned(voice), lambda clip: clips.append((time.perf_counter() - began, clip)), True
    )
    last = speaker.say(line)
    while not (clips and isinstance(clips[-1][1], Clip) and clips[-1][1].number == last):
        time.sleep(0.005)
    speaker.close()
    return clips


class Unowned:
    """Lends a voice to one speaker after another."""

    def __init__(self, voice):
        self.name, self.rate, self._voice = voice.name, voice.rate, voice
        self.is_rendering = False

    def render(self, text, speed=1.0):
        self.is_rendering = True
        try:
            return self._voice.render(text, speed)
        finally:
            self.is_rendering = False

    def interrupt(self):
        self._voice.interrupt()

    def close(self):
        pass


def longest_gap(clips):
    gap, plays_until = 0.0, clips[0][0]
    for ready, clip in clips:
        gap = max(gap, ready - plays_until)
        plays_until = max(plays_until, ready) + len(clip.samples) / clip.rate + clip.pause
    return gap


class TimedGame(SpeechQueue):
    """The real speaker and voice in a game. Its clock is real, but leaps whenever the voice is idle."""

    def __init__(self, voice):
        self.voice = Unowned(voice)
        self.starts, self.gaps = [], []
        self.openers = []  # the line of each start
        self._origin = time.perf_counter()
        self._clips = []  # number, start and end
        self._asked_at = None  # for a line that breaks a silence
        super().__init__(self.voice, self._play, True)

    def now(self):
        return time.perf_counter() - self._origin

    def say(self, text):
        if not self.is_busy:
            self._asked_at, self._asked = self.now(), text
        return super().say(text)

    def sound(self, cue):
        if not self.is_busy:
            self._clips.clear()
        return super().sound(cue)

    def _play(self, command):
        if isinstance(command, Hush):
            self._clips.clear()
        elif isinstance(command, Clip):
            now = self.now()
            free_at = self._clips[-1][2] if self._clips else now
            if self._asked_at is not None:
                self.starts.append(now - self._asked_at)
                self.openers.append(self._asked)
            elif command.number > 1:
                self.gaps.append(max(now - free_at, 0))
            self._asked_at, start = None, max(now, free_at)
            self._clips.append(
                (command.number, start, start + len(command.samples) / command.rate + command.pause)
            )

    def step(self, table):
        time.sleep(0.005)
        if not self.voice.is_rendering and not self._waiting:
            self._origin -= 0.05
        table.time = now = self.now()
        reached = (max((clip[0] for clip in self._clips if clip[at] <= now), default=0) for at in (1, 2))
        self.follow(Progress(*reached), now)
        table.conversation.tick()


def play(speaker, game, rules, args):
    """The first minutes of a game."""
    warm = fake.start("bomb", lang=args.lang)  # loads the word lists, which is not the voice's time
    warm.play_out()
    with mock.patch.object(fake, "TimedSpeaker", lambda *_: speaker):
        table = fake.start(game, *PLAYERS, lang=args.lang, seed=args.seed, **rules)
    while not hasattr(table.scene, "match"):  # the lobby
        speaker.step(table)
        for command in ("no", "next"):
            table.tap("Maya", command)
    players_words = Narrator(args.lang, args.seed)  # real players use up none of the host's wordings
    chance, quiet_since = random.Random(args.seed), 0.0
    while table.time < args.seconds and not table.scene.winners:
        speaker.step(table)
        if table.evening.emcee.speaking:
            quiet_since = table.time
        speaker.give_way(table.time - quiet_since > THINKING)
        if table.time - quiet_since > THINKING + ANSWERING:
            with mock.patch.object(table.scene, "lines", players_words):
                line = GAMES[game].actor(table.scene, chance)
            if line:
                table.say(line[1])
            quiet_since = table.time
    speaker.close()
    while speaker.voice.is_rendering:
        time.sleep(0.005)


def games(args):
    print("| game | code | first sound: median, worst | within 300 ms | gaps over 50 ms | longest ", end="")
    print("| load | store | a name, worst |\n" + "|---" * 9 + "|", flush=True)
    here = Path(__file__).parents[1]
    options = ["--games", f"--lang={args.lang}", f"--seconds={args.seconds}", f"--seed={args.seed}"]
    for name in TABLES:
        with tempfile.TemporaryDirectory() as data:
            for checkout in (*args.beside, here, here):  # the last run finds the store of the one before
                command = [sys.executable, checkout / "benchmarks/voices.py", *options, "--table", name]
                settings = {"PYTHONPATH": str(checkout), "PARTY_HOST_DATA": data}
                subprocess.run(command, env=os.environ | settings, check=True)


def time_game(args):
    wordings = [text for texts in load_lines(args.lang).values() for text in texts]
    natural = NaturalVoice(args.lang, wordings, is_demanded=True, is_live=True)
    voice, state = natural.first, "cold" if natural.lines.is_empty else "warm"
    voice.render("1, 2, 3.")
    speaker = TimedGame(voice)
    speaker.natural = natural
    play(speaker, *TABLES[args.table], args)
    voice.close()
    starts, gaps = 1000 * np.array(speaker.starts), 1000 * np.array(speaker.gaps)
    for line, start in zip(speaker.openers, starts, strict=True):
        if args.late and start > 1000 * TARGET:
            print(f"{start:.0f} ms: {line}")
    names = starts[[line.removesuffix("!") in PLAYERS for line in speaker.openers]]
    print(
        f"| {args.table} | {Path(__file__).parents[1].name} "
        f"| {np.median(starts):.0f} ms, {starts.max():.0f} ms "
        f"| {sum(starts <= 1000 * TARGET)} of {len(starts)} | {sum(gaps > 50)} of {len(gaps)} "
        f"| {gaps.max(initial=0):.0f} ms | {psutil.getloadavg()[0]:.1f} | {state} "
        f"| {f'{names.max():.0f} ms of {len(names)}' if len(names) else '-'} |"
    )


def use_only(voice, folder):
    """A game speaks with whichever voice was installed last, so the others are hidden from it."""
    for model in models_dir().iterdir():
        if model.name == voice or not model.name.startswith("piper"):
            (folder / model.name).symlink_to(model)
    os.environ["PARTY_HOST_MODELS"] = str(folder)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", help="a Piper voice (default: the language's)")
    parser.add_argument("--lines", type=int, default=20)
    parser.add_argument("--games", action="store_true", help="time Piper in running games")
    parser.add_argument("--seconds", type=float, default=240, help="of each game")
    parser.add_argument("--late", action="store_true", help="with --table: list the lines that start late")
    parser.add_argument("--seed", type=int, default=11)
    parser.add_argument("--beside", type=Path, action="append", default=[], help="another checkout to time")
    parser.add_argument("--table", choices=TABLES, help="only this game, and only this checkout")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not args.table or args.model:
            use_only(args.model or store.default_for("piper", args.lang), Path(folder))
        (time_game if args.table else games if args.games else long_lines)(args)


def long_lines(args):
    lines, words = narration(args.lang, args.lines), language(args.lang).words
    recogniser = select("whisper", args.lang, "whisper-small" + ".en" * (args.lang == "en")).load()
    print("| voice | words right | first audio, median | worst | longest gap | memory |")
    print("|---|---|---|---|---|---|")
    for kind in (
        ("system", "piper") if has_piper() and store.installed_for("piper", args.lang) else ("system",)
    ):
        voice = open_voice(kind, args.lang)
        voice.render("1, 2, 3.")
        rendered = [narrate(voice, line) for line in lines]
        memory = psutil.Process(voice.first.worker.pid).memory_info().rss / 1e6
        voice.close()
        errors = total = 0
        for line, clips in zip(lines, rendered, strict=True):
            heard = []
            for stretch in stretches(clips):
                heard += words(recogniser.transcribe(Transcribe(resample(stretch, voice.rate, RATE))).text)
            errors += Levenshtein.distance(words(line), heard)
            total += len(words(line))
        first = [1000 * clips[0][0] for clips in rendered]
        print(
            f"| {kind} | {1 - errors / total:.0%} of {total} | {np.median(first):.0f} ms "
            f"| {max(first):.0f} ms | {1000 * max(map(longest_gap, rendered)):.0f} ms "
            f"| {memory:.0f} MB |",
            flush=True,
        )


def stretches(clips):
    """The narration in parts of about a sentence, as the listener would cut it."""
    part = []
    for _, clip in clips:
        part += [clip.samples, np.zeros(int(clip.pause * clip.rate), np.float32)]
        if clip.pause > 0.2 or clip is clips[-1][1]:
            yield np.concatenate([np.zeros(clip.rate // 4, np.float32), *part])
            part = []


if __name__ == "__main__":
    main()
