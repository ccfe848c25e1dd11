"""Which phone holds which seat, and so which View it is given. No I/O; safe to use from two threads."""

import re
import secrets
import threading
import unicodedata
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from host.screens.escaping import printable
from host.views import JOINED, LONGEST_NAME, NEWCOMER, SCREEN, SHARED, TABLE, TYPED, Tap, View

MAX_TYPED = 200  # characters
MAX_WAITING_TAPS = 200
MAX_TOKENS = 200
_NAME = re.compile(r"(?=.*[^\W_])[^@,>:][^,>:]*")  # commands part names with these signs


class SeatRefused(Exception):
    """Its text is the label that says why."""


class Offer(Struct, frozen=True):
    seat: str
    taken: bool


class PageUpdate(Struct, frozen=True):
    """All that one browser is ever told. Without a seat it gets the offers and what the table sees."""

    lang: str
    view: View
    seat: str | None = None
    token: str | None = None
    offers: tuple[Offer, ...] = ()
    problem: str = ""


class Seating:
    """A token stays valid while its seat is not offered, so a phone keeps its name between games.

    While a game keeps secrets, a phone that has had a seat can get no other.
    """

    def __init__(self, lang: str = "en", tokens: Mapping[str, str] | None = None) -> None:
        self.lang = lang
        self._lock = threading.Lock()
        self._views: dict[str, View] = {}
        self._seat_of_token = dict(tokens or {})
        self._bound: dict[str, str] = {}  # the seat that each token has had in this game
        self._taps: list[Tap] = []

    def publish(self, views: Mapping[str, View], keeps_secrets: bool = False) -> bool:
        """Whether anything changed."""
        offered = {seat: view for seat, view in views.items() if seat != SCREEN}
        with self._lock:
            changed, self._views = offered != self._views, offered
            held = {token: seat for token in self._seat_of_token if (seat := self._seat(token))}
            self._bound = self._bound | held if keeps_secrets else {}
        return changed

    def table_frame(self) -> PageUpdate:
        with self._lock:
            return PageUpdate(self.lang, self._views.get(TABLE, View()), TABLE, offers=self._offers())

    def phone_frame(self, token: str | None) -> PageUpdate:
        with self._lock:
            seat = self._seat(token)
            if seat is not None:
                return PageUpdate(self.lang, self._views[seat], seat, token)
            public = replace(self._views.get(TABLE, View()), secrets=(), buttons=())
            kept = token if token in self._seat_of_token else None
            bound = self._bound.get(token or "")
            offers = tuple(it for it in self._offers() if bound in (None, it.seat))
            return PageUpdate(self.lang, public, None, kept, offers, "seat_locked" if bound else "")

    def knows(self, token: str | None) -> bool:
        with self._lock:
            return token in self._seat_of_token

    def seat_of(self, token: str | None) -> str | None:
        """The player whose own phone this is."""
        with self._lock:
            seat = self._seat(token)
        return None if seat == SHARED else seat

    def take(self, seat: str, token: str | None) -> str | None:
        """The phone's token from now on: a new one if it got the seat, else the one it had."""
        with self._lock:
            if self._seat(token) is not None or Offer(seat, taken=False) not in self._offers():
                return token
            return self._claim(seat, token, JOINED)

    def join(self, name: str, token: str | None) -> str | None:
        """Takes the seat of that name, or asks the game for one."""
        name = unicodedata.normalize("NFC", printable(name))
        if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
            raise SeatRefused("bad_name")
        with self._lock:
            if self._seat(token) is not None:
                return token
            seat = self._offered_as(name)
            if Offer(seat or "", taken=True) in self._offers():
                raise SeatRefused("name_taken")
            return self._claim(seat or name, token, JOINED if seat else NEWCOMER)

    def leave(self, token: str | None) -> None:
        with self._lock:
            self._seat_of_token.pop(token or "", None)

    def rename(self, old: str, new: str) -> None:
        """The phone keeps its seat. One that a former player of the new name held does not get it."""

        def renamed(seats: dict[str, str]) -> dict[str, str]:
            kept = ((token, seat) for token, seat in seats.items() if seat != new or old == new)
            return {token: new if seat == old else seat for token, seat in kept}

        with self._lock:
            self._seat_of_token, self._bound = renamed(self._seat_of_token), renamed(self._bound)
            self._views = {new if seat == old else seat: view for seat, view in self._views.items()}

    def free_all(self) -> None:
        with self._lock:
            self._seat_of_token.clear()
            self._bound.clear()

    def press(self, token: str | None, command: str, value: str, moment: str = "") -> None:
        with self._lock:
            seat = self._seat(token)
            if seat is not None:
                self._press(Tap(seat, command, value, moment))

    def press_on_table(self, command: str, value: str) -> None:
        with self._lock:
            self._press(Tap(TABLE, command, value))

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

    def tokens(self) -> dict[str, str]:
        with self._lock:
            return dict(self._seat_of_token)

    def _claim(self, seat: str, token: str | None, announcement: str) -> str:
        if self._bound.get(token or "", seat).casefold() != seat.casefold():
            raise SeatRefused("seat_locked")
        others = [
            it for it in self._seat_of_token.items() if it[0] != token and it[1].casefold() != seat.casefold()
        ]
        fresh = secrets.token_urlsafe(18)
        self._seat_of_token = dict([*others[-MAX_TOKENS:], (fresh, seat)])
        if token in self._bound:
            self._bound[fresh] = seat
        self._add(Tap(seat, announcement))
        return fresh

    def _offered_as(self, name: str) -> str | None:
        if name in self._views:
            return name
        return next((seat for seat in self._views if seat.casefold() == name.casefold()), None)

    def _seat(self, token: str | None) -> str | None:
        return self._offered_as(self._seat_of_token.get(token or "", ""))

    def _offers(self) -> tuple[Offer, ...]:
        taken = set(map(self._seat, self._seat_of_token))
        return tuple(Offer(seat, seat in taken) for seat in self._views if seat != TABLE)

    def _press(self, tap: Tap) -> None:
        buttons = self._views.get(tap.seat, View()).buttons
        if any((button.command, button.value) == (tap.command, tap.value) for button in buttons):
            self._add(tap)

    def _add(self, tap: Tap) -> None:
        if len(self._taps) < MAX_WAITING_TAPS:
            self._taps.append(tap)
