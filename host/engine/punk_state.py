"""Punk seeks Lady: the state of a game, its actions and its events. The rules are in punk.py."""

from itertools import combinations
from typing import ClassVar, Literal

from msgspec import Struct

from host.engine import people
from host.engine.clients import TRAITS, Client, TraitName
from host.engine.core import Action, Event
from host.engine.setup import Secrets

MIN_BUREAUS, MAX_BUREAUS = 3, 6
MAX_PEOPLE = 2 * MAX_BUREAUS
GOAL, SHORT_GOAL = 40, 25
HAND_OF_EACH_SEX = 3
TOLD_TRAITS = 3
TIP_STAKE = 2

Phase = Literal[
    "deal", "heart", "traits", "offers", "choice", "objection", "debate", "tips", "measure", "over"
]
Side = Literal["chosen", "rival"]

_PAIRS = tuple(combinations(TRAITS, 2))
_STRIDE = 4  # shares no factor with 15, so any 15 spaces in a row hold every pair


def fixed_traits(space: int) -> tuple[TraitName, ...]:
    """The two traits that a space fixes. The start fixes none."""
    return _PAIRS[(space - 1) * _STRIDE % len(_PAIRS)] if space else ()


class Seating(Struct, frozen=True):
    bureaus: tuple[str, ...]
    goal: int = GOAL
    any_couple: bool = False  # house rule: a candidate may be of either sex
    on_paper: tuple[str, ...] = ()  # bureaus that deal themselves printed cards, which the rules never see
    computers: tuple[str, ...] = ()  # bureaus that no person owns; any other bears its owner's name
    partners: dict[str, str] = {}  # each person who shares another's bureau, and that bureau
    away: tuple[str, ...] = ()  # people who have left or sit out
    skips_absent: bool = False  # the computer cannot hold real cards, so an empty bureau has no turn
    on_screen: bool = False  # hands are shown in turn on the computer's screen

    def members(self, bureau: str) -> tuple[str, ...]:
        """The name on its door, and the partners."""
        return (bureau, *(who for who, shared in self.partners.items() if shared == bureau))

    def staff(self, bureau: str) -> tuple[str, ...]:
        """The people who run it now. With none, the computer does."""
        return tuple(who for who in self.members(bureau) if who not in (*self.computers, *self.away))

    @property
    def staffed(self) -> tuple[str, ...]:
        return tuple(bureau for bureau in self.bureaus if self.staff(bureau))

    @property
    def people(self) -> tuple[str, ...]:
        """Those at the table, in playing order."""
        return tuple(who for bureau in self.bureaus for who in self.staff(bureau))

    def bureau_of(self, person: str) -> str:
        return self.partners.get(person, person)


class Offered(Struct, frozen=True):
    bureau: str
    client: Client


class Round(Struct, frozen=True):
    number: int
    mediator: str
    heart: Client | None = None
    told: tuple[TraitName, ...] = ()
    offers: tuple[Offered, ...] = ()
    chosen: Offered | None = None
    may_object: tuple[str, ...] = ()  # those not yet asked, first right first
    rival: Offered | None = None
    tips: dict[str, Side | None] = {}  # None abstains
    waived: tuple[str, ...] = ()  # with the real box, where a bureau that returns may still object
    pulse: int | None = None  # the first couple's, while a real barometer measures the rival


class Result(Struct, frozen=True):
    """A measured round, and where the pawns stood before it."""

    round: Round
    pulse: int
    rival_pulse: int | None
    spaces_before: dict[str, int]
    corrected: bool = False


class State(Struct, frozen=True):
    seating: Seating
    phase: Phase
    round: Round
    spaces: dict[str, int]
    hands: dict[str, tuple[Client, ...]]  # a presented client stays here until it leaves the game
    gone: tuple[Client, ...] = ()
    last: Result | None = None
    abandoned: bool = False  # the last person left, so the standings decide


class Deal(Action, frozen=True, tag="punk_deal"):
    """Chance: the cards that fill the hands, and the names shuffled back into an empty deck first."""

    is_decision: ClassVar[bool] = False
    cards: dict[str, tuple[Client, ...]]
    reshuffled: tuple[str, ...] = ()


class PickHeart(Action, frozen=True, tag="punk_heart"):
    client: Client


class MarkTraits(Action, frozen=True, tag="punk_traits"):
    traits: tuple[TraitName, ...]


class Offer(Action, frozen=True, tag="punk_offer"):
    bureau: str
    client: Client


class Choose(Action, frozen=True, tag="punk_choose"):
    bureau: str


class Object(Action, frozen=True, tag="punk_object"):
    bureau: str


class Waive(Action, frozen=True, tag="punk_waive"):
    bureaus: tuple[str, ...]


class EndDebate(Action, frozen=True, tag="punk_end_debate"):
    pass


class Tip(Action, frozen=True, tag="punk_tip"):
    bureau: str
    side: Side | None


class Tips(Action, frozen=True, tag="punk_tips"):
    sides: dict[str, Side | None]


class MovePawn(Action, frozen=True, tag="punk_move"):
    """The table sets a pawn right."""

    bureau: str
    steps: int


class ShowHands(Action, frozen=True, tag="punk_show_hands"):
    """The table changes how it sees its cards. To or from paper, every hand is new."""

    way: Secrets


class Measure(Action, frozen=True, tag="punk_measure"):
    """Carries the pulses, so that a saved game replays the same under a changed barometer."""

    is_barrier: ClassVar[bool] = True
    pulse: int
    rival_pulse: int | None = None


class CorrectTip(Action, frozen=True, tag="punk_correct_tip"):
    """Scores the last round again with a tip that was misheard. The pulses stand."""

    bureau: str
    side: Side | None


ACTIONS = (
    *(Deal, PickHeart, MarkTraits, Offer, Choose, Object, Waive, EndDebate, Tip, Measure, CorrectTip),
    *(Tips, MovePawn, ShowHands, *people.ACTIONS),
)


class Presented(Event, frozen=True, tag="client_presented"):
    who: str
    client: str
    traits: tuple[TraitName, ...]


class Chosen(Event, frozen=True, tag="client_chosen"):
    who: str
    client: str


class Objected(Event, frozen=True, tag="objected"):
    who: str
    client: str


class Barometer(Event, frozen=True, tag="barometer"):
    mediator: str
    chosen: str
    pulse: int
    objector: str | None
    rival_pulse: int | None
    tips: dict[str, Side]


class TipCorrected(Event, frozen=True, tag="tip_corrected"):
    who: str
    tip: Side | None
