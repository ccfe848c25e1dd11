"""Hosts Let's Party!: turns, Activity tasks and the board. Bomb rounds are RoundScene's."""

import math
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.bomb.round import RoundScene
from host.dialogue.emcee import Emcee
from host.dialogue.evening.lobby import spoken_ways
from host.dialogue.party import dealer
from host.dialogue.party.secrecy import may_guess, may_see
from host.dialogue.scene import Listening
from host.dialogue.stage import Recorder
from host.engine.bomb_round import Round
from host.engine.cards import Term
from host.engine.core import Event, Match, Moved
from host.engine.party import Credit, EndTask, Outcome, State, TurnHourglass
from host.engine.setup import Secrets, Setup
from host.hearing import Certainty, Heard, Transcript
from host.judge.terms import TermSpotter
from host.understanding.commands import Command, slots
from host.views import SCREEN, SHARED, Board, Button, CardFace, Hourglass, Score, View

Step = Literal["between", "fetching", "study", "perform", "claiming", "correcting"]

TIME_CALLS = (30, 10)  # seconds left
GUESSES_SHOWN = 12


class PartyScene(RoundScene[State]):
    def __init__(
        self, emcee: Emcee, setup: Setup, match: Match[State], recorder: Recorder, deck: Deck
    ) -> None:
        super().__init__(emcee, setup, match, recorder)
        self.cards = dealer.stack(deck)
        self._spotter = TermSpotter(setup.lang)
        self._secrets: Secrets = setup.rules.secrets or "phones"
        self._channel: Secrets = self._secrets  # how this turn's term travels
        self._studying = False
        self._time_calls: list[int] = []
        self._guesses: list[str] = []
        self._explained: set[str] = set()

    @property
    def round(self) -> Round | None:
        return self.state.round

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {team.name: team.members for team in self.state.teams}

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    def positions(self) -> Mapping[str, int]:
        return self.state.positions

    @property
    def step(self) -> Step:
        state = self.state
        if state.term is None:
            return "between"
        if state.unclaimed:
            return "claiming"
        if any(isinstance(action, EndTask) and action.deal == state.deal for action in self.match.played):
            return "correcting"  # its end was undone, but the term is out
        if state.running:
            return "perform"
        return "study" if self._studying else "fetching"

    @property
    def against_the_clock(self) -> bool:
        return super().against_the_clock or self.step == "perform"

    @property
    def has_secret(self) -> bool:
        return self.step in ("fetching", "study", "perform")

    # Turns

    def enter(self) -> None:
        term, step = self.state.term, self.step
        if self.round is not None:
            self.enter_round(self.round)
        elif term is None:
            (self.celebrate if self.winners else self.next_turn)()
        elif step == "claiming":
            self.emcee.say("party.which_team")
        elif step == "correcting":
            self.emcee.say("party.correct", term=term.text)
        elif step == "perform":
            self.emcee.say(f"party.go.{term.kind}", name=self.state.performer)
            self.emcee.then(self._start_hourglass)
        else:
            self._announce(term)

    def next_turn(self) -> None:
        self.saved_clock, self._studying = None, False
        self._guesses.clear()
        self.do(dealer.roll(self.setup, self.cards, self.match.played))
        if self.round is not None:
            self.emcee.say("party.rolls_bomb", team=self.state.team.name, value=self.round.task.value)
        self.enter()

    def tell_bang(self, bomb: Round) -> None:
        state = self.state
        before = dict(zip(state.names, state.spaces_before_bang, strict=True))
        self.emcee.say("party.bang", team=bomb.holder)
        self._tell_move(bomb.holder, before[bomb.holder], state.positions[bomb.holder])
        if bomb.last_valid is not None:
            self._tell_move(bomb.last_valid, before[bomb.last_valid], state.positions[bomb.last_valid])

    def _tell_move(self, team: str, origin: int, to: int) -> None:
        board = self.state.board
        if to == origin:
            key = "stays" if to else "stays_on_start"
        elif to < origin:
            key = "back" if to else "back_to_start"
        else:
            key = "finish" if to == board.goal else "yellow_line" if to == board.yellow_line else "forward"
        self.emcee.say(f"party.move.{key}", team=team, steps=abs(to - origin), to=to)

    def _tell_moves(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                self._tell_move(event.who, event.origin, event.to)
        self.end_turn()

    # Getting the term to the performer

    def _announce(self, term: Term) -> None:
        state = self.state
        self._studying = False
        self.emcee.say(f"party.turn.{term.kind}", team=state.team.name, name=state.performer)
        self._explain_once(term.kind)
        if term.open:
            self.emcee.say("party.open_round")
            self._explain_once("open")
        else:
            self.emcee.say("party.worth", value=1 if self._past_the_line() else term.value)
        self._hand_over(term)

    def _past_the_line(self) -> bool:
        return self.state.positions[self.state.team.name] >= self.state.board.yellow_line

    def _explain_once(self, topic: str) -> None:
        if topic not in self._explained:
            self._explained.add(topic)
            self.emcee.say(f"party.how.{topic}")

    def _hand_over(self, term: Term) -> None:
        stage, name = self.emcee.stage, self.state.performer
        seated, self._channel = stage.seated(), self._secrets
        if self._channel == "phones":
            if name in seated:
                self.emcee.say("party.look.phone", name=name)
                self.emcee.then(self._study)
                return
            if SHARED in seated:
                self.emcee.say("party.look.shared", name=name)
                return
            self.emcee.say("party.look.no_phone", name=name)
            self._channel = "screen"
        if self._channel == "screen" and stage.has_screen:
            self.emcee.say("party.look.screen", name=name)
            return
        self._channel = "paper"
        which = "second" if self.setup.rules.second_term else "first"
        self.emcee.say(f"party.look.paper.{which}", name=name, card=self.state.card)
        if not term.open:
            self._explain_once("show_others")

    def joined(self, seat: str) -> None:
        if self.step == "fetching" and seat == self.state.performer and self._secrets == "phones":
            self._channel = "phones"
            self.emcee.then(self._study)

    def do_secrets(self, command: Command) -> None:
        self._secrets = (
            "paper" if command.value == "paper" else "screen" if command.value == "screen" else "phones"
        )
        self.emcee.say(f"setup.secrets.{self._secrets}")
        if self.state.term is not None:
            self.timer.clear()
            self._studying = False
            self._hand_over(self.state.term)

    def _study(self) -> None:
        if self.step == "fetching":
            self._studying = True
            self.timer.start(self.setup.rules.study, self._call_start)

    def _call_start(self) -> None:
        if self.state.term is not None:
            self.emcee.say(f"party.go.{self.state.term.kind}", name=self.state.performer)
            self.emcee.then(self._turn_hourglass)

    def do_next(self, command: Command) -> None:
        if self.step == "fetching":
            self._study()
            self.emcee.say("party.study")
        elif self.step == "study":
            self.timer.clear()
            self._call_start()
        elif self.step == "between":
            super().do_next(command)
        elif self.step != "perform":
            self.remind()

    # The hourglass

    def _turn_hourglass(self) -> None:
        self.do(TurnHourglass())
        self._start_hourglass()

    def _start_hourglass(self) -> None:
        seconds = self.race_seconds(self.setup.rules.hourglass)
        self._time_calls = [call for call in TIME_CALLS if call < seconds - 5]
        self.emcee.cue("start")
        self.race.start(seconds, "time_up", lambda: self._end_task("time_up"))

    def tick(self) -> None:
        super().tick()
        if self._time_calls and self.race.running and self.race.left <= self._time_calls[0]:
            self.emcee.say("party.time_call", seconds=self._time_calls.pop(0))

    def certainty(self, transcript: Transcript) -> Certainty | None:
        term = self.state.term
        return self._spotter.certainty(term.text, transcript) if term else super().certainty(transcript)

    def hear(self, heard: Heard) -> None:
        term, seat = self.state.term, heard.origin.seat
        if term is None:
            super().hear(heard)
        elif self.race.counts(heard) and (seat is None or may_guess(self.state, seat)):
            if self._spotter.spots(term.text, heard.transcript, self.setup.rules.guesses):
                self._end_task("solved", guesser=seat)
            elif seat is not None:
                self._guesses.append(f"{seat}: {heard.transcript.text}")

    def _end_task(self, outcome: Outcome, guesser: str | None = None) -> None:
        term, correcting = self.state.term, self.step == "correcting"
        if term is None:
            return
        self.emcee.suspend()
        self.race.clear()
        self._time_calls.clear()
        events = self.do(EndTask(self.state.deal, outcome))
        if outcome == "solved":
            self.emcee.cue("solved")
        if not correcting:
            self.emcee.say(
                f"party.ended.{outcome}", term=term.text, Term=term.text[:1].upper() + term.text[1:]
            )
        if not self.state.unclaimed:
            self._tell_moves(events)
        elif guesser is None:
            self.enter()
        else:
            self._tell_moves(self.do(Credit(next(t.name for t in self.state.teams if guesser in t.members))))

    def do_solved(self, command: Command) -> None:
        self._end_task("solved")

    def do_pass(self, command: Command) -> None:
        self._end_task("passed")

    def do_foul(self, command: Command) -> None:
        self._end_task("foul")

    def do_credit(self, command: Command) -> None:
        self._tell_moves(self.do(Credit(command.value)))

    def do_unnamed(self, command: Command) -> None:
        """A microphone cannot tell who "we" are."""
        self.say_help()

    def do_nobody(self, command: Command) -> None:
        self.undo()
        self.enter()

    def do_new_card(self, command: Command) -> None:
        self._time_calls.clear()
        super().do_new_card(command)

    def undo(self) -> None:
        self._time_calls.clear()
        super().undo()

    # What may be said, and what is shown

    def listening(self) -> Listening:
        state, step = self.state, self.step
        if self.round is not None:
            return self.round_listening(self.round)
        if step == "perform" and state.term is not None:
            return Listening(
                ("party.perform",), answers=self._spotter.expect(state.term.text), needs_address=True
            )
        if step == "claiming":
            teams = {name: team.name for team in state.teams for name in (team.name, *team.members)}
            return Listening(("party.claiming",), slots(name=teams), asks=True)
        if step == "correcting":
            return Listening(("party.correcting", "party.perform"), asks=True)
        return Listening(
            ("party.between" if step == "between" else "party.study",), slots(way=spoken_ways(self.emcee))
        )

    def remind(self) -> None:
        if self.step == "fetching" and self.state.term is not None:
            self._hand_over(self.state.term)
        else:
            super().remind()

    def say_score(self) -> None:
        ranked = sorted(self.state.positions.items(), key=lambda entry: -entry[1])
        label = self.lines.label
        self.emcee.say_text(
            " ".join(
                label("party.score.on" if to else "party.score.start", team=team, to=to)
                for team, to in ranked
            )
        )
        self.emcee.say("party.score.goal", goal=self.state.board.goal)

    def say_turn(self) -> None:
        if (bomb := self.ticking_round) is not None:
            self.emcee.say("bomb.holds", name=bomb.holder)
        elif self.winners:
            self.emcee.say("common.game_is_over")
        else:
            self.emcee.say("party.whose_turn", team=self.state.team.name, name=self.state.performer)

    def view(self, viewer: str) -> View:
        state, label = self.state, self.lines.label
        active = self.round.holder if self.round else state.team.name
        view = View(
            title=label("party.title"),
            scores=tuple(
                Score(team.name, space, ", ".join(team.members), team.name == active)
                for team, space in zip(state.teams, state.spaces, strict=True)
            ),
            board=Board(state.board.goal, state.board.yellow_line),
        )
        if self.round is not None:
            view = self.round_view(view, self.round)
        elif state.term is not None:
            view = self._task_view(view, state.term, viewer)
        else:
            next_button = self.button("common.button.next", "next", primary=True)
            view = replace(
                view, headline=label("party.up_next"), turn=state.performer, buttons=(next_button,)
            )
        return self.with_winners(view)

    def _task_view(self, view: View, term: Term, viewer: str) -> View:
        label, step, rules = self.lines.label, self.step, self.setup.rules
        kind = label(f"party.kind.{term.kind}")
        card = CardFace(
            term.text, f"{kind} · {label('party.open_tag') if term.open else term.value}", red=term.open
        )
        on_screen = viewer == SCREEN and self._channel == "screen" and step == "study" and self.timer.is_set
        hourglass = None
        if step == "study" and self.timer.is_set:
            hourglass = Hourglass(math.ceil(self.timer.left), math.ceil(rules.study))
        elif step == "perform" and self.race.is_on:
            hourglass = Hourglass(math.ceil(self.race.left), math.ceil(rules.hourglass))
        detail: str = "open" if step == "perform" and term.open else step
        if step == "fetching" and self._channel == "paper":
            detail = "paper"
        return replace(
            view,
            headline=kind,
            detail=label(f"party.detail.{detail}", team=self.state.team.name, card=self.state.card),
            turn=self.state.performer,
            hourglass=hourglass,
            words=tuple(self._guesses[-GUESSES_SHOWN:]),
            cards=() if self.has_secret else (card,),
            secrets=(card,) if self.has_secret and (on_screen or may_see(self.state, viewer)) else (),
            buttons=self._task_buttons(step),
        )

    def _task_buttons(self, step: Step) -> tuple[Button, ...]:
        new_card = self.button("bomb.button.new_card", "new_card")
        if step == "claiming":
            return tuple(Button(name, "credit", name, primary=True) for name in self.state.names)
        if step in ("fetching", "study"):
            return self.button("common.button.ready", "next", primary=True), new_card
        return (
            self.button("party.button.solved", "solved", primary=True),
            self.button("party.button.pass", "pass"),
            self.button("party.button.foul", "foul"),
            new_card,
        )
