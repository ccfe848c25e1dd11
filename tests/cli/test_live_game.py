"""The real command on the virtual sound card, with the loudspeaker audible to the microphone."""

import contextlib
import csv
import json
import os
import signal
import subprocess
import sys
import time

import pytest

from host.audio.recordings import read_recording
from testkit import virtual_room

pytestmark = pytest.mark.skipif(not virtual_room.is_available(), reason=virtual_room.NEEDS)

PLAYERS = ["Martha", "Bertha", "Carter"]  # the host says these, and two of them fit the card
COMMAND = [sys.executable, "-c", "import sys; from host.cli.main import main; sys.exit(main())"]


class Game:
    def __init__(self, room, log, fuse):
        self._log = log
        options = f"--players {','.join(PLAYERS)} --task letters:ER:anywhere --fuse {fuse} --voice system"
        self.process = subprocess.Popen(
            [*COMMAND, "play", "bomb", *options.split(), "--log", log],
            env={**os.environ, **room.environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
        )

    def events(self, name):
        lines = self._log.read_text().split("\n")[:-1] if self._log.exists() else []
        return [event for event in map(json.loads, lines) if event["event"] == name]

    def wait_for(self, name, count=1, seconds=120):
        deadline = time.monotonic() + seconds
        while len(self.events(name)) < count:
            assert self.process.poll() is None
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
        return True

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def close(self):
        self.process.send_signal(signal.SIGINT)
        try:
            self.process.communicate(timeout=30)
        finally:
            self.process.kill()


@pytest.fixture
def room():
    with virtual_room.VirtualRoom(echo=True) as room:
        yield room


def words_with_er(shared):
    """The first such words in the collection, so that none is picked for being easy."""
    with (shared / "speech/manifest.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["file"].startswith("gcompris-en/")]
    rows = [
        row for row in rows if row["kind"] == "word" and "er" in row["text"] and "geo_" not in row["file"]
    ]
    return {row["text"]: read_recording(shared / "speech" / row["file"]) for row in rows[:14]}


def test_real_voices_pass_the_bomb_in_turn_and_the_hosts_own_sounds_never(room, shared, tmp_path):
    words = words_with_er(shared)
    assert len(words) == 14
    with contextlib.closing(Game(room, tmp_path / "log", fuse=300)) as game:
        assert game.wait_for("bomb_lit")
        assert not game.wait_for("heard", seconds=2)
        for word in words.values():  # each starts as the last one's cue and the next name are played
            passes = len(game.events("word_accepted"))
            room.say(word).wait()
            game.wait_for("word_accepted", passes + 1, seconds=15)
        accepted = game.events("word_accepted")
        assert not game.wait_for("word_accepted", len(accepted) + 1, seconds=2)
    assert 13 <= len(accepted) <= 14
    assert [event["who"] for event in accepted] == (PLAYERS * 5)[: len(accepted)]
    assert sum(event["word"] in words for event in accepted) >= 13
    assert not {event["word"].capitalize() for event in accepted} & set(PLAYERS)
    assert len(game.events("heard")) <= 14


@pytest.mark.parametrize("accident", ["killed", "frozen"])
def test_a_lost_card_pauses_the_game_and_costs_nobody_the_round(room, tmp_path, accident):
    lose, restore = (room.unplug, room.plug_in) if accident == "killed" else (room.freeze, room.thaw)
    with contextlib.closing(Game(room, tmp_path / "log", fuse=3)) as game:
        assert game.wait_for("bomb_lit")
        lose()
        assert game.wait_for("paused")
        assert not game.wait_for("bomb_exploded", seconds=4)
        restore()
        # The microphone and the loudspeaker go and come one by one, and each change is announced.
        while "All is well again." not in (said := [line["text"] for line in game.events("said")]):
            assert game.wait_for("said", len(said) + 1)
        game.type("resume")
        assert game.wait_for("bomb_exploded")
