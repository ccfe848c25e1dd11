"""Hosts Tick Tack Bumm as a game of its own."""

from collections.abc import Mapping

from host.decks.deck import Deck
from host.dialogue.bomb import dealer
from host.dialogue.bomb.display import round_view
from host.dialogue.bomb.round import RoundScene
from host.dialogue.emcee import Emcee
from host.dialogue.scene import Listening
from host.dialogue.stage import Recorder
from host.engine.bomb import State
from host.engine.bomb_round import Round
from host.engine.core import Match
from host.engine.setup import Setup
from host.views import Score, View

SCORE_EVERY = 3  # rounds


class BombScene(RoundScene[State]):
    def __init__(
        self, emcee: Emcee, setup: Setup, match: Match[State], recorder: Recorder, deck: Deck
    ) -> None:
        super().__init__(emcee, setup, match, recorder)
        self.deck = deck

    @property
    def round(self) -> Round | None:
        return self.state.round

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {name: (name,) for name in self.state.players}

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    def enter(self) -> None:
        if self.round is None:
            self.next_turn()
        else:
            self.enter_round(self.round)

    def next_turn(self) -> None:
        self.saved_clock = None
        self.do(dealer.deal(self.setup, self.deck.bombs, self.match.played))
        if self.state.settled.rounds_left == 1 and self.state.rounds > 1:
            self.emcee.say("bomb.last_round")
        self.enter()

    def tell_bang(self, bomb: Round) -> None:
        before, after = self.state.settled, self.state.tally
        self.emcee.say("bomb.takes_card" if before.rounds_left else "bomb.is_out", name=bomb.holder)
        played = self.state.rounds - after.rounds_left
        if before.rounds_left and (after.rounds_left == 0 or played % SCORE_EVERY == 0):
            self._say_cards()
        if after.rounds_left == 0 and not self.winners:
            self.emcee.say("bomb.tie", names=self.emcee.language.join(after.circle))

    def listening(self) -> Listening:
        return Listening() if self.round is None else self.round_listening(self.round)

    def say_score(self) -> None:
        self._say_cards()
        if left := self.state.tally.rounds_left:
            self.emcee.say_text(self.lines.count("bomb.rounds_left", left))

    @property
    def _round_number(self) -> int:
        return self.state.rounds - self.state.settled.rounds_left + 1

    def say_progress(self) -> None:
        number, rounds = self._round_number, self.state.rounds
        if self.winners:
            self.emcee.say("common.game_is_over")
        elif self.state.tally.rounds_left == 0:
            self.emcee.say("bomb.progress.tie_break")
        else:
            self.emcee.say(
                "bomb.progress.last" if number == rounds else "bomb.progress.round", n=number, of=rounds
            )

    def _say_cards(self) -> None:
        held = dict(zip(self.state.players, self.state.tally.cards, strict=True))
        parts = []
        for count in sorted(set(held.values())):
            names = self.emcee.language.join([name for name in held if held[name] == count])
            cards = self.lines.count("bomb.cards", count) if count else self.lines.label("bomb.cards.none")
            parts.append(self.lines.label("bomb.score", names=names, cards=cards))
        self.emcee.say_text(" ".join(parts))

    def say_who_is_next(self) -> None:
        self.emcee.say("bomb.starts_next", name=self.state.tally.starter)

    def view(self, viewer: str) -> View:
        state, bomb = self.state, self.round
        tally, holder = state.tally, bomb.holder if bomb else ""
        number = self._round_number
        stage = "bomb.round_of" if number <= state.rounds else "bomb.tie_break"
        view = View(
            title=f"{self.lines.label('bomb.title')} · {self.lines.label(stage, n=number, of=state.rounds)}",
            scores=tuple(
                Score(name, cards, active=name == holder)
                for name, cards in zip(state.players, tally.cards, strict=True)
            ),
            score_unit=self.lines.label("bomb.unit"),
        )
        return self.with_winners(view if bomb is None else round_view(self, view, bomb))
