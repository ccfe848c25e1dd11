import os

import numpy as np
import pytest

from host.voice import line_store
from host.voice.line_store import LineStore

SOUND = np.random.default_rng(0).uniform(-0.5, 0.5, 5000).astype(np.float32)
WORDINGS = ["Time's up! It was {term}.", "{name}!", *(f"Round {number}." for number in range(20))]


@pytest.fixture
def lines():
    return LineStore("a voice", WORDINGS)


def test_a_fixed_sentence_comes_back_for_the_same_voice_and_speed_only(lines):
    assert lines.keep("Time's up!", 1, SOUND)
    assert LineStore("a voice", WORDINGS).get("Time's up!", 1) == pytest.approx(SOUND, abs=1e-4)
    assert lines.get("Time's up!", 0.85) is None
    assert LineStore("another", WORDINGS).is_empty and not lines.is_empty


def test_names_and_cards_never_reach_the_disk(lines, data_dir):
    assert not lines.keep("Ann!", 1, SOUND) and not lines.keep("It was dog lead.", 1, SOUND)
    assert not list(data_dir.iterdir())


def test_it_stays_within_its_bound_and_keeps_what_is_used(lines, data_dir, monkeypatch):
    monkeypatch.setattr(line_store, "MOST_BYTES", 60_000)
    for number in range(20):
        lines.keep(f"Round {number}.", 1, SOUND)
        files = list(data_dir.rglob("*.flac"))
        assert sum(file.stat().st_size for file in files) <= 60_000
        for file in files:
            os.utime(file, (0, file.stat().st_mtime - 60))
        assert lines.get("Round 0.", 1) is not None
    assert lines.has("Round 19.", 1) and not lines.has("Round 1.", 1)


@pytest.mark.parametrize("kept_bytes", [0, 20, 5000])
def test_a_damaged_file_counts_as_missing(lines, data_dir, kept_bytes):
    lines.keep("Round 1.", 1, SOUND)
    os.truncate(next(data_dir.rglob("*.flac")), kept_bytes)
    assert lines.get("Round 1.", 1) is None


def test_a_folder_that_cannot_be_written_is_no_error(lines, data_dir):
    (data_dir / "voice").write_text("in the way")
    assert not lines.keep("Round 1.", 1, SOUND)
    assert lines.is_empty and lines.get("Round 1.", 1) is None
