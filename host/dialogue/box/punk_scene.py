"""Hosts Punk seeks Lady with the real cards and barometer: turns, objections, tips and moves."""

from collections.abc import Hashable, Mapping
from dataclasses import replace

import msgspec

from host.decks.deck import Deck
from host.dialogue.box import moves
from host.dialogue.emcee import Emcee
from host.dialogue.scene import GameScene, Listening, Roles
from host.dialogue.stage import Recorder
from host.engine import punk_box
from host.engine.barometer import TOP_PULSE
from host.engine.core import Event, Match, Moved
from host.engine.punk_box import Choose, MovePawn, Object, ReadPulse, State, Tips, Waive
from host.engine.punk_state import GOAL, MIN_BUREAUS, SHORT_GOAL, Side
from host.engine.setup import Setup
from host.errors import HostError
from host.hearing import Transcript
from host.understanding.cards.scoring import EVERYBODY, SPEAKER, read_choice, read_pulses, read_tips
from host.understanding.intents import Command, is_plain, slots
from host.views import SHARED, Board, Button, Score, View

SIDES: dict[str, Side | None] = {"chosen": "chosen", "rival": "rival", "none": None}


def check_people(setup: Setup) -> None:
    if len(setup.players) < MIN_BUREAUS:
        raise HostError(
            f"The computer cannot hold real cards, so the box needs {MIN_BUREAUS} people. "
            "Name more players, or play without --box."
        )


def start(setup: Setup) -> tuple[State, list[Event]]:
    return punk_box.start(setup.players, setup.rules.goal or (SHORT_GOAL if setup.rules.short else GOAL))


class BoxPunkScene(GameScene[State]):
    def __init__(
        self, emcee: Emcee, setup: Setup, match: Match[State], recorder: Recorder, deck: Deck
    ) -> None:
        super().__init__(emcee, setup, match, recorder)
        self._last_moved = ""
        self._eager: int | None = None  # it objected early, and is heard once those before it have passed

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    @property
    def away(self) -> tuple[str, ...]:
        return self.state.away

    @property
    def loser(self) -> str:
        spaces = {self.state.name(at): self.state.bureaus[at].space for at in self.state.clockwise}
        return min(spaces, key=spaces.__getitem__)

    def positions(self) -> Mapping[str, int]:
        return self.state.positions

    def undo(self) -> None:
        self._eager = None
        super().undo()

    def present_setup(self) -> Setup:
        return msgspec.structs.replace(self.setup, players=self.state.people)

    @property
    def _asked(self) -> int:
        """The bureau that the game waits for."""
        state = self.state
        return {"objection": state.may_object, "tips": state.to_tip}.get(state.phase, [state.mediator])[0]

    @property
    def _names(self) -> dict[str, str]:
        state = self.state
        parts = {
            "mediator": state.mediator,
            "chosen": state.chosen,
            "rival": state.objector,
            "name": self._asked,
        }
        return {part: state.name(at) for part, at in parts.items() if at is not None}

    def side_of(self, name: str) -> tuple[str, ...]:
        return next((it.people for it in self.state.bureaus if name in it.people), (name,))

    def roles(self) -> Roles:
        """A phone answers for its own bureau whenever it likes, and the shared one for the bureau asked."""
        state = self.state
        asked = (*state.bureaus[self._asked].people, *self.emcee.stage.seated())
        return {"actor": state.bureaus[state.mediator].people, "asked": asked}

    @property
    def situation(self) -> Hashable:
        return self.state.number, self.state.phase

    def begin(self) -> None:
        if self.match.played:
            super().begin()
        else:
            self.emcee.say("box.welcome.punk")
            self.enter()

    def enter(self) -> None:
        self.timer.clear()
        state = self.state
        if state.phase == "over":
            self.celebrate()
        elif state.phase == "objection" and self._eager == self._asked:
            self._object(self._asked)
        else:
            self._eager = self._eager if state.phase == "objection" else None
            self.emcee.say(f"box.punk.ask.{state.phase}", **self._names)

    # Commands

    def do_choose(self, command: Command) -> None:
        self.do(Choose(command.value))
        self.emcee.say("box.punk.chosen", **self._names)
        self.enter()

    def _speaker(self, command: Command) -> int:
        """A phone speaks for its own bureau, and the microphone for whoever is named or was asked."""
        name = command.seat if command.seat in self.state.people else command.value
        return self.state.bureau_of(name) if name else self._asked

    def do_object(self, command: Command) -> None:
        bureau = self._speaker(command)
        if bureau == self._asked:
            self._object(bureau)
            return
        if bureau in self.state.may_object:
            waiting = (it for it in self.state.may_object if it in (bureau, self._eager))
            self._eager = next(waiting)
            self.emcee.say("box.punk.first_right", name=self.state.name(self._asked))
        else:
            self.emcee.say("box.punk.no_right", name=self.state.name(bureau))
        self.enter()

    def _object(self, bureau: int) -> None:
        self._eager = None
        self.do(Object(self.state.name(bureau)))
        self.emcee.say("box.punk.objected", **self._names)

    def do_pass(self, command: Command) -> None:
        if (bureau := self._speaker(command)) in self.state.may_object:
            self.do(Waive((self.state.name(bureau),)))
        self.enter()

    do_objects, do_passes = do_object, do_pass

    def do_nobody(self, command: Command) -> None:
        self.do(Waive(tuple(map(self.state.name, self.state.may_object))))
        self.enter()

    def do_consequences(self, command: Command) -> None:
        self.emcee.say("box.punk.stakes")

    def do_tips(self, command: Command) -> None:
        state, said = self.state, msgspec.json.decode(command.value, type=dict[str, str])
        own = self._speaker(replace(command, value=""))
        tips = dict.fromkeys(state.to_tip, said[EVERYBODY]) if EVERYBODY in said else {}
        for who in said.keys() - {EVERYBODY}:
            tips[own if who == SPEAKER else state.bureau_of(who)] = said[who]
        if command.seat is not None:
            people = self.people_at(command.seat)
            tips = {at: side for at, side in tips.items() if not people.isdisjoint(state.bureaus[at].people)}
        if tips:
            self.do(Tips({state.name(at): SIDES[tips[at]] for at in sorted(tips)}))
        for side in SIDES:
            if names := [state.name(at) for at in sorted(tips) if tips[at] == side]:
                self.emcee.say(
                    f"box.punk.tipped.{side}", names=self.emcee.language.join(names), **self._names
                )
        self.enter()

    def do_pulse(self, command: Command) -> None:
        number = self.state.number
        for pulse in command.value.split(","):
            if self.state.number == number:
                self.emcee.say(
                    "box.punk.pulse" if self.state.pulse is None else "box.punk.rival_pulse", n=pulse
                )
                self._tell_moves(self.do(ReadPulse(int(pulse))))
        self.enter()

    def do_forward(self, command: Command) -> None:
        name, steps = moves.move_of(command)
        events = self.do(MovePawn(name, steps))
        self._tell_moves(events or [Moved(name, 0, 0, "")])
        self.timer.clear()
        if self.winners:
            self.celebrate()

    do_backward = do_forward

    def do_next(self, command: Command) -> None:
        self.finish() if self.winners else self.remind()

    def _tell_moves(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Moved):
                self._last_moved = event.who
                key = "box.punk.back" if event.to < event.origin else "box.moved"
                self.emcee.say(key, name=event.who, to=event.to)

    # Listening

    def listening(self) -> Listening:
        phase, people = self.state.phase, {name: name for name in self.state.people}
        if phase == "objection":
            phases = ("box.objection", "punk.objection", "punk.objection_asked", "common.confirm")
            return Listening((*phases, *moves.PHASES), slots(bureau=people))
        pulses = {word: str(it) for it in range(TOP_PULSE + 1) for word in self.emcee.language.words(str(it))}
        if phase == "choice":
            return Listening(("box.choice", *moves.PHASES), slots(bureau=self._candidates))
        if phase == "over":
            return Listening(("box.over", *moves.PHASES))
        own = ("box.tips",) if phase == "tips" else ("box.pulse",)
        return Listening((*own, *moves.PHASES), slots(pulse=pulses if phase != "tips" else {}))

    @property
    def _candidates(self) -> dict[str, str]:
        state = self.state
        return {it: state.name(at) for at in state.clockwise[1:] for it in state.bureaus[at].people}

    def weigh(self, command: Command | None, transcript: Transcript) -> Command | None:
        state, lang, text = self.state, self.setup.lang, transcript.text
        pawns = {it: bureau.people[0] for bureau in state.bureaus for it in bureau.people}
        latest = self._last_moved if self._last_moved in state.positions else state.name(state.mediator)
        is_called = command and command.intent == "choose" and len(command.words) == 1
        if command and is_called and not (transcript.typed or command.addressed):
            return replace(command, doubtful=True)  # a lone name may only call on somebody to present
        if transcript.amid_talk or (is_plain(command) and state.phase != "tips"):
            return moves.weigh_move(command, transcript, lang, pawns, latest)
        if state.phase == "choice":
            named = {self._candidates.get(it) for it in read_choice(text, lang, tuple(pawns))} - {None}
            if len(named) == 1:
                return Command("choose", named.pop() or "")
        elif state.phase != "over":
            if pulses := read_pulses(text, lang, awaited=state.phase in ("pulse", "rival_pulse")):
                return Command("pulse", ",".join(map(str, pulses)))
            if state.phase in ("tips", "pulse") and state.objector is not None:
                sides = {self._names[side]: side for side in ("chosen", "rival")}
                if tips := read_tips(text, lang, state.people, sides):
                    return Command("tips", msgspec.json.encode(tips).decode())
        return moves.weigh_move(command, transcript, lang, pawns, latest)

    def canonical(self, command: Command) -> Command:
        if command.intent in SIDES:
            return replace(
                command, intent="tips", value=msgspec.json.encode({SPEAKER: command.intent}).decode()
            )
        return command

    # What is said and shown

    def remind(self) -> None:
        if not self.winners:
            self.emcee.say(f"box.punk.remind.{self.state.phase}", **self._names)

    def say_help(self) -> None:
        self.emcee.say(f"box.help.{self.state.phase}", **self._names)

    @property
    def lesson(self) -> str:
        return "box.lesson.punk"

    def say_turn(self) -> None:
        self.emcee.say("common.game_is_over") if self.winners else self.remind()

    def say_score(self) -> None:
        ranked = sorted(self.positions().items(), key=lambda entry: -entry[1])
        parts = (
            self.lines.label(f"party.score.{'on' if to else 'start'}", team=it, to=to) for it, to in ranked
        )
        self.emcee.say_text(" ".join(parts))
        self.emcee.say("party.score.goal", goal=self.state.goal)

    def say_progress(self) -> None:
        self.say_way_to_go(self.positions(), self.state.goal)

    def say_why(self) -> None:
        self.emcee.say("box.punk.stakes")

    def view(self, viewer: str) -> View:
        state, label = self.state, self.lines.label
        scores = (
            Score(state.name(at), it.space, ", ".join(it.people[1:]), at == self._asked)
            for at, it in ((at, state.bureaus[at]) for at in state.order)
        )
        own = state.bureau_of(viewer) if viewer in state.people else None
        view = View(
            title=label("punk.title"),
            headline=label(f"box.punk.screen.{state.phase}", **self._names),
            turn=state.name(self._asked),
            scores=tuple(scores),
            board=Board(state.goal),
            buttons=self._buttons(self._asked if viewer == SHARED else own),
            hand_to=state.name(self._asked)
            if viewer == SHARED and state.phase in ("objection", "tips")
            else "",
        )
        return self.with_winners(view)

    def _buttons(self, own: int | None) -> tuple[Button, ...]:
        state, phase = self.state, self.state.phase
        if own is None or phase == "over":
            return ()
        offered: list[Button] = []
        if phase == "choice" and own == state.mediator:
            offered = [Button(it, "choose", it, True) for it in map(state.name, state.clockwise[1:])]
        elif phase == "objection" and own in state.may_object:
            offered = [self.button(f"box.punk.button.{it}", it, primary=True) for it in ("object", "pass")]
        elif phase == "tips":
            labels = {it: self.lines.label(f"box.punk.button.{it}", **self._names) for it in SIDES}
            offered = [Button(label, it, primary=own in state.to_tip) for it, label in labels.items()]
        elif phase in ("pulse", "rival_pulse"):
            offered = [Button(str(it), "pulse", str(it), True) for it in range(TOP_PULSE + 1)]
        return *offered, *moves.nudges(state.name(own))
