"""Whoever has seen a term cannot score with it, and whoever has seen a hand cannot play against it."""

from collections import defaultdict
from random import Random

import pytest

from host.dialogue.game_scene import GameScene
from host.games import game_for
from host.views import SHARED
from testkit.phone_table import with_phones

FOUR = ("Ann", "Bob", "Cy", "Di")


def drawing(players=FOUR, seated=("Ann", "Bob")):
    """Ann performs for Red, and the hourglass runs."""
    for seed in range(50):
        table, phones = with_phones("party", players, seated, seed=seed, study=0)
        if table.state.term and not table.state.term.open:
            table.wait_until(lambda table=table: table.of("task_started"))
            return table, phones
    raise AssertionError("no seed opens with a term")


def test_a_new_browser_needs_a_yes_for_an_opponents_seat():
    table, (_, bob) = drawing()
    second = table.phone("Cy")
    assert (second.frame.problem, second.secrets) == ("seat_asked", set())
    assert "yes" not in [it.command for it in bob.frame.view.buttons]
    table.wait(13)
    assert (second.frame.problem, second.secrets) == ("seat_refused", set())
    second.join("Cy")
    table.say("yes")
    assert second.secrets == {table.state.term.text}


def test_a_new_browser_gets_neither_hand_nor_move_of_a_player_on_the_shared_phone():
    table, _ = with_phones("punk", FOUR[:3], ("Bob", SHARED))
    second = table.phone("Ann")
    second.write("number one")
    assert not second.secrets and not table.state.round.heart


def test_a_phone_that_left_its_seat_is_remembered_after_a_crash():
    table, (ann, _) = with_phones("punk", FOUR[:3], ("Ann", "Bob"))
    ann.leave(plays_on=True)
    table = table.restarted(ann)
    assert ann.join("Cy").frame.problem == "seat_locked"
    assert len(ann.join("Ann").secrets) == 6


def test_freed_seats_stop_the_clock_and_let_nobody_change_sides():
    table, (_, bob, cy) = drawing(seated=FOUR[:3])
    table.say("host, free the seats")
    table.wait(90)
    assert not table.of("task_ended")
    assert cy.join("Bob").frame.problem == "seat_locked"
    assert not bob.join("Cy").secrets


def test_a_guesser_who_changes_teams_is_not_shown_the_term():
    table, (eve, bob) = drawing(("Eve", "Ann", "Bob", "Cy", "Di"), seated=("Eve", "Bob"))
    table.say("host, skip Di")
    assert "Bob" in table.state.teams[1].members
    assert eve.secrets and not bob.secrets


def test_the_shared_phone_gets_a_hand_only_once_it_is_handed_over():
    table, (shared,) = with_phones("punk", FOUR[:3], (SHARED,))
    assert (shared.frame.view.hand_to, shared.secrets) == ("Ann", set())
    shared.press("take_over")
    assert shared.secrets == {it.name for it in table.state.hands["Ann"]}
    table.say("number one", "age, job and topic")
    table.wait(1)
    assert (shared.frame.view.hand_to, shared.secrets) == ("Bob", set())


def in_play(state):
    """Each secret's title, with the people who must not know it."""
    if seating := getattr(state, "seating", None):
        return {
            client.name: {it for it in seating.people if seating.bureau_of(it) != bureau}
            for bureau, hand in state.hands.items()
            for client in hand
        }
    if not state.term:
        return {}
    return {
        state.term.text: set(state.present if state.term.open else state.team.members) - {state.performer}
    }


def meddle(random, table, phones):
    name, phone = random.choice((*FOUR, "Eve", "Priya")), random.choice(phones)
    match random.randrange(12):
        case 0 | 1 | 2:
            phone.leave(plays_on=random.random() < 0.7)
            phone.join(random.choice((name, name, name, SHARED)))
            table.say(random.choice(("yes", "yes", "no")))
        case 3 | 4:
            table.say("host, " + random.choice(("skip {}", "{} is back", "add {}", "remove {}")).format(name))
        case 5:
            table.say(random.choice(("host, undo", "host, undo", "host, free the seats")))
        case 6 if buttons := [it for it in phone.frame.view.buttons if it.primary]:
            phone.press(random.choice(buttons).command)
        case 7 if random.random() < 0.3:
            return table.restarted(*phones)
        case _ if table.conversation.hold.is_on:
            table.say("host, resume")
        case _:
            if line := game_for(table.scene.setup).actor(table.scene, random):
                table.say(line[1])
            table.wait(2)
    return table


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", ["party", "punk"])
@pytest.mark.slow
def test_no_phone_and_no_person_plays_against_what_they_were_shown(game, seed):
    random, shown, checked = Random(seed), defaultdict(set), 0
    table, phones = with_phones(game, (*FOUR, "Eve"), FOUR[:3], seed=seed, study=1, fuse=1)
    phones.append(table.phone())
    for _ in range(150):
        table = meddle(random, table, phones)
        if not isinstance(table.scene, GameScene) or table.scene.winners:
            break
        secrets = in_play(table.state) if table.scene.secrets else {}
        for witness in shown:
            shown[witness] &= secrets.keys()
        for phone in phones:
            seat = phone.frame.seat
            for witness in (phone, *[seat] * (seat not in (None, SHARED))):
                shown[witness] |= phone.secrets
                checked += len(shown[witness])
                assert not [it for it in shown[witness] if seat in secrets[it]], table.transcript()[-2000:]
    assert checked


def test_an_undo_asks_for_the_shared_phone_back():
    table, (shared,) = with_phones("punk", FOUR[:3], (SHARED,))
    table.say("number one", "age, job and topic")
    shared.press("take_over")
    table.say("number one")
    table.say("undo")
    table.wait(1)
    assert (shared.frame.view.hand_to, shared.secrets) == ("Bob", set())


def test_after_a_new_link_a_guessers_seat_needs_a_yes():
    table, _ = drawing()
    table.seating.free_all()
    assert table.restarted().phone("Bob").frame.problem == "seat_asked"
