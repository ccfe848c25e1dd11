"""Drops utterances that are the host's own voice, and keeps those of a player who talks over it.

The echo is cancelled first. What is still recognised while the host sounded is then judged by its level and
rhythm. Matching words alone are not enough to drop it: a player may say "skip" just as the host offers it.
"""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from host.audio.echo.canceller import EchoCanceller
from host.audio.echo.late_echo import find_sentence, find_sound
from host.audio.samples import BLOCK, RATE, Samples, Tape, decibels, power, silence
from host.audio.source import Spoken
from host.hearing import Heard

_SILENT = 1e-9
_REMEMBERED = 6000  # blocks
_PLAYABLE_DELAY = 7.0  # seconds; a later echo pauses the game
_REACH_MARGIN = 1.0
_LONGEST_DELAY = 20.0
_STALL = 0.25  # seconds between blocks, after which a device has probably dropped samples
_UPSET_NOTICED_AFTER = 20  # blocks
_BEST_CANCELLING = 1e-3  # at least this share of the recorded power is expected as residue
_FOUND_WITHIN = 1.0  # seconds that the canceller needs to find a new echo
_NOTICED_LATE = 0.1  # seconds by which the start of speech is detected late
_SHORTEST_WORD = 9  # blocks that stand above the residue
_FAINT = 0.003  # of the loudest recent sound; a word so faint must last twice as long
_CLEARLY_A_PLAYER = 12.0  # dB over the expected residue
_CLEARLY_RESIDUE = 2.5
_SAME_RHYTHM = 0.75
_SAME_WORDS = 75


class _Moment(NamedTuple):
    at: float
    played: float  # this and the next three are powers
    recorded: float
    cleaned: float
    residue: float  # that was expected in the cleaned sound
    player_heard: bool
    upset: bool
    cancelled: bool


class OwnVoiceFilter:
    def __init__(self) -> None:
        self.canceller = EchoCanceller()
        self._moments: deque[_Moment] = deque(maxlen=_REMEMBERED)
        self._cleaned = Tape(15)
        self._too_late: tuple[float, float] | None = None  # when such an echo last began, and its delay

    @property
    def is_audible(self) -> bool:
        """The host's sound is reaching the microphone."""
        return self.canceller.is_audible

    @property
    def held_back(self) -> int:
        return self.canceller.held_back

    def played(self, samples: Samples) -> None:
        self.canceller.play(samples)

    def clean(self, samples: Samples, ends_at: float) -> Samples:
        """The microphone without the host in it, `held_back` samples late."""
        canceller, suppressor = self.canceller, self.canceller.suppressor
        if self._moments and ends_at - len(samples) / RATE - self._moments[-1].at > _STALL:
            canceller.expect_move()
        out = [silence(0)]
        for start in range(0, len(samples), BLOCK):
            if len(block := canceller.clean(samples[start : start + BLOCK])):
                out.append(block)
                self._cleaned.append(block)
                to_come = max(len(samples) - start - BLOCK, 0)
                played_end = canceller.played.end - to_come
                recorded = power(samples[start : start + BLOCK])
                moment = _Moment(
                    at=ends_at - (to_come + canceller.held_back) / RATE,
                    played=power(canceller.played.read(played_end - BLOCK, played_end)),
                    cleaned=power(block),
                    recorded=recorded,
                    residue=suppressor.residue_power + _BEST_CANCELLING * recorded,
                    player_heard=suppressor.player_heard,
                    upset=canceller.is_upset,
                    cancelled=canceller.offset is not None,
                )
                self._moments.append(moment)
        return np.concatenate(out)

    def echo_is_too_late(self, spoken: Sequence[Spoken], now: float) -> bool:
        """True from an echo that is too late to play with, until a line has failed to come back so late."""
        if self._too_late and spoken:
            (began, delay), last = self._too_late, spoken[-1]
            if began - delay < last.started - _REACH_MARGIN and now > last.ended + 2 * delay:
                self._too_late = None
        return self._too_late is not None

    def screen(self, heard: Heard, spoken: Sequence[Spoken]) -> Heard | None:
        """The utterance, unless it was the host's own."""
        reach = self.canceller.reach / RATE
        lately = [m for m in self._moments if heard.started - reach <= m.at <= heard.ended]
        during = [moment for moment in lately if moment.at >= heard.started - _NOTICED_LATE]
        # While the echo is being subtracted, only one from beyond the canceller's reach can be whole.
        is_subtracted = len(_steady(during)) == len(during)
        if (delay := self._echo_delay(heard, spoken, reach if is_subtracted else 0.0)) is not None:
            if delay > _PLAYABLE_DELAY:
                self._too_late = (heard.started, delay)
            elif delay > reach:
                self.canceller.reach = int((delay + _REACH_MARGIN) * RATE)
            return None
        if not during or not any(moment.played > _SILENT for moment in lately):
            return heard
        said = [it.text for it in spoken if it.started < heard.ended and it.ended + reach > heard.started]
        same_words = _resembles(heard.transcript.text, " ".join(said))
        if not any(m.cancelled for m in self._moments if during[0].at <= m.at <= heard.ended + _FOUND_WITHIN):
            return None if same_words and _rhythm_likeness(lately, len(during)) > _SAME_RHYTHM else heard
        steady = _steady(during) if said else during  # ticks are too short to pass for a word
        loudest = max(moment.cleaned for moment in during)
        voiced = sum(m.player_heard and m.cleaned > max(0.01 * loudest, 3 * m.residue) for m in steady)
        is_faint = loudest < _FAINT * max(moment.recorded for moment in lately)
        margin = decibels(sum(m.cleaned for m in steady)) - decibels(sum(m.residue for m in steady))
        if voiced < _SHORTEST_WORD * (2 if is_faint else 1) or margin < _CLEARLY_RESIDUE:
            return None
        doubtful = margin < _CLEARLY_A_PLAYER or 2 * len(steady) < len(during)
        return None if doubtful and same_words else heard

    def _echo_delay(self, heard: Heard, spoken: Sequence[Spoken], least: float) -> float | None:
        """Seconds since the host said this itself, if at least so many."""
        earlier = [
            it
            for it in spoken
            if heard.started - _LONGEST_DELAY < it.ended and it.started + least < heard.ended
        ]
        if not (earlier and self._moments):
            return None
        now = self._moments[-1].at

        def stretch(tape: Tape, start: float, end: float) -> Samples:
            return tape.read(*(tape.end - int((now - moment) * RATE) for moment in (start, end)))

        since = max(earlier[0].started - _REACH_MARGIN, heard.started - _LONGEST_DELAY)
        played = stretch(self.canceller.played, since, heard.ended - least)
        if (found := find_sound(stretch(self._cleaned, heard.started, heard.ended), played)) is not None:
            return heard.started - (since + found)
        line = find_sentence(heard, earlier)
        late = line and heard.started - line.started > self.canceller.reach / RATE
        return heard.started - line.started if line and late else None


def _steady(moments: Sequence[_Moment]) -> list[_Moment]:
    """Without those in which the echo was new or had moved, which is noticed only a little later."""
    upset = [moment.upset or not moment.cancelled for moment in moments]
    return [m for at, m in enumerate(moments) if not any(upset[at : at + _UPSET_NOTICED_AFTER])]


def _rhythm_likeness(moments: Sequence[_Moment], count: int) -> float:
    """How closely the loudness of the last `count` moments follows what was played, at the best delay."""
    heard = np.array([moment.cleaned for moment in moments[-count:]]) ** 0.25
    played = np.array([moment.played for moment in moments]) ** 0.25
    ringing = np.convolve(played, 0.7 ** np.arange(10))[: len(played)]
    windows = np.lib.stride_tricks.sliding_window_view(ringing, count)
    windows = windows - windows.mean(axis=1, keepdims=True)
    heard -= heard.mean()
    return float((windows @ heard / (np.linalg.norm(windows, axis=1) * np.linalg.norm(heard) + 1e-12)).max())


def _resembles(heard: str, said: str) -> bool:
    heard, said = (re.sub(r"[\W_]+", "", text.lower()) for text in (heard, said))
    return fuzz.partial_ratio(heard, said) >= _SAME_WORDS
