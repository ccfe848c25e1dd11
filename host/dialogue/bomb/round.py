"""Hosts a bomb round: the announcement, the answers, the table's rulings and the bang."""

import logging
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from host.dialogue.emcee import Emcee, spelled
from host.dialogue.scene import GameScene, Listening
from host.dialogue.stage import Recorder
from host.dialogue.time_limit import Race
from host.engine.bomb_round import Accept, Allow, BombLit, Explode, Refuse, Round, Scrap, Strike
from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.engine.core import Match
from host.engine.setup import Setup, clockwise
from host.hearing import Certainty, Heard, Transcript
from host.judge.referee import Referee
from host.judge.ruling import Ruling
from host.understanding.commands import Command, slots
from host.views import SHARED, Button, View

S = TypeVar("S")

log = logging.getLogger(__name__)

BETWEEN_TURNS = 5.0  # seconds in which the last word can still be challenged
TABLE_ANSWER = 12.0
TOP_UP = 3.0
AFTER_CRASH = 5.0  # the least time left on a saved fuse or hourglass
SAME_BREATH = 0.4  # seconds
LONGEST_APPEAL = 4  # words


@dataclass(frozen=True)
class _Dispute:
    word: str
    judge: str
    is_appeal: bool


class RoundScene(GameScene[S]):
    """The part of a game's scene that plays the bomb. A side is a player or a team."""

    def __init__(self, emcee: Emcee, setup: Setup, match: Match[S], recorder: Recorder) -> None:
        super().__init__(emcee, setup, match, recorder)
        self.referee = Referee(setup.lang, setup.rules.referee)
        self.race = Race(emcee.stage, recorder)
        self._dispute: _Dispute | None = None
        self._unjudged = ""  # the holder's latest words that got no verdict
        self._topped_up: set[str] = set()
        self._lit = 0  # the deal whose fuse `race` holds
        self._disputes = 0
        self._last_pass: Heard | None = None

    @property
    @abstractmethod
    def round(self) -> Round | None: ...

    @property
    @abstractmethod
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        """The people of each side, in playing order."""

    @abstractmethod
    def tell_bang(self, bomb: Round) -> None: ...

    @abstractmethod
    def next_turn(self) -> None: ...

    # Where the round stands

    @property
    def ticking_round(self) -> Round | None:
        bomb = self.round
        return bomb if bomb is not None and not bomb.exploded and not self._is_spent(bomb) else None

    def _is_spent(self, bomb: Round) -> bool:
        """Its bang was undone. The fuse is known, so the table corrects the outcome instead."""
        return not bomb.exploded and any(
            isinstance(a, Explode) and a.deal == bomb.deal for a in self.match.played
        )

    @property
    def against_the_clock(self) -> bool:
        return self.ticking_round is not None

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting and not self.race.is_on

    def enter_round(self, bomb: Round) -> None:
        if bomb.exploded:
            self.tell_bang(bomb)
            self.end_turn()
        elif self._is_spent(bomb):
            self.emcee.say("bomb.who_held")
        elif self._lit == bomb.deal and self.race.is_on:
            self.emcee.say("bomb.holds", name=bomb.holder)
            self.emcee.then(self._relight)
        else:
            self.race.clear()
            self.emcee.say_text(self.task_text(bomb.task))
            self.emcee.say("bomb.starts" if not bomb.answers else "bomb.holds", name=bomb.holder)
            self.emcee.then(lambda: self._light(bomb))
            self._prepare(bomb)

    def end_turn(self) -> None:
        if self.winners:
            self.celebrate()
        else:
            self.emcee.then(lambda: self.timer.start(BETWEEN_TURNS, self.next_turn))

    def race_seconds(self, full: float) -> float:
        """The time for a new fuse or hourglass; the first one of a resumed game carries on."""
        left, self.saved_clock = self.saved_clock, None
        return full if left is None else min(max(left, AFTER_CRASH), full)

    def tick(self) -> None:
        super().tick()
        if self._dispute is None:
            self.race.tick()

    def hold(self, since: float) -> None:
        super().hold(since)
        self._stop_fuse(since)

    def release(self, at_least: float) -> None:
        super().release(at_least)
        if self._dispute is None:
            self.race.go_on(at_least)
            self._sound_fuse()

    def undo(self) -> None:
        undone, bomb = self.match.undoable(), self.round
        if isinstance(undone, Allow) and bomb is not None:
            self._forget(bomb.task, undone.word)
        self._dispute, self.saved_clock = None, None
        super().undo()
        if self.ticking_round is None:
            self.race.clear()

    def _light(self, bomb: Round) -> None:
        self._lit, self._unjudged = bomb.deal, ""
        self._topped_up.clear()
        self.race.start(self.race_seconds(bomb.fuse), "bang", lambda: self._explode(None))
        self._sound_fuse()
        self.emcee.stage.log(BombLit(str(bomb.task), bomb.holder))

    def _relight(self) -> None:
        bomb = self.ticking_round
        if bomb is not None:
            first_time = bomb.holder not in self._topped_up
            if self.race.left < TOP_UP:
                self._topped_up.add(bomb.holder)
            self.race.go_on(TOP_UP if first_time else 0)
            self._sound_fuse()

    def _stop_fuse(self, since: float) -> None:
        self.race.stop(since)
        self._sound_fuse()

    def _sound_fuse(self) -> None:
        self.emcee.stage.speech.ticking(self.race.running and self.ticking_round is not None)

    def _explode(self, holder: str | None) -> None:
        if self.round is not None:
            self.emcee.suspend()
            self.do(Explode(self.round.deal, holder))
            self.enter()

    # Answers

    def round_listening(self, bomb: Round) -> Listening:
        if self._dispute is not None:
            return Listening(("bomb.dispute", "common.confirm"))
        if bomb.exploded:
            return Listening(("bomb.between", "bomb.rulings"))
        if self._is_spent(bomb):
            names = {name: side for side in bomb.circle for name in (side, *self.sides[side])}
            return Listening(("bomb.correcting",), slots(name=names), asks=True)
        return Listening(("bomb.ticking", "bomb.rulings"), answers=self.referee.expect(bomb.task))

    def certainty(self, transcript: Transcript) -> Certainty | None:
        bomb = self.ticking_round
        return self.referee.certainty(bomb.task, transcript, bomb.used_words) if bomb else None

    def is_answer(self, command: Command) -> bool:
        bomb = self.ticking_round
        if bomb is None or len(command.words) != 1:
            return False
        ruling = self.referee.rule(bomb.task, Transcript.of_typed(command.words[0]), bomb.used_words)
        return ruling.verdict == "accepted" and ruling.why in ("fits", "listed")

    def would_accept(self, transcript: Transcript) -> bool:
        bomb = self.ticking_round
        return (
            bomb is not None
            and self.referee.rule(bomb.task, transcript, bomb.used_words).verdict == "accepted"
        )

    def hear(self, heard: Heard) -> None:
        bomb = self.ticking_round
        if bomb is None or self._dispute is not None or not self.race.counts(heard):
            return
        if heard.origin.seat not in (None, SHARED, *self.sides[bomb.holder]):
            return
        last = None if heard.transcript.typed else self._last_pass
        if last and heard.started < last.started:
            return  # the talk around the word that passed the bomb, which is no answer of the new holder
        ruling = self.referee.rule(bomb.task, heard.transcript, bomb.used_words)
        log.info("%s", ruling)
        if ruling.verdict == "accepted":
            self._last_pass = heard
            self._accept(ruling, bomb)
        elif ruling.why == "repeat" and last and 0 < heard.started - last.ended < SAME_BREATH:
            return  # "carton ... carton!"
        elif ruling.verdict == "refused":
            self._unjudged = ""
            self.do(Refuse(ruling.word, ruling.why))
            self._react("refuse", self._reason(ruling, bomb))
        else:
            words = self.emcee.language.answer_words(heard.transcript.text)
            if len(words) <= LONGEST_APPEAL and (ruling.verdict == "unclear" or bomb.refused is None):
                self._unjudged = ruling.word or " ".join(words)
            if ruling.verdict == "unclear":
                self._react("again", self.lines.line("bomb.again"))

    def _accept(self, ruling: Ruling, bomb: Round) -> None:
        self._unjudged = ""
        self.do(Accept(ruling.word, ruling.why))
        self._react("pass", self.lines.label("bomb.your_turn", name=clockwise(bomb.circle, bomb.holder)))
        if ruling.why == "other_spelling" and self.race.rang_at is None:
            self.emcee.say("bomb.spelled", letters=spelled(ruling.word))

    def _react(self, cue: str, text: str) -> None:
        self.emcee.skip()
        self.emcee.cue(cue)
        if self.race.rang_at is None:
            self.emcee.say_text(text)

    def _reason(self, ruling: Ruling, bomb: Round) -> str:
        """The refused word is never said: the microphone might take it for a new try."""
        why = "struck" if ruling.word in bomb.struck else ruling.why
        key = f"bomb.refused.{why}"
        return self.lines.line(
            key if self.lines.has(key) else "bomb.refused.other", letters=self._letters(bomb.task)
        )

    def _prepare(self, bomb: Round) -> None:
        texts = [self.lines.label("bomb.your_turn", name=name) for name in bomb.circle]
        reasons = ("missing_letters", "at_start", "at_end") if isinstance(bomb.task, LetterTask) else ()
        for key in ("bomb.again", *(f"bomb.refused.{why}" for why in ("repeat", *reasons))):
            texts += [text.format(letters=self._letters(bomb.task)) for text in self.lines.wordings(key)]
        self.emcee.prepare(texts)
        if isinstance(bomb.task, CategoryTask):
            self.referee.categories.answers(bomb.task)  # builds its index now, and not at the first answer

    # The table overrules the host

    def likely_commands(self) -> list[Command]:
        return [] if self._dispute else super().likely_commands()  # the referee would remember a ruling

    def do_challenge(self, command: Command) -> None:
        bomb = self.round
        if bomb is None or not bomb.can_challenge:
            self.emcee.say("bomb.nothing_to_challenge")
        else:
            last = bomb.answers[-1]
            self._ask_table(last.word, speaker=last.who, other=bomb.holder, is_appeal=False)

    def do_appeal(self, command: Command) -> None:
        bomb = self.round
        word = self._unjudged or (bomb.refused if bomb else None)
        if bomb is None or not word:
            self.emcee.say("bomb.nothing_to_appeal")
        else:
            self._ask_table(
                word, speaker=bomb.holder, other=clockwise(bomb.circle, bomb.holder), is_appeal=True
            )

    def do_disown(self, command: Command) -> None:
        bomb = self.round
        if bomb is None or not bomb.can_challenge:
            self.emcee.say("bomb.nothing_to_challenge")
            return
        self._interrupt()
        self.do(Strike(heckled=True))
        self.emcee.say("bomb.heckled")
        self.enter()

    def _interrupt(self) -> None:
        self.timer.clear()
        self._stop_fuse(self.command_began)

    def _ask_table(self, word: str, speaker: str, other: str, is_appeal: bool) -> None:
        self._interrupt()
        neutral = [side for side in self.sides if side not in (speaker, other)] or [other]
        people = [person for side in neutral for person in self.sides[side]]
        self._dispute = _Dispute(word, people[self._disputes % len(people)], is_appeal)
        self._disputes += 1
        self.emcee.say("bomb.ask_table", name=self._dispute.judge, word=word)
        self.emcee.then(lambda: self.timer.start(TABLE_ANSWER, lambda: self._settle(None)))

    def do_yes(self, command: Command) -> None:
        self._settle(counts=True)

    def do_no(self, command: Command) -> None:
        self._settle(counts=False)

    def do_upheld(self, command: Command) -> None:
        self._settle(counts=self._dispute is not None and self._dispute.is_appeal)

    def do_stands(self, command: Command) -> None:
        self._settle(counts=self._dispute is not None and not self._dispute.is_appeal)

    def _settle(self, counts: bool | None) -> None:
        dispute, bomb, self._dispute = self._dispute, self.round, None
        if dispute is None or bomb is None:
            return
        self.timer.clear()
        if counts != dispute.is_appeal:
            self.emcee.say("bomb.stands")
            if bomb.exploded:
                self.end_turn()
                return
        elif dispute.is_appeal:
            self._unjudged = ""
            self.do(Allow(dispute.word))
            if isinstance(bomb.task, CategoryTask):
                self.referee.categories.remember(bomb.task, dispute.word)
            self.emcee.say("bomb.allowed")
        else:
            self.do(Strike())
            self._forget(bomb.task, dispute.word)
            self.emcee.say("bomb.struck")
        self.enter()

    def _forget(self, task: BombTask, word: str) -> None:
        if isinstance(task, CategoryTask):
            self.referee.categories.forget(task, word)

    def do_held(self, command: Command) -> None:
        self._explode(command.value)

    def do_new_card(self, command: Command) -> None:
        self.race.clear()
        self.timer.clear()
        self.saved_clock = None
        self.do(Scrap())
        self._sound_fuse()
        self.emcee.say("bomb.new_card")
        self.next_turn()

    def do_next(self, command: Command) -> None:
        if self.winners:
            self.finish()
        elif self._dispute is not None:
            self._settle(None)
        elif self.timer.is_set:
            self.timer.clear()
            self.next_turn()

    # What is said and shown about the round

    def task_text(self, task: BombTask) -> str:
        if isinstance(task, CategoryTask):
            return self.lines.line("bomb.task.category", name=task.name)
        return self.lines.line(f"bomb.task.{task.position}", letters=self._letters(task))

    def _letters(self, task: BombTask) -> str:
        return spelled(task.letters) if isinstance(task, LetterTask) else ""

    def repeat(self) -> None:
        bomb = self.ticking_round
        if bomb is None or self._dispute is not None:
            super().repeat()
        else:
            self.emcee.say_text(self.task_text(bomb.task))

    def recap(self) -> None:
        bomb = self.ticking_round
        if self._dispute is not None:
            self.emcee.say("bomb.ask_table", name=self._dispute.judge, word=self._dispute.word)
        elif bomb is not None:
            self.emcee.say("bomb.holds", name=bomb.holder)
        else:
            super().recap()

    def round_view(self, base: View, bomb: Round) -> View:
        label, task = self.lines.label, bomb.task
        view = replace(
            base,
            headline=task.letters if isinstance(task, LetterTask) else task.name,
            detail=label(
                f"bomb.rule.{task.position}" if isinstance(task, LetterTask) else "bomb.rule.category"
            ),
            turn=bomb.holder,
            ticking=self.race.running,
            words=tuple(answer.word for answer in bomb.answers),
            buttons=self._round_buttons(bomb),
        )
        if self._dispute is not None:
            return replace(
                view, detail=label("bomb.rule.dispute", word=self._dispute.word), turn=self._dispute.judge
            )
        if bomb.exploded:
            return replace(view, headline=label("bomb.boom"), detail=view.headline)
        return replace(view, detail=label("bomb.who_held"), turn="") if self._is_spent(bomb) else view

    def _round_buttons(self, bomb: Round) -> tuple[Button, ...]:
        button = self.button
        if self._dispute is not None:
            return button("common.button.yes", "yes", primary=True), button(
                "common.button.no", "no", primary=True
            )
        new_card = button("bomb.button.new_card", "new_card")
        if self._is_spent(bomb):
            return (*(Button(side, "held", side, primary=True) for side in bomb.circle), new_card)
        buttons = []
        if bomb.can_challenge:
            buttons += [button("bomb.button.challenge", "challenge"), button("bomb.button.disown", "disown")]
        if bomb.refused or self._unjudged:
            buttons.append(button("bomb.button.appeal", "appeal"))
        return (*buttons, button("common.button.next", "next", primary=True) if bomb.exploded else new_card)
