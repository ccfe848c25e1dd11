"""What works in every scene: pause, undo, repeat, quit and the like."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from host.dialogue.doubt import what_would_happen
from host.dialogue.game_scene import GameScene
from host.dialogue.intents import SCORE
from host.dialogue.routing import organiser, people, permissions
from host.dialogue.routing.consent import Consent, Request
from host.dialogue.routing.holds import Hold
from host.dialogue.routing.interpreter import Interpreter
from host.dialogue.routing.questions import ABOUT_THE_GAMES, Questions
from host.dialogue.scene import Scene
from host.dialogue.stage import Understood
from host.understanding.intents import Command
from host.views import SHARED, Spotlight

VOLUME_STEP = 1.4
SPEEDS = (0.7, 0.85, 1.0, 1.15, 1.3)  # of the voice
_CORRECTIONS = (*people.INTENTS, *SCORE.intents, "held")


class Controls:
    def __init__(self, scene: Scene, quit: Callable[[], None], evening: organiser.Organiser) -> None:
        emcee = self._emcee = scene.emcee
        self.scene, self._quit, self.evening = scene, quit, evening
        self.hold = Hold(emcee, scene)
        self.consent = Consent(scene, self.hold)
        self.interpreter = Interpreter(scene, self.hold, tuple(evening.games))
        self._questions = Questions(scene, evening.games)
        self._spotlight: Spotlight | None = None
        self._has_quit = False
        self._is_one_breath = False  # this command was said together with the one before it
        self._is_interrupted = False  # the clocks stand until all that was said together has been done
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
        """The tally or the awards. They last until the next command, or in a game while the host speaks."""
        if isinstance(self.scene, GameScene) and not (self._emcee.speaking or self._has_quit):
            self._spotlight = None
        return self._spotlight

    def obey(self, *commands: Command) -> None:
        for at, command in enumerate(commands):
            self._is_one_breath, self._spotlight = at > 0, None
            if self.hold.is_asking and command.intent in ("yes", "no"):
                self._settle(command)
            elif self._is_permitted(command) and not self._asks_about_audience(command):
                self._emcee.stage.log(Understood(command.intent, command.value))
                question = self.hold.question if self.hold.is_asking else ""
                self._carry_out(command)
                still_asks = self.hold.is_asking and question == self.hold.question
                if still_asks and command.intent not in ("repeat", "help", "quit"):
                    self.hold.say_what_is_awaited()  # so that a yes answers what was said last
        if self._is_interrupted:
            self._is_interrupted = False
            self.hold.carry_on_later() if self.hold.is_on else self.scene.carry_on()

    def _carry_out(self, command: Command) -> None:
        emcee, scene, hold, since = self._emcee, self.scene, self.hold, command.began
        match command.intent:
            case "quit" if command.agreed or hold.phase == "quitting":
                emcee.suspend()
                self._spotlight = organiser.say_goodbye(self.evening, scene)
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
            case intent if intent in _CORRECTIONS and isinstance(scene, GameScene):
                self._correct(scene, command)
            case intent if intent in organiser.OTHER_GAME and not scene.handler(intent):
                self._leave_for(command)
            case intent if intent in organiser.RULES:
                organiser.change_rules(self.evening, scene, intent)
            case intent if intent in organiser.RESULTS:
                with self.off_the_clock(since):
                    self._spotlight = organiser.RESULTS[intent](emcee, self.evening.feats(scene))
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
        verdict = permissions.verdict(self.scene, self.interpreter.in_scene(), command)
        if verdict == "ask" and self.hold.phase != "fault":
            self.consent.ask(self._request_to_others(command), command.began)
        elif verdict != "allowed":
            self._emcee.whisper("common.consent.refused")
        return verdict == "allowed"

    def _request_to_others(self, command: Command) -> Request:
        scene, label, seat = self.scene, self._emcee.lines.label, command.seat or SHARED
        name = label("common.consent.shared") if seat == SHARED else seat
        judges, what = permissions.other_sides(scene, seat), what_would_happen(self._emcee, command)
        return Request(
            label("common.consent.ask", name=name, what=what, judge=next(iter(judges))),
            on_yes=lambda: self._obey_agreed(command),
            may_agree=lambda phone: not scene.people_at(phone).isdisjoint(judges),
            asker=seat,
        )

    def _asks_about_audience(self, command: Command) -> bool:
        audience = None if command.agreed else organiser.wider_audience(self.scene, command)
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
        elif reply.intent == "yes":
            self._carry_out(replace(reply, intent="quit"))
        else:
            self.hold.decline()

    def let_lapse(self) -> None:
        """Silence is a no."""
        self.consent.settle(agrees=False) if self.consent.is_open else self.hold.decline()

    def _leave_for(self, wish: Command) -> None:
        if self.hold.phase == "fault":
            self.hold.say_what_is_awaited()
        elif objection := organiser.objection(self.evening, self.scene, wish):
            self._emcee.say_aside(objection)
        else:
            self._emcee.suspend()
            self.scene.wish, self.scene.finished = wish, True

    @contextmanager
    def off_the_clock(self, since: float) -> Iterator[None]:
        """An aside that is too long to listen to while time runs."""
        scene = self.scene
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
        """Gives a command to the scene."""
        hold = self.hold
        if not (self._is_one_breath or hold.is_on):
            self._emcee.skip()
        # What followed the skipped lines may have moved the scene on.
        handler = self.scene.handler(command.intent)
        listening = self.interpreter.listening() if hold.is_on else self.interpreter.in_scene()
        is_open = command.intent in listening.intents and not (hold.is_asking or hold.phase == "fault")
        if handler and is_open and self._is_permitted(command):
            handler(command)

    def _undo(self, since: float) -> None:
        if not self.scene.can_undo():
            self._emcee.say_aside("common.nothing_to_undo")
            return
        self._emcee.suspend()
        self.scene.hold(since)
        self.scene.undo()
        (self.hold.enter_later if self.hold.is_on else self.scene.enter)()

    def _say_help(self) -> None:
        self.hold.say_what_is_awaited()
        needs_name = self.interpreter.listening().floor == "guessing"
        self._emcee.say("common.help.addressed" if needs_name else "common.help.always")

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
        if not (self.hold.is_on or self.scene.is_waiting):
            self.hold.pause(since)
        self._emcee.stage.seating.free_all()
        self._emcee.say_aside("common.seats_freed")
