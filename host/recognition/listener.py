"""From the sources' samples to what was heard. It runs on the main loop, and never waits for a recogniser."""

import logging
import re
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from host.audio.samples import RATE, Samples
from host.audio.source import AudioChunk
from host.hearing import Expectation, Heard, Origin, Transcript
from host.recognition.cascade import Assess, Cascade
from host.recognition.recogniser import Transcribe
from host.recognition.runner import Result, Runner
from host.recognition.spill import Spill, Verdict
from host.recognition.turns.segmenter import Segmenter, Utterance
from host.recognition.turns.voiceprints import voiceprint

MAX_BACKLOG = 5  # with the one being decoded
STUCK_SECONDS = 15.0
_RESTART_SECONDS = 120.0  # a replacement must load its models before it can answer
_RETRY_SECONDS = 1.0
_ANSWER_SECONDS = 2.0
_FOLLOW_SECONDS = 0.1
_PROBE = Transcribe(np.full(RATE // 4, 1e-3, np.float32))

log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Job:
    utterance: Utterance
    origin: Origin
    cascade: Cascade | None = None  # None until its turn comes
    expectation: Expectation | None = None

    @property
    def is_draft(self) -> bool:
        return self.utterance.kind in ("draft", "early")

    @property
    def is_due(self) -> bool:
        is_clear = self.utterance.kind == "early" and self.cascade is not None and self.cascade.is_settled
        return is_clear or (self.is_done and not self.is_draft)

    @property
    def is_done(self) -> bool:
        return self.cascade is not None and self.cascade.request is None

    @property
    def urgency(self) -> tuple[bool, bool]:
        """Talk waits for anything that may be an answer, and a draft for what is certain."""
        return len(self.utterance.audio) <= _ANSWER_SECONDS * RATE, not self.is_draft


class Report(NamedTuple):
    utterance: Utterance
    origin: Origin
    heard: Heard | None  # None if no words were made of it


class Reporter:
    """Speech that has been reported already, early or as a turn, is reported again only if it says more."""

    def __init__(self) -> None:
        self._last: Heard | None = None

    def report(self, utterance: Utterance, transcript: Transcript, origin: Origin) -> Heard | None:
        if not transcript.hypotheses:
            return None
        voice = voiceprint(utterance.audio) if origin.seat is None else None
        heard = Heard(
            replace(transcript, amid_talk=utterance.amid_talk),
            utterance.started,
            utterance.ended,
            origin,
            voice,
        )
        last = self._last
        is_again = last is not None and heard.started < (last.started + last.ended) / 2 < heard.ended
        is_clearer = last is not None and last.transcript.amid_talk and not utterance.amid_talk
        if (
            last
            and is_again
            and len(_words(heard)) <= len(_words(last))
            and not (is_clearer and _words(heard) != _words(last))
        ):
            return None
        self._last = heard
        return heard


class Listener:
    """A concurrent runner starts on a draft at the first silence, before the speech is known to be over."""

    def __init__(self, runner: Runner, clock: Callable[[], float] = time.monotonic) -> None:
        self.expectation = Expectation()
        self.fault: str | None = None
        self._runner, self._clock = runner, clock
        self._segmenters: dict[Origin, Segmenter] = {}
        self._reporters: dict[Origin, Reporter] = defaultdict(Reporter)
        self._spill = Spill()
        self._jobs: list[_Job] = []  # oldest first
        self._current: _Job | None = None
        self._submitted_at: float | None = None
        self._probe_at = 0.0
        self._followed = 0  # samples

    def feed(self, chunk: AudioChunk) -> None:
        if chunk.origin not in self._segmenters:
            self._segmenters[chunk.origin] = Segmenter(is_shared=chunk.origin.seat is None)
        segmenter = self._segmenters[chunk.origin]
        self._spill.note(chunk)
        for utterance in segmenter.feed(chunk.samples, chunk.ends_at, self.expectation):
            is_wanted = self._runner.is_concurrent or utterance.kind != "draft"
            if is_wanted and self._judge(job := _Job(utterance, chunk.origin)) != "spill":
                self._queue(job)

    def take(self, utterance: Utterance, origin: Origin) -> None:
        """An utterance that has been cut already."""
        self._queue(_Job(utterance, origin))

    def forget(self, origin: Origin) -> None:
        """A source has gone. What it had finished saying is still reported."""
        self._jobs = [job for job in self._jobs if not (job.is_draft and job.origin == origin)]
        self._segmenters.pop(origin, None)
        self._spill.forget(origin)

    def poll(self, assess: Assess) -> list[Heard]:
        return [report.heard for report in self.reports(assess) if report.heard]

    def reports(self, assess: Assess) -> list[Report]:
        while self._collect(assess) and self._submit():
            pass
        reports = []
        for job in [job for job in self._jobs if job.is_due and not self._is_moot(job)]:
            assert job.cascade
            if (verdict := self._judge(job)) == "open":  # it is decoded already, so only the report waits
                continue
            if verdict == "own" and job.cascade.transcript.hypotheses:
                self._spill.credit(job.origin, job.utterance.started, job.utterance.ended)
                reporter = self._reporters[job.origin]
                if heard := reporter.report(job.utterance, job.cascade.transcript, job.origin):
                    reports.append(Report(job.utterance, job.origin, heard))
            elif verdict == "own" and not job.is_draft:
                reports.append(Report(job.utterance, job.origin, None))
            if job.is_draft:  # it stays, so that its whole is not decoded again
                job.utterance = replace(job.utterance, kind="draft")
            else:
                self._jobs.remove(job)
        return reports

    @property
    def pending_since(self) -> float | None:
        """When the earliest speech began that has not been reported yet."""
        starts = [job.utterance.started for job in self._jobs if not job.is_draft]
        speaking = (segmenter.speaking_since for segmenter in self._segmenters.values())
        return min([*starts, *(since for since in speaking if since is not None)], default=None)

    @property
    def backlog(self) -> int:
        return sum(not (job.is_done or job.is_draft) for job in self._jobs)

    def close(self) -> None:
        self._runner.close()

    def _judge(self, job: _Job) -> Verdict:
        return self._spill.judge(job.origin, job.utterance.started, job.utterance.ended)

    def _queue(self, job: _Job) -> None:
        draft = next((it for it in self._jobs if it.is_draft and it.origin == job.origin), None)
        expects_the_same = draft and (draft.expectation or self.expectation) == self.expectation
        if draft and draft.utterance.audio is job.utterance.audio and expects_the_same:
            draft.utterance = job.utterance
        else:
            if draft and (job.is_draft or job.utterance.started == draft.utterance.started):
                self._jobs.remove(draft)
            self._jobs.append(job)
        waiting = [it for it in self._jobs if it.cascade is None and not it.is_draft]
        if len(waiting) >= MAX_BACKLOG:
            self._jobs.remove(min(waiting, key=lambda it: it.urgency))  # the oldest talk

    def _collect(self, assess: Assess) -> bool:
        """Takes the runner's answer. False while it is still working."""
        if self._submitted_at is None:
            return True
        result: Result | None = self._runner.result()
        seconds = self._clock() - self._submitted_at
        if result is None and seconds < (_RESTART_SECONDS if self.fault else STUCK_SECONDS):
            return False
        job, self._submitted_at = self._current, None
        if not isinstance(result, Transcript):
            self.fault = f"the recogniser failed: {result}" if result else "the recogniser is stuck"
            log.info(self.fault)
            self._jobs = [it for it in self._jobs if it.is_done]
            self._current, self._probe_at = None, self._clock() + _RETRY_SECONDS
            self._runner.restart()
            return True
        self.fault = None
        if job and job.cascade and job.cascade.request:
            log.info(
                "%s hearing of a %s utterance: %d ms",
                job.cascade.request.stage,
                job.utterance.kind,
                1000 * seconds,
            )
            # A second opinion on talk would keep the next answer waiting for a second.
            is_answer_waiting = any(it.urgency[0] and not it.cascade for it in self._jobs)
            is_in_the_way = (self.expectation.short_answers or is_answer_waiting) and not job.urgency[0]
            job.cascade.advance(result, assess, hurried=is_in_the_way or self.backlog >= MAX_BACKLOG - 1)
        return True

    def _submit(self) -> bool:
        job = self._current
        if job is None or job.is_done or self._is_moot(job):
            job = self._current = self._next_job()
        if job and not job.cascade:
            request = Transcribe(job.utterance.audio, self.expectation)
            job.cascade = Cascade(request, self._runner.stages)
            job.expectation = self.expectation
        if job and job.cascade and job.cascade.request:
            request = job.cascade.request
        elif self.fault and self._clock() >= self._probe_at:
            request = _PROBE  # so that the fault clears without anybody speaking
        elif (speech := self._speech_to_follow()) is not None:
            request = Transcribe(speech, self.expectation, "follow")
        else:
            return False
        self._submitted_at = self._clock()
        self._runner.submit(request)
        return True

    def _speech_to_follow(self) -> Samples | None:
        """The longest open utterance, once it has grown, for a recogniser that decodes as it goes."""
        if "follow" not in self._runner.stages or not self._runner.is_concurrent:
            return None
        speech = max((it.speech_so_far for it in self._segmenters.values()), key=len, default=None)
        if speech is None or 0 <= len(speech) - self._followed < _FOLLOW_SECONDS * RATE:
            return None
        self._followed = len(speech)
        return speech if len(speech) else None

    def _is_moot(self, job: _Job) -> bool:
        """A draft whose speaker went on gets no more work."""
        return job not in self._jobs or (
            job.is_draft and self._segmenters[job.origin].has_spoken_since(job.utterance)
        )

    def _next_job(self) -> _Job | None:
        waiting = [job for job in self._jobs if not (job.is_done or self._is_moot(job))]
        # Two answers keep their order, which decides whose they were. In a pile-up the freshest goes first.
        piled_up = sum(job.urgency[0] for job in waiting) > 2
        return max(reversed(waiting) if piled_up else waiting, key=lambda job: job.urgency, default=None)


def _words(heard: Heard) -> set[str]:
    return set(re.findall(r"\w+", heard.transcript.text.lower()))
