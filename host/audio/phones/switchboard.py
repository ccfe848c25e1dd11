"""Which phones are listening, and where the host's sound goes.

The table's phone takes the place of the computer's microphone and loudspeaker. Players' own phones listen
beside them, and the first of those also speaks if there is nothing else that can.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from host.audio.mixer import Command, Hush, Progress, Ticking
from host.audio.phones.loudspeaker import PhoneLoudspeaker
from host.audio.phones.microphone import Handset, PhoneMicrophone
from host.audio.samples import Samples
from host.audio.source import Fault, Loudspeaker
from host.audio.timing import RealClock

DROPPED_AFTER = 1.5  # seconds without sound


class Handsets(Protocol):
    @property
    def connected(self) -> Sequence[Handset]: ...
    def wait(self, seconds: float) -> None: ...


class Dropout(NamedTuple):
    seat: str | None  # None for the table's phone
    since: float


class Switchboard:
    """It is the host's Loudspeaker. `card` is the computer's own, if that is in use."""

    def __init__(self, handsets: Handsets, clock: RealClock, card: Loudspeaker | None) -> None:
        self.microphones: dict[Handset, PhoneMicrophone] = {}
        self._handsets, self._clock, self._card = handsets, clock, card
        self._phone: PhoneLoudspeaker | None = None
        self._heard_until = clock.now()

    @property
    def has_table_phone(self) -> bool:
        return any(handset.is_the_tables for handset in self.microphones)

    def update(self) -> list[Dropout]:
        """Follows the phones that have started, stopped or changed seats."""
        before, self.microphones = self.microphones, {}
        stale = self._clock.now() - DROPPED_AFTER
        for handset in self._handsets.connected:
            known, seat = before.get(handset), handset.seat
            if known and known.origin.seat == seat and (handset.packets or known.heard_until > stale):
                self.microphones[handset] = known
                continue
            while handset.packets and self._clock.at(handset.packets[0][1]) < stale:
                handset.packets.popleft()
            if handset.packets and (seat or handset.is_the_tables):
                self.microphones[handset] = PhoneMicrophone(handset, self._clock)
        self._heard_until = max([self._heard_until, *(it.heard_until for it in before.values())])
        lost = (known for handset, known in before.items() if handset not in self.microphones)
        return [Dropout(known.origin.seat, known.heard_until) for known in lost]

    def card_played(self, samples: Samples) -> None:
        if self._phone is None:
            self._tell_microphones(samples)

    def send(self, command: Command) -> None:
        if loudspeaker := self._phone or self._card:
            loudspeaker.send(command)

    def poll(self, is_busy: bool) -> Progress | None:
        on_card = self._card.poll(is_busy) if self._card else None
        able = [it for it in self.microphones if it.is_the_tables or self._card is None]
        handset = max(able, key=lambda it: it.is_the_tables, default=None)
        if handset is not (self._phone and self._phone.handset):
            for command in (Hush(), Ticking(False)):
                self.send(command)
            self._phone = PhoneLoudspeaker(handset, self._clock) if handset else None
            return None
        if self._phone is None:
            return on_card
        self._tell_microphones(self._phone.played())
        return self._phone.mixer.progress

    def fault(self) -> Fault | None:
        if self._phone:
            return None
        return self._card.fault() if self._card else Fault("phone", self._heard_until)

    def _tell_microphones(self, played: Samples) -> None:
        for microphone in self.microphones.values():
            microphone.own_voice.played(played)
