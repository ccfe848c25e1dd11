"""The one loop that owns all game state: it joins a conversation to the audio, the screens and the log."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from host.dialogue.routing.conversation import Conversation
from host.dialogue.stage import HeardText, Said, Speech
from host.engine.core import Event, Undone
from host.engine.people import PlayerRenamed, Rename
from host.hearing import KEYBOARD, Expectation, Heard, Transcript
from host.runtime.event_log import EventLog
from host.runtime.typed_io import TypedIO
from host.screens.terminal.console import Terminal
from host.views import SCREEN, SHARED, TABLE

if TYPE_CHECKING:
    from host.runtime.audio_io import AudioIO
    from host.screens.web.server import PhoneServer

REFRESH = 0.1  # seconds between redraws when nothing happens


class PageReady(Event, frozen=True, tag="page_ready"):
    url: str
    table_url: str


class MainLoop:
    def __init__(
        self, audio: "AudioIO | TypedIO", terminal: Terminal, log: EventLog, typed: deque[str] | None = None
    ) -> None:
        """`typed` holds the lines that an earlier loop has read and not yet played."""
        self.audio = audio
        self.terminal = terminal
        self._log = log
        self._phones: PhoneServer | None = None
        self._refreshed: float | None = None
        self._typed = deque() if typed is None else typed
        self._eventful = False
        self._renames: list[PlayerRenamed] = []
        self._expected: tuple[float, Expectation] | None = None

    @property
    def speech(self) -> Speech:
        return self.audio.speech

    @property
    def has_phones(self) -> bool:
        return self._phones is not None

    @property
    def has_screen(self) -> bool:
        return self.terminal.shows_secrets

    def now(self) -> float:
        return self.audio.now()

    def pending_since(self) -> float | None:
        return self.audio.pending_since()

    def seated(self) -> frozenset[str]:
        return self._phones.seated() if self._phones else frozenset()

    def free_seats(self) -> None:
        if self._phones:
            self._phones.free_seats()

    def log(self, event: Event) -> None:
        self._log.write(self.now(), event)
        self._refreshed, self._expected, self._eventful = None, None, True
        if isinstance(event, Said):
            self.terminal.said(event.text)
        elif isinstance(event, HeardText) and not event.private:
            self.terminal.heard(event.text)
        elif self._phones and isinstance(event, PlayerRenamed):
            self._renames.append(event)
            self._phones.rename(event.who, event.to)
        elif self._phones and self._renames and event == Undone(Rename.__name__):
            undone = self._renames.pop()
            self._phones.rename(undone.to, undone.who)

    def open_phones(self, lang: str, port: int) -> None:
        if self._phones is None:
            from host.screens.web.server import PhoneServer  # aiohttp is slow to import

            self._phones = PhoneServer(lang, port)
            url = self._phones.start()
            self.terminal.invite(url, self._phones.table_url)
            self.log(PageReady(url, self._phones.table_url))

    def host(self, conversation: Conversation, goes_on: Callable[[], bool]) -> None:
        """Runs until the conversation ends, or `goes_on`, asked at every step, says no."""
        conversation.begin()
        while not conversation.ended and goes_on():
            self._refresh(conversation)
            heard = self.audio.step(self._expectation(conversation), conversation.certainty)
            conversation.report_fault(*self.audio.fault or (None, 0.0))
            for item in heard + self._next_typed():
                conversation.hear(item)
            for tap in self._phones.taps() if self._phones else ():
                if tap.seat in (TABLE, SHARED, *conversation.scene.seats):  # its player may just have left
                    conversation.tap(tap)
            conversation.tick()
        self._refresh(conversation)

    @property
    def typing_ended(self) -> bool:
        return self.terminal.input_ended and not self._typed

    def _next_typed(self) -> list[Heard]:
        """One line at a time, once the host has reacted to the last: piped lines all arrive at once."""
        is_settled, self._eventful = not self._eventful, False
        if not self._typed:
            self._typed.extend(self.terminal.lines())
        if not (self._typed and is_settled):
            return []
        return [Heard(Transcript.of_typed(self._typed.popleft()), self.now(), self.now(), KEYBOARD)]

    def close(self) -> None:
        if self._phones:
            self._phones.close()

    def _expectation(self, conversation: Conversation) -> Expectation:
        """Asked anew after each event, and otherwise now and then, since most steps change nothing."""
        if self._expected is None or self.now() - self._expected[0] >= REFRESH:
            self._expected = (self.now(), conversation.expectation())
        return self._expected[1]

    def _refresh(self, conversation: Conversation) -> None:
        if self._refreshed is not None and self.now() - self._refreshed < REFRESH:
            return
        self._refreshed = self.now()
        self.terminal.show(conversation.view(SCREEN), self.audio.level, seated=bool(self.seated()))
        if self._phones:
            self._phones.publish(
                {viewer: conversation.view(viewer) for viewer in (TABLE, SHARED, *conversation.scene.seats)}
            )
