"""The real box through the command line. The speech is synthetic, from espeak-ng."""

from pathlib import Path

import numpy as np
import soundfile

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from testkit.command import party_host, read_log

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures" / "en"


def test_a_round_with_a_card_read_out_by_a_synthetic_voice(tmp_path):
    recording, log = tmp_path / "round.wav", tmp_path / "log.jsonl"
    pauses = {
        "the-category-is-an-animal": 1,
        "banana": 6,
        "elephant": 1,
    }
    parts = [
        part
        for name, seconds in pauses.items()
        for part in (np.zeros(seconds * RATE, np.float32), read_recording(FIXTURES / f"{name}.flac"))
    ]
    soundfile.write(recording, np.concatenate(parts), RATE)
    flags = ("--players", "Ann,Bob", "--rounds", 1, "--fuse", 7, "--listen", recording, "--log", log)
    done = party_host("play", "bomb", "--box", "--voice", "system", *flags)
    assert done.returncode == 0, done.stderr
    assert [event["task"] for event in read_log(log, "bomb_lit")] == ["category:animal"]
    assert [event["word"] for event in read_log(log, "word_accepted")] == ["elephant"]
    assert read_log(log, "game_over")[0]["winners"] == ["Ann"]
