"""Whole games, checked in as text. After a change of wording, run with UPDATE_GOLDEN=1 and read the diff."""

import os
from pathlib import Path

import pytest

from host.languages import CODES
from testkit.table import start


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize(
    ("game", "rules"), [("bomb", {"rounds": 4}), ("party", {"goal": 12, "secrets": "paper"})]
)
def test_a_whole_game_reads_as_before(game, rules, lang):
    table = start(game, lang=lang, seed=7, fuse=12, **rules)
    table.play_out()
    golden = Path(__file__).parent / "golden" / f"{game}-{lang}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        golden.parent.mkdir(exist_ok=True)
        golden.write_text(table.transcript(), encoding="utf-8")
    assert table.transcript() == golden.read_text(encoding="utf-8")
