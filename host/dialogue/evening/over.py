"""After a game: the result stays up, and the table says what comes next."""

import dataclasses
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening.intents import GAME_ALONE
from host.dialogue.evening.menu import Menu
from host.dialogue.game import Game
from host.dialogue.game_scene import LAST_WORD
from host.dialogue.intents import OVER
from host.engine.setup import Setup
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

REMATCH_TIME = 30.0  # seconds from a win until a host that was asked for one game says goodbye to a script


class Over(Menu):
    """A menu that first offers a rematch. One that `lapses` ends by itself if nobody could ask for more."""

    def __init__(
        self,
        emcee: Emcee,
        games: Mapping[str, Game],
        setup: Setup,
        away: tuple[str, ...],
        unfinished: Sequence[str],
        result: View,
        lapses: bool,
    ) -> None:
        super().__init__(emcee, games, setup, away=away, unfinished=unfinished)
        self.is_offering = True
        self._result, self._lapses = result, lapses

    def enter(self) -> None:
        if not self.is_offering:
            super().enter()
            return
        self.emcee.say("setup.ask.again")
        self._wait()

    def _wait(self) -> None:
        if self._lapses and self.is_offering:
            self.after_silence(REMATCH_TIME - LAST_WORD, self._lapse)

    def _lapse(self) -> None:
        self.finished = self.has_lapsed = self.is_offering and not self.emcee.stage.is_attended

    def _change(self, setup: Setup) -> None:
        super()._change(setup)
        self._wait()

    def listening(self) -> Listening:
        menu = super().listening()
        if not self.is_offering:
            return menu
        same = {**menu.same, "game": Command("switch"), "game_alone": Command("game")}
        return dataclasses.replace(menu, phases=(OVER, GAME_ALONE, *menu.phases), same=same)

    def do_switch(self, command: Command) -> None:
        if command.sides or command.heads:
            self.do_game(command)
        else:
            self.wish, self.finished = command, True

    def do_game(self, command: Command) -> None:
        self._stop_offering()
        super().do_game(command)

    def do_new_game(self, command: Command) -> None:
        self._stop_offering()
        super().do_new_game(command)

    def do_next(self, command: Command) -> None:
        self.say_help() if self.is_offering else super().do_next(command)

    def _stop_offering(self) -> None:
        self.is_offering = False
        self.timer.clear()

    def say_score(self) -> None:
        for row in self._result.spotlight.rows if self._result.spotlight else ():
            self.emcee.say("evening.tally", names=row.name, wins=row.value)

    def view(self, viewer: str) -> View:
        if not self.is_offering:
            return super().view(viewer)
        return replace(self._result, secrets=(), buttons=self.what_next_buttons())
