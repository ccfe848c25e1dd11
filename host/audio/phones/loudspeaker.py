"""A phone as the loudspeaker. It gets the mixer's commands, so a Wi-Fi hiccup cannot make it stutter."""

import numpy as np

from host.audio.mixer import Clip, Command, Cue, Hush, Mixer, Ticking, Volume
from host.audio.phones.microphone import Handset
from host.audio.samples import RATE, Samples
from host.audio.source import Clock

_LOUDEST_SAMPLE = 32767


class PhoneLoudspeaker:
    """A mixer of its own plays along in silence, to tell how far the phone has got and what its echo is."""

    def __init__(self, handset: Handset, clock: Clock) -> None:
        self.handset, self.mixer = handset, Mixer(RATE)
        self._clock, self._began, self._rendered = clock, clock.now(), 0

    def send(self, command: Command) -> None:
        self.mixer.obey(command)
        self.handset.send(_message(command))

    def played(self) -> Samples:
        """Since the last call."""
        due = int((self._clock.now() - self._began) * RATE) - self._rendered
        self._rendered += due
        return self.mixer.render(due)


def _message(command: Command) -> dict[str, object]:
    match command:
        case Clip(_, samples, rate, pause):
            pcm = (np.clip(samples, -1, 1) * _LOUDEST_SAMPLE).astype("<i2").tobytes()
            return {"type": "clip", "pcm": pcm, "rate": rate, "pause": pause}
        case Cue(name):
            return {"type": "cue", "name": name}
        case Ticking(on):
            return {"type": "ticking", "on": on}
        case Volume(gain):
            return {"type": "volume", "gain": gain}
        case Hush():
            return {"type": "hush"}
