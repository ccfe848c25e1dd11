"""A game with phones and no lobby holds its first bomb back until everybody is in."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from host.dialogue.game_scene import Part
from host.games.bomb.host import RoundHost
from host.games.bomb.round import BombRound
from host.hearing import Heard
from host.understanding.intents import Command
from host.views import View

PATIENCE = 180.0  # seconds after which it is lit without them


class FirstBomb(Part):
    def __init__(self, scene: RoundHost[Any], bomb_round: BombRound) -> None:
        self._scene, self._round = scene, bomb_round

    @property
    def is_active(self) -> bool:
        return self._scene.waits_for_phones and self._scene.ticking is not None

    def light(self) -> None:
        if self._scene.all_have_phones:
            self._end()
            self._round.light()
        else:
            self._scene.emcee.say("bomb.waiting_for_phones")
            self._scene.timer.start(PATIENCE, lambda: self.do_next(Command("next")))

    def _end(self) -> None:
        self._scene.waits_for_phones = False
        self._scene.timer.clear()

    def do_next(self, command: Command) -> None:
        self._end()
        self._scene.enter()

    def joined(self, seat: str) -> None:
        if self._scene.timer.is_set and self._scene.all_have_phones:
            self.do_next(Command("next"))

    def hear(self, heard: Heard) -> None:
        if heard.transcript.typed or self._round.umpire.rule(heard).verdict == "accepted":
            self._end()
            self._round.light()
            self._round.hear(dataclasses.replace(heard, ended=self._scene.emcee.stage.now()))

    def view(self, below: View) -> View:
        return replace(below, buttons=(self._scene.button("common.button.ready", "next", primary=True),))
