"""Which phone holds which seat, and so which View it is given. No I/O; safe to use from two threads."""

import re
import secrets
import threading
import unicodedata
from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from host.screens.escaping import printable
from host.views import (
    JOINED,
    LEFT,
    LONGEST_NAME,
    NEWCOMER,
    RELEASED,
    SCREEN,
    SHARED,
    TABLE,
    TYPED,
    Claim,
    Tap,
    View,
)

MAX_TYPED = 200  # characters
MAX_WAITING_TAPS = 200
MAX_TOKENS = 200
_DEVICE_PART = 8  # a token's first characters, which pass on to the phone's next token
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


def _device(token: str) -> str:
    """The same through every change of seat and every restart, and no key to a seat."""
    return f"@{token[:_DEVICE_PART]}"


class Seating:
    """A token stays valid while its seat is not offered, so a phone keeps its name between games.

    While the seats are guarded, a phone only claims one, and the game grants it or turns it away.
    """

    def __init__(self, lang: str = "en", tokens: Mapping[str, str] | None = None) -> None:
        self.lang = lang
        self._lock = threading.Lock()
        self._views: dict[str, View] = {}
        self._seat_of_token = dict(tokens or {})
        self._claims: dict[str, str] = {}  # the seat that each token waits for
        self._problems: dict[str, str] = {}  # why each token was turned away
        self._is_guarded = self._has_changed = False
        self._taps: list[Tap] = []

    def guard(self) -> None:
        with self._lock:
            self._is_guarded = True

    def publish(self, views: Mapping[str, View], is_guarded: bool = False) -> bool:
        """Whether anything changed."""
        offered = {seat: view for seat, view in views.items() if seat != SCREEN}
        with self._lock:
            changed, self._has_changed = self._has_changed or offered != self._views, False
            self._views, self._is_guarded = offered, is_guarded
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
            problem = "seat_asked" if token in self._claims else self._problems.get(token or "", "")
            return PageUpdate(
                self.lang, public, None, token if self._knows(token) else None, self._offers(), problem
            )

    def knows(self, token: str | None) -> bool:
        with self._lock:
            return self._knows(token)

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
            return self._claim(seat, token)

    def join(self, name: str, token: str | None) -> str | None:
        """Takes the seat of that name, or asks the game for one."""
        name = unicodedata.normalize("NFC", printable(name))
        if not _NAME.fullmatch(name) or len(name) > LONGEST_NAME:
            raise SeatRefused("bad_name")
        with self._lock:
            if self._seat(token) is not None:
                return token
            seat = self._offered_as(name)
            if Offer(seat or "", taken=True) in self._offers() or self._is_claimed(name, token):
                raise SeatRefused("name_taken")
            return self._claim(seat or name, token)

    def leave(self, token: str | None, plays_on: bool = False) -> None:
        with self._lock:
            if seat := self._seat(token):
                self._add(Tap(seat, RELEASED if plays_on else LEFT))
            self._forget(token)

    def claims(self) -> list[Claim]:
        with self._lock:
            return [Claim(_device(token), seat) for token, seat in self._claims.items()]

    def grant(self, claim: Claim) -> None:
        """Nothing happens if the phone has asked for another seat since."""
        with self._lock:
            for token, seat in list(self._claims.items()):
                if Claim(_device(token), seat) == claim:
                    del self._claims[token]
                    self._sit(token, seat)

    def turn_away(self, device: str, why: str) -> None:
        with self._lock:
            for token in [it for it in (*self._seat_of_token, *self._claims) if _device(it) == device]:
                self._forget(token)
                self._problems = dict([*list(self._problems.items())[-MAX_TOKENS:], (token, why)])

    def device_at(self, seat: str) -> str | None:
        """Also for a seat that is not on offer yet."""
        with self._lock:
            holders = (
                token for token, name in self._seat_of_token.items() if name.casefold() == seat.casefold()
            )
            return next(map(_device, holders), None)

    def rename(self, old: str, new: str) -> None:
        """The phone keeps its seat. One that a former player of the new name held does not get it."""

        def renamed(seats: dict[str, str]) -> dict[str, str]:
            kept = ((token, seat) for token, seat in seats.items() if seat != new or old == new)
            return {token: new if seat == old else seat for token, seat in kept}

        with self._lock:
            self._seat_of_token, self._claims = renamed(self._seat_of_token), renamed(self._claims)
            self._views = {new if seat == old else seat: view for seat, view in self._views.items()}

    def free_all(self) -> None:
        with self._lock:
            self._seat_of_token.clear()
            self._has_changed = True

    def press(self, token: str | None, command: str, value: str, moment: str = "") -> None:
        with self._lock:
            seat = self._seat(token)
            if seat and any((it.command, it.value) == (command, value) for it in self._views[seat].buttons):
                self._add(Tap(seat, command, value, moment))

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
        """A sleeping phone still holds its seat."""
        with self._lock:
            return self._taken()

    def tokens(self) -> dict[str, str]:
        with self._lock:
            return dict(self._seat_of_token)

    def devices(self) -> dict[str, str]:
        """Each device's seat, with no key to it."""
        with self._lock:
            return {token[:_DEVICE_PART]: seat for token, seat in self._seat_of_token.items()}

    def restore(self, devices: Mapping[str, str]) -> None:
        """Seats phones that are not there, as `devices` once gave them."""
        with self._lock:
            self._seat_of_token = {it + secrets.token_urlsafe(18): seat for it, seat in devices.items()}
            self._has_changed = True

    def _knows(self, token: str | None) -> bool:
        return any(token in it for it in (self._seat_of_token, self._claims, self._problems))

    def _forget(self, token: str | None) -> None:
        self._has_changed = True
        for by_token in (self._seat_of_token, self._claims, self._problems):
            by_token.pop(token or "", None)

    def _is_claimed(self, seat: str, besides: str | None) -> bool:
        return any(it.casefold() == seat.casefold() for token, it in self._claims.items() if token != besides)

    def _claim(self, seat: str, token: str | None) -> str:
        """One phone at a time, so that a yes to its owner cannot seat another."""
        if self._is_claimed(seat, token) or len(self._claims) >= MAX_TOKENS:
            raise SeatRefused("name_taken")
        fresh = ((token or "")[:_DEVICE_PART] + secrets.token_urlsafe(24))[:32]
        for earlier in [it for it in (*self._seat_of_token, *self._claims) if _device(it) == _device(fresh)]:
            self._forget(earlier)
        if self._is_guarded:
            self._claims[fresh] = seat
        else:
            self._sit(fresh, seat)
        return fresh

    def _sit(self, token: str, seat: str) -> None:
        others = [it for it in self._seat_of_token.items() if it[1].casefold() != seat.casefold()]
        self._seat_of_token = dict([*others[-MAX_TOKENS:], (token, seat)])
        self._has_changed = True
        self._add(Tap(seat, JOINED if self._offered_as(seat) else NEWCOMER))

    def _offered_as(self, name: str) -> str | None:
        if name in self._views:
            return name
        return next((seat for seat in self._views if seat.casefold() == name.casefold()), None)

    def _seat(self, token: str | None) -> str | None:
        return self._offered_as(self._seat_of_token.get(token or "", ""))

    def _taken(self) -> frozenset[str]:
        return frozenset(filter(None, map(self._offered_as, self._seat_of_token.values())))

    def _offers(self) -> tuple[Offer, ...]:
        taken = self._taken()
        return tuple(Offer(seat, seat in taken) for seat in self._views if seat != TABLE)

    def _add(self, tap: Tap) -> None:
        if len(self._taps) < MAX_WAITING_TAPS:
            self._taps.append(tap)
