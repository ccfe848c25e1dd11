"""Hosts Let's Party!: turns, Activity tasks and the board. Bomb rounds are a part of their own.

A task goes from "fetching" the term through "study" to "perform". A solved open round is "claiming" until
a team is named. Undoing a task's end makes it "correcting": the term is known, so the table only restates
the outcome. At all other times, bomb rounds included, the step is "between".
"""

import dataclasses
import math
from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.house_rules import spoken_ways
from host.dialogue.scene import Roles
from host.dialogue.sightings import Secret
from host.dialogue.voices import each_alone
from host.engine.bomb_round import Round
from host.engine.cards import BombTask, Term
from host.engine.core import Action, Event, Moved
from host.engine.party import Credit, EndTask, Move, Outcome, Roll, State, TurnHourglass
from host.engine.people import Leave, PeopleAction, Rename
from host.engine.setup import HouseRules, Setup
from host.games.bomb.disputes import Disputes
from host.games.bomb.host import RoundHost
from host.games.bomb.round import BombRound
from host.games.box.round import NO_CARD, BoxRound
from host.games.party import dealer, display, intents
from host.games.party.box import HOURGLASS_ONLY, PartyCards
from host.games.party.guesses import Guesses
from host.games.party.handover import Handover, Step
from host.hearing import Expectation, Heard
from host.judge.terms import TermSpotter
from host.understanding.intents import Command
from host.understanding.listening import Floor, Listening
from host.views import SHARED, Row, View

TIME_CALLS = (30, 10)  # seconds left
LONGEST_GUESS = 6  # words; a longer sentence is the explainer's


class PartyScene(RoundHost[State]):
    def set_up(self, first: Setup) -> None:
        self.cards, self._spotter = dealer.stack(self.deck), TermSpotter(first.lang)
        self.bomb = BoxRound(self) if first.rules.box else BombRound(self)
        self.disputes = Disputes(self, self.bomb)
        box = self.box = PartyCards(self, self.bomb) if first.rules.box else None
        self.parts = [self.disputes, *(box.parts if box else ()), self.bomb]
        self.handover = Handover(self, lambda: self.step, self.turn_hourglass)
        self._time_calls: list[int] = []
        self._last_moved: tuple[str, ...] = ()
        self.guesses: list[str] = []
        self._ended: tuple[Outcome, Term, State] | None = None  # the last task, and the state before its end
        self._slipped_in = 0  # the deal whose term came in the explainer's voice

    @property
    def round(self) -> Round | None:
        return self.state.round

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {team.name: self.state.performers(team) for team in self.state.teams}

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
        if self._has_ended(state.deal):
            return "correcting"
        return "perform" if state.running else self.handover.step

    def _has_ended(self, deal: int) -> bool:
        return any(isinstance(action, EndTask) and action.deal == deal for action in self.match.played)

    @property
    def against_the_clock(self) -> bool:
        return self.bomb.ticking is not None or self.step == "perform"

    @property
    def has_secret(self) -> bool:
        return self.step in ("fetching", "study", "perform")

    # Phones

    def secrets_in(self, state: State) -> tuple[Secret, ...]:
        """Only those who were opponents when the term was drawn are shown it."""
        term, key = state.term, f"term {state.deal}"
        if term is None or self.setup.rules.box or self._has_ended(state.deal):
            return ()
        guessers = [
            it for it in (state.present if term.open else state.team.members) if it != state.performer
        ]
        is_out, people = self.sightings.is_out(key), (*state.present, *(it.name for it in state.away))
        knowing = [it for it in people if self.sightings.has_seen(it, key)] if is_out else state.present
        return (Secret(key, tuple(it for it in knowing if it not in guessers), tuple(guessers)),)

    def shows_term_on(self, seat: str) -> bool:
        """The shared phone does only for a performer who has no other."""
        if seat == SHARED:
            return self.state.performer in self.people_at(seat)
        return seat == self.state.performer or any(seat in it.owners for it in self.secrets)

    def takes_guess_from(self, seat: str) -> bool:
        device, people = self.emcee.stage.seating.device_at(seat), self.people_at(seat)
        return not self.shows_term_on(seat) and any(
            not (people.isdisjoint(it.rivals) or self.sightings.has_seen(device, it.key))
            for it in self.secrets
        )

    def _referees(self, name: str) -> bool:
        """With the real box, the table shows the card round by itself."""
        term = self.state.term
        is_shown = self.setup.rules.box and term and not term.open and name not in self.state.team.members
        return bool(is_shown) or self.shows_term_on(name)

    def roles(self) -> Roles:
        state, seated = self.state, self.emcee.stage.seated()
        has_phone = not seated.isdisjoint((state.performer, SHARED))
        return {
            **super().roles(),
            "performer": (state.performer,) if has_phone else state.team.members,
            "team": state.team.members,
            "opponent": [it for it in self.seats if it not in state.team.members],
            "knowing": [
                it for it in self.seats if it == state.performer or (it in seated and self._referees(it))
            ],
        }

    @property
    def situation(self) -> Hashable:
        return super().situation, self.state.deal

    # People and rules

    @property
    def away(self) -> tuple[str, ...]:
        return tuple(absentee.name for absentee in self.state.away)

    @property
    def loser(self) -> str:
        return min(self.state.names, key=self.state.positions.__getitem__)

    def present_setup(self) -> Setup:
        present = self.state.present
        players = dict.fromkeys((*(name for name in self.setup.players if name in present), *present))
        return replace(self.setup, players=tuple(players), teams=self.state.teams)

    def change_people(self, action: PeopleAction) -> None:
        before = self.state
        super().change_people(action)
        after = self.state
        if isinstance(action, Rename):
            return
        for team in before.names:
            if team not in after.names:
                self.emcee.say("party.people.dissolved", team=team)
        for name, now in ((name, team.name) for team in after.teams for name in team.members):
            was = before.team_of(name)
            if was is None or was.name != now:
                self.emcee.say(f"party.people.{'moves' if was else 'plays_for'}", name=name, team=now)
        if before.term and after.term is None and not self.winners:
            self.drop_clocks()
            has_left = isinstance(action, Leave) and action.name == before.performer
            self.emcee.say("party.people.no_performer" if has_left else "party.people.term_seen")

    def carry_on(self) -> None:
        if self.step == "fetching":
            self.remind() if not self.box else self.enter()
        else:
            super().carry_on()

    def undo(self) -> None:
        deal, left = self.state.deal, self.time_limit.left if self.time_limit.is_on else self.time_limit.saved
        self._ended = None
        is_about_people = isinstance(self.match.undoable(), PeopleAction)
        super().undo()
        if is_about_people and self.step == "perform" and self.state.deal == deal:
            self.time_limit.saved = left

    def change_rules(self, rules: HouseRules, deck: Deck) -> None:
        super().change_rules(rules, deck)
        self.cards = dealer.stack(deck)

    # Turns

    def enter(self) -> None:
        term, step = self.state.term, self.step
        if self.round is not None:
            self.bomb.enter()
        elif term is None:
            (self.celebrate if self.winners else self.next_turn)()
        elif step == "claiming":
            self.emcee.say("party.which_team")
        elif step == "correcting":
            self.emcee.say("box.ask.solved" if self.box else "party.correct", term=term.text)
        elif term == HOURGLASS_ONLY:
            self.emcee.say("box.timer.hourglass")
            self.emcee.then(self._start_hourglass if self.state.running else self.turn_hourglass)
        elif step == "perform":
            self.emcee.say(f"party.go.{term.kind}", name=self.state.performer)
            self.emcee.then(self._start_hourglass)
        else:
            self.handover.announce(term)

    def deal(self) -> None:
        self.roll(dealer.roll(self.setup, self.cards, self.match.played))

    def roll(self, roll: Roll) -> None:
        self.handover.step = "fetching"
        self.guesses.clear()
        self._ended = None
        self.do(roll)
        if self.round is not None and roll.task != NO_CARD:
            line = "box.read_back.bomb" if self.box else "party.rolls_bomb"
            self.tell(line, team=self.state.team.name, value=self.bomb_worth(self.round.task))
        self.enter()

    def bomb_worth(self, task: BombTask) -> str:
        """Any team may win it, and those past the yellow line get less."""
        state = self.state
        late = [team for team in state.names if state.worth(team, task.value) < task.value]
        key = "none" if not late else "all" if len(late) == len(state.names) else "some"
        return self.lines.label(
            f"party.bomb_worth.{key}",
            spaces=self.lines.count("common.spaces", task.value),
            teams=self.emcee.join(late),
        )

    def tell_bang(self, bomb: Round) -> None:
        state = self.state
        before = dict(zip(state.names, state.spaces_before_bang, strict=True))
        if self.setup.rules.narration != "less":
            self.emcee.say("party.bang", team=bomb.holder)
        self._tell_move(bomb.holder, before[bomb.holder], state.positions[bomb.holder])
        if bomb.last_valid is not None:
            self._tell_move(bomb.last_valid, before[bomb.last_valid], state.positions[bomb.last_valid])

    def bang_rows(self, bomb: Round) -> tuple[Row, ...]:
        before = dict(zip(self.state.names, self.state.spaces_before_bang, strict=True))
        return display.moves(before, self.state.positions)

    def end_turn(self) -> None:
        state = self.state
        if self.setup.rules.narration == "more" and not self.winners:
            self.say_progress() if state.turn % len(state.teams) else self.say_score()
        super().end_turn()

    def _tell_move(self, team: str, origin: int, to: int) -> None:
        board = self.state.board
        if to == origin:
            key = "stays" if to else "stays_on_start"
        elif to < origin:
            key = "back" if to else "back_to_start"
        else:
            key = "finish" if to == board.goal else "yellow_line" if to == board.yellow_line else "forward"
        self.tell(f"party.move.{key}", team=team, steps=abs(to - origin), to=to)

    def _tell_moves(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                self._tell_move(event.who, event.origin, event.to)
        self.end_turn()

    def do_secrets(self, command: Command) -> None:
        self.handover.choose(command)

    def joined(self, seat: str) -> None:
        if not self.box:
            self.handover.joined(seat)

    def do_next(self, command: Command) -> None:
        if self.step == "fetching":
            self.handover.study()
            self.emcee.say("party.study")
        elif self.step == "study":
            self.timer.clear()
            self.handover.call_start()
        elif self.step == "between":
            super().do_next(command)
        elif self.step != "perform":
            self.remind()

    # The hourglass

    def turn_hourglass(self) -> None:
        self.do(TurnHourglass())
        self._start_hourglass()

    def _start_hourglass(self) -> None:
        self.emcee.cue("start")
        self.time_limit.start(self.setup.rules.hourglass, "time_up", lambda: self._end_task("time_up"))
        self._time_calls = [call for call in TIME_CALLS if call < self.time_limit.left - 5]

    def tick(self) -> None:
        super().tick()
        limit, calls = self.time_limit, self._time_calls
        if calls and limit.running and limit.left <= calls[0] and self.step == "perform":
            self.emcee.say("party.time_call", seconds=calls.pop(0))

    @property
    def _guessing(self) -> Guesses | None:
        term = None if self.box else self.state.term
        return (
            Guesses(self._spotter, term.text, self.setup.rules.guesses, self.takes_guess_from)
            if term
            else None
        )

    def hear(self, heard: Heard) -> None:
        guessing, seat = self._guessing, heard.origin.seat
        if guessing and self.time_limit.counts(heard) and (seat is None or self.takes_guess_from(seat)):
            text = heard.transcript.text
            if not guessing.spots(heard.transcript):
                if seat is not None and heard.transcript.typed:
                    self.guesses.append(text if seat == SHARED else f"{seat}: {text}")
                elif self._explainer and len(text.split()) > LONGEST_GUESS and not heard.transcript.amid_talk:
                    self.voices.learn(self._explainer, heard.voice)
            elif self._is_slip(heard):
                self._slipped_in = self.state.deal
            else:
                by_phone = self.state.team_of(seat) if seat else None
                self._end_task(
                    "solved", by_phone.name if by_phone else self.voices.speaker(heard.voice, self.sides)
                )

    @property
    def _explainer(self) -> str:
        return self.state.performer if self.state.term and self.state.term.kind == "explain" else ""

    def _is_slip(self, heard: Heard) -> bool:
        """Nobody solves their own term. In case the voice misleads, the term counts when it comes again."""
        people = each_alone(
            name for secret in self.secrets for name in (*secret.rivals, self.state.performer)
        )
        return (
            self._slipped_in != self.state.deal
            and self.voices.speaker(heard.voice, people) == self._explainer
        )

    def _end_task(self, outcome: Outcome, guessed_by: str | None = None) -> None:
        term, correcting = self.state.term, self.step == "correcting"
        if term is None:
            return
        self.emcee.suspend()
        self.time_limit.clear()
        self._ended = outcome, term, self.state
        events = self.do(EndTask(self.state.deal, outcome))
        if outcome == "solved":
            self.emcee.cue("solved")
        if self.box:
            self.emcee.say(f"box.ended.{outcome}")
            if term == HOURGLASS_ONLY and outcome == "solved":
                self.emcee.say("box.timer.move_yourselves")
        elif not correcting:
            self.tell(f"party.ended.{outcome}", term=term.text, Term=term.text[:1].upper() + term.text[1:])
        if not self.state.unclaimed:
            self._tell_moves([] if term == HOURGLASS_ONLY else events)
        elif guessed_by is None:
            self.enter()
        else:
            self._tell_moves(self.do(Credit(guessed_by)))

    def do_solved(self, command: Command) -> None:
        self._end_task("solved")

    def do_pass(self, command: Command) -> None:
        self._end_task("passed")

    def do_foul(self, command: Command) -> None:
        self._end_task("foul")

    def do_credit(self, command: Command) -> None:
        self._tell_moves(self.do(Credit(command.player)))

    def do_unnamed(self, command: Command) -> None:
        """The host asks only if it could not tell by the voice, so it does not know who "we" are."""
        self.say_help()

    def do_nobody(self, command: Command) -> None:
        self.undo()
        self.enter()

    # What may be said, and what is shown

    def own_listening(self) -> Listening:
        step, guessing = self.step, self._guessing
        if step == "perform":
            expectation = self._spotter.expect(guessing.term) if guessing else Expectation()
            return Listening((intents.PERFORM,), "guessing", answers=guessing, expectation=expectation)
        if step == "claiming":
            teams = {name: team.name for team in self.state.teams for name in (team.name, *team.members)}
            return Listening((intents.CLAIMING,), "asked", allowed={"credit": teams})
        if step == "correcting":
            return Listening((intents.CORRECTING, intents.PERFORM), "asked")
        phases = (intents.BETWEEN if step == "between" else intents.STUDY)[: 1 if self.box else 2]
        floor: Floor = "asked" if step == "fetching" else "open"
        return Listening(() if self.round else phases, floor, {"way": spoken_ways(self.lines)})

    def listening(self) -> Listening:
        """With the box, a move that names nobody is the pawn's that moved last."""
        latest = self._last_moved if self.box and set(self._last_moved) <= set(self.state.names) else ()
        heard = super().listening()
        return dataclasses.replace(
            heard, same={**heard.same, **{it: Command(it, latest) for it in ("forward", "backward")}}
        )

    def do(self, action: Action) -> list[Event]:
        events = super().do(action)
        self._last_moved = next(((it.who,) for it in events[::-1] if isinstance(it, Moved)), self._last_moved)
        return events

    def correction(self, side: str, steps: int) -> Action:
        return Move(side, steps)

    @property
    def most_points(self) -> int:
        return self.state.board.goal

    def say_unmatched(self, heard: Heard) -> None:
        if self.step != "perform" or self.box or self.emcee.is_named_in(heard.transcript.text):
            super().say_unmatched(heard)
        elif seat := heard.origin.seat:  # a phone's guess is shown on the screens instead
            self.emcee.whisper("party.wrong_guess" if self.takes_guess_from(seat) else "party.no_guessing")
        else:
            self.emcee.say("party.wrong_guess")

    def remind(self) -> None:
        if self.step == "fetching" and self.state.term is not None and not self.box:
            self.handover.send(self.state.term)
        else:
            super().remind()

    def say_help(self) -> None:
        term = self.state.term
        if self.box and self.has_secret:
            self.emcee.say("box.help.perform" if self.step == "perform" else "box.help.study")
            return
        if term is not None and self.step in ("fetching", "study"):
            self.emcee.say(f"party.to_do.{term.kind}", name=self.state.performer)
            self.emcee.say(f"party.how.{term.kind}")
        super().say_help()

    def say_time_left(self) -> None:
        hourglass = self.setup.rules.hourglass
        if self.step == "perform":
            left = self.time_limit.left if self.time_limit.is_on else self.time_limit.saved or hourglass
            self.emcee.say("party.time.left", seconds=self._seconds(left))
        elif self.step == "study" and self.timer.is_set:
            self.emcee.say("party.time.to_study", seconds=self._seconds(self.timer.left))
        elif self.has_secret:
            self.emcee.say("party.time.not_turned", seconds=self._seconds(hourglass))
        else:
            super().say_time_left()

    def _seconds(self, seconds: float) -> str:
        return self.lines.count("party.seconds", math.ceil(round(seconds, 1)))

    def say_progress(self) -> None:
        self.say_way_to_go(self.state.positions, self.state.board.goal)

    def say_hint(self) -> None:
        if self.has_secret:
            self.emcee.say("party.no_hint", name=self.state.performer)
        else:
            super().say_hint()

    def explanation(self, action: Action) -> str | None:
        if isinstance(action, EndTask):
            return (
                "box.why.time_up"
                if self.box and action.outcome == "time_up"
                else f"party.why.{action.outcome}"
            )
        return "party.why.open" if isinstance(action, Credit) else super().explanation(action)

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

    def say_who_is_next(self) -> None:
        self.emcee.say("party.whose_turn", team=self.state.team.name, name=self.state.performer)

    def own_view(self, viewer: str) -> View:
        shows_term = self.shows_term_on(viewer)
        view = display.view(self, viewer, self.step, self.handover.channel, self.guesses, shows_term)
        if self._ended and self.step == "between" and (self.emcee.speaking or self.timer.is_set):
            view = replace(view, spotlight=display.ending(self, *self._ended))
        if self.state.term == HOURGLASS_ONLY:
            view = replace(view, headline=self.lines.label("box.button.hourglass"))
        own = (team.name for team in self.state.teams if viewer in team.members and self.state.between_turns)
        return (
            replace(
                view,
                cards=(),
                secrets=(),
                hand_to="",
                buttons=(*view.buttons, *(it for team in own for it in self.nudges(team))),
            )
            if self.box
            else view
        )
