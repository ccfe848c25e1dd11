"""The round with the real cards and barometer: the host asks and scores, and has no client to tell of."""

import dataclasses
import math

from msgspec.structs import replace

from host.dialogue.game_scene import GameScene
from host.engine import punk, punk_box
from host.engine.barometer import TOP_PULSE
from host.engine.core import Action, Event, Moved
from host.engine.punk_state import MIN_BUREAUS, Barometer, Choose, Object, State, Tip
from host.engine.setup import Setup
from host.errors import HostError
from host.games.punk import announcements, intents
from host.games.punk.announcements import cast
from host.games.punk.bureaus import goal_for
from host.games.punk.flow import LINGER
from host.games.punk.progress import Progress
from host.games.punk.scene import PunkScene
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

_PULSES = range(TOP_PULSE + 1)


def check_people(setup: Setup) -> None:
    if len(setup.players) < MIN_BUREAUS:
        raise HostError(
            f"The computer cannot hold real cards, so the box needs {MIN_BUREAUS} people. "
            "Leave out --box: the host then deals its own cards, and plays the missing bureaus."
        )


def start(setup: Setup) -> tuple[State, list[Event]]:
    return punk_box.start(setup.players, goal_for(setup.rules))


class BoxPunkScene(PunkScene):
    @property
    def _step(self) -> str:
        played, phase = self.state.round, self.state.phase
        return phase if phase != "measure" else "pulse" if played.pulse is None else "rival_pulse"

    @property
    def _names(self) -> dict[str, str]:
        played = self.state.round
        return {"mediator": played.mediator, "name": punk.to_act(self.state) or "", **cast(played)}

    @property
    def shows_result(self) -> bool:
        return self.emcee.stage.now() < self.moves_until

    def present_setup(self) -> Setup:
        return replace(self.setup, players=self.state.seating.people)

    def _replay_commentary(self) -> None:
        """No joke has been told."""

    def begin(self) -> None:
        GameScene.begin(self)
        self.tick()

    def _next_step(self) -> None:
        self.moves_until = min(self.moves_until, self.emcee.stage.now() + LINGER)
        if self.winners:
            if self.state.abandoned:
                self.say("people.box_needs_three")
            self.celebrate()
        elif early := self._early_objection():
            self.play(early)
        elif not (self.progress.asked and self._step == "tips"):
            self.ask()

    def ask(self) -> None:
        line, self.progress.asked = "remind" if self.progress.asked else "ask", True
        self.emcee.say(f"box.punk.{line}.{self._step}", **self._names)

    def play(self, action: Action) -> None:
        events = self.do(action)
        self.progress = Progress(asked=isinstance(action, Object))  # its line asks for the first tip
        if isinstance(action, Choose | Object):
            self.early_objections = {}
            key = "box.punk.chosen" if isinstance(action, Choose) else "box.punk.objected"
            self.emcee.say(key, **self._names)
        elif isinstance(action, Tip):
            self.emcee.say_text(announcements.of_tips(self, [action.bureau]))
        self.moves_until = math.inf if any(isinstance(it, Barometer) for it in events) else 0.0
        for move in (it for it in events if isinstance(it, Moved)):
            key = "box.punk.back" if move.to < move.origin else "common.moved"
            self.emcee.say(key, name=move.who, team="", to=move.to)
        self.enter()

    def do_pulse(self, command: Command) -> None:
        are_two_due = self.state.round.rival is not None and self._step != "rival_pulse"
        for pulse in command.numbers[: 2 if are_two_due else 1]:
            key = "box.punk.rival_pulse" if self._step == "rival_pulse" else "box.punk.pulse"
            self.emcee.say(key, n=pulse)
            self.play(punk_box.ReadPulse(pulse))

    def _explain_change(self, action: Action, before: object) -> None:
        """No computer takes over."""

    def can_undo(self) -> bool:
        return GameScene.can_undo(self)

    def undo(self) -> None:
        """A pulse that was read out may have been misheard."""
        self.progress, self.early_objections, self.moves_until = Progress(), {}, 0.0
        GameScene.undo(self)

    def own_listening(self) -> Listening:
        usual = super().own_listening()
        own = [it for it in usual.phases if it not in (intents.BUSY, intents.PRESENTING, intents.CORRECTION)]
        pulses = {"choice": (), "over": (), "objection": (intents.PULSE,), "tips": (intents.PULSE,)}
        phases = (*own, *pulses.get(self._step, (intents.PULSE_ASKED, intents.PULSE)))
        return dataclasses.replace(
            usual,
            phases=phases,
            floor="chatter" if self._step == "choice" else usual.floor,
            known={},
            allowed={**usual.allowed, "pulse": {it: it for it in _PULSES}},
        )

    def say_help(self) -> None:
        self.emcee.say(f"box.help.{self._step}", **self._names)

    def say_why(self) -> None:
        self.emcee.say("box.punk.stakes")

    def do_why(self, command: Command) -> None:
        self.say_why()

    def own_view(self, viewer: str) -> View:
        view, own = super().own_view(viewer), self.bureau_at(viewer)
        buttons = [replace(it, card="") for it in view.buttons if not it.in_menu]
        if "pulse" in self._step:
            buttons += [self.button("common.button.name", "pulse", True, numbers=(it,)) for it in _PULSES]
        buttons += self.nudges(own) if own else ()
        headline = self.lines.label(f"box.punk.screen.{self._step}", **self._names)
        read_out = tuple(replace(it, findings=(), portraits=()) for it in view.pulses)
        return replace(view, headline=headline, detail="", cards=(), pulses=read_out, buttons=tuple(buttons))
