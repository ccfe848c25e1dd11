"""Stops the game and lets it go on: for a pause, for a question to the table, and for a fault."""

from typing import Literal

from host.dialogue.emcee import Emcee, Item
from host.dialogue.scene import Scene
from host.dialogue.stage import Paused, Resumed

Phase = Literal["playing", "paused", "quitting", "agreeing", "fault"]

AFTER_FAULT = 5.0  # the least time left on a fuse or hourglass that a fault stopped


class Hold:
    """From a question or a fault it returns to "paused" if the game was paused before."""

    def __init__(self, emcee: Emcee, scene: Scene) -> None:
        self.phase: Phase = "playing"
        self._emcee, self._scene = emcee, scene
        self._unsaid: list[Item] = []
        self._was_paused = False
        self._at_least = 0.0
        self.question = ""

    @property
    def is_on(self) -> bool:
        return self.phase != "playing"

    @property
    def is_asking(self) -> bool:
        return self.phase in ("quitting", "agreeing")

    def pause(self, since: float) -> None:
        self._start("paused", since)
        self._emcee.stage.log(Paused("asked"))
        self._emcee.say("common.paused")

    def pause_saved_game(self) -> None:
        self.phase, self._unsaid = "paused", [self._scene.enter]
        self._emcee.stage.log(Paused("saved"))
        self.say_what_is_awaited()

    def ask(self, phase: Literal["quitting", "agreeing"], question: str, since: float) -> None:
        self._start(phase, since)
        self.question = question
        self.say_what_is_awaited()

    def lift(self) -> None:
        """Ends a question without a word, since what was agreed follows."""
        self._emcee.suspend()
        self.phase = "paused" if self._was_paused else "playing"
        if not self._was_paused:
            self._scene.release(0)
            self._emcee.restore(self._unsaid)

    def decline(self) -> None:
        """Ends a question with a no."""
        self._emcee.suspend()
        if self.phase == "agreeing":
            self._emcee.say("common.consent.declined")
        self._go_back(to_pause=self._was_paused)

    def fail(self, fault: str, since: float) -> None:
        self._start("fault", since)
        self._at_least = AFTER_FAULT
        self._emcee.stage.log(Paused(fault))
        self._emcee.say(f"common.fault.{fault}")

    def recover(self) -> None:
        """A fuse or hourglass then waits for "resume"."""
        if self.phase == "fault":
            self._emcee.say("common.recovered")
            self._go_back(to_pause=self._was_paused or self._scene.against_the_clock)

    def enter_later(self) -> None:
        """The scene has changed, so what it was about to say is outdated."""
        self._unsaid = [self._scene.enter]

    def carry_on_later(self) -> None:
        if self._scene.enter not in self._unsaid:
            self._unsaid = [self._scene.carry_on]

    def resume(self) -> None:
        emcee, scene, at_least = self._emcee, self._scene, self._at_least
        self.phase, self._was_paused, self._at_least = "playing", False, 0.0
        emcee.say("common.resuming")
        if not self._unsaid:
            scene.relay("recap")
        emcee.then(lambda: emcee.stage.log(Resumed()))
        if scene.enter not in self._unsaid and scene.carry_on not in self._unsaid:
            emcee.then(lambda: scene.release(at_least))
        emcee.restore(self._unsaid)

    def say_what_is_awaited(self) -> None:
        if self.is_asking:
            self._emcee.say_text(self.question)
        elif self.is_on:
            self._emcee.say("common.waiting_paused")
        else:
            self._scene.relay("say_help")

    def _start(self, phase: Phase, since: float) -> None:
        unsaid = self._emcee.suspend()
        if not self.is_on:
            self._scene.hold(since)
            self._unsaid = unsaid
        self._was_paused |= "paused" in (self.phase, phase)
        self.phase = phase

    def _go_back(self, to_pause: bool) -> None:
        if to_pause:
            self.phase = "paused"
            self.say_what_is_awaited()
        else:
            self.resume()
