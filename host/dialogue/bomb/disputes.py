"""The table overrules the host: it challenges an accepted word, or appeals for a refused one."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from host.dialogue.countdown import Countdown
from host.dialogue.emcee import Emcee
from host.engine.bomb_round import Allow, Round, Strike
from host.engine.cards import BombTask, CategoryTask
from host.engine.core import Action, Event
from host.engine.setup import clockwise
from host.judge.referee import Referee
from host.understanding.intents import Command

TABLE_ANSWER = 12.0  # seconds to wait for a ruling


@dataclass(frozen=True)
class Dispute:
    word: str
    judge: str
    is_appeal: bool
    barred: tuple[str, ...] = ()  # the people who may not rule on it


class DisputedScene(Protocol):
    emcee: Emcee
    timer: Countdown
    referee: Referee
    unjudged: str
    command_began: float

    @property
    def round(self) -> Round | None: ...
    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]: ...
    @property
    def can_disown(self) -> bool: ...
    def do(self, action: Action) -> list[Event]: ...
    def enter(self) -> None: ...
    def end_turn(self) -> None: ...
    def stop_fuse(self, since: float) -> None: ...


class Disputes:
    def __init__(self, scene: DisputedScene) -> None:
        self.open: Dispute | None = None
        self._scene, self._emcee = scene, scene.emcee
        self._count = 0  # the neutral players take turns to judge

    def do_challenge(self, command: Command) -> None:
        bomb = self._scene.round
        if bomb is None or not bomb.can_challenge:
            self._emcee.say("bomb.nothing_to_challenge")
        else:
            last = bomb.answers[-1]
            self._ask_table(last.word, speaker=last.who, other=bomb.holder, is_appeal=False)

    def do_appeal(self, command: Command) -> None:
        bomb = self._scene.round
        word = self._scene.unjudged or (bomb.refused if bomb else None)
        if bomb is None or not word:
            self._emcee.say("bomb.nothing_to_appeal")
        else:
            self._ask_table(
                word, speaker=bomb.holder, other=clockwise(bomb.circle, bomb.holder), is_appeal=True
            )

    def do_disown(self, command: Command) -> None:
        bomb = self._scene.round
        if bomb is None or not bomb.can_challenge:
            self._emcee.say("bomb.nothing_to_challenge")
            return
        if not self._scene.can_disown:
            self._emcee.say("bomb.was_typed")
            return
        self._interrupt()
        self._scene.do(Strike(heckled=True))
        self._emcee.say("bomb.heckled")
        self._scene.enter()

    def _interrupt(self) -> None:
        self._scene.timer.clear()
        self._scene.stop_fuse(self._scene.command_began)

    def _ask_table(self, word: str, speaker: str, other: str, is_appeal: bool) -> None:
        self._interrupt()
        neutral = [side for side in self._scene.sides if side not in (speaker, other)] or [other]
        people = [person for side in neutral for person in self._scene.sides[side]]
        barred = tuple(it for side in self._scene.sides.values() for it in side if it not in people)
        self.open = Dispute(word, people[self._count % len(people)], is_appeal, barred)
        self._count += 1
        self._emcee.say("bomb.ask_table", name=self.open.judge, word=self._emcee.written(word))
        self._emcee.then(lambda: self._scene.timer.start(TABLE_ANSWER, lambda: self.settle(None)))

    def judges(self) -> list[str]:
        dispute, people = self.open, (it for side in self._scene.sides.values() for it in side)
        return [it for it in people if dispute and (it == dispute.judge or it not in dispute.barred)]

    def keep_judge_present(self) -> None:
        """Passes the question on if the one who was asked has gone, or has a new name."""
        bomb, sides = self._scene.round, self._scene.sides
        if self.open and bomb and not any(self.open.judge in people for people in sides.values()):
            involved = (bomb.holder, *(answer.who for answer in bomb.answers[-1:]))
            side = min(sides, key=involved.__contains__)
            self.open = replace(self.open, judge=sides[side][0])

    def do_yes(self, command: Command) -> None:
        self.settle(counts=True)

    def do_no(self, command: Command) -> None:
        self.settle(counts=False)

    def settle(self, counts: bool | None) -> None:
        """`counts` says whether the word is valid. None, for no ruling, leaves the host's verdict."""
        dispute, bomb, self.open = self.open, self._scene.round, None
        if dispute is None or bomb is None:
            return
        self._scene.timer.clear()
        if counts != dispute.is_appeal:
            self._emcee.say("bomb.stands")
            if bomb.exploded:
                self._scene.end_turn()
                return
        elif dispute.is_appeal:
            self._scene.unjudged = ""
            self._scene.do(Allow(dispute.word))
            if isinstance(bomb.task, CategoryTask):
                self._scene.referee.categories.remember(bomb.task, dispute.word)
            self._emcee.say("bomb.allowed")
        else:
            self._scene.do(Strike())
            self.forget(bomb.task, dispute.word)
            self._emcee.say("bomb.struck")
        self._scene.enter()

    def forget(self, task: BombTask, word: str) -> None:
        if isinstance(task, CategoryTask):
            self._scene.referee.categories.forget(task, word)
