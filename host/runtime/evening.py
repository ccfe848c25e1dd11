"""Which scene follows which: sleep, menu, lobby, game, and what the table wants after it."""

import dataclasses
import secrets
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import Any, Literal

from msgspec.structs import replace

from host.decks.audience import deck_for
from host.decks.deck import Deck, combine
from host.dialogue.emcee import Emcee
from host.dialogue.evening import company, results
from host.dialogue.evening.gathering import Gathering
from host.dialogue.evening.lineup import LONGEST_NAME, MOST_PEOPLE
from host.dialogue.evening.lobby import Lobby
from host.dialogue.evening.menu import Asleep, Menu
from host.dialogue.evening.over import Over
from host.dialogue.game_scene import GameScene
from host.dialogue.house_rules import as_long_as_wished
from host.dialogue.routing.organiser import say_goodbye
from host.dialogue.scene import Scene
from host.dialogue.stage import Recorder
from host.engine.core import Event, Match
from host.engine.people import PlayerJoined, PlayerLeft
from host.engine.setup import AUDIENCES, HouseRules, Setup
from host.errors import HostError
from host.games import GAMES, game_for
from host.runtime.main_loop import MainLoop
from host.runtime.saves import saved_games
from host.runtime.saves.journal import Header, Journal, NoJournal, OpenJournals, SavedGame
from host.views import TABLE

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
    phones: bool | None = None  # None: at the menu, and in games with secrets
    port: int = 0
    resume: Path | None = None
    asleep: bool = False
    is_seeded: bool = False  # the user chose the seed, so earlier runs have no say in the deal


class Evening:
    games = GAMES

    def __init__(self, plan: Plan, loop: MainLoop, journals: OpenJournals | None = None) -> None:
        self.emcee = Emcee(loop, plan.setup.lang, plan.setup.seed)
        self.emcee.audience = plan.setup.rules.audience
        self.next_plan: Plan | None = None  # set when the evening goes on in another language
        self.journal: Journal | None = None
        self.journals = journals or OpenJournals()
        self._plan = plan
        self._loop = loop
        self._setup = plan.setup  # the next seed, the people, their last teams, and the rules for any game
        self._away: tuple[str, ...] = ()
        self._renames: tuple[tuple[str, str], ...] = ()  # since the last game
        self._last: Setup | None = None  # of the last game
        self._loser: str | None = None
        self._cards = plan.own_cards, plan.replace  # of the last game, which may be a saved one
        self._unfinished: list[SavedGame] = []  # that the menu can take up
        self._left_by: dict[str, set[str]] = {}  # who put each game of tonight aside; others start afresh
        self._id: str | None = None
        self._begun: set[Path] = set()  # the games that this run has dealt

    @property
    def has_played(self) -> bool:
        return self._last is not None

    def deck(self, setup: Setup) -> Deck:
        return combine(deck_for(setup.lang, setup.rules.audience), *self._cards)

    def feats(self, scene: Scene) -> list[results.Feat]:
        games = (
            results.PlayedGame(
                saved.header.setup.game,
                saved.moves,
                _members(saved),
                saved.header.renamed,
            )
            for saved in saved_games.of_evening(self._evening())
        )
        return results.feats(games, self._renames + (scene.renames if isinstance(scene, Gathering) else ()))

    def first_scene(self) -> Scene:
        setup = self._setup
        if self._plan.resume is not None:
            return self._resume(self._plan.resume)
        if self._plan.asleep and not self._loop.needs_phone:
            return self.sleep()
        if not setup.game:
            return self._hello()
        self._open_phones(setup)
        if not setup.players:
            return Menu(self.emcee, GAMES, setup)
        if self._has_secrets(setup) and setup.rules.secrets not in ("paper", "screen"):
            return self._lobby(setup)
        scene = self._new_game(setup)
        scene.waits_for_phones = bool(self._plan.phones)
        return scene

    def after(self, scene: Scene) -> Scene | None:
        if isinstance(scene, Asleep):
            self.emcee.cue("wake")
            return self._hello()
        if self._plan.mode == "demo":
            return None
        assert isinstance(scene, Gathering | GameScene)
        self._remember(scene)
        try:
            return self._following(scene)
        except HostError as error:  # such as a deck that is too small for this game
            self._loop.terminal.note(str(error))
            self.emcee.say("evening.cannot_start")
            return self._menu()

    def sleep(self) -> Scene:
        """Whoever wakes the host begins another evening."""
        self._setup = replace(self._plan.setup, seed=self._setup.seed + 1, players=(), teams=())
        self._away, self._renames, self._last, self._id = (), (), None, secrets.token_hex(8)
        self.emcee.audience = self._setup.rules.audience
        return Asleep(self.emcee, self._setup)

    def _remember(self, scene: Gathering | GameScene[Any]) -> None:
        """Takes over from a scene that has ended what lasts for the evening."""
        now, kept = scene.setup, self._setup
        rules = _with_evening_rules(kept.rules, now.rules)
        self._setup = replace(
            kept, game="", players=now.players, teams=now.teams, rules=rules, bots=0, task=None
        )
        if not now.teams:
            self._setup = company.in_teams(self._setup, kept.teams)
        self._away = scene.away
        if isinstance(scene, GameScene):
            self._last, self._loser = now, scene.loser
            self._left_by[now.game] = set() if scene.winners else set(now.players)
            self._setup = replace(self._setup, seed=kept.seed + 1)
            return
        self._renames += scene.renames
        self._loser = dict(scene.renames).get(self._loser or "", self._loser)
        if self._last and isinstance(scene, Menu) and now.rules.box != kept.rules.box:
            self._last = replace(self._last, rules=replace(self._last.rules, box=now.rules.box))

    def _following(self, scene: Gathering | GameScene[Any]) -> Scene | None:
        wish = scene.wish.intent if scene.wish else ""
        if wish == "rematch":
            return self._rematch(scene)
        if wish == "switch" or (isinstance(scene, Menu) and not scene.has_lapsed):
            self._cards = self._plan.own_cards, self._plan.replace
        if wish == "switch":
            return self._switch(scene)
        if wish == "change_players":
            return Menu(self.emcee, GAMES, replace(scene.setup, players=(), teams=()))
        if wish == "new_game":
            if isinstance(scene, GameScene) and not scene.winners:
                self.emcee.say("evening.saved")
            return self._menu()
        if isinstance(scene, Lobby):
            return self._new_game(scene.final_setup())
        if isinstance(scene, Menu):
            return self._chosen(scene)
        lapses = self._plan.mode == "one_game"
        result = replace(scene.view(TABLE), people=scene.people())
        return Over(self.emcee, GAMES, self._setup, self._away, self._shelved(), result, lapses)

    def _rematch(self, scene: Scene) -> Scene:
        assert self._last is not None and scene.wish is not None
        wish, kept = scene.wish, self._setup
        rules = as_long_as_wished(_with_evening_rules(self._last.rules, kept.rules), wish)
        setup = replace(self._last, seed=kept.seed, players=kept.players, teams=kept.teams, rules=rules)
        self.emcee.say("evening.rematch")
        for name in dict.fromkeys(it[:LONGEST_NAME] for it in wish.people):
            taken = {it.casefold() for it in (*setup.players, *(team.name for team in setup.teams))}
            if name.casefold() not in taken and len(setup.players) < MOST_PEOPLE:
                setup = company.with_player(setup, name)
                self._loop.log(PlayerJoined(name))
                self.emcee.say("people.joins", name=name)
        for name in wish.without:
            if name in setup.players:
                setup, self._away = company.without(setup, name), (*self._away, name)
                self._loop.log(PlayerLeft(name))
                self.emcee.say("setup.removed", name=name)
        setup = company.starting_with(company.seated_for(game_for(setup), setup), self._loser)
        return self._lobby(setup, is_settled=setup.rules.secrets is not None)

    def _switch(self, scene: Gathering | GameScene[Any]) -> Scene:
        assert scene.wish is not None
        game, rules = GAMES[scene.wish.choice], as_long_as_wished(self._setup.rules, scene.wish)
        if game.name in self._shelved():
            saved = next(it for it in self._unfinished if it.header.setup.game == game.name)
            if self._left_by.get(game.name, set(saved.header.setup.players)) == set(self._setup.players):
                return self._resume(saved.path)
        if isinstance(scene, Gathering):
            rules = replace(rules, box=scene.setup.rules.box)
        way = scene.setup.rules.secrets or (self._last.rules.secrets if self._last else None)
        if way != "paper":  # printed cards are one game's own
            rules = replace(rules, secrets=rules.secrets or way)
        self.emcee.say("setup.chosen", title=self.emcee.lines.label(f"{game.name}.title").rstrip("!"))
        offer_lesson = game.name not in self._left_by and (game.has_secrets or len(self._setup.players) > 1)
        setup = replace(self._setup, game=game.name, rules=rules)
        return self._lobby(setup, offer_lesson, is_settled=rules.secrets is not None and not offer_lesson)

    def _hello(self) -> Scene:
        latest = next(saved_games.latest_first(warn=self._loop.terminal.note), None)
        self._unfinished = [latest] if latest is not None and saved_games.can_resume(latest) else []
        saved = self._unfinished[0].header.setup if self._unfinished else None
        self._open_phones(self._setup, self._unfinished[0].path if self._unfinished else None)
        return Menu(self.emcee, GAMES, self._setup, "hello", saved, unfinished=[saved.game] if saved else [])

    def _menu(self) -> Scene:
        return Menu(self.emcee, GAMES, self._setup, away=self._away, unfinished=self._shelved())

    def _shelved(self) -> list[str]:
        self._unfinished = list(filter(saved_games.can_resume, saved_games.of_evening(self._evening())))[::-1]
        return [saved.header.setup.game for saved in self._unfinished]

    def _chosen(self, menu: Menu) -> Scene | None:
        if menu.has_lapsed:
            say_goodbye(self, Asleep(self.emcee, self._setup))  # the menu's renames have been taken over
            return None
        saved = next((it for it in self._unfinished if it.header.setup.game == menu.resume), None)
        lang = saved.header.setup.lang if saved else menu.language or self.emcee.lang
        if lang != self.emcee.lang:
            setup, resume = replace(self._setup, lang=lang), saved.path if saved else None
            self.next_plan = dataclasses.replace(self._plan, setup=setup, resume=resume, asleep=False)
            return None
        return self._resume(saved.path) if saved else self._lobby(menu.setup, menu.offers_lesson)

    def _lobby(self, setup: Setup, offer_lesson: bool = False, is_settled: bool = False) -> Scene:
        last_teams = self._last.teams if self._last and self._last.teams else self._setup.teams
        lobby = Lobby(self.emcee, game_for, setup, offer_lesson, is_settled, self._away, last_teams)
        if len(setup.players) in game_for(setup).people:
            game_for(setup).check_deck(lobby.setup, self.deck(setup))
        self._open_phones(setup)
        return lobby

    def _new_game(self, setup: Setup) -> GameScene[Any]:
        game = game_for(setup)
        game.check_deck(setup, self.deck(setup))
        recorder: Recorder = NoJournal()
        header = Header(setup, *self._cards)
        if self._plan.mode != "demo":
            earlier = saved_games.latest_first(setup.game)
            if self._plan.is_seeded:
                earlier = takewhile(lambda saved: saved.path in self._begun, earlier)
            setup = replace(setup, recent=saved_games.recent_cards(setup, earlier))
            header = replace(header, setup=setup, evening=self._evening(), renamed=self._renames)
        state, events = game.start(setup)
        if self._plan.mode != "demo":
            recorder = self.journal = self.journals.add(Journal.create(header, self._loop.terminal.note))
            self._begun.add(recorder.path)
        for event in events:
            self._loop.log(event)
        self._renames = ()
        return self._scene(setup, Match(game.rules, state), recorder)

    def _resume(self, path: Path) -> Scene:
        self.journal, saved = Journal.reopen(path, self._loop.terminal.note)
        self.journals.add(self.journal)
        header, tonight = saved.header, self._setup.rules
        setup = header.setup
        self._id, self._cards = saved.evening, (header.own_cards, header.replace)
        if self.has_played:  # the audience may have changed since it was put aside
            rules = _with_evening_rules(setup.rules, tonight)
        else:
            rules = replace(
                setup.rules, audience=min(setup.rules.audience, tonight.audience, key=AUDIENCES.index)
            )
            seeds = (it.header.setup.seed for it in saved_games.of_evening(saved.evening))
            self._setup = replace(self._setup, seed=max([self._setup.seed, *seeds]))
        if rules != setup.rules:
            setup = replace(setup, rules=rules)
            self.journal.note_rules(rules)
        has_moved = self._open_phones(setup, path)
        scene = self._scene(setup, saved.match, self.journal)
        scene.sightings, scene.has_lost_phones = saved.sightings, has_moved
        self._loop.log(GameResumed(setup.game, scene.setup.players))
        scene.time_limit.saved = saved.clock if scene.against_the_clock else None
        return scene

    def _scene(self, setup: Setup, match: Match[Any], recorder: Recorder) -> GameScene[Any]:
        self._last, self.emcee.audience = setup, setup.rules.audience
        if self.journal:
            self._loop.note_game(self.journal.path)
        return game_for(setup).scene(self.emcee, setup, match, recorder, self.deck(setup))

    def _evening(self) -> str:
        """The name that this evening's saved games share."""
        self._id = self._id or saved_games.evening_under_way(self._plan.setup.seed) or secrets.token_hex(8)
        return self._id

    @staticmethod
    def _has_secrets(setup: Setup) -> bool:
        return setup.game in GAMES and game_for(setup).has_secrets

    def _open_phones(self, setup: Setup, saved: Path | None = None) -> bool:
        """True if the saved game's phones must scan a new code."""
        plan, loop = self._plan, self._loop
        is_needed = loop.needs_phone or plan.phones or (plan.phones is None and self._has_secrets(setup))
        is_usual = plan.phones is None and (not setup.game or (saved is not None and loop.had_phones(saved)))
        if (is_needed or is_usual) and loop.open_phones(setup.lang, plan.port, saved, not is_needed):
            self.emcee.say("common.new_link")
            return True
        return False


def _with_evening_rules(rules: HouseRules, tonight: HouseRules) -> HouseRules:
    """These last from game to game."""
    lasting = ("audience", "narration", "face_tick", "face_tick_tack", "face_bomb")
    return replace(rules, **{name: getattr(tonight, name) or getattr(rules, name) for name in lasting})


def _members(saved: SavedGame) -> dict[str, tuple[str, ...]]:
    """The people behind each name on the scoreboard that stands for several."""
    state = saved.match.state
    if seating := getattr(state, "seating", None):
        return {bureau: seating.members(bureau) for bureau in seating.bureaus}
    return {team.name: team.members for team in getattr(state, "teams", saved.header.setup.teams)}
