import json
from random import Random

import pytest
from msgspec.structs import replace

from host.decks.deck import builtin_deck
from host.dialogue.evening import lineup
from host.engine import party
from host.engine.bomb_round import Accept, Explode, Strike
from host.engine.cards import LetterTask, Term
from host.engine.core import GameOver, IllegalAction, Match, Moved
from host.engine.party import Board, Credit, EndTask, Roll, TurnHourglass
from host.engine.setup import HouseRules, Setup, Team
from host.games.party import GAME
from host.runtime.event_log import log_line

TEAMS = (Team("Red", ("Ann", "Bob")), Team("Blue", ("Cy", "Di", "Ed")), Team("Green", ("Flo", "Gus")))


def at(*spaces):
    return Match(party.apply, replace(party.start(TEAMS, Board())[0], spaces=spaces))


def perform(match, outcome="solved", value=4, red=False):
    match.do(Roll(1, 1, Term("draw", "tree house", value, red)))
    match.do(TurnHourglass())
    return match.do(EndTask(1, outcome))


def bomb(match, words, value=4):
    match.do(Roll(1, 1, LetterTask("ART", value=value), 20))
    for number in range(words):
        match.do(Accept(f"cart{number}"))
    return match.do(Explode(1))


@pytest.mark.parametrize(
    ("outcome", "space"), [("solved", 14), ("time_up", 10), ("passed", 10), ("foul", 10)]
)
def test_only_a_solved_term_moves_the_team(outcome, space):
    match = at(10, 0, 0)
    perform(match, outcome)
    assert match.state.spaces == (space, 0, 0)


def test_teams_go_clockwise_and_performers_rotate():
    match, performers = at(0, 0, 0), []
    for _ in range(9):
        performers.append(match.state.performer)
        perform(match, "passed")
    assert performers == ["Ann", "Cy", "Flo", "Bob", "Di", "Gus", "Ann", "Ed", "Flo"]


@pytest.mark.parametrize(
    ("before", "guesser", "after"),
    [
        ((0, 0, 0), "Red", (5, 0, 0)),
        ((0, 0, 0), "Blue", (2, 3, 0)),
        ((45, 44, 0), "Blue", (46, 46, 0)),
        ((46, 47, 0), "Blue", (47, 48, 0)),
        ((49, 49, 0), "Blue", (49, 50, 0)),
        ((49, 10, 0), "Blue", (50, 13, 0)),
    ],
)
def test_open_round(before, guesser, after):
    match = at(*before)
    perform(match, red=True)
    match.do(Credit(guesser))
    assert match.state.spaces == after


def test_no_other_team_scores_on_a_black_term():
    match = at(0, 0, 0)
    perform(match)
    with pytest.raises(IllegalAction):
        match.do(Credit("Blue"))


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        ((5, 5, 5), 0, (3, 5, 5)),
        ((5, 1, 5), 1, (9, 0, 5)),
        ((44, 47, 5), 1, (46, 46, 5)),
        ((46, 49, 5), 1, (47, 47, 5)),
        ((5, 5, 45), 2, (5, 9, 43)),
    ],
)
def test_bomb_scoring(before, words, after):
    match = at(*before)
    bomb(match, words)
    assert match.state.spaces == after
    assert match.state.team.name == "Blue"  # clockwise from the roller, wherever the bomb ended


def test_a_challenge_after_the_bang_rescores_even_a_win():
    match = at(10, 49, 10)
    assert bomb(match, 2)[-1] == GameOver(("Blue",))
    events = match.do(Strike())
    assert match.state.spaces == (14, 47, 10)
    assert Moved("Blue", 50, 49, "undo") in events
    assert (match.state.winners, match.state.team.name) == ((), "Blue")


@pytest.mark.slow
def test_a_thousand_simulated_games_keep_the_rules():
    deck, random = builtin_deck("en"), Random(1)
    for seed in range(1000):
        setup = lineup.seat_at_random(
            GAME, Setup("party", "en", seed, rules=HouseRules(short=random.random() < 0.7))
        )
        check_game(
            [json.loads(log_line(*entry)) for entry in GAME.simulate(setup, deck)], party.board_for(setup)
        )


def check_game(events, board):
    spaces = dict.fromkeys(events[0]["players"], 0)
    points = {"open_own": 5, "open_guesser": 3, "open_performer": 2}
    terms = [event["term"] for event in events if event["event"] == "task_started"]
    assert len(terms) == len(set(terms))
    for event in events:
        if event["event"] == "task_started":
            points["activity"] = event["value"]
        if event["event"] != "moved":
            continue
        origin, to, line = event["from"], event["to"], board.yellow_line
        assert origin == spaces[event["who"]]
        assert board.goal not in spaces.values()
        if event["why"] == "bomb_lost":
            assert to == max(origin - 2, line if origin >= line else 0)
        elif origin >= line:
            assert to == origin + 1
        else:
            gains = (3, 4, 5) if event["why"] == "bomb_won" else (points[event["why"]],)
            assert to in [min(origin + gain, line) for gain in gains]
        spaces[event["who"]] = to
    assert events[-1]["winners"] == [name for name, space in spaces.items() if space == board.goal]
    assert len(events[-1]["winners"]) == 1
