"""What must stay with a person, or stay in force, while something else changes."""

import pytest

from host.engine.cards import LetterTask
from host.engine.setup import HouseRules, Setup
from host.runtime.evening import Plan
from testkit.table import FakeTable, resume, start


def test_more_time_stays_with_a_person_who_swaps_teams():
    table = start("party", more_time=("Ann",))
    table.say("swap Ann and Cy")
    assert "Cy" in table.scene.setup.teams[0].members
    assert table.scene.setup.rules.more_time == ("Ann",)


def test_more_time_goes_back_with_a_name_that_is_undone():
    table = start("bomb", task=LetterTask("ART"), fuse=60, more_time=("Ann",))
    table.say("call Ann Anna from now on")
    assert table.scene.setup.rules.more_time == ("Anna",)
    table.say("undo")
    assert table.scene.setup.players[0] == "Ann"
    assert resume(table).scene.setup.rules.more_time == ("Ann",)


def test_a_saved_game_stays_paused_when_the_table_decides_not_to_quit():
    table = resume(start("bomb", task=LetterTask("ART"), fuse=60))
    table.say("quit", "no")
    assert table.conversation.hold.phase == "paused" and not table.speech.is_ticking
    table.say("resume")
    assert table.speech.is_ticking


@pytest.mark.parametrize(
    ("rules", "lesson"), [({"box": True}, "box.lesson.bomb"), ({"lives": 3}, "bomb.lives.lesson")]
)
def test_the_lobby_teaches_the_game_as_it_will_be_played(rules, lesson):
    table = FakeTable(Plan("menu", Setup("bomb", "en", 1, rules=HouseRules(**rules))))
    table.say("Ann and Bob", "that's all")
    assert " ".join(table.scene.lines.wordings(lesson)) in table.say("yes")


def test_the_usual_time_is_not_promised_to_nobody():
    table = FakeTable(Plan("menu", Setup("bomb", "en", 1)))
    assert table.say("no extra time for Priya") == table.scene.lines.label("bomb.help.more_time")
