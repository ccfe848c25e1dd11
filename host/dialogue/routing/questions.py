"""Answers the questions that may be asked at any time. They change nothing and give away no secret."""

from collections.abc import Callable, Iterable, Mapping

from host.dialogue.game import Game
from host.dialogue.scene import Scene
from host.understanding.intents import Command

ABOUT_THE_GAMES = frozenset({"games", "describe", "duration", "recommend"})


class Questions:
    def __init__(self, scene: Scene, games: Mapping[str, Game]) -> None:
        emcee = self._emcee = scene.emcee
        self._scene, self._games = scene, games
        self.answers: dict[str, Callable[[Command], None]] = {
            "games": lambda _: emcee.say("common.games"),
            "describe": self._describe,
            "duration": self._say_duration,
            "recommend": self._recommend,
            "time_left": lambda _: scene.relay("say_time_left"),
            "progress": lambda _: scene.say_progress(),
            "why": scene.handler("why") or (lambda _: scene.relay("say_why")),
            "hint": lambda _: scene.relay("say_hint"),
            "who_plays": self._say_players,
        }

    def ask_again(self) -> None:
        """Puts the host's own open question once more."""
        if self._scene.listening().floor == "asked":
            self._emcee.say_text(*[text for text in self._emcee.passage if "?" in text][-1:])

    def _say_players(self, command: Command) -> None:
        join, scene = self._emcee.join, self._scene
        scene.say_teams()
        if not scene.setup.teams:
            self._emcee.say("people.are" if scene.seats else "setup.nobody_yet", names=join(scene.seats))

    def _describe(self, command: Command) -> None:
        game, self._scene.suggested = self._games[command.choice], command.choice
        self._emcee.say(f"{game.name}.about.summary")
        if game.name != self._scene.game_in_play:
            self._emcee.say("common.for_people", least=game.people[0], most=game.people[-1])
            self._emcee.say(f"{game.name}.about.duration")

    def _say_duration(self, command: Command) -> None:
        for name in command.choices or self._games:
            self._emcee.say(f"{name}.about.duration")

    def _recommend(self, command: Command) -> None:
        people, self._scene.suggested = sum(command.heads) or self._scene.head_count, next(iter(self._games))
        if self._asks_for(command, "quick"):
            self._emcee.say("common.recommend.quick")
        elif self._asks_for(command, "time"):  # so the number counts no people
            self._say_duration(command)
        elif not people:
            self._emcee.say("common.recommend.anybody")
        elif game := _best_for(people, self._games.values()):
            self._scene.suggested = game.name
            self._emcee.say(f"{game.name}.about.suits", n=people)
        else:
            most = max(it.people[-1] for it in self._games.values())
            self._emcee.say("common.recommend.too_many", most=most)

    def _asks_for(self, command: Command, wish: str) -> bool:
        words = self._emcee.language.words
        stems = tuple(words(self._emcee.lines.label(f"common.recommend.stems.{wish}")))
        return any(word.startswith(stems) for word in words(command.text))


def _best_for(people: int, games: Iterable[Game]) -> Game | None:
    """The game made for the largest group that these people fill without computer players."""

    def merit(game: Game) -> tuple[bool, int]:
        seats = game.seats or game.people
        return people in seats, seats[0]

    return max((game for game in games if people in game.people), key=merit, default=None)
