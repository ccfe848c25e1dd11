"""The games on offer. A new game is registered here."""

from host.dialogue import bomb, box, party, punk
from host.dialogue.game import Game
from host.engine.setup import Setup

GAMES: dict[str, Game] = {game.name: game for game in (bomb.GAME, party.GAME, punk.GAME)}
WITH_THE_BOX: dict[str, Game] = {game.name: game for game in box.GAMES}


def game_for(setup: Setup) -> Game:
    """The game to host: with the real box, its variant of the same name."""
    return (WITH_THE_BOX if setup.rules.box else GAMES)[setup.game]
