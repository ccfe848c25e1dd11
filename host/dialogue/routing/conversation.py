"""Routes what players say and tap to the present scene, and goes from scene to scene."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace

from host.dialogue.doubt import CONFIRMED, DISMISSED
from host.dialogue.emcee import Emcee
from host.dialogue.routing.controls import Controls
from host.dialogue.routing.interpreter import Interpreter
from host.dialogue.routing.organiser import Organiser, wider_audience
from host.dialogue.routing.replies import Replies
from host.dialogue.routing.screens import Screens
from host.dialogue.routing.seats import SEAT_TAPS, TAKE_OVER, Seats
from host.dialogue.routing.slurs import without_slurs
from host.dialogue.scene import Scene
from host.dialogue.stage import HeardText
from host.engine.core import IllegalAction
from host.hearing import Certainty, Expectation, Heard, Hypothesis, Origin, Transcript
from host.understanding.candidates import Candidate
from host.understanding.decide import Decision
from host.understanding.intents import Command
from host.views import SHARED, TABLE, TYPED, Tap, View

REMINDERS = (20.0, 45.0, 120.0)  # seconds of silence before each gentle prompt
QUIT_ANSWER = 12.0  # seconds of silence that count as a no, also to a request from a phone
SAME_PROMPTS = 2  # in a row, before the host offers something else

log = logging.getLogger(__name__)


class Conversation:
    def __init__(
        self,
        emcee: Emcee,
        scene: Scene,
        after: Callable[[Scene], Scene | None],
        organiser: Organiser,
    ) -> None:
        """`after` gives the scene that follows a finished one, or None to end."""
        self._organiser = organiser
        self.emcee = emcee
        self._after = after
        self._stage = emcee.stage
        self._fault: str | None = None
        self._prepared_for: tuple[str, tuple[str, ...]] | None = None
        self._screens = Screens(emcee)
        self._acted_on: Heard | None = None
        self._active_at = self._stage.now()
        self._turn_to(scene)

    @property
    def is_ending(self) -> bool:
        return self._screens.is_ending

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
            self._screens.is_ending = True
            self.scene.close()

    def tick(self) -> None:
        with self._surviving_refusal():
            self._advance()
        if not self.is_ending:
            self._seats.watch()
            self._seats.settle_claims()
        playing = (self.scene.setup.game, (*self.scene.players, *self.scene.bots))
        if playing != self._prepared_for:
            self._prepared_for = playing
            self.emcee.get_ready(*playing)
        self.emcee.take_answer()

    def watch_seats(self) -> None:
        """Puts on record what the next views will show."""
        self._seats.watch()

    @contextmanager
    def _surviving_refusal(self) -> Iterator[None]:
        """A move that the rules refuse has changed nothing, so the evening goes on."""
        try:
            yield
        except IllegalAction as refusal:
            log.info("refused: %s", refusal)
            self.emcee.say("common.refused")

    def _advance(self) -> None:
        self.emcee.pump()
        if self.is_ending:
            return
        if self.scene.wish or not self.hold.is_on:
            if not self.scene.finished:
                self.scene.tick()
            while self.scene.finished and not self.is_ending:
                self._next_scene()
                self.emcee.pump()
        elif self.hold.is_asking and self._silence() > QUIT_ANSWER:
            self._controls.let_lapse()
        waits = REMINDERS[self._reminders :]
        if self.is_waiting and waits and self._silence() > waits[0]:
            self._remind()
        self.emcee.pump()

    @property
    def _is_asleep(self) -> bool:
        return self.scene.listening().floor == "asleep"

    def expectation(self) -> Expectation:
        return self.interpreter.expectation()

    def certainty(self, transcript: Transcript) -> Certainty:
        return self.interpreter.certainty(transcript)

    def hear(self, heard: Heard) -> None:
        transcript = heard.transcript
        if self.is_ending or not transcript.text.strip() or self._is_copy(heard):
            return
        if self._is_asleep:
            if self.interpreter.decide(heard).outcome == "obey":
                self._note_activity()
                self.scene.finished = True
            return
        if transcript.typed and self._is_first_answer(heard):
            self.emcee.skip()
            self.tick()
        # While a term is in play somebody may mutter it.
        private = heard.origin.private or self.scene.has_secret
        logged = "withheld, as it may be secret" if private else transcript
        log.info("from the %s: %s", heard.origin.source, logged)
        with _unlogged() if private else nullcontext(), self._surviving_refusal():
            self._respond(heard, private)
        self.tick()

    def _is_first_answer(self, heard: Heard) -> bool:
        """Whether a line is typed ahead in the countdown. A lone word is, unless it is a plain command."""
        if not self.scene.is_counting_down or self.hold.is_on:
            return False
        outcome, best = self.interpreter.decide(heard)
        return outcome != "obey" or best is None or (best.words == 1 and not best.is_plain)

    def _is_copy(self, heard: Heard) -> bool:
        """Whether it is what another microphone has already brought, and the host has acted on."""
        first = self._acted_on
        if first is None or first.origin == heard.origin or heard.transcript.typed:
            return False
        return heard.started < first.ended and first.started < heard.ended

    def _respond(self, heard: Heard, private: bool) -> None:
        transcript, seat = heard.transcript, heard.origin.seat
        self._stage.log(HeardText(without_slurs(transcript.text, self.emcee.lang), private))
        self._screens.show_heard("" if private else transcript.text)
        self.emcee.start_passage()
        moment, lines = self._screens.moment(seat or TABLE), self.emcee.lines_queued
        obeyed = self._act(self.interpreter.decide(heard), heard)
        has_replied, has_moved = (
            self.emcee.lines_queued > lines,
            self._screens.moment(seat or TABLE) != moment,
        )
        if obeyed or has_replied or self.scene.finished:
            self._unmatched = 0
        elif self.interpreter.is_for_the_host(transcript):
            self._say_unmatched(heard)
        if obeyed or self.emcee.speaking:
            self._note_activity()
        if has_moved and not has_replied:
            self.scene.doubt.close()
        if not transcript.typed and (has_moved or (obeyed and has_replied)):
            self._acted_on = heard
        if seat is not None:
            if transcript.typed and not self.emcee.has_answer:
                self.emcee.whisper("common.noted" if has_moved else "common.not_understood")
            self._screens.answer(seat, obeyed, has_moved)

    def _act(self, decision: Decision, heard: Heard) -> Command | None:
        """Returns the command that was obeyed."""
        outcome, best = decision
        transcript, seat = heard.transcript, heard.origin.seat
        if best is None or outcome == "ignore" or best.intent == "offer":
            if best and outcome == "obey" and (answer := best.commands[0].choice):
                offered = Transcript((Hypothesis(answer),), transcript.typed)
                heard = replace(heard, transcript=offered)
            if not self.hold.is_on:
                self.scene.note_voice(heard)
                self.scene.relay("hear", heard)
            return None
        tapped = transcript.typed and seat is not None
        commands = [
            replace(it, seat=seat, began=heard.started, text=transcript.text, tapped=tapped)
            for it in best.commands
        ]
        if outcome == "ask" and not wider_audience(self.scene, commands[0]):  # that has its own question
            self._ask(best, commands)
            return None
        if best.intent == "undo":
            self._replies.take_back()
        if heard.voice and not self._replies.admit(best, heard, self.interpreter.listening()):
            return None
        self._obey(*commands)
        return commands[-1]

    def _obey(self, *commands: Command) -> None:
        doubted, reply = self.scene.doubt.close(), commands[0]
        if reply == CONFIRMED:  # with the rights of whoever confirms
            self._controls.obey(*(replace(it, seat=reply.seat, began=reply.began) for it in doubted))
        elif reply == DISMISSED:
            self.scene.note_declined()
            with self.emcee.aside():
                self.emcee.say("moves.dismissed")
                self.hold.say_what_is_awaited() if self.hold.is_on else self.scene.relay("recap")
        else:
            self._controls.obey(*commands)

    def _ask(self, best: Candidate, commands: list[Command]) -> None:
        doubt, first, label = self.scene.doubt, commands[0], self.emcee.lines.label
        secret = f"moves.secret.{first.intent}"
        if first in (CONFIRMED, DISMISSED):
            doubt.ask(doubt.commands, question=label("common.yes_or_no"))
        elif first.intent in ("yes", "no") or (self.scene.has_secret and self.emcee.lines.has(secret)):
            # A question about a no would be ambiguous.
            self.emcee.say_aside("common.yes_or_no" if first.intent in ("yes", "no") else secret)
        else:
            doubt.ask(tuple(commands), best.missing)

    def _say_unmatched(self, heard: Heard) -> None:
        self._unmatched += 1
        if self._unmatched % (SAME_PROMPTS + 1) or (self.scene.has_secret and self.scene.against_the_clock):
            self.hold.say_what_is_awaited() if self.hold.is_on else self.scene.relay("say_unmatched", heard)
            return
        self.emcee.say_aside("common.stuck.in_game" if self.scene.game_in_play else "common.stuck.before")

    def tap(self, tap: Tap) -> None:
        now = self._stage.now()
        if self.is_ending or self._is_asleep:
            return
        if tap.command == TYPED:
            origin = Origin("phone", tap.seat, private=True)
            self.hear(Heard(Transcript.of_typed(tap.value), now, now, origin))
            return
        self._note_activity()
        with self._surviving_refusal():
            self._press(tap, now)
        self.tick()

    def _press(self, tap: Tap, now: float) -> None:
        if tap.command in SEAT_TAPS:
            self._seats.tap(tap)
        elif tap.command == TAKE_OVER:
            if self._screens.offers(tap):
                self._seats.take_over(tap.value)
        elif self._screens.offers(tap):
            offered, moment = self.scene.offered[tap.command, tap.value], self._screens.moment(TABLE)
            command = replace(offered, seat=tap.seat, began=now, tapped=True)
            self._screens.note_tap(tap.seat)
            self.emcee.start_passage()
            self._obey(command)
            self._screens.answer(tap.seat, command, has_moved=self._screens.moment(TABLE) != moment)

    def report_dropout(self, seat: str | None, since: float) -> None:
        """A phone has stopped listening, and the table's microphone takes over. Lost time is given back."""
        if not (self.is_ending or self.hold.is_on) and self.scene.listens_to(seat):
            with self._controls.off_the_clock(since):
                self.emcee.say("common.dropout.own" if seat else "common.dropout.shared", name=seat)

    def show_fault(self, fault: str | None) -> None:
        self._screens.fault = fault

    def report_fault(self, fault: str | None, since: float = 0.0) -> None:
        """Holds the game while a device is at fault. A sleeping host shows it and stays silent."""
        self.show_fault(fault)
        if fault != self._fault and not self.is_ending and not self._is_asleep:
            self._fault = fault
            self.hold.recover() if fault is None else self.hold.fail(fault, since)

    @property
    def viewers(self) -> tuple[str, ...]:
        """Whoever is away keeps their phone, to come back with."""
        return TABLE, SHARED, *self.scene.seats, *self.scene.away

    def view(self, viewer: str) -> View:
        return self._screens.view(viewer)

    def _turn_to(self, scene: Scene) -> None:
        self.scene, self._reminders, self._unmatched = scene, 0, 0
        self._controls = Controls(scene, self.stop, self._organiser)
        self.hold = self._controls.hold
        self.interpreter: Interpreter = self._controls.interpreter
        self._seats, self._replies = Seats(self._controls), Replies(scene)
        self._screens.turn_to(self._controls, self._seats)

    def _begin(self) -> None:
        left_running = self.scene.begins_paused
        self.scene.begin()
        if left_running:
            self.hold.pause_saved_game()

    def _next_scene(self) -> None:
        self.scene.close()
        if (following := self._after(self.scene)) is None:
            self._screens.is_ending = True
        else:
            self._turn_to(following)
            self._begin()

    def _remind(self) -> None:
        self._reminders += 1
        if (doubt := self.scene.doubt).is_open:
            doubt.offer(doubt.commands, doubt.question)
            return
        with self.emcee.aside():
            if not self.hold.is_on:
                self.scene.relay("remind")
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
