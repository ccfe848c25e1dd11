"""The menu: a saved game, a new one, or another language."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening import intents
from host.dialogue.evening.gathering import FOR_ANYBODY
from host.dialogue.evening.tiles import game_button, tiles
from host.dialogue.evening.who_plays import WhoPlays
from host.dialogue.game import Game
from host.dialogue.house_rules import as_long_as_wished
from host.dialogue.intents import BETWEEN_GAMES, CONFIRM
from host.dialogue.routing.questions import Questions
from host.dialogue.scene import Scene
from host.engine.setup import Setup
from host.hearing import Expectation
from host.languages import CODES
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import SHARED, View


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


class Menu(WhoPlays):
    """Ends with a `setup` that has a game and players, a game to `resume`, or another `language`."""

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
        super().__init__(emcee, games, setup, away)
        self.resume = ""
        self.has_lapsed = False
        self._is_alone = False  # somebody has said so
        self._unfinished = unfinished
        self.language: str | None = None
        self._opening = opening
        self._saved = saved

    @property
    def _step(self) -> str:
        return "saved" if self._saved else super()._step

    @property
    def seats(self) -> tuple[str, ...]:
        saved = self._saved.players if self._saved else ()
        return tuple(dict.fromkeys((*saved, *self._last_players, *self._people)))

    @property
    def offers_lesson(self) -> bool:
        """One person learns the bomb from the sentence that brings in the computer's player."""
        return self.setup.game != FOR_ANYBODY or len(self.setup.players) > 1

    def begin(self) -> None:
        if self._opening:
            self.emcee.say(f"setup.opening.{self._opening}")
        self.enter()

    def enter(self) -> None:
        self._undoes_list = True
        if self._saved is not None:
            title, names = self.lines.title(self._saved.game), self.emcee.join(self._saved.players)
            self.emcee.say("setup.ask.saved", title=title, names=names)
        elif self.setup.game:
            self._ask_who_plays()
        else:
            self.emcee.say("setup.ask.game")

    def listening(self) -> Listening:
        if self._step == "players":
            expected = Expectation((*self.lines.wordings("setup.examples"), *self._people), closed=True)
            phases = (intents.WHO_PLAYS, intents.BOX, BETWEEN_GAMES, *self._rule_phases({}))
            return Listening(phases, "asked", expectation=expected)
        languages = {word: code for code in CODES for word in self.lines.wordings(f"setup.language.{code}")}
        saved = (intents.SAVED, CONFIRM) if self._saved else ()
        same = {"switch": Command("game")} if self._is_listing else {}  # else the people stay
        same |= {"that_one": Command("game", choices=(self.suggested,))} if self.suggested else {}
        choosing = (*saved, intents.WHICH_GAME, *self._shared_phases)
        return Listening(choosing, "asked", {"language": languages}, same=same)

    def do_that_one(self, command: Command) -> None:
        self.say_help()

    def do_new_game(self, command: Command) -> None:
        self.do_back(command)

    def do_take_up(self, command: Command) -> None:
        self.resume = next((game for game in self._unfinished if command.choice in ("", game)), "")
        self.finished = bool(self.resume)
        if not self.finished:
            self.emcee.say("setup.nothing_saved")
            self.enter()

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
        """Saying "it's just me" also answers who plays."""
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
        """Saying "we have the real Punk box" also chooses the game."""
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

    def view(self, viewer: str) -> View:
        label = self.lines.label
        buttons = list(self.replies())
        if self._step == "game":
            buttons = [game_button(self, name) for name in self._games]
            if self.head_count < 2:
                buttons.append(self.button("people.alone", "recommend", heads=(1,)))
            for code in CODES:
                if code != self.emcee.lang:
                    buttons.append(self.button(f"setup.button.language.{code}", "language", choices=(code,)))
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
