from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from host.decks.clients import builtin_clients
from host.engine import punk
from host.engine.clients import TRAITS
from host.engine.core import GameOver, IllegalAction, Match, Moved, Undo
from host.engine.people import Join, Leave, Rename, Return
from host.engine.punk_bots import bot_move, play_out
from host.engine.punk_dealer import borrowed_hand, can_deal, computer_pile, house_move
from host.engine.punk_sight import sight
from host.engine.punk_state import (
    ACTIONS,
    Barometer,
    Choose,
    CorrectTip,
    Deal,
    EndDebate,
    MarkTraits,
    Measure,
    Object,
    Offer,
    PickHeart,
    Seating,
    Tip,
    Waive,
    fixed_traits,
)

CLIENTS = builtin_clients("en")
NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def dealt(spaces=(0, 0, 0, 0), **house_rules):
    state, _ = punk.start(Seating(NAMES[: len(spaces)], **house_rules))
    match = Match(punk.apply, replace(state, spaces=dict(zip(NAMES, spaces, strict=False))))
    match.do(house_move(match.state, CLIENTS, seed=1))
    return match


def chosen(spaces=(0, 0, 0, 0), bureau="Bob"):
    """Ann mediates and has chosen."""
    match = dealt(spaces)
    while match.state.phase != "choice":
        match.do(bot_move(match.state, punk.to_act(match.state), seed=1))
    match.do(Choose(bureau))
    return match


def contested(pulse, rival_pulse, spaces=(10, 10, 10, 10), **tips):
    """Cy objects to Bob's candidate."""
    match = chosen(spaces)
    while (who := punk.to_act(match.state)) != "Cy":
        match.do(Waive((who,)))
    match.do(Object("Cy"))
    match.do(EndDebate())
    for who in NAMES[: len(spaces)]:
        match.do(Tip(who, tips.get(who)))
    return match, match.do(Measure(pulse, rival_pulse))


def test_the_rulebooks_example():
    _, events = contested(6, 4)
    assert events == [
        Barometer("Ann", "Bob", 6, "Cy", 4, {}),
        Moved("Ann", 10, 16, "round"),
        Moved("Bob", 10, 16, "round"),
        Moved("Cy", 10, 8, "round"),
    ]


@pytest.mark.parametrize(
    ("pulse", "rival_pulse", "spaces"),
    [(3, 5, [11, 13, 17, 8]), (4, 4, [14, 14, 10, 10]), (7, 0, [19, 17, 1, 12]), (0, 0, [10, 10, 10, 10])],
)
def test_objection_and_tips_are_summed(pulse, rival_pulse, spaces):
    match, _ = contested(pulse, rival_pulse, Ann="chosen", Cy="rival", Di="chosen")
    assert list(match.state.spaces.values()) == spaces


def test_moves_are_summed_before_the_start_stops_them():
    match, _ = contested(5, 4, spaces=(0, 0, 0, 1), Cy="chosen", Di="rival")
    assert match.state.spaces == {"Ann": 5, "Bob": 5, "Cy": 1, "Di": 0}


def test_without_an_objection_only_the_couple_leaves():
    match = chosen()
    played = match.state.round
    match.do(Waive(("Cy", "Di")))
    events = match.do(Measure(3))
    assert msgspec.to_builtins(events[0]) == {
        "event": "barometer",
        "mediator": "Ann",
        "chosen": "Bob",
        "pulse": 3,
        "objector": None,
        "rival_pulse": None,
        "tips": {},
    }
    assert match.state.gone == (played.heart, played.chosen.client)
    assert [len(hand) for hand in match.state.hands.values()] == [5, 5, 6, 6]
    assert match.state.round.mediator == "Bob"


def test_after_an_objection_every_presented_client_leaves():
    match, _ = contested(1, 2)
    assert [len(hand) for hand in match.state.hands.values()] == [5, 5, 5, 5]


def test_furthest_behind_objects_first_then_playing_order():
    match = chosen((0, 9, 0, 9, 4, 9), bureau="Cy")
    assert match.state.round.may_object == ("Ed", "Bob", "Di", "Flo")
    for who in ("Ann", "Cy", "Bob"):
        with pytest.raises(IllegalAction):
            match.do(Object(who))


def test_the_game_ends_with_the_round_and_the_furthest_wins():
    _, events = contested(3, 7, spaces=(38, 20, 36, 0))
    assert events[-1] == GameOver(("Cy",))
    _, events = contested(3, 7, spaces=(39, 20, 35, 0))
    assert events[-1] == GameOver(("Ann", "Cy"))


def test_the_pairs_are_spread_evenly_over_the_track():
    counts = Counter(fixed_traits(space) for space in range(1, 40))
    assert set(counts) == set(combinations(TRAITS, 2))
    assert set(counts.values()) == {2, 3}


def test_the_space_fixes_two_traits_and_the_start_none():
    for space, refused in ((0, ("age", "aim")), (1, ("virtue", "topic", "aim"))):
        match = dealt((space, 0, 0))
        match.do(PickHeart(match.state.hands["Ann"][0]))
        with pytest.raises(IllegalAction):
            match.do(MarkTraits(refused))
        match.do(MarkTraits(("aim", "job", "age")))
        assert match.state.round.told == ("age", "job", "aim")


@pytest.mark.parametrize("any_couple", [False, True])
def test_a_candidate_is_of_the_other_sex_unless_the_house_rule_says_otherwise(any_couple):
    match = dealt(any_couple=any_couple)
    match.do(PickHeart(match.state.hands["Ann"][0]))
    sexes = {client.sex for client in sight(match.state, "Bob").playable}
    assert sexes == ({"woman", "man"} if any_couple else {"man"})


def test_printed_cards_may_be_any_that_nobody_else_holds():
    match = dealt((0, 0, 0), on_paper=("Ann", "Bob"))
    held = match.state.hands["Cy"]
    free = next(client for client in CLIENTS if client not in held)
    with pytest.raises(IllegalAction):
        match.do(PickHeart(held[0]))
    match.do(PickHeart(free))
    assert not punk.may_present(match.state, "Bob", free)


def test_undo_takes_back_a_choice_but_never_a_pulse():
    match = chosen()
    match.do(Undo())
    assert match.state.phase == "choice"
    match, _ = contested(6, 4)
    assert match.undoable() is None


def test_a_corrected_tip_scores_the_round_again_and_can_take_back_a_win():
    match, events = contested(6, 4, spaces=(10, 10, 10, 39), Di="chosen")
    assert events[-1] == GameOver(("Di",))
    assert match.do(CorrectTip("Di", "rival"))[1:] == [Moved("Di", 41, 37, "tip_corrected")]
    assert match.state.phase == "deal"


def test_an_empty_deck_is_refilled_from_those_who_left():
    deals = [
        action for action, _, _ in play_out(Seating(NAMES[:3]), CLIENTS[:20], 1) if isinstance(action, Deal)
    ]
    assert any(deal.reshuffled for deal in deals)


@pytest.mark.parametrize("count", [2, 7])
def test_three_to_six_bureaus_play(count):
    with pytest.raises(IllegalAction):
        punk.start(Seating(tuple(map(str, range(count)))))


@pytest.mark.parametrize(("computers", "bureaus"), [(1, 3), (2, 3), (1, 6), (5, 6)])
def test_the_computers_pile_is_more_than_its_hands(computers, bureaus):
    pile = computer_pile(CLIENTS, computers, bureaus, seed=4)
    assert can_deal(CLIENTS[pile.start : pile.stop], 3 * computers)
    assert len(CLIENTS) - len(pile) >= 18 * (bureaus - computers)


def test_a_bot_is_not_swayed_by_cards_it_cannot_see():
    for _, state, _ in play_out(Seating(NAMES[:4]), CLIENTS, seed=2):
        if who := punk.to_act(state):
            played = state.round
            hidden = [name for name in TRAITS if name not in played.told]
            forged = {name: getattr(CLIENTS[0], name) for name in hidden}
            offers = tuple(
                offer
                if offer in (played.chosen, played.rival) or offer.bureau == who
                else replace(offer, client=replace(offer.client, **forged))
                for offer in played.offers
            )
            other = replace(state, hands={who: state.hands[who]}, round=replace(played, offers=offers))
            assert sight(other, who) == sight(state, who)


def test_a_saved_game_replays_without_deck_or_barometer():
    steps = list(play_out(Seating(NAMES[:5]), CLIENTS, seed=3))
    saved = msgspec.json.encode([action for action, _, _ in steps])
    any_action = ACTIONS[0]
    for kind in ACTIONS:
        any_action |= kind
    match = Match(punk.apply, punk.start(Seating(NAMES[:5]))[0])
    for action in msgspec.json.decode(saved, type=list[any_action]):
        match.do(action)
    assert match.state == steps[-1][1]


def expected_spaces(spaces, reading):
    """The scoring again, from the log line alone."""
    after = Counter(spaces)
    after.update({reading.mediator: reading.pulse, reading.chosen: reading.pulse})
    if reading.objector and reading.rival_pulse != reading.pulse:
        upheld = reading.rival_pulse > reading.pulse
        after[reading.objector] += reading.rival_pulse if upheld else reading.rival_pulse - reading.pulse
        after.update({who: 2 if (tip == "rival") == upheld else -2 for who, tip in reading.tips.items()})
    return {who: max(space, 0) for who, space in after.items()}


@pytest.mark.slow
def test_a_thousand_games_keep_the_rules():
    for seed in range(1000):
        seating = Seating(NAMES[: 3 + seed % 4], 25 if seed % 3 else 40, any_couple=seed % 5 == 0)
        spaces, rounds = dict.fromkeys(seating.bureaus, 0), 0
        for action, state, events in play_out(seating, CLIENTS, seed):
            if isinstance(action, Deal):
                names = [client.name for pile in (state.gone, *state.hands.values()) for client in pile]
                assert len(set(names)) == len(names) == len(state.gone) + 6 * len(spaces)
            if isinstance(action, Measure):
                reading, moves = events[0], [event for event in events if isinstance(event, Moved)]
                assert max(spaces.values()) < seating.goal
                assert reading.mediator == seating.bureaus[rounds % len(spaces)]
                assert len({reading.mediator, reading.chosen, reading.objector}) == 3
                assert all(move.origin == spaces[move.who] for move in moves)
                expected = expected_spaces(spaces, reading)
                spaces, rounds = spaces | {move.who: move.to for move in moves}, rounds + 1
                assert spaces == expected == state.spaces
        best = max(spaces.values())
        assert best >= seating.goal
        assert events[-1] == GameOver(tuple(who for who in spaces if spaces[who] == best))


bureaus, sides = st.sampled_from(NAMES[:5]), st.sampled_from(["chosen", "rival", None])
wild_actions = st.one_of(
    st.builds(PickHeart, st.sampled_from(CLIENTS)),
    st.builds(MarkTraits, st.lists(st.sampled_from(TRAITS), max_size=4).map(tuple)),
    st.builds(Offer, bureaus, st.sampled_from(CLIENTS)),
    st.builds(Choose, bureaus),
    st.builds(Object, bureaus),
    st.builds(Waive, st.lists(bureaus, max_size=2).map(tuple)),
    st.builds(Tip, bureaus, sides),
    st.builds(CorrectTip, bureaus, sides),
    st.builds(Measure, st.integers(-1, 8), st.none() | st.integers(0, 7)),
    st.just(EndDebate()),
)


@settings(max_examples=60, deadline=None)
@given(st.integers(0, 99), st.lists(st.tuples(st.integers(0, 5), wild_actions), max_size=30))
def test_any_action_is_refused_or_leaves_a_game_that_goes_on(seed, script):
    match = dealt()
    for steps, action in script:
        for _ in range(steps):
            if match.state.phase != "over":
                who = punk.to_act(match.state) or "Ann"
                match.do(house_move(match.state, CLIENTS, seed) or bot_move(match.state, who, seed))
        before = match.state
        try:
            match.do(action)
        except IllegalAction:
            assert match.state == before
            continue
        assert min(match.state.spaces.values()) >= 0
        if not action.is_barrier:
            match.do(Undo())
            assert match.state == before
            match.do(action)


def test_a_newcomer_takes_over_a_computer_then_opens_a_bureau_then_shares_one():
    match = dealt((9, 4, 7, 5, 6), computers=("Ed",))
    hand = match.state.hands["Ed"]
    match.do(Join("Priya"))
    assert (match.state.spaces["Priya"], match.state.hands["Priya"]) == (6, hand)
    match.do(Join("Quin", after="Ann"))
    assert match.state.spaces["Quin"] == 4
    match.do(Join("Rae"))
    assert match.state.seating.bureaus == ("Ann", "Quin", "Bob", "Cy", "Di", "Priya")
    assert match.state.seating.staff("Priya") == ("Priya", "Rae")


def test_the_last_leaver_ends_the_game_on_the_standings():
    match = dealt((3, 8, 5), computers=("Bob", "Cy"))
    with pytest.raises(IllegalAction):
        match.do(Leave("Ann", for_now=True))
    assert match.do(Leave("Ann"))[-1] == GameOver(("Bob",))


@pytest.mark.parametrize("seed", range(40))
def test_people_come_and_go_at_any_point_and_cost_nobody_a_space_or_a_card(seed):
    random, pool = Random(seed), (*NAMES, *"GHIJKLMNOP")
    seating = Seating(NAMES[:3], 25, on_paper=NAMES[:2] if seed % 2 else (), computers=("Cy",))
    match = Match(punk.apply, punk.start(seating)[0])
    while match.state.phase != "over":
        before, (name, other) = match.state, random.sample(pool, 2)
        action = random.choice([Join(name), Leave(name, for_now=True), Return(name), Rename(name, other)])
        try:
            match.do(action)
        except IllegalAction:
            assert match.state == before
        else:
            after = match.state
            assert list(after.spaces.values())[: len(before.spaces)] == list(before.spaces.values())
            assert isinstance(action, Join) or list(after.hands.values()) == list(before.hands.values())
            assert {*after.spaces} == {*after.seating.bureaus} == {*after.hands, *after.seating.on_paper}
            assert len(after.spaces) <= 6
            assert 0 < len(after.seating.people) == len(set(after.seating.people)) <= 12
            match.do(Undo())
            assert match.state == before
            match.do(action)
        state = match.state
        who = punk.to_act(state) or state.round.mediator
        is_blind = who not in state.hands and state.phase in ("heart", "offers")
        borrowed = borrowed_hand(state, who, (), CLIENTS, seed) if is_blind else ()
        match.do(house_move(state, CLIENTS, seed) or bot_move(state, who, seed, borrowed))
    assert punk.winners(match.state)
