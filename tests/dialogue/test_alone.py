"""Those who are too few for a game are offered what works."""

import pytest

from host.engine.setup import Setup
from host.runtime.evening import Plan
from host.views import NEWCOMER
from testkit.table import FakeTable, start


def menu(lang="en", **options):
    return FakeTable(Plan("menu", Setup("", lang, 1)), **options)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", ["it's just me", "yes"]),
        ("en", ["which one works for one person?", "the bomb"]),
        ("en", ["one", "yes"]),
        ("en", ["the bomb", "one"]),
        ("en", ["the bomb", "just me"]),
        ("en", ["the bomb", "Ann", "that's all"]),
        ("en", ["let's party", "Ann", "that's all", "yes"]),
        ("en", ["let's party", "it's just me", "yes"]),
        ("de", ["ich bin allein", "ja"]),
    ],
)
def test_somebody_alone_is_soon_playing_against_the_computer(lang, lines):
    table = menu(lang, line_seconds=3.5)
    for line in lines:
        table.wait_until(lambda: not table.evening.emcee.speaking)
        table.wait(2)
        table.say(line)
    assert table.wait_for("bomb_lit")["t"] < 60
    assert len(table.seats) == len(table.scene.bots) == 1


def test_a_lone_phone_starts_with_one_tap():
    table = menu(seated=["Ann"])
    table.tap("Ann", NEWCOMER)
    table.tap("Ann", "recommend", "")
    assert table.of("bomb_lit")[0]["holder"] == "Ann"


def test_two_with_the_real_punk_box_are_offered_the_hosts_cards():
    table = menu()
    assert "needs 3 people" in table.say("we have the box", "punk", "Ann, Bob", "that's all")
    table.say("yes")
    assert (table.scene.setup.bots, table.scene.setup.rules.box) == (1, False)


def test_two_with_the_party_box_are_offered_its_bomb():
    table = menu()
    table.say("we have the box", "let's party", "two", "yes", "no")
    assert (table.scene.setup.game, table.scene.setup.rules.box) == ("bomb", True)
    assert "switched off" in " ".join(table.said)


def test_a_yes_keeps_the_wish_that_follows_it():
    table = menu()
    assert "Each word counts once" in table.say("the bomb", "three", "yes, but three rounds")
    assert table.scene.setup.rules.rounds == 3


def test_the_question_about_a_saved_game_has_its_buttons():
    start("bomb").scene.close()
    table = menu(seated=["Ann"])
    assert [it.command for it in table.view("Ann").buttons if not it.in_menu][:2] == ["yes", "no"]


@pytest.mark.parametrize("wish", ["we have no phones and nothing printed", "can you show it on the laptop"])
def test_a_bare_laptop_shows_the_secrets_on_its_screen(wish):
    table = start("party")
    table.say(wish)
    assert table.scene.setup.rules.secrets == "screen"
