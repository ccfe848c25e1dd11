"""Completes the scene's view for each screen: notices, the common buttons, and a phone's own answer."""

import dataclasses
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from msgspec.structs import replace

from host.dialogue.emcee import Emcee
from host.dialogue.evening.tiles import chosen_rules
from host.dialogue.game_scene import GameScene
from host.dialogue.routing import permissions
from host.dialogue.routing.controls import Controls
from host.dialogue.routing.seats import Seats
from host.dialogue.routing.slurs import without_slurs
from host.understanding.intents import Command, Cost
from host.views import SCREEN, SHARED, TABLE, Button, Tap, View

HEARD_TIME = 4.0  # seconds for which screens show what was heard
LONGEST_REMARK = 5  # lines
READING_SPEED = 12.0  # characters a second
_GROUPS = {
    **dict.fromkeys(("repeat", "rules", "skip"), "host"),
    **dict.fromkeys(("tally", "new_game", "leave", "quit"), "evening"),
}


class _Reply(NamedTuple):
    lines: tuple[str, ...]
    moment: str  # it is dropped when this has passed
    until: float = 0.0  # and there was time to read it


class Screens:
    def __init__(self, emcee: Emcee) -> None:
        self.fault: str | None = None
        self.is_ending = False
        self._emcee, self._now = emcee, emcee.stage.now
        self._heard, self._heard_at = "", 0.0
        self._situations = 0
        self._taps: Counter[str] = Counter()
        self._replies: dict[str, _Reply] = {}

    def turn_to(self, controls: Controls, seats: Seats) -> None:
        """A scene begins."""
        self._controls, self._seats, self._scene, self._hold = controls, seats, controls.scene, controls.hold
        self._situation: Hashable = None

    def show_heard(self, text: str) -> None:
        self._heard, self._heard_at = text, self._now()

    def moment(self, seat: str) -> str:
        """Changes when the game moves on, and with each tap of this phone, but not with another's."""
        situation = self._hold.phase, self._hold.question, self._scene.situation
        self._situations += situation != self._situation
        self._situation = situation
        return f"{self._situations}.{self._taps[seat]}"

    def note_tap(self, seat: str) -> None:
        self._taps[seat] += 1

    def offers(self, tap: Tap) -> bool:
        """Whether the tapped button is there. One that costs much must be of the present moment."""
        view = self.view(tap.seat)
        is_shown = any((it.command, it.value) == (tap.command, tap.value) for it in view.buttons)
        return is_shown and (tap.moment in ("", view.moment) or self._cost(tap.command) <= Cost.SMALL)

    def answer(self, seat: str, command: Command | None, has_moved: bool) -> None:
        """What was asked for stays up for long enough to be read. A move's answer is the next view."""
        lines = tuple(self._emcee.take_answer())
        is_lesson = len(lines) > LONGEST_REMARK and not self._scene.game_in_play
        if command and (is_lesson or self._cost(command.intent) == Cost.NONE) and not self._hold.is_asking:
            until = self._now() + len(" ".join(lines)) / READING_SPEED
            self._replies[seat] = _Reply(lines, self.moment(seat), until)
        elif lines:
            self._replies[seat] = _Reply(() if has_moved else lines, self.moment(seat))

    def _cost(self, intent: str) -> Cost:
        declared = self._controls.interpreter.in_scene().intents.get(intent)
        return declared.cost if declared else Cost.MOVE

    def view(self, viewer: str) -> View:
        scene, is_held = self._scene, self._hold.is_on
        if viewer in scene.away and viewer not in scene.seats:
            back = scene.button("people.back", "returns", True, players=(viewer,))
            return replace(self.view(TABLE), notice=scene.lines.label("people.away"), buttons=(back,))
        own, notice = scene.view(viewer), self._notice(viewer)
        game = self._controls.evening.games.get(scene.setup.game)
        view = replace(
            own,
            people=own.people or scene.people(),
            caption=self._emcee.caption,
            spotlight=None if notice else self._controls.spotlight or own.spotlight,
            rules=chosen_rules(scene, game.house_rules if game else ()),
            heard=self._heard if self._now() - self._heard_at < HEARD_TIME else "",
            notice=notice,
            ticking=own.ticking and not is_held,
            secrets=() if viewer == TABLE or (viewer == SCREEN and is_held) else own.secrets,
            buttons=() if viewer in (TABLE, SCREEN) or self.is_ending else self._buttons(viewer, own.buttons),
        )
        if viewer not in (TABLE, SCREEN):
            view = self._on_phone(viewer, view)
        return without_slurs(view, self._emcee.lang)

    def _notice(self, viewer: str) -> str:
        label, hold = self._scene.lines.label, self._hold
        if self.fault:
            return label(f"common.fault.{self.fault}")
        if self._scene.doubt.is_open:
            return self._scene.doubt.question
        if not hold.is_on or self.is_ending:
            return ""
        paused = "common.paused_notice" if viewer in (TABLE, SCREEN) else "common.paused_on_phone"
        return hold.question if hold.is_asking else label(paused)

    def _on_phone(self, seat: str, view: View) -> View:
        moment, reply = self.moment(seat), self._replies.get(seat)
        lines = reply.lines if reply and (reply.moment == moment or self._now() < reply.until) else ()
        view = replace(
            view,
            caption=" ".join(self._emcee.told) or view.caption,
            your_turn=seat in self._scene.calls_on(view),
            moment=moment,
            reply=tuple(it for it in lines if it != view.notice),
        )
        if seat != SHARED:
            return view
        return (
            replace(view, secrets=(), hand_to="")
            if self._hold.is_asking
            else self._seats.until_handed_over(view)
        )

    def _buttons(self, seat: str, own: tuple[Button, ...]) -> tuple[Button, ...]:
        """What the seat may press. One that needs agreement and has no note goes into the menu."""
        scene, button, is_held = self._scene, self._scene.button, self._hold.is_on
        if self._hold.phase == "quitting":
            return button("common.button.yes", "yes"), button("common.button.no", "no", primary=True)
        if self._controls.consent.is_open:
            return self._controls.consent.buttons(seat)
        intents = ["resume" if is_held else "pause", "repeat", "score", "undo", "rules"]
        intents += ["tally"] * self._controls.evening.has_played
        common = [button(f"common.button.{it}", it, primary=it == "resume") for it in intents]
        if isinstance(scene, GameScene) and not scene.winners:
            common.append(button("evening.button.new_game", "new_game"))
        if seat in scene.seats:
            common.append(button("common.button.leave", "leave", players=(seat,)))
        common.append(button("common.button.quit", "quit"))
        if self._emcee.speaking and not (is_held or scene.against_the_clock):
            common.append(button("common.button.skip", "skip"))  # last, so no button moves under a finger
        offered, listening = [], self._controls.interpreter.in_scene()
        if scene.doubt.awaits_yes:
            offered.append(button("common.button.yes", "confirmed", True))
            offered.append(button("common.button.no", "dismissed", True))
        for each in (*(() if is_held else own), *common):
            command = dataclasses.replace(scene.offered[each.command, each.value], seat=seat)
            verdict = permissions.verdict(scene, listening, command)
            if verdict == "refused":
                continue
            if each.in_menu or (verdict == "ask" and not each.note) or (each in common and not each.primary):
                group = scene.lines.label(f"show.group.{_GROUPS.get(each.command, 'game')}")
                each = replace(each, primary=False, in_menu=True, group=group)
            offered.append(each)
        return tuple(offered)
