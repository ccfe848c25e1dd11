"""One task to draw, explain or mime: the hourglass, the guesses and the outcome."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from host.dialogue.game_scene import Part
from host.dialogue.scene import Roles
from host.dialogue.voices import each_alone
from host.engine.cards import Term
from host.engine.core import Event, Moved
from host.engine.party import Credit, EndTask, Outcome, State, TurnHourglass
from host.engine.setup import team_by_name
from host.games.bomb.host import RoundHost
from host.games.party import board, intents
from host.games.party.box import HOURGLASS_ONLY
from host.games.party.handover import Handover, Step
from host.hearing import Certainty, Expectation, Heard, Transcript
from host.judge.terms import TermSpotter
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import SHARED

TIME_CALLS = (30, 10)  # seconds left
LONGEST_GUESS = 6  # words; a longer sentence is the explainer's


@dataclass(frozen=True)
class Guesses:
    """The term in play, as the reader of utterances sees it."""

    spotter: TermSpotter
    term: str
    exactness: Literal["exact", "close"]
    is_guesser: Callable[[str], bool]

    def spots(self, transcript: Transcript) -> bool:
        return self.spotter.spots(self.term, transcript, self.exactness)

    def fits(self, words: str) -> bool:
        return self.spots(Transcript.of_typed(words))

    def belief(self, transcript: Transcript, seat: str | None) -> float:
        """What a guesser types is a guess, unless it is a command word for word."""
        return float(seat is not None and self.is_guesser(seat))

    def certainty(self, transcript: Transcript) -> Certainty:
        return self.spotter.certainty(self.term, transcript)


class Activity(Part):
    def __init__(self, scene: RoundHost[State]) -> None:
        self._scene, self._emcee, self._time_limit = scene, scene.emcee, scene.time_limit
        self.handover = Handover(scene, self._turn_hourglass)
        self.guesses: list[str] = []  # the wrong ones that were typed on phones
        self.ended: tuple[Outcome, Term, State] | None = None  # the last task, and the state before its end
        self._spotter = TermSpotter(scene.setup.lang)
        self._time_calls: list[int] = []
        self._slipped_in = 0  # the deal whose term came in the explainer's voice

    @property
    def is_active(self) -> bool:
        return self._scene.state.term is not None

    @property
    def term(self) -> Term:
        assert self._scene.state.term
        return self._scene.state.term

    @property
    def step(self) -> Step:
        return self.handover.step

    def roles(self) -> Roles:
        return self.handover.roles()

    def clear(self) -> None:
        """Before the next roll."""
        self.handover.is_studying, self.guesses, self.ended = False, [], None

    def before_undo(self) -> None:
        self.ended = None

    def enter(self) -> None:
        state, term, step = self._scene.state, self.term, self.step
        if step == "claiming":
            self._emcee.say("party.which_team")
        elif step == "correcting":
            self._emcee.say("box.ask.solved" if self._scene.box else "party.correct", term=term.text)
        elif term == HOURGLASS_ONLY:
            self._emcee.say("box.timer.hourglass")
            self._emcee.then(self._start_hourglass if state.running else self._turn_hourglass)
        elif step == "perform":
            self._emcee.say(f"party.go.{term.kind}", name=state.performer)
            self._emcee.then(self._start_hourglass)
        else:
            self.handover.announce(term)

    def listening(self, below: Listening) -> Listening:
        step, guessing = self.step, self._guessing
        if step == "perform":
            expectation = self._spotter.expect(guessing.term) if guessing else Expectation()
            return Listening((intents.PERFORM,), "guessing", answers=guessing, expectation=expectation)
        if step == "claiming":
            teams = team_by_name(self._scene.state.teams)
            return Listening((intents.CLAIMING,), "asked", allowed={"credit": teams})
        if step == "correcting":
            return Listening((intents.CORRECTING, intents.PERFORM), "asked")
        phases = (intents.STUDY,) if self._scene.box else (intents.STUDY, intents.SECRETS_IN_STUDY)
        return Listening(phases, "asked" if step == "fetching" else "open", below.known)

    def do_secrets(self, command: Command) -> None:
        self.handover.choose(command)

    def joined(self, seat: str) -> None:
        if not self._scene.box:
            self.handover.joined(seat)

    def do_next(self, command: Command) -> None:
        if self.step == "fetching":
            self.handover.study()
            self._emcee.say("party.study")
        elif self.step == "study":
            self._scene.timer.clear()
            self.handover.call_start()
        elif self.step != "perform":
            self.remind()

    def _turn_hourglass(self) -> None:
        self._scene.do(TurnHourglass())
        self._start_hourglass()

    def _start_hourglass(self) -> None:
        self._emcee.cue("start")
        self._time_limit.start(self._scene.setup.rules.hourglass, "time_up", lambda: self._end("time_up"))
        self._time_calls = [call for call in TIME_CALLS if call < self._time_limit.left - 5]

    def follow_clock(self) -> None:
        limit, calls = self._time_limit, self._time_calls
        if calls and limit.running and limit.left <= calls[0] and self.step == "perform":
            self._emcee.say("party.time_call", seconds=calls.pop(0))

    @property
    def _guessing(self) -> Guesses | None:
        if self._scene.box:
            return None
        exactness = self._scene.setup.rules.guesses
        return Guesses(self._spotter, self.term.text, exactness, self.handover.takes_guess_from)

    def hear(self, heard: Heard) -> None:
        scene, guessing, seat, text = self._scene, self._guessing, heard.origin.seat, heard.transcript.text
        if not (guessing and self._time_limit.counts(heard) and (seat is None or guessing.is_guesser(seat))):
            return
        if not guessing.spots(heard.transcript):
            if seat is not None and heard.transcript.typed:
                self.guesses.append(text if seat == SHARED else f"{seat}: {text}")
            elif self._explainer and len(text.split()) > LONGEST_GUESS and not heard.transcript.amid_talk:
                scene.voices.learn(self._explainer, heard.voice)
        elif self._is_slip(heard):
            self._slipped_in = scene.state.deal
        else:
            team = scene.state.team_of(seat) if seat else None
            self._end("solved", team.name if team else scene.voices.speaker(heard.voice, scene.sides))

    @property
    def _explainer(self) -> str:
        return self._scene.state.performer if self.term.kind == "explain" else ""

    def _is_slip(self, heard: Heard) -> bool:
        """Nobody solves their own term. In case the voice misleads, the term counts when it comes again."""
        scene, state = self._scene, self._scene.state
        people = each_alone(name for secret in scene.secrets for name in (*secret.rivals, state.performer))
        return self._slipped_in != state.deal and scene.voices.speaker(heard.voice, people) == self._explainer

    def _end(self, outcome: Outcome, guessed_by: str | None = None) -> None:
        scene, term, is_correction = self._scene, self._scene.state.term, self.step == "correcting"
        if term is None:
            return
        self._emcee.suspend()
        self._time_limit.clear()
        self.ended = outcome, term, scene.state
        events = scene.do(EndTask(scene.state.deal, outcome))
        if outcome == "solved":
            self._emcee.cue("solved")
        if scene.box:
            self._emcee.say(f"box.ended.{outcome}")
            if term == HOURGLASS_ONLY and outcome == "solved":
                self._emcee.say("box.timer.move_yourselves")
        elif not is_correction:
            scene.tell(f"party.ended.{outcome}", term=term.text, Term=term.text[:1].upper() + term.text[1:])
        if not scene.state.unclaimed:
            self._end_turn([] if term == HOURGLASS_ONLY else events)
        elif guessed_by is None:
            scene.enter()
        else:
            self._end_turn(scene.do(Credit(guessed_by)))

    def _end_turn(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                board.tell_move(self._scene, event.who, event.origin, event.to)
        self._scene.end_turn()

    def do_solved(self, command: Command) -> None:
        self._end("solved")

    def do_pass(self, command: Command) -> None:
        self._end("passed")

    def do_foul(self, command: Command) -> None:
        self._end("foul")

    def do_credit(self, command: Command) -> None:
        self._end_turn(self._scene.do(Credit(command.player)))

    def do_unnamed(self, command: Command) -> None:
        """The host asks only if it could not tell by the voice, so it does not know who "we" are."""
        self.say_help()

    def do_nobody(self, command: Command) -> None:
        self._scene.undo()
        self._scene.enter()

    def say_unmatched(self, heard: Heard) -> None:
        if self.step != "perform" or self._scene.box or self._emcee.is_named_in(heard.transcript.text):
            self.say_help()
        elif seat := heard.origin.seat:  # a phone's guess is shown on the screens instead
            may_guess = self.handover.takes_guess_from(seat)
            self._emcee.whisper("party.wrong_guess" if may_guess else "party.no_guessing")
        else:
            self._emcee.say("party.wrong_guess")

    def remind(self) -> None:
        self.handover.send(self.term) if self.step == "fetching" and not self._scene.box else self.say_help()

    def say_help(self) -> None:
        if self._scene.box and self._scene.has_secret:
            self._emcee.say("box.help.perform" if self.step == "perform" else "box.help.study")
            return
        if self.step in ("fetching", "study"):
            self._emcee.say(f"party.to_do.{self.term.kind}", name=self._scene.state.performer)
            self._emcee.say(f"party.how.{self.term.kind}")
        self._scene.say_help()

    def say_time_left(self) -> None:
        hourglass, limit = self._scene.setup.rules.hourglass, self._time_limit
        if self.step == "perform":
            left = limit.left if limit.is_on else limit.saved or hourglass
            self._emcee.say("party.time.left", seconds=self._seconds(left))
        elif self.step == "study" and self._scene.timer.is_set:
            self._emcee.say("party.time.to_study", seconds=self._seconds(self._scene.timer.left))
        elif self._scene.has_secret:
            self._emcee.say("party.time.not_turned", seconds=self._seconds(hourglass))
        else:
            self._scene.say_time_left()

    def _seconds(self, seconds: float) -> str:
        return self._scene.lines.count("party.seconds", math.ceil(round(seconds, 1)))

    def say_hint(self) -> None:
        if self._scene.has_secret:
            self._emcee.say("party.no_hint", name=self._scene.state.performer)
        else:
            self._scene.say_hint()
