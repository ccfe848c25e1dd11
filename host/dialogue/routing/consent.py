"""Holds the game for a yes: to what a phone asks for, to a seat with secrets, or to adult cards."""

from collections.abc import Callable
from dataclasses import dataclass

from host.dialogue.routing.holds import Hold
from host.dialogue.scene import Scene
from host.understanding.intents import Command
from host.views import Button


@dataclass(frozen=True)
class Request:
    question: str
    on_yes: Callable[[], None]
    may_agree: Callable[[str], bool] = lambda seat: True  # which phones; the microphone always may
    asker: str | None = None  # the phone that asked. Without one, the question is to the whole table.
    on_no: Callable[[], None] = lambda: None


class Consent:
    def __init__(self, scene: Scene, hold: Hold) -> None:
        self._scene, self._hold = scene, hold
        self._request = Request("", lambda: None)

    @property
    def is_open(self) -> bool:
        return self._hold.phase == "agreeing"

    def ask(self, request: Request, since: float) -> None:
        self._request = request
        self._hold.ask("agreeing", request.question, since)

    def may_answer(self, reply: Command) -> bool:
        """Whoever asked may withdraw. Anybody may refuse the table's question, or answer it aloud."""
        request, refuses = self._request, reply.intent == "no"
        if reply.seat is None or (request.asker is None and (refuses or not reply.tapped)):
            return True
        return refuses if reply.seat == request.asker else request.may_agree(reply.seat)

    def settle(self, agrees: bool) -> None:
        if agrees:
            self._hold.lift()
            self._request.on_yes()
        else:
            self._request.on_no()
            self._hold.decline()

    def buttons(self, seat: str) -> tuple[Button, ...]:
        if seat == self._request.asker:
            return (self._scene.button("common.consent.withdraw", "no"),)
        return tuple(
            it for it in self._scene.replies() if self.may_answer(Command(it.command, seat=seat, tapped=True))
        )
