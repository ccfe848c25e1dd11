"""From the microphone's samples to what was heard: utterances in, transcripts out."""

import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from host.hearing import Focus, Heard, Transcript
from host.speech.recogniser import Recogniser
from host.speech.recordings import RATE, Samples
from host.speech.samples import silence
from host.speech.utterances import Segmenter, Utterance

MAX_BACKLOG = 5  # with the one being decoded
STUCK_SECONDS = 15.0
_RETRY_SECONDS = 1.0
_ANSWER_SECONDS = 2.0
_MOST_WORKERS = 3  # a stuck thread cannot be ended, only left behind


@dataclass(eq=False)
class _Job:
    utterance: Utterance
    transcript: Transcript | None = None
    focus: Focus | None = None
    began: float | None = None

    @property
    def urgency(self) -> tuple[bool, bool]:
        """Talk waits for anything that may be an answer, and a draft for what is certain."""
        return len(self.utterance.audio) <= _ANSWER_SECONDS * RATE, self.utterance.kind != "draft"


class _Reporter:
    """Speech around a near word is decoded twice. The whole of it is news only if it says more."""

    def __init__(self) -> None:
        self._near: Heard | None = None

    def __call__(self, utterance: Utterance, transcript: Transcript | None) -> Heard | None:
        if not (transcript and transcript.hypotheses):
            return None
        heard = Heard(replace(transcript, amid_talk=utterance.amid_talk), utterance.started, utterance.ended)
        near = self._near
        if utterance.kind == "near":
            self._near = heard
        elif near and heard.started < near.ended and near.started < heard.ended:
            return heard if len(_words(heard)) > len(_words(near)) else None
        return heard


class Listener:
    """With `threaded`, a thread starts decoding at the first silence. Without, `feed` decodes."""

    def __init__(
        self, recogniser: Recogniser, threaded: bool, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.focus = Focus()
        self._recogniser, self._threaded, self._clock = recogniser, threaded, clock
        self._segmenter = Segmenter()
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []  # oldest first
        self._report = _Reporter()
        self._fault: str | None = None
        self._closed = False
        self._workers: list[threading.Thread] = []
        self._busy_since: float | None = None
        if threaded:
            self._start_worker()

    def feed(self, samples: Samples, ends_at: float) -> None:
        for utterance in self._segmenter.feed(samples, ends_at, self.focus.short_answers):
            if self._threaded:
                self._queue(utterance)
            elif utterance.kind != "draft":
                self._jobs.append(_Job(utterance, self._recognise(utterance.audio, self.focus)))

    def poll(self) -> list[Heard]:
        if not self._threaded and self._fault:
            self._probe()
        with self._changed:
            self._replace_stuck_worker()
            done = [job for job in self._jobs if job.transcript and job.utterance.kind != "draft"]
            self._jobs = [job for job in self._jobs if job not in done]
        return [heard for job in done if (heard := self._report(job.utterance, job.transcript))]

    @property
    def pending_since(self) -> float | None:
        with self._changed:
            starts = [job.utterance.started for job in self._jobs if job.utterance.kind != "draft"]
        speaking = self._segmenter.speaking_since
        return min(starts if speaking is None else [*starts, speaking], default=None)

    @property
    def fault(self) -> str | None:
        return self._fault

    @property
    def backlog(self) -> int:
        with self._changed:
            return sum(job.transcript is None and job.utterance.kind != "draft" for job in self._jobs)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        for worker in self._workers[-1:]:
            worker.join(timeout=3.0)  # leaving Python in the middle of a decode can crash the process

    def _queue(self, utterance: Utterance) -> None:
        with self._changed:
            draft = next((job for job in self._jobs if job.utterance.kind == "draft"), None)
            if draft and draft.utterance.audio is utterance.audio and _same_prompt(draft.focus, self.focus):
                draft.utterance = utterance
            else:
                if draft and utterance.kind != "near":
                    self._jobs.remove(draft)
                self._jobs.append(_Job(utterance))
            waiting = [job for job in self._jobs if job.began is None and job.utterance.kind != "draft"]
            if len(waiting) >= MAX_BACKLOG:
                self._jobs.remove(min(waiting, key=lambda job: job.urgency))  # the oldest talk
            self._changed.notify_all()

    def _start_worker(self) -> None:
        worker = threading.Thread(target=self._work, name="recogniser", daemon=True)
        self._workers = [*(other for other in self._workers if other.is_alive()), worker]
        worker.start()

    def _replace_stuck_worker(self) -> None:
        if self._busy_since is None or self._clock() - self._busy_since < STUCK_SECONDS:
            return
        self._fault = "the recogniser is stuck"
        self._jobs = [job for job in self._jobs if job.transcript]
        if sum(worker.is_alive() for worker in self._workers) < _MOST_WORKERS:
            self._busy_since = None
            self._start_worker()

    def _work(self) -> None:
        me = threading.current_thread()
        while True:
            with self._changed:
                if self._workers[-1] is me:
                    self._busy_since = None
                    self._changed.wait_for(
                        lambda: self._closed or self._next_job(), _RETRY_SECONDS if self._fault else None
                    )
                if self._closed or self._workers[-1] is not me:
                    return
                self._busy_since, focus = self._clock(), self.focus
                if job := self._next_job():
                    job.began, job.focus = self._busy_since, focus
            if job:
                job.transcript = self._recognise(job.utterance.audio, self._impatient(focus, job))
            else:
                self._probe()

    def _next_job(self) -> _Job | None:
        waiting = [job for job in self._jobs if job.began is None]
        # Two answers keep their order, which decides whose they were. In a pile-up the freshest goes first.
        piled_up = sum(job.urgency[0] for job in waiting) > 2
        return max(reversed(waiting) if piled_up else waiting, key=lambda job: job.urgency, default=None)

    def _impatient(self, focus: Focus, job: _Job) -> Focus:
        """No more work on a draft whose speaker went on, and no second opinion while the backlog is full."""

        def is_moot() -> bool:
            with self._changed:
                overtaken = job.utterance.kind == "draft" and self._segmenter.has_spoken_since(job.utterance)
                return overtaken or job not in self._jobs

        def is_unsure(transcript: Transcript) -> bool:
            asks = focus.is_unsure is not None and focus.is_unsure(transcript)
            return asks and not is_moot() and self.backlog < MAX_BACKLOG - 1

        def is_settled(transcript: Transcript) -> bool:
            return is_moot() or (focus.is_settled is not None and focus.is_settled(transcript))

        return replace(focus, is_unsure=is_unsure, is_settled=is_settled if focus.is_settled else None)

    def _recognise(self, audio: Samples, focus: Focus) -> Transcript:
        try:
            transcript = self._recogniser.recognise(audio, focus)
        except Exception as error:  # whatever went wrong, the game must outlive it
            self._fault = f"the recogniser failed: {' '.join(str(error).split()) or type(error).__name__}"
            return Transcript(())
        self._fault = None
        return transcript

    def _probe(self) -> None:
        """Clears the fault if the recogniser works again, without waiting for someone to speak."""
        self._recognise(np.full(RATE // 4, 1e-3, np.float32), Focus())


def hear_recording(recogniser: Recogniser, samples: Samples, focus: Focus) -> list[Heard]:
    """All that a fresh listener would hear in a recording, with silence before and after it."""
    return hear_utterances(recogniser, cut_recording(samples, focus.short_answers), focus)


def cut_recording(samples: Samples, short_answers: bool) -> list[Utterance]:
    return list(cut_stream([samples], short_answers))


def cut_stream(blocks: Iterable[Samples], short_answers: bool) -> Iterator[Utterance]:
    segmenter, before, after = Segmenter(), RATE // 4, RATE
    position = -before
    for block in chain([silence(before)], blocks, [silence(after)]):
        position += len(block)
        yield from segmenter.feed(block, position / RATE, short_answers)


def hear_utterances(recogniser: Recogniser, utterances: Iterable[Utterance], focus: Focus) -> list[Heard]:
    report = _Reporter()
    certain = (utterance for utterance in utterances if utterance.kind != "draft")
    return [heard for each in certain if (heard := report(each, recogniser.recognise(each.audio, focus)))]


def _same_prompt(then: Focus | None, now: Focus) -> bool:
    return then is None or then.closed == now.closed


def _words(heard: Heard) -> set[str]:
    return set(re.findall(r"\w+", heard.transcript.text.lower()))
