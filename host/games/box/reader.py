"""Asks for the real card, and takes corrections once it has been read back.

What has been read of a card is only saved once the card is whole, so a resumed game asks for it again.
"""

import dataclasses
from abc import abstractmethod
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from host.dialogue.emcee import spelled
from host.dialogue.game_scene import Part
from host.dialogue.intents import MOVE, SMALL
from host.engine.bomb_round import Scrap
from host.engine.cards import ALL_POSITIONS, BombTask, LetterTask
from host.games.bomb.dealer import draw_fuse
from host.games.bomb.host import RoundHost
from host.games.bomb.intents import EXPLODED, HOUSE
from host.games.bomb.round import BombRound
from host.games.box.reading import CardReading, read_card
from host.games.box.round import NO_CARD
from host.games.box.tasks import is_familiar, known_category, task_of
from host.hearing import Expectation, Heard
from host.understanding.intents import ANYONE, Command, Intent, Phase, Slot
from host.understanding.listening import Listening
from host.views import Button, View

TO_CORRECT = 8.0  # seconds of the fuse in which a "no" is about the card
_FAMILIAR = 1.5  # how much likelier a card is that the host's deck has too: "cold drinks", not "gold rings"

_CARD = Intent(SMALL, ANYONE, (Slot("card", ("card",)),))
CARD = Phase("box.card", {"card": _CARD, **dict.fromkeys(("timer", "bomb_timer"), Intent(MOVE, ANYONE))})
READ_BACK = Phase("box.read_back", {"card": _CARD, "wrong": Intent(MOVE, ANYONE)})


class CardReader(Part):
    def __init__(self, scene: RoundHost[Any], bomb_round: BombRound) -> None:
        self._scene, self._round, self._emcee, self._lines = scene, bomb_round, scene.emcee, scene.lines
        self.reading = CardReading()  # the part of the next card that is known
        self.parts = [self, _ReadBack(self, scene)]

    @abstractmethod
    def prompt(self) -> None: ...

    @abstractmethod
    def deal(self, task: BombTask) -> None: ...

    @property
    def may_correct(self) -> bool:
        """Whether the card in play has been read back, and nothing has been played on it."""
        bomb, fuse = self._scene.ticking, self._scene.time_limit
        if bomb is None or bomb.used_words:
            return False
        return not fuse.is_on or bomb.fuse - fuse.left <= TO_CORRECT

    def reading_in_play(self) -> CardReading:
        task = self._scene.ticking.task if self._scene.ticking else NO_CARD
        if isinstance(task, LetterTask):
            return CardReading(task.letters, task.position, value=task.value)
        return CardReading() if task == NO_CARD else CardReading(category=task.name, value=task.value)

    def next_deal(self) -> tuple[int, float]:
        """Its number and its fuse."""
        number = 1 + max((getattr(action, "deal", 0) for action in self._scene.match.played), default=0)
        return number, draw_fuse(self._scene.setup, Random(f"box {self._scene.setup.seed} {number}"))

    def ask_for_card(self) -> None:
        self.reading = CardReading()
        self.prompt()

    def recap(self) -> None:
        if self._unknown_face:
            self._emcee.say("box.ask.face", face=self._unknown_face)
        elif self.reading.letters:
            self._emcee.say("box.ask.rule", letters=spelled(self.reading.letters))
        elif self.reading == CardReading():
            self.prompt()
        else:
            self._emcee.say("box.ask.bomb_card")

    @property
    def _unknown_face(self) -> str:
        """The name of the face that came with the letters, while its rule is not known."""
        face = self.reading.face
        return self._lines.label(f"box.face.{face}") if face and self.reading.letters else ""

    def merged(self, known: CardReading, said: CardReading) -> CardReading:
        """Letters that are read again without a rule, after the question for it, may stand anywhere."""
        if said.letters and said.letters == known.letters and not (said.names_a_rule or known.names_a_rule):
            said = replace(said, position="anywhere")
        if said.face:
            known = replace(known, position=getattr(self._scene.setup.rules, f"face_{said.face}"))
        if said.names_a_task:
            known = replace(known, letters="", category="", activity=None)
        return replace(known, **msgspec.to_builtins(said))

    def _learn_face(self, reading: CardReading) -> None:
        if reading.face and reading.position:
            rules = replace(self._scene.setup.rules, **{f"face_{reading.face}": reading.position})
            if rules != self._scene.setup.rules:
                self._scene.change_rules(rules, self._scene.deck)

    def play(self, reading: CardReading) -> bool:
        """Starts the task, if enough of it is known."""
        is_whole = bool(reading.category or (reading.letters and reading.position))
        if is_whole:
            self.deal(task_of(reading, self._scene.setup.lang, self._scene.deck.bombs))
        return is_whole

    def put_card_away(self) -> None:
        self._scene.drop_clocks()
        self.reading = CardReading()
        if not self.is_active:
            self._emcee.suspend()  # or its announcement would still light it
            self._scene.do(Scrap())

    def do_card(self, command: Command) -> None:
        known = self.reading if self.is_active else self.reading_in_play()
        reading = self.merged(known, command.card)
        self._learn_face(reading)
        self.put_card_away()
        if not self.play(reading):
            self.reading = reading
            self.recap()

    def do_wrong(self, command: Command) -> None:
        self.put_card_away()
        self._emcee.say("box.ask.again")

    def do_timer(self, command: Command) -> None:
        self.put_card_away()
        self.deal(NO_CARD)

    do_bomb_timer = do_timer

    def do_next(self, command: Command) -> None:
        self.recap()

    def remind(self) -> None:
        self.recap()

    @property
    def undoes_reading(self) -> bool:
        """A card that has just been read is the last thing that the table did."""
        if self.is_active:
            return self.reading != CardReading()
        latest = (it for it in reversed(self._scene.match.played) if it.is_decision or hasattr(it, "task"))
        return self.may_correct and hasattr(next(latest, None), "task")

    def read(self, text: str) -> tuple[CardReading, float] | None:
        lang, deck = self._scene.setup.lang, self._scene.deck.bombs
        reading = read_card(text, lang, self.is_active)
        if reading is None and self.is_active and (card := known_category(text, lang, deck)):
            reading = CardReading(category=card.name)
        if reading is None or not self.can_use(reading):
            return None
        if not (self.is_active or reading.names_a_task):  # it may correct a detail of the card in play
            in_play = self.reading_in_play()
            is_one_word = len(text.split()) == 1  # "bomb" or "four" may be an answer
            if is_one_word or self.merged(in_play, reading) == in_play:
                return None
        return reading, 1.0 if is_familiar(reading, lang, deck) or not reading.names_a_task else 1 / _FAMILIAR

    def can_use(self, reading: CardReading) -> bool:
        return True

    def listening(self, below: Listening) -> Listening:
        rulings = (it for it in below.phases if self._scene.round and it is not EXPLODED)
        phases = (CARD, HOUSE, *rulings, *[READ_BACK] * (self.reading != CardReading()))
        examples = Expectation(self._lines.wordings(f"box.expected.{self._scene.setup.game}"), closed=True)
        return dataclasses.replace(
            below, phases=phases, floor="asked", expectation=examples, read_card=self.read
        )

    def say_help(self) -> None:
        self._emcee.say(f"box.help.{'rule' if self.reading.letters else self._scene.setup.game}")

    def say_unmatched(self, heard: Heard) -> None:
        self.say_help()

    def button(self, key: str, reading: CardReading, value: str = "") -> Button:
        button = self._scene.button(key, "card", True, card=reading)
        return replace(button, label=self._lines.label(key, value=value))

    def buttons(self) -> tuple[Button, ...]:
        if self.reading.letters:
            return tuple(self.button(f"bomb.rule.{it}", CardReading(position=it)) for it in ALL_POSITIONS)
        return (self._scene.button("box.button.timer", "bomb_timer"),)

    def view(self, below: View) -> View:
        asked = "face" if self._unknown_face else "rule" if self.reading.letters else self._scene.setup.game
        wrong = [self._scene.button("box.button.wrong", "wrong")] * (self.reading != CardReading())
        return replace(
            below,
            spotlight=below.spotlight if self._round.has_just_exploded else None,
            words=(),
            headline=self.reading.letters or self._lines.label("box.screen.card"),
            detail=self._lines.label(f"box.screen.{asked}", face=self._unknown_face),
            buttons=(*self.buttons(), *(it for it in below.buttons if it.command != "next"), *wrong),
        )


class _ReadBack(Part):
    def __init__(self, reader: CardReader, scene: RoundHost[Any]) -> None:
        self._reader, self._scene = reader, scene

    @property
    def is_active(self) -> bool:
        return self._reader.may_correct

    def listening(self, below: Listening) -> Listening:
        return dataclasses.replace(below.plus(READ_BACK), read_card=self._reader.read)

    def view(self, below: View) -> View:
        return replace(below, buttons=(*below.buttons, self._scene.button("box.button.wrong", "wrong")))
