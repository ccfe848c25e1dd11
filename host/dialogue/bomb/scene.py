"""Hosts Tick Tack Bumm as a game of its own."""

import dataclasses
from collections.abc import Callable, Mapping

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.bomb import dealer
from host.dialogue.bomb.absence import Absence, Keyboard
from host.dialogue.bomb.display import round_view
from host.dialogue.bomb.round import RoundScene
from host.dialogue.emcee import Emcee
from host.dialogue.scene import Listening, Roles
from host.dialogue.stage import Recorder
from host.engine.bomb import Forgive, State
from host.engine.bomb_round import Accept, Allow, Explode, Refuse, Round
from host.engine.core import Action, Event, IllegalAction, Match
from host.engine.people import Leave, PeopleAction
from host.engine.setup import Setup
from host.hearing import Heard
from host.understanding.intents import Command
from host.views import SHARED, Score, View

SCORE_EVERY = 3  # rounds
STILL_THERE = 8.0  # seconds to wait for a sign of a silent holder
PHONES_PATIENCE = 180.0  # seconds after which the first bomb is lit without them


class BombScene(RoundScene[State]):
    def __init__(
        self, emcee: Emcee, setup: Setup, match: Match[State], recorder: Recorder, deck: Deck
    ) -> None:
        super().__init__(emcee, setup, match, recorder)
        self.deck = deck
        self._absence = Absence()

    @property
    def round(self) -> Round | None:
        return self.state.round

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {name: (name,) for name in self.state.present}

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    @property
    def away(self) -> tuple[str, ...]:
        return self.state.away

    @property
    def loser(self) -> str:
        return max(self.state.present, key=self.state.cards.__getitem__)

    def present_setup(self) -> Setup:
        return replace(self.setup, players=self.state.present)

    def enter(self) -> None:
        if self.round is None:
            (self.celebrate if self.winners else self.next_turn)()
        else:
            self.enter_round(self.round)

    def next_turn(self) -> None:
        self.saved_clock = None
        if self.state.lives and not self.match.played:
            self.emcee.say_text(self.lines.count("bomb.lives.each", self.state.lives))
        self.do(dealer.deal(self.setup, self.deck.bombs, self.match.played))
        if self.state.settled.rounds_left == 1 and self.state.rounds > 1:
            self.emcee.say("bomb.last_round")
        self.enter()

    def tell_bang(self, bomb: Round) -> None:
        narration = self.setup.rules.narration
        if self.state.lives:
            self._tell_life_lost(bomb.holder)
        else:
            self._tell_card_taken(bomb)
        if narration == "more" and len(bomb.answers) > 1:
            self.emcee.say(
                "bomb.words_found", n=len(bomb.answers), word=self.emcee.written(bomb.answers[-1].word)
            )

    def _tell_life_lost(self, name: str) -> None:
        if left := self._standing(name):
            self.tell("bomb.lives.lost", name=name, lives=self.lines.count("bomb.lives.count", left))
        else:
            self.tell("bomb.is_out", name=name)
        if self.setup.rules.narration == "more" and not self.winners:
            self._say_cards()

    def _tell_card_taken(self, bomb: Round) -> None:
        before, after = self.state.settled, self.state.tally
        self.tell("bomb.takes_card" if before.rounds_left else "bomb.is_out", name=bomb.holder)
        played = self.state.rounds - after.rounds_left
        is_due = {"less": False, "normal": played % SCORE_EVERY == 0, "more": True}[
            self.setup.rules.narration
        ]
        if before.rounds_left and (after.rounds_left == 0 or is_due):
            self._say_cards()
        if after.rounds_left == 0 and not self.winners:
            self.emcee.say("bomb.tie", names=self.emcee.language.join(after.circle))

    # The first bomb waits for the phones

    def light(self, bomb: Round) -> None:
        self.waits_for_phones &= not self._has_all_phones
        if self.waits_for_phones:
            self.emcee.say("bomb.waiting_for_phones")
            self.timer.start(PHONES_PATIENCE, self._stop_waiting)
        else:
            super().light(bomb)

    @property
    def _has_all_phones(self) -> bool:
        seated = self.emcee.stage.seated()
        return SHARED in seated or seated.issuperset(self.setup.players)

    @property
    def _is_waiting_for_phones(self) -> bool:
        return self.waits_for_phones and self.timer.is_set

    def _stop_waiting(self) -> None:
        self.waits_for_phones = False
        self.timer.clear()
        self.enter()

    def joined(self, seat: str) -> None:
        if self._is_waiting_for_phones and self._has_all_phones:
            self._stop_waiting()

    def do_next(self, command: Command) -> None:
        self._stop_waiting() if self._is_waiting_for_phones else super().do_next(command)

    # An empty chair

    def do(self, action: Action) -> list[Event]:
        if self.round and isinstance(action, Accept | Refuse | Allow):
            self._absence.note_speech(self.round.deal, self.round.holder)
        events = super().do(action)
        if self.round and isinstance(action, Explode):
            self._absence.note_bang(self.round)
        return events

    def hear(self, heard: Heard) -> None:
        is_first_answer = self._is_waiting_for_phones and (
            heard.transcript.typed or self.would_accept(heard.transcript)
        )
        if self.round and is_first_answer:
            self.waits_for_phones = False
            self.timer.clear()
            self.light(self.round)
            heard = dataclasses.replace(heard, ended=self.emcee.stage.now())
        if self.round:
            self._absence.note_speech(self.round.deal, heard.origin.seat)
        self._absence.has_company |= heard.origin.seat is not None or not heard.transcript.typed
        if self._absence.asked and self._absence.asked == heard.origin.seat:
            self._settle_absence(is_there=True)
        else:
            super().hear(heard)

    def after_bang(self, bomb: Round) -> None:
        if self._absence.suspects(bomb) and self._is_worth_asking(bomb.holder):
            self._absence.asked = bomb.holder
            self.emcee.say("bomb.absent.ask", name=bomb.holder)
            self.emcee.then(lambda: self.timer.start(STILL_THERE, lambda: self._settle_absence(None)))
        else:
            super().after_bang(bomb)

    def _is_worth_asking(self, name: str) -> bool:
        """Not if a piped game is playing itself out, or if they could not sit out."""
        stage = self.emcee.stage
        is_piped = isinstance(stage, Keyboard) and stage.typing_ended and not self._absence.has_company
        if is_piped or self.winners:
            return False
        try:
            self.match.check(Leave(name, for_now=True))
        except IllegalAction:
            return False
        return True

    def _settle_absence(self, is_there: bool | None) -> None:
        name = self._absence.asked
        self.timer.clear()
        if name and (self._absence.silence_means_gone() if is_there is None else not is_there):
            self.change_people(Leave(name, for_now=True))
        else:
            self._absence.forget()
        self.enter()

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        if self._absence.asked and intent in ("yes", "no", "next"):
            return lambda _: self._settle_absence(intent != "no")
        return super().handler(intent)

    def change_people(self, action: PeopleAction) -> None:
        asked, self._absence.asked = self._absence.asked, None
        super().change_people(action)
        if asked:
            self.timer.clear()  # `enter` puts the question again if it still stands
        if asked in self.away and not self.winners:
            self.do(Forgive())
            self._absence.forget()
            self.emcee.say("bomb.absent.forgiven")

    def undo(self) -> None:
        self._absence.forget()
        super().undo()

    def recap(self) -> None:
        if self._absence.asked:
            self.emcee.say("bomb.absent.ask", name=self._absence.asked)
        else:
            super().recap()

    # What may be said, what is told and what is shown

    def roles(self) -> Roles:
        return {**super().roles(), "asked": (self._absence.asked or "",)}

    def listening(self) -> Listening:
        if self._absence.asked:
            return Listening(("bomb.absent", "common.confirm"))
        return Listening() if self.round is None else self.round_listening(self.round)

    def say_score(self) -> None:
        self._say_cards()
        if (left := self.state.tally.rounds_left) and not self.state.lives and not self.winners:
            self.emcee.say_text(self.lines.count("bomb.rounds_left", left))

    @property
    def lesson(self) -> str:
        return "bomb.lives.lesson" if self.state.lives else "bomb.lesson"

    def _standing(self, name: str) -> int:
        """The cards taken, or the lives left."""
        cards = self.state.cards[name]
        return self.state.lives - cards if self.state.lives else cards

    @property
    def _round_number(self) -> int:
        return self.state.rounds - self.state.settled.rounds_left + 1

    def say_progress(self) -> None:
        number, rounds = self._round_number, self.state.rounds
        if self.winners:
            self.emcee.say("common.game_is_over")
        elif self.state.lives:
            self.emcee.say("bomb.lives.progress", names=self.emcee.language.join(self.state.tally.circle))
        elif self.state.tally.rounds_left == 0:
            self.emcee.say("bomb.progress.tie_break")
        else:
            self.emcee.say(
                "bomb.progress.last" if number == rounds else "bomb.progress.round", n=number, of=rounds
            )

    def _say_cards(self) -> None:
        held = {name: self._standing(name) for name in self.state.present}
        unit = "bomb.lives.count" if self.state.lives else "bomb.cards"
        parts = []
        for count in sorted(set(held.values()), reverse=bool(self.state.lives)):
            names = self.emcee.language.join([name for name in held if held[name] == count])
            cards = self.lines.count(unit, count) if count else self.lines.label(f"{unit}.none")
            parts.append(self.lines.label("bomb.score", names=names, cards=cards))
        self.emcee.say_text(" ".join(parts))

    def say_who_is_next(self) -> None:
        self.emcee.say("bomb.starts_next", name=self.state.tally.starter)

    def view(self, viewer: str) -> View:
        state, bomb = self.state, self.round
        holder, number = bomb.holder if bomb else "", self._round_number
        stage = "bomb.round_of" if number <= state.rounds else "bomb.tie_break"
        if state.lives:
            stage = "bomb.lives.title"
        view = View(
            title=f"{self.lines.label('bomb.title')} · {self.lines.label(stage, n=number, of=state.rounds)}",
            scores=tuple(Score(name, self._standing(name), active=name == holder) for name in state.present),
            score_unit=self.lines.label("bomb.lives.unit" if state.lives else "bomb.unit"),
        )
        if asked := self._absence.asked:
            replies = tuple(self.button(f"common.button.{it}", it, primary=True) for it in ("yes", "no"))
            question = self.lines.label("bomb.absent.ask", name=asked)
            return replace(
                view, headline=self.lines.label("bomb.boom"), detail=question, turn=asked, buttons=replies
            )
        view = view if bomb is None else round_view(self, view, bomb)
        if self._is_waiting_for_phones:
            return replace(view, buttons=(self.button("common.button.ready", "next", primary=True),))
        return self.with_winners(view)
