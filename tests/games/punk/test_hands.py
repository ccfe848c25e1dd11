"""How hands reach a table that has no phones."""

import pytest

from host.views import SCREEN, TABLE
from testkit.punk_table import at, begin, play_until
from testkit.table import resume, start


def on_screen(table):
    return {card.title.split()[-1] for card in table.view(SCREEN).secrets}


def hand(table, bureau):
    return {client.name for client in table.state.hands[bureau]}


@pytest.mark.parametrize("way", ["screen", "phones"])
def test_the_screen_shows_each_hand_in_turn_once_the_others_look_away(way):
    table = begin(secrets=way)
    assert "Ann" in table.said[-2] and not on_screen(table)
    table.wait(5)
    assert on_screen(table) == hand(table, "Ann") and not table.view(TABLE).secrets
    table.say("number one")
    assert on_screen(table) == {table.state.round.heart.name}
    table.say("age, job and topic")
    assert not on_screen(table)
    table.say("ready")
    assert on_screen(table) == hand(table, "Bob")
    table.say("pause", "resume")
    assert not on_screen(table)
    table.wait(5)
    assert on_screen(table)
    table.say("Bob sits out")
    assert not on_screen(table)


@pytest.mark.parametrize("has_screen", [True, False])
def test_somebody_alone_sees_her_hand_at_once(has_screen):
    table = start("punk", "Ann", secrets="screen", has_screen=has_screen)
    assert on_screen(table) == hand(table, "Ann")


def test_plain_lines_get_no_hand_and_say_what_works():
    table = begin(secrets="screen", has_screen=False)
    table.wait(5)
    assert not on_screen(table) and "I have no screen for secrets here" in table.said[-2]


@pytest.mark.parametrize(("lang", "wish"), [("en", "use the laptop"), ("de", "Bildschirm")])
def test_a_table_without_printed_cards_gets_hands_in_mid_turn(lang, wish):
    table = at("offers", "Ann", "Bob", secrets="paper", lang=lang)
    heart = table.state.round.heart
    table.say(wish)
    table.wait(5)
    assert on_screen(table) == hand(table, "Bob") and table.state.round.heart == heart
    assert all(heart not in cards for cards in table.state.hands.values())
    play_until(table, lambda state: state.last)
    assert table.scene.setup.rules.secrets == "screen"


def test_a_change_to_paper_sets_cards_aside_and_can_be_undone_or_resumed():
    table = at("offers", "Ann", "Bob", secrets="screen")
    hands = table.state.hands
    assert "Take out cards" in table.say("paper")
    assert (
        set(table.state.hands["Venus"]) <= set(table.scene.stock.dealt_from)
        and "Bob" not in table.state.hands
    )
    table.say("undo")
    assert table.state.hands == hands
    table.say("paper", "talk less")
    again = resume(table)
    assert again.state == table.state
    assert play_until(again, lambda state: state.last).scene.way == "paper"


@pytest.mark.parametrize("way", ["screen", "paper"])
def test_help_does_not_speak_of_phones(way):
    assert "phone" not in begin(secrets=way).say("help")


def test_two_who_are_left_with_the_box_are_told_what_works():
    table = start("punk", box=True)
    assert "without the box" in table.say("Cy leaves")
