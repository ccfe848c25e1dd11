"""Tick Tack Bumm on its own: the holder at the bang takes the card, and the fewest cards win.

In a game for lives each bang costs one, and the last one alive wins.
"""

import math
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from host.engine import bomb_round, people
from host.engine.bomb_round import Accept, BombDealt, Round, Scrap
from host.engine.cards import BombTask
from host.engine.core import Action, Event, GameOver, GameStarted, IllegalAction, require
from host.engine.people import Join, Leave, PeopleAction, Rename, new_name, new_names


class Deal(Action, frozen=True):
    is_decision: ClassVar[bool] = False
    deal: int
    task: BombTask
    fuse: float


class ComputerWord(Accept, frozen=True):
    """Undo goes back past it, to the word of a person."""

    is_decision: ClassVar[bool] = False


class Forgive(Action, frozen=True):
    """The bomb went off at an empty chair: nobody takes the card, and the round is played again."""

    is_decision: ClassVar[bool] = False


class ChangeCards(Action, frozen=True):
    """The table sets the score right. In a game for lives, a card is a life lost."""

    by: dict[str, int]


class SetRounds(Action, frozen=True):
    """The table makes the game longer or shorter."""

    rounds: int


class CardsChanged(Event, frozen=True, tag="cards_changed"):
    who: str
    cards: int


class CardForgiven(Event, frozen=True, tag="card_forgiven"):
    who: str


ACTIONS = (Deal, ComputerWord, Forgive, ChangeCards, SetRounds, *bomb_round.ACTIONS, *people.ACTIONS)

MOST_PLAYERS = 12


class Tally(Struct, frozen=True):
    cards: tuple[int, ...]  # in a game for lives, the lives lost
    rounds_left: int  # a game for lives does not count them down
    circle: tuple[str, ...]  # those who can still win: everybody, those alive, or those in the tie-break
    starter: str


class State(Struct, frozen=True):
    players: tuple[str, ...]  # also those who are away: they keep their seat and their cards
    rounds: int
    settled: Tally  # before the round on the table, whose last word can still be challenged
    round: Round | None = None
    lives: int | None = None  # None plays for cards
    away: tuple[str, ...] = ()
    decided: tuple[str, ...] = ()  # the winners, once no ruling can change them
    bots: tuple[str, ...] = ()  # those of the players whom the computer plays

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.away)

    @property
    def tally(self) -> Tally:
        """As things stand. Its circle leaves out those who are away."""
        tally = _with_last_bang(self)
        circle = tuple(name for name in tally.circle if name not in self.away)
        return replace(tally, circle=circle, starter=_first_in(circle, self.players, tally.starter))

    @property
    def cards(self) -> dict[str, int]:
        return dict(zip(self.players, self.tally.cards, strict=True))

    @property
    def winners(self) -> tuple[str, ...]:
        """Nobody has to watch the computer play on against itself."""
        circle = self.tally.circle
        is_over = circle and (len(circle) == 1 or set(circle) <= set(self.bots))
        return self.decided or (_leaders(self.cards, circle) if is_over else ())


def start(
    players: tuple[str, ...], rounds: int, lives: int | None = None, bots: tuple[str, ...] = ()
) -> tuple[State, list[Event]]:
    players += bots
    require(2 <= len(players) <= MOST_PLAYERS, "Tick Tack Bumm takes 2 to 12 players")
    tally = Tally((0,) * len(players), rounds, players, players[0])
    state = State(players, rounds, tally, lives=lives, bots=bots)
    return state, [GameStarted("bomb", players, lives or rounds)]


def apply(state: State, action: Action) -> tuple[State, list[Event]]:
    if isinstance(action, PeopleAction):
        after, event = _change_people(state, action), people.event_of(action)
        return after, [event, GameOver(after.winners)] if after.winners and not state.winners else [event]
    if isinstance(action, ChangeCards):
        return _change_cards(state, action)
    if isinstance(action, SetRounds):
        left = action.rounds - (state.rounds - state.settled.rounds_left)
        to_come = state.tally.rounds_left
        require(not state.lives and to_come > 0 and action.rounds > state.rounds - to_come, "it is too late")
        return replace(state, rounds=action.rounds, settled=replace(state.settled, rounds_left=left)), []
    if isinstance(action, Deal):
        require(not _ticking(state) and not state.winners, "no round is due")
        tally = state.tally
        bomb = Round(action.deal, action.task, action.fuse, tally.circle, tally.starter)
        dealt = replace(state, settled=_with_last_bang(state), round=bomb)
        return dealt, [BombDealt(str(action.task), bomb.holder)]
    if state.round is None:
        raise IllegalAction("no bomb has been dealt")
    if isinstance(action, Forgive):
        holder = state.round.holder
        require(state.round.exploded and holder in state.away and not state.winners, "the card stands")
        return replace(state, round=None), [CardForgiven(holder)]
    if isinstance(action, Scrap):
        require(_ticking(state), "the round is over")
        return replace(state, round=None), []
    bomb, events = bomb_round.apply(state.round, action)
    after = replace(state, round=bomb)
    if after.winners:
        events.append(GameOver(after.winners))
    return after, events


def _change_cards(state: State, change: ChangeCards) -> tuple[State, list[Event]]:
    """It settles the last bang. A ticking bomb is scrapped only if that changes who is still in."""
    require(change.by.keys() <= set(state.players), "nobody of that name is playing")
    tally, most = _with_last_bang(state), state.lives or math.inf
    cards = {
        name: int(min(max(held + change.by.get(name, 0), 0), most)) for name, held in state.cards.items()
    }
    circle = tuple(name for name in state.players if cards[name] < most)
    require(set(circle) & set(state.present), "somebody has to stay alive")
    if not (state.lives or tally.rounds_left):
        circle = _leaders(cards, state.present)
    settled = replace(tally, cards=tuple(cards.values()), circle=circle)
    bomb = _ticking(state) if circle == tally.circle else None
    after = replace(state, settled=settled, round=bomb, decided=())
    events: list[Event] = [CardsChanged(name, cards[name]) for name in change.by]
    return after, [*events, GameOver(after.winners)] if after.winners else events


def _ticking(state: State) -> Round | None:
    return state.round if state.round is not None and not state.round.exploded else None


def _with_last_bang(state: State) -> Tally:
    tally, bomb, players = state.settled, state.round, state.players
    if bomb is None or not bomb.exploded:
        return tally
    cards, circle, left = dict(zip(players, tally.cards, strict=True)), tally.circle, tally.rounds_left
    if state.lives:
        cards[bomb.holder] += 1
        circle = tuple(name for name in circle if cards[name] < state.lives)
    elif left == 0:
        circle = tuple(name for name in circle if name != bomb.holder)
    else:
        cards[bomb.holder] += 1
        left -= 1
        if left == 0:
            circle = _leaders(cards, tuple(name for name in bomb.circle if name not in state.away))
    return Tally(tuple(cards.values()), left, circle, _first_in(circle, players, bomb.holder))


def _leaders(cards: dict[str, int], among: tuple[str, ...]) -> tuple[str, ...]:
    fewest = min(cards[name] for name in among)
    return tuple(name for name in among if cards[name] == fewest)


def _first_in(circle: tuple[str, ...], seats: tuple[str, ...], name: str) -> str:
    """`name`, or else the next one clockwise who is in the circle."""
    at = seats.index(name)
    return next((it for it in seats[at:] + seats[:at] if it in circle), name)


# People. A round that has exploded keeps its circle, so that its last word can still be challenged.


def _change_people(state: State, action: PeopleAction) -> State:
    if isinstance(action, Rename):
        return _rename(state, action)
    if state.winners:
        state = _decide(state, state.winners)
    if isinstance(action, Leave):
        return _leave(state, action)
    require(len(state.present) < MOST_PLAYERS, "the table is full")
    if isinstance(action, Join):
        state = _seat(state, action)
    else:
        require(action.name in state.away, "nobody of that name is away")
        state = replace(state, away=tuple(name for name in state.away if name != action.name))
    if bomb := _ticking(state):
        state = replace(state, round=replace(bomb, circle=state.tally.circle))
    return state


def _decide(state: State, winners: tuple[str, ...]) -> State:
    return replace(state, settled=_with_last_bang(state), round=None, decided=winners)


def _leave(state: State, leave: Leave) -> State:
    require(leave.name in state.present, "nobody of that name is playing")
    require(set(state.present) - {leave.name, *state.bots}, "somebody has to stay")
    circle = state.tally.circle
    if not state.winners and leave.name in circle and len(circle) == 2:
        require(not leave.for_now, "too few would be left to play")
        state = _decide(state, _leaders(state.cards, circle))
    elif bomb := _ticking(state):
        state = replace(state, round=bomb_round.without(bomb, leave.name))
    return replace(state, away=(*state.away, leave.name))


def _seat(state: State, join: Join) -> State:
    """The newcomer gets the average of cards, rounded up. A tie-break goes on without them."""
    require(join.name and join.name not in state.players, "that name is taken")
    require(join.after is None or join.after in state.players, "nobody of that name is playing")
    now, settled, held = state.tally, state.settled, state.cards
    table = now.circle if state.lives and now.circle else state.present
    average = math.ceil(sum(held[name] for name in table) / len(table))
    at = len(state.players) if join.after is None else state.players.index(join.after) + 1
    players = (*state.players[:at], join.name, *state.players[at:])
    contenders = (*settled.circle, join.name) if now.rounds_left and not state.winners else settled.circle
    settled = replace(
        settled,
        cards=(*settled.cards[:at], average, *settled.cards[at:]),
        circle=tuple(name for name in players if name in contenders),
    )
    return replace(state, players=players, settled=settled)


def _rename(state: State, rename: Rename) -> State:
    require(rename.name in state.players, "nobody of that name is playing")
    require(rename.to and rename.to not in state.players, "that name is taken")
    circle, starter = new_names(state.settled.circle, rename), new_name(state.settled.starter, rename)
    return replace(
        state,
        players=new_names(state.players, rename),
        settled=replace(state.settled, circle=circle, starter=starter),
        round=state.round and bomb_round.renamed(state.round, rename),
        away=new_names(state.away, rename),
        decided=new_names(state.decided, rename),
        bots=new_names(state.bots, rename),
    )
