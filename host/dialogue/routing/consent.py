"""Holds the game while somebody from another side agrees to what a phone asks for, or does not."""

from dataclasses import replace

from host.dialogue.routing.holds import Hold
from host.dialogue.routing.permissions import other_sides
from host.dialogue.scene import Scene
from host.understanding.intents import Command
from host.views import SHARED, Button


class Consent:
    def __init__(self, scene: Scene, hold: Hold) -> None:
        self._scene, self._hold = scene, hold
        self._request = Command("")

    @property
    def is_open(self) -> bool:
        return self._hold.phase == "agreeing"

    def ask(self, request: Command, wording: str, since: float) -> None:
        scene, seat = self._scene, request.seat or SHARED
        name = scene.lines.label("common.consent.shared") if seat == SHARED else seat
        judge = next(iter(other_sides(scene, seat)))
        self._request = request
        self._hold.ask_to_agree(
            scene.lines.label("common.consent.ask", name=name, what=wording, judge=judge), since
        )

    def may_answer(self, seat: str | None, agrees: bool) -> bool:
        """Whoever asked may withdraw."""
        asker = self._request.seat or SHARED
        if seat is None or seat == asker:
            return seat is None or not agrees
        return not self._scene.people_at(seat).isdisjoint(other_sides(self._scene, asker))

    def settle(self, agrees: bool) -> Command | None:
        """The command to obey now."""
        if not agrees:
            self._hold.stay()
            return None
        self._hold.lift()
        return replace(self._request, agreed=True, before=())

    def buttons(self, seat: str) -> tuple[Button, ...]:
        if seat == self._request.seat:
            return (self._scene.button("common.consent.withdraw", "no"),)
        replies = ("yes", "no") if self.may_answer(seat, agrees=True) else ()
        return tuple(self._scene.button(f"common.button.{it}", it, primary=True) for it in replies)
