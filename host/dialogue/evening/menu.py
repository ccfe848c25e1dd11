"""Sets up a game by voice: which game, and who plays."""

from collections.abc import Mapping

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import lineup
from host.dialogue.evening.player_names import names_in
from host.dialogue.game import Game
from host.dialogue.scene import Listening, Scene
from host.engine.setup import Setup
from host.hearing import Expectation, Heard, Transcript
from host.languages import CODES
from host.lexicon.dictionary import open_lexicon
from host.understanding.commands import Command, slots
from host.views import Button, View


class Asleep(Scene):
    """Waits for the wake phrase."""

    def enter(self) -> None:
        """Nothing is said until somebody asks."""

    def remind(self) -> None:
        """Silence is welcome here."""

    def listening(self) -> Listening:
        return Listening(("setup.asleep",), asleep=True)

    def view(self, viewer: str) -> View:
        return View(title="party-host", detail=self.lines.label("setup.asleep"))


class Menu(Scene):
    """Ends with a `setup` that has a game and players, with `resume`, or with another `language`."""

    def __init__(
        self,
        emcee: Emcee,
        games: Mapping[str, Game],
        setup: Setup,
        opening: str = "",
        saved: Setup | None = None,
    ) -> None:
        super().__init__(emcee)
        self.setup = replace(setup, players=(), teams=())
        self.resume = False
        self.language: str | None = None
        self._games = games
        self._opening = opening
        self._saved = saved
        self._last_players = setup.players
        self._names: list[list[str]] = []  # a list for each thing said, so that undo can drop one

    @property
    def _step(self) -> str:
        return "saved" if self._saved else "players" if self.setup.game else "game"

    @property
    def _people(self) -> list[str]:
        return [name for said in self._names for name in said]

    def begin(self) -> None:
        if self._opening:
            self.emcee.say(f"setup.opening.{self._opening}")
        self.enter()

    def enter(self) -> None:
        join = self.emcee.language.join
        if self._saved is not None:
            title = self.lines.label(f"{self._saved.game}.title").rstrip("!")
            self.emcee.say("setup.ask.saved", title=title, names=join(self._saved.players))
        elif not self.setup.game:
            self.emcee.say("setup.ask.game")
        elif self._names:
            self.emcee.say("setup.ask.more", names=join(self._people))
        else:
            self.emcee.say(
                "setup.ask.teams" if self._games[self.setup.game].has_teams else "setup.ask.players"
            )
            if self._last_players:
                self.emcee.say("setup.ask.same")

    def listening(self) -> Listening:
        if self._step == "players":
            people = () if self._names else range(1, self._games[self.setup.game].people[-1] + 1)
            counts = {str(count): str(count) for count in people}
            lookalikes = self.emcee.language.number_lookalikes.items()
            counts |= {said: str(count) for said, count in lookalikes if " " in said and count in people[1:]}
            filled = slots(count=counts, name={name: name for name in self._people})
            # The examples lead the recogniser to write numbers and names.
            expected = Expectation(self.lines.wordings("setup.examples"), closed=True)
            return Listening(("setup.players",), filled, answers=expected, asks=True)
        games = {word: name for name in self._games for word in self.lines.wordings(f"{name}.called")}
        languages = {word: code for code in CODES for word in self.lines.wordings(f"setup.language.{code}")}
        phases = ("setup.saved", "common.confirm", "setup.game") if self._saved else ("setup.game",)
        return Listening(phases, slots(game=games, language=languages), asks=True)

    def do_yes(self, command: Command) -> None:
        self.resume = self.finished = True

    def do_no(self, command: Command) -> None:
        self._saved = None
        self.enter()

    def do_next(self, command: Command) -> None:
        if self._step == "saved":
            self.do_yes(command)
        elif self._names:
            self.do_done(command)
        else:
            self.say_help()

    def do_language(self, command: Command) -> None:
        if command.value == self.emcee.lang:
            self.enter()
        else:
            self.language, self.finished = command.value, True

    def do_game(self, command: Command) -> None:
        self._saved = None
        self.setup = replace(self.setup, game=command.value)
        self.emcee.say("setup.chosen", title=self.lines.label(f"{command.value}.title").rstrip("!"))
        self.enter()

    def do_count(self, command: Command) -> None:
        game = self._games[self.setup.game]
        if self._is_enough(game, int(command.value)):
            self.setup = lineup.seat_unnamed(game, self.setup, int(command.value))
            if not game.has_teams:
                self.emcee.say("setup.colours_are", names=self.emcee.language.join(self.setup.players))
            self.finished = True

    def do_same(self, command: Command) -> None:
        self._names = [list(self._last_players)] if self._last_players else []
        self.do_done(command)

    def do_more(self, command: Command) -> None:
        self.emcee.say("setup.ask.who_else")

    def do_remove(self, command: Command) -> None:
        rest = ([name for name in said if name != command.value] for said in self._names)
        self._names = [said for said in rest if said]
        self.enter()

    def do_again(self, command: Command) -> None:
        self._names.clear()
        self.enter()

    def do_done(self, command: Command) -> None:
        game = self._games[self.setup.game]
        if not self._names:
            self.emcee.say("setup.ask.count")
        elif self._is_enough(game, len(self._people)):
            self.setup = lineup.seat(game, self.setup, self._people)
            self.finished = True

    def _is_enough(self, game: Game, count: int) -> bool:
        if count not in game.people:
            self.emcee.say("setup.wrong_count", least=game.people[0], most=game.people[-1])
        return count in game.people

    def hear(self, heard: Heard) -> None:
        if self._step != "players":
            return
        names = names_in(heard.transcript, self.emcee)
        known = {name.casefold() for name in self._people}
        if new := [name for name in dict.fromkeys(names) if name.casefold() not in known]:
            self._names.append(new[: self._games[self.setup.game].people[-1] + 1])
            self.emcee.suspend()
            self.enter()

    def would_accept(self, transcript: Transcript) -> bool:
        """Kate is a name, however much she sounds like "eight"."""
        lexicon, words = open_lexicon(self.emcee.lang), self.emcee.language.words
        names = names_in(transcript, self.emcee)
        return any(not lexicon.is_ordinary(word) for name in names for word in words(name))

    def can_undo(self) -> bool:
        return self._step == "players"

    def undo(self) -> None:
        if self._names:
            self._names.pop()
        else:
            self.setup = replace(self.setup, game="")

    def view(self, viewer: str) -> View:
        label = self.lines.label
        buttons: tuple[Button, ...] = ()
        if self._step == "game":
            buttons = tuple(
                Button(label(f"{name}.title"), "game", name, primary=True) for name in self._games
            )
        elif self._step == "saved":
            buttons = (self.button("common.button.yes", "yes"), self.button("common.button.no", "no"))
        elif self._last_players:
            buttons = (self.button("setup.button.same", "same", primary=True),)
        return View(
            title=label(f"{self.setup.game}.title") if self.setup.game else "party-host",
            headline=label(f"setup.headline.{self._step}"),
            detail=label(f"setup.help.{self._step}"),
            words=tuple(self._people),
            buttons=buttons,
        )
