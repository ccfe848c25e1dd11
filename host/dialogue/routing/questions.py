"""Answers the questions that may be asked at any time. They change nothing and give away no secret."""

from collections.abc import Callable

from host.dialogue.emcee import Emcee
from host.dialogue.game import Game
from host.dialogue.games import GAMES
from host.dialogue.scene import Scene
from host.understanding.intents import Command

ABOUT_THE_GAMES = frozenset({"games", "describe", "duration", "recommend"})


class Questions:
    def __init__(self, emcee: Emcee, scene: Scene) -> None:
        self._emcee, self._scene = emcee, scene
        self.answers: dict[str, Callable[[Command], None]] = {
            "games": lambda _: emcee.say("common.games"),
            "describe": self._describe,
            "duration": self._say_duration,
            "recommend": self._recommend,
            "time_left": lambda _: scene.say_time_left(),
            "progress": lambda _: scene.say_progress(),
            "why": scene.handler("why") or (lambda _: scene.say_why()),
            "hint": lambda _: scene.say_hint(),
        }

    def ask_again(self) -> None:
        """Puts the host's own open question once more."""
        if self._scene.listening().is_question:
            for text in [text for text in self._emcee.passage if "?" in text][-1:]:
                self._emcee.say_text(text)

    def _describe(self, command: Command) -> None:
        game = GAMES[command.value]
        self._emcee.say(f"{game.name}.about.summary")
        if game.name != self._scene.game_in_play:
            self._emcee.say("common.for_people", least=game.people[0], most=game.people[-1])
            self._emcee.say(f"{game.name}.about.duration")

    def _say_duration(self, command: Command) -> None:
        for name in dict.fromkeys(command.mentioned("game") or GAMES):
            self._emcee.say(f"{name}.about.duration")

    def _recommend(self, command: Command) -> None:
        numbers = [int(number) for number in command.mentioned("number")]
        people = sum(numbers) if numbers else self._scene.head_count
        if self._asks_for(command, "quick"):
            self._emcee.say("common.recommend.quick")
        elif self._asks_for(command, "time"):  # so the number counts no people
            self._say_duration(command)
        elif not people:
            self._emcee.say("common.recommend.anybody")
        elif game := _best_for(people):
            self._emcee.say(f"{game.name}.about.suits", n=people)
        else:
            self._emcee.say("common.recommend.too_many", most=max(it.people[-1] for it in GAMES.values()))

    def _asks_for(self, command: Command, wish: str) -> bool:
        words = self._emcee.language.words
        stems = tuple(words(self._emcee.lines.label(f"common.recommend.stems.{wish}")))
        return any(word.startswith(stems) for word in words(command.text))


def _best_for(people: int) -> Game | None:
    """The game made for the largest group that these people fill without computer players."""

    def merit(game: Game) -> tuple[bool, int]:
        seats = game.seats or game.people
        return people in seats, seats[0]

    return max((game for game in GAMES.values() if people in game.people), key=merit, default=None)
