"""How the menu and the lobby show a game."""

from collections.abc import Iterable

from msgspec.structs import replace

from host.dialogue.game import Game
from host.dialogue.scene import Scene
from host.views import Button, Tile


def tiles(scene: Scene, games: Iterable[Game]) -> tuple[Tile, ...]:
    label = scene.lines.label
    return tuple(
        Tile(
            game.name,
            label(f"{game.name}.title"),
            label(f"show.tile.{game.name}.line"),
            label(f"show.tile.{game.name}.length"),
            label("show.players", least=game.people[0], most=game.people[-1]),
        )
        for game in games
    )


def game_button(scene: Scene, game: str) -> Button:
    button = scene.button(f"{game}.title", "game", True, choices=(game,))
    return replace(button, card=button.label)
