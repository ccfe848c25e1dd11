"""The rules of Punk seeks Lady, in the order of a round."""

from functools import reduce
from typing import TypeVar

from msgspec.structs import replace

from host.engine.barometer import TOP_PULSE
from host.engine.clients import SEXES, TRAITS, Client, TraitName
from host.engine.core import Action, Event, GameOver, GameStarted, IllegalAction, Moved, require
from host.engine.people import Join, Leave, PlayerLeft, Rename, Return, event_of
from host.engine.punk_state import (
    HAND_OF_EACH_SEX,
    MAX_BUREAUS,
    MAX_PEOPLE,
    MIN_BUREAUS,
    TIP_STAKE,
    TOLD_TRAITS,
    Barometer,
    Choose,
    Chosen,
    CorrectTip,
    Deal,
    EndDebate,
    MarkTraits,
    Measure,
    MovePawn,
    Object,
    Objected,
    Offer,
    Offered,
    PickHeart,
    Presented,
    Result,
    Round,
    Seating,
    ShowHands,
    Side,
    State,
    Tip,
    TipCorrected,
    Tips,
    Waive,
    fixed_traits,
)
from host.engine.setup import Secrets

T = TypeVar("T")
Outcome = tuple[State, list[Event]]


def start(seating: Seating) -> Outcome:
    bureaus = seating.bureaus
    require(MIN_BUREAUS <= len(set(bureaus)) == len(bureaus) <= MAX_BUREAUS, "3 to 6 different bureaus play")
    hands: dict[str, tuple[Client, ...]] = {who: () for who in bureaus if who not in seating.on_paper}
    state = State(seating, "deal", Round(1, bureaus[0]), dict.fromkeys(bureaus, 0), hands)
    names = tuple(who for bureau in bureaus for who in seating.members(bureau))
    return state, [GameStarted("punk", names, seating.goal)]


def apply(state: State, action: Action) -> Outcome:
    match state.phase, action:
        case _, Deal() as deal if needs_cards(state):
            return _deal(state, deal), []
        case "heart", PickHeart(client):
            require(may_present(state, state.round.mediator, client), "the mediator lacks that client")
            return replace(state, phase="traits", round=replace(state.round, heart=client)), []
        case "traits", MarkTraits(traits):
            return _mark_traits(state, traits)
        case "offers", Offer(bureau, client):
            return _offer(state, bureau, client)
        case "choice", Choose(bureau):
            return _choose(state, bureau)
        case "objection", Waive(bureaus):
            return _waive(state, bureaus), []
        case "objection", Object(bureau):
            return _object(state, bureau)
        case "debate", EndDebate():
            return replace(state, phase="tips"), []
        case "tips", Tip(bureau, side):
            return _tip(state, bureau, side), []
        case "tips", Tips(sides):
            return reduce(lambda before, who: _tip(before, who, sides[who]), sides, state), []
        case _, MovePawn(bureau, steps) if bureau in state.spaces and not state.abandoned:
            return _move_pawn(state, bureau, steps)
        case _, ShowHands(way) if state.phase != "over":
            return _show_hands(state, way), []
        case "measure", Measure(pulse, rival_pulse):
            return _measure(state, pulse, rival_pulse)
        case "deal" | "heart" | "over", CorrectTip(bureau, side):
            return _correct_tip(state, bureau, side)
        case _, Join() as join:
            return _join(state, join), [event_of(join)]
        case _, Leave(name, for_now):
            return _leave(state, name, for_now)
        case _, Return(name) as back:
            return _return(state, name), [event_of(back)]
        case _, Rename(name, to) as rename:
            require(name in (*state.seating.people, *state.seating.away), "nobody has that name")
            require(_is_free(state.seating, to, but=name), "the name is taken")
            return _renamed(state, name, to), [event_of(rename)]
    raise IllegalAction(f"{type(action).__name__} is not allowed in the phase {state.phase}")


def clockwise(state: State) -> tuple[str, ...]:
    """All bureaus in playing order, from the mediator."""
    seating, first = state.seating, state.seating.bureaus.index(state.round.mediator)
    in_order = seating.bureaus[first:] + seating.bureaus[:first]
    return tuple(it for it in in_order if seating.staff(it) or not seating.skips_absent)


def needs_cards(state: State) -> bool:
    """Between rounds, and when a bureau has just opened."""
    return state.phase == "deal" or (state.phase != "over" and not all(state.hands.values()))


def to_act(state: State) -> str | None:
    """The bureau that the game waits for."""
    match state.phase:
        case "heart" | "traits" | "choice":
            return state.round.mediator
        case "offers":
            offered = {offer.bureau for offer in state.round.offers}
            return next(who for who in clockwise(state)[1:] if who not in offered)
        case "objection":
            return state.round.may_object[0]
        case "tips":
            return next(who for who in clockwise(state) if who not in state.round.tips)
    return None


def presented(played: Round) -> tuple[Offered, ...]:
    """The lonely heart, then the candidates."""
    return (Offered(played.mediator, played.heart), *played.offers) if played.heart else ()


def may_present(state: State, bureau: str, client: Client) -> bool:
    heart = state.round.heart
    if heart and client.sex == heart.sex and not state.seating.any_couple:
        return False
    if bureau in state.hands:
        return client in state.hands[bureau]
    seen = [offered.client for offered in presented(state.round)]
    return client not in seen and all(client not in hand for hand in state.hands.values())


def winners(state: State) -> tuple[str, ...]:
    """Those furthest past the goal, with their partners; none while the game goes on."""
    seating = state.seating
    among = clockwise(state) if state.abandoned else seating.bureaus
    best = max((state.spaces[it] for it in among), default=0)
    if best < seating.goal and not state.abandoned:
        return ()
    leaders = (it for it in seating.bureaus if it in among and state.spaces[it] == best)
    return tuple(who for it in leaders for who in seating.members(it))


def better_side(result: Result) -> Side | None:
    if result.rival_pulse is None or result.rival_pulse == result.pulse:
        return None
    return "rival" if result.rival_pulse > result.pulse else "chosen"


def gains(result: Result) -> dict[str, int]:
    """A round's moves, summed for each pawn."""
    played = result.round
    assert played.chosen
    steps = dict.fromkeys(result.spaces_before, 0)
    steps[played.mediator] += result.pulse
    steps[played.chosen.bureau] += result.pulse
    if played.rival and result.rival_pulse is not None:
        lead = result.rival_pulse - result.pulse
        steps[played.rival.bureau] += result.rival_pulse if lead > 0 else lead
    better = better_side(result)
    for who, side in played.tips.items():
        if side and better:
            steps[who] += TIP_STAKE if side == better else -TIP_STAKE
    return steps


def _deal(state: State, deal: Deal) -> State:
    require(deal.cards.keys() <= state.hands.keys(), "cards were dealt to a bureau that deals its own")
    gone = tuple(client for client in state.gone if client.name not in deal.reshuffled)
    # Women first, so that a place in the hand is easy to say.
    hands = {
        who: tuple(sorted(hand + deal.cards.get(who, ()), key=lambda client: SEXES.index(client.sex)))
        for who, hand in state.hands.items()
    }
    full = [sex for sex in SEXES for _ in range(HAND_OF_EACH_SEX)]
    require(all([it.sex for it in hand] == full for hand in hands.values()), "a hand is three of each")
    names = [client.name for pile in (gone, *hands.values()) for client in pile]
    require(len(names) == len(set(names)), "a client was dealt twice")
    return replace(state, phase="heart" if state.phase == "deal" else state.phase, hands=hands, gone=gone)


def _mark_traits(state: State, traits: tuple[TraitName, ...]) -> Outcome:
    played = state.round
    assert played.heart
    told = tuple(name for name in TRAITS if name in traits)
    require(len(told) == len(traits) == TOLD_TRAITS, "three different traits are told")
    require(set(fixed_traits(state.spaces[played.mediator])) <= set(told), "the space fixes two traits")
    after = replace(state, phase="offers", round=replace(played, told=told))
    return after, [Presented(played.mediator, played.heart.name, told)]


def _offer(state: State, bureau: str, client: Client) -> Outcome:
    require(bureau == to_act(state), "candidates are presented clockwise")
    require(may_present(state, bureau, client), "the bureau cannot present that client")
    played = replace(state.round, offers=(*state.round.offers, Offered(bureau, client)))
    everyone = len(played.offers) == len(state.seating.bureaus) - 1
    after = replace(state, phase="choice" if everyone else "offers", round=played)
    return after, [Presented(bureau, client.name, played.told)]


def _choose(state: State, bureau: str) -> Outcome:
    chosen = _offer_of(state, bureau)
    offered = {offer.bureau for offer in state.round.offers}  # a latecomer has no candidate
    others = [who for who in clockwise(state) if who in offered and who != bureau]
    # Furthest behind first; the sort is stable, so playing order settles ties.
    may_object = tuple(sorted(others, key=state.spaces.__getitem__))
    played = replace(state.round, chosen=chosen, may_object=may_object)
    return replace(state, phase="objection", round=played), [Chosen(played.mediator, chosen.client.name)]


def _waive(state: State, bureaus: tuple[str, ...]) -> State:
    waiting = state.round.may_object
    require(bureaus and set(bureaus) <= set(waiting), "that bureau cannot object")
    played = replace(state.round, may_object=tuple(it for it in waiting if it not in bureaus))
    return replace(state, phase="objection" if played.may_object else "measure", round=played)


def _object(state: State, bureau: str) -> Outcome:
    require(bureau == to_act(state), "another bureau has the first right to object")
    rival = _offer_of(state, bureau)
    played = replace(state.round, rival=rival, may_object=())
    return replace(state, phase="debate", round=played), [Objected(bureau, rival.client.name)]


def _tip(state: State, bureau: str, side: Side | None) -> State:
    require(bureau in state.spaces, "only a bureau may tip")
    played = replace(state.round, tips={**state.round.tips, bureau: side})
    everyone = played.tips.keys() >= set(clockwise(state))
    return replace(state, phase="measure" if everyone else "tips", round=played)


def _measure(state: State, pulse: int, rival_pulse: int | None) -> Outcome:
    played = state.round
    assert played.heart and played.chosen
    require((rival_pulse is None) == (played.rival is None), "a rival is measured only after an objection")
    require(all(0 <= value <= TOP_PULSE for value in (pulse, rival_pulse or 0)), "a pulse is 0 to 7")
    on_table = [it.client for it in presented(played)]
    leaving = on_table if played.rival else [played.heart, played.chosen.client]
    cleared = replace(
        state,
        phase="deal",
        round=Round(played.number + 1, next(it for it in clockwise(state) if it != played.mediator)),
        hands={who: tuple(held for held in hand if held not in leaving) for who, hand in state.hands.items()},
        gone=(*(client for client in state.gone if client not in leaving), *leaving),
    )
    after, moves = _score(cleared, Result(played, pulse, rival_pulse, state.spaces), "round")
    objector = played.rival.bureau if played.rival else None
    tips = {who: side for who, side in played.tips.items() if side}
    reading = Barometer(played.mediator, played.chosen.bureau, pulse, objector, rival_pulse, tips)
    return after, [reading, *moves]


def _correct_tip(state: State, bureau: str, side: Side | None) -> Outcome:
    last = state.last
    require(not state.abandoned, "the game was given up")
    require(last and bureau in last.round.tips, "the last round had no such tip")
    assert last
    played = replace(last.round, tips={**last.round.tips, bureau: side})
    corrected = replace(last, round=played, corrected=True)
    after, moves = _score(replace(state, phase="deal"), corrected, "tip_corrected")
    return after, [TipCorrected(bureau, side), *moves]


def _score(state: State, result: Result, why: str) -> Outcome:
    spaces = {who: max(0, result.spaces_before[who] + steps) for who, steps in gains(result).items()}
    events: list[Event] = [
        Moved(who, state.spaces[who], spaces[who], why)
        for who in state.seating.bureaus
        if spaces[who] != state.spaces[who]
    ]
    after = replace(state, spaces=spaces, last=result)
    if won := winners(after):
        return replace(after, phase="over"), [*events, GameOver(won)]
    return after, events


def _move_pawn(state: State, bureau: str, steps: int) -> Outcome:
    """A later correction of a tip keeps this one."""
    origin, last = state.spaces[bureau], state.last
    to = max(0, origin + steps)
    if last:
        before = {**last.spaces_before, bureau: last.spaces_before[bureau] + to - origin}
        last = replace(last, spaces_before=before)
    after = replace(state, spaces={**state.spaces, bureau: to}, last=last)
    events: list[Event] = [Moved(bureau, origin, to, "table")]
    if won := winners(after):
        return replace(after, phase="over"), [*events, GameOver(won)]
    if state.phase == "over":
        after = replace(after, phase="deal", round=Round(state.round.number, state.round.mediator))
    return after, events


def _show_hands(state: State, way: Secrets) -> State:
    seating = state.seating
    on_paper = tuple(it for it in seating.bureaus if way == "paper" and it not in seating.computers)
    after = replace(state, seating=replace(seating, on_paper=on_paper, on_screen=way == "screen"))
    if bool(on_paper) == bool(seating.on_paper):
        return after
    on_table = (it.client for it in presented(state.round))  # they stay there, and are not dealt again
    hands: dict[str, tuple[Client, ...]] = {who: () for who in seating.bureaus if who not in on_paper}
    return replace(after, hands=hands, gone=tuple({it.name: it for it in (*state.gone, *on_table)}.values()))


def _join(state: State, join: Join) -> State:
    """Takes over a computer's bureau, or opens one, or shares one. `team` names a bureau to share."""
    seating, name = state.seating, join.name
    require(len(seating.people) < MAX_PEOPLE, "two people at most share a bureau")
    vacant = [bureau for bureau in seating.computers if bureau not in winners(state)]
    vacant.sort(key=lambda bureau: bureau.casefold() != name.casefold())
    require(_is_free(seating, name, but=vacant[0] if vacant and not join.team else ""), "the name is taken")
    if join.team or not (vacant or len(seating.bureaus) < MAX_BUREAUS):
        shared = join.team or bureau_to_share(state, join.after)
        require(shared in seating.bureaus and len(seating.staff(shared)) < 2, "that bureau has no room")
        return replace(state, seating=replace(seating, partners={**seating.partners, name: shared}))
    if vacant:
        seating = replace(seating, computers=tuple(it for it in seating.computers if it != vacant[0]))
        state = _renamed(replace(state, seating=seating), vacant[0], name)
    else:
        state = _open_bureau(state, name, seating.bureau_of(join.after or seating.bureaus[-1]))
    if not seating.on_paper:
        return state
    hands = {who: hand for who, hand in state.hands.items() if who != name}
    return replace(state, hands=hands, seating=replace(state.seating, on_paper=(*seating.on_paper, name)))


def bureau_to_share(state: State, beside: str | None) -> str:
    """The neighbour's if it has room, or else the last of those with the fewest people."""
    seating = state.seating
    if beside and len(seating.staff(seating.bureau_of(beside))) < 2:
        return seating.bureau_of(beside)
    return min(
        reversed(seating.bureaus),
        key=lambda it: (len(seating.staff(it)) > 1, it in winners(state), len(seating.staff(it))),
    )


def _open_bureau(state: State, name: str, after: str) -> State:
    """It offers a candidate in this round if the offers are still open."""
    bureaus, last = state.seating.bureaus, state.last
    require(after in bureaus, "there is nobody of that name to sit after")
    place = bureaus.index(after) + 1
    space = 0 if state.phase == "over" else min(state.spaces.values())  # nobody walks in on a win
    return replace(
        state,
        seating=replace(state.seating, bureaus=(*bureaus[:place], name, *bureaus[place:])),
        spaces={**state.spaces, name: space},
        hands={**state.hands, name: ()},
        last=last and replace(last, spaces_before={**last.spaces_before, name: space}),
    )


def _leave(state: State, name: str, for_now: bool) -> Outcome:
    require(name in state.seating.people, "nobody of that name is playing")
    after = replace(state, seating=replace(state.seating, away=(*state.seating.away, name)))
    if after.seating.people or state.phase == "over":
        return after, [PlayerLeft(name, for_now)]
    require(not for_now, "the last person cannot sit out")
    after = replace(after, phase="over", abandoned=True)
    return after, [PlayerLeft(name), GameOver(winners(after))]


def _return(state: State, name: str) -> State:
    seating = state.seating
    require(name in seating.away, "nobody of that name is away")
    require(len(seating.people) < MAX_PEOPLE, "the table is full")
    return replace(state, seating=replace(seating, away=tuple(who for who in seating.away if who != name)))


def _is_free(seating: Seating, name: str, but: str) -> bool:
    return all(it == but or it.casefold() != name.casefold() for it in (*seating.bureaus, *seating.partners))


def _renamed(state: State, old: str, new: str) -> State:
    def named(who: str) -> str:
        return new if who == old else who

    def keyed(by_bureau: dict[str, T]) -> dict[str, T]:
        return {named(who): value for who, value in by_bureau.items()}

    def offered(offer: Offered) -> Offered:
        return Offered(named(offer.bureau), offer.client)

    def in_round(played: Round) -> Round:
        return replace(
            played,
            mediator=named(played.mediator),
            offers=tuple(map(offered, played.offers)),
            chosen=played.chosen and offered(played.chosen),
            may_object=tuple(map(named, played.may_object)),
            rival=played.rival and offered(played.rival),
            tips=keyed(played.tips),
            waived=tuple(map(named, played.waived)),
        )

    seating, last = state.seating, state.last
    return replace(
        state,
        seating=replace(
            seating,
            bureaus=tuple(map(named, seating.bureaus)),
            on_paper=tuple(map(named, seating.on_paper)),
            partners={named(who): named(bureau) for who, bureau in seating.partners.items()},
            away=tuple(map(named, seating.away)),
        ),
        round=in_round(state.round),
        spaces=keyed(state.spaces),
        hands=keyed(state.hands),
        last=last and replace(last, round=in_round(last.round), spaces_before=keyed(last.spaces_before)),
    )


def _offer_of(state: State, bureau: str) -> Offered:
    for offered in state.round.offers:
        if offered.bureau == bureau:
            return offered
    raise IllegalAction("that bureau presented no candidate")
