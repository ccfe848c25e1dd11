"""Everything the host says and plays: lines are rendered ahead, cached, and handed to the mixer in order."""

import itertools
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from host.audio.cues import CUES, load_cue
from host.audio.mixer import Clip, Command, Cue, Hush, Progress, Ticking, Volume
from host.audio.samples import Samples, silence
from host.audio.source import Spoken
from host.voice.line_store import LineStore
from host.voice.natural_voice import NaturalVoice
from host.voice.sentences import opening, pieces
from host.voice.voices import VOICE_RATE, Interrupted, Voice, VoiceFailed

QUIETEST, LOUDEST = 0.1, 2.0
_CACHE_SAMPLES = 180 * VOICE_RATE  # 16 MB
_MOST_WANTED = 2000
_MOST_IN_MEMORY = 60  # openings that are prepared for a voice with no store
_STUCK_AFTER = 6.0
_RETRY_EVERY = 2.0
_FIRST_LINE = 0.5  # seconds


@dataclass
class _Piece:
    number: int
    text: str  # empty for a cue
    pause: float
    samples: Samples | None


class SpeechQueue:
    """When `threaded`, no call waits for the voice. Otherwise `say` renders, so runs are repeatable."""

    def __init__(self, voice: Voice | None, send: Callable[[Command], None], threaded: bool) -> None:
        self.spoken: deque[Spoken] = deque(maxlen=40)
        self.is_ticking = False
        self.finished = 0  # counts the lines that the caller has waited out
        self.waits_for_a_line = False  # the next `say` does, so that the caller's work cannot delay its start
        self.natural: NaturalVoice | None = None  # takes over in a silence
        self.on_voice: Callable[[str], None] = lambda kind: None  # told at the start, and of each change
        self._first_voice, self._told_kind = voice, ""
        self._voice, self._send, self._threaded = voice, send, threaded
        self._changed = threading.Condition()
        self._numbers = itertools.count(1)
        self._waiting: deque[_Piece] = deque()  # not rendered yet, or behind one that is not
        self._playing: deque[_Piece] = deque()  # sent to the mixer
        self._latest_started = 0
        self._wanted: list[str] = []  # openings, the likeliest first
        self._prepared: deque[str] = deque()  # those still to be looked at
        self._preparing: str | None = None  # being rendered ahead of need
        self._gives_way = False
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._volume = self._speed = 1.0
        self._failed = self._has_spoken = self._closed = False
        self._rendering_since: float | None = None
        if threaded and voice:
            threading.Thread(target=self._render_ahead, name="voice", daemon=True).start()

    def say(self, text: str) -> int:
        """Queue a line. The ticket is for `is_done`."""
        parts = pieces(text) if self._voice else []
        self._choose_voice(parts[0][0] if parts else "")
        if not parts:
            return 0
        with self._changed:
            for part, pause in parts:
                samples = self._cached(part)
                if samples is None and not self._threaded:
                    samples = self._render(part)[0]
                self._waiting.append(_Piece(ticket := next(self._numbers), part, pause, samples))
            self._hand_over()
            if self._waiting and self._waiting[0].text != self._preparing:
                self._stop_preparing()
            if self.waits_for_a_line:
                self.waits_for_a_line = False
                self._changed.wait_for(lambda: any(it.text for it in self._playing), _FIRST_LINE)
        return ticket

    def sound(self, cue: str) -> int:
        """Queue a cue between lines."""
        samples = load_cue(_known(cue), VOICE_RATE)
        with self._changed:
            self._waiting.append(_Piece(ticket := next(self._numbers), "", 0.05, samples))
            self._hand_over()
        return ticket

    def is_done(self, ticket: int) -> bool:
        with self._changed:
            unfinished = self._playing or self._waiting
            is_done = not unfinished or ticket < unfinished[0].number
        self.finished += is_done
        return is_done

    @property
    def is_busy(self) -> bool:
        return bool(self._playing or self._waiting)

    def cue(self, cue: str) -> None:
        """Play a cue at once, over anything."""
        self._send(Cue(_known(cue)))

    def ticking(self, on: bool) -> None:
        if on != self.is_ticking:
            self.is_ticking = on
            self._send(Ticking(on))

    def hush(self) -> None:
        """Drop what is being said and all that is queued."""
        with self._changed:
            self._waiting.clear()
            self._playing.clear()
            self._send(Hush())

    def prepare(self, texts: Iterable[str]) -> None:
        """Renders the openings of lines, whenever the voice is idle. The lines may still have {blanks}."""
        if self._threaded and self._voice:
            openings = [text for text in map(opening, texts) if text]
            with self._changed:  # the latest request is the likeliest to be needed
                self._wanted = list(dict.fromkeys([*openings, *self._wanted]))[:_MOST_WANTED]
                self._plan([*openings, *self._prepared])

    def give_way(self, on: bool) -> None:
        """While on, nothing is prepared, so that the recogniser has the processor. Lines are still said."""
        with self._changed:
            if on != self._gives_way:
                self._gives_way = on
                if on and not self._waiting:
                    self._stop_preparing()
                self._changed.notify_all()

    @property
    def volume(self) -> float:
        return self._volume

    @volume.setter
    def volume(self, gain: float) -> None:
        self._volume = min(max(gain, QUIETEST), LOUDEST)
        self._send(Volume(self._volume))

    @property
    def speed(self) -> float:
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        """Holds for the lines still to be queued. Those that were ready are prepared anew."""
        with self._changed:
            self._speed = speed
            self._start_afresh()

    @property
    def voice_failed(self) -> bool:
        since = self._rendering_since
        stuck = since is not None and time.monotonic() - since > _STUCK_AFTER
        # The first line also waits for the voice to load, which is no fault.
        return self._failed or (stuck and self._has_spoken and bool(self._waiting) and not self._playing)

    def follow(self, progress: Progress | None, now: float) -> None:
        """Notes the mixer's progress. None means it was lost or restarted, so its clips count as done."""
        self._choose_voice()
        with self._changed:
            if progress is None:
                self._playing.clear()
                for command in (Hush(), Volume(self._volume), Ticking(self.is_ticking)):
                    self._send(command)
                return
            while self._playing and (piece := self._playing[0]).number <= progress.started:
                if piece.text:
                    if piece.number > self._latest_started:
                        self.spoken.append(Spoken(piece.text, now, now))
                    self.spoken[-1].ended = now
                self._latest_started = piece.number
                if piece.number > progress.finished:
                    break
                self._playing.popleft()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._voice:
            self._voice.close()

    @property
    def _kind(self) -> str:
        return "none" if not self._voice else "piper" if self._voice.name == "piper" else "system"

    @property
    def _store(self) -> LineStore | None:
        return self.natural.lines if self.natural and self._kind == "piper" else None

    def _choose_voice(self, next_text: str = "") -> None:
        """Only in a silence. While Piper still loads, it may give the greeting from disk."""
        with self._changed:
            if (natural := self.natural) and not self.is_busy:
                greets = not self._told_kind and natural.lines and natural.lines.has(next_text, self._speed)
                may_speak = natural.is_ready or greets or self._voice is natural.voice
                if (voice := (may_speak and natural.voice) or self._first_voice) is not self._voice:
                    self._stop_preparing()
                    self._voice = voice
                    self._start_afresh()
        if self._kind != self._told_kind:
            self._told_kind = self._kind
            self.on_voice(self._told_kind)

    def _start_afresh(self) -> None:
        """For another voice or speed."""
        self._stop_preparing()
        self._cache.clear()
        self._plan(self._wanted)

    def _plan(self, openings: list[str]) -> None:
        self._prepared = deque(list(dict.fromkeys(openings))[: None if self._store else _MOST_IN_MEMORY])
        self._changed.notify_all()

    def _hand_over(self) -> None:
        rate = self._voice.rate if self._voice else VOICE_RATE
        while self._waiting and (samples := self._waiting[0].samples) is not None:
            self._playing.append(piece := self._waiting[0])
            self._waiting.popleft()
            self._send(Clip(piece.number, samples, rate if piece.text else VOICE_RATE, piece.pause))
        self._changed.notify_all()

    def _stop_preparing(self) -> None:
        if self._voice and self._preparing is not None:
            self._prepared.appendleft(self._preparing)
            self._preparing = None
            self._voice.interrupt()

    def _render_ahead(self) -> None:
        while (text := self._next_text()) is not None:
            try:
                samples, is_current = self._render(text)
            except Interrupted:
                continue
            with self._changed:
                self._preparing = None
                for piece in self._waiting:
                    if piece.text == text and is_current:
                        piece.samples = samples
                self._hand_over()

    def _next_text(self) -> str | None:
        with self._changed:
            while not self._closed:
                if self._waiting:
                    return self._waiting[0].text
                while self._prepared and not self._gives_way:
                    text, store = self._prepared.popleft(), self._store
                    if text in self._cache:
                        self._cache.move_to_end(text)
                    elif not (store and store.has(text, self._speed)):
                        self._preparing = text
                        return text
                if not self._changed.wait(_RETRY_EVERY if self._failed else None):
                    return "OK"  # only to see whether the voice is back
        return None

    def _render(self, text: str) -> tuple[Samples, bool]:
        """The sound, and whether the voice and the speed are still those that it was begun with."""
        voice, speed = self._voice, self._speed
        assert voice
        self._rendering_since = time.monotonic()
        try:
            samples = voice.render(text, speed)
        except VoiceFailed:
            self._failed = True
            return silence(0), True
        finally:
            self._rendering_since = None
        self._failed, self._has_spoken = False, True
        store = self.natural.lines if self.natural and voice.name == "piper" else None
        is_stored = store and store.keep(text, speed, samples)
        with self._changed:
            is_current = voice is self._voice and speed == self._speed
            if is_current and not is_stored:
                self._cache[text] = samples
            while sum(map(len, self._cache.values())) > _CACHE_SAMPLES:
                self._cache.popitem(last=False)
        return samples, is_current

    def _cached(self, text: str) -> Samples | None:
        if text in self._cache:
            self._cache.move_to_end(text)
            return self._cache[text]
        return store.get(text, self._speed) if (store := self._store) else None


def _known(cue: str) -> str:
    if cue not in CUES:
        raise ValueError(f"there is no cue {cue!r}")
    return cue
