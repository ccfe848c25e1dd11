"""The table overrules the host: it challenges an accepted word, or appeals for a refused one."""

from dataclasses import dataclass, replace
from typing import Any

import msgspec

from host.dialogue.game_scene import Part
from host.dialogue.intents import CONFIRM
from host.dialogue.scene import Roles
from host.engine.bomb_round import Allow, Strike
from host.engine.cards import BombTask, CategoryTask
from host.engine.people import PeopleAction
from host.engine.setup import clockwise
from host.games.bomb.answers import Umpire
from host.games.bomb.host import RoundHost
from host.games.bomb.intents import DISPUTE
from host.hearing import Heard
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

TABLE_ANSWER = 12.0  # seconds to wait for a ruling


@dataclass(frozen=True)
class Dispute:
    word: str
    judge: str
    is_appeal: bool
    barred: tuple[str, ...] = ()  # the people who may not rule on it


class Disputes(Part):
    def __init__(self, scene: RoundHost[Any], umpire: Umpire) -> None:
        self.open: Dispute | None = None
        self._scene, self._emcee, self._umpire = scene, scene.emcee, umpire
        self._count = 0  # the neutral players take turns to judge

    @property
    def is_active(self) -> bool:
        return self.open is not None

    def _set(self, dispute: Dispute | None) -> None:
        self.open, self._scene.time_limit.is_frozen = dispute, dispute is not None

    def listening(self, below: Listening) -> Listening:
        assert self.open
        yes, no = Command("yes"), Command("no")  # to the question whether the word counts
        same = {"upheld": yes, "stands": no} if self.open.is_appeal else {"upheld": no, "stands": yes}
        word = {"word": {self.open.word: self.open.word}}
        return Listening((DISPUTE, CONFIRM), "asked", word, same=same)

    def view(self, below: View) -> View:
        assert self.open
        detail = self._emcee.lines.label("bomb.rule.dispute", word=self._emcee.written(self.open.word))
        return msgspec.structs.replace(
            below, spotlight=None, detail=detail, turn=self.open.judge, buttons=self._scene.replies()
        )

    def recap(self) -> None:
        assert self.open
        self._emcee.say("bomb.ask_table", name=self.open.judge, word=self._emcee.written(self.open.word))

    repeat = recap

    def hear(self, heard: Heard) -> None:
        """No word counts meanwhile."""

    def say_unmatched(self, heard: Heard) -> None:
        self._scene.say_help()

    def before_undo(self) -> None:
        undone, bomb = self._scene.match.undoable(), self._scene.round
        if isinstance(undone, Allow) and bomb is not None:
            self._forget_answer(bomb.task, undone.word)
        self._set(None)

    def do_next(self, command: Command) -> None:
        self.settle(None)

    def do_challenge(self, command: Command) -> None:
        bomb = self._scene.round
        if bomb is None or not bomb.can_challenge:
            self._emcee.say("bomb.nothing_to_challenge")
        else:
            last = bomb.answers[-1]
            self._interrupt(command)
            self._ask_table(last.word, speaker=last.who, other=bomb.holder, is_appeal=False)

    def do_appeal(self, command: Command) -> None:
        bomb = self._scene.round
        word = self._umpire.unjudged or (bomb.refused if bomb else None)
        if bomb is None or not word:
            self._emcee.say("bomb.nothing_to_appeal")
        elif self._umpire.doubts_voice:  # the word itself is good, so there is nothing to vote on
            self._umpire.trust_voice()
        else:
            self._interrupt(command)
            following = clockwise(bomb.circle, bomb.holder)
            self._ask_table(word, speaker=bomb.holder, other=following, is_appeal=True)

    def do_disown(self, command: Command) -> None:
        bomb = self._scene.round
        if self._umpire.doubts_voice:  # that word has not passed, and the one before it is not meant
            self._scene.relay("say_why")
        elif bomb is None or not bomb.can_challenge:
            self._emcee.say("bomb.nothing_to_challenge")
        elif not self._umpire.can_disown:
            is_computers = bomb.answers[-1].who in self._scene.bots
            self._emcee.say("bomb.computer.was_mine" if is_computers else "bomb.was_typed")
        else:
            self._interrupt(command)
            self._umpire.forget_voice()
            self._scene.do(Strike(heckled=True))
            self._emcee.say("bomb.heckled")
            self._scene.enter()

    def _interrupt(self, command: Command) -> None:
        self._scene.timer.clear()
        self._scene.time_limit.stop(command.began)

    def _ask_table(self, word: str, speaker: str, other: str, is_appeal: bool) -> None:
        sides = [side for side in self._scene.sides if side not in self._scene.bots]
        fallback = other if other in sides else sides[0]
        neutral = [it for it in sides if it not in (speaker, other)] or [fallback]
        people = [person for side in neutral for person in self._scene.sides[side]]
        barred = tuple(it for side in self._scene.sides.values() for it in side if it not in people)
        self._set(Dispute(word, people[self._count % len(people)], is_appeal, barred))
        self._count += 1
        self.recap()
        self._scene.after_silence(TABLE_ANSWER, lambda: self.settle(None))

    def roles(self) -> Roles:
        if (dispute := self.open) is None:
            return {}
        return {"judge": [it for it in self._scene.seats if it == dispute.judge or it not in dispute.barred]}

    def after_people(self, action: PeopleAction) -> None:
        """An appeal goes with its speaker. The question passes on if the one who was asked has gone."""
        bomb, sides, unjudged = self._scene.round, self._scene.sides, self._umpire.unjudged
        if self.open and (bomb is None or (self.open.is_appeal and not (bomb.refused or unjudged))):
            self._set(None)
            self._scene.timer.clear()
        elif self.open and bomb and not any(self.open.judge in people for people in sides.values()):
            involved = (bomb.holder, *(answer.who for answer in bomb.answers[-1:]))
            side = min(sides, key=lambda it: (it in self._scene.bots, it in involved))
            self.open = replace(self.open, judge=sides[side][0])

    def do_yes(self, command: Command) -> None:
        self.settle(counts=True)

    def do_no(self, command: Command) -> None:
        self.settle(counts=False)

    def settle(self, counts: bool | None) -> None:
        """`counts` says whether the word is valid. None, for no ruling, leaves the host's verdict."""
        dispute, bomb = self.open, self._scene.round
        self._set(None)
        if dispute is None or bomb is None:
            return
        self._scene.timer.clear()
        if counts != dispute.is_appeal:
            self._emcee.say("bomb.stands")
            if bomb.exploded:
                self._scene.end_turn()
                return
        elif dispute.is_appeal:
            self._umpire.unjudged = ""
            self._scene.do(Allow(dispute.word))
            if isinstance(bomb.task, CategoryTask):
                self._umpire.referee.categories.remember(bomb.task, dispute.word)
            self._emcee.say("bomb.allowed")
        else:
            self._scene.do(Strike())
            self._forget_answer(bomb.task, dispute.word)
            self._emcee.say("bomb.struck")
        self._scene.enter()

    def _forget_answer(self, task: BombTask, word: str) -> None:
        if isinstance(task, CategoryTask):
            self._umpire.referee.categories.forget(task, word)
