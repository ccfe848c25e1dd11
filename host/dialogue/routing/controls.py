"""What works in every scene: pause, undo, repeat, quit and the like, with their buttons."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import msgspec

from host.dialogue.doubt import what_would_happen
from host.dialogue.game_scene import GameScene
from host.dialogue.intents import SCORE
from host.dialogue.routing import organiser as evening
from host.dialogue.routing import people, permissions
from host.dialogue.routing.consent import Consent, Request
from host.dialogue.routing.holds import Hold
from host.dialogue.routing.interpreter import Interpreter
from host.dialogue.routing.questions import ABOUT_THE_GAMES, Questions
from host.dialogue.scene import Scene
from host.dialogue.stage import Understood
from host.understanding.intents import Command
from host.views import SHARED, Button, Spotlight

VOLUME_STEP = 1.4
SPEEDS = (0.7, 0.85, 1.0, 1.15, 1.3)  # of the voice
_GROUPS = {
    **dict.fromkeys(("repeat", "rules", "skip"), "host"),
    **dict.fromkeys(("tally", "new_game", "leave", "quit"), "evening"),
}


class Controls:
    def __init__(self, scene: Scene, quit: Callable[[], None], organiser: evening.Organiser) -> None:
        emcee = self._emcee = scene.emcee
        self._scene, self._quit, self._organiser = scene, quit, organiser
        self.hold = Hold(emcee, scene)
        self.consent = Consent(scene, self.hold)
        self.interpreter = Interpreter(scene, self.hold, tuple(organiser.games))
        self._questions = Questions(scene, organiser.games)
        self._spotlight: Spotlight | None = None  # of the evening's results
        self._has_quit = False
        self._is_one_breath = False  # the commands before this one have just been confirmed
        self._is_interrupted = False  # the game carries on after the breath's last command
        self._asides: dict[str, Callable[[], None]] = {
            "repeat": lambda: scene.relay("repeat"),
            "help": self._say_help,
            "score": scene.say_score,
            "turn": lambda: scene.relay("say_turn"),
            "rules": scene.say_rules,
            "louder": lambda: self._change_volume(VOLUME_STEP),
            "quieter": lambda: self._change_volume(1 / VOLUME_STEP),
            "slower": lambda: self._change_speed(-1, "slower"),
            "faster": lambda: self._change_speed(1, "faster"),
            "unsure": lambda: emcee.say("common.take_your_time"),
        }

    @property
    def spotlight(self) -> Spotlight | None:
        """It lasts until the next command, and in a game only while the host speaks."""
        if isinstance(self._scene, GameScene) and not (self._emcee.speaking or self._has_quit):
            self._spotlight = None
        return self._spotlight

    def buttons(self, seat: str, own: tuple[Button, ...]) -> tuple[Button, ...]:
        """Those that the seat may press. One that needs agreement goes into the menu, or has a note."""
        scene, button, is_held = self._scene, self._scene.button, self.hold.is_on
        if self.hold.phase == "quitting":
            return button("common.button.yes", "yes"), button("common.button.no", "no", primary=True)
        if self.consent.is_open:
            return self.consent.buttons(seat)
        intents = ["resume" if is_held else "pause", "repeat", "score", "undo", "rules"]
        intents += ["tally"] * self._organiser.has_played
        common = [button(f"common.button.{it}", it, primary=it == "resume") for it in intents]
        if isinstance(scene, GameScene) and not scene.winners:
            common.append(button("evening.button.new_game", "new_game"))
        if seat in scene.seats:
            common.append(button("common.button.leave", "leave", players=(seat,)))
        common.append(button("common.button.quit", "quit"))
        if self._emcee.speaking and not (is_held or scene.against_the_clock):
            common.append(button("common.button.skip", "skip"))  # last, so no button moves under a finger
        offered, listening = [], self.interpreter.in_scene()
        if scene.doubt.awaits_yes:
            offered = [
                button("common.button.yes", "confirmed", True),
                button("common.button.no", "dismissed", True),
            ]
        for each in (*(() if is_held else own), *common):
            command = replace(scene.offered[each.command, each.value], seat=seat)
            verdict = permissions.verdict(scene, listening, command)
            if verdict == "refused":
                continue
            if each.in_menu or (verdict == "ask" and not each.note) or (each in common and not each.primary):
                group = scene.lines.label(f"show.group.{_GROUPS.get(each.command, 'game')}")
                each = msgspec.structs.replace(each, primary=False, in_menu=True, group=group)
            offered.append(each)
        return tuple(offered)

    def obey(self, *commands: Command) -> None:
        for at, command in enumerate(commands):
            self._is_one_breath, self._spotlight = at > 0, None
            if self.hold.is_asking and command.intent in ("yes", "no"):
                self._settle(command)
            elif self._is_permitted(command) and not self._asks_about_audience(command):
                self._emcee.stage.log(Understood(command.intent, command.value))
                question = self.hold.question if self.hold.is_asking else ""
                self._carry_out(command)
                if (
                    self.hold.is_asking
                    and question == self.hold.question
                    and command.intent not in ("repeat", "help", "quit")
                ):
                    self.hold.say_what_is_awaited()  # so that a yes answers what was said last
        if self._is_interrupted:
            self._is_interrupted = False
            self.hold.carry_on_later() if self.hold.is_on else self._scene.carry_on()

    def _carry_out(self, command: Command) -> None:
        emcee, scene, hold, since = self._emcee, self._scene, self.hold, command.began
        match command.intent:
            case "quit" if command.agreed or hold.phase == "quitting":
                emcee.suspend()
                self._spotlight = evening.say_goodbye(self._organiser, scene)
                self._has_quit = True
                self._quit()
            case "quit":
                hold.ask("quitting", emcee.lines.label("common.quit_question"), since)
            case "pause" if scene.is_counting_down and not hold.is_on:
                scene.stop_countdown()
            case "pause":
                hold.pause(since)
            case "resume" | "next" if hold.is_on:
                emcee.suspend()
                hold.resume()
            case "free_seats":
                self._free_seats(since)
            case "undo":
                self._undo(since)
            case "names_are" if len(command.people) == len(scene.seats):
                for old, new in zip(scene.seats, command.people, strict=True):
                    self._carry_out(replace(command, intent="rename", players=(old,), people=(new,)))
                    self._is_one_breath = True
            case "names_are" | "change_players" if not scene.handler(command.intent):
                with self.off_the_clock(since):
                    emcee.say("people.how_to_change", name=next(iter(scene.seats), ""))
            case intent if intent in (*people.INTENTS, *SCORE.intents, "held") and isinstance(
                scene, GameScene
            ):
                self._correct(scene, command)
            case intent if intent in evening.OTHER_GAME and not scene.handler(intent):
                self._leave_for(command, self._organiser)
            case intent if intent in evening.RULES:
                evening.change_rules(self._organiser, scene, intent)
            case intent if intent in evening.RESULTS:
                with self.off_the_clock(since):
                    self._spotlight = evening.RESULTS[intent](emcee, self._organiser.feats(scene))
            case "skip" if emcee.speaking or hold.is_on:
                emcee.skip()
            case "rules" | "help":
                with self.off_the_clock(since):
                    self._asides[command.intent]()
            case intent if intent in self._questions.answers and (hold.is_on or not scene.handler(intent)):
                self._answer(command, since)
            case intent if intent in self._asides:
                with emcee.aside():
                    self._asides[intent]()
            case "skip" | "resume":
                self._pass_on(replace(command, intent="next"))
            case _:
                if hold.phase == "paused" and not isinstance(scene, GameScene):
                    hold.resume()  # between games a pause protects nothing
                self._pass_on(command)

    def _correct(self, scene: GameScene[Any], command: Command) -> None:
        """A change of people or of the score. The clocks stop for it, and a pause lasts."""
        moves = len(scene.match.played)

        def interrupt() -> None:
            if len(scene.match.played) == moves and not self._is_one_breath:
                self._emcee.skip()
            scene.hold(command.began)

        if command.intent in people.INTENTS:
            people.change_people(scene, command, interrupt)
        else:
            interrupt()
            (scene.handler(command.intent) or scene.correct_score)(command)
        if len(scene.match.played) > moves or command.intent not in people.INTENTS:
            self._is_interrupted = True

    def _is_permitted(self, command: Command) -> bool:
        """If not, the phone is told so, or another side is asked."""
        scene, label = self._scene, self._emcee.lines.label
        verdict = permissions.verdict(scene, self.interpreter.in_scene(), command)
        if verdict == "ask" and self.hold.phase != "fault":
            seat = command.seat or SHARED
            name, judges = (
                label("common.consent.shared") if seat == SHARED else seat,
                permissions.other_sides(scene, seat),
            )
            what = what_would_happen(self._emcee, command)
            question = label("common.consent.ask", name=name, what=what, judge=next(iter(judges)))
            may_agree = lambda it: not scene.people_at(it).isdisjoint(judges)  # noqa: E731
            self.consent.ask(
                Request(question, lambda: self._obey_agreed(command), may_agree, seat), command.began
            )
        elif verdict != "allowed":
            self._emcee.whisper("common.consent.refused")
        return verdict == "allowed"

    def _asks_about_audience(self, command: Command) -> bool:
        audience = None if command.agreed else evening.wider_audience(self._scene, command)
        if audience and self.hold.phase != "fault":
            question = self._emcee.lines.label(f"evening.ask.{audience}")
            self.consent.ask(Request(question, lambda: self._obey_agreed(command)), command.began)
        return bool(audience)

    def _obey_agreed(self, command: Command) -> None:
        self.obey(replace(command, agreed=True, began=self._emcee.stage.now()))

    def _settle(self, reply: Command) -> None:
        if self.consent.is_open and not self.consent.may_answer(reply):
            self._emcee.whisper("common.consent.refused")
            return
        self._emcee.stage.log(Understood(reply.intent, reply.value))
        if self.consent.is_open:
            self.consent.settle(reply.intent == "yes")
        else:
            self._carry_out(replace(reply, intent="quit")) if reply.intent == "yes" else self.hold.decline()

    def let_lapse(self) -> None:
        """Silence is a no."""
        self.consent.settle(agrees=False) if self.consent.is_open else self.hold.decline()

    def _leave_for(self, wish: Command, organiser: evening.Organiser) -> None:
        if self.hold.phase == "fault":
            self.hold.say_what_is_awaited()
        elif objection := evening.objection(organiser, self._scene, wish):
            self._emcee.say_aside(objection)
        else:
            self._emcee.suspend()
            self._scene.wish, self._scene.finished = wish, True

    @contextmanager
    def off_the_clock(self, since: float) -> Iterator[None]:
        """An aside that is too long to listen to while time runs."""
        scene = self._scene
        is_timed = not self.hold.is_on and not scene.is_waiting
        if is_timed:
            scene.hold(since)
        with self._emcee.aside():
            yield
            if is_timed:
                self._emcee.then(lambda: scene.release(0))

    def _answer(self, question: Command, since: float) -> None:
        had_asked = not self._emcee.speaking and not self.hold.is_on
        with self.off_the_clock(since):
            self._questions.answers[question.intent](question)
            if had_asked and question.intent in ABOUT_THE_GAMES:
                self._questions.ask_again()

    def _pass_on(self, command: Command) -> None:
        if not (self._is_one_breath or self.hold.is_on):
            self._emcee.skip()
        # What followed the skipped lines may have moved the scene on.
        handler, interpreter = self._scene.handler(command.intent), self.interpreter
        is_open = (
            command.intent in (interpreter.listening() if self.hold.is_on else interpreter.in_scene()).intents
        )
        if (
            handler
            and is_open
            and not (self.hold.is_asking or self.hold.phase == "fault")
            and self._is_permitted(command)
        ):
            handler(command)

    def _undo(self, since: float) -> None:
        if not self._scene.can_undo():
            self._emcee.say_aside("common.nothing_to_undo")
            return
        self._emcee.suspend()
        self._scene.hold(since)
        self._scene.undo()
        (self.hold.enter_later if self.hold.is_on else self._scene.enter)()

    def _say_help(self) -> None:
        self.hold.say_what_is_awaited()
        self._emcee.say(
            "common.help.addressed"
            if self.interpreter.listening().floor == "guessing"
            else "common.help.always"
        )

    def _change_volume(self, factor: float) -> None:
        speech = self._emcee.stage.speech
        speech.volume = min(max(speech.volume * factor, 0.1), 2.0)
        self._emcee.say("common.volume")

    def _change_speed(self, step: int, way: str) -> None:
        speech = self._emcee.stage.speech
        place = SPEEDS.index(speech.speed) + step
        if 0 <= place < len(SPEEDS):
            speech.speed = SPEEDS[place]
            self._emcee.say(f"common.{way}.done")
        else:
            self._emcee.say(f"common.{way}.limit")

    def _free_seats(self, since: float) -> None:
        """A running clock waits while everybody finds their seat again."""
        if not (self.hold.is_on or self._scene.is_waiting):
            self.hold.pause(since)
        self._emcee.stage.seating.free_all()
        self._emcee.say_aside("common.seats_freed")
