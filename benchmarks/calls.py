"""Times all that users call: by voice, keyboard, phone and command, on small and large inputs.

    python -m benchmarks.calls [--beside CHECKOUT [--its-models FOLDER]] [--only TEXT] [--runs N]

The two checkouts take turns, after a first run of each that warms the caches. A cell is the median, and in
brackets the CPU time of all the host's processes, which a busy computer changes less.
"""

import argparse
import asyncio
import os
import random
import select
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import aiohttp
import numpy as np

from host.audio.recordings import read_recording
from host.cli.main import COMMANDS
from testkit import speech, virtual_room
from testkit.checkout import PATIENCE, Checkout, add_beside, checkouts_from, cpu_seconds

_NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]
_BOMB = "play bomb --task letters:E:anywhere --fuse 600 --seed 1 --players "
_WORDS = "tree bed red pen hen ten leg net jet pet web egg bell bear deer fire lemon melon table apple"

Times = tuple[float, float]  # wall and CPU


def command(words: str, checkout: Checkout) -> Times:
    began, before = time.monotonic(), sum(os.times()[2:4])
    checkout.run(words)
    return time.monotonic() - began, sum(os.times()[2:4]) - before


def first_sound(words: str, checkout: Checkout, early: Path | None = None) -> Times:
    """With `early`, that is said at the first sound, and the time runs until the host has heard it."""
    record = "parec --device=speaker.monitor --raw --format=float32le --channels=1 --latency-msec=10"
    with virtual_room.VirtualRoom(echo=False) as room, ExitStack() as stack:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        ear = subprocess.Popen(record.split(), env=os.environ | room.environment, **pipes)
        stack.enter_context(ear)
        stack.callback(ear.terminate)
        ear.stdout.read(4096)
        began = time.monotonic()
        host = stack.enter_context(checkout.running(words, **room.environment))
        while np.abs(np.frombuffer(ear.stdout.read(1024), "<f4")).max() < 0.02:
            if not select.select([ear.stdout], [], [], 5)[0] or time.monotonic() > began + PATIENCE:
                raise TimeoutError("there was no sound")
        if early:
            room.say(read_recording(early))
            checkout.wait_for("heard")
        return time.monotonic() - began, cpu_seconds(host)


def first_line(words: str, checkout: Checkout) -> Times:
    began = time.monotonic()
    with checkout.running(f"{words} --type") as host:
        checkout.wait_for("said")
        return time.monotonic() - began, cpu_seconds(host)


def typed_lines(players: int, lines: list[str], event: str, checkout: Checkout) -> Times:
    with checkout.running(_BOMB + ",".join(_NAMES[:players]) + " --type") as host:
        checkout.wait_for("bomb_lit")
        time.sleep(2)  # nobody types at once
        delays, before = [], cpu_seconds(host)
        for line in lines:
            time.sleep(0.05)
            began, count = time.monotonic(), len(checkout.events(event))
            host.stdin.write(f"{line}\n".encode())
            checkout.wait_for(event, count + 1)
            delays.append(time.monotonic() - began)
        return statistics.median(delays), (cpu_seconds(host) - before) / len(lines)


def phones(game: str, players: int, by: str, checkout: Checkout) -> Times:
    """From pausing or going on, by a "tap" or a typed "line", until every phone has its new view."""

    async def changed(socket: aiohttp.ClientWebSocketResponse, is_paused: bool) -> None:
        while not (frame := await socket.receive_json(timeout=PATIENCE))["seat"] or is_paused != any(
            it["command"] == "resume" for it in frame["view"]["buttons"]
        ):
            pass

    async def play(url: str) -> Times:
        async with aiohttp.ClientSession() as session:
            sockets = [await session.ws_connect(f"{url}phone-socket") for _ in range(players)]
            for socket, name in zip(sockets, _NAMES, strict=False):
                await socket.send_json({"type": "hello"})
                while not (await socket.receive_json(timeout=PATIENCE))["offers"]:
                    pass
                await socket.send_json({"type": "take", "seat": name})
                await changed(socket, is_paused=False)
            host.stdin.write(b"start\n")
            await asyncio.sleep(1)
            delays, before = [], cpu_seconds(host)
            for wish in ["pause", "resume"] * 8:
                await asyncio.sleep(0.13)
                began = time.monotonic()
                if by == "tap":
                    await sockets[0].send_json({"type": "press", "command": wish})
                else:
                    host.stdin.write(f"host {wish}\n".encode())
                await asyncio.gather(*(changed(socket, wish == "pause") for socket in sockets))
                delays.append(time.monotonic() - began)
            return statistics.median(delays), (cpu_seconds(host) - before) / len(delays)

    names = ",".join(_NAMES[:players])
    with checkout.running(f"{game} --players {names} --seed 1 --phones --port 0 --type") as host:
        return asyncio.run(play(checkout.wait_for("page_ready")["url"]))


def _calls(folder: Path) -> dict[str, Callable[[Checkout], Times]]:
    chance, words = random.Random(0), _WORDS.split()
    terms = [" ".join(chance.sample(words, 3)) for _ in range(5000)]
    (folder / "small.txt").write_text("\n".join(terms[:20]))
    (folder / "large.txt").write_text("\n".join(terms))
    rows = (f"{term}\t{chance.choice(['letters:E:anywhere', 'category:animal'])}" for term in terms)
    (folder / "batch.tsv").write_text("\n".join(["answer\ttask", *rows]))
    clip = next(it.path for it in speech.read_clips() if (it.lang, it.text) == ("en", "three"))
    (folder / f"word{clip.suffix}").write_bytes(clip.read_bytes())
    bomb, rambling = _BOMB + "Ann,Bob,Cy", " ".join(words * 2)
    starts = ("--lang en", "--lang de", f"{bomb} --voice system", f"{bomb} --voice system --lang de", bomb)
    commands = (
        *("--help", "--version", *(f"{name} --help" for name in COMMANDS)),
        *("settings", "settings volume=1", "models", "models verify whisper-base", "tasks"),
        *(f"judge --task {it} tree" for it in ("letters:E:anywhere", "category:animal")),
        "judge --lang de --task category:Tier Igel",
        *(f"judge --task letters:E:anywhere word{clip.suffix}", "judge --batch batch.tsv"),
        *("decks check small.txt", "decks check large.txt", "print --cards 1-8", "print", "print punk"),
        *(f"simulate {game} --seed 1 --games {n}" for game in ("bomb", "party", "punk") for n in (1, 100)),
        *(f"{bomb} --type", "resume --type", "replay", "replay --list", "doctor --input phone"),
        "demo bomb --seed 1 --voice system --out demo.wav",
    )
    return {
        **{f"voice: first sound of `{it}`": partial(first_sound, it) for it in starts},
        "voice: a word said at the first sound is heard": partial(first_sound, "--lang en", early=clip),
        **{f"keyboard: first line of `{it}`": partial(first_line, it) for it in (*starts[:2], bomb)},
        "keyboard: an answer, 3 players": partial(typed_lines, 3, words, "word_accepted"),
        "keyboard: an answer, 12 players": partial(typed_lines, 12, words, "word_accepted"),
        "keyboard: 40 words to the host": partial(typed_lines, 12, [f"host {rambling}"] * 3, "said"),
        **{
            f"phone: a {by} to all views of `{game}`, {players} players": partial(phones, game, players, by)
            for game, players in (("play bomb", 3), ("play bomb", 12), ("play party", 12), ("play punk", 6))
            for by in ("tap", "line")
        },
        **{f"command: `{it}`": partial(command, it) for it in commands},
    }


def _cell(runs: list[Times]) -> str:
    wall, cpu = (1000 * statistics.median(it) for it in zip(*runs, strict=True))
    return f"{wall:.0f} ms ({cpu:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add_beside(parser)
    parser.add_argument("--only", nargs="+", default=[""], metavar="TEXT", help="a part of the calls' names")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        checkouts = checkouts_from(args, Path(folder))
        print("| call | here | beside |\n|---|---|---|")
        for name, call in _calls(Path(folder)).items():
            if any(text in name for text in args.only):
                try:
                    rounds = [[call(it) for it in checkouts] for _ in range(1 + args.runs)]
                    cells = [_cell(list(runs)) for runs in zip(*rounds[1:], strict=True)]
                except (TimeoutError, subprocess.CalledProcessError) as error:
                    cells = [f"failed: {getattr(error, 'stderr', error)!r:.200}"]
                print(f"| {name.replace(_BOMB, 'play bomb --players ')} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
