"""A game whose sound goes through Chromium's fake microphone."""

import numpy as np
import soundfile

from host.audio.samples import RATE, silence


def write_tape(path, words, lead, gap):
    """The words in a row, over the faint hiss of a microphone. Returns when each begins, in seconds."""
    pieces = [silence(int(lead * RATE))]
    for word in words:
        pieces += [word, silence(int(gap * RATE))]
    tape = np.concatenate(pieces)
    soundfile.write(path, tape + np.random.default_rng(0).normal(0, 2e-4, len(tape)), RATE, "PCM_16")
    return np.cumsum([len(piece) for piece in pieces])[:-1:2] / RATE
