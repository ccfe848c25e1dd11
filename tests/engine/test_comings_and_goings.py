"""People join, leave, return and are renamed in Tick Tack Bumm and Let's Party!."""

from random import Random

import pytest

from host.engine import bomb, party
from host.engine.bomb_round import Accept, Allow, Explode, Scrap, Strike
from host.engine.cards import LetterTask, Term
from host.engine.core import GameOver, IllegalAction, Match, Moved, Undo
from host.engine.people import Join, Leave, PlayerLeft, Rename, Return
from host.engine.setup import Team

TASK, TERM = LetterTask("OUN"), Term("draw", "cat")
DEAL = bomb.Deal(1, TASK, 20)
ROLL = party.Roll(1, 1, TERM)


def play(match, *actions):
    for action in actions:
        match.do(action)
    return match


def bomb_game(*actions, players="ABC", rounds=8, lives=None):
    return play(Match(bomb.apply, bomb.start(tuple(players), rounds, lives)[0]), *actions)


def party_game(*actions, teams=("AB", "CDE")):
    named = tuple(Team(name, tuple(it)) for name, it in zip(("Red", "Blue", "Green"), teams, strict=False))
    return play(Match(party.apply, party.start(named, party.Board(12, 10))[0]), *actions)


def members(match):
    return ["".join(team.members) for team in match.state.teams]


def test_a_bomb_in_the_leavers_hand_passes_on():
    state = bomb_game(DEAL, Leave("A")).state
    assert (state.round.holder, state.round.circle, state.tally.cards) == ("B", ("B", "C"), (0, 0, 0))


def test_a_newcomer_gets_the_average_rounded_up_and_a_returner_their_own_seat():
    match = bomb_game(DEAL, Explode(1), Leave("B", for_now=True), DEAL, Join("D"), Return("B"))
    assert match.state.cards == {"A": 1, "B": 0, "C": 0, "D": 1}
    assert match.state.round.circle == tuple("ABCD")


def test_a_leavers_struck_word_leaves_the_bomb_where_it_is():
    bomb_now = bomb_game(DEAL, Accept("sound"), Leave("A"), Strike()).state.round
    assert (bomb_now.holder, bomb_now.struck) == ("B", ("sound",))


def test_a_word_can_be_challenged_after_the_bang_although_its_speaker_has_left():
    state = bomb_game(DEAL, Accept("sound"), Explode(1), Leave("A"), Strike()).state
    assert (state.tally.cards, state.tally.starter) == ((1, 0, 0), "B")


def test_too_few_players_end_the_bomb_on_the_standings():
    match = bomb_game(DEAL, Explode(1), DEAL, players="AB")
    with pytest.raises(IllegalAction):
        match.do(Leave("B", for_now=True))
    assert match.do(Leave("B")) == [PlayerLeft("B"), GameOver(("B",))]


def test_the_last_one_alive_wins_however_many_rounds_it_takes():
    match = bomb_game(*[DEAL, Explode(1)] * 3, rounds=1, lives=2)
    assert (match.state.tally.circle, match.state.winners) == (("B", "C"), ())
    assert play(match, DEAL, Explode(1)).state.winners == ("C",)


def test_a_newcomer_joins_the_smallest_team_and_the_performer_stays():
    passed = [ROLL, party.TurnHourglass(), party.EndTask(1, "passed")]
    match = party_game(*passed * 4, ROLL, Join("F"))
    assert (members(match), match.state.performer, match.state.term) == (["ABF", "CDE"], "A", TERM)


def test_a_term_is_scrapped_when_an_opponent_who_saw_it_joins_the_guessers():
    match = party_game(ROLL, Leave("B"))
    assert (members(match), match.state.term, match.state.performer) == (["AE", "CD"], None, "A")


def test_a_performer_who_leaves_costs_the_team_no_turn():
    state = party_game(ROLL, party.TurnHourglass(), Leave("A"), teams=("ABF", "CD")).state
    assert (state.term, state.team.name, state.performer) == (None, "Red", "B")


def test_a_team_that_nobody_can_fill_breaks_up_and_then_the_game_ends():
    match = party_game(party.Move("Green", 3), Leave("A"), teams=("AB", "CD", "EF"))
    assert (members(match), match.state.positions) == (["CDB", "EF"], {"Blue": 0, "Green": 3})
    assert play(match, Leave("B"), Leave("C")).state.winners == ("Green",)


def test_the_table_moves_a_pawn_within_the_board():
    match = party_game(ROLL)
    assert match.do(party.Move("Red", -3)) == [Moved("Red", 0, 0, "table")]
    assert match.do(party.Move("Red", 40)) == [Moved("Red", 0, 12, "table"), GameOver(("Red",))]


def wander(match, random, own_moves, names):
    """Yields the states before and after each legal move of a random game."""
    for step in range(150):
        name, other = random.choice(names), random.choice(names)
        people = [
            Join(name),
            Join(name, other),
            Leave(name),
            Leave(name, True),
            Return(name),
            Rename(name, other),
        ]
        rulings = [Accept(f"w{step}"), Allow(f"w{step}"), Strike(), Explode(1), Scrap(), Undo()]
        action, before = random.choice([*people, *rulings, *own_moves]), match.state
        try:
            match.do(action)
        except IllegalAction:
            continue
        if action in people and before.winners:
            assert len(match.state.winners) == len(before.winners)
        yield before, action in people and not isinstance(action, Rename), match.state


@pytest.mark.parametrize("lives", [None, 1, 2])
def test_the_bomb_stays_playable_whoever_comes_and_goes(lives):
    for seed in range(60):
        match = bomb_game(players="ABCD", rounds=3, lives=lives)
        for before, came_or_went, state in wander(match, Random(seed), [DEAL] * 2, "ABCDEF"):
            assert state.winners or (len(state.tally.circle) > 1 and state.tally.starter in state.present)
            if state.round and not state.round.exploded:
                assert state.round.holder in state.round.circle == state.tally.circle
            if came_or_went:
                assert before.cards.items() <= state.cards.items()
            if lives:
                assert all(state.cards[name] < lives for name in state.tally.circle)


def test_the_party_stays_playable_whoever_comes_and_goes():
    moves = [ROLL, party.Roll(1, 1, TASK, 9), party.Roll(1, 1, Term("mime", "dog", open=True))]
    moves += [party.TurnHourglass(), party.EndTask(1, "solved"), party.Credit("Blue"), party.Move("Red", 2)]
    for seed in range(120):
        match = party_game(teams=("AB", "CD", "EF"))
        for before, came_or_went, state in wander(match, Random(seed), moves, [*"ABCDEFGH", "Red"]):
            assert len(set(state.present)) == len(state.present) and state.performer in state.team.members
            assert state.winners or all(len(team.members) > 1 for team in state.teams)
            assert state.round is None or state.round.holder in state.round.circle == state.names
            if came_or_went:
                assert state.positions.items() <= before.positions.items()
                assert state.term is None or state.unclaimed or state.performer == before.performer
