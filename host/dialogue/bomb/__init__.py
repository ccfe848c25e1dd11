"""Tick Tack Bumm."""

from host.dialogue.bomb import bots, dealer
from host.dialogue.bomb.scene import BombScene
from host.dialogue.game import Game
from host.dialogue.house_rules import REFEREE, HouseRule
from host.engine import bomb
from host.engine.setup import HouseRules

ROUNDS = HouseRule("rounds", int, "the number of rounds (default 8)", slot="rounds", numbers=range(1, 21))
FUSE = HouseRule("fuse", float, "a fixed fuse (default: 10 to 60, hidden)")

GAME = Game(
    name="bomb",
    people=range(2, 13),
    rules=bomb.apply,
    actions=bomb.ACTIONS,
    start=lambda setup: bomb.start(setup.players, setup.rules.rounds),
    scene=BombScene,
    simulate=bots.simulate,
    actor=bots.actor,
    demo_rules=HouseRules(rounds=2, fuse=14),
    demo_people=3,
    house_rules=(REFEREE, ROUNDS, FUSE),
    cards_seen=dealer.cards_seen,
)
