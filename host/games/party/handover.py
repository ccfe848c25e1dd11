"""Gets the term to the performer, by phone, screen or printed card, and gives time to study it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from host.engine.cards import Term
from host.engine.party import State
from host.engine.setup import Secrets
from host.games.bomb.host import RoundHost
from host.understanding.intents import Command
from host.views import SHARED

Step = Literal["between", "fetching", "study", "perform", "claiming", "correcting"]


class Handover:
    def __init__(
        self, scene: RoundHost[State], task_step: Callable[[], Step], turn_hourglass: Callable[[], None]
    ) -> None:
        self.step: Literal["fetching", "study"] = "fetching"
        self._scene, self._emcee = scene, scene.emcee
        self._task_step, self._turn_hourglass = task_step, turn_hourglass
        self._secrets: Secrets = scene.setup.rules.secrets or "phones"  # the table's choice
        self.channel: Secrets = self._secrets  # this turn's, which differs if the choice is unavailable
        self._explained: set[str] = set()

    def announce(self, term: Term) -> None:
        state = self._scene.state
        self.step = "fetching"
        if self._scene.box:
            self._emcee.say(f"box.read_back.{term.kind}", team=state.team.name, name=state.performer)
            self._emcee.say(
                "party.open_round" if term.open else "party.worth",
                value=state.worth(state.team.name, term.value),
            )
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
            self._emcee.say("party.worth", value=state.worth(state.team.name, term.value))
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
        if (
            self._task_step() == "fetching"
            and seat == self._scene.state.performer
            and self._secrets == "phones"
        ):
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
            self.step = "fetching"
            self.send(self._scene.state.term)

    def study(self) -> None:
        if self._task_step() == "fetching":
            self.step = "study"
            self._scene.timer.start(self._scene.setup.rules.study, self.call_start)

    def call_start(self) -> None:
        if self._scene.state.term is not None:
            self._emcee.say(f"party.go.{self._scene.state.term.kind}", name=self._scene.state.performer)
            self._emcee.then(self._turn_hourglass)
