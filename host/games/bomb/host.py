"""The scene of a game that has bomb rounds. A side is a player or a team.

A round is "ticking" until the bang and "exploded" after it. Undoing the bang makes it "correcting": the
fuse's length is known by then, so the table names the holder instead of playing on.
"""

from abc import abstractmethod
from collections.abc import Hashable, Mapping
from typing import Literal, Protocol, TypeVar

from msgspec.structs import replace

from host.dialogue.game_scene import GameScene
from host.engine.bomb import State as BombState
from host.engine.bomb_round import Accept, Allow, Bang, Explode, Round, Strike
from host.engine.core import Action, Undo
from host.engine.party import State as PartyState
from host.engine.people import PeopleAction, Rename, new_names
from host.understanding.intents import Command
from host.views import Row, View

S = TypeVar("S", bound=BombState | PartyState)

BETWEEN_TURNS = 5.0  # seconds in which the last word can still be challenged


class CardSource(Protocol):
    """The real box, whose cards the table reads out."""

    @property
    def undoes_reading(self) -> bool: ...

    def ask_for_card(self) -> None: ...

    def put_card_away(self) -> None: ...


class RoundHost(GameScene[S]):
    box: CardSource | None = None

    @property
    def winners(self) -> tuple[str, ...]:
        return self.state.winners

    @property
    def round(self) -> Round | None:
        return self.state.round

    @property
    def dealt(self) -> Round:
        """The round, where there must be one."""
        assert self.round
        return self.round

    @property
    def round_phase(self) -> Literal["ticking", "exploded", "correcting"] | None:
        if (bomb := self.round) is None:
            return None
        if bomb.exploded:
            return "exploded"
        has_rung = any(isinstance(it, Explode | Bang) and it.deal == bomb.deal for it in self.match.played)
        return "correcting" if has_rung else "ticking"

    @property
    def ticking(self) -> Round | None:
        """The round whose bang is still to come, also while a dispute stops its fuse."""
        return self.round if self.round_phase == "ticking" else None

    @property
    def against_the_clock(self) -> bool:
        return self.ticking is not None

    @property
    def called(self) -> str:
        """Who is to answer. A team's members are called by turns, though the word of any of them counts."""
        bomb = self.dealt
        people, words_said = self.sides[bomb.holder], sum(it.who == bomb.holder for it in bomb.answers)
        return people[words_said % len(people)]

    @property
    @abstractmethod
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        """The people of each side, from the one who is up next."""

    @abstractmethod
    def tell_bang(self, bomb: Round) -> None: ...

    def bang_rows(self, bomb: Round) -> tuple[Row, ...]:
        """What the bang has cost and won, for the screens."""
        return ()

    @abstractmethod
    def deal(self) -> None: ...

    def tick(self) -> None:
        super().tick()
        if follow_clock := self.in_charge("follow_clock"):
            follow_clock()

    def view(self, viewer: str) -> View:
        view, bomb = super().view(viewer), self.round
        if bomb is None or bomb.exploded or view.turn != bomb.holder or self.time_limit.is_frozen:
            return view
        return replace(view, wants_answer=not self.people_at(viewer).isdisjoint(self.sides[bomb.holder]))

    def next_turn(self) -> None:
        self.time_limit.saved = None
        self.box.ask_for_card() if self.box else self.deal()

    def end_turn(self) -> None:
        """With the box, the last word can be challenged for as long as the table takes over the next card."""
        if self.winners:
            self.celebrate()
        elif self.box:
            self.next_turn()
        else:
            self.after_silence(BETWEEN_TURNS, self.next_turn)

    def do_next(self, command: Command) -> None:
        if self.winners:
            self.finish()
        elif self.timer.is_set:
            self.timer.clear()
            self.next_turn()

    def carry_on(self) -> None:
        is_ticking = self.round is not None and self.time_limit.is_on
        if self.time_limit.is_frozen:
            self.relay("recap")
        elif is_ticking or self.is_waiting:
            self.enter()
            return
        self.emcee.then(lambda: self.release(0))

    def change_people(self, action: PeopleAction) -> None:
        had_winners = bool(self.winners)
        super().change_people(action)
        if self.winners and not had_winners:
            self.drop_clocks()
            self.emcee.say("bomb.too_few")

    def follow_rename(self, rename: Rename) -> None:
        super().follow_rename(rename)
        if rename.name in (helped := self.setup.rules.more_time):
            self.change_rules(replace(self.setup.rules, more_time=new_names(helped, rename)), self.deck)

    def can_undo(self) -> bool:
        return bool(self.box and self.box.undoes_reading) or super().can_undo()

    def undo(self) -> None:
        if self.box and self.box.undoes_reading:
            self.box.put_card_away()
            self.emcee.say("common.undone")
            return
        super().undo()
        if self.round is None or not self.against_the_clock:
            self.time_limit.clear()

    @property
    def situation(self) -> Hashable:
        bomb = self.round
        return super().situation, bomb and (bomb.deal, bomb.used_words), self.winners

    def calls_on(self, view: View) -> tuple[str, ...]:
        is_over = self.round is not None and self.round.exploded and not self.time_limit.is_frozen
        return () if is_over else super().calls_on(view)

    def listens_to(self, seat: str | None) -> bool:
        bomb = self.round
        return super().listens_to(seat) and (bomb is None or seat in (None, *self.sides[bomb.holder]))

    def say_turn(self) -> None:
        self.emcee.say("common.game_is_over") if self.winners else self.say_who_is_next()

    @abstractmethod
    def say_who_is_next(self) -> None: ...

    def say_why(self) -> None:
        reason = next(filter(None, map(self.explanation, self.match.played[::-1])), None)
        self.emcee.say(reason) if reason else super().say_why()

    def explanation(self, action: Action) -> str | None:
        """The key of the line that explains a ruling or a move. None for what needs no explaining."""
        match action:
            case Accept():
                return "bomb.why.doubted" if action.why == "plausible" else "bomb.why.accepted"
            case Allow():
                return "bomb.why.allowed"
            case Strike():
                return "bomb.why.heckled" if action.heckled else "bomb.why.struck"
            case Explode():
                return f"{self.setup.game}.why.bang"
            case Undo():
                return "common.was_undone"
        return "common.was_corrected" if isinstance(action, type(self.correction("", 0))) else None
