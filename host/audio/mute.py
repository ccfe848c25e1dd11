"""Notices a muted microphone, which raises no error."""

import math
from collections import defaultdict
from typing import Literal

from host.audio.samples import RATE, Samples, is_digital_silence

Sounding = Literal["quiet", "speech", "ticking"]  # which of the host's sounds reaches the microphone

_GATE_CLOSES = 0.4  # seconds of zeros that show a noise gate or a virtual card
_MUTED_AFTER = 2.0
_HEARS_THE_WARNING = 1.0  # seconds; sound that returns so soon is the "muted" warning opening a noise gate
_MUTED_WITHOUT_PROOF = 90.0  # longer than any fuse or hourglass
_PROOF, _PROOF_AFTER_ZEROS = 2.0, 60.0  # seconds of sound without zeros that rule out a gate


class MuteWatch:
    """A noise gate gives zeros too. So they mean "muted" only after steady sound in the same `Sounding`."""

    def __init__(self) -> None:
        self.has_sounded = False
        self.forget()

    def forget(self) -> None:
        """Forgets whether the microphone has a noise gate."""
        self.muted = False
        self.silent_for = 0.0
        self._unbroken: dict[Sounding, float] = defaultdict(float)
        self._silent_in: dict[Sounding, float] = defaultdict(float)
        self._gated: set[Sounding] = set()
        self._unexpected = self._muted_for = 0.0
        self._patience = _MUTED_WITHOUT_PROOF

    @property
    def suspects(self) -> bool:
        """The microphone is silent where it should not be, though perhaps not yet for long."""
        return self._unexpected > 0

    def hear(self, samples: Samples, sounding: Sounding) -> None:
        seconds = len(samples) / RATE
        if not is_digital_silence(samples):
            self.has_sounded = True
            if self.muted and self._muted_for < _HEARS_THE_WARNING:
                self._learn_gate("quiet")
                self._patience = math.inf
            self.muted, self.silent_for, self._unexpected, self._muted_for = False, 0.0, 0.0, 0.0
            self._silent_in.clear()
            self._unbroken[sounding] += seconds
            return
        self.silent_for += seconds
        self._muted_for += seconds * self.muted
        if self._is_proven(sounding) or self._is_proven("quiet"):
            self._unexpected += seconds
        else:
            self._unbroken["quiet"] = 0.0  # words with zeros between them are no noise floor
            self._silent_in[sounding] += seconds
            if self._silent_in[sounding] > _GATE_CLOSES:
                self._learn_gate(sounding)
                self._unexpected = self._unexpected if self.muted else 0.0
        self.muted = self._unexpected > _MUTED_AFTER or self.silent_for > self._patience

    def _is_proven(self, sounding: Sounding) -> bool:
        return self._unbroken[sounding] > (_PROOF_AFTER_ZEROS if sounding in self._gated else _PROOF)

    def _learn_gate(self, sounding: Sounding) -> None:
        self._gated.add(sounding)
        self._unbroken[sounding] = 0.0
