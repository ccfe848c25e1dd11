"""Joining from a phone, and what a phone shows to somebody who cannot hear."""

from host.dialogue.evening.lobby import Lobby
from host.engine.cards import LetterTask
from host.engine.setup import Setup
from host.runtime.evening import Plan
from host.views import JOINED, NEWCOMER
from testkit import punk_table
from testkit.table import FakeTable, make_setup, start

PEOPLE = ("Ann", "Bob", "Cy", "Di")


def joined(*names):
    table = FakeTable(Plan("menu", Setup("", "en", 1)))
    for name in names:
        table.phones.add(name)
        table.tap(name, NEWCOMER)
    return table


def waiting_bomb():
    return FakeTable(Plan("one_game", make_setup("bomb", task=LetterTask("ART")), phones=True))


def test_names_game_and_teams_come_from_phones():
    table = joined(*PEOPLE, "Eve")
    assert table.has_phones and table.seats == (*PEOPLE, "Eve")
    for command, value in (("game", "party"), ("done", ""), ("no", ""), ("move_to_team", "Ann,Blue")):
        table.tap("Ann", command, value)
    assert isinstance(table.scene, Lobby)
    table.write("Bob", "move Di to team Red")
    table.tap("Di", "no")
    for team in ("red", "blue"):
        table.write("Ann", f"I want to be in team {team}")
    table.tap("Ann", "next")
    assert [team.members for team in table.scene.setup.teams] == [("Bob", "Cy"), ("Di", "Eve", "Ann")]


def test_the_names_go_along_into_another_language():
    table = joined("Ann", "Bob")
    table.tap("Bob", "language", "de")
    assert FakeTable(table.evening.next_plan).seats == ("Ann", "Bob")


def test_the_first_bomb_waits_for_the_phones():
    table = waiting_bomb()
    for name in PEOPLE[:3]:
        table.wait(30)
        assert not table.of("bomb_lit")
        table.phones.add(name)
        table.tap(name, JOINED)
    assert len(table.of("bomb_lit")) == 1


def test_or_for_a_first_answer():
    table = waiting_bomb()
    table.speak("Where is my phone?")
    assert not table.of("bomb_lit")
    table.wait(5)
    table.speak("Carton.", ended=table.time - 0.3)
    assert table.of("bomb_lit") and table.of("word_accepted")


def test_a_whole_lesson_stays_readable():
    table = start("bomb", task=LetterTask("ART"), fuse=99, line_seconds=1, seated=PEOPLE[:3])
    table.wait_for("bomb_lit")
    lesson = " ".join(table.scene.lines.wordings("bomb.lesson"))
    assert table.write("Bob", "rules") == lesson
    table.wait(5)
    assert table.view("Cy").caption == lesson
    table.say("carton")
    assert " ".join(table.view("Bob").reply) == lesson
    table.wait(45)
    assert table.view("Bob").reply == ()


def test_every_typed_line_gets_an_answer():
    table = start("bomb", task=LetterTask("ART"), seated=PEOPLE[:3])
    for seat, line in (("Ann", "garden"), ("Bob", "carton"), ("Bob", "next"), ("Cy", "what a day it is")):
        assert table.write(seat, line), line


def test_a_whole_team_is_told_that_it_holds_the_bomb():
    tables = (start("party", seed=seed, secrets="paper") for seed in range(20))
    table = next(table for table in tables if table.scene.round)
    assert [table.view(seat).your_turn for seat in PEOPLE] == [True, True, False, False]


def test_the_winner_is_named_until_the_rematch():
    table = start("bomb", "Ann", "Bob", rounds=1, fuse=5)
    table.wait(15)
    view = table.view("Bob")
    assert view.winners == ("Bob",) and view.buttons[0].command == "rematch"


def test_german_nouns_keep_their_capitals():
    table = start("bomb", lang="de", task=LetterTask("ART"))
    table.say("karte", "zart", "gartenzwerg")
    assert table.view().words == ("Karte", "zart", "Gartenzwerg")


def test_a_name_that_is_on_the_table_is_not_taken_for_another():
    for say in ("say", "speak"):
        table = punk_table.begin(secrets="paper", lang="de")
        table.say("Kerstin", "Alter, Beruf und Thema")
        getattr(table, say)("Kerstin")
        assert table.said[-1] == "Kerstin liegt schon auf dem Tisch." and not table.state.round.offers


def test_each_phone_tells_its_part_in_a_task():
    table = start("party", seated=("Ann", "Bob", "Cy", "Di"))
    table.say("ready")
    table.wait_until(lambda: table.state.term and not table.state.term.open, 3600)
    state = table.state
    mate = next(name for name in state.team.members if name != state.performer)
    opponent = next(name for name in table.scene.seats if name not in state.team.members)
    assert table.view(mate).detail == "Get ready to guess"
    assert "You watch" in table.view(opponent).detail
    assert "new_game" in [it.command for it in table.view(mate).buttons if it.in_menu]


def test_the_winners_row_is_lit():
    table = start("bomb", "Ann", "Bob", rounds=1, fuse=5)
    winners = table.wait_for("game_over")["winners"]
    assert [score.name for score in table.view().scores if score.active] == winners
