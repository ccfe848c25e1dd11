"""Cuts a stream into utterances: at its silences, and where one voice ends while the room goes on."""

from collections import deque
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from host.audio.samples import RATE, Samples
from host.hearing import Expectation
from host.recognition.turns.turn_finder import TurnFinder
from host.recognition.turns.voice_activity import FRAME, Booster, VoiceActivity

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
_CROWDED = 16  # from so much speech on, another voice or music may be in it
_NEAR_DB = 3.5  # speech that is so much louder than the talk before it is no part of that


@dataclass(frozen=True, eq=False)
class Utterance:
    """A draft is offered at the first silence; if the silence lasts, the same audio follows as `whole`.

    In between, what may be a lone answer is offered as `early`: it counts at once if it is a clear one.
    """

    kind: Literal["draft", "early", "whole"]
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
    def __init__(self, is_shared: bool = True) -> None:
        """A microphone that is not shared is near one player's mouth, and hears little of the room."""
        self._turns = TurnFinder() if is_shared else None
        self._turn_ended = -np.inf
        self._activity = VoiceActivity()
        self._booster = Booster()
        self._rest = np.zeros(0, np.float32)
        self._before: deque[_Frame] = deque(maxlen=_LEAD)
        self._frames: list[_Frame] = []  # of the open utterance, with its lead
        self._onset = 0
        self._silent = 0
        self._is_crowded = False  # a turn was cut out of talk in the open utterance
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

    def feed(self, samples: Samples, ends_at: float, expected: Expectation) -> list[Utterance]:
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
            found += self._short_turn(frame, expected)
            found += self._push(frame, expected.short_answers)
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
        found = []
        if self._silent == _DRAFT_PAUSE:
            self._draft = self._cut("draft")
            if _SHORTEST <= spoken <= (_ANSWER if short_answers else 2 * _ANSWER):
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
            self._open(self._frames[-_OVERLAP:])
            self._onset = 0
        return found

    def _open(self, lead: list[_Frame]) -> None:
        self._frames, self._onset, self._is_crowded, self._draft = lead, len(lead), False, None

    def _cut(self, kind: Literal["draft", "whole"]) -> Utterance:
        started = self._frames[self._onset].ends_at - FRAME_SECONDS
        ended = self._frames[-1 - self._silent].ends_at
        goes_on_talking = started < self._talk_until and self._levels().max() < self._talk_db + _NEAR_DB
        audio = np.concatenate([frame.samples for frame in self._frames])
        return Utterance(kind, audio, started, ended, bool(goes_on_talking or self._is_crowded))

    def _levels(self) -> Samples:
        """Each frame's level in dB, smoothed over about a syllable's core."""
        power = np.convolve([frame.power for frame in self._frames], np.ones(3) / 3, "same")
        return np.asarray(10 * np.log10(power[: len(self._frames)] + 1e-12), np.float32)

    def _short_turn(self, frame: _Frame, expected: Expectation) -> list[Utterance]:
        if self._turns is None:
            return []
        self._turns.note(frame.samples, frame.ends_at)
        since = self.speaking_since
        if since is None or not (expected.short_answers or expected.short_replies):
            return []
        is_worth_a_look = self._follows_on or frame.ends_at - since > _CROWDED * FRAME_SECONDS
        may_be_alone = not self._follows_on and frame.ends_at - since <= _ANSWER * FRAME_SECONDS
        if may_be_alone and not frame.is_speech and self._silent <= _CLEAR_PAUSE:
            return []  # the recogniser needs every core for the draft; a look comes before the cut
        if not (turn := is_worth_a_look and self._turns.look(max(since, self._turn_ended))):
            return []
        has_lead = turn.started - since > _LEAD * FRAME_SECONDS
        if not (has_lead or self._follows_on or frame.is_speech):  # a silence is about to cut it
            return []
        self._turn_ended = turn.ended
        self._is_crowded |= has_lead and turn.amid_talk
        may_go_on = expected.short_replies and frame.is_speech  # a reply is often a sentence
        return [Utterance("whole", *turn._replace(amid_talk=turn.amid_talk or may_go_on))]
