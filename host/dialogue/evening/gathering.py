"""What the menu and the lobby share: people come and go, teams are rearranged, and rules are set."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import company
from host.dialogue.evening.intents import BOX, TEAMS
from host.dialogue.evening.lineup import MOST_PEOPLE, shortened
from host.dialogue.evening.more_time import helped_after
from host.dialogue.house_rules import HouseRule
from host.dialogue.intents import BETWEEN_GAMES, MORE_TIME
from host.dialogue.scene import Scene
from host.engine.people import PlayerJoined, PlayerLeft, PlayerRenamed
from host.engine.setup import Audience, Setup
from host.understanding.intents import Command, Intent, Phase

FOR_ANYBODY = "bomb"  # the game that one person can play at once


class _Before(NamedTuple):
    setup: Setup
    away: tuple[str, ...]
    renames: tuple[tuple[str, str], ...]


class Gathering(Scene):
    def __init__(self, emcee: Emcee, setup: Setup, away: tuple[str, ...] = ()) -> None:
        super().__init__(emcee, setup)
        self._away = away
        self.renames: tuple[tuple[str, str], ...] = ()
        self._earlier: list[_Before] = []

    @property
    def away(self) -> tuple[str, ...]:
        return self._away

    @property
    def most_people(self) -> int:
        return MOST_PEOPLE

    @property
    def _shared_phases(self) -> tuple[Phase, ...]:
        return BOX, *[TEAMS] * bool(self.setup.teams), BETWEEN_GAMES

    # People

    def do_join(self, command: Command) -> None:
        known = {it.casefold(): it for it in self.players}
        for said in command.people or command.players:
            name = known.get(said.casefold(), shortened(said))
            if name in self.setup.players or company.team_of(self.setup, name):
                self.emcee.say("people.is_here", name=name)
            elif len(self.setup.players) >= self.most_people:
                self.emcee.say("people.table_full", name=name)
            else:
                beside = next((it for it in command.beside if it != name), "")
                self.emcee.stage.log(PlayerJoined(name))
                self.emcee.say("people.returns" if name in self.away else "people.joins", name=name)
                self._change_people(company.with_player(self.setup, name, beside))
                self._away = tuple(it for it in self.away if it != name)

    def do_returns(self, command: Command) -> None:
        self.do_join(command)

    def do_leave(self, command: Command) -> None:
        for_now = command.intent == "sit_out"
        for name in command.players:
            if name not in self.setup.players:
                self.emcee.say("people.is_away" if name in self.away else "people.is_a_team", name=name)
                continue
            self.emcee.stage.log(PlayerLeft(name, for_now))
            self.emcee.say("people.sits_out" if for_now else "people.leaves", name=name)
            self._change_people(company.without(self.setup, name))
            self._away += (name,)

    def do_sit_out(self, command: Command) -> None:
        self.do_leave(command)

    def do_rename(self, command: Command) -> None:
        is_team = command.player in (team.name for team in self.setup.teams)
        self._give_name(
            command.player, command.people[0], "setup.team_named" if is_team else "people.renamed"
        )

    def _give_name(self, old: str, new: str, line: str) -> None:
        new = shortened(new)
        if any(it.casefold() == new.casefold() for it in self.players if it != old):
            self.emcee.say("people.taken", name=new)
            return
        self._change(company.renamed(self.setup, {old: new}))
        self._away = tuple(new if it == old else it for it in self.away)
        self.renames += ((old, new),)
        self.emcee.stage.log(PlayerRenamed(old, new))
        self.emcee.say(line, name=new)

    def _change_people(self, setup: Setup) -> None:
        before = self.setup.teams
        self._change(setup)
        self.say_teams(besides=before)

    # Teams

    def do_name_team(self, command: Command) -> None:
        if team := company.team_of(self.setup, command.player):
            self._give_name(team.name, command.people[0], "setup.team_named")

    def do_swap(self, command: Command) -> None:
        names = [it for it in command.players if it in self.setup.players]
        sides = [[it or command.seat or "" for it in side] for side in command.sides if side]
        if sides and any(it in self.setup.players for side in sides for it in side):
            self._change(company.in_sides(self.setup, [*sides, *[[]] * (len(sides) == 1)]))
            self.say_teams()
        elif not names:
            self.emcee.say("setup.how.sides")
        elif len({company.team_of(self.setup, it) for it in names}) == 2:
            swapped = company.renamed(self.setup, dict(zip(names, reversed(names), strict=True)))
            self._change_people(replace(swapped, rules=self.setup.rules))
        else:
            first, second = self.setup.players[0], self.setup.players[-1]
            self.emcee.say("setup.how.swap", first=first, second=second)

    def do_move_to_team(self, command: Command) -> None:
        # "Blue gets Ann" names the team first, and "put me on Blue" names nobody else.
        speaker = [command.seat or ""] * set(command.players).isdisjoint(self.setup.players)
        name, *target = sorted((*command.players, *speaker), key=lambda it: it not in self.setup.players)
        own = company.team_of(self.setup, name)
        others = [team for team in self.setup.teams if team != own]
        teams = [company.team_of(self.setup, it) for it in target] or others
        if name not in self.setup.players or len(teams) != 1 or teams[0] is None:
            self.emcee.say("setup.how.move", name=self.setup.players[0], team=self.setup.teams[-1].name)
        elif teams[0] == own:
            self.say_teams(besides=others)
        else:
            self._change_people(company.moved(self.setup, name, teams[0].name))

    def do_same_teams(self, command: Command) -> None:
        self.say_teams()

    # Rules

    def do_box(self, command: Command) -> None:
        self.set_rules(box=command.intent == "box")
        self.emcee.say(f"setup.set.{command.intent}")

    def do_no_box(self, command: Command) -> None:
        self.do_box(command)

    def do_more_time(self, command: Command) -> None:
        self.set_rules(more_time=helped_after(self, command))

    do_same_time = do_more_time

    def offer_what_works(self, people: range, count: int, switch: str = "switch", *then: Command) -> bool:
        """Offers what works to those who are too few. `then` goes on once the box is put aside."""
        if not 0 < count < people[0]:
            return False
        if people[0] >= 2 * company.SMALLEST_TEAM:
            key = "alone" if count == 1 else "few"
            way: tuple[Command, ...] = (Command(switch, choices=(FOR_ANYBODY,), heads=(count,)),)
        else:
            key, way = "box", (Command("no_box"), *then)
        title = self.lines.title(self.setup.game)
        question = self.lines.label(f"people.instead.{key}", title=title, n=people[0])
        self.emcee.then(lambda: self.doubt.offer(way, question))  # a later line would close it
        return True

    @property
    def _house_rules(self) -> tuple[HouseRule, ...]:
        return ()

    def _rule_phases(self, others: Mapping[str, Intent]) -> tuple[Phase, ...]:
        offered = [rule for rule in self._house_rules if rule.applies_to(self.setup)]
        rules = {name: intent for rule in offered for name, intent in rule.intents.items()}
        rules |= MORE_TIME if any(rule.name == "fuse" for rule in offered) else {}
        return Phase("setup.lobby", {**others, **rules}), Phase("bomb.house", rules)

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        rule = next((rule for rule in self._house_rules if intent in rule.intents), None)
        return partial(self._set_by_voice, rule) if rule else super().handler(intent)

    def _set_by_voice(self, rule: HouseRule, command: Command) -> None:
        lines, own = self.lines, f"{self.setup.game}.set.{command.intent}"
        key = own if lines.has(own) or lines.has(f"{own}.one") else f"setup.set.{command.intent}"
        if command.intent in rule.switches:
            self.set_rules(**rule.switches[command.intent])
            self.emcee.say(key)
        else:
            n = min(max(command.numbers[0], rule.numbers[0]), rule.numbers[-1])
            self.set_rules(**{rule.name: float(n) if rule.kind is float else n})
            self.emcee.say_text(lines.line(key, n=n) if lines.has(key) else lines.count(key, n))

    def set_rules(self, **rules: Any) -> None:
        self._change(replace(self.setup, rules=replace(self.setup.rules, **rules)))

    def _change(self, setup: Setup) -> None:
        self._earlier.append(_Before(self.setup, self.away, self.renames))
        self.setup = setup
        self.emcee.audience = setup.rules.audience

    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def audience_after_undo(self) -> Audience:
        return (self._earlier[-1].setup if self._earlier else self.setup).rules.audience

    def undo(self) -> None:
        setup, self._away, renames = self._earlier.pop()
        for old, new in self.renames[len(renames) :]:
            self.emcee.stage.log(PlayerRenamed(new, old))
        self.setup, self.renames = replace(setup, game=self.setup.game), renames
        self.emcee.audience = setup.rules.audience
        self.emcee.say("common.undone")
