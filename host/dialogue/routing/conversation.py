"""Routes what players say and tap to the present scene, and goes from scene to scene."""

import dataclasses
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.routing.controls import Controls
from host.dialogue.routing.doubt import Doubt
from host.dialogue.routing.interpreter import Interpreter
from host.dialogue.routing.wishes import Organiser
from host.dialogue.scene import Listening, Scene
from host.dialogue.slurs import without_slurs
from host.dialogue.stage import HeardText
from host.hearing import Certainty, Expectation, Heard, Origin, Transcript
from host.understanding.intents import Command
from host.views import JOINED, SCREEN, SHARED, TABLE, TYPED, Tap, View

REMINDERS = (20.0, 45.0, 120.0)  # seconds of silence before each gentle prompt
QUIT_ANSWER = 12.0
_CONFIRMING = Listening(("common.confirm",))

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        emcee: Emcee,
        scene: Scene,
        after: Callable[[Scene], Scene | None],
        organiser: Organiser | None = None,
    ) -> None:
        """`after` gives the scene that follows a finished one, or None to end.

        Without an `organiser` the commands that reach beyond a scene do nothing.
        """
        self._organiser = organiser
        self.emcee = emcee
        self._after = after
        self._stage = emcee.stage
        self._interpreter = Interpreter(emcee)
        self.is_ending = False
        self._fault: str | None = None
        self._shown_fault: str | None = None
        self._heard = ""
        self._active_at = self._stage.now()
        self._take(scene)

    @property
    def ended(self) -> bool:
        return self.is_ending and not self.emcee.speaking

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a player speaks."""
        return not self.emcee.speaking and (self.hold.is_on or self.scene.is_waiting)

    @property
    def idle_seconds(self) -> float:
        return self._stage.now() - self._active_at

    def begin(self) -> None:
        self._begin()
        self.tick()

    def stop(self) -> None:
        """Ends the conversation once the present lines have been said."""
        if not self.is_ending:
            self.is_ending = True
            self.scene.close()

    def tick(self) -> None:
        self.emcee.pump()
        if self.is_ending:
            return
        if self.scene.wish or not self.hold.is_on:
            if not self.scene.finished:
                self.scene.tick()
            while self.scene.finished and not self.is_ending:
                self._next_scene()
                self.emcee.pump()
        elif self.hold.phase == "quitting" and self._silence() > QUIT_ANSWER:
            self.hold.stay()
        if (
            self.is_waiting
            and self._reminders < len(REMINDERS)
            and self._silence() > REMINDERS[self._reminders]
        ):
            self._remind()
        self.emcee.pump()

    def expectation(self) -> Expectation:
        return self._interpreter.expectation(self._controls.listening())

    def certainty(self, transcript: Transcript) -> Certainty:
        return self._interpreter.certainty(transcript, self._controls.listening(), self.scene)

    def command_in(self, heard: Heard) -> Command | None:
        command = self._interpreter.command_in(heard, self._controls.listening(), self.scene)
        return command if self.hold.is_on else self.scene.weigh(command, heard.transcript)

    def hear(self, heard: Heard) -> None:
        transcript = heard.transcript
        if self.is_ending or not transcript.text.strip():
            return
        if self._controls.listening().asleep:
            if self.command_in(heard):
                self._note_activity()
                self.scene.finished = True
            return
        if transcript.typed and self.scene.is_counting_down and not self.hold.is_on:
            command = self.command_in(heard)
            if command is None or command.doubtful:  # the game's first answer, typed ahead
                self.emcee.skip()
                self.tick()
        # While a term is in play somebody may mutter it.
        private = heard.origin.private or self.scene.has_secret
        log.info(
            "from the %s: %s", heard.origin.source, "withheld, as it may be secret" if private else transcript
        )
        with _unlogged() if private else nullcontext():
            self._respond(heard, private)

    def _respond(self, heard: Heard, private: bool) -> None:
        transcript, listening = heard.transcript, self._controls.listening()
        self._stage.log(HeardText(without_slurs(transcript.text, self.emcee.lang), private))
        self._heard = "" if private else transcript.text
        self.emcee.start_passage()
        lines, reply = self.emcee.lines_queued, self._reply_to_doubt(heard)
        command = self._doubt.resolve(reply) if reply else self.command_in(heard)
        if command and command.doubtful:
            if not self.scene.ask_about(dataclasses.replace(command, seat=heard.origin.seat)):
                self._doubt.ask(command, listening)
        elif command:
            self._controls.obey(
                dataclasses.replace(command, seat=heard.origin.seat, text=transcript.text), heard.started
            )
        elif reply:
            self.hold.say_what_is_awaited()
        elif not self.hold.is_on:
            self.scene.hear(heard)
        is_unanswered = not command and self.emcee.lines_queued == lines and not self.scene.finished
        if is_unanswered and self._interpreter.is_for_the_host(transcript, listening):
            self.hold.say_what_is_awaited() if self.hold.is_on else self.scene.say_unmatched(heard)
        if command is not None or self.emcee.speaking:
            self._note_activity()
        self.tick()

    def _reply_to_doubt(self, heard: Heard) -> Command | None:
        if not self._doubt.is_open:
            return None
        reply = _CONFIRMING.commands(self.emcee.lang).match(heard.transcript, asked=True)
        is_plain = reply and reply.intent in ("yes", "no") and not reply.doubtful
        # "No, Arthur" is a new command.
        other = self.command_in(heard) if is_plain else None
        return reply if is_plain and not (other and other.value) else None

    def tap(self, tap: Tap) -> None:
        now = self._stage.now()
        if self.is_ending or self._controls.listening().asleep:
            return
        if tap.command == TYPED:
            self.hear(
                Heard(Transcript.of_typed(tap.value), now, now, Origin("phone", tap.seat, private=True))
            )
            return
        self._note_activity()
        if tap.command == JOINED:
            # Said aloud, so that nobody takes another's seat unnoticed.
            self.emcee.say("common.joined_shared" if tap.seat == SHARED else "common.joined", name=tap.seat)
            if not self.hold.is_on:
                self.scene.joined(tap.seat)
        elif any((b.command, b.value) == (tap.command, tap.value) for b in self.view(tap.seat).buttons):
            self.emcee.start_passage()
            self._controls.obey(Command(tap.command, tap.value, tap.seat), now)
        self.tick()

    def report_fault(self, fault: str | None, since: float = 0.0) -> None:
        """Holds the game while a device is at fault. A sleeping host shows it and stays silent."""
        self._shown_fault = fault
        if fault != self._fault and not self.is_ending and not self._controls.listening().asleep:
            self._fault = fault
            self.hold.recover() if fault is None else self.hold.fail(fault, since)

    def view(self, viewer: str) -> View:
        view, label, is_held = self.scene.view(viewer), self.emcee.lines.label, self.hold.is_on
        notice = label(f"common.fault.{self._shown_fault}") if self._shown_fault else ""
        if is_held and not notice:
            notice = label(
                "common.quit_question" if self.hold.phase == "quitting" else "common.paused_notice"
            )
        shown = replace(
            view,
            caption=self.emcee.caption,
            heard=self._heard,
            notice=notice,
            ticking=view.ticking and not is_held,
            secrets=() if viewer == TABLE or (viewer == SCREEN and is_held) else view.secrets,
            buttons=() if viewer in (TABLE, SCREEN) else self._controls.buttons(view.buttons),
        )
        return without_slurs(shown, self.emcee.lang)

    def _take(self, scene: Scene) -> None:
        self.scene, self._reminders = scene, 0
        self._controls = Controls(self.emcee, scene, self.stop, self._organiser)
        self.hold = self._controls.hold
        self._doubt = Doubt(self.emcee)

    def _begin(self) -> None:
        left_running = self.scene.against_the_clock  # only ever true of a saved game
        self.scene.begin()
        if left_running:
            self.hold.pause_saved_game()

    def _next_scene(self) -> None:
        self.scene.close()
        if (following := self._after(self.scene)) is None:
            self.is_ending = True
        else:
            self._take(following)
            self._begin()

    def _remind(self) -> None:
        self._reminders += 1
        with self.emcee.aside():
            if not self.hold.is_on:
                self.scene.remind()
            elif self.hold.phase == "paused" and self._reminders == len(REMINDERS):
                self.hold.say_what_is_awaited()

    def _note_activity(self) -> None:
        self._active_at, self._reminders = self._stage.now(), 0

    def _silence(self) -> float:
        return self._stage.now() - max(self._active_at, self.emcee.quiet_since)


@contextmanager
def _unlogged() -> Iterator[None]:
    logging.disable()
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
