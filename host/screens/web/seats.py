"""Which phone holds which seat, and so which View it is given. No I/O; safe to use from two threads."""

import secrets
import threading
from collections.abc import Mapping

from msgspec import Struct

from host.screens.escaping import printable
from host.views import JOINED, SCREEN, TABLE, TYPED, Tap, View

MAX_TYPED = 200  # characters
MAX_WAITING_TAPS = 200


class Offer(Struct, frozen=True):
    seat: str
    taken: bool


class PageUpdate(Struct, frozen=True):
    """All that one browser is ever told. Without a seat it gets the offers and the table's caption."""

    view: View
    seat: str | None = None
    token: str | None = None
    offers: tuple[Offer, ...] = ()


class Seating:
    """A token stays valid while its seat is not offered, so a phone keeps its name between games."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._views: dict[str, View] = {}
        self._seat_of_token: dict[str, str] = {}
        self._taps: list[Tap] = []

    def publish(self, views: Mapping[str, View]) -> bool:
        """Whether anything changed."""
        offered = {seat: view for seat, view in views.items() if seat != SCREEN}
        with self._lock:
            changed, self._views = offered != self._views, offered
        return changed

    def table_frame(self) -> PageUpdate:
        with self._lock:
            return PageUpdate(self._views.get(TABLE, View()), TABLE, offers=self._offers())

    def phone_frame(self, token: str | None) -> PageUpdate:
        with self._lock:
            seat = self._seat(token)
            if seat is not None:
                return PageUpdate(self._views[seat], seat, token)
            table = self._views.get(TABLE, View())
            kept = token if token in self._seat_of_token else None
            return PageUpdate(View(title=table.title, caption=table.caption), None, kept, self._offers())

    def take(self, seat: str, token: str | None) -> str | None:
        """The phone's token from now on: a new one if it got the seat, else the one it had."""
        with self._lock:
            if self._seat(token) is not None or Offer(seat, taken=False) not in self._offers():
                return token
            self._seat_of_token.pop(token or "", None)
            token = secrets.token_urlsafe(18)
            self._seat_of_token[token] = seat
            self._add(Tap(seat, JOINED))
            return token

    def leave(self, token: str | None) -> None:
        with self._lock:
            self._seat_of_token.pop(token or "", None)

    def rename(self, old: str, new: str) -> None:
        """The phone keeps its seat. One that a former player of the new name held does not get it."""
        with self._lock:
            self._seat_of_token = {
                token: new if seat == old else seat
                for token, seat in self._seat_of_token.items()
                if seat != new or old == new
            }
            self._views = {new if seat == old else seat: view for seat, view in self._views.items()}

    def free_all(self) -> None:
        with self._lock:
            self._seat_of_token.clear()

    def press(self, token: str | None, command: str, value: str) -> None:
        with self._lock:
            seat = self._seat(token)
            if seat is not None:
                self._press(seat, command, value)

    def press_on_table(self, command: str, value: str) -> None:
        with self._lock:
            self._press(TABLE, command, value)

    def type_line(self, token: str | None, text: str) -> None:
        with self._lock:
            seat, line = self._seat(token), printable(text)
            if seat is not None and 0 < len(line) <= MAX_TYPED:
                self._add(Tap(seat, TYPED, line))

    def taps(self) -> list[Tap]:
        with self._lock:
            taps, self._taps = self._taps, []
        return taps

    def seated(self) -> frozenset[str]:
        with self._lock:
            return frozenset(offer.seat for offer in self._offers() if offer.taken)

    def _seat(self, token: str | None) -> str | None:
        seat = self._seat_of_token.get(token or "")
        return seat if seat in self._views else None

    def _offers(self) -> tuple[Offer, ...]:
        taken = set(self._seat_of_token.values())
        return tuple(Offer(seat, seat in taken) for seat in self._views if seat != TABLE)

    def _press(self, seat: str, command: str, value: str) -> None:
        buttons = self._views.get(seat, View()).buttons
        if any((button.command, button.value) == (command, value) for button in buttons):
            self._add(Tap(seat, command, value))

    def _add(self, tap: Tap) -> None:
        if len(self._taps) < MAX_WAITING_TAPS:
            self._taps.append(tap)
