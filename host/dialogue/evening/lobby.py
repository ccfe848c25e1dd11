"""Before a game: the lesson, the house rules, and how secrets reach the players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import company, intents, lineup
from host.dialogue.evening.gathering import Gathering
from host.dialogue.evening.tiles import rule_buttons, tiles
from host.dialogue.game import Game
from host.dialogue.house_rules import HouseRule, spoken_ways
from host.dialogue.intents import CONFIRM, secrets_phase
from host.engine.setup import Secrets, Setup, Team, team_by_name
from host.understanding.intents import ANYONE, Command
from host.understanding.listening import Listening
from host.views import SHARED, Button, View


class Lobby(Gathering):
    """Ends with the final `setup`, after a countdown."""

    def __init__(
        self,
        emcee: Emcee,
        game_for: Callable[[Setup], Game],
        setup: Setup,
        offer_lesson: bool,
        is_settled: bool = False,
        away: tuple[str, ...] = (),
        last_teams: tuple[Team, ...] = (),
    ) -> None:
        """`is_settled`: the table knows how secrets are shown, so the host need not wait for "ready"."""
        super().__init__(emcee, company.seated_for(game_for(setup), setup), away)
        self.offers_lesson = offer_lesson
        self._game_for = game_for
        lacks_phones = setup.rules.secrets == "phones" and emcee.stage.has_phones and not emcee.stage.seated()
        self._waits = self._game.has_secrets and (lacks_phones or not is_settled)
        self._last_teams = last_teams

    @property
    def _game(self) -> Game:
        return self._game_for(self.setup)

    @property
    def _has_right_number(self) -> bool:
        return len(self.setup.players) in self._game.people

    @property
    def most_people(self) -> int:
        return self._game.people[-1]

    @property
    def _house_rules(self) -> tuple[HouseRule, ...]:
        return self._game.house_rules

    def begin(self) -> None:
        self.say_teams()
        self.enter()

    def enter(self) -> None:
        self.is_counting_down = False
        if self.offers_lesson and self._has_right_number:
            self.emcee.say("setup.ask.lesson")
        elif self.offers_lesson:  # of a game that they cannot play yet
            self.offers_lesson = False
            self._can_start()
        elif not self._waits:
            self._count_down()
        elif self._can_start():
            if self._game.has_secrets:
                self._say_ways()
            self.emcee.say("setup.lobby.ready")

    def _say_ways(self) -> None:
        """Tells how secrets can be shown, unless that is settled."""
        stage, chosen = self.emcee.stage, self.setup.rules.secrets
        if chosen in (None, "phones") and stage.has_phones:
            if self.all_have_phones:
                return
            self.emcee.say("setup.lobby.phones")
        elif chosen is not None:
            return
        self.emcee.say(f"setup.lobby.{'screen' if self.has_screen else 'no_screen'}")

    def listening(self) -> Listening:
        game = self._game
        own = intents.LOBBY | (intents.WITH_TEAMS if game.has_teams else {})
        own |= intents.WITH_BOTS if game.seats else {}
        lesson = (intents.LESSON, CONFIRM) if self.offers_lesson else ()
        secrets = (secrets_phase(ANYONE),) if game.has_secrets else ()
        phases = (*lesson, *self._rule_phases(own), *secrets, *self._shared_phases)
        sides = team_by_name(self.setup.teams)
        allowed: dict[str, dict[Any, Any]] = {
            "teams": {it: it for it in lineup.TEAM_COUNTS},
            "name_team": sides,
            "starts": sides or {it: it for it in self.seats},
        }
        return Listening(phases, "asked", {"way": spoken_ways(self.lines)}, allowed)

    def say_help(self) -> None:
        self.emcee.say("setup.help.lesson" if self.offers_lesson else f"{self._game.name}.help.lobby")

    def say_rules(self) -> None:
        self.say_lesson()

    def do_yes(self, command: Command) -> None:
        self.offers_lesson = False
        self.emcee.say("setup.skippable")
        self.say_rules()
        self.enter() if self._waits else self.emcee.then(self.enter)  # "skip" must leave the countdown

    def do_no(self, command: Command) -> None:
        self.offers_lesson = False
        self.enter()

    def do_next(self, command: Command) -> None:
        if self.offers_lesson:
            self.do_no(command)
        elif not self.is_counting_down:
            self._count_down()

    def do_box(self, command: Command) -> None:
        could_start = self._has_right_number
        super().do_box(command)
        if could_start != self._has_right_number:
            self.enter()

    def do_house_rules(self, command: Command) -> None:
        self.emcee.say(f"{self._game.name}.help.lobby")

    def do_switch(self, command: Command) -> None:
        if command.choice == self.setup.game:
            self.enter()
        else:
            self.wish, self.finished = command, True

    def _can_start(self) -> bool:
        """Says what stands in the way."""
        people, count = self._game.people, len(self.setup.players)
        if count not in people:
            if not self.offer_what_works(people, count):
                self.emcee.say("setup.cannot_seat", least=people[0], most=people[-1], n=count)
        elif any(len(team.members) < company.SMALLEST_TEAM for team in self.setup.teams):
            self.emcee.say("setup.too_few_for_teams")
        else:
            return True
        self._waits = True
        return False

    def _count_down(self) -> None:
        if self._can_start():
            self.is_counting_down = True
            self.emcee.say("setup.countdown")
            self.emcee.then(self.finish)

    def stop_countdown(self) -> None:
        self._break_off()
        self._waits = True
        self.emcee.say("setup.waiting")

    def _break_off(self) -> None:
        self.emcee.suspend()
        self.is_counting_down = self.finished = False

    def final_setup(self) -> Setup:
        """With a way to show secrets, if the table named none."""
        stage, rules = self.emcee.stage, self.setup.rules
        if not self._game.has_secrets or rules.secrets is not None:
            return self.setup
        way: Secrets = "phones" if stage.has_phones else "screen"
        return replace(self.setup, rules=replace(rules, secrets=way))

    def joined(self, seat: str) -> None:
        is_due = self._game.has_secrets and not (self.offers_lesson or self.is_counting_down)
        if is_due and self.emcee.stage.seated().issuperset(self.setup.players):
            self.emcee.say("setup.everybody_in")
            self.emcee.say("setup.lobby.ready")

    def remind(self) -> None:
        self.emcee.say("setup.help.lesson" if self.offers_lesson else "setup.lobby.reminder")

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        handle = super().handler(intent)
        return partial(self._amid_countdown, handle) if handle and self.is_counting_down else handle

    def _amid_countdown(self, handle: Callable[[Command], None], command: Command) -> None:
        """A change starts the countdown anew, and a question stops it."""
        if command.intent == "next":
            return
        self._break_off()
        changes = len(self._earlier)
        handle(command)
        if len(self._earlier) > changes:
            self._count_down()
        elif not (self.is_counting_down or self.finished):
            self._waits = True
            self.emcee.say("setup.lobby.ready")

    def do_secrets(self, command: Command) -> None:
        if way := self.wished_way(command):
            self.set_rules(secrets=way)
        self.emcee.say(f"setup.secrets.{way or 'impossible'}")

    def do_change_players(self, command: Command) -> None:
        self.wish, self.finished = command, True

    def do_starts(self, command: Command) -> None:
        self._change(company.starting_with(self.setup, command.player))
        self.emcee.say("setup.set.starts", name=command.player)

    def do_teams(self, command: Command) -> None:
        count, people = command.numbers[0], self.setup.players
        if len(people) < 2 * count or not self._has_right_number:
            self.emcee.say("setup.too_few_for_teams")
            return
        if people == lineup.seat_unnamed(self._game, self.setup, len(people), len(self.setup.teams)).players:
            self._change(lineup.seat_unnamed(self._game, self.setup, len(people), count))
        else:
            self._seat_anew(people, count)
        self.say_teams()

    def do_shuffle(self, command: Command) -> None:
        people, teams = self.setup.players, self.setup.teams
        mixed = Random(f"teams {self.setup.seed} {len(self._earlier)}").sample(people, len(people))
        if not self._has_right_number:
            self._can_start()
            return
        self._seat_anew(mixed, len(teams))
        self.say_teams()

    def _seat_anew(self, people: Sequence[str], count: int) -> None:
        """The teams keep the names that they have been given."""
        seated = lineup.seat(self._game, self.setup, people, count)
        own = [it.name for it in self.setup.teams]
        spare = (it.name for it in reversed(seated.teams) if it.name.casefold() not in map(str.casefold, own))
        names = [*own, *reversed([next(spare) for _ in range(count - len(own))])]
        teams = tuple(Team(name, it.members) for name, it in zip(names, seated.teams, strict=False))
        self._change(replace(seated, teams=teams))

    def do_same_teams(self, command: Command) -> None:
        if self._last_teams:
            self._change(company.in_teams(self.setup, self._last_teams))
        self.say_teams()

    def do_add_bot(self, command: Command) -> None:
        before = self.setup.bots
        self._change(replace(self.setup, bots=before + 1))
        line = self.lines.first(f"{self._game.name}.set.bot", "setup.set.bot")
        self.emcee.say(line if self.setup.bots > before else "setup.table_full")

    def _change(self, setup: Setup) -> None:
        if len(setup.players) > len(self.setup.players):
            setup = replace(setup, bots=max(setup.bots - 1, 0))  # a newcomer takes a computer's seat
        super()._change(company.seated_for(self._game_for(setup), setup))

    def view(self, viewer: str) -> View:
        label, step = self.lines.label, "lesson" if self.offers_lesson else "lobby"
        buttons = list(self.replies())
        if not self.offers_lesson:
            buttons = [self.button("common.button.ready", "next", primary=True)]
        buttons += self._choices(viewer)
        on_phone = label("setup.ask.lesson") if self.offers_lesson else ""
        return View(
            title=label(f"{self._game.name}.title"),
            tiles=tiles(self, [self._game]),
            headline=label(f"setup.headline.{step}"),
            detail=on_phone if viewer in (*self.seats, SHARED) else label(f"setup.help.{step}"),
            buttons=tuple(buttons),
        )

    def _choices(self, viewer: str) -> Iterator[Button]:
        setup = self.setup
        for team in setup.teams if viewer in setup.players else ():
            if viewer not in team.members:
                yield self.button("setup.button.team", "move_to_team", players=(viewer, team.name))
        if not (self.offers_lesson and self._waits):  # else they come with the next question
            yield from rule_buttons(self, self._house_rules)
        for count in lineup.TEAM_COUNTS if setup.teams else ():
            if count != len(setup.teams) and count * company.SMALLEST_TEAM <= len(setup.players):
                yield self.button("setup.button.teams", "teams", numbers=(count,), in_menu=True)
        yield self.button("evening.button.new_game", "new_game", in_menu=True)
