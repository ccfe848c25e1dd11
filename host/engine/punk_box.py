"""Punk seeks Lady with the real cards and barometer: turns, objections, tips and moves, without clients."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from host.engine import people
from host.engine.barometer import TOP_PULSE
from host.engine.clients import Client, Trait
from host.engine.core import Action, Event, GameOver, GameStarted, IllegalAction, Moved, require
from host.engine.people import Join, Leave, PlayerJoined, PlayerLeft, PlayerRenamed, Rename, Return, new_names
from host.engine.punk import gains
from host.engine.punk_state import (
    MAX_BUREAUS,
    MAX_PEOPLE,
    MIN_BUREAUS,
    Barometer,
    Offered,
    Result,
    Round,
    Side,
)

_UNSEEN = Client("", "woman", 0, Trait(""), Trait(""), Trait(""), Trait(""), Trait(""))

Phase = Literal["choice", "objection", "tips", "pulse", "rival_pulse", "over"]


class Choose(Action, frozen=True, tag="box_choose"):
    bureau: str


class Object(Action, frozen=True, tag="box_object"):
    bureau: str


class Waive(Action, frozen=True, tag="box_waive"):
    bureaus: tuple[str, ...]


class Tips(Action, frozen=True, tag="box_tips"):
    sides: dict[str, Side | None]  # None abstains


class ReadPulse(Action, frozen=True, tag="box_pulse"):
    """The first couple's, then the rival's. Whoever has not objected or tipped by then has passed."""

    pulse: int


class MovePawn(Action, frozen=True, tag="box_move"):
    bureau: str
    steps: int


ACTIONS = (Choose, Object, Waive, Tips, ReadPulse, MovePawn, *people.ACTIONS)


class Bureau(Struct, frozen=True):
    people: tuple[str, ...]  # it is called after the first
    space: int = 0


class State(Struct, frozen=True):
    """A round refers to bureaus by their places in `bureaus`, which a new name does not change."""

    bureaus: tuple[Bureau, ...]
    order: tuple[int, ...]
    goal: int
    away: tuple[str, ...] = ()
    number: int = 1
    mediator: int = 0
    chosen: int | None = None
    waived: tuple[int, ...] = ()
    objector: int | None = None
    tips: dict[int, Side | None] = {}
    pulse: int | None = None

    def name(self, bureau: int) -> str:
        return self.bureaus[bureau].people[0]

    def bureau_of(self, person: str) -> int:
        for at, bureau in enumerate(self.bureaus):
            if person in bureau.people:
                return at
        raise IllegalAction("nobody of that name plays")

    @property
    def people(self) -> tuple[str, ...]:
        """The present ones: the bureaus' founders in playing order, then their partners."""
        seated = [(rank, it) for at in self.order for rank, it in enumerate(self.bureaus[at].people)]
        return tuple(it for _, it in sorted(seated, key=lambda pair: pair[0]) if it not in self.away)

    @property
    def positions(self) -> dict[str, int]:
        return {self.name(at): self.bureaus[at].space for at in self.order}

    @property
    def clockwise(self) -> tuple[int, ...]:
        """The bureaus with somebody present, from the mediator's place."""
        first = self.order.index(self.mediator)
        order = self.order[first:] + self.order[:first]
        return tuple(at for at in order if not set(self.bureaus[at].people) <= set(self.away))

    @property
    def may_object(self) -> list[int]:
        """Furthest behind first; the sort is stable, so playing order settles ties."""
        others = (at for at in self.clockwise if at not in (self.mediator, self.chosen, *self.waived))
        return sorted(others, key=lambda at: self.bureaus[at].space)

    @property
    def to_tip(self) -> list[int]:
        return [at for at in self.clockwise if at not in self.tips]

    @property
    def winners(self) -> tuple[str, ...]:
        """Those furthest past the goal, or with too few bureaus left, the leaders among them."""
        spaces = {self.name(at): self.bureaus[at].space for at in self.order if at in self.clockwise}
        if len(spaces) >= MIN_BUREAUS:
            spaces = {name: space for name, space in self.positions.items() if space >= self.goal}
        return tuple(name for name, space in spaces.items() if space == max(spaces.values()))

    @property
    def phase(self) -> Phase:
        if self.winners:
            return "over"
        if self.chosen is None:
            return "choice"
        if self.pulse is not None:
            return "rival_pulse"
        if self.objector is None:
            return "objection" if self.may_object else "pulse"
        return "tips" if self.to_tip else "pulse"


Outcome = tuple[State, list[Event]]


def start(players: tuple[str, ...], goal: int) -> Outcome:
    require(MIN_BUREAUS <= len(set(players)) == len(players) <= MAX_PEOPLE, "3 to 12 different people play")
    count = min(len(players), MAX_BUREAUS)
    state = State(tuple(Bureau(players[at::count]) for at in range(count)), tuple(range(count)), goal)
    return state, [GameStarted("punk", tuple(state.positions), goal)]


def apply(state: State, action: Action) -> Outcome:
    after, events = _step(state, action)
    if after.chosen is None and after.mediator not in after.clockwise:
        after = replace(after, mediator=after.clockwise[0])
    if after.winners and after.winners != state.winners and not isinstance(action, Rename):
        events.append(GameOver(after.winners))
    return after, events


def _step(state: State, action: Action) -> Outcome:
    match state.phase, action:
        case "choice", Choose(name):
            chosen = state.bureau_of(name)
            require(chosen in state.clockwise[1:], "that bureau presented no candidate")
            return replace(state, chosen=chosen), []
        case "objection", Waive(names):
            waived = tuple(map(state.bureau_of, names))
            require(waived and set(waived) <= set(state.may_object), "that bureau cannot object")
            return replace(state, waived=state.waived + waived), []
        case "objection", Object(name):
            require(state.bureau_of(name) == state.may_object[0], "another bureau has the first right")
            return replace(state, objector=state.may_object[0]), []
        case "tips" | "pulse", Tips(sides) if state.objector is not None:
            return replace(state, tips=state.tips | {state.bureau_of(it): sides[it] for it in sides}), []
        case "objection" | "tips" | "pulse" | "rival_pulse", ReadPulse(pulse):
            require(0 <= pulse <= TOP_PULSE, "a pulse is 0 to 7")
            if state.objector is None:
                return _score(state, pulse, None)
            return (
                (replace(state, pulse=pulse), [])
                if state.pulse is None
                else _score(state, state.pulse, pulse)
            )
        case _, MovePawn(name, steps):
            return _move(state, {state.name(state.bureau_of(name)): steps}, "corrected")
        case _, Rename(name, to) as rename:
            require(all(to not in it.people for it in state.bureaus), "that name is taken")
            at = state.bureau_of(name)
            state = _staffed(state, at, new_names(state.bureaus[at].people, rename))
            return replace(state, away=new_names(state.away, rename)), [PlayerRenamed(name, to)]
        case _, Return(name) if name in state.away:
            return replace(state, away=tuple(it for it in state.away if it != name)), [PlayerJoined(name)]
        case phase, Leave(name, for_now) if phase != "over" and name in state.people:
            return replace(state, away=(*state.away, name)), [PlayerLeft(name, for_now)]
        case phase, Join(name, after) if phase != "over":
            return _join(state, name, after), [PlayerJoined(name)]
    raise IllegalAction(f"{type(action).__name__} is not allowed in the phase {state.phase}")


def _score(state: State, pulse: int, rival_pulse: int | None) -> Outcome:
    assert state.chosen is not None
    mediator, chosen = state.name(state.mediator), state.name(state.chosen)
    objector = None if state.objector is None else state.name(state.objector)
    tips = {state.name(at): side for at, side in state.tips.items() if side}
    rival = Offered(objector, _UNSEEN) if objector else None
    played = Round(state.number, mediator, chosen=Offered(chosen, _UNSEEN), rival=rival, tips=dict(tips))
    following = next(at for at in state.clockwise if at != state.mediator)
    cleared = State(state.bureaus, state.order, state.goal, state.away, state.number + 1, following)
    after, moves = _move(cleared, gains(Result(played, pulse, rival_pulse, state.positions)), "round")
    return after, [Barometer(mediator, chosen, pulse, objector, rival_pulse, tips), *moves]


def _move(state: State, steps: dict[str, int], why: str) -> Outcome:
    bureaus = tuple(replace(it, space=max(0, it.space + steps.get(it.people[0], 0))) for it in state.bureaus)
    after, before = replace(state, bureaus=bureaus), state.positions
    return after, [
        Moved(who, before[who], to, why) for who, to in after.positions.items() if to != before[who]
    ]


def _join(state: State, name: str, after: str | None) -> State:
    require(all(name not in it.people for it in state.bureaus), "that name is taken")
    require(len(state.people) < MAX_PEOPLE, "the table is full")
    if len(state.order) >= MAX_BUREAUS:
        at = min(state.order, key=lambda it: len(set(state.bureaus[it].people) - set(state.away)))
        return _staffed(state, at, (*state.bureaus[at].people, name))
    place = state.order.index(state.bureau_of(after)) + 1 if after else len(state.order)
    new, last = len(state.bureaus), min(state.positions.values())
    state = replace(
        state,
        bureaus=(*state.bureaus, Bureau((name,), last)),
        order=(*state.order[:place], new, *state.order[place:]),
    )
    # A newcomer has presented no candidate in this round.
    return state if state.chosen is None else replace(state, waived=(*state.waived, new))


def _staffed(state: State, at: int, staff: tuple[str, ...]) -> State:
    bureaus = list(state.bureaus)
    bureaus[at] = replace(bureaus[at], people=staff)
    return replace(state, bureaus=tuple(bureaus))
