"""Let's Party!"""

from host.dialogue.game import Game
from host.dialogue.house_rules import BOARD, REFEREE, SECRETS, HouseRule, choice
from host.engine import party
from host.engine.setup import HouseRules
from host.games.bomb.house_rules import ANY_VOICE, FUSE, FUSE_LENGTH, ONLY
from host.games.party import bots, dealer
from host.games.party.scene import PartyScene

SECONDS = range(1, 601)
TERMS = {"first_term": {"second_term": False}, "second_term": {"second_term": True}}
OWN_RULES = (
    HouseRule("second_term", bool, "use each card's second term", TERMS),
    choice("guesses", ("exact", "close"), "how exact a guess must be"),
    HouseRule("study", float, "time to study (default 10)", numbers=SECONDS),
    HouseRule("hourglass", float, "time to perform (default 60)", numbers=SECONDS, usual=(30, 60, 90)),
)

GAME = Game(
    name="party",
    people=range(4, 25),
    rules=party.apply,
    actions=party.ACTIONS,
    start=lambda setup: party.start(setup.teams, party.board_for(setup)),
    scene=PartyScene,
    simulate=bots.simulate,
    actor=bots.actor,
    demo_rules=HouseRules(goal=7, fuse=12, study=4, hourglass=25, secrets="paper"),
    demo_people=4,
    house_rules=(REFEREE, ONLY, FUSE, FUSE_LENGTH, ANY_VOICE, *BOARD, SECRETS, *OWN_RULES),
    has_teams=True,
    has_secrets=True,
    check_deck=dealer.check_deck,
    cards_seen=dealer.cards_seen,
)
