"""How screens show a game and its house rules."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from host.dialogue.game import Game
from host.dialogue.house_rules import HouseRule
from host.dialogue.scene import Scene
from host.engine.setup import HouseRules
from host.understanding.intents import Command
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


def chosen_rules(scene: Scene, rules: Iterable[HouseRule]) -> tuple[str, ...]:
    """The labels of the rules that differ from their defaults."""
    usual, chosen = HouseRules(), scene.setup.rules
    names = dict.fromkeys((*(it.name for it in rules), "audience"))
    labels = (_label(scene, it) for it in names if getattr(chosen, it) != getattr(usual, it))
    helped = (scene.lines.label("show.more_time", name=it) for it in chosen.more_time)
    return tuple(filter(None, (*labels, *helped)))


def rule_buttons(scene: Scene, rules: Iterable[HouseRule]) -> Iterator[Button]:
    """Each shows a rule as it stands, and a tap goes on to its next choice."""
    for rule in rules:
        settings = [(Command(intent), fields.get(rule.name)) for intent, fields in rule.switches.items()]
        settings += [(Command(rule.name, numbers=(it,)), it) for it in rule.usual]
        values, label = [value for _, value in settings], _label(scene, rule.name)
        if len(settings) > 1 and label and rule.applies_to(scene.setup):
            now = getattr(scene.setup.rules, rule.name)
            command, _ = settings[(values.index(now) + 1) % len(values) if now in values else 0]
            button = scene.button("common.button.name", command.intent, numbers=command.numbers)
            yield replace(button, label=label, is_rule=True)


def _label(scene: Scene, name: str) -> str:
    value, lines, key = getattr(scene.setup.rules, name), scene.lines, f"show.rule.{name}"
    if lines.has(exact := f"{key}.{str(value).lower()}"):
        return lines.label(exact)
    return lines.label(f"{key}.n", n=f"{value:g}") if value and lines.has(f"{key}.n") else ""
