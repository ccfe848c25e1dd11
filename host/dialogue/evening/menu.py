"""Sets up a game by voice: which game, and who plays."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import company, intents, lineup
from host.dialogue.evening.gathering import FOR_ANYBODY, Gathering
from host.dialogue.evening.player_list import PlayerList
from host.dialogue.evening.tiles import game_button, tiles
from host.dialogue.game import Game
from host.dialogue.house_rules import HouseRule, as_long_as_wished
from host.dialogue.intents import BETWEEN_GAMES, CONFIRM
from host.dialogue.routing.questions import Questions
from host.dialogue.scene import Scene
from host.engine.people import PlayerJoined, PlayerLeft
from host.engine.setup import Audience, Setup
from host.hearing import Expectation
from host.languages import CODES
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import SHARED, Person, View


class Asleep(Scene):
    """Waits for the wake phrase."""

    def enter(self) -> None:
        """Nothing is said until somebody asks."""

    def remind(self) -> None:
        """Silence is welcome here."""

    def listening(self) -> Listening:
        return Listening((intents.ASLEEP,), "asleep")

    def view(self, viewer: str) -> View:
        return View(title="party-host", detail=self.lines.label("setup.asleep"))


class Menu(Gathering):
    """Ends with a `setup` that has a game and players, with a game to `resume`, or with another `language`.

    Until then `setup` has the players and teams of last time.
    """

    def __init__(
        self,
        emcee: Emcee,
        games: Mapping[str, Game],
        setup: Setup,
        opening: str = "",
        saved: Setup | None = None,
        away: tuple[str, ...] = (),
        unfinished: Sequence[str] = (),
    ) -> None:
        """The host offers the `saved` game. The `unfinished` ones, the latest first, can be asked for."""
        super().__init__(emcee, setup, away)
        self.resume = ""
        self.has_lapsed = self._has_insisted = False
        self._is_alone = False  # somebody has said so
        self._unfinished = unfinished
        self._undoes_list = True  # whether the list changed last, and not the setup
        self.language: str | None = None
        self._games = games
        self._opening = opening
        self._saved = saved
        self._list = PlayerList(most=max(game.people[-1] for game in games.values()) + 1)
        self._corrected = ""  # the name that was last put right
        self._misheard = ""  # the name that the host has offered to have spelled

    @property
    def _step(self) -> str:
        return "saved" if self._saved else "players" if self.setup.game else "game"

    @property
    def _people(self) -> list[str]:
        return self._list.names

    @property
    def _teams(self) -> list[list[str]]:
        return self._list.teams if self._games[self.setup.game].has_teams else [self._people]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self._people) if self._is_listing else super().players

    @property
    def seats(self) -> tuple[str, ...]:
        saved = self._saved.players if self._saved else ()
        return tuple(dict.fromkeys((*saved, *self._last_players, *self._people)))

    @property
    def head_count(self) -> int:
        return len(self._people or self._last_players)

    @property
    def most_people(self) -> int:
        return self._games[self.setup.game].people[-1] if self.setup.game else super().most_people

    @property
    def _house_rules(self) -> tuple[HouseRule, ...]:
        return self._games[self.setup.game].house_rules if self.setup.game else ()

    @property
    def _last_players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def _is_listing(self) -> bool:
        """Whether a change of people concerns the new list, and not those who played last."""
        return self._step == "players" or not (self._last_players or self.away)

    @property
    def offers_lesson(self) -> bool:
        """One person learns the bomb from the sentence that brings in the computer's player."""
        return self.setup.game != FOR_ANYBODY or len(self.setup.players) > 1

    def begin(self) -> None:
        if self._opening:
            self.emcee.say(f"setup.opening.{self._opening}")
        self.enter()

    def enter(self) -> None:
        join, self._undoes_list = self.emcee.join, True
        if self._saved is not None:
            title = self.lines.title(self._saved.game)
            self.emcee.say("setup.ask.saved", title=title, names=join(self._saved.players))
        elif not self.setup.game:
            self.emcee.say("setup.ask.game")
        elif self._list.awaits_speaker:
            self.emcee.say("setup.ask.speaker")
        elif self._people:
            against = f" {self.lines.label('setup.against')} "
            self.emcee.say("setup.ask.more", names=against.join(map(join, self._teams)))
        else:
            self.emcee.say(
                "setup.ask.teams" if self._games[self.setup.game].has_teams else "setup.ask.players"
            )
            if self._last_players:
                self.emcee.say("setup.ask.same")

    def listening(self) -> Listening:
        if self._step == "players":
            expected = Expectation((*self.lines.wordings("setup.examples"), *self._people), closed=True)
            return Listening(
                (intents.WHO_PLAYS, intents.BOX, BETWEEN_GAMES, *self._rule_phases({})),
                "asked",
                expectation=expected,
            )
        languages = {word: code for code in CODES for word in self.lines.wordings(f"setup.language.{code}")}
        saved = (intents.SAVED, CONFIRM) if self._saved else ()
        same = {"switch": Command("game")} if self._is_listing else {}  # else the people stay
        same |= {"that_one": Command("game", choices=(self.suggested,))} if self.suggested else {}
        phases = (*saved, intents.WHICH_GAME, *self._shared_phases)
        return Listening(phases, "asked", {"language": languages}, same=same)

    def do_that_one(self, command: Command) -> None:
        self.say_help()

    def do_change_players(self, command: Command) -> None:
        self.setup = replace(self.setup, players=(), teams=())
        self.do_again(command)

    def do_new_game(self, command: Command) -> None:
        self.do_back(command)

    def do_take_up(self, command: Command) -> None:
        self.resume = next((game for game in self._unfinished if command.choice in ("", game)), "")
        self.finished = bool(self.resume)
        if not self.finished:
            self.emcee.say("setup.nothing_saved")
            self.enter()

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

    def do_yes(self, command: Command) -> None:
        self.do_take_up(Command("take_up"))

    def do_no(self, command: Command) -> None:
        self._decline_saved()
        self.enter()

    def _decline_saved(self) -> None:
        self._list_seated(self._saved.players if self._saved else ())
        self._saved = None

    def do_next(self, command: Command) -> None:
        if self._step == "saved":
            self.do_yes(command)
        elif self._step == "players":
            self.do_done(command)
        elif self._unfinished:
            self.do_take_up(command)
        else:
            self.say_help()

    def do_language(self, command: Command) -> None:
        if command.choice == self.emcee.lang:
            self.enter()
        else:
            self._decline_saved()
            self.setup = replace(self.setup, players=tuple(self._people) or self._last_players)
            self.language, self.finished = command.choice, True

    def do_game(self, command: Command) -> None:
        self._decline_saved()
        rules = as_long_as_wished(self.setup.rules, command)
        self.setup = replace(self.setup, game=command.choice, rules=rules, bots=0)
        self.emcee.say("setup.chosen", title=self.lines.title(command.choice))
        heads = [it for it in command.heads if it != 1 or command.intent == "back"]  # "the quick one"
        # One name alone is somebody's wish: "Tom wants the bomb".
        if sum(map(len, command.sides)) > 1:
            self.do_names(command)
        elif heads and len(self._list.seats) in (0, heads[0]):
            self._count(heads[0])
        elif self._is_alone and len(self._people) < 2:
            self._count(1)
        else:
            self.enter()

    def do_recommend(self, command: Command) -> None:
        """ "It's just me" is also the answer to who plays."""
        if command.heads != (1,) or self._people[1:]:
            questions = Questions(self, self._games)
            questions.answers["recommend"](command)
            questions.ask_again()
            return
        self._is_alone, self.suggested = True, FOR_ANYBODY
        game = Command("game", choices=(FOR_ANYBODY,))
        if self._step == "players":
            self._count(1)
        elif command.tapped:
            self.do_game(game)
        else:
            self.doubt.offer((game,), self.lines.label(f"{FOR_ANYBODY}.about.alone"))

    def note_declined(self) -> None:
        self._is_alone = False

    def do_box(self, command: Command) -> None:
        """ "We have the real Punk box" also chooses the game."""
        super().do_box(command)
        if command.choices and not self.setup.game:
            self.do_game(command)

    def do_any(self, command: Command) -> None:
        game = Random(f"game {self.setup.seed}").choice(sorted(self._games))
        self.do_game(Command("game", choices=(game,), sides=command.sides, heads=command.heads))

    def do_back(self, command: Command) -> None:
        if command.choices:  # "let's do the bomb after all"
            self.do_game(command)
        else:
            self.setup = replace(self.setup, game="")
            self.enter()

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
        game = self._games[self.setup.game]
        if self.setup.teams and game.has_teams and len(self._last_players) in game.people:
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
        game, teams = self._games[self.setup.game], self._teams
        if self._list.awaits_speaker and not self._people:  # "me", and that is all
            self._list.start_with(())
            self._count(1)
        elif self._list.awaits_speaker and not self._has_insisted:  # only once, as "me" may have been named
            self._has_insisted = True
            self.emcee.say("setup.ask.speaker")
        elif not self._people:
            self.emcee.say("setup.ask.count")
        elif not self._is_enough(game, len(self._people), command):
            return
        elif len(teams) > lineup.TEAM_COUNTS[-1]:
            self.emcee.say("setup.too_many_teams", most=lineup.TEAM_COUNTS[-1])
        elif min(map(len, teams)) < 2 and len(teams) > 1:
            self.emcee.say("setup.too_few_for_teams")
            self.emcee.say("setup.ask.who_else")
        else:
            self.setup = (
                lineup.seat_sides(game, self.setup, teams)
                if len(teams) > 1
                else lineup.seat(game, self.setup, self._people)
            )
            self.finished = True

    def _count(self, count: int) -> None:
        game = self._games[self.setup.game]
        if self._people and count == len(self._people):
            self.do_done(Command("done"))
        elif self._people:
            self.emcee.say("setup.other_count")
            self.enter()
        elif count == len(self._last_players):
            self.do_same(Command("same"))
        elif self._is_enough(game, count, Command("count", numbers=(count,))):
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

    def _is_enough(self, game: Game, count: int, then: Command) -> bool:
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

    def view(self, viewer: str) -> View:
        label = self.lines.label
        buttons = list(self.replies())
        if self._step == "game":
            buttons = [game_button(self, name) for name in self._games]
            if self.head_count < 2:
                buttons.append(self.button("people.alone", "recommend", heads=(1,)))
            others = (code for code in CODES if code != self.emcee.lang)
            buttons += [
                self.button(f"setup.button.language.{code}", "language", choices=(code,)) for code in others
            ]
        elif self._step == "players":
            replies = ["done"] if self._people else ["same"] if self._last_players else []
            buttons = [self.button(f"setup.button.{it}", it, primary=True) for it in replies]
            if not replies:
                buttons.append(self.button("people.alone", "recommend", heads=(1,)))
            buttons.append(self.button("evening.button.new_game", "back"))
        saved = label(f"{self._saved.game}.title") if self._saved else ""
        return View(
            title=label(f"{self.setup.game}.title") if self.setup.game else "party-host",
            tiles=tiles(self, self._games.values()) if self._step == "game" else (),
            headline=label(f"setup.headline.{self._step}"),
            detail=saved if viewer in (*self.seats, SHARED) else label(f"setup.help.{self._step}"),
            buttons=tuple(buttons),
        )
