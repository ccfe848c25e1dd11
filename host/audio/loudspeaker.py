"""The computer's own loudspeaker."""

from host.audio.devices import SoundCard
from host.audio.mixer import Progress
from host.audio.source import Fault
from host.audio.timing import RealClock


class CardLoudspeaker:
    def __init__(self, card: SoundCard, clock: RealClock) -> None:
        self.send = card.send
        self._card, self._clock = card, clock

    def poll(self, is_busy: bool) -> Progress | None:
        is_lost = self._card.is_lost("output")
        # Reopening the card for a lost microphone would cut off the line that says so.
        if (is_lost or not is_busy) and self._card.reopen_if_due():
            return None
        return None if is_lost else self._card.progress

    def fault(self) -> Fault | None:
        since = self._clock.at(self._card.last_block["output"])
        return Fault("loudspeaker", since) if self._card.is_lost("output") else None
