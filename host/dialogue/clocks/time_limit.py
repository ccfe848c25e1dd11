"""A fuse or an hourglass. What was said before the bell counts, even if it is recognised after."""

from collections.abc import Callable

from host.dialogue.clocks.countdown import Countdown
from host.dialogue.stage import Recorder, Stage
from host.hearing import Heard

LONGEST_SETTLING = 12.0  # seconds to wait for the recogniser after the bell
CLOCK_NOTE_EVERY = 2.0  # seconds between saves of the time left
AFTER_CRASH = 5.0  # the least time left on a saved fuse or hourglass
AFTER_FALSE_BELL = 3.0  # the least time left when a bell is taken back


class TimeLimit:
    def __init__(self, stage: Stage, recorder: Recorder) -> None:
        self._stage = stage
        self._recorder = recorder
        self._countdown = Countdown(stage.now)
        self._started = 0.0
        self._noted = 0.0
        self._bell = ""
        self._on_settled: Callable[[], None] | None = None
        self.rang_at: float | None = None
        self.saved: float | None = None  # the seconds left when a saved game was last running
        self.is_frozen = False  # by a dispute, which outlasts a pause

    @property
    def is_on(self) -> bool:
        return self._on_settled is not None

    @property
    def running(self) -> bool:
        return self._countdown.running

    @property
    def left(self) -> float:
        return self._countdown.left

    def start(self, seconds: float, bell: str, on_settled: Callable[[], None]) -> None:
        """The first one of a resumed game carries on with the time that it had."""
        if self.saved is not None:
            seconds, self.saved = min(max(self.saved, AFTER_CRASH), seconds), None
        self._started, self._bell, self._on_settled, self.rang_at = self._stage.now(), bell, on_settled, None
        self._countdown.start(seconds, self._ring)
        self._sound()
        self._note_clock()

    def counts(self, heard: Heard) -> bool:
        in_time = self.rang_at is None or heard.ended <= self.rang_at
        return self.is_on and heard.ended >= self._started and in_time

    def stop(self, at: float) -> None:
        """Stops as of `at`. If that was before a bell that has since rung, the bell does not count."""
        if self.rang_at is not None and at < self.rang_at:
            self._countdown.start(max(self.rang_at - at, AFTER_FALSE_BELL), self._ring)
            self.rang_at, at = None, self._stage.now()
        self._countdown.stop(at)
        self._sound()

    def go_on(self, at_least: float = 0) -> None:
        if not self.is_frozen:
            self._countdown.go_on(at_least)
            self._sound()

    def clear(self) -> None:
        self._countdown.clear()
        self._on_settled = self.rang_at = self.saved = None
        self._sound()

    def tick(self) -> None:
        self._countdown.tick()
        now = self._stage.now()
        if self.running and now - self._noted >= CLOCK_NOTE_EVERY:
            self._note_clock()
        if self.rang_at is not None and self._on_settled is not None and not self.is_frozen:
            pending = self._stage.pending_since()
            if pending is None or pending > self.rang_at or now - self.rang_at > LONGEST_SETTLING:
                on_settled = self._on_settled
                self.clear()
                on_settled()

    def _sound(self) -> None:
        self._stage.speech.ticking(self.running and self._bell == "bang")

    def _ring(self) -> None:
        self.rang_at = self._stage.now()
        self._sound()
        self._stage.speech.cue(self._bell)

    def _note_clock(self) -> None:
        self._noted = self._stage.now()
        self._recorder.note_clock(self.left)
