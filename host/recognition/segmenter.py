"""Cuts a stream into utterances, and cuts a loud word out of quieter talk."""

from collections import deque
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from host.audio.samples import RATE, Samples
from host.recognition.voice_activity import FRAME, Booster, VoiceActivity

FRAME_SECONDS = FRAME / RATE

_SPEECH = 0.3  # the voice activity from which a frame is speech
_STILL_SPEECH = 0.1  # enough in the loud middle of a word, where an echoing room makes it dip
_LOUD_MIDDLE = 0.1  # of the power of the utterance's loudest frame
# Lengths, in frames of 32 ms.
_LEAD = 10  # voice activity rises late, and a word may open with a soft consonant
_SHORTEST = 2
_DRAFT_PAUSE = 1
_LEAST_PAUSE = 2
_CLEAR_PAUSE = 3
_ANSWER_PAUSE = 5
_SENTENCE_PAUSE = 13
_ANSWER = 45  # the longest speech that can be a lone answer
_LONG = 125  # from here the least pause ends an utterance
_LONGEST = 200
_OVERLAP = 32  # said again after a cut in mid-speech, so that no term is lost in it
_FORGET = 32  # of silence; the network grows deaf to a short word if its memory is never cleared
_RECENT_TALK = 45
_SAME_SENTENCE = 14  # speech that starts so soon after the last is no new player's answer
# A near word is a burst that stands _NEAR_DB above the speech on both sides of it.
_NEAR_DB = 7.0
_BURST_GAP = 7
_BURST_LONGEST = 35
_BURST_LEAD, _BURST_TAIL = 6, 9
_TALK_BESIDE = 22


@dataclass(frozen=True, eq=False)
class Utterance:
    """A draft is offered at the first silence; if the silence lasts, the same audio follows as `whole`.

    In between, what may be a lone answer is offered as `early`: it counts at once if it is a clear one.
    """

    kind: Literal["draft", "early", "whole", "near"]
    audio: Samples
    started: float
    ended: float
    amid_talk: bool = False


class _Frame(NamedTuple):
    samples: Samples
    ends_at: float
    is_speech: bool
    power: float


class Segmenter:
    def __init__(self) -> None:
        self._activity = VoiceActivity()
        self._booster = Booster()
        self._rest = np.zeros(0, np.float32)
        self._before: deque[_Frame] = deque(maxlen=_LEAD)
        self._frames: list[_Frame] = []  # of the open utterance, with its lead
        self._onset = 0
        self._silent = 0
        self._searched = 0  # no near word is sought before this frame
        self._draft: Utterance | None = None
        self._talk_until = -np.inf
        self._talk_db = 0.0
        self._spoke_at = self._last_ended = -np.inf
        self._follows_on = False

    @property
    def speaking_since(self) -> float | None:
        return self._frames[self._onset].ends_at - FRAME_SECONDS if self._frames else None

    @property
    def speech_so_far(self) -> Samples:
        """The start of the audio that the open utterance will have. Empty while nobody speaks."""
        spoken = [] if self._silent else self._frames
        return np.concatenate([np.zeros(0, np.float32), *(frame.samples for frame in spoken)])

    def has_spoken_since(self, draft: Utterance) -> bool:
        return self._spoke_at > draft.ended

    def feed(self, samples: Samples, ends_at: float, short_answers: bool) -> list[Utterance]:
        stream = np.concatenate(
            [self._rest, np.nan_to_num(samples, posinf=0.0, neginf=0.0)], dtype=np.float32
        )
        whole_frames = len(stream) // FRAME * FRAME
        self._rest = stream[whole_frames:]
        found = []
        for end in range(FRAME, whole_frames + 1, FRAME):
            chunk = stream[end - FRAME : end]
            power = float(chunk.var())
            frame = _Frame(chunk, ends_at - (len(stream) - end) / RATE, self._is_speech(chunk, power), power)
            found += self._push(frame, short_answers)
        return found

    def _is_speech(self, chunk: Samples, power: float) -> bool:
        activity = self._activity.probability(self._booster.boost(chunk))
        if self._frames and _STILL_SPEECH <= activity < _SPEECH:
            return power > _LOUD_MIDDLE * max(frame.power for frame in self._frames)
        return activity >= _SPEECH

    def _push(self, frame: _Frame, short_answers: bool) -> list[Utterance]:
        self._silent = 0 if frame.is_speech else self._silent + 1
        if frame.is_speech:
            self._spoke_at = frame.ends_at
        if self._silent % _FORGET == _FORGET - 1:
            self._activity.reset()
        if not self._frames:
            if not frame.is_speech:
                self._before.append(frame)
                return []
            self._open(list(self._before))
            self._follows_on = frame.ends_at - self._last_ended < _SAME_SENTENCE * FRAME_SECONDS
        self._frames.append(frame)
        spoken = len(self._frames) - self._onset - self._silent
        if spoken >= _LONG:
            pause = _LEAST_PAUSE
        else:
            may_be_answer = short_answers and spoken <= _ANSWER and not self._follows_on
            pause = _ANSWER_PAUSE if may_be_answer else _SENTENCE_PAUSE
        found = self._near_word(closing=self._silent >= pause) if short_answers else []
        if self._silent == _DRAFT_PAUSE:
            self._draft = self._cut("draft")
            if _SHORTEST <= spoken <= 2 * _ANSWER:
                found.append(self._draft)
        if self._draft and self._silent == _CLEAR_PAUSE and pause == _ANSWER_PAUSE and spoken >= _SHORTEST:
            found += [] if self._draft.amid_talk else [replace(self._draft, kind="early")]
        if self._silent >= pause and self._draft:
            if spoken >= _SHORTEST:
                found.append(replace(self._draft, kind="whole"))
                self._last_ended = self._draft.ended
            if spoken > _ANSWER:
                self._talk_until = frame.ends_at + _RECENT_TALK * FRAME_SECONDS
                self._talk_db = self._levels().max()
            self._before = deque(self._frames[-self._silent :], maxlen=_LEAD)
            self._frames = []
        elif spoken >= _LONGEST:
            found.append(self._cut("whole"))
            searched = max(0, self._searched - (len(self._frames) - _OVERLAP))
            self._open(self._frames[-_OVERLAP:])
            self._onset, self._searched = 0, searched
        return found

    def _open(self, lead: list[_Frame]) -> None:
        self._frames, self._onset, self._searched, self._draft = lead, len(lead), 0, None

    def _cut(self, kind: Literal["draft", "whole"]) -> Utterance:
        started = self._frames[self._onset].ends_at - FRAME_SECONDS
        ended = self._frames[-1 - self._silent].ends_at
        goes_on_talking = started < self._talk_until and self._levels().max() < self._talk_db + _NEAR_DB / 2
        audio = np.concatenate([frame.samples for frame in self._frames])
        return Utterance(kind, audio, started, ended, bool(goes_on_talking or self._searched))

    def _levels(self) -> Samples:
        """Each frame's level in dB, smoothed over about a syllable's core."""
        power = np.convolve([frame.power for frame in self._frames], np.ones(3) / 3, "same")
        return np.asarray(10 * np.log10(power[: len(self._frames)] + 1e-12), np.float32)

    def _near_word(self, closing: bool) -> list[Utterance]:
        count = len(self._frames)
        # The stressed syllable of a long word stands out too.
        if count - self._onset - self._silent <= _ANSWER or count - self._searched <= _BURST_TAIL:
            return []
        since = max(self._searched, count - _BURST_LONGEST - 2 * _TALK_BESIDE)
        levels = self._levels()[since:]
        loud = since + np.flatnonzero(levels >= levels.max() - _NEAR_DB)
        first, last = int(loud[0]), int(loud[-1])
        if last - first > _BURST_LONGEST or np.diff(loud).max(initial=0) > _BURST_GAP + 1:
            return []
        talk_before, talk_after = first - self._onset, count - 1 - self._silent - last
        is_over = closing or _BURST_TAIL <= count - 1 - last <= _ANSWER
        if (
            not is_over
            or max(talk_before, talk_after) < _TALK_BESIDE
            or first - since < min(_BURST_LEAD, since)
        ):
            return []
        self._searched = last + _BURST_TAIL
        burst = self._frames[max(0, first - _BURST_LEAD) : last + _BURST_TAIL]
        if sum(frame.is_speech for frame in self._frames[first : last + 1]) <= (last - first) // 2:
            return []  # a clatter
        audio = np.concatenate([frame.samples for frame in burst])
        ended = self._frames[min(last + 3, count - 1)].ends_at
        return [Utterance("near", audio, self._frames[first].ends_at - 2 * FRAME_SECONDS, ended, True)]
