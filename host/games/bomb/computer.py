"""The computer's players: they think, hesitate, slip up, and say their words aloud."""

from collections import deque
from random import Random
from statistics import mean
from typing import NamedTuple

from host.dialogue.game_scene import Part
from host.engine.bomb import ComputerWord, State
from host.engine.bomb_round import Round
from host.engine.cards import CategoryTask
from host.engine.setup import Setup
from host.games.bomb.host import RoundHost
from host.games.bomb.intents import LEVELS
from host.games.bomb.round import BombRound
from host.games.box.round import NO_CARD
from host.hearing import Heard
from host.understanding.listening import Listening

# The same in every language. Saved games replay with these names, so they never change.
NAMES = (
    *("Robo", "Bitsy", "Gizmo", "Volta", "Zappo", "Tinka"),
    *("Servo", "Nano", "Giga", "Dioda", "Modo", "Fizzo"),
)


class Skill(NamedTuple):
    seconds: float  # of thought for a word
    slips: float  # the share of turns in which it goes blank, or repeats a word
    words: int  # that it knows for a card


SKILLS = {"easy": Skill(7.0, 0.2, 5), "adaptive": Skill(4.0, 0.1, 15), "hard": Skill(1.0, 0.04, 40)}
QUICKEST, SLOWEST = 1.0, 12.0  # seconds, when it adapts
SPEAKING = 1.0  # seconds that its word takes, on top of the thought
SLOWER_PER_CARD = 1.25  # for each card by which it leads
MUTTERS_AFTER = 3.5  # seconds


def computer_names(setup: Setup) -> tuple[str, ...]:
    taken = {name.casefold() for name in setup.players}
    return tuple(name for name in NAMES if name.casefold() not in taken)[: setup.bots]


class Computer(Part):
    def __init__(self, scene: RoundHost[State], bomb_round: BombRound) -> None:
        self._scene, self._round, self._emcee = scene, bomb_round, scene.emcee
        self._paces: deque[float] = deque(maxlen=6)  # the seconds that people last held the bomb
        self._turn = bomb_round.turn
        self._plan: list[tuple[float, str]] = []  # what it does, after how many seconds
        self._saying = ""

    @property
    def is_active(self) -> bool:
        return bool(self._scene.bots) and self._round.is_active

    @property
    def _held(self) -> Round | None:
        bomb = self._scene.ticking
        return bomb if bomb and bomb.holder in self._scene.bots and bomb.task != NO_CARD else None

    @property
    def _skill(self) -> Skill:
        rules, state = self._scene.setup.rules, self._scene.state
        if rules.level != "adaptive":
            return SKILLS[rules.level]
        skill = SKILLS["easy" if rules.audience == "kids" or rules.more_time else "adaptive"]
        best = min(state.cards[name] for name in self._scene.setup.players)
        lead = best - state.cards[self._scene.dealt.holder]
        seconds = mean(self._paces or [skill.seconds + SPEAKING]) * SLOWER_PER_CARD**lead - SPEAKING
        return skill._replace(seconds=min(max(seconds, QUICKEST), SLOWEST))

    def follow_clock(self) -> None:
        self._round.follow_clock()
        bomb, turn = self._held, self._round.turn
        if turn is not self._turn:
            if self._turn.seconds and self._turn.holder not in self._scene.bots:
                self._paces.append(self._turn.seconds)
            self._turn, self._saying, self._plan = turn, "", self._think(bomb) if bomb else []
        if bomb is None or self._emcee.speaking or not self._scene.time_limit.running:
            return
        if self._saying:
            self._pass(bomb, self._saying)
        elif self._plan and turn.seconds >= self._plan[0][0]:
            self._act(bomb, self._plan.pop(0)[1])

    def _think(self, bomb: Round) -> list[tuple[float, str]]:
        random, skill = self._random(bomb), self._skill
        seconds = skill.seconds * random.uniform(0.5, 1.4)
        if random.random() < skill.slips:
            slip = "repeat" if bomb.answers and random.random() < 0.5 else "blank"
            return [(seconds, slip), (seconds + skill.seconds + MUTTERS_AFTER, "word")]
        return [*[(seconds / 2, "mutter")] * (seconds > MUTTERS_AFTER), (seconds, "word")]

    def _random(self, bomb: Round) -> Random:
        return Random(f"computer {self._scene.setup.seed} {bomb.deal} {len(bomb.used_words)}")

    def _word(self, bomb: Round, besides: str = "") -> str:
        """The hard one takes the commonest words away from the people, and the others leave them."""
        if sum(it.who == bomb.holder for it in bomb.answers) >= self._skill.words:
            return ""
        most = 3 if self._scene.setup.rules.level == "hard" else 10
        words = self._round.umpire.unsaid_words(most, besides)
        return self._random(bomb).choice(words[len(words) // 3 :]) if words else ""

    def _act(self, bomb: Round, step: str) -> None:
        written = self._emcee.written
        if step != "word":
            first = written(bomb.answers[0].word) if bomb.answers else ""
            self._emcee.say(f"bomb.computer.{step}", name=bomb.holder, word=first)
        elif word := self._word(bomb):
            self._saying = word  # like anybody's, it counts only once it is out
            self._emcee.say_text(f"{written(word)[0].upper()}{written(word)[1:]}!")
        else:
            self._emcee.say("bomb.computer.stuck", name=bomb.holder)

    def _pass(self, bomb: Round, word: str) -> None:
        self._saying = ""
        self._round.umpire.note_own_word(word)
        why = "listed" if isinstance(bomb.task, CategoryTask) else "fits"
        self._round.umpire.pass_on(ComputerWord(word, why))

    def hear(self, heard: Heard) -> None:
        """An answer that is typed ahead at the keyboard makes the computer give its own at once."""
        if self._held and heard.transcript.typed and heard.origin.seat is None:
            ruling = self._round.umpire.rule(heard)
            self._emcee.skip()
            while ruling.verdict == "accepted" and (bomb := self._held) and self._scene.time_limit.running:
                if not (word := self._word(bomb, besides=ruling.word)):
                    break
                self._pass(bomb, word)
        self._round.hear(heard)

    def listening(self, below: Listening) -> Listening:
        return below.plus(LEVELS)
