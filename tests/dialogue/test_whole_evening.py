"""A whole evening as text. After a change of wording, run with UPDATE_GOLDEN=1 and read the diff."""

import os
from pathlib import Path

import pytest

from host.engine.setup import HouseRules, Setup
from host.languages import CODES
from host.runtime.evening import Plan
from testkit.table import FakeTable

PLAY_OUT, NEXT_ROUND = "<the game is played to its end>", "<the round is played to its bang>"
SCRIPTS = {
    "en": [
        "okay let's do the bomb one",
        "I'm Sarah, and then Tom, Ben and Grandma",
        "nope, that's it",
        "let's just do two rounds",
        "nah, we know it",
        NEXT_ROUND,
        "Priya just arrived",
        PLAY_OUT,
        "again!",
        "Ben has to leave",
        PLAY_OUT,
        "let's do the drawing game now",
        "no thanks",
        "swap Tom and Priya",
        "we've printed the cards, use paper",
        "right, we're ready",
        NEXT_ROUND,
        "let's play something else",
        "the dating one",
        "same players",
        "no need",
        "use paper",
        "ready",
        PLAY_OUT,
        "who's won the most tonight?",
        "that's enough for tonight",
    ],
    "de": [
        "lass uns das mit der Bombe spielen",
        "ich bin die Sarah, dann Tom, Ben und Oma",
        "nö, das sind alle",
        "nur zwei Runden bitte",
        "nee, kennen wir schon",
        NEXT_ROUND,
        "Priya ist gerade gekommen",
        PLAY_OUT,
        "nochmal!",
        "Ben muss los",
        PLAY_OUT,
        "jetzt spielen wir Let's Party",
        "nein danke",
        "Tom und Priya tauschen",
        "wir nehmen Papier",
        "so, wir sind bereit",
        NEXT_ROUND,
        "lass uns was anderes spielen",
        "das Kuppelspiel",
        "die gleichen Spieler",
        "brauchen wir nicht",
        "mit Papier",
        "bereit",
        PLAY_OUT,
        "wer hat heute am meisten gewonnen?",
        "Schluss für heute",
    ],
}


@pytest.mark.parametrize("lang", CODES)
def test_a_whole_evening_reads_as_before(lang):
    table = FakeTable(Plan("menu", Setup("", lang, 4, rules=HouseRules(fuse=7, goal=9))))
    for line in SCRIPTS[lang]:
        if line == PLAY_OUT:
            table.play_out()
            table.wait(7)
        elif line == NEXT_ROUND:
            turns = len(table.of("bomb_exploded") + table.of("task_ended"))
            table.play_out(
                until=lambda turns=turns: len(table.of("bomb_exploded") + table.of("task_ended")) > turns
            )
        else:
            table.say(line)
            table.wait(0.1 if hasattr(table.scene, "match") else 4)
    if not table.conversation.is_ending:
        table.say({"en": "yes", "de": "ja"}[lang])
    golden = Path(__file__).parent / "golden" / f"evening-{lang}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(table.transcript(), encoding="utf-8")
    assert [event["game"] for event in table.of("game_started")] == ["bomb", "bomb", "party", "punk"]
    assert [event["who"] for event in table.of("player_joined") + table.of("player_left")] == ["Priya", "Ben"]
    assert table.conversation.ended
    assert table.transcript() == golden.read_text(encoding="utf-8")
