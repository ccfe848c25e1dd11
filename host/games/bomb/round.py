"""One bomb round: the announcement, the fuse, the answers and the bang.

A round is "ticking" until the bang and "exploded" after it. Undoing the bang makes it "correcting": the
fuse's length is known by then, so the table names the holder instead of playing on.
"""

import dataclasses
import logging
import math
from itertools import islice
from typing import Any, Literal

from msgspec.structs import replace

from host.dialogue.emcee import spelled
from host.dialogue.evening.more_time import helped_after
from host.dialogue.game_scene import Part
from host.dialogue.scene import Roles
from host.dialogue.voices import Whose
from host.engine.bomb_round import Accept, Allow, BombLit, Explode, Refuse, Round, Scrap
from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.engine.core import Undo
from host.engine.people import PeopleAction, Rename
from host.games.bomb import intents
from host.games.bomb.answers import BombAnswers
from host.games.bomb.dealer import is_wanted
from host.games.bomb.examples import examples
from host.games.bomb.host import RoundHost
from host.games.bomb.house_rules import IN_PLAY, LEVEL
from host.games.bomb.turn import HINT_EVERY, MOST_HINTS, SLOW_BURN, Turn
from host.hearing import Heard, Transcript
from host.judge.letters import MISPLACED
from host.judge.referee import Referee
from host.judge.ruling import Ruling
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import Spotlight, View

log = logging.getLogger(__name__)

TOP_UP = 3.0  # the least time left after a ruling, once for each side
FAIR_CHANCE = 12.0  # and for somebody who has more time: long enough for a hint
SAME_BREATH = 0.4  # seconds within which a word said twice is one answer
LONGEST_APPEAL = 4  # words
OVERLAP = 0.3  # seconds by which an answer may begin before a word of the host's has ended
LATE_ECHO = 2.0  # seconds after the computer's word in which hearing it again is no repeat
BANG_SHOWN = 4.0  # seconds, where the next card is asked for at once


class BombRound(Part):
    def __init__(self, scene: RoundHost[Any]) -> None:
        self._scene, self._time_limit = scene, scene.time_limit
        self._emcee, self._lines = scene.emcee, scene.lines
        self._referee = Referee(scene.setup.lang, scene.setup.rules.referee)
        self.unjudged = ""  # the holder's latest words that got no verdict
        self._topped_up: set[str] = set()
        self._unknown_categories: set[str] = set()
        self._lit = 0  # the deal whose fuse is burning
        self._last_pass: Heard | None = None
        self._doubted: tuple[str, Heard] | None = None  # the word that did not sound like the holder
        self.turn = Turn()
        self._burnt_at, self._stretch = 0.0, 1.0
        self._banged_at = -math.inf
        self._own_word = "", -math.inf  # the last that the host said for the card, and when it ended

    @property
    def referee(self) -> Referee:
        self._referee.audience = self._scene.setup.rules.audience
        return self._referee

    @property
    def is_active(self) -> bool:
        return self._scene.round is not None

    @property
    def bomb(self) -> Round:
        assert self._scene.round
        return self._scene.round

    @property
    def phase(self) -> Literal["ticking", "exploded", "correcting"]:
        if self.bomb.exploded:
            return "exploded"
        undone = any(isinstance(it, Explode) and it.deal == self.bomb.deal for it in self._scene.match.played)
        return "correcting" if undone else "ticking"

    @property
    def ticking(self) -> Round | None:
        """The round whose bang is still to come, also while a dispute stops its fuse."""
        return self.bomb if self.is_active and self.phase == "ticking" else None

    @property
    def has_just_exploded(self) -> bool:
        return self._emcee.stage.now() - self._banged_at < BANG_SHOWN

    # The fuse

    def enter(self) -> None:
        bomb = self.bomb
        if bomb.exploded:
            self._banged_at = self._emcee.stage.now()
            self._scene.tell_bang(bomb)
            if not bomb.answers and self._scene.setup.rules.narration != "less":
                self._give_examples(bomb)
            self._scene.end_turn()
        elif self.phase == "correcting":
            self._emcee.say("bomb.who_held")
        elif self._lit == bomb.deal and self._time_limit.is_on:
            self._call("holds", bomb)
            self._emcee.then(self._relight)
        else:
            self._emcee.say_text(self.task_text(bomb.task))
            self._admit_ignorance(bomb.task)
            self._call("holds" if bomb.answers else "starts", bomb)
            self._emcee.then(lambda: self._scene.relay("light"))
            self._prepare(bomb)

    def _admit_ignorance(self, task: BombTask) -> None:
        if not isinstance(task, CategoryTask) or task.name in self._unknown_categories:
            return
        if (knowledge := self.referee.categories.knowledge(task)) != "known":
            self._unknown_categories.add(task.name)
            self._emcee.say("bomb.cannot_judge" if knowledge == "unknown" else "bomb.must_guess")

    def _give_examples(self, bomb: Round) -> None:
        if words := self.unsaid_words(2):
            first, second = map(self._emcee.written, (words[0], words[-1]))
            self._scene.tell(f"bomb.examples.{'two' if words[1:] else 'one'}", first=first, second=second)

    def unsaid_words(self, most: int, besides: str = "") -> list[str]:
        """The commonest that the referee would take now."""
        bomb, referee = self.bomb, self.referee
        tried = (*bomb.used_words, *filter(None, (bomb.refused, besides)))
        found = examples(bomb.task, self._scene.setup, referee.categories)
        rulings = (referee.rule(bomb.task, Transcript.of_typed(word), tried) for word in found)
        return list(islice((it.word for it in rulings if it.verdict == "accepted"), most))

    def light(self) -> None:
        bomb = self.bomb
        self._lit, self.unjudged, self._stretch = bomb.deal, "", 1.0
        self._topped_up.clear()
        self._time_limit.start(bomb.fuse, "bang", self._run_out)
        self._emcee.stage.log(BombLit(str(bomb.task), bomb.holder))

    def burn(self) -> None:
        """Follows the fuse, at every tick."""
        bomb, fuse, now = self.bomb, self._time_limit, self._emcee.stage.now()
        if (key := (bomb.deal, bomb.holder, len(bomb.answers), len(bomb.struck))) != self.turn.key:
            self.turn = Turn(key, bomb.holder)
        since, self._burnt_at = self._burnt_at, now
        if not fuse.running or bomb.exploded:
            return
        self.turn.seconds += min(now - since, 1.0)  # there is no tick in a pause
        stretch = SLOW_BURN if self._is_helped else 1.0
        if stretch != self._stretch:
            left = fuse.left * stretch / self._stretch
            if self._is_helped and bomb.holder not in self._topped_up and left < FAIR_CHANCE:
                left = FAIR_CHANCE
                self._topped_up.add(bomb.holder)
            fuse.start(left, "bang", self._run_out)
            self._stretch = stretch
        is_stuck = self._is_helped and self.turn.seconds > HINT_EVERY * (self.turn.hints + 1)
        if is_stuck and self.turn.hints < MOST_HINTS and not self._emcee.speaking and not self._give_hint():
            self.turn.hints += 1

    @property
    def _is_helped(self) -> bool:
        return self._called(self.bomb) in self._scene.setup.rules.more_time

    def _relight(self) -> None:
        bomb = self.ticking
        if bomb is not None:
            first_time = bomb.holder not in self._topped_up
            if self._time_limit.left < TOP_UP:
                self._topped_up.add(bomb.holder)
            self._time_limit.go_on(TOP_UP if first_time else 0)

    def _run_out(self) -> None:
        self._emcee.suspend()
        self._scene.do(Explode(self.bomb.deal))
        self._scene.enter()

    def after_people(self, action: PeopleAction) -> None:
        if not isinstance(action, Rename):
            self.unjudged = ""

    # Answers

    def listening(self, below: Listening) -> Listening:
        bomb, phase = self.bomb, self.phase
        if phase == "correcting":
            return Listening(
                (intents.WHO_HELD, intents.AFTER_BANG), "asked", allowed={"held": self._side_of(bomb.circle)}
            )
        last = {"word": {word: word for word in (*bomb.used_words[-1:], bomb.refused) if word}}
        heard = Listening(
            (intents.EXPLODED, intents.RULINGS, intents.HOUSE, *below.phases),
            known=last,
            allowed=below.allowed,
        )
        if phase == "exploded":
            others = self._side_of(tuple(it for it in bomb.circle if it != bomb.holder))
            is_open = isinstance(self._scene.match.undoable(), Explode)
            phases = (*heard.phases[:3], *[intents.AFTER_BANG] * is_open)
            return dataclasses.replace(heard, phases=phases, allowed={"held": others})
        answers, expectation = BombAnswers(self.referee, bomb), self.referee.expect(bomb.task)
        return dataclasses.replace(
            heard, phases=(intents.TICKING, *heard.phases[1:]), answers=answers, expectation=expectation
        )

    def _side_of(self, sides: tuple[str, ...]) -> dict[str, str]:
        return {name: side for side in sides for name in (side, *self._scene.sides.get(side, ()))}

    def say_unmatched(self, heard: Heard) -> None:
        if self.ticking is None:
            self._scene.relay("say_help")
        elif self._is_holders(heard, self.bomb):
            self._emcee.say("bomb.no_answer")
        else:
            self.say_turn()

    def rule(self, heard: Heard) -> Ruling:
        return self.referee.rule(self.bomb.task, heard.transcript, self.bomb.used_words)

    def hear(self, heard: Heard) -> None:
        bomb = self.ticking
        if bomb is None or not self._is_holders(heard, bomb) or self._is_echo(heard):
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
            if ruling.verdict == "accepted" and not (whose == "background" and heard.transcript.amid_talk):
                self._react("again", self._lines.line("bomb.other_voice", name=self._called(bomb)))
        elif ruling.verdict == "accepted":
            self._last_pass = heard
            self._scene.voices.learn(bomb.holder, heard.voice)
            self.pass_on(Accept(ruling.word, ruling.why))
        elif ruling.why == "repeat" and last and 0 < heard.started - last.ended < SAME_BREATH:
            return  # the last holder said the word twice
        elif ruling.verdict == "refused":
            self.unjudged = ""
            self._scene.do(Refuse(ruling.word, ruling.why))
            self._react("refuse", self._reason(ruling, bomb))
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
        return any(signs) if word in self.bomb.used_words else all(signs)  # a hint is meant to be repeated

    def _whose(self, heard: Heard, ruling: Ruling) -> Whose:
        """Whoever insists on a word gets through."""
        word, doubted = self._doubted or ("", heard)
        is_again = self.doubts_voice and word == ruling.word and heard.started > doubted.ended
        scene = self._scene
        return "theirs" if is_again else scene.voices.whose(heard.voice, self.bomb.holder, scene.sides)

    @property
    def doubts_voice(self) -> bool:
        """Whether the latest word was good, but did not sound like the holder."""
        return bool(self.ticking and self._doubted and self._doubted[0] == self.unjudged)

    def trust_voice(self) -> None:
        assert self._doubted
        heard = self._last_pass = self._doubted[1]
        self._scene.voices.learn(self.bomb.holder, heard.voice)
        ruling = self.rule(heard)
        self.pass_on(Accept(ruling.word, ruling.why))

    def doubt_voice(self) -> None:
        """The last word may not have been its holder's."""
        self._scene.voices.forget(self._last_pass.voice if self._last_pass else None)

    def before_undo(self) -> None:
        if isinstance(self._scene.match.undoable(), Accept | Allow):
            self.doubt_voice()

    def _is_holders(self, heard: Heard, bomb: Round) -> bool:
        """The table's microphone could be a heckler, so it counts only for a holder whose phone is deaf."""
        holders = self._scene.sides[bomb.holder]
        if bomb.holder in self._scene.bots:
            return False
        if heard.origin.seat is not None:
            return not self._scene.people_at(heard.origin.seat).isdisjoint(holders)
        return heard.transcript.typed or not self._emcee.stage.listening_seats().issuperset(holders)

    @property
    def can_disown(self) -> bool:
        """A word typed on a phone was no heckler's, and nor was the computer's."""
        last, is_computers = self._last_pass, self.bomb.answers[-1].who in self._scene.bots
        return not (is_computers or (last and last.transcript.typed and last.origin.seat))

    def pass_on(self, answer: Accept) -> None:
        self.unjudged = ""
        self._scene.do(answer)
        self._react("pass", self._your_turn(self.bomb.holder, self._called(self.bomb)))
        if answer.why == "other_spelling" and self._time_limit.rang_at is None:
            self._emcee.say("bomb.spelled", letters=spelled(answer.word))

    def _react(self, cue: str, text: str) -> None:
        self._emcee.skip()
        self._emcee.cue(cue)
        if self._time_limit.rang_at is None:
            self._emcee.say_text(text)

    def _reason(self, ruling: Ruling, bomb: Round) -> str:
        """The refused word is never said: the microphone might take it for a new try."""
        why = "struck" if ruling.word in bomb.struck else ruling.why
        key = f"bomb.refused.{why}"
        return self._lines.line(
            key if self._lines.has(key) else "bomb.refused.other", letters=self._letters(bomb.task)
        )

    def _prepare(self, bomb: Round) -> None:
        task = bomb.task
        texts = [self._your_turn(side, name) for side in bomb.circle for name in self._scene.sides[side]]
        reasons = ["missing_letters"] if isinstance(task, LetterTask) else []
        reasons += (
            [MISPLACED[task.position]] if isinstance(task, LetterTask) and task.position in MISPLACED else []
        )
        for key in ("bomb.again", *(f"bomb.refused.{why}" for why in ("repeat", *reasons))):
            texts += [text.format(letters=self._letters(bomb.task)) for text in self._lines.wordings(key)]
        texts += [
            self._lines.label("bomb.other_voice", name=name)
            for it in bomb.circle
            for name in self._scene.sides[it]
        ]
        self._emcee.prepare(texts)
        if isinstance(bomb.task, CategoryTask):
            self.referee.categories.answers(bomb.task)  # builds its index now, and not at the first answer

    # Commands

    def roles(self) -> Roles:
        bomb = self._scene.round
        speakers = self._scene.sides.get(bomb.answers[-1].who, ()) if bomb and bomb.answers else ()
        return {
            "speaker": speakers,
            "mover": speakers if isinstance(self._scene.match.undoable(), Accept) else (),
        }

    def do_held(self, command: Command) -> None:
        scene = self._scene
        if isinstance(scene.match.undoable(), Explode) and not (
            self.is_active and self.phase == "correcting"
        ):
            scene.drop_clocks()
            scene.do(Undo())
        if self.is_active and self.phase == "correcting":
            scene.do(Explode(self.bomb.deal, command.player))
        else:
            scene.relay("hand_on_card", command.player)

    def do_new_card(self, command: Command) -> None:
        self._scene.drop_clocks()
        self._scene.do(Scrap())
        self._emcee.say("bomb.new_card")
        self._scene.next_turn()

    def _set_rule(self, command: Command) -> None:
        change = ({**IN_PLAY, **LEVEL.switches})[command.intent]
        rules = replace(self._scene.setup.rules, **change)
        with self._emcee.aside():
            if not any(is_wanted(task, rules) for task in self._scene.deck.bombs):
                self._emcee.say("bomb.no_such_cards")
                return
            self._scene.change_rules(rules, self._scene.deck)
            self._emcee.say(f"bomb.set.{command.intent}")
            if self.ticking and change.keys().isdisjoint(("any_voice", "level")):
                self._emcee.say("bomb.from_next_card")

    do_only_letters = do_only_categories = do_both = _set_rule
    do_any_voice = do_own_voice = _set_rule
    do_shorter_fuse = do_normal_fuse = do_longer_fuse = _set_rule
    do_easy_bots = do_adaptive_bots = do_hard_bots = _set_rule

    def do_more_time(self, command: Command) -> None:
        scene = self._scene
        with self._emcee.aside():
            helped = helped_after(scene, command, [self._called(self.bomb)] if self.ticking else [])
        scene.change_rules(replace(scene.setup.rules, more_time=helped), scene.deck)

    do_same_time = do_more_time

    # What is said and shown

    def _called(self, bomb: Round) -> str:
        """The members of a team are called by turns, though the word of any of them counts."""
        people = self._scene.sides[bomb.holder]
        words_said = sum(answer.who == bomb.holder for answer in bomb.answers)
        return people[words_said % len(people)]

    def _your_turn(self, side: str, name: str) -> str:
        key = "bomb.your_turn" if name.startswith(side) else "bomb.team.your_turn"  # "Red 2" says it all
        return self._lines.label(key, name=name, team=side)

    def _call(self, line: str, bomb: Round) -> None:
        name = self._called(bomb)
        key = f"bomb.{line}" if name.startswith(bomb.holder) else f"bomb.team.{line}"
        self._scene.tell(key, name=name, team=bomb.holder)

    def say_turn(self) -> None:
        self._call("holds", self.bomb) if self.ticking else self._scene.say_turn()

    def recap(self) -> None:
        self._call("holds", self.bomb) if self.ticking else self._scene.recap()

    def repeat(self) -> None:
        self._emcee.say_text(self.task_text(self.bomb.task)) if self.ticking else self._scene.repeat()

    def say_time_left(self) -> None:
        self._emcee.say("bomb.secret_fuse") if self.ticking else self._scene.say_time_left()

    def say_hint(self) -> None:
        if not self.ticking:
            self._scene.say_hint()
        elif self._scene.setup.rules.referee == "strict" and not self._is_helped:
            self._emcee.say("bomb.no_hint")
        elif not self._give_hint():
            self._emcee.say("bomb.hint.none")

    def _give_hint(self) -> bool:
        if words := self.unsaid_words(1):
            is_child = self._is_helped or self._scene.setup.rules.audience == "kids"
            self.turn.give_hint(self._emcee, words[0], may_tell=is_child)
            self._emcee.then(lambda: self.note_own_word(words[0]))
        return bool(words)

    def say_why(self) -> None:
        bomb, latest_first = self._scene.round, self._scene.match.played[::-1]
        if self.doubts_voice:
            self._emcee.say("bomb.why.other_voice", name=self._called(self.bomb))
        elif bomb and self.unjudged and self.ticking:
            self._emcee.say("bomb.why.unjudged")
        elif bomb and bomb.refused:
            why = next(it.why for it in latest_first if isinstance(it, Refuse) and it.word == bomb.refused)
            key = f"bomb.why.refused.{'struck' if bomb.refused in bomb.struck else why}"
            self._emcee.say(
                key if self._lines.has(key) else "bomb.why.refused.other", letters=self._letters(bomb.task)
            )
            self._emcee.say("bomb.why.may_appeal")
        else:
            self._scene.say_why()

    def task_text(self, task: BombTask) -> str:
        if isinstance(task, CategoryTask):
            return self._lines.line("bomb.task.category", name=task.name)
        return self._lines.line(f"bomb.task.{task.position}", letters=self._letters(task))

    def _letters(self, task: BombTask) -> str:
        return spelled(task.letters) if isinstance(task, LetterTask) else ""

    def view(self, below: View) -> View:
        bomb, label, button = self.bomb, self._lines.label, self._scene.button
        task = bomb.task
        headline, rule = (
            (task.letters, task.position) if isinstance(task, LetterTask) else (task.name, "category")
        )
        words = tuple(self._emcee.written(answer.word) for answer in bomb.answers)
        view = replace(
            below,
            theme="bomb",
            headline=headline,
            turn=bomb.holder,
            ticking=self._time_limit.running,
            words=words,
        )
        new_card = button("bomb.button.new_card", "new_card", in_menu=True)
        if self.phase == "correcting":
            sides = [button("common.button.name", "held", True, players=(side,)) for side in bomb.circle]
            return replace(view, detail=label("bomb.rule.who_held"), turn="", buttons=(*sides, new_card))
        open_rulings = ["challenge", *["disown"] * self.can_disown] if bomb.can_challenge else []
        about = {
            "challenge": "".join(words[-1:]),
            "appeal": self._emcee.written(self.unjudged or bomb.refused or ""),
        }
        rulings = [
            replace(button(f"bomb.button.{it}", it), note=about.get(it, ""))
            for it in open_rulings + ["appeal"] * bool(bomb.refused or self.unjudged)
        ]
        if bomb.exploded:
            go_on = button("common.button.next", "next", primary=True)
            people, rows = self._scene.members(bomb.holder), self._scene.bang_rows(bomb)
            bang = Spotlight("bang", label("bomb.boom"), label("bomb.caught", name=bomb.holder), people, rows)
            buttons = (*rulings, go_on, *below.buttons)
            return replace(view, spotlight=bang, headline=bang.headline, detail=headline, buttons=buttons)
        hint = button("bomb.button.hint", "hint", in_menu=True)
        return replace(view, detail=label(f"bomb.rule.{rule}"), buttons=(*rulings, hint, new_card))
