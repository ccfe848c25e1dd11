"""The three games as they are played with the real box: the table's own cards, die and board."""

from dataclasses import replace

from host.dialogue import bomb, party, punk
from host.dialogue.box import punk_scene
from host.dialogue.box.bomb_scene import BoxBombScene
from host.dialogue.box.party_scene import BoxPartyScene
from host.dialogue.box.timer import Bang, with_bang
from host.dialogue.game import Game
from host.engine import punk_box
from host.engine.punk_state import MAX_PEOPLE, MIN_BUREAUS


def _without_secrets(game: Game) -> Game:
    """The cards are on the table, so the host deals none and shows none."""
    return replace(game, has_secrets=False, cards_seen=lambda actions: [])


def _with_timer(game: Game) -> Game:
    return replace(_without_secrets(game), rules=with_bang(game.rules), actions=(*game.actions, Bang))


GAMES = (
    replace(_with_timer(bomb.GAME), scene=BoxBombScene),
    replace(_with_timer(party.GAME), scene=BoxPartyScene),
    replace(
        _without_secrets(punk.GAME),
        people=range(MIN_BUREAUS, MAX_PEOPLE + 1),
        seats=None,
        rules=punk_box.apply,
        actions=punk_box.ACTIONS,
        start=punk_scene.start,
        scene=punk_scene.BoxPunkScene,
        actor=lambda scene, random: None,
        check_deck=lambda setup, deck: punk_scene.check_people(setup),
    ),
)
