"""The table's microphone, with the host's own sound taken out."""

from collections.abc import Callable

from host.audio.devices import DENIED_AFTER, Played, Recorded, SoundCard, denies_with_silence
from host.audio.echo.own_voice import OwnVoiceFilter
from host.audio.mute import MuteWatch, Sounding
from host.audio.samples import RATE, Samples, meter
from host.audio.source import AudioChunk, Fault, Playback
from host.audio.timing import RealClock
from host.hearing import Heard, Origin

_STALE = 5.0  # seconds; older sound piled up while nobody was listening


class Microphone:
    def __init__(self, card: SoundCard, clock: RealClock) -> None:
        self.origin = Origin()
        self.level = self.heard_until = 0.0
        self.own_voice = OwnVoiceFilter()
        self.monitor: Callable[[Samples, Samples], None] | None = None  # gets the sound, raw and cleaned
        self.on_played: Callable[[Samples], None] | None = None
        self._card, self._clock = card, clock
        self._fed_until = 0.0
        self._mute = MuteWatch()

    def read(self, playback: Playback) -> list[AudioChunk]:
        chunks = []
        for block in self._card.take_blocks():
            if isinstance(block, Played):
                self.own_voice.played(block.samples)
                if self.on_played:
                    self.on_played(block.samples)
            elif self._clock.now() - self._clock.at(block.at) <= _STALE:
                chunks.append(self._clean(block, playback))
        if self._card.is_lost("input"):
            self.level = 0.0
            self._mute.forget()  # the device may come back with another delay, or be another device
        return [chunk for chunk in chunks if len(chunk.samples)]

    def is_echo(self, heard: Heard, playback: Playback) -> bool:
        return self.own_voice.screen(heard, playback.spoken) is None

    def fault(self, playback: Playback) -> Fault | None:
        now, mute = self._clock.now(), self._mute
        if self._card.is_lost("input"):
            return Fault("microphone", self._clock.at(self._card.last_block["input"]))
        if not mute.has_sounded and mute.silent_for > DENIED_AFTER and denies_with_silence():
            return Fault("denied", now - mute.silent_for)
        if self.own_voice.echo_is_too_late(playback.spoken, now):
            return Fault("echo", now)
        return Fault("muted", now - mute.silent_for) if mute.muted else None

    def _clean(self, block: Recorded, playback: Playback) -> AudioChunk:
        at = self._clock.at(block.at)
        sounding: Sounding = "ticking" if playback.is_ticking and not playback.is_busy else "speech"
        self._mute.hear(block.samples, sounding if self.own_voice.is_audible else "quiet")
        if not self._mute.suspects:
            self.heard_until = at
        self.level = meter(self.level, block.samples)
        self._fed_until = max(at, self._fed_until)
        cleaned = self.own_voice.clean(block.samples, self._fed_until)
        if self.monitor:
            self.monitor(block.samples, cleaned)
        return AudioChunk(cleaned, self._fed_until - self.own_voice.held_back / RATE, self.origin)
