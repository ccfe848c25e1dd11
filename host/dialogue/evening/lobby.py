"""Before a game: the lesson, the house rules, and how secrets reach the players."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import lineup
from host.dialogue.game import Game
from host.dialogue.house_rules import WAYS, HouseRule
from host.dialogue.scene import Listening, Scene
from host.engine.setup import Setup
from host.understanding.intents import Command, slots
from host.understanding.mentions import references
from host.views import Button, View

EVERYBODY_IN = 4.0  # seconds from the last phone joining to the start


def spoken_ways(emcee: Emcee) -> dict[str, str]:
    return {word: way for way in WAYS for word in emcee.lines.wordings(f"setup.way.{way}")}


class Lobby(Scene):
    """Ends with the final `setup`."""

    def __init__(self, emcee: Emcee, game: Game, setup: Setup, offer_lesson: bool) -> None:
        super().__init__(emcee)
        self.setup = setup
        self._game = game
        self._offering = offer_lesson
        self._earlier: list[Setup] = []

    def begin(self) -> None:
        self._say_teams()
        self.enter()

    def enter(self) -> None:
        if self._offering:
            self.emcee.say("setup.ask.lesson")
        elif not self._game.has_secrets:
            self.emcee.then(self._start)
        else:
            secrets = self.setup.rules.secrets
            if secrets in (None, "phones") and self.emcee.stage.has_phones:
                self.emcee.say("setup.lobby.phones")
            elif secrets is None:
                self.emcee.say("setup.lobby.no_phones")
            self.emcee.say("setup.lobby.ready")

    def listening(self) -> Listening:
        names = {name: name for name in self.setup.players}
        names |= {name: team.name for team in self.setup.teams for name in (team.name, *team.members)}
        filled = slots(
            name=names,
            way=spoken_ways(self.emcee),
            **{
                rule.slot: {str(n): str(n) for n in rule.numbers}
                for rule in self._game.house_rules
                if rule.slot
            },
            teams={str(n): str(n) for n in lineup.TEAM_COUNTS},
        )
        phases = (f"{self._game.name}.lobby", "setup.lobby")
        return Listening(
            ("setup.lesson", "common.confirm", *phases) if self._offering else phases,
            filled,
            references(player=names, way=spoken_ways(self.emcee)),
            asks=True,
        )

    @property
    def head_count(self) -> int:
        return len(self.setup.players)

    def say_rules(self) -> None:
        for text in self.lines.wordings(f"{self._game.name}.lesson"):
            self.emcee.say_text(text)

    def do_yes(self, command: Command) -> None:
        self._offering = False
        self.emcee.say("setup.skippable")
        self.say_rules()
        self.enter()

    def do_no(self, command: Command) -> None:
        self._offering = False
        self.enter()

    def do_next(self, command: Command) -> None:
        if self._offering:
            self.do_no(command)
        else:
            self._start()

    def do_house_rules(self, command: Command) -> None:
        self.timer.clear()
        self.emcee.say(f"{self._game.name}.help.lobby")

    def _start(self) -> None:
        if self._game.has_secrets and self.setup.rules.secrets is None:
            stage = self.emcee.stage
            screen_suits = self._game.has_teams and stage.has_screen
            way = "phones" if stage.has_phones else "screen" if screen_suits else "paper"
            self._set_rules(secrets=way)
        self.finished = True

    def joined(self, seat: str) -> None:
        if not self._offering and self.emcee.stage.seated().issuperset(self.setup.players):
            self.emcee.say("setup.everybody_in")
            self.emcee.then(lambda: self.timer.start(EVERYBODY_IN, self._start))

    def remind(self) -> None:
        if self._offering:
            self.emcee.say("setup.help.lesson")
        else:
            self.emcee.say("setup.lobby.reminder")

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        for rule in self._game.house_rules:
            if intent in rule.switches or (rule.slot and intent == rule.name):
                return partial(self._set_by_voice, rule)
        return super().handler(intent)

    def _set_by_voice(self, rule: HouseRule, command: Command) -> None:
        key = f"setup.set.{command.intent}"
        if command.intent in rule.switches:
            self._set_rules(**rule.switches[command.intent])
            self.emcee.say(key)
        else:
            n = int(command.value)
            self._set_rules(**{rule.name: float(n) if rule.kind is float else n})
            self.emcee.say_text(
                self.lines.line(key, n=n) if self.lines.has(key) else self.lines.count(key, n)
            )

    def do_secrets(self, command: Command) -> None:
        stage = self.emcee.stage
        possible = {
            "phones": stage.has_phones,
            "paper": True,
            "screen": stage.has_screen and self._game.has_teams,
        }
        if possible[command.value]:
            self._set_rules(secrets=command.value)
        self.emcee.say(f"setup.secrets.{command.value if possible[command.value] else 'impossible'}")

    def do_starts(self, command: Command) -> None:
        teams, players = self.setup.teams, self.setup.players
        if teams:
            at = [team.name for team in teams].index(command.value)
            self._change(replace(self.setup, teams=teams[at:] + teams[:at]))
        else:
            at = players.index(command.value)
            self._change(replace(self.setup, players=players[at:] + players[:at]))
        self.emcee.say("setup.set.starts", name=command.value)

    def do_teams(self, command: Command) -> None:
        count, people = int(command.value), self.setup.players
        if len(people) < 2 * count:
            self.emcee.say("setup.too_few_for_teams")
            return
        if people == lineup.seat_unnamed(self._game, self.setup, len(people), len(self.setup.teams)).players:
            self._change(lineup.seat_unnamed(self._game, self.setup, len(people), count))
        else:
            self._change(lineup.seat(self._game, self.setup, people, count))
        self._say_teams()

    def do_shuffle(self, command: Command) -> None:
        people = self.setup.players
        mixed = Random(f"teams {self.setup.seed} {len(self._earlier)}").sample(people, len(people))
        self._change(lineup.seat(self._game, self.setup, mixed, len(self.setup.teams)))
        self._say_teams()

    def do_add_bot(self, command: Command) -> None:
        before = self.setup.bots
        self._change(lineup.seat(self._game, replace(self.setup, bots=before + 1), self.setup.players))
        self.emcee.say("setup.set.bot" if self.setup.bots > before else "setup.table_full")

    def _set_rules(self, **rules: Any) -> None:
        self._change(replace(self.setup, rules=replace(self.setup.rules, **rules)))

    def _change(self, setup: Setup) -> None:
        self.timer.clear()
        self._earlier.append(self.setup)
        self.setup = setup

    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        self.timer.clear()
        self.setup = self._earlier.pop()
        self.emcee.say("common.undone")

    def _say_teams(self) -> None:
        for team in self.setup.teams:
            self.emcee.say("setup.team", team=team.name, names=self.emcee.language.join(team.members))

    def view(self, viewer: str) -> View:
        label, step = self.lines.label, "lesson" if self._offering else "lobby"
        buttons = [self.button("common.button.yes", "yes"), self.button("common.button.no", "no")]
        if not self._offering:
            rules = self.setup.rules
            buttons = [self.button("common.button.ready", "next", primary=True)]
            length = "long" if rules.short else "short"
            buttons.append(Button(label(f"setup.button.{length}"), length))
        return View(
            title=label(f"{self._game.name}.title"),
            headline=label(f"setup.headline.{step}"),
            detail=label(f"setup.help.{step}"),
            words=tuple(f"{t.name}: {', '.join(t.members)}" for t in self.setup.teams) or self.setup.players,
            buttons=tuple(buttons),
        )
