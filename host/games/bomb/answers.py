"""Judges the answers in a bomb round, and whether they are the holder's."""

import dataclasses
import logging
import math
from dataclasses import dataclass
from itertools import islice
from typing import Any

from host.dialogue.emcee import spelled
from host.dialogue.voices import Whose
from host.engine.bomb_round import Accept, Refuse, Round
from host.engine.cards import BombTask, LetterTask
from host.games.bomb.hints import examples
from host.games.bomb.host import RoundHost
from host.hearing import Certainty, Heard, Transcript
from host.judge.letters import MISPLACED
from host.judge.referee import Referee
from host.judge.ruling import Ruling

log = logging.getLogger(__name__)

SAME_BREATH = 0.4  # seconds within which a word said twice is one answer
LONGEST_APPEAL = 4  # words
OVERLAP = 0.3  # seconds by which an answer may begin before a word of the host's has ended
LATE_ECHO = 2.0  # seconds after the computer's word in which hearing it again is no repeat
_GUESSED = 0.5  # the belief in an answer that is on no list


@dataclass(frozen=True)
class BombAnswers:
    """The task, as the reader of utterances sees it."""

    referee: Referee
    bomb: Round

    def fits(self, words: str) -> bool:
        """A repeat fits too, so that it is refused as one. Two words with the letters may be a command."""
        ruling = self.referee.rule(self.bomb.task, Transcript.of_typed(words))
        return ruling.why == "listed" or (ruling.why == "fits" and len(words.split()) == 1)

    def belief(self, transcript: Transcript, seat: str | None) -> float:
        ruling = self.referee.rule(self.bomb.task, transcript, self.bomb.used_words)
        return 0.0 if ruling.verdict != "accepted" else _GUESSED if ruling.why == "plausible" else 1.0

    def certainty(self, transcript: Transcript) -> Certainty:
        return self.referee.certainty(self.bomb.task, transcript, self.bomb.used_words)


def letters_of(task: BombTask) -> str:
    return spelled(task.letters) if isinstance(task, LetterTask) else ""


class Umpire:
    def __init__(self, scene: RoundHost[Any]) -> None:
        self._scene, self._time_limit = scene, scene.time_limit
        self._emcee, self._lines = scene.emcee, scene.lines
        self._referee = Referee(scene.setup.lang, scene.setup.rules.referee)
        self.unjudged = ""  # the holder's latest words that got no verdict
        self._last_pass: Heard | None = None
        self._doubted: tuple[str, Heard] | None = None  # the word that did not sound like the holder
        self._own_word = "", -math.inf  # the last that the host said for the card, and when it ended

    @property
    def referee(self) -> Referee:
        self._referee.audience = self._scene.setup.rules.audience
        return self._referee

    def unsaid_words(self, most: int, besides: str = "") -> list[str]:
        """The commonest that the referee would take now."""
        bomb, referee = self._scene.dealt, self.referee
        tried = (*bomb.used_words, *filter(None, (bomb.refused, besides)))
        found = examples(bomb.task, self._scene.setup, referee.categories)
        rulings = (referee.rule(bomb.task, Transcript.of_typed(word), tried) for word in found)
        return list(islice((it.word for it in rulings if it.verdict == "accepted"), most))

    def rule(self, heard: Heard) -> Ruling:
        return self.referee.rule(self._scene.dealt.task, heard.transcript, self._scene.dealt.used_words)

    def hear(self, heard: Heard) -> None:
        bomb = self._scene.ticking
        if bomb is None or not self.is_holders(heard) or self._is_echo(heard):
            return
        if heard.transcript.typed and not self._time_limit.is_on and self.rule(heard).verdict != "ignored":
            self._emcee.skip()  # they have read the card from their screen, so the fuse is lit
            heard = dataclasses.replace(heard, ended=self._emcee.stage.now())
        if not self._time_limit.counts(heard):
            return
        last = None if heard.transcript.typed else self._last_pass
        if last and heard.started < last.started:
            return  # it began before the last accepted answer, so it is not the new holder's
        ruling = self.rule(heard)
        whose = self._whose(heard, ruling)
        log.info("%s, %s", ruling, whose)
        if whose != "theirs":
            if ruling.verdict == "accepted":
                self.unjudged, self._doubted = ruling.word, (ruling.word, heard)
                if not (whose == "background" and heard.transcript.amid_talk):
                    self._react("again", self._lines.line("bomb.other_voice", name=self._scene.called))
        elif ruling.verdict == "accepted":
            self._last_pass = heard
            self._scene.voices.learn(bomb.holder, heard.voice)
            self.pass_on(Accept(ruling.word, ruling.why))
        elif ruling.why == "repeat" and last and 0 < heard.started - last.ended < SAME_BREATH:
            return  # the last holder said the word twice
        elif ruling.verdict == "refused":
            self.unjudged = ""
            self._scene.do(Refuse(ruling.word, ruling.why))
            self._react("refuse", self.reason("bomb.refused", ruling.word, ruling.why))
        else:
            words = self._emcee.language.answer_words(heard.transcript.text)
            if len(words) <= LONGEST_APPEAL and (ruling.verdict == "unclear" or bomb.refused is None):
                self.unjudged = ruling.word or " ".join(words)
            if ruling.verdict == "unclear":
                self._react("again", self._lines.line("bomb.again"))

    def note_own_word(self, word: str) -> None:
        self._own_word = word, self._emcee.stage.now()

    def _is_echo(self, heard: Heard) -> bool:
        word, ended = self._own_word
        if heard.transcript.typed or heard.started > ended + LATE_ECHO:
            return False
        signs = heard.started < ended - OVERLAP, self.rule(heard).word == word
        return (
            any(signs) if word in self._scene.dealt.used_words else all(signs)
        )  # a hint is meant to be repeated

    def _whose(self, heard: Heard, ruling: Ruling) -> Whose:
        """Whoever insists on a word gets through."""
        word, doubted = self._doubted or ("", heard)
        is_again = self.doubts_voice and word == ruling.word and heard.started > doubted.ended
        scene = self._scene
        return (
            "theirs" if is_again else scene.voices.whose(heard.voice, self._scene.dealt.holder, scene.sides)
        )

    @property
    def doubts_voice(self) -> bool:
        """Whether the latest word was good, but did not sound like the holder."""
        return bool(self._scene.ticking and self._doubted and self._doubted[0] == self.unjudged)

    def trust_voice(self) -> None:
        assert self._doubted
        heard = self._last_pass = self._doubted[1]
        self._scene.voices.learn(self._scene.dealt.holder, heard.voice)
        ruling = self.rule(heard)
        self.pass_on(Accept(ruling.word, ruling.why))

    def forget_voice(self) -> None:
        """Unlearns the voice of the last word, which may not have been its holder's."""
        self._scene.voices.forget(self._last_pass.voice if self._last_pass else None)

    def is_holders(self, heard: Heard) -> bool:
        """The table's microphone could be a heckler, so it counts only for a holder whose phone is deaf."""
        holder = self._scene.dealt.holder
        holders = self._scene.sides[holder]
        if holder in self._scene.bots:
            return False
        if heard.origin.seat is not None:
            return not self._scene.people_at(heard.origin.seat).isdisjoint(holders)
        return heard.transcript.typed or not self._emcee.stage.listening_seats().issuperset(holders)

    @property
    def can_disown(self) -> bool:
        """A word typed on a phone was no heckler's, and nor was the computer's."""
        last, is_computers = self._last_pass, self._scene.dealt.answers[-1].who in self._scene.bots
        return not (is_computers or (last and last.transcript.typed and last.origin.seat))

    def pass_on(self, answer: Accept) -> None:
        self.unjudged = ""
        self._scene.do(answer)
        self._react("pass", self._your_turn(self._scene.dealt.holder, self._scene.called))
        if answer.why == "other_spelling" and self._time_limit.rang_at is None:
            self._emcee.say("bomb.spelled", letters=spelled(answer.word))

    def _react(self, cue: str, text: str) -> None:
        self._emcee.skip()
        self._emcee.cue(cue)
        if self._time_limit.rang_at is None:
            self._emcee.say_text(text)

    def reason(self, key: str, word: str, why: str) -> str:
        """The line under `key` for a refusal. It never has the word: the microphone might hear a new try."""
        key = self._lines.first(
            f"{key}.{'struck' if word in self._scene.dealt.struck else why}", f"{key}.other"
        )
        return self._lines.line(key, letters=letters_of(self._scene.dealt.task))

    def prepare(self) -> None:
        """Has the reactions to an answer rendered ahead."""
        task, lines = self._scene.dealt.task, self._lines
        people = [(side, name) for side in self._scene.dealt.circle for name in self._scene.sides[side]]
        reasons = ["repeat"]
        if isinstance(task, LetterTask):
            reasons += filter(None, ("missing_letters", MISPLACED.get(task.position)))
        else:
            self.referee.categories.answers(task)  # builds its index now, and not at the first answer
        texts = [self._your_turn(side, name) for side, name in people]
        for key in ("bomb.again", *(f"bomb.refused.{why}" for why in reasons)):
            texts += [text.format(letters=letters_of(task)) for text in lines.wordings(key)]
        self._emcee.prepare([*texts, *(lines.label("bomb.other_voice", name=name) for _, name in people)])

    def _your_turn(self, side: str, name: str) -> str:
        key = "bomb.your_turn" if name.startswith(side) else "bomb.team.your_turn"  # "Red 2" says it all
        return self._lines.label(key, name=name, team=side)
