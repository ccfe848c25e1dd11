"""A bomb round with the real box. With no card the host cannot follow it, so it asks who held the bomb."""

from msgspec.structs import replace

from host.dialogue.emcee import spelled
from host.engine.bomb_round import Bang, Round
from host.engine.cards import BombTask, CategoryTask
from host.games.bomb.round import BombRound
from host.hearing import Expectation, Heard
from host.understanding.intents import Phase
from host.understanding.listening import Listening
from host.views import View

UNKNOWN = "?"  # the text of a card that nobody has read out
NO_CARD = CategoryTask(UNKNOWN)
TIMER = Phase("box.timer", {})


class BoxRound(BombRound):
    @property
    def _is_timer(self) -> bool:
        return self._scene.ticking is not None and self._scene.dealt.task == NO_CARD

    def enter(self) -> None:
        if self._scene.dealt.task != NO_CARD or self._scene.dealt.exploded:
            super().enter()
        elif not self._is_timer:
            self._emcee.say("box.timer.who_held")
        elif self._time_limit.is_on:
            self._emcee.then(lambda: self._scene.release(0))
        else:
            self._emcee.say("box.timer.lit", name=self._scene.dealt.holder)
            self._emcee.then(self.light)

    def follow_clock(self) -> None:
        if not self._is_timer:  # nobody knows who holds it
            super().follow_clock()

    def _run_out(self) -> None:
        if self._is_timer:
            self._scene.do(Bang(self._scene.dealt.deal))
            self._scene.enter()
        else:
            super()._run_out()

    def _give_examples(self, bomb: Round) -> None:
        if bomb.task != NO_CARD:
            super()._give_examples(bomb)

    def listening(self, below: Listening) -> Listening:
        """Any word may be an answer to a card that the host does not know."""
        if self._is_timer:
            return Listening((TIMER,), "guessing", expectation=Expectation())
        return super().listening(below)

    def hear(self, heard: Heard) -> None:
        if not self._is_timer:
            super().hear(heard)

    def say_unmatched(self, heard: Heard) -> None:
        self._scene.say_help() if self._is_timer else super().say_unmatched(heard)

    def say_turn(self) -> None:
        self._emcee.say("box.timer.unfollowed") if self._is_timer else super().say_turn()

    def recap(self) -> None:
        if not self._is_timer:
            super().recap()

    def task_text(self, task: BombTask) -> str:
        if isinstance(task, CategoryTask):
            return self._lines.line("box.help.timer") if task == NO_CARD else super().task_text(task)
        return self._lines.line(f"box.read_back.{task.position}", letters=spelled(task.letters))

    def view(self, below: View) -> View:
        view, label = super().view(below), self._lines.label
        if self._is_timer:
            scores = tuple(replace(it, active=False) for it in view.scores)
            timer = label("box.screen.timer")
            return replace(view, headline=timer, detail="", turn="", scores=scores, buttons=())
        return replace(view, headline=label("bomb.boom")) if self._scene.dealt.task == NO_CARD else view
