"""Gets the term to the performer, by phone, screen or printed card, and knows who else may see it.

A task goes from "fetching" the term through "study" to "perform". A solved open round is "claiming" until
a team is named. Undoing a task's end makes it "correcting": the term is known, so the table only restates
the outcome. At all other times, bomb rounds included, the step is "between".
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from host.dialogue.scene import Roles
from host.dialogue.sightings import Secret
from host.engine.cards import Term
from host.engine.party import EndTask, State
from host.engine.setup import Secrets
from host.games.bomb.host import RoundHost
from host.understanding.intents import Command
from host.views import SHARED

Step = Literal["between", "fetching", "study", "perform", "claiming", "correcting"]


class Handover:
    def __init__(self, scene: RoundHost[State], turn_hourglass: Callable[[], None]) -> None:
        self.is_studying = False
        self._scene, self._emcee, self._turn_hourglass = scene, scene.emcee, turn_hourglass
        self._secrets: Secrets = scene.setup.rules.secrets or "phones"  # the table's choice
        self.channel: Secrets = self._secrets  # this turn's, which differs if the choice is unavailable
        self._explained: set[str] = set()

    @property
    def step(self) -> Step:
        state = self._scene.state
        if state.term is None:
            return "between"
        if state.unclaimed:
            return "claiming"
        if self._has_ended(state.deal):
            return "correcting"
        return "perform" if state.running else "study" if self.is_studying else "fetching"

    def _has_ended(self, deal: int) -> bool:
        return any(isinstance(action, EndTask) and action.deal == deal for action in self._scene.match.played)

    def announce(self, term: Term) -> None:
        state = self._scene.state
        self.is_studying, worth = False, state.worth(state.team.name, term.value)
        if self._scene.box:
            self._emcee.say(f"box.read_back.{term.kind}", team=state.team.name, name=state.performer)
            self._emcee.say("party.open_round" if term.open else "party.worth", value=worth)
            self._emcee.say("party.study")
            self._emcee.then(self.study)
            return
        self._scene.tell(f"party.turn.{term.kind}", team=state.team.name, name=state.performer)
        self._explain_once(term.kind)
        self._explain_once("host")
        if term.open:
            self._emcee.say("party.open_round")
            self._explain_once("open")
        else:
            self._emcee.say("party.worth", value=worth)
        self.send(term)

    def _explain_once(self, topic: str) -> None:
        if topic not in self._explained:
            self._explained.add(topic)
            self._emcee.say(f"party.how.{topic}")

    def send(self, term: Term) -> None:
        stage, name = self._emcee.stage, self._scene.state.performer
        seated, self.channel = stage.seated(), self._secrets
        if self.channel == "phones":
            if name in seated:
                self._emcee.say("party.look.phone", name=name)
                self._emcee.then(self.study)
                return
            if SHARED in seated:
                self._emcee.say("party.look.shared", name=name)
                return
            self._emcee.say("party.look.no_phone", name=name)
            self.channel = "screen"
        if self.channel == "screen" and stage.has_screen:
            self._emcee.say("party.look.screen", name=name)
            return
        self.channel = "paper"
        which = "second" if self._scene.setup.rules.second_term else "first"
        self._emcee.say(f"party.look.paper.{which}", name=name, card=self._scene.state.card)
        if not term.open:
            self._explain_once("show_others")

    def joined(self, seat: str) -> None:
        if self.step == "fetching" and seat == self._scene.state.performer and self._secrets == "phones":
            self.channel = "phones"
            self._emcee.then(self.study)

    def choose(self, command: Command) -> None:
        """A wish that names no way means another than the present one."""
        ruled_out = command.without or (() if command.choices else (self.channel,))
        way = self._scene.wished_way(replace(command, without=ruled_out))
        self._emcee.say(f"setup.secrets.{way or 'impossible'}")
        if way is None:
            return
        self._secrets = way
        if self._scene.state.term is not None:
            self._scene.timer.clear()
            self.is_studying = False
            self.send(self._scene.state.term)

    def study(self) -> None:
        if self.step == "fetching":
            self.is_studying = True
            self._scene.timer.start(self._scene.setup.rules.study, self.call_start)

    def call_start(self) -> None:
        if self._scene.state.term is not None:
            self._emcee.say(f"party.go.{self._scene.state.term.kind}", name=self._scene.state.performer)
            self._emcee.then(self._turn_hourglass)

    # Who may see it

    def secrets_in(self, state: State) -> tuple[Secret, ...]:
        """Only those who were opponents when the term was drawn are shown it."""
        term, key = state.term, f"term {state.deal}"
        if term is None or self._scene.setup.rules.box or self._has_ended(state.deal):
            return ()
        audience = state.present if term.open else state.team.members
        guessers = [it for it in audience if it != state.performer]
        seen, people = self._scene.sightings, (*state.present, *(it.name for it in state.away))
        knowing = [it for it in people if seen.has_seen(it, key)] if seen.is_out(key) else state.present
        return (Secret(key, tuple(it for it in knowing if it not in guessers), tuple(guessers)),)

    def shows_term_on(self, seat: str) -> bool:
        """The shared phone does only for a performer who has no other."""
        if seat == SHARED:
            return self._scene.state.performer in self._scene.people_at(seat)
        return seat == self._scene.state.performer or any(seat in it.owners for it in self._scene.secrets)

    def takes_guess_from(self, seat: str) -> bool:
        device, people = self._emcee.stage.seating.device_at(seat), self._scene.people_at(seat)
        return not self.shows_term_on(seat) and any(
            not (people.isdisjoint(it.rivals) or self._scene.sightings.has_seen(device, it.key))
            for it in self._scene.secrets
        )

    def _knows_term(self, name: str) -> bool:
        """With the real box, the table shows the card round by itself."""
        state = self._scene.state
        is_shown = self._scene.box and state.term and not state.term.open and name not in state.team.members
        return bool(is_shown) or self.shows_term_on(name)

    def roles(self) -> Roles:
        state, seats, seated = self._scene.state, self._scene.seats, self._emcee.stage.seated()
        has_phone = not seated.isdisjoint((state.performer, SHARED))
        knowing = [it for it in seats if it == state.performer or (it in seated and self._knows_term(it))]
        return {
            "performer": (state.performer,) if has_phone else state.team.members,
            "team": state.team.members,
            "opponent": [it for it in seats if it not in state.team.members],
            "knowing": knowing,
        }
