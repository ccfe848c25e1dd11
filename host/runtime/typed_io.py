"""What stands in for all audio in a typed game. It follows the lines of `script.py`."""

import contextlib
import math
import select
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from host.errors import HostError
from host.hearing import Certainty, Expectation, Heard, Transcript
from host.runtime import script
from host.runtime.settings import Settings
from host.screens.escaping import warn

if TYPE_CHECKING:
    from host.recognition.listener import Report
    from host.runtime.recorded_speech import RecordedSpeech

STEP = 0.01


class Mute:
    """Every line is over at once, unless a script says when."""

    volume = speed = 1.0
    may_finish = math.inf  # so many lines
    finished = 0

    def say(self, text: str) -> int:
        return 0

    def is_done(self, ticket: int) -> bool:
        is_done = self.may_finish > 0
        self.may_finish -= is_done
        self.finished += is_done
        return is_done

    def _ignore(self, what: bool | Iterable[str] = "") -> None:
        """Nothing is played."""

    sound = say
    cue = ticking = hush = prepare = _ignore


def _has_input() -> bool:
    try:
        return not sys.stdin.isatty() and bool(select.select([sys.stdin], [], [], 0)[0])
    except (OSError, ValueError):  # Windows can ask only sockets
        return True


class TypedIO:
    """Its clock is the real one, but is held and stepped while recordings or a script's times are followed.

    So neither loading a model nor a slow computer burns the fuse.
    """

    level = fault = None
    sources = dropouts = ()

    def __init__(self, lines: deque[str], settings: Settings, lang: str) -> None:
        """`lines` are those that have been read and not yet played."""
        self.speech = Mute()
        self.has_input = _has_input()  # asked before the terminal begins to read it
        self.hurry = False  # once the input has ended, the clock runs without sleeping
        self.note: Callable[[str], None] = warn
        self.reports: list[Report] = []  # of the last step
        self.script: script.Start | None = None  # of the recorded evening that is being played
        self._lines, self._settings, self._lang = lines, settings, lang
        self._origin = time.monotonic()
        self._held: float | None = None
        self._zero = self._until = 0.0
        self._cut: script.Cut | None = None
        self._ears: RecordedSpeech | None = None

    @property
    def is_paced(self) -> bool:
        return self.script is not None and self.script.paced

    @property
    def is_busy(self) -> bool:
        """Whether the next line must wait."""
        return self.now() < self._until or (self._ears is not None and self._ears.is_playing)

    def is_loading(self) -> bool:
        return False

    def now(self) -> float:
        return time.monotonic() - self._origin if self._held is None else self._held

    def step(self, expectation: Expectation, assess: Callable[[Transcript], Certainty]) -> list[Heard]:
        self.reports, self.speech.may_finish = [], 0 if self.is_paced else math.inf
        if self._ears and self._ears.is_playing:
            try:
                seconds, self.reports = self._ears.step(expectation, assess)
                self._held = self.now() + seconds
            except HostError as error:
                self.note(str(error))
        elif self.now() < self._until:
            self._held = min(self.now() + STEP, self._until)
        elif self._held is not None and self._lines:
            self._held += 0 if self.script else STEP
        else:
            self._origin, self._held = time.monotonic() - self.now(), None
            if self.hurry:
                self._origin -= 5 * STEP
            else:
                time.sleep(STEP)
        return [report.heard for report in self.reports if report.heard]

    def pending_since(self) -> float | None:
        """A script's next utterance may have begun already."""
        pending = self._ears.pending_since() if self._ears else None
        if pending is not None or self.script is None:
            return pending
        cut = self._cut
        for line in () if cut else self._lines:
            with contextlib.suppress(HostError):  # it is reported when its turn comes
                if isinstance(mark := script.read_line(line), script.Cut):
                    cut = mark
                    break
        return self._zero + cut.started if cut and self._zero + cut.started <= self.now() else None

    def follow(self, line: script.Start | script.At | script.Said | script.Cut | Path) -> None:
        self._held = self.now()
        match line:
            case script.Start():
                self.script, self._zero = line, self.now()
                self.speech.may_finish = 0 if line.paced else math.inf
            case script.At(seconds):
                self._until = self._zero + seconds
            case script.Said(lines):
                self.speech.may_finish = math.inf if lines == "all" else lines
            case script.Cut():
                self._cut = line
            case Path():
                self._play(line)

    def _play(self, path: Path) -> None:
        from host.runtime.recorded_speech import RecordedSpeech  # slow to import

        self._ears = self._ears or RecordedSpeech(self._settings, self._lang)
        cut, self._cut = self._cut, None
        if cut:
            self._ears.play_cut(path, cut, self._zero)
        else:
            self._ears.play(path, self.now())
