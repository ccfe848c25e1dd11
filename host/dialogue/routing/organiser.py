"""The commands that reach beyond the present scene: another game, the tally, and who is listening."""

from collections.abc import Mapping
from typing import Any, Protocol

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.evening import results
from host.dialogue.evening.gathering import Gathering
from host.dialogue.game import Game
from host.dialogue.game_scene import GameScene
from host.dialogue.scene import Scene
from host.engine.setup import AUDIENCES, Setup
from host.understanding.intents import Command
from host.views import Spotlight

OTHER_GAME = ("rematch", "new_game", "switch")
RESULTS = {"winner": results.say_winner, "tally": results.say_tally}
_TALK = {"talk_less": -1, "talk_more": 1}
_NARRATION = ("less", "normal", "more")
RULES = (*AUDIENCES, *_TALK)


class Organiser(Protocol):
    """Knows the whole evening."""

    @property
    def games(self) -> Mapping[str, Game]: ...

    @property
    def has_played(self) -> bool: ...

    def feats(self, scene: Scene) -> list[results.Feat]: ...
    def deck(self, setup: Setup) -> Deck: ...


def objection(organiser: Organiser, scene: Scene, wish: Command) -> str:
    """The line that says why the scene should not end for this wish, if there is one."""
    if wish.intent == "rematch" and not organiser.has_played:
        return "evening.no_rematch"
    is_running = isinstance(scene, GameScene) and not scene.winners
    return "evening.same_game" if is_running and wish.choice == scene.game_in_play else ""


def wider_audience(scene: Scene, command: Command) -> str | None:
    """The audience that this command would change to, if that lets through what the present one keeps out."""
    after = command.intent if command.intent in AUDIENCES else None
    if command.intent == "undo" and isinstance(scene, Gathering):
        after = scene.audience_after_undo
    return after if after and AUDIENCES.index(after) > AUDIENCES.index(scene.emcee.audience) else None


def change_rules(organiser: Organiser, scene: Scene, intent: str) -> None:
    if not isinstance(scene, Gathering | GameScene):
        return
    rules = scene.setup.rules
    change: dict[str, Any] = {"audience": intent}
    if intent in _TALK:
        place = _NARRATION.index(rules.narration) + _TALK[intent]
        change = {"narration": _NARRATION[min(max(place, 0), len(_NARRATION) - 1)]}
    if isinstance(scene, Gathering):
        scene.set_rules(**change)
    else:
        rules = replace(rules, **change)
        scene.emcee.audience = rules.audience
        scene.change_rules(rules, organiser.deck(replace(scene.setup, rules=rules)))
    scene.emcee.say_aside(f"evening.{intent}")


def say_goodbye(organiser: Organiser, scene: Scene) -> Spotlight | None:
    awards = results.say_awards(scene.emcee, organiser.feats(scene)) if organiser.has_played else None
    scene.emcee.say("common.goodbye")
    return awards
