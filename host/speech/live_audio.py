"""Sound in and out on real devices, in real time."""

import time
from collections.abc import Callable

from host.hearing import Heard
from host.speech.devices import DENIED_AFTER, Pace, Played, Recorded, SoundCard, denies_with_silence
from host.speech.faults import Fault, MuteWatch, Scene, SleepWatch
from host.speech.listener import Listener
from host.speech.own_voice import OwnVoiceFilter
from host.speech.recogniser import Recogniser
from host.speech.samples import RATE, Samples, meter
from host.speech.speaker import Speaker
from host.speech.voices import Voice

_IDLE_PACE = Pace(0.1)
_BUSY_PACE = Pace(0.0)
_STALE = 5.0  # seconds; older sound piled up while nobody was listening
_LONGEST_GOODBYE = 0.2  # for the device to play what it has been given


class LiveAudio:
    def __init__(
        self, recogniser: Recogniser, voice: Voice | None, input: str | None, output: str | None
    ) -> None:
        self._epoch = time.monotonic()
        self.card = SoundCard({"input": input, "output": output})
        self.speaker = Speaker(voice, self.card.send, threaded=True)
        self.listener = Listener(recogniser, threaded=True)
        self.own_voice = OwnVoiceFilter()
        self.level = 0.0
        self.fault: Fault | None = None
        self.fault_since = 0.0
        self.heard_until = 0.0
        self.monitor: Callable[[Samples, Samples], None] | None = None  # gets the microphone, raw and cleaned
        self._fed_until = 0.0
        self._pace = _BUSY_PACE
        self._mute = MuteWatch()
        self._sleep = SleepWatch(self.now)

    def now(self) -> float:
        return time.monotonic() - self._epoch

    def step(self) -> list[Heard]:
        self._keep_pace()
        for block in self.card.receive(timeout=0.01 + self._pace.seconds):
            if isinstance(block, Played):
                self.own_voice.played(block.samples)
                self.speaker.follow(block.progress, self.now())
            else:
                self._listen(block)
        self._mend_devices()
        self._note_fault()
        screened = (self.own_voice.screen(heard, self.speaker.spoken) for heard in self.listener.poll())
        return [heard for heard in screened if heard]

    def close(self) -> None:
        if self.speaker.spoken and self.now() - self.speaker.spoken[-1].ended < _LONGEST_GOODBYE:
            time.sleep(_LONGEST_GOODBYE)
        self.card.close()
        self._sleep.close()
        self.speaker.close()
        self.listener.close()

    def _keep_pace(self) -> None:
        self.speaker.give_way(self.listener.pending_since is not None)
        is_idle = self.listener.pending_since is None and not self.speaker.is_busy and not self.fault
        if (pace := _IDLE_PACE if is_idle else _BUSY_PACE) != self._pace:
            self._pace = pace
            self.card.send(pace)

    def _listen(self, block: Recorded) -> None:
        at = block.at - self._epoch
        if self.now() - at > _STALE:
            return
        self._mute.hear(block.samples, self._scene())
        if not self._mute.suspects:
            self.heard_until = at
        self.level = meter(self.level, block.samples)
        self._fed_until = max(at, self._fed_until)
        cleaned = self.own_voice.clean(block.samples, self._fed_until)
        if self.monitor:
            self.monitor(block.samples, cleaned)
        if len(cleaned):
            self.listener.feed(cleaned, self._fed_until - self.own_voice.held_back / RATE)

    def _scene(self) -> Scene:
        if not self.own_voice.is_audible:
            return "quiet"
        return "ticking" if self.speaker.is_ticking and not self.speaker.is_busy else "speech"

    def _mend_devices(self) -> None:
        if self.card.is_lost("input"):
            self.level = 0.0
            self._mute.forget()  # the device may come back with another delay, or be another device
        if self.card.is_lost("output"):
            self.speaker.give_up_playing()
        elif self.speaker.is_busy:
            return  # reopening would cut off the line that says what is wrong
        if self.card.reopen_if_due():
            self.speaker.brief_new_mixer()

    def _note_fault(self) -> None:
        found = self._find_fault()
        if found and self.fault is None:
            self.fault_since = found[1]
        self.fault = found[0] if found else None

    def _find_fault(self) -> tuple[Fault, float] | None:
        if (slept_at := self._sleep.slept_at()) is not None:
            return "slept", slept_at
        if self.card.is_lost("input"):
            return "microphone", self.card.last_block["input"] - self._epoch
        if self.card.is_lost("output"):
            return "loudspeaker", self.card.last_block["output"] - self._epoch
        if not self._mute.has_sounded and self._mute.silent_for > DENIED_AFTER and denies_with_silence():
            return "denied", self.now() - self._mute.silent_for
        if self.own_voice.echo_is_too_late(self.speaker.spoken, self.now()):
            return "echo", self.now()
        if self._mute.muted:
            return "muted", self.now() - self._mute.silent_for
        if self.listener.fault:
            return "recogniser", self.listener.pending_since or self.now()
        if self.speaker.voice_failed:
            return "voice", self.now()
        return None
