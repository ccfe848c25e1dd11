"""The part of the menu that takes down the players: by name, by number, or as last time."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import company, lineup
from host.dialogue.evening.gathering import Gathering
from host.dialogue.evening.player_list import PlayerList
from host.dialogue.game import Game
from host.dialogue.house_rules import HouseRule
from host.engine.people import PlayerJoined, PlayerLeft
from host.engine.setup import Audience, Setup
from host.understanding.intents import Command
from host.views import Person


class WhoPlays(Gathering):
    """Until the list is done, `setup` has the players and teams of last time."""

    def __init__(self, emcee: Emcee, games: Mapping[str, Game], setup: Setup, away: tuple[str, ...]) -> None:
        super().__init__(emcee, setup, away)
        self._has_insisted = False  # on the name of somebody who said "me"
        self._undoes_list = True  # whether the list changed last, and not the setup
        self._games = games
        self._list = PlayerList(most=max(game.people[-1] for game in games.values()) + 1)
        self._corrected = ""  # the name that was last put right
        self._misheard = ""  # the name that the host has offered to have spelled

    @property
    def _step(self) -> str:
        return "players" if self.setup.game else "game"

    @property
    def _game(self) -> Game:
        return self._games[self.setup.game]

    @property
    def _people(self) -> list[str]:
        return self._list.names

    @property
    def _teams(self) -> list[list[str]]:
        return self._list.teams if self._game.has_teams else [self._people]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self._people) if self._is_listing else super().players

    @property
    def head_count(self) -> int:
        return len(self._people or self._last_players)

    @property
    def most_people(self) -> int:
        return self._game.people[-1] if self.setup.game else super().most_people

    @property
    def _house_rules(self) -> tuple[HouseRule, ...]:
        return self._game.house_rules if self.setup.game else ()

    @property
    def _last_players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def _is_listing(self) -> bool:
        """Whether a change of people concerns the new list, and not those who played last."""
        return self._step == "players" or not (self._last_players or self.away)

    def _ask_who_plays(self) -> None:
        if self._list.awaits_speaker:
            self.emcee.say("setup.ask.speaker")
        elif self._people:
            against = f" {self.lines.label('setup.against')} "
            self.emcee.say("setup.ask.more", names=against.join(map(self.emcee.join, self._teams)))
        else:
            self.emcee.say("setup.ask.teams" if self._game.has_teams else "setup.ask.players")
            if self._last_players:
                self.emcee.say("setup.ask.same")

    def do_change_players(self, command: Command) -> None:
        self.setup = replace(self.setup, players=(), teams=())
        self.do_again(command)

    def do_join(self, command: Command) -> None:
        if not self._is_listing:
            super().do_join(command)
            return
        if not self._people and self._last_players:  # one more than last time, and not one alone
            self._list.start_with(self._last_players)
        self._list_seated(self._last_players)
        for name in command.people or command.players:
            if name in self._people:
                self.emcee.say("people.is_here", name=name)
            elif len(self._people) >= self.most_people:
                self.emcee.say("people.table_full", name=name)
            else:
                self._list.add([(name,)])
                self.emcee.stage.log(PlayerJoined(name))
                self.emcee.say("people.joins", name=name)
        self.enter()

    def _list_seated(self, names: Sequence[str]) -> None:
        """Whoever is at a phone need not be named again."""
        seated = self.emcee.stage.seated()
        if present := [name for name in names if name in seated and name not in self._people]:
            self._list.start_with((*present, *self._people))

    def do_leave(self, command: Command) -> None:
        self.do_remove(command) if self._is_listing else super().do_leave(command)

    def do_names_are(self, command: Command) -> None:
        self.setup = replace(self.setup, players=(), teams=())
        self.do_names(command)

    def do_count(self, command: Command) -> None:
        self._count(command.numbers[0])

    def do_names(self, command: Command) -> None:
        is_spelled = all(len(it) == 1 for it in self.emcee.language.words(command.text)[-2:])
        if is_spelled and command.people and self._misheard in self._people:
            self._rename(self._misheard, command.people[0])
            return
        self._misheard = ""
        self._say_namesakes(self._list.add(command.sides or [command.people]))
        self.enter()

    def do_rename(self, command: Command) -> None:
        self._rename(command.player, command.people[0]) if self._is_listing else super().do_rename(command)

    def do_same(self, command: Command) -> None:
        if self.setup.teams and self._game.has_teams and len(self._last_players) in self._game.people:
            self.finished = True
        elif self._last_players:
            self._list.start_with(self._last_players)
            self.do_done(command)
        else:
            self.emcee.say("setup.no_last_time")
            self.enter()

    def do_more(self, command: Command) -> None:
        self.emcee.say("setup.ask.who_else")

    def do_me(self, command: Command) -> None:
        self.emcee.say("setup.ask.your_name")

    def do_list(self, command: Command) -> None:
        if not self._people:
            self.emcee.say("setup.nobody_yet")
        self.enter()

    def do_remove(self, command: Command) -> None:
        names = [f"{it} 2" if f"{it} 2" in self._people else it for it in command.players]  # the namesake
        self._list.remove(names)
        for name in names:
            self.setup = company.without(self.setup, name)
            self.emcee.stage.log(PlayerLeft(name))
        self.emcee.say("setup.removed", name=self.emcee.join(names))
        self.enter()

    def do_again(self, command: Command) -> None:
        self._list.start_with(())
        self.enter()

    def do_done(self, command: Command) -> None:
        game, teams = self._game, self._teams
        if self._list.awaits_speaker and not self._people:  # "me", and that is all
            self._list.start_with(())
            self._count(1)
        elif self._list.awaits_speaker and not self._has_insisted:  # only once, as "me" may have been named
            self._has_insisted = True
            self.emcee.say("setup.ask.speaker")
        elif not self._people:
            self.emcee.say("setup.ask.count")
        elif not self._is_enough(len(self._people), command):
            return
        elif len(teams) > lineup.TEAM_COUNTS[-1]:
            self.emcee.say("setup.too_many_teams", most=lineup.TEAM_COUNTS[-1])
        elif min(map(len, teams)) < 2 and len(teams) > 1:
            self.emcee.say("setup.too_few_for_teams")
            self.emcee.say("setup.ask.who_else")
        else:
            self.setup = lineup.seat_sides(game, self.setup, teams)
            self.finished = True

    def _count(self, count: int) -> None:
        game = self._game
        if self._people and count == len(self._people):
            self.do_done(Command("done"))
        elif self._people:
            self.emcee.say("setup.other_count")
            self.enter()
        elif count == len(self._last_players):
            self.do_same(Command("same"))
        elif self._is_enough(count, Command("count", numbers=(count,))):
            self.setup = lineup.seat_unnamed(game, self.setup, count)
            if not game.has_teams:
                line = "setup.colours_are" if count > 1 else "people.colour_is"
                self.emcee.say(line, names=self.emcee.join(self.setup.players))
            self.finished = True

    def _rename(self, wrong: str, right: str) -> None:
        is_again = wrong == self._corrected
        called = self._corrected = self._list.rename(wrong, right)
        self._misheard = called if is_again else ""
        self.emcee.say("setup.renamed", name=right)
        self._say_namesakes({called: right} if called != right else {})
        if is_again:
            self.emcee.say("setup.spell_it")
        self.enter()

    def _say_namesakes(self, namesakes: Mapping[str, str]) -> None:
        for called, name in namesakes.items():
            self.emcee.say("setup.namesake", name=name, called=called)

    def _is_enough(self, count: int, then: Command) -> bool:
        game = self._game
        people: range = game.with_the_box.get("people", game.people) if self.setup.rules.box else game.people
        if count not in people and not self.offer_what_works(people, count, "back", then):
            self.emcee.say("setup.wrong_count", least=people[0], most=people[-1])
        return count in people

    def can_undo(self) -> bool:
        return self._step == "players" or bool(self._people) or super().can_undo()

    @property
    def _undoes_setup(self) -> bool:
        return super().can_undo() and not (self._undoes_list and (self._step == "players" or self._people))

    @property
    def audience_after_undo(self) -> Audience:
        return super().audience_after_undo if self._undoes_setup else self.setup.rules.audience

    def undo(self) -> None:
        if self._undoes_setup:
            super().undo()
        elif not self._list.undo():
            self.setup = replace(self.setup, game="")

    def _change(self, setup: Setup) -> None:
        super()._change(setup)
        self._undoes_list = False

    def people(self) -> tuple[Person, ...]:
        """Without the last game's teams."""
        return tuple(replace(it, side="") for it in super().people())
