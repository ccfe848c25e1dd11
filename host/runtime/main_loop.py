"""The one loop that owns all game state: it joins a conversation to the audio, the screens and the log."""

import sys
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from host.dialogue.routing.conversation import Conversation
from host.dialogue.stage import HeardText, Said, Speech
from host.engine.core import Event, Undone
from host.engine.people import PlayerRenamed, Rename
from host.errors import HostError
from host.hearing import KEYBOARD, Expectation, Heard, Hypothesis, Transcript
from host.runtime import script
from host.runtime.evening_recorder import EveningRecorder
from host.runtime.event_log import EventLog
from host.runtime.page import Page
from host.runtime.typed_io import TypedIO
from host.screens.labels import labels
from host.screens.terminal.console import Terminal
from host.screens.terminal.keyboard import TV_KEY
from host.screens.web.seats import Seating
from host.screens.web.server import PhoneServer
from host.views import JOINED, NEWCOMER, SCREEN, SHARED, Tap, View

if TYPE_CHECKING:
    from host.runtime.audio_io import AudioIO

REFRESH = 0.1  # seconds between redraws when nothing happens
PHONE_REFRESH = 0.5  # and for the phones
READ_PATIENCE = 1.0  # seconds for the thread that reads a script
READ_AHEAD = 200  # lines, among which a script's next utterance is sought
_WARM_UP = "1 2 3"  # no command and no answer, in any language


class PageReady(Event, frozen=True, tag="page_ready"):
    url: str
    table_url: str
    tv_url: str
    microphone_url: str | None


class MainLoop:
    def __init__(
        self,
        audio: "AudioIO | TypedIO",
        terminal: Terminal,
        log: EventLog,
        typed: deque[str] | None = None,
        page: Page | None = None,
        recorder: EveningRecorder | None = None,
        seed: int = 0,
    ) -> None:
        """`typed` holds the lines that an earlier loop has read and not yet played."""
        self.audio = audio
        self.speech: Speech = audio.speech
        self.now, self.pending_since = audio.now, audio.pending_since
        self.terminal = terminal
        self._log = log
        self._page = page or Page()
        self._is_invited = False
        self._taps: list[Tap] = []
        self.had_phones, self.note_game = self._page.had_phones, self._page.note_game
        self._refreshed: float | None = None
        self._signs: object = None
        self._typed = deque() if typed is None else typed
        self._eventful = False
        self._renames: list[PlayerRenamed] = []
        self._expected: tuple[float, Expectation] | None = None
        self._recorder, self._seed = recorder, seed
        self._script_io = audio if isinstance(audio, TypedIO) else None
        if recorder:
            recorder.note = terminal.note
        if self._script_io:
            self._script_io.note = terminal.note

    @property
    def _phones(self) -> PhoneServer | None:
        return self._page.server

    @property
    def has_phones(self) -> bool:
        return self._phones is not None

    @property
    def has_screen(self) -> bool:
        return self.terminal.shows_secrets

    def seated(self) -> frozenset[str]:
        return self.seating.seated()

    def listening_seats(self) -> frozenset[str]:
        return frozenset(origin.seat for origin in self.audio.sources if origin.seat)

    @property
    def is_attended(self) -> bool:
        return bool(self.seated()) or (sys.stdin is not None and sys.stdin.isatty()) or self._is_spoken

    @property
    def _is_spoken(self) -> bool:
        """Whether this evening has sound, or replays one that had."""
        return self._script_io is None or self._script_io.is_paced

    @property
    def seating(self) -> Seating:
        return self._phones.seating if self._phones else Seating()

    def log(self, event: Event) -> None:
        self._log.write(self.now(), event)
        self._refreshed, self._expected, self._eventful = None, None, True
        if isinstance(event, Said):
            self.terminal.said(event.text)
        elif isinstance(event, HeardText) and not event.private:
            self.terminal.heard(event.text)
        self.follow_rename(event)

    def follow_rename(self, event: Event) -> None:
        if isinstance(event, PlayerRenamed):
            self._renames.append(event)
            self.seating.rename(event.who, event.to)
        elif self._renames and event == Undone(Rename.__name__):
            undone = self._renames.pop()
            self.seating.rename(undone.to, undone.who)

    @property
    def needs_phone(self) -> bool:
        return self._page.needs_phone

    def open_phones(self, lang: str, port: int, game: Path | None = None, is_optional: bool = False) -> bool:
        """`game` is the saved game whose phones should find their seats again. True if they cannot."""
        if self._is_invited:
            return False
        is_new = self._phones is None
        if (server := self._phones) is None:
            try:
                server = self._page.open(lang, port, game)
            except HostError as error:
                if not is_optional:
                    raise
                self.terminal.note(str(error))
                return False
            self.log(PageReady(server.url, server.table_url, server.tv_url, server.microphone_url))
        server.speak(lang)
        self.terminal.invite(server.url, server.tv_url)
        self._is_invited = True
        return is_new and self._page.has_moved

    def host(self, conversation: Conversation, goes_on: Callable[[], bool]) -> None:
        """Runs until the conversation ends, or `goes_on`, asked at every step, says no."""
        self._wait_for_a_phone(conversation)
        self._announce_recording(conversation)
        self._take_start()
        conversation.begin()
        if self._recorder:
            self._recorder.start(self.now(), self._seed, self._is_spoken)
        self._get_ready(conversation)
        while not conversation.ended and goes_on():
            self._refresh(conversation)
            heard = self.audio.step(self._expectation(conversation), conversation.certainty)
            conversation.report_fault(*self.audio.fault or (None, 0.0))
            for dropout in self.audio.dropouts:
                conversation.report_dropout(*dropout)
            typed, taps = self._next_typed(), self._next_taps()
            self._record_input(conversation, typed, taps)
            for item in heard + typed:
                conversation.hear(item)
            for tap in taps:
                is_seated = tap.seat in conversation.viewers  # they may just have left
                if is_seated or tap.command == NEWCOMER:
                    conversation.tap(tap)
                    self._refreshed = None
            conversation.tick()
            self._record_speech(conversation)
        self._refresh(conversation)

    def _get_ready(self, conversation: Conversation) -> None:
        """The first lines play and speech is kept, but no fuse is lit before an answer can be heard."""
        is_loading = self.audio.is_loading()
        self._refresh(conversation)
        if not (self._typed or self.terminal.input_ended):  # loads what the first answer would wait for
            conversation.certainty(Transcript((Hypothesis(_WARM_UP),), typed=self._script_io is not None))
        while is_loading:
            self.audio.step(self._expectation(conversation), conversation.certainty)
            self._refresh(conversation)
            is_loading = self.audio.is_loading()

    def _announce_recording(self, conversation: Conversation) -> None:
        """To its end, so that no command cuts it short, and before anything is kept."""
        if not (self._recorder and self._recorder.is_on):
            return
        emcee = conversation.emcee
        emcee.say_text(emcee.lines.label("recording.said"))  # a wording drawn by chance would shift a replay
        emcee.pump()
        while emcee.speaking and not self.audio.fault:
            self._refresh(conversation)
            self.audio.step(Expectation(), conversation.certainty)
            emcee.pump()
        self.audio.speech.finished = 0

    def _record_input(self, conversation: Conversation, typed: list[Heard], taps: list[Tap]) -> None:
        """Before the host acts, so that what crashes it is on record."""
        if recorder := self._recorder:
            recorder.set_clock(self.now())
            recorder.keep_seats(self.seating.devices())
            recorder.keep_sounds(self.audio.reports)
            for line in typed:
                recorder.keep(script.Typed(line.transcript.text))
            for tap in taps:  # a replay's views have other moments, so only a stale one is kept
                is_fresh = tap.seat in conversation.viewers and (
                    tap.moment in ("", conversation.view(tap.seat).moment)
                )
                recorder.keep(replace(tap, moment="" if is_fresh else "stale"))

    def _record_speech(self, conversation: Conversation) -> None:
        """A fuse is lit only after its announcement, so a replay must know when each line ended."""
        lines, self.audio.speech.finished = self.audio.speech.finished, 0
        if self._recorder and lines and self._is_spoken:
            self._recorder.keep(script.Said(lines if conversation.emcee.speaking else "all"))

    def _wait_for_a_phone(self, conversation: Conversation) -> None:
        """Until then nobody would hear the host. The phone takes the shared seat, which is no news."""
        while self.needs_phone and not (self.audio.sources and self.audio.fault is None):
            conversation.show_fault("phone")
            self._refresh(conversation)
            self.audio.step(Expectation(), conversation.certainty)
            self._read_keys()
            self._taps = [tap for tap in self._next_taps() if tap != Tap(SHARED, JOINED)]
            if self.audio.fault and self.audio.fault.kind != "phone":
                return

    def _read_keys(self) -> None:
        lines = self.terminal.lines()
        self._page.wants_tv |= TV_KEY in lines
        self._typed.extend(line for line in lines if line != TV_KEY)

    def _show_tv(self, lang: str) -> None:
        page = self._page
        page.wants_tv = False
        if page.port is None:
            self.terminal.note(labels(lang)["tv_off"])
            return
        self.open_phones(lang, page.port, is_optional=True)
        if page.server:
            page.show_in_browser(lang, self.terminal.note)

    def _next_taps(self) -> list[Tap]:
        waiting, self._taps = self._taps, []
        return waiting + self.seating.taps()

    @property
    def typing_ended(self) -> bool:
        return (
            self.terminal.input_ended
            and not self._typed
            and not (self._script_io and self._script_io.is_busy)
        )

    def _next_typed(self) -> list[Heard]:
        """One line at a time, once the host has reacted to the last: piped lines all arrive at once."""
        is_settled, self._eventful = not self._eventful, False
        if len(self._typed) < READ_AHEAD:
            self._read_keys()
        if not (self._typed and is_settled) or (self._script_io and self._script_io.is_busy):
            return []
        line = self._typed.popleft()
        text = self._follow(self._script_io, line) if self._script_io else line
        return [Heard(Transcript.of_typed(text), self.now(), self.now(), KEYBOARD)] if text else []

    def _take_start(self) -> None:
        """A script's first line says how long the host's first words take, so it is read before them."""
        if self._script_io:
            deadline = time.monotonic() + (READ_PATIENCE if self._script_io.has_input else 0)
            while not (self._typed or self.terminal.input_ended) and time.monotonic() < deadline:
                time.sleep(0.001)
                self._read_keys()
            if self._typed and self._typed[0].startswith("#start "):
                self._follow(self._script_io, self._typed.popleft())

    def _follow(self, audio: TypedIO, text: str) -> str:
        """Gives the words that the line holds, if any."""
        try:
            line = script.read_line(text)
            if isinstance(line, script.Typed):
                return line.text
            if isinstance(line, Tap):
                self._taps.append(line)
            elif isinstance(line, script.Seats):
                self.seating.restore(line.phones)
            elif line is not None:
                audio.follow(line)
            if isinstance(line, script.Start) and line.seed != self._seed:
                self.terminal.note(
                    f"This script was dealt with --seed {line.seed}. Add that to play it again."
                )
        except HostError as error:
            self.terminal.note(str(error))
        return ""

    def _expectation(self, conversation: Conversation) -> Expectation:
        """Asked anew after each event, and otherwise now and then, since most steps change nothing."""
        if self._script_io and not self._script_io.is_busy:  # no recording plays
            return Expectation()
        if self._expected is None or self.now() - self._expected[0] >= REFRESH:
            self._expected = (self.now(), conversation.expectation())
        return self._expected[1]

    def _refresh(self, conversation: Conversation) -> None:
        if self._refreshed is not None and self.now() - self._refreshed < REFRESH:
            return
        is_news, self._refreshed = self._refreshed is None, self.now()
        if self._page.wants_tv:
            self._show_tv(conversation.emcee.lang)
        view, seated = self._view(conversation, SCREEN), self.seated()
        self.terminal.show(view, self.audio.level, seated=bool(seated))
        # A view for each seat is costly, and seldom changes unless one of these does.
        signs = view, seated, conversation.emcee.speaking, self.now() // PHONE_REFRESH
        if is_news or signs != self._signs:
            self._signs = signs
            self.publish(conversation)
        self._page.keep()
        if self._phones:
            self._phones.serve()  # only now, since it would delay the first line

    def _view(self, conversation: Conversation, viewer: str) -> View:
        view = conversation.view(viewer)
        if self._recorder and self._recorder.is_on:
            return replace(view, recording=conversation.emcee.lines.label("recording.shown"))
        return view

    def publish(self, conversation: Conversation) -> None:
        if self._phones:
            scene = conversation.scene
            if is_guarded := bool(scene.secrets):
                self.seating.guard()  # first, so that no phone sits down off the record
                conversation.watch_seats()
            views = {it: self._view(conversation, it) for it in conversation.viewers}
            self._phones.publish(views, is_guarded)
