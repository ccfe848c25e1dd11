"""What the pages may send, and what each is sent back."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Annotated

import msgspec

from host.screens.web import guards
from host.screens.web.channels import Peer, Refused
from host.screens.web.handsets import Handset, Handsets
from host.screens.web.seats import Seating, SeatRefused

_MOST_WAITING_SOUNDS = 100
_BYTES_A_SAMPLE = 2


class Hello(msgspec.Struct, tag="hello"):
    """Claims the seat that a token stands for. It is always answered, so pages use it as their heartbeat."""

    token: str | None = None


class Take(msgspec.Struct, tag="take"):
    seat: str


class Join(msgspec.Struct, tag="join"):
    name: str


class Leave(msgspec.Struct, tag="leave"):
    plays_on: bool = False


class Press(msgspec.Struct, tag="press"):
    command: str
    value: str = ""
    moment: str = ""


class Typed(msgspec.Struct, tag="typed"):
    text: str


class Listen(msgspec.Struct, tag="listen"):
    """Comes before a phone's sound, and again as its heartbeat. Without a token it is the table's phone."""

    rate: Annotated[int, msgspec.Meta(ge=guards.SOUND_RATES[0], le=guards.SOUND_RATES[1])]
    token: str | None = None


Message = Hello | Take | Join | Leave | Press | Typed
_DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Browser(Peer):
    """A phone or a TV. It skips straight to the newest frame."""

    def __init__(self, seating: Seating, is_table: bool, browsers: set["Browser"]) -> None:
        super().__init__()
        self._seating, self._is_table, self._browsers = seating, is_table, browsers
        self._token: str | None = None
        self._problem = ""  # the label that says why it got no seat
        self._sent = b""
        browsers.add(self)

    def refresh(self) -> None:
        if self._sent:  # a page that has not said hello would flash the list of seats
            self.has_news.set()

    def obey(self, message: str) -> None:
        seating = self._seating
        match _DECODER.decode(message), self._is_table:
            case Hello(token), _:
                # A page may repeat an old token just after taking a seat, before it learns the new one.
                if not seating.knows(self._token):
                    self._token = token or self._token
                self._sent = b""
            case Press(command, value, moment), False:
                seating.press(self._token, command, value, moment)
            case Typed(text), False:
                seating.type_line(self._token, text)
            case Take(seat), False:
                self._sit(seating.take, seat)
            case Join(name), False:
                self._sit(seating.join, name)
            case Leave(plays_on), False:
                seating.leave(self._token, plays_on)
                self._refresh_all()
        self.has_news.set()

    def _sit(self, claim: Callable[[str, str | None], str | None], name: str) -> None:
        try:
            self._token, self._problem = claim(name, self._token), ""
        except SeatRefused as refusal:
            self._problem = str(refusal)
        self._refresh_all()

    def _refresh_all(self) -> None:
        for browser in self._browsers:
            browser.refresh()

    def news(self) -> list[str]:
        seating = self._seating
        frame = seating.table_frame() if self._is_table else seating.phone_frame(self._token)
        encoded = msgspec.json.encode(msgspec.structs.replace(frame, problem=self._problem or frame.problem))
        is_new, self._sent = encoded != self._sent, encoded
        return [encoded.decode()] if is_new else []

    def close(self) -> None:
        self._browsers.discard(self)


class SoundPeer(Peer):
    """A phone's microphone and loudspeaker."""

    max_bytes = guards.MAX_SOUND_BYTES

    def __init__(self, seating: Seating, handsets: Handsets) -> None:
        super().__init__()
        self._seating, self._handsets = seating, handsets
        self._loop = asyncio.get_running_loop()
        self._handset: Handset | None = None
        self._waiting: deque[str] = deque(maxlen=_MOST_WAITING_SOUNDS)
        self._seconds = guards.Allowance(guards.SOUND_SECONDS_AT_ONCE, guards.SOUND_SECONDS_A_SECOND)

    def obey(self, message: str) -> None:
        listen = msgspec.json.decode(message, type=Listen)
        if self._handset is None:
            self._handset = Handset(listen.rate, listen.token, self._seating.seat_of, self._send)
            self._handsets.add(self._handset)
        self._handset.token = self._handset.token and (listen.token or self._handset.token)
        self._send({"type": "listening"})

    def receive_sound(self, pcm: bytes) -> None:
        if self._handset is None or len(pcm) % _BYTES_A_SAMPLE:
            raise Refused
        seconds = len(pcm) / _BYTES_A_SAMPLE / self._handset.rate
        if not self._seconds.spend(max(seconds, guards.SHORTEST_SOUND)):
            raise Refused
        self._handsets.deliver(self._handset, pcm)

    def _send(self, message: object) -> None:
        """Safe from any thread."""
        self._waiting.append(msgspec.json.encode(message).decode())
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.has_news.set)

    def news(self) -> list[str]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def close(self) -> None:
        if self._handset:
            self._handsets.remove(self._handset)
