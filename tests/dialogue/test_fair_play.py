"""A phone acts only for its own seat (rules of the evening, 5)."""

import re
from random import Random

import pytest

from host.dialogue.game_scene import GameScene
from host.engine.cards import LetterTask
from host.games import game_for
from host.hearing import Heard, Hypothesis, Origin, Transcript
from host.understanding.grammar import sentences
from host.understanding.intents import Cost
from host.views import NEWCOMER, SHARED, TYPED, Tap
from testkit import punk_table
from testkit.table import start

PEOPLE = ("Ann", "Bob", "Cy", "Di")
DETOURS = ("challenge", "undo", "host, undo", "I'll pitch", "host, got it", "objection", "I misspoke my tip")


def bomb(*answers, seated=PEOPLE[:3], **options):
    table = start("bomb", task=LetterTask("ART"), fuse=20, seated=seated, **options)
    table.say(*answers)
    return table


def performing(red=False, seated=PEOPLE):
    """Ann performs for Ann and Bob."""
    for seed in range(99):
        table = start("party", seed=seed, secrets="phones", seated=seated)
        table.say("ready")
        if table.state.term and table.state.term.open == red:
            table.wait_until(lambda table=table: table.view().hourglass or table.say("ready"))
            table.wait_until(lambda table=table: table.scene.step == "perform")
            return table
    raise AssertionError("no such term")


def commands(table, seat, in_menu=False):
    return [it.command for it in table.view(seat).buttons if it.in_menu == in_menu]


def lines_to_try(table):
    """One sentence for each command that can be given now, about each player."""
    listening = table.conversation.interpreter.in_scene()
    for phase in listening.phases:
        for intent, (text, *_) in sentences("en", phase.name).items():
            if (
                intent not in phase.intents
                or phase.intents[intent].cost == Cost.NONE
                or intent in ("join", "pause", "quit")
            ):
                continue
            for at, person in enumerate(table.seats):
                filled = {
                    slot: list(said.values())[-1 - at % len(said)]
                    for slot, said in listening.known.items()
                    if said
                }
                filled |= {"player": person, "person": "Zed", "game": "punk"}
                yield re.sub(r"\{(\w+)\}", lambda slot, filled=filled: str(filled.get(slot[1], "one")), text)


def may_cause(scene, seat, action):
    """The ruling, stated on the engine's moves. `scene` is as it was before the move."""
    state, kind = scene["state"], type(action).__name__
    own = scene["sides"].get(seat, ())
    bomb = scene["bomb"]
    speaker = bomb.answers[-1].who if bomb and bomb.answers else None
    match kind:
        case "Undo":
            undone = scene["undoable"]
            is_computers = getattr(undone, "bureau", seat) not in scene["sides"]
            owner = getattr(
                undone, "bureau", speaker if bomb else getattr(state, "round", None) and state.round.mediator
            )
            return is_computers or (owner in own and type(undone).__name__ not in ("Explode", "Choose"))
        case "Accept" | "Refuse":
            return bomb.holder in own
        case "Strike":
            return (speaker in own) == action.heckled
        case "Allow":
            return bomb.holder not in own
        case "Explode":
            return action.holder in own
        case "EndTask":
            is_own_team = state.team.name in own
            if action.outcome == "solved":
                return seat == state.performer or not is_own_team
            return is_own_team
        case "Credit":
            return seat == state.performer
        case "Tip" | "Object" | "Offer" | "CorrectTip":
            return action.bureau in own
        case "Waive":
            return set(action.bureaus) <= set(own)
        case "PickHeart" | "MarkTraits" | "Choose":
            return state.round.mediator in own
        case "Leave" | "Rename":
            return action.name == seat
    return kind not in ("Scrap", "Move", "MovePawn", "ChangeCards")


def snapshot(scene):
    teams = {person: (team.name,) for team in scene.setup.teams for person in team.members}
    return {
        "state": scene.state,
        "undoable": scene.match.undoable(),
        "bomb": getattr(scene, "round", None),
        "sides": {person: (person, *teams.get(person, ())) for person in scene.seats},
    }


@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
@pytest.mark.slow
def test_no_command_from_any_seat_plays_for_another(game):
    random, untried, tried, table = Random(1), {}, 0, None
    for step in range(900):
        if table is None or not isinstance(table.scene, GameScene) or table.scene.winners or table.scene.away:
            table = start(game, *PEOPLE, seed=step, fuse=9, secrets="phones", seated=(*PEOPLE, SHARED))
            table.say(*["ready"] * (game != "bomb"))
        scene = table.scene
        phases = tuple(it.name for it in scene.listening().phases)
        if phases not in untried:
            untried[phases] = sorted(
                {(seat, line) for line in lines_to_try(table) for seat in (*PEOPLE, SHARED)}
            )
            random.shuffle(untried[phases])
        for _ in range(min(3, len(untried[phases]))):
            before, played = snapshot(scene), len(scene.match.played)
            seat, line = untried[phases].pop()
            table.tap(seat, TYPED, line)
            tried += 1
            assert scene.wish is None and len(table.phones) == 5, (seat, line)
            moves = scene.match.played[played:]
            for action in [it for it in moves if type(it).__name__ == "Explode"] or moves[:1]:
                assert may_cause(before, seat, action), (seat, line, action)
            if table.conversation.hold.is_on:
                table.say("no")
            if tuple(it.name for it in scene.listening().phases) != phases or scene.setup.players != PEOPLE:
                break
        if scene.setup.players != PEOPLE:
            table = None
        elif random.random() < 0.2:
            table.say(random.choice(DETOURS))
        elif (line := game_for(scene.setup).actor(scene, random)) and random.random() < 0.5:
            table.say(line[1])
        elif scene.is_waiting and scene.view(SHARED).buttons:
            table.say("host, new card" if game != "punk" else "never mind")
        else:
            table.wait(2)
    assert len(untried) >= 4 and tried > 400


def test_the_loser_cannot_hand_the_card_on():
    table = bomb("carton")
    table.wait_for("bomb_exploded")
    assert "disown" not in commands(table, "Bob") and "disown" in commands(table, "Ann")
    assert table.write("Bob", "wasn't me") == "That is somebody else's to decide."
    assert not table.of("word_struck")


def test_a_typed_word_is_no_hecklers():
    table = bomb()
    table.write("Ann", "carton")
    assert "was typed" in table.say("wasn't me") and not table.of("word_struck")


def test_only_a_neutral_player_answers_a_challenge():
    table = bomb("carton")
    table.tap("Bob", "challenge")
    assert [commands(table, seat) for seat in PEOPLE[:3]] == [[], [], ["yes", "no"]]
    for line in ("yes", "next", "skip"):
        table.write("Ann", line)
    assert table.scene.disputes.open
    table.tap("Cy", "no")
    assert table.of("word_struck")


def test_anothers_move_is_undone_only_with_consent_and_the_fuse_waits():
    table = bomb("carton")
    table.tap("Bob", "undo")
    left = table.scene.time_limit.left
    assert table.view().notice == "Bob wants me to take the last move back. Ann, do you agree?"
    table.write("Bob", "yes")
    table.wait(5)
    assert not table.of("undone") and table.scene.time_limit.left == left
    table.tap("Cy", "yes")
    assert table.of("undone") and table.view().turn == "Ann" and table.view().ticking


@pytest.mark.parametrize("reply", [lambda table: table.tap("Ann", "no"), lambda table: table.wait(13)])
def test_a_request_that_is_declined_or_ignored_changes_nothing(reply):
    table = bomb("carton")
    table.write("Bob", "new card")
    reply(table)
    assert table.view().ticking and len(table.of("bomb_dealt")) == 1


def test_one_phone_cannot_end_the_others_evening():
    table = bomb()
    for line in ("quit", "yes"):
        table.write("Bob", line)
    assert not table.conversation.is_ending
    table.tap("Cy", "yes")
    assert table.conversation.is_ending


def test_the_shared_phone_serves_only_those_without_their_own():
    table = bomb(seated=("Ann", SHARED))
    table.write(SHARED, "carton")
    assert not table.of("word_accepted")
    table.write("Ann", "carton")
    table.write(SHARED, "party")
    assert [it["who"] for it in table.of("word_accepted")] == ["Ann", "Bob"]
    assert performing(seated=(*PEOPLE, SHARED)).view(SHARED).secrets == ()
    table = performing(seated=("Bob", SHARED))
    assert (table.view(SHARED).secrets, table.view(SHARED).hand_to) == ((), "Ann")
    table.tap(SHARED, "take_over", "Ann")
    assert table.view(SHARED).secrets


def test_a_performer_faces_two_buttons_and_a_guesser_cannot_score():
    table = performing()
    assert commands(table, "Ann") == ["solved", "pass"]
    assert "solved" not in commands(table, "Bob") and "pass" not in commands(table, "Cy")
    table.write("Bob", "got it")
    table.write("Cy", "pass")
    assert not table.of("task_ended")
    assert table.write("Bob", "a submarine sandwich") and table.write("Cy", "banana")
    table.write("Ann", "got it")
    assert table.of("task_ended")[0]["outcome"] == "solved"


def test_a_newcomer_does_not_see_the_term_in_play():
    table = performing()
    for name in ("Eve", "Flo"):
        table.tap(name, NEWCOMER)
        assert name in table.seats and table.view(name).secrets == ()


def test_nobody_ends_anothers_pitch_or_frees_the_seats_alone():
    table = punk_table.at("offers", seated=PEOPLE[:3])
    table.write("Cy", "I'll pitch")
    assert not table.scene.will_pitch
    table.write("Bob", "I'll pitch")
    table.write("Bob", "number one")
    table.write("Cy", "done")
    assert table.scene.progress.pitching == "Bob"
    table.write("Cy", "free the seats")
    assert table.phones
    table.tap("Ann", "yes")
    assert not table.phones


def test_a_tapped_tip_cannot_be_corrected_and_a_spoken_one_needs_consent():
    table = punk_table.at("tips", seated=PEOPLE[:3])
    chosen, rival = (it.value for it in table.view("Ann").buttons if it.command == "tip")
    table.tap("Ann", "tip", chosen)
    table.say(chosen, chosen)
    punk_table.settle(table)
    assert "fix_tip" not in commands(table, "Ann", in_menu=True)
    assert "did not mishear" in table.say("correct a tip", "Ann")
    table.tap("Bob", "fix_tip")
    table.tap("Cy", "yes")
    table.write("Cy", rival)
    assert not table.state.last.corrected
    table.tap("Bob", "tip", rival)
    assert table.state.last.round.tips["Bob"] == "rival"


def test_a_tap_counts_only_on_the_view_that_it_was_made_on():
    table = bomb("carton", "party")
    moment = table.view("Bob").moment
    for _ in range(2):
        table.conversation.tap(Tap("Bob", "undo", moment=moment))
    assert len(table.of("undone")) == 1 and not table.conversation.hold.is_on
    late = Tap("Cy", "challenge", moment=table.view("Cy").moment)
    table.say("smart")
    table.conversation.tap(late)
    assert not table.scene.disputes.open


def test_all_may_tip_on_the_same_view():
    table = punk_table.at("tips", seated=PEOPLE[:3])
    for tap in [Tap(seat, "pass", moment=table.view(seat).moment) for seat in PEOPLE[:3]]:
        table.conversation.tap(tap)
    assert table.of("barometer")


def spoken(table, text, seat=None):
    origin = Origin("phone", seat) if seat else Origin()
    table.conversation.hear(Heard(Transcript((Hypothesis(text),)), table.time - 0.5, table.time, origin))


def test_only_the_holders_phone_passes_the_bomb_until_it_drops_out():
    table = bomb()
    table.microphones = {"Ann", "Bob"}
    table.wait(1)
    for seat in (None, "Bob"):
        spoken(table, "Carton.", seat)
    assert not table.of("word_accepted")
    for seat in ("Ann", "Bob", None):  # one word, in three microphones
        spoken(table, "Carton.", seat)
    assert len(table.of("word_accepted")) == 1 and not table.of("word_refused")
    left = table.scene.time_limit.left
    table.wait(1.5)
    table.microphones = {"Ann"}
    table.conversation.report_dropout("Bob", table.time - 1.5)
    table.conversation.tick()
    assert table.scene.time_limit.left == pytest.approx(left)
    spoken(table, "Party.")
    assert table.view().turn == "Cy"


def test_an_open_round_knows_whose_phone_heard_the_term():
    table = performing(red=True)
    table.wait(1)
    spoken(table, table.state.term.text, "Di")
    assert table.state.spaces == (2, 3)
