"""One bomb round: the announcement, the fuse and the bang. The `Umpire` judges the answers."""

import math
from typing import Any

from msgspec.structs import replace

from host.dialogue.evening.more_time import helped_after
from host.dialogue.game_scene import Part
from host.dialogue.scene import Roles
from host.engine.bomb_round import Accept, Allow, BombLit, Explode, Refuse, Round, Scrap
from host.engine.cards import BombTask, CategoryTask
from host.engine.core import Undo
from host.engine.people import PeopleAction, Rename
from host.games.bomb import display, intents
from host.games.bomb.answers import BombAnswers, Umpire, letters_of
from host.games.bomb.dealer import is_wanted
from host.games.bomb.hints import HINT_EVERY, MOST_HINTS, SLOW_BURN, Turn
from host.games.bomb.host import RoundHost
from host.games.bomb.house_rules import IN_PLAY, LEVEL
from host.hearing import Heard
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

TOP_UP = 3.0  # the least time left after a ruling, once for each side
FAIR_CHANCE = 12.0  # and for somebody who has more time: long enough for a hint
BANG_SHOWN = 4.0  # seconds, where the next card is asked for at once
_WARNINGS = {"unknown": "bomb.cannot_judge", "guessed": "bomb.must_guess", "wider": "bomb.too_narrow"}


class BombRound(Part):
    def __init__(self, scene: RoundHost[Any]) -> None:
        self._scene, self._time_limit = scene, scene.time_limit
        self._emcee, self._lines = scene.emcee, scene.lines
        self.umpire = Umpire(scene)
        self.turn = Turn()
        self._topped_up: set[str] = set()
        self._unknown_categories: set[str] = set()
        self._lit = 0  # the deal whose fuse is burning
        self._burnt_at, self._stretch = 0.0, 1.0
        self._banged_at = -math.inf

    @property
    def is_active(self) -> bool:
        return self._scene.round is not None

    @property
    def has_just_exploded(self) -> bool:
        return self._emcee.stage.now() - self._banged_at < BANG_SHOWN

    # The fuse

    def enter(self) -> None:
        bomb = self._scene.dealt
        if bomb.exploded:
            self._banged_at = self._emcee.stage.now()
            self._scene.tell_bang(bomb)
            if not bomb.answers and self._scene.setup.rules.narration != "less":
                self._give_examples(bomb)
            self._scene.end_turn()
        elif self._scene.round_phase == "correcting":
            self._emcee.say("bomb.who_held")
        elif self._lit == bomb.deal and self._time_limit.is_on:
            self._call("holds")
            self._emcee.then(self._relight)
        else:
            self._emcee.say_text(self.task_text(bomb.task))
            self._warn_of_unknown_category(bomb.task)
            self._call("holds" if bomb.answers else "starts")
            self._emcee.then(lambda: self._scene.relay("light"))
            self.umpire.prepare()

    def _warn_of_unknown_category(self, task: BombTask) -> None:
        if not isinstance(task, CategoryTask) or task.name in self._unknown_categories:
            return
        if (knowledge := self.umpire.referee.categories.knowledge(task)) != "known":
            self._unknown_categories.add(task.name)
            self._emcee.say(_WARNINGS[knowledge])

    def _give_examples(self, bomb: Round) -> None:
        if words := self.umpire.unsaid_words(2):
            first, second = map(self._emcee.written, (words[0], words[-1]))
            self._scene.tell(f"bomb.examples.{'two' if words[1:] else 'one'}", first=first, second=second)

    def light(self) -> None:
        bomb = self._scene.dealt
        self._lit, self.umpire.unjudged, self._stretch = bomb.deal, "", 1.0
        self._topped_up.clear()
        self._time_limit.start(bomb.fuse, "bang", self._run_out)
        self._emcee.stage.log(BombLit(str(bomb.task), bomb.holder))

    def follow_clock(self) -> None:
        """At every tick: times the turn, slows the fuse for somebody with more time, and gives hints."""
        bomb, fuse, now = self._scene.dealt, self._time_limit, self._emcee.stage.now()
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
        return self._scene.called in self._scene.setup.rules.more_time

    def _relight(self) -> None:
        if bomb := self._scene.ticking:
            at_least = 0 if bomb.holder in self._topped_up else TOP_UP
            if self._time_limit.left < TOP_UP:
                self._topped_up.add(bomb.holder)
            self._time_limit.go_on(at_least)

    def _run_out(self) -> None:
        self._emcee.suspend()
        self._scene.do(Explode(self._scene.dealt.deal))
        self._scene.enter()

    def after_people(self, action: PeopleAction) -> None:
        if not isinstance(action, Rename):
            self.umpire.unjudged = ""

    # What is heard

    def listening(self, below: Listening) -> Listening:
        scene, bomb = self._scene, self._scene.dealt
        if scene.round_phase == "correcting":
            held = {"held": self._side_by_name(bomb.circle)}
            return Listening((intents.WHO_HELD, intents.AFTER_BANG), "asked", allowed=held)
        last = {"word": {word: word for word in (*bomb.used_words[-1:], bomb.refused) if word}}
        if bomb.exploded:
            others = self._side_by_name(tuple(it for it in bomb.circle if it != bomb.holder))
            after_bang = (intents.AFTER_BANG,) if isinstance(scene.match.undoable(), Explode) else ()
            phases = (intents.EXPLODED, intents.RULINGS, intents.HOUSE, *after_bang)
            return Listening(phases, known=last, allowed={"held": others})
        return Listening(
            (intents.TICKING, intents.RULINGS, intents.HOUSE, *below.phases),
            known=last,
            allowed=below.allowed,
            answers=BombAnswers(self.umpire.referee, bomb),
            expectation=self.umpire.referee.expect(bomb.task),
        )

    def _side_by_name(self, sides: tuple[str, ...]) -> dict[str, str]:
        return {name: side for side in sides for name in (side, *self._scene.sides.get(side, ()))}

    def hear(self, heard: Heard) -> None:
        self.umpire.hear(heard)

    def say_unmatched(self, heard: Heard) -> None:
        if self._scene.ticking is None:
            self._scene.relay("say_help")
        elif self.umpire.is_holders(heard):
            self._emcee.say("bomb.no_answer")
        else:
            self.say_turn()

    def before_undo(self) -> None:
        if isinstance(self._scene.match.undoable(), Accept | Allow):
            self.umpire.forget_voice()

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
        if isinstance(scene.match.undoable(), Explode) and scene.round_phase != "correcting":
            scene.drop_clocks()
            scene.do(Undo())
        if scene.round_phase == "correcting":
            scene.do(Explode(scene.dealt.deal, command.player))
        else:
            scene.relay("hand_on_card", command.player)

    def do_new_card(self, command: Command) -> None:
        self._scene.drop_clocks()
        self._scene.do(Scrap())
        self._emcee.say("bomb.new_card")
        self._scene.next_turn()

    def _set_rule(self, command: Command) -> None:
        change = {**IN_PLAY, **LEVEL.switches}[command.intent]
        rules = replace(self._scene.setup.rules, **change)
        with self._emcee.aside():
            if not any(is_wanted(task, rules) for task in self._scene.deck.bombs):
                self._emcee.say("bomb.no_such_cards")
                return
            self._scene.change_rules(rules, self._scene.deck)
            self._emcee.say(f"bomb.set.{command.intent}")
            if self._scene.ticking and change.keys().isdisjoint(("any_voice", "level")):
                self._emcee.say("bomb.from_next_card")

    do_only_letters = do_only_categories = do_both = _set_rule
    do_any_voice = do_own_voice = _set_rule
    do_shorter_fuse = do_normal_fuse = do_longer_fuse = _set_rule
    do_easy_bots = do_adaptive_bots = do_hard_bots = _set_rule

    def do_more_time(self, command: Command) -> None:
        scene = self._scene
        with self._emcee.aside():
            helped = helped_after(scene, command, [scene.called] if scene.ticking else [])
        scene.change_rules(replace(scene.setup.rules, more_time=helped), scene.deck)

    do_same_time = do_more_time

    # What is said and shown

    def _call(self, line: str) -> None:
        name, side = self._scene.called, self._scene.dealt.holder
        key = f"bomb.{line}" if name.startswith(side) else f"bomb.team.{line}"
        self._scene.tell(key, name=name, team=side)

    def say_turn(self) -> None:
        self._call("holds") if self._scene.ticking else self._scene.say_turn()

    def recap(self) -> None:
        self._call("holds") if self._scene.ticking else self._scene.recap()

    def repeat(self) -> None:
        bomb = self._scene.ticking
        self._emcee.say_text(self.task_text(bomb.task)) if bomb else self._scene.repeat()

    def say_time_left(self) -> None:
        self._emcee.say("bomb.secret_fuse") if self._scene.ticking else self._scene.say_time_left()

    def say_hint(self) -> None:
        if not self._scene.ticking:
            self._scene.say_hint()
        elif self._scene.setup.rules.referee == "strict" and not self._is_helped:
            self._emcee.say("bomb.no_hint")
        elif not self._give_hint():
            self._emcee.say("bomb.hint.none")

    def _give_hint(self) -> bool:
        if words := self.umpire.unsaid_words(1):
            is_child = self._is_helped or self._scene.setup.rules.audience == "kids"
            self.turn.give_hint(self._emcee, words[0], may_tell=is_child)
            self._emcee.then(lambda: self.umpire.note_own_word(words[0]))
        return bool(words)

    def say_why(self) -> None:
        bomb, latest_first = self._scene.round, self._scene.match.played[::-1]
        if self.umpire.doubts_voice:
            self._emcee.say("bomb.why.other_voice", name=self._scene.called)
        elif bomb and self.umpire.unjudged and self._scene.ticking:
            self._emcee.say("bomb.why.unjudged")
        elif bomb and bomb.refused:
            why = next(it.why for it in latest_first if isinstance(it, Refuse) and it.word == bomb.refused)
            self._emcee.say_text(self.umpire.reason("bomb.why.refused", bomb.refused, why))
            self._emcee.say("bomb.why.may_appeal")
        else:
            self._scene.say_why()

    def task_text(self, task: BombTask) -> str:
        if isinstance(task, CategoryTask):
            return self._lines.line("bomb.task.category", name=task.name)
        return self._lines.line(f"bomb.task.{task.position}", letters=letters_of(task))

    def view(self, below: View) -> View:
        return display.view(self._scene, self.umpire, below)
