"""Whole games through the real voice detector and recogniser."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.recognition.selection import select
from testkit.command import party_host, read_log

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures"


def play_round(folder, clips, task, rate=RATE, suffix="wav"):
    pause = np.zeros(RATE, np.float32)
    sound = np.concatenate([part for clip in clips for part in (pause, read_recording(clip))])
    recording, log = folder / f"round.{suffix}", folder / "log.jsonl"
    soundfile.write(recording, soxr.resample(sound, RATE, rate), rate)
    flags = (
        "--task",
        task,
        "--fuse",
        len(sound) / RATE + 2,
        "--rounds",
        1,
        "--listen",
        recording,
        "--log",
        log,
    )
    done = party_host("play", "bomb", "--players", "Ann,Bob", "--voice", "system", *flags)
    assert done.returncode == 0, done.stderr
    return [(event["who"], event["word"]) for event in read_log(log, "word_accepted")], read_log(
        log, "game_over"
    )[0]


def test_a_round_of_synthetic_voices(tmp_path):
    clips = [next(FIXTURES.rglob(f"{word}.*")) for word in ("carton", "garden", "party", "carton")]
    passes, end = play_round(tmp_path, clips, "letters:ART:anywhere", rate=44_100, suffix="ogg")
    assert (passes, end["winners"]) == ([("Ann", "carton"), ("Bob", "party")], ["Bob"])


def test_a_round_of_real_voices(tmp_path, shared):
    clips = [
        shared / "speech" / "gcompris-en" / f"{word}.flac"
        for word in ("animal", "picture", "angel", "anchor")
    ]
    passes, end = play_round(tmp_path, clips, "letters:AN:anywhere")
    assert [who for who, _ in passes] == ["Ann", "Bob", "Ann"]
    assert end["winners"] == ["Ann"]


# Python's audit hook sees every connection and name look-up that the interpreter makes.
WATCHED = """
import runpy, sys
def watch(event, args):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("OUTGOING", event, args, file=sys.stderr)
sys.addaudithook(watch)
runpy.run_module("host", run_name="__main__")
"""


def watched(*words, typed=""):
    command = [sys.executable, "-c", WATCHED, *map(str, words)]
    done = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr
    return [line for line in done.stderr.splitlines() if line.startswith("OUTGOING")]


@pytest.mark.parametrize(("game", "lang", "seed"), [("bomb", "de", 1), ("party", "en", 2)])
def test_the_demo_plays_a_whole_game_and_opens_no_connection(tmp_path, game, lang, seed):
    select("whisper", lang)  # fetching the models is the one time that the host goes online
    log, sound = tmp_path / "log.jsonl", tmp_path / "table.wav"
    flags = ("--lang", lang, "--seed", seed, "--voice", "system", "--log", log, "--out", sound)
    assert watched("demo", game, *flags) == []
    assert len(read_log(log, "word_accepted")) >= 3
    assert game == "bomb" or "solved" in [event["outcome"] for event in read_log(log, "task_ended")]
    assert soundfile.info(sound).duration >= read_log(log, "game_over")[0]["t"]


def test_a_game_with_phones_opens_no_connection(tmp_path):
    log = tmp_path / "log.jsonl"
    flags = ("--players", "Ann,Bob", "--rounds", 2, "--fuse", 1, "--type", "--phones", "--log", log)
    assert watched("play", "bomb", *flags, typed="ready\n") == []
    assert [event["event"] for event in read_log(log, "page_ready", "game_over")] == [
        "page_ready",
        "game_over",
    ]
