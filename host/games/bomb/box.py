"""Tick Tack Bumm's real cards and die."""

from host.engine.bomb import Deal
from host.engine.cards import BombTask
from host.games.box.reader import CardReader
from host.games.box.reading import CardReading


class BombCards(CardReader):
    @property
    def is_active(self) -> bool:
        bomb = self._scene.round
        return (bomb is None or bomb.exploded) and not self._scene.winners

    def prompt(self) -> None:
        starter, people = self._scene.state.tally.starter, self._scene.setup.players
        self._emcee.say("box.ask.card", name=starter if starter in people else people[0])

    def can_use(self, reading: CardReading) -> bool:
        return bool(reading.letters or reading.category or reading.names_a_rule)

    def deal(self, task: BombTask) -> None:
        (number, fuse), lives = self.next_deal(), self._scene.state.lives
        if lives and number == 1:
            self._emcee.say_text(self._lines.count("bomb.lives.each", lives))
        self._scene.do(Deal(number, task, fuse))
        self._scene.enter()
