"""Hosts Tick Tack Bumm as a game of its own."""

from collections.abc import Mapping

from msgspec.structs import replace

from host.dialogue.house_rules import MOST_ROUNDS
from host.engine.bomb import ChangeCards, ComputerWord, SetRounds, State
from host.engine.bomb_round import Accept, Allow, Explode, Refuse, Round
from host.engine.core import Action, Event
from host.engine.setup import Setup
from host.games.bomb import dealer, intents
from host.games.bomb.absence import Absence
from host.games.bomb.box import BombCards
from host.games.bomb.computer import Computer
from host.games.bomb.disputes import Disputes
from host.games.bomb.first_bomb import FirstBomb
from host.games.bomb.host import RoundHost
from host.games.bomb.round import BombRound
from host.games.box.round import NO_CARD, BoxRound
from host.hearing import Heard
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import Row, Score, View

SCORE_EVERY = 3  # rounds


class BombScene(RoundHost[State]):
    def set_up(self, first: Setup) -> None:
        self.bomb = BoxRound(self) if first.rules.box else BombRound(self)
        self.disputes, self._absence = Disputes(self, self.bomb.umpire), Absence(self)
        box = self.box = BombCards(self, self.bomb) if first.rules.box else None
        self.parts = [
            self.disputes,
            self._absence,
            *(box.parts if box else ()),
            FirstBomb(self, self.bomb),
            Computer(self, self.bomb),
            self.bomb,
        ]

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {name: (name,) for name in self.state.present}

    @property
    def away(self) -> tuple[str, ...]:
        return tuple(name for name in self.state.away if name not in self.state.bots)

    @property
    def bots(self) -> tuple[str, ...]:
        return tuple(name for name in self.state.present if name in self.state.bots)

    @property
    def players(self) -> tuple[str, ...]:
        return self.state.players

    @property
    def loser(self) -> str:
        return max(self.state.present, key=self.state.cards.__getitem__)

    def present_setup(self) -> Setup:
        people = tuple(name for name in self.state.present if name not in self.bots)
        return replace(self.setup, players=people, bots=len(self.bots))

    def enter(self) -> None:
        if self.round is None:
            (self.celebrate if self.winners else self.next_turn)()
        elif not (self.round.exploded and self._absence.asks(self.round)):
            self.bomb.enter()

    def deal(self) -> None:
        if self.bots and not self.match.played:
            self.emcee.say("bomb.computer.intro", names=self.emcee.join(self.bots))
        if self.state.lives and not self.match.played:
            self.emcee.say_text(self.lines.count("bomb.lives.each", self.state.lives))
        self.do(dealer.deal(self.setup, self.deck.bombs, self.match.played))
        if self.state.settled.rounds_left == 1 and self.state.rounds > 1:
            self.emcee.say("bomb.last_round")
        self.enter()

    def tell_bang(self, bomb: Round) -> None:
        if self.state.lives:
            self._tell_life_lost(bomb.holder)
        else:
            self._tell_card_taken(bomb)
        if self.setup.rules.narration == "more" and len(bomb.answers) > 1:
            word = self.emcee.written(bomb.answers[-1].word)
            self.emcee.say("bomb.words_found", n=len(bomb.answers), word=word)

    def bang_rows(self, bomb: Round) -> tuple[Row, ...]:
        name, state = bomb.holder, self.state
        if name not in state.tally.circle and (state.lives or not state.settled.rounds_left):
            return (Row(name, self.lines.label("bomb.lives.count.none")),)
        if state.lives:
            return (Row(name, "\N{MINUS SIGN}1", self.lines.count("bomb.lives.count", self._standing(name))),)
        return (Row(name, self.lines.label("bomb.one_more_card")),)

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
        narration = self.setup.rules.narration
        is_due = narration == "more" or (narration == "normal" and played % SCORE_EVERY == 0)
        if before.rounds_left and (after.rounds_left == 0 or is_due):
            self._say_cards()
        if after.rounds_left == 0 and not self.winners:
            self.emcee.say("bomb.tie", names=self.emcee.join(after.circle))

    # An empty chair

    def do(self, action: Action) -> list[Event]:
        is_spoken = isinstance(action, Accept | Refuse | Allow) and not isinstance(action, ComputerWord)
        if self.round and is_spoken:
            self._absence.note_speech(self.round.deal, self.round.holder)
        events = super().do(action)
        if self.round and isinstance(action, Explode) and self.round.task != NO_CARD:  # a timer hears nobody
            self._absence.note_bang(self.round)
        return events

    def note_voice(self, heard: Heard) -> None:
        if self.round:
            self._absence.note_speech(self.round.deal, heard.origin.seat)
        self._absence.has_company |= heard.origin.seat is not None or not heard.transcript.typed
        if self._absence.asked and self._absence.asked == heard.origin.seat:
            self._absence.settle(is_there=True)

    # The score

    def scores(self) -> dict[str, int]:
        return {name: self._standing(name) for name in self.state.present}

    def correction(self, side: str, steps: int) -> Action:
        return ChangeCards({side: -steps if self.state.lives else steps})

    def say_standing(self, side: str) -> None:
        if not self.round:
            self.drop_clocks()
        self._say_cards()

    @property
    def _last_loser(self) -> str | None:
        """Who took the last card, while it has not been handed on: they began this round."""
        bangs = (it for it in reversed(self.match.played) if isinstance(it, Explode | ChangeCards))
        starter = self.state.settled.starter
        return starter if isinstance(next(bangs, None), Explode) and self.state.cards[starter] else None

    def listening(self) -> Listening:
        has_rounds = self.state.tally.rounds_left and not (self.state.lives or self.winners)
        return (
            super().listening().plus(intents.LENGTH, intents.LAST_ROUND)
            if has_rounds
            else super().listening()
        )

    def own_listening(self) -> Listening:
        others = {name: name for name in self.state.present if name != self._last_loser}
        return Listening((intents.LONG_AFTER_BANG,) * bool(self._last_loser), allowed={"held": others})

    def do_rounds(self, command: Command) -> None:
        least = self.state.rounds - self.state.tally.rounds_left + 1  # one more bang is always to come
        self.do(SetRounds(min(max((*command.numbers, least)), MOST_ROUNDS)))
        with self.emcee.aside():
            self.emcee.say_text(self.lines.count("bomb.rounds_left", self.state.tally.rounds_left))

    do_last_round = do_rounds

    def hand_on_card(self, name: str) -> None:
        if loser := self._last_loser:
            self.do(ChangeCards({loser: -1, name: 1}))
            self.say_standing(name)

    def say_score(self) -> None:
        self._say_cards()
        if (left := self.state.tally.rounds_left) and not self.state.lives and not self.winners:
            self.emcee.say_text(self.lines.count("bomb.rounds_left", left))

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
            self.emcee.say("bomb.lives.progress", names=self.emcee.join(self.state.tally.circle))
        elif self.state.tally.rounds_left == 0:
            self.emcee.say("bomb.progress.tie_break")
        else:
            self.emcee.say(f"bomb.progress.{'last' if number == rounds else 'round'}", n=number, of=rounds)

    def _say_cards(self) -> None:
        held = self.scores()
        unit = "bomb.lives.count" if self.state.lives else "bomb.cards"
        parts = []
        for count in sorted(set(held.values()), reverse=bool(self.state.lives)):
            names = self.emcee.join([name for name in held if held[name] == count])
            cards = self.lines.count(unit, count) if count else self.lines.label(f"{unit}.none")
            parts.append(self.lines.label("bomb.score", names=names, cards=cards))
        self.emcee.say_text(" ".join(parts))

    def say_who_is_next(self) -> None:
        self.emcee.say("bomb.starts_next", name=self.state.tally.starter)

    def own_view(self, viewer: str) -> View:
        state, bomb = self.state, self.round
        holder, number = bomb.holder if bomb else "", self._round_number
        stage = "bomb.round_of" if number <= state.rounds else "bomb.tie_break"
        if state.lives:
            stage = "bomb.lives.title"
        fewest = min(state.cards[name] for name in state.present)
        leaders = [name for name in state.present if state.cards[name] == fewest]
        leaders = leaders if len(leaders) < len(state.present) else []
        return View(
            theme="bomb",
            title=f"{self.lines.label('bomb.title')} · {self.lines.label(stage, n=number, of=state.rounds)}",
            scores=tuple(
                Score(name, self._standing(name), active=name == holder, leads=name in leaders)
                for name in state.present
            ),
            score_unit=self.lines.label("bomb.lives.unit" if state.lives else "bomb.unit"),
        )
