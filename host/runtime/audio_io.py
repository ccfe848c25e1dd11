"""Joins a clock, a loudspeaker and any number of sources to one recogniser and one voice."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import get_args, get_type_hints

from host.audio.devices import SoundCard
from host.audio.loudspeaker import CardLoudspeaker
from host.audio.microphone import Microphone
from host.audio.phones.switchboard import Dropout, Handsets, Switchboard
from host.audio.simulation import SimulatedLoudspeaker, SimulatedSource
from host.audio.source import Clock, Fault, Loudspeaker, Source
from host.audio.timing import RealClock, VirtualClock
from host.hearing import Expectation, Heard
from host.recognition.cascade import Assess
from host.recognition.listener import Listener, Report
from host.recognition.runner import ProcessRunner, Runner
from host.voice.speech_queue import SpeechQueue
from host.voice.voices import Voice

_GRAVEST_FIRST = get_args(get_type_hints(Fault)["kind"])
_LONGEST_GOODBYE = 0.2  # seconds for the device to play what it has been given
_PHONE_STEP = 0.01  # seconds


class AudioIO:
    def __init__(
        self,
        clock: Clock,
        loudspeaker: Loudspeaker,
        sources: Sequence[Source],
        runner: Runner,
        voice: Voice | None,
    ) -> None:
        """`sources` are the computer's own. A Switchboard as the `loudspeaker` brings phones."""
        self.now = clock.now
        self.speech = SpeechQueue(voice, loudspeaker.send, threaded=isinstance(clock, RealClock))
        self.listener = Listener(runner)
        self.sources = {source.origin: source for source in sources}
        self.fault: Fault | None = None  # clears on recovery
        self.dropouts: list[Dropout] = []  # in the last step, of phones that something else stands in for
        self.reports: list[Report] = []  # of the last step, with their sound
        self._loading: ProcessRunner | None = None
        self._clock, self._loudspeaker, self._own_sources = clock, loudspeaker, sources
        self._phones = loudspeaker if isinstance(loudspeaker, Switchboard) else None

    @property
    def level(self) -> float:
        return max((source.level for source in self.sources.values()), default=0.0)

    def speak_first(self, runner: ProcessRunner) -> None:
        """Has the first line said before the runner loads. What is heard meanwhile waits for it."""
        self._loading, self.speech.waits_for_a_line = runner, True

    def is_loading(self) -> bool:
        """Raises HostError if the recogniser does not load."""
        if self._loading and not self._loading.is_loading():
            self._loading, self.speech.waits_for_a_line = None, False
            if self.speech.natural:
                self.speech.natural.catch_up()
        return self._loading is not None

    def pending_since(self) -> float:
        """Sound that has not come in from a source yet is pending too."""
        pending = self.listener.pending_since
        arrived = min((it.heard_until for it in self.sources.values()), default=self.now())
        return arrived if pending is None else min(pending, arrived)

    def step(self, expectation: Expectation, assess: Assess) -> list[Heard]:
        """Moves on by one tick of the clock. Never returns the host's own voice."""
        speech, listener = self.speech, self.listener
        is_busy = listener.pending_since is not None or speech.is_busy or self.fault
        self._clock.advance(is_idle=not (is_busy or (self._phones and self._phones.microphones)))
        listener.expectation = expectation
        if self._phones:
            self._follow_phones(self._phones)
        for source in dict.fromkeys((*self._own_sources, *self.sources.values())):
            for chunk in source.read(speech):
                if chunk.origin in self.sources:
                    listener.feed(chunk)
        speech.follow(self._loudspeaker.poll(speech.is_busy), self.now())
        speech.give_way(listener.pending_since is not None)
        reports = [] if self._loading else listener.reports(assess)
        self._note_fault()
        self.reports = [it for it in reports if not (it.heard and self._is_echo(it.heard))]
        return [report.heard for report in self.reports if report.heard]

    def _is_echo(self, heard: Heard) -> bool:
        source = self.sources.get(heard.origin)
        return source is not None and source.is_echo(heard, self.speech)

    def _follow_phones(self, phones: Switchboard) -> None:
        dropouts = phones.update()
        sources = (*(() if phones.has_table_phone else self._own_sources), *phones.microphones.values())
        before, self.sources = self.sources, {source.origin: source for source in sources}
        for origin, source in before.items():
            if self.sources.get(origin) is not source:
                self.listener.forget(origin)
        self.dropouts = dropouts if self.sources else []

    def close(self) -> None:
        if self.speech.spoken and self.now() - self.speech.spoken[-1].ended < _LONGEST_GOODBYE:
            time.sleep(_LONGEST_GOODBYE)
        self.speech.close()
        self.listener.close()

    def _note_fault(self) -> None:
        faults = (
            self._clock.fault(),
            self._loudspeaker.fault(),
            *(source.fault(self.speech) for source in self.sources.values()),
            Fault("recogniser", self.listener.pending_since or self.now()) if self.listener.fault else None,
            Fault("voice", self.now()) if self.speech.voice_failed else None,
        )
        found = min(filter(None, faults), key=lambda it: _GRAVEST_FIRST.index(it.kind), default=None)
        self.fault = found._replace(since=self.fault.since) if found and self.fault else found


@contextmanager
def open_live(
    runner: Runner, voice: Voice | None, card: SoundCard, handsets: Handsets | None = None
) -> Iterator[tuple[AudioIO, Microphone]]:
    """It takes the card over."""
    card.receive(timeout=0)  # drops what has piled up, as during a download
    with closing(card), closing(RealClock(card.poll)) as clock:
        microphone = Microphone(card, clock)
        loudspeaker: Loudspeaker = CardLoudspeaker(card, clock)
        if handsets:
            loudspeaker = phones = Switchboard(handsets, clock, loudspeaker)
            microphone.on_played = phones.card_played
        with closing(AudioIO(clock, loudspeaker, [microphone], runner, voice)) as audio:
            yield audio, microphone


@contextmanager
def open_phones_only(runner: Runner, voice: Voice | None, handsets: Handsets) -> Iterator[AudioIO]:
    with (
        closing(RealClock(lambda is_idle: handsets.wait(_PHONE_STEP))) as clock,
        closing(AudioIO(clock, Switchboard(handsets, clock, None), [], runner, voice)) as audio,
    ):
        yield audio


@contextmanager
def open_simulated(
    runner: Runner,
    voice: Voice | None,
    out: Path | None = None,
    audible: bool = False,
    output: str | None = None,
) -> Iterator[tuple[AudioIO, SimulatedSource]]:
    clock = VirtualClock()
    source = SimulatedSource(clock)
    with (
        closing(SimulatedLoudspeaker(source, out, audible, output)) as loudspeaker,
        closing(AudioIO(clock, loudspeaker, [source], runner, voice)) as audio,
    ):
        yield audio, source
