"""Who plays, and by which house rules. Saved games and the settings file store these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from host.engine.cards import BombTask, Position

Secrets = Literal["phones", "paper", "screen"]
Audience = Literal["kids", "family", "adults"]
AUDIENCES: tuple[Audience, ...] = ("kids", "family", "adults")  # the most protected first


class Team(Struct, frozen=True):
    name: str
    members: tuple[str, ...]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    referee: Literal["strict", "normal", "generous"] = "normal"
    rounds: Annotated[int, Meta(ge=1, le=200)] = 8
    fuse: Annotated[float, Meta(gt=0, le=3600)] | None = None  # None draws one each round
    short: bool = False
    goal: Annotated[int, Meta(ge=5, le=100)] | None = None  # a board of any length
    second_term: bool = False
    guesses: Literal["exact", "close"] = "exact"
    study: Annotated[float, Meta(ge=0, le=600)] = 10
    hourglass: Annotated[float, Meta(ge=1, le=3600)] = 60
    secrets: Secrets | None = None  # None asks before the game
    any_couple: bool = False
    audience: Audience = "adults"
    narration: Literal["less", "normal", "more"] = "normal"
    lives: Annotated[int, Meta(ge=1, le=20)] | None = None  # None plays for cards
    only: Literal["letters", "categories"] | None = None
    fuse_length: Literal["short", "normal", "long"] = "normal"  # of a fuse that is drawn
    box: bool = False  # the table plays with the real game's cards
    any_voice: bool = False  # a word passes the bomb whoever seems to have said it
    level: Literal["easy", "adaptive", "hard"] = "adaptive"  # of the computer's players in the bomb
    more_time: tuple[str, ...] = ()  # the people in whose hands the fuse burns slowly
    # What the faces of the real die mean. Editions differ, so None asks.
    face_tick: Position | None = None
    face_tick_tack: Position | None = None
    face_bomb: Position | None = None


class Setup(Struct, frozen=True):
    game: str
    lang: str
    seed: int
    players: tuple[str, ...] = ()  # the people, in playing order
    teams: tuple[Team, ...] = ()
    bots: int = 0  # seats that the computer plays, after the people
    rules: HouseRules = HouseRules()
    task: BombTask | None = None  # the same task every round
    recent: tuple[str, ...] = ()  # cards from recent games, the longest unseen first


def team_by_name(teams: tuple[Team, ...]) -> dict[str, str]:
    """The team that each name stands for: a member's, or its own."""
    return {name: team.name for team in teams for name in (team.name, *team.members)}


def clockwise(order: tuple[str, ...], name: str) -> str:
    return order[(order.index(name) + 1) % len(order)]
