"""Puts together what may be said now, has an utterance read, and asks for the decision."""

from dataclasses import replace
from logging import getLogger

from host.dialogue.doubt import REPLY_TIME
from host.dialogue.game_scene import GameScene
from host.dialogue.intents import ALWAYS, CONFIRM, OTHER_WAYS, OVER, PAUSED, QUITTING, SCORE, UNSURE
from host.dialogue.routing.holds import Hold
from host.dialogue.scene import Scene
from host.dialogue.voices import each_alone
from host.hearing import Certainty, Expectation, Heard, Transcript
from host.understanding.candidates import Candidate
from host.understanding.decide import Channel, Circumstances, Decision, decide
from host.understanding.grammar import load_grammar
from host.understanding.listening import Listening
from host.understanding.phrases import phrases
from host.understanding.read import read

ADDRESS_GAP = 2.0  # seconds that may lie between "host" and the command
COMMA_GAP = 0.8  # and between two parts of any other sentence

log = getLogger(__name__)


class Interpreter:
    def __init__(self, scene: Scene, hold: Hold, games: tuple[str, ...]) -> None:
        self._scene, self._hold, self._emcee = scene, hold, scene.emcee
        self._games = {called: game for game in games for called in scene.lines.called(game)}
        self._lead: Heard | None = None

    def in_scene(self) -> Listening:
        """The scene's own phases, and those that are always open."""
        scene, own = self._scene, self._scene.listening()
        if own.floor == "asleep":
            return own
        if isinstance(scene, GameScene):
            sides = {it: side for side in scene.scores() for it in (*scene.side_of(side), side)}
            own = replace(own, allowed={**dict.fromkeys(SCORE.intents, sides), **own.allowed})
            own = own.plus(OVER, SCORE) if scene.winners and not own.has(CONFIRM) else own.plus(SCORE)
        own = replace(own, allowed={**OTHER_WAYS, **own.allowed})
        unsure = [UNSURE] if own.floor == "asked" else []
        return own.plus(*unsure, ALWAYS, player=_called(scene.players), game=self._games)

    def listening(self) -> Listening:
        listening, hold = self.in_scene(), self._hold
        if hold.is_asking:
            phases = (*[QUITTING] * (hold.phase == "quitting"), CONFIRM, UNSURE, ALWAYS)
            listening = Listening(phases, "asked", listening.known)
        elif hold.is_on:
            phases = (PAUSED, *(it for it in listening.phases if it.in_pause), ALWAYS)
            listening = Listening(phases, "open", listening.known, listening.allowed)
        return self._scene.doubt.listening(listening)

    def expectation(self) -> Expectation:
        # Told that nothing but the wake phrase matters, Vosk would write it for any mumble.
        listening = self.listening()
        if (expected := listening.expectation) and not expected.closed:
            return expected
        texts = (*(expected.phrases if expected else ()), *phrases(listening, self._emcee.lang).texts)
        floor = listening.floor
        return Expectation(texts, closed=floor != "asleep", short_replies=floor == "asked")

    def evidence(self, heard: Heard) -> tuple[list[Candidate], Circumstances]:
        listening, emcee = self.listening(), self._emcee
        transcript, seat = heard.transcript, heard.origin.seat
        channel: Channel = "amid_talk" if transcript.amid_talk else "spoken"
        if transcript.typed:
            channel = "typed" if seat is None else "phone"
        if listening.floor == "asleep":  # words that sound like the phrase count, however improbable they are
            transcript = Transcript.of_probabilities(dict(transcript.shares(out_of=0)))
        is_late = not transcript.typed and emcee.silence > REPLY_TIME
        is_stale = listening.floor == "asked" and is_late
        # With the real box the host does not know the term, so a typed line is no guess.
        is_safe = listening.floor == "guessing" and transcript.typed and not listening.answers
        now = Circumstances(channel, "open" if is_stale or is_safe else listening.floor)
        seats, voices = self._scene.seats, self._scene.voices
        speaker = seats[0] if len(seats) == 1 else seat or voices.speaker(heard.voice, each_alone(seats))
        return read(transcript, listening, emcee.lang, seat, speaker), now

    def decide(self, heard: Heard) -> Decision:
        """A sentence may be cut at a pause, so words that came to nothing may lead the next ones."""
        decision = decide(*self.evidence(heard))
        if (whole := self.continued(heard)) and (joined := decide(*self.evidence(whole))).best:
            is_better = joined.outcome == "obey" or (decision.outcome == "ignore" and joined.outcome == "ask")
            decision = joined if is_better and joined.best.intent != "offer" else decision
        self._lead = heard if decision.outcome != "obey" and not heard.transcript.typed else None
        phases = "+".join(it.name for it in self.listening().phases)
        log.info("in %s: %s, %s", phases, decision.outcome, decision.best)
        return decision

    def continued(self, heard: Heard) -> Heard | None:
        lead, transcript = self._lead, heard.transcript
        if lead is None or lead.origin != heard.origin or transcript.typed:
            return None
        longest = ADDRESS_GAP if self._is_address(lead.transcript.text) else COMMA_GAP
        if not 0 < heard.started - lead.ended < longest:
            return None
        first = lead.transcript.text.rstrip(".!?")
        hypotheses = tuple(replace(it, text=f"{first}, {it.text}") for it in transcript.hypotheses)
        return replace(heard, transcript=replace(transcript, hypotheses=hypotheses))

    def _is_address(self, text: str) -> bool:
        grammar, answers = load_grammar(self._emcee.lang), self._scene.listening().answers
        cores = grammar.cores(tuple(self._emcee.language.words(text)))
        return any(it in grammar.prefixes for it in cores) and not (answers and answers.fits(text))

    def certainty(self, transcript: Transcript) -> Certainty:
        """A good answer need not wait because it faintly resembles a command."""
        answers = self.listening().answers
        as_answer = answers.certainty(transcript) if answers else Certainty.SURE
        if as_answer == Certainty.SETTLED:
            return as_answer
        candidates, now = self.evidence(Heard(transcript, 0, 0))
        outcome = decide(candidates, now._replace(may_hear_again=True)).outcome
        return Certainty.UNSURE if outcome == "again" else Certainty.SURE if outcome == "obey" else as_answer

    def is_for_the_host(self, transcript: Transcript) -> bool:
        """Typed words always are. After a lone "host" the command is still to come."""
        return transcript.typed or (
            self._emcee.is_named_in(transcript.text)
            and not transcript.amid_talk
            and not self._is_address(transcript.text)
        )


def _called(players: tuple[str, ...]) -> dict[str, str]:
    """Aunt Sue is also Sue, unless somebody else is."""
    lasts = [it.split()[-1] for it in players]
    pairs = (*zip(lasts, players, strict=True), *zip(players, players, strict=True))
    return {said: it for said, it in pairs if said == it or (lasts.count(said) == 1 and said[2:].isalpha())}
