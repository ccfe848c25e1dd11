"""Which scene follows which: sleep, menu, lobby, game."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from host.decks.deck import Deck, builtin_deck, combine
from host.dialogue.emcee import Emcee
from host.dialogue.evening.lobby import Lobby
from host.dialogue.evening.menu import Asleep, Menu
from host.dialogue.games import GAMES
from host.dialogue.scene import GameScene, Scene
from host.dialogue.stage import Recorder
from host.engine.core import Event, Match
from host.engine.setup import Setup
from host.runtime.main_loop import MainLoop
from host.runtime.saves import saved_games
from host.runtime.saves.journal import Header, Journal, NoJournal, OpenJournals, SavedGame

Mode = Literal["one_game", "menu", "serve", "demo"]


class GameResumed(Event, frozen=True, tag="game_resumed"):
    game: str
    players: tuple[str, ...]


@dataclass
class Plan:
    """What the user asked for. Whatever `setup` leaves open is asked by voice."""

    mode: Mode
    setup: Setup
    own_cards: Deck = field(default_factory=Deck)
    replace: bool = False
    phones: bool | None = None  # None: only in games with secrets
    port: int = 0
    resume: Path | None = None
    asleep: bool = False


class Evening:
    def __init__(self, plan: Plan, loop: MainLoop, journals: OpenJournals | None = None) -> None:
        self.emcee = Emcee(loop, plan.setup.lang, plan.setup.seed)
        self.next_plan: Plan | None = None  # set when the evening goes on in another language
        self.journal: Journal | None = None
        self.journals = journals or OpenJournals()
        self._plan = plan
        self._loop = loop
        self._setup = plan.setup
        self._offered: SavedGame | None = None

    def first_scene(self) -> Scene:
        if self._plan.resume is not None:
            return self._resume(self._plan.resume)
        if self._plan.asleep:
            return self.sleep()
        self._open_phones(self._setup)
        if self._setup.players:
            return self._lobby(self._setup, offer_lesson=False)
        return self._menu("" if self._setup.game else "hello")

    def after(self, scene: Scene) -> Scene | None:
        if isinstance(scene, Asleep):
            self.emcee.cue("wake")
            return self._menu("hello")
        if isinstance(scene, Lobby):
            return self._new_game(scene.setup)
        if isinstance(scene, Menu):
            return self._chosen(scene)
        if self._plan.mode in ("one_game", "demo"):
            return None
        self._setup = replace(self._setup, seed=self._setup.seed + 1)
        return self._menu("again")

    def sleep(self) -> Scene:
        self._loop.seats = ()
        self._setup = replace(self._setup, seed=self._setup.seed + 1, players=())
        return Asleep(self.emcee)

    def _menu(self, opening: str) -> Scene:
        latest = (
            next(saved_games.latest_first(warn=self._loop.terminal.note), None)
            if opening == "hello"
            else None
        )
        self._offered = latest if latest is not None and saved_games.can_resume(latest) else None
        return Menu(
            self.emcee, GAMES, self._setup, opening, self._offered.header.setup if self._offered else None
        )

    def _chosen(self, menu: Menu) -> Scene | None:
        saved = self._offered if menu.resume else None
        lang = saved.header.setup.lang if saved else menu.language or self.emcee.lang
        if lang != self.emcee.lang:
            setup, resume = replace(self._setup, lang=lang), saved.path if saved else None
            self.next_plan = dataclasses.replace(self._plan, setup=setup, resume=resume, asleep=False)
            return None
        return self._resume(saved.path) if saved else self._lobby(menu.setup, offer_lesson=True)

    def _lobby(self, setup: Setup, offer_lesson: bool) -> Scene:
        game = GAMES[setup.game]
        game.check_deck(setup, combine(builtin_deck(setup.lang), self._plan.own_cards, self._plan.replace))
        self._open_phones(setup)
        self._loop.seats = setup.players
        is_settled = not game.has_secrets or setup.rules.secrets in ("paper", "screen")
        if is_settled and not offer_lesson:
            return self._new_game(setup)
        return Lobby(self.emcee, game, setup, offer_lesson)

    def _new_game(self, setup: Setup) -> Scene:
        game, plan = GAMES[setup.game], self._plan
        recorder: Recorder = NoJournal()
        if plan.mode != "demo":
            setup = replace(setup, recent=saved_games.recent_cards(setup))
        header = Header(setup, plan.own_cards, plan.replace)
        state, events = game.start(setup)
        if plan.mode != "demo":
            recorder = self.journal = self.journals.add(Journal.create(header, self._loop.terminal.note))
        for event in events:
            self._loop.log(event)
        return self._scene(header, Match(game.rules, state), recorder)

    def _resume(self, path: Path) -> Scene:
        self.journal, saved = Journal.reopen(path, self._loop.terminal.note)
        self.journals.add(self.journal)
        setup = saved.header.setup
        self._open_phones(setup)
        self._loop.log(GameResumed(setup.game, setup.players))
        scene = self._scene(saved.header, saved.match, self.journal)
        scene.saved_clock = saved.clock if scene.against_the_clock else None
        return scene

    def _scene(self, header: Header, match: Match[Any], recorder: Recorder) -> GameScene[Any]:
        setup = header.setup
        self._loop.seats = setup.players
        self._setup = replace(self._setup, players=setup.players)
        deck = combine(builtin_deck(setup.lang), header.own_cards, header.replace)
        return GAMES[setup.game].scene(self.emcee, setup, match, recorder, deck)

    def _open_phones(self, setup: Setup) -> None:
        wanted = self._plan.phones
        if wanted or (wanted is None and setup.game in GAMES and GAMES[setup.game].has_secrets):
            self._loop.open_phones(setup.lang, self._plan.port)
