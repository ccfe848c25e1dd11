"""Phones take and leave seats. The record of what each has been shown decides where it may sit."""

import dataclasses

from msgspec.structs import replace

from host.dialogue.game_scene import GameScene
from host.dialogue.routing.consent import Request
from host.dialogue.routing.controls import Controls
from host.dialogue.routing.people import refusal_of
from host.dialogue.sightings import Secret, Seen
from host.dialogue.stage import Seating
from host.engine.people import Leave
from host.lexicon.rude_words import rude_words
from host.understanding.intents import Command
from host.views import JOINED, LEFT, NEWCOMER, RELEASED, SHARED, Claim, Tap, View

TAKE_OVER = "take_over"
SEAT_TAPS = (JOINED, NEWCOMER, LEFT, RELEASED)


class Seats:
    def __init__(self, controls: Controls) -> None:
        self._scene, self._controls = controls.scene, controls
        self._emcee, self._now = self._scene.emcee, self._scene.emcee.stage.now
        self._holder = ""
        self._handed_over: object = None

    @property
    def _seating(self) -> Seating:
        return self._emcee.stage.seating

    def watch(self) -> None:
        """Must run between any change and the next views."""
        scene, seating, secrets = self._scene, self._seating, self._scene.secrets
        seen: Seen = {}
        for seat in scene.seats if secrets else ():
            seen[seat] = [it.key for it in secrets if seat in it.owners]
            if device := seating.device_at(seat):
                if scene.sightings.bars(device, seat, secrets):
                    seating.turn_away(device, "seat_locked")
                else:
                    seen[device] = seen[seat]
        scene.note_seen(seen)

    def settle_claims(self) -> None:
        hold = self._controls.hold
        for claim in self._seating.claims():
            seat = self._named(claim.seat)
            if self._knows_too_much(claim.device, seat):
                self._seating.turn_away(claim.device, "seat_locked")
            elif not self._needs_yes(claim.device, seat):
                self._seating.grant(claim)
            elif not hold.is_asking and hold.phase != "fault":
                self._controls.consent.ask(self._request(claim, seat), self._now())

    def _needs_yes(self, device: str, seat: str) -> bool:
        """For a secret that it has not seen. A phone that saw one may also come back as a stranger."""
        scene, sightings = self._scene, self._scene.sightings
        if not all(sightings.has_seen(device, it.key) for it in self._secrets_of(seat)):
            return True
        seated = set(map(self._seating.device_at, (SHARED, *scene.players)))
        is_lost = any(seat in it.rivals and sightings.devices_with(it.key) - seated for it in scene.secrets)
        return is_lost and not sightings.knows(device)

    def _named(self, name: str) -> str:
        return next((it for it in self._scene.players if it.casefold() == name.casefold()), name)

    def _secrets_of(self, seat: str) -> list[Secret]:
        people = self._scene.people_at(seat) if seat == SHARED else {seat}
        return [it for it in self._scene.secrets if not people.isdisjoint(it.owners)]

    def _knows_too_much(self, device: str, seat: str) -> bool:
        """Somebody who is not playing yet may come to be the rival of anything that is not theirs."""
        scene, secrets = self._scene, self._scene.secrets
        if seat not in (SHARED, *scene.seats):
            secrets = tuple(it._replace(rivals=(seat,)) for it in secrets if seat not in it.owners)
        return scene.sightings.bars(device, seat, secrets)

    def _request(self, claim: Claim, seat: str) -> Request:
        """A rival's phone may not agree, since the claim may be that rival's second browser."""
        scene, seating = self._scene, self._seating
        rivals = {name for secret in self._secrets_of(seat) for name in secret.rivals}
        return Request(
            scene.lines.label(f"common.claim.{'shared' if seat == SHARED else 'own'}", name=seat),
            on_yes=lambda: seating.grant(claim),
            may_agree=lambda phone: seat in scene.people_at(phone) or phone in set(scene.seats) - rivals,
            on_no=lambda: seating.turn_away(claim.device, "seat_refused"),
        )

    def tap(self, tap: Tap) -> None:
        """Each is said aloud, so that no seat changes hands unnoticed."""
        scene, name = self._scene, tap.seat
        if tap.command == JOINED:
            self._emcee.say("common.joined_shared" if name == SHARED else "common.joined", name=name)
            if name in scene.away:
                self._controls.obey(Command("returns", (name,), began=self._now()))
            elif not self._controls.hold.is_on:
                scene.relay("joined", name)
        elif tap.command == NEWCOMER:
            self._welcome(name)
        elif name in scene.seats and tap.command == LEFT and (command := self._leaving(name)):
            self._controls.obey(dataclasses.replace(command, began=self._now()))
        elif name in scene.seats:
            self._emcee.say_aside("people.without_phone", name=name)

    def _welcome(self, name: str) -> None:
        is_slur = rude_words(self._emcee.lang).has_slur(name)
        if is_slur:
            self._emcee.say("people.other_name")
        else:
            self._controls.obey(Command("join", people=(name,), began=self._now()))
        if self._named(name) not in self._scene.seats and (device := self._seating.device_at(name)):
            self._seating.turn_away(device, "other_name" if is_slur else "no_seat")

    def _leaving(self, name: str) -> Command | None:
        """They keep their place in a game. One that cannot do without them goes on with them."""
        if not isinstance(self._scene, GameScene):
            return Command("leave", (name,))
        is_needed = refusal_of(self._scene, Leave(name, for_now=True))
        return None if is_needed else Command("sit_out", (name,))

    # The shared phone

    def _hand_over(self, name: str) -> object:
        """What must stay the same for a hand-over to hold."""
        return self._seating.device_at(SHARED), name, [it.key for it in self._secrets_of(name)]

    def take_over(self, name: str) -> None:
        if device := self._seating.device_at(SHARED):
            self._scene.note_seen({device: [it.key for it in self._secrets_of(name)]})
        self._handed_over = self._hand_over(name)

    def until_handed_over(self, view: View) -> View:
        """A player's secrets and moves wait until they say that they hold the phone."""
        if view.hand_to and view.hand_to != self._holder:  # it has been called on, so it may have moved
            self._holder, self._handed_over = view.hand_to, None
        if not (view.hand_to and view.secrets) or self._handed_over == self._hand_over(view.hand_to):
            return replace(view, hand_to="")
        own = self._scene.button(f"common.button.{TAKE_OVER}", TAKE_OVER, True, players=(view.hand_to,))
        return replace(view, secrets=(), buttons=(own, *(it for it in view.buttons if it.in_menu)))
