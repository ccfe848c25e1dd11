from random import Random

import msgspec
import pytest

from host.decks.portraits import portrait_key
from host.engine.clients import TRAITS
from host.engine.punk_sight import glimpses
from host.views import SCREEN, SHARED, TABLE
from testkit.punk_table import at, begin, play_until, settle
from testkit.table import start

PEOPLE = ("Ann", "Bob", "Cy")


class Watcher:
    """Keeps what the table has been shown by the rules, and finds anything else in a text."""

    def __init__(self, table):
        self.table = table
        self.public = set()

    def leaks(self, text, viewer=None):
        state = self.table.state
        for client in (*glimpses(state.round), *(glimpses(state.last.round) if state.last else ())):
            self.public |= {client.name, *(trait.text for trait in client.traits.values())}
        allowed = set(self.public)
        secret = set()
        for who, hand in state.hands.items():
            for client in hand:
                # A word or two, such as "moss", may turn up in any sentence.
                texts = {client.trait(name).text for name in TRAITS if len(client.trait(name).text) > 11}
                (allowed if who == viewer else secret).update({client.name, *texts})
        for known in sorted(allowed, key=len, reverse=True):
            text = text.replace(known, "")
        return [each for each in secret - allowed if each in text]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.slow
def test_a_game_by_buttons_alone_shows_and_says_no_secret(lang):
    table = begin(*PEOPLE, lang=lang, bots=1, goal=15, seated=("Ann", "Bob", SHARED), line_seconds=0.1)
    watcher, random, checked = Watcher(table), Random(1), 0
    common = {"pause", "repeat", "skip", "undo", "rules", "quit", "new_game", "fix_tip", "why"}
    while not table.scene.winners:
        assert watcher.leaks(" ".join(table.said[checked:])) == []
        checked = len(table.said)
        views = {viewer: table.view(viewer) for viewer in (TABLE, SCREEN, SHARED, "Ann", "Bob")}
        for viewer, view in views.items():
            assert (
                watcher.leaks(msgspec.json.encode(view).decode(), "Cy" if viewer == SHARED else viewer) == []
            )
        assert watcher.leaks(str([(it.label, it.value, it.note) for it in views[SHARED].buttons])) == []
        taps = [(seat, b) for seat, view in views.items() for b in view.buttons if b.command not in common]
        assert taps or not table.conversation.is_waiting
        if table.conversation.is_waiting:
            objections = [it for it in taps if it[1].command == "object" and not table.state.last]
            seat, button = random.choice(objections or taps)
            table.tap(seat, button.command, button.value)
        table.wait(0.1)
    assert any(reading["tips"] for reading in table.of("barometer"))


def test_a_phone_numbers_the_cards_that_can_be_played():
    table = at("offers")
    titles = [card.title for card in table.view("Bob").secrets]
    assert [title[0].isdigit() for title in titles] == [True] * 3 + [False] * 3
    table.say("number three")
    assert titles[2] == f"3 · {table.state.round.offers[0].client.name}"


def test_the_table_shows_three_traits_until_a_card_is_face_up():
    def known():
        return [sum(text != "?" for _, text in card.lines) for card in table.view().cards]

    table = at("choice")
    assert known() == [3, 3, 3]
    table.say("the second one")
    assert known() == [6, 3, 6]


def test_screens_do_not_run_ahead_of_the_reveal():
    table = play_until(begin(line_seconds=1), lambda state: state.last)
    view = table.view()
    assert [pulse.value for pulse in view.pulses] == [None]
    assert [score.points for score in view.scores] == [0, 0, 0]
    settle(table)
    last, view = table.state.last, table.view()
    assert [pulse.value for pulse in view.pulses] == [last.pulse, last.rival_pulse]
    assert {score.name: score.points for score in view.scores} == table.state.spaces


def test_the_needle_climbs_and_the_moves_follow():
    table = play_until(begin(line_seconds=3, seated=PEOPLE), lambda state: state.last)
    found = []
    while (view := table.view()).pulses[0].value is None:
        (pulse,) = view.pulses
        assert view.spotlight.kind == "barometer" and not view.spotlight.rows
        assert pulse.needle == min(7, max(0, sum(number(row) for row in pulse.findings)))
        found.append(len(pulse.findings))
        table.wait(0.1)
    assert found == sorted(found) and set(found) == set(range(1, len(view.pulses[0].findings) + 1)) != {1}
    table.wait_until(lambda: table.view().spotlight.rows)
    moves = {row.name: number(row) for row in table.view("Bob").spotlight.rows}
    assert moves == table.state.spaces


def number(row):
    return int(row.value.replace("\N{MINUS SIGN}", "-").lstrip("±"))


def test_a_result_covers_neither_the_hand_nor_the_next_heart():
    table = play_until(begin(seated=PEOPLE), lambda state: state.last)
    view = table.view("Bob")
    assert (view.spotlight, view.pulses, view.cards, len(view.secrets)) == (None, (), (), 6)
    assert table.view().spotlight
    table.say("number one")
    assert not (table.view().spotlight or table.view().pulses)


def test_phones_get_time_for_a_result_before_the_computers_heart():
    table = play_until(begin("Ann", seated=("Ann",)), lambda state: state.last)
    assert table.view("Ann").spotlight.rows
    table.wait_until(lambda: table.state.round.heart)
    assert table.view("Ann").spotlight is None


@pytest.mark.parametrize("phase", ["heart", "offers", "choice", "tips"])
def test_one_picks_by_tapping_a_card(phase):
    table = at(phase, seated=PEOPLE)
    view = table.view(table.scene.player_to_act)
    picks = [it for it in view.buttons if it.primary]
    titles = [card.title for card in (*view.cards, *view.secrets)]
    assert len(picks) > 1 and all(titles.count(it.card) == 1 for it in picks)
    assert all("+2" in it.note for it in picks) == (phase == "tips")
    assert view.headline != table.view().headline


def test_a_portrait_shows_only_what_was_told():
    table = at("offers")
    (heart,) = glimpses(table.state.round)
    assert len(heart.traits) == 3
    assert table.view().cards[0].portrait == portrait_key(heart.name, heart.sex, heart.traits)


def test_partners_share_a_side_and_the_computer_is_marked():
    people = begin(*"ABCDEFG").view().people
    assert [it.side for it in people] == [""] * 5 + ["F", "F"]
    assert [it.is_bot for it in begin("Ann").view().people] == [False, True, True]


def test_the_winner_is_shown_after_the_last_moves():
    table = play_until(begin(goal=1, line_seconds=1), lambda state: state.phase == "over")
    table.wait_until(lambda: table.view().spotlight.rows)
    assert table.view().spotlight.kind == "barometer" and not table.view().winners
    table.wait_until(lambda: table.view().winners)
    assert table.view().spotlight.kind == "winner" and not table.view("Ann").secrets


def test_a_real_barometer_gets_its_moment_too():
    table = start("punk", box=True)
    table.say("Bob", "nobody objects", "pulse five")
    view = table.view()
    assert [(row.name, row.value) for row in view.spotlight.rows] == [("Ann", "+5"), ("Bob", "+5")]
    assert [(it.value, it.findings) for it in view.pulses] == [(5, ())]
