"""Tells a command from an answer and from talk, given what the scene is listening for."""

import logging
from dataclasses import replace

from host.dialogue.emcee import Emcee
from host.dialogue.routing.doubt import REPLY_TIME
from host.dialogue.routing.wishes import RULES
from host.dialogue.scene import Listening, Scene
from host.hearing import Certainty, Expectation, Heard, Hypothesis, Transcript
from host.understanding.commands import SURE
from host.understanding.intents import QUESTION, Command

ADDRESS_GAP = 2.0  # seconds that may lie between "host" and the command
WAKES = 0.2  # the belief that the wake phrase needs: "party post" has it, "party time" does not

log = logging.getLogger(__name__)


class Interpreter:
    def __init__(self, emcee: Emcee) -> None:
        self._emcee = emcee
        self._addressed_at: float | None = None

    def expectation(self, listening: Listening) -> Expectation:
        # Told that nothing but the wake phrase matters, Vosk would write it for any mumble.
        phrases = listening.commands(self._emcee.lang).phrases
        return listening.answers or Expectation(phrases, closed=not listening.asleep)

    def certainty(self, transcript: Transcript, listening: Listening, scene: Scene) -> Certainty:
        as_answer = scene.certainty(transcript) if listening.answers else None
        if as_answer == Certainty.SETTLED:
            return as_answer
        commands, asked = listening.commands(self._emcee.lang), self._is_asking(listening)
        if as_answer is not None:
            command = commands.match(transcript, asked=asked)
            if as_answer == Certainty.UNSURE and not (command and command.confidence >= SURE):
                return as_answer
            if command is None and scene.would_accept(transcript):
                return as_answer  # a good answer need not wait because it faintly resembles a command
        return Certainty.UNSURE if commands.is_unsure(transcript, asked) else Certainty.SURE

    def command_in(self, heard: Heard, listening: Listening, scene: Scene) -> Command | None:
        """The command that these words give now. A lone "host" addresses the words that follow it."""
        commands, transcript = listening.commands(self._emcee.lang), heard.transcript
        if listening.asleep:
            # Words that sound like the phrase count however improbable they are.
            readings = (transcript, Transcript((Hypothesis(transcript.text),)))
            wakes = (commands.match(reading, asked=True) for reading in readings)
            return next((wake for wake in wakes if wake and wake.confidence >= WAKES), None)
        was_addressed = (
            self._addressed_at is not None and 0 < heard.started - self._addressed_at < ADDRESS_GAP
        )
        prompted = QUESTION in listening.phases and self._has_just_spoken
        command = commands.match(transcript, was_addressed, self._is_asking(listening), prompted)
        is_address = command is None and commands.is_address(transcript)
        self._addressed_at = heard.ended if is_address and not scene.would_accept(transcript) else None
        if log.isEnabledFor(logging.INFO):
            reads = commands.explain(transcript.text)
            log.info(
                "in %s it reads like %s; command: %s", "+".join(listening.phases), reads, command or "none"
            )
        if command is None or listening.answers is None or command.addressed:
            return command
        seat = heard.origin.seat
        is_written_to_host = transcript.typed and seat is not None and not command.doubtful
        needs_address = listening.needs_address and not is_written_to_host
        if needs_address or (transcript.amid_talk and command.intent != "names"):
            log.info('not obeyed: it needs "host" before it')
        elif (
            scene.is_answer(replace(command, seat=seat, text=transcript.text))
            or ((command.doubtful or command.intent in RULES) and len(transcript.text.split()) == 1)
            or (not (command.words and command.confidence >= SURE) and scene.would_accept(transcript))
        ):
            log.info("not obeyed: it is an answer")
        else:
            return command
        return None

    def is_for_the_host(self, transcript: Transcript, listening: Listening) -> bool:
        """Typed words always are. After a lone "host" the command is still to come."""
        is_addressed = listening.commands(self._emcee.lang).is_addressed(transcript.text)
        return transcript.typed or (is_addressed and not transcript.amid_talk and self._addressed_at is None)

    def _is_asking(self, listening: Listening) -> bool:
        """Soon after a question, a few words are far more likely a reply than talk."""
        return listening.is_question and self._has_just_spoken

    @property
    def _has_just_spoken(self) -> bool:
        return self._emcee.stage.now() - self._emcee.quiet_since < REPLY_TIME
