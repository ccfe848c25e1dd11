"""Chance in Tick Tack Bumm: the card, the die and the fuse."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from host.dialogue.card_pile import draw
from host.engine.bomb import Deal
from host.engine.bomb_round import LONGEST_FUSE, SHORTEST_FUSE
from host.engine.cards import POSITIONS, BombTask, LetterTask, Position
from host.engine.core import Action
from host.engine.setup import Setup


def card_key(task: BombTask) -> str:
    return f"letters:{task.letters}" if isinstance(task, LetterTask) else str(task)


def with_die(task: BombTask, face: Position) -> BombTask:
    return replace(task, position=face) if isinstance(task, LetterTask) else task


def draw_fuse(setup: Setup, random: Random) -> float:
    drawn = round(random.uniform(SHORTEST_FUSE, LONGEST_FUSE), 2)
    return setup.rules.fuse or drawn


def cards_seen(played: Sequence[Action]) -> list[str]:
    return [card_key(action.task) for action in played if isinstance(action, Deal)]


def deal(setup: Setup, tasks: Sequence[BombTask], played: Sequence[Action]) -> Deal:
    seen = cards_seen(played)
    number = len(seen) + 1
    random = Random(f"bomb {setup.seed} {number}")
    card = draw({card_key(task): task for task in tasks}, (*setup.recent, *seen), random)
    return Deal(number, setup.task or with_die(card, random.choice(POSITIONS)), draw_fuse(setup, random))
