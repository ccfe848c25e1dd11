"""What has been found in a user's file so far: cards, warnings and faulty rows."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from host.decks.deck import Card, Deck, identity, text_of
from host.decks.importing.fields import make_card
from host.decks.text import quoted, tidy
from host.engine.cards import BombTask, Term
from host.engine.clients import Client
from host.errors import HostError

_FAULTS_NAMED = 6


class PlacedCard(NamedTuple):
    place: str
    card: Card


@dataclass
class ParsedDeck:
    lang: str
    warnings: list[str] = field(default_factory=list)
    entries: dict[tuple[str, str], PlacedCard] = field(default_factory=dict)
    _faults: dict[str, str] = field(default_factory=dict)

    def add(self, place: str, kind: str, fields: Mapping[str, str]) -> None:
        entry = PlacedCard(place, make_card(kind, fields, self.lang))
        first = self.entries.setdefault(identity(entry.card), entry)
        if first is not entry:
            self.warn(place, f"{quoted(text_of(entry.card))} is a duplicate of {first.place}, which is kept.")

    def warn(self, place: str, message: str) -> None:
        self.warnings.append(f"{place}: {message}")

    @contextmanager
    def noting_faults(self, place: str) -> Iterator[None]:
        """Read on after a faulty row, so that one message can name several."""
        try:
            yield
        except HostError as fault:
            self._faults.setdefault(place, tidy(str(fault)))
            if len(self._faults) > _FAULTS_NAMED:
                self.raise_faults()

    def raise_faults(self) -> None:
        if not self._faults:
            return
        first, *others = self._faults
        further = " and further on" if len(self._faults) > _FAULTS_NAMED else ""
        also = f" Also check {'; '.join(others)}{further}." if others else ""
        raise HostError(f"{first}: {self._faults[first]}{also}")

    def deck(self) -> Deck:
        cards = [entry.card for entry in self.entries.values()]
        return Deck(
            tuple(card for card in cards if isinstance(card, Term)),
            tuple(card for card in cards if isinstance(card, BombTask)),
            tuple(card for card in cards if isinstance(card, Client)),
        )
