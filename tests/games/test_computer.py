"""The bomb against the computer, and the easier time that a child can be given."""

import pytest

from host.engine.cards import LetterTask
from host.languages import CODES
from host.views import Row
from testkit.table import resume, start

ART = LetterTask("ART")
WORDS = ("carton", "party", "smart", "chart", "artist", "heart")


def alone(**options):
    return start("bomb", "Ann", **{"task": ART, "fuse": 600, **options})


def thinking_time(table, pause, words=WORDS):
    """The seconds that the computer takes in all, against somebody who answers after `pause`."""
    seconds = 0.0
    for word in words:
        table.wait(pause)
        table.say(word)
        began = table.time
        table.wait_until(lambda table=table: table.scene.round.holder == "Ann", limit=60)
        seconds += table.time - began
    return seconds


@pytest.mark.parametrize("lang", CODES)
def test_the_computer_says_its_word_aloud_and_passes_the_bomb_back(lang):
    table = alone(lang=lang)
    table.say("smart")
    answer = table.wait_for("word_accepted")
    assert answer["who"] == "Robo" and "art" in answer["word"]
    assert [it.lower() for it in table.said[-2:]] == [f"{answer['word']}!", "ann!"]
    assert [(it.name, it.is_bot) for it in table.view().people] == [("Ann", False), ("Robo", True)]


def test_a_whole_game_against_several_ends_with_a_winner():
    table = start("bomb", "Ann", bots=2, rounds=3, fuse=15)
    table.play_out()
    assert {it["who"] for it in table.of("word_accepted")} == {"Ann", "Robo", "Bitsy"}
    assert table.of("game_over")


def test_the_game_ends_when_only_the_computer_is_left():
    table = alone(bots=2, lives=1, fuse=5)
    assert table.wait_for("game_over")["winners"] == ["Robo", "Bitsy"]


def test_the_computer_adapts_to_the_person_unless_it_has_a_level():
    def seconds(pause, **rules):
        return thinking_time(alone(**rules), pause, WORDS[:4])

    assert 2 * seconds(1) < seconds(9)
    assert 2 * seconds(5, level="hard") < seconds(5, level="easy")


def test_the_level_changes_in_the_game_and_is_saved_with_it():
    table = alone()
    table.say("make the computer harder", "carton")
    resumed = resume(table)
    resumed.say("resume")
    assert resumed.scene.setup.rules.level == "hard"
    assert resumed.wait_for("word_accepted")["who"] == "Robo"


def test_the_computer_does_not_play_in_a_pause():
    table = alone()
    table.say("carton", "pause")
    table.wait(30)
    assert len(table.of("word_accepted")) == 1


def test_the_hosts_own_word_is_not_taken_for_the_players():
    table = alone(line_seconds=1.0)
    table.wait_for("bomb_lit")
    table.speak("carton")
    table.speak("smart")  # the computer's turn
    word = table.wait_for("word_accepted")["word"]
    table.speak("department")  # its echo, misheard
    table.wait(1)
    table.speak(word)  # and a late one
    assert [it["who"] for it in table.of("word_accepted")] == ["Ann", "Robo"]
    assert not table.of("word_refused")
    table.speak("department")
    assert table.of("word_accepted")[-1]["word"] == "department"


def test_answers_that_are_typed_ahead_all_count():
    table = alone()
    table.say("carton", "department")
    assert [it["who"] for it in table.of("word_accepted")] == ["Ann", "Robo", "Ann"]


def test_undo_takes_back_the_persons_word_and_she_rules_on_the_computers():
    table = alone()
    table.say("carton")
    table.wait_for("word_accepted")
    assert "Ann, speak for the table" in table.say("challenge")
    table.say("yes", "undo")
    assert (table.scene.round.holder, table.scene.round.used_words) == ("Ann", ())


def test_the_fuse_burns_slowly_for_a_child_who_gets_hints_when_stuck():
    table = start("bomb", "Ann", "Finn", task=ART, fuse=10)
    table.say("give Finn more time")
    table.wait(3)
    table.say("start")
    table.wait(17)
    assert "starts with P-A" in table.said[-2] and "party" in table.said[-1]
    table.say("party")
    assert table.wait_for("bomb_exploded") == {
        "t": pytest.approx(21.3, abs=0.3),
        "event": "bomb_exploded",
        "holder": "Ann",
    }


def test_more_time_follows_a_new_name_and_can_be_taken_away():
    table = start("bomb", "Ann", "Finn", task=ART, fuse=600)
    table.say("give Finn more time", "call Finn Tom")
    assert table.scene.setup.rules.more_time == ("Tom",)
    table.say("no extra time")
    assert table.scene.setup.rules.more_time == ()


def test_an_adults_hint_never_tells_the_word_and_a_strict_referee_gives_none():
    table = alone()
    hints = table.say("give me a hint", "give me a hint")
    assert "S-T" in hints and "start?" not in hints and "start." not in hints
    assert "S-T" not in alone(referee="strict").say("give me a hint")


def test_the_views_show_who_must_answer_and_whom_the_bang_got():
    table = start("bomb", task=ART, fuse=5)
    table.say("carton")
    assert [table.view(it).wants_answer for it in ("Ann", "Bob", "@table")] == [False, True, False]
    table.wait_for("bomb_exploded")
    view = table.view()
    assert (view.theme, view.spotlight.kind, view.spotlight.people) == ("bomb", "bang", ("Bob",))
    assert view.spotlight.rows == (Row("Bob", "takes a card"),)
    table.wait_for("bomb_lit")
    assert (table.view().spotlight, table.view().words) == (None, ())


@pytest.mark.parametrize(
    ("said", "intent", "value"),
    [
        ("Finn is only six, give him more time", "more_time", "Finn"),
        ("Ann will say the words for Finn", "any_voice", ""),
        ("this robot is way too fast for me", "easy_bots", ""),
    ],
)
def test_help_is_asked_for_in_the_tables_own_words(said, intent, value):
    table = start("bomb", "Ann", "Finn", bots=1, task=ART, fuse=600)
    table.say(said)
    assert [(it["intent"], it["value"]) for it in table.of("understood")] == [(intent, value)]
