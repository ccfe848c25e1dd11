"""Where a game of Punk seeks Lady stands: all that the screens, the listening and the lines are made of."""

from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from host.dialogue.game_scene import GameScene
from host.dialogue.scene import Roles
from host.dialogue.sightings import Secret
from host.engine import punk
from host.engine.clients import TraitName
from host.engine.punk_state import (
    MAX_BUREAUS,
    MIN_BUREAUS,
    Deal,
    MarkTraits,
    Offer,
    PickHeart,
    State,
    Tip,
    fixed_traits,
)
from host.engine.setup import Secrets, Setup
from host.games.punk.bureaus import Stock, seating_for, stock_for
from host.games.punk.descriptions import Descriptions
from host.games.punk.progress import Progress, Reveal
from host.views import SCREEN, SHARED, TABLE, Person


class PunkTable(GameScene[State]):
    def set_up(self, first: Setup) -> None:
        # A saved game's hands may hold clients that the deck no longer has.
        held = (client for hand in self.state.hands.values() for client in hand)
        self.clients = {client.name: client for client in (*self.deck.clients, *held)}
        self._first_seating, self._first_way = seating_for(first), first.rules.secrets
        stock = stock_for(self._first_seating, self.deck.clients, first.seed)
        self._stocks = {bool(self._first_seating.on_paper): stock}  # by whether the cards are printed
        self.descriptions = Descriptions(self.lines, first.lang)
        self.progress = Progress()
        self.reveal: Reveal | None = None
        self.will_pitch = self.always_pitch = False
        self.early_objections: dict[str, bool] = {}  # answers given before a bureau's turn to object
        self.tapped_tips: frozenset[tuple[int, str]] = frozenset()  # each with its round
        self.moves_until = 0.0  # when the last round's moves leave the screens

    @property
    def winners(self) -> tuple[str, ...]:
        return punk.winners(self.state)

    @property
    def staffed(self) -> tuple[str, ...]:
        """The bureaus that people run."""
        return self.state.seating.staffed

    @property
    def away(self) -> tuple[str, ...]:
        return self.state.seating.away

    @property
    def bots(self) -> tuple[str, ...]:
        return self.state.seating.computers

    def people(self) -> tuple[Person, ...]:
        partners = self.state.seating.partners
        sides = partners | {bureau: bureau for bureau in partners.values()}
        return tuple(replace(it, side=sides.get(it.name, "")) for it in super().people())

    @property
    def way(self) -> Secrets:
        seating = self.state.seating
        return "paper" if seating.on_paper else "screen" if seating.on_screen else "phones"

    @property
    def stock(self) -> Stock:
        return self.stock_if(on_paper=self.way == "paper")

    def stock_if(self, on_paper: bool) -> Stock:
        """Raises HostError if the deck is too small for it."""
        if on_paper not in self._stocks:
            first = self._first_seating
            seating = replace(first, on_paper=first.staffed if on_paper else ())
            self._stocks[on_paper] = stock_for(seating, self.deck.clients, self.setup.seed)
        return self._stocks[on_paper]

    @property
    def shows_result(self) -> bool:
        is_between_rounds = not (self.state.round.heart or self.progress.correcting)
        return bool(self.reveal) or (is_between_rounds and self.emcee.stage.now() < self.moves_until)

    @property
    def bureau_at_the_screen(self) -> str | None:
        who = self.progress.pitching or self.player_to_act
        if not (who and self.has_screen and self.needs_screen(who)):
            return None
        if len(self.seats) == 1:
            return who
        called, since = self.progress.at_screen or ("", 0.0)
        return who if called == who and self.emcee.stage.now() >= since else None

    def needs_screen(self, bureau: str) -> bool:
        has_no_phone = not (self.has_phone(bureau) or SHARED in self.emcee.stage.seated())
        return bureau in self.state.hands and (self.way == "screen" or has_no_phone)

    @property
    def loser(self) -> str | None:
        last = min(self.staffed, key=self.state.spaces.__getitem__, default=None)
        return last and self.state.seating.staff(last)[0]

    @property
    def is_brief(self) -> bool:
        return self.setup.rules.narration != "more"

    def line(self, key: str, /, **values: object) -> str:
        """The next wording of a line under "punk". One under "punk.brief" stands in for the longer one."""
        brief = [f"punk.brief.{key}"] if self.is_brief else []
        return self.lines.line(self.lines.first(*brief, f"punk.{key}"), **values)

    @property
    def player_to_act(self) -> str | None:
        """The bureau whose move it is, if people run it."""
        who = punk.to_act(self.state)
        return who if who in self.staffed and not self.reveal else None

    @property
    def is_picking(self) -> bool:
        """Whether a client is to be picked from a hand."""
        return self.state.phase in ("heart", "offers") and not self.progress.pitching

    @property
    def has_presented(self) -> bool:
        """Whether a person has made a move in this round."""
        return any(offered.bureau in self.staffed for offered in punk.presented(self.state.round))

    @property
    def misheard_tippers(self) -> list[str]:
        """The bureaus whose last tip was spoken, and so may be corrected."""
        number = self.state.last.round.number if self.state.last else 0
        return [who for who in self.staffed if (number, who) not in self.tapped_tips]

    @property
    def own_mover(self) -> str | None:
        """The bureau whose move an undo would take back, unless that move has shown hidden traits."""
        for action in self.match.open_decisions():
            if isinstance(action, Offer | Tip):
                who = action.bureau
            elif isinstance(action, PickHeart | MarkTraits):
                who = self.state.round.mediator
            else:
                return None
            if who in self.staffed:
                return who
        return None

    def bureau_at(self, seat: str | None) -> str | None:
        """The bureau that a phone acts for. Somebody who is away has none."""
        return self.state.seating.bureau_of(seat) if seat and seat in self.setup.players else None

    def is_anybodys(self, seat: str | None) -> bool:
        """The microphone, the keyboard and the shared phone speak for whoever is asked."""
        return seat in (None, SHARED, SCREEN, TABLE)

    def has_phone(self, bureau: str) -> bool:
        return not self.emcee.stage.seated().isdisjoint(self.state.seating.staff(bureau))

    def present_setup(self) -> Setup:
        seating = self.state.seating
        people = len(seating.people)
        bots = min(max(len(seating.computers), MIN_BUREAUS - people), max(0, MAX_BUREAUS - people))
        rules = replace(self.setup.rules, secrets=self.way)
        return replace(self.setup, players=seating.people, bots=bots, rules=rules)

    def positions(self) -> Mapping[str, int]:
        return self.state.spaces

    def shown_spaces(self) -> Mapping[str, int]:
        last = self.state.last
        return last.spaces_before if last and self.reveal else self.state.spaces

    @property
    def has_secret(self) -> bool:
        """The recogniser expects the names in a hand, so even its mistakes could show one."""
        return self.state.phase in ("heart", "offers") and self.player_to_act in self.state.hands

    def secrets_in(self, state: State) -> tuple[Secret, ...]:
        if punk.winners(state):
            return ()
        deals = ((at, it) for at, it in enumerate(self.match.played) if isinstance(it, Deal))
        dealt_at = {client.name: at for at, deal in deals for hand in deal.cards.values() for client in hand}
        seating = state.seating
        return tuple(
            Secret(f"{client.name} {dealt_at[client.name]}", seating.members(bureau), rivals)
            for bureau, hand in state.hands.items()
            for rivals in [tuple(it for it in seating.people if seating.bureau_of(it) != bureau)]
            for client in hand
        )

    def side_of(self, name: str) -> tuple[str, ...]:
        seating = self.state.seating
        return tuple(seating.staff(seating.bureau_of(name)))

    def roles(self) -> Roles:
        staff, shown = self.state.seating.staff, punk.presented(self.state.round)
        has_just_presented = shown and self.state.round.told and not self.progress.asked
        presenter = self.progress.pitching or (shown[-1].bureau if has_just_presented else self.actor)
        corrected, mover = self.progress.whose_tip, self.own_mover
        return {
            "player": self.setup.players,
            "actor": staff(self.actor),
            "presenter": staff(presenter),
            "asked": staff(corrected) if corrected else self.setup.players,
            "mover": staff(mover) if mover else (),
        }

    @property
    def situation(self) -> Hashable:
        """Others' tips and objections do not change it, since all may answer at once."""
        state, progress = self.state, self.progress
        asked = (progress.pitching, progress.correcting, progress.whose_tip)
        return state.round.number, state.phase, len(state.round.offers), bool(self.reveal), asked

    @property
    def actor(self) -> str:
        return punk.to_act(self.state) or self.state.round.mediator

    @property
    def marked(self) -> list[TraitName]:
        """The traits that the space fixes, and those that have been named so far."""
        return [*fixed_traits(self.state.spaces[self.state.round.mediator]), *self.progress.marked]
