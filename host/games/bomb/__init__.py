"""Tick Tack Bumm."""

from host.dialogue.game import Game
from host.dialogue.house_rules import REFEREE
from host.engine import bomb
from host.engine.setup import HouseRules
from host.games.bomb import bots, dealer
from host.games.bomb.computer import computer_names
from host.games.bomb.house_rules import ANY_VOICE, FUSE, FUSE_LENGTH, LEVEL, LIVES, ONLY, ROUNDS
from host.games.bomb.scene import BombScene

GAME = Game(
    name="bomb",
    people=range(1, bomb.MOST_PLAYERS + 1),
    seats=range(2, bomb.MOST_PLAYERS + 1),
    rules=bomb.apply,
    actions=bomb.ACTIONS,
    start=lambda setup: bomb.start(
        setup.players, setup.rules.rounds, setup.rules.lives, computer_names(setup)
    ),
    scene=BombScene,
    simulate=bots.simulate,
    actor=bots.actor,
    demo_rules=HouseRules(rounds=2, fuse=14),
    demo_people=3,
    house_rules=(REFEREE, ROUNDS, LIVES, ONLY, FUSE, FUSE_LENGTH, ANY_VOICE, LEVEL),
    check_deck=lambda setup, deck: dealer.check_tasks(setup, deck.bombs),
    cards_seen=dealer.cards_seen,
)
