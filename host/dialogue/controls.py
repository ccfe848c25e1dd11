"""What works in every scene: pause, undo, repeat, quit and the like, with their buttons."""

from collections.abc import Callable

from host.dialogue.emcee import Emcee
from host.dialogue.holds import Hold
from host.dialogue.scene import Listening, Scene
from host.understanding.commands import Command
from host.views import Button

VOLUME_STEP = 1.4


class Controls:
    def __init__(self, emcee: Emcee, scene: Scene, quit: Callable[[], None]) -> None:
        self.hold = Hold(emcee, scene)
        self._emcee, self._scene, self._quit = emcee, scene, quit
        self._asides: dict[str, Callable[[], None]] = {
            "repeat": scene.repeat,
            "help": self._say_help,
            "score": scene.say_score,
            "turn": scene.say_turn,
            "rules": scene.say_rules,
            "louder": lambda: self._change_volume(VOLUME_STEP),
            "quieter": lambda: self._change_volume(1 / VOLUME_STEP),
            "free_seats": self._free_seats,
        }

    def listening(self) -> Listening:
        if not self.hold.is_on:
            return self._scene.listening()
        return Listening(("common.confirm",) if self.hold.phase == "quitting" else ("common.paused",))

    def buttons(self, own: tuple[Button, ...]) -> tuple[Button, ...]:
        button, is_held = self._scene.button, self.hold.is_on
        if self.hold.phase == "quitting":
            return button("common.button.yes", "yes"), button("common.button.no", "no", primary=True)
        intents = ["resume" if is_held else "pause", "repeat", "undo", "rules", "quit"]
        if self._emcee.speaking and not (is_held or self._scene.against_the_clock):
            intents.append("skip")  # last, so that no button moves under a finger
        common = (button(f"common.button.{it}", it, primary=it == "resume") for it in intents)
        return (*(() if is_held else own), *common)

    def obey(self, command: Command, since: float) -> None:
        """`since` is when the command began to be spoken."""
        emcee, scene, hold = self._emcee, self._scene, self.hold
        match command.intent:
            case "yes" | "quit" if hold.phase == "quitting":
                emcee.suspend()
                emcee.say("common.goodbye")
                self._quit()
            case "no" if hold.phase == "quitting":
                hold.stay()
            case "quit":
                hold.ask_to_quit(since)
            case "pause":
                hold.pause(since)
            case "resume" | "next" if hold.is_on:
                emcee.suspend()
                hold.resume()
            case "undo":
                self._undo(since)
            case "skip" if emcee.speaking or hold.is_on:
                emcee.skip()
            case "rules" | "help" if not hold.is_on and not scene.is_waiting:
                scene.hold(since)  # too long to listen to against the clock
                with emcee.aside():
                    self._asides[command.intent]()
                    emcee.then(lambda: scene.release(0))
            case intent if intent in self._asides:
                with emcee.aside():
                    self._asides[intent]()
            case "skip" | "resume":
                self._pass_on(Command("next", seat=command.seat), since)
            case _ if not hold.is_on:
                self._pass_on(command, since)

    def _pass_on(self, command: Command, since: float) -> None:
        scene = self._scene
        self._emcee.skip()
        # What followed the skipped lines may have moved the scene on.
        handler = scene.handler(command.intent)
        if handler is not None and command.intent in scene.listening().commands(self._emcee.lang).intents:
            scene.command_began = since
            handler(command)

    def _undo(self, since: float) -> None:
        if not self._scene.can_undo():
            with self._emcee.aside():
                self._emcee.say("common.nothing_to_undo")
            return
        self._emcee.suspend()
        self._scene.hold(since)
        self._scene.undo()
        (self.hold.enter_later if self.hold.is_on else self._scene.enter)()

    def _say_help(self) -> None:
        self.hold.say_what_is_awaited()
        self._emcee.say("common.help.addressed" if self.listening().needs_address else "common.help.always")

    def _change_volume(self, factor: float) -> None:
        speech = self._emcee.stage.speech
        speech.volume = min(max(speech.volume * factor, 0.1), 2.0)
        self._emcee.say("common.volume")

    def _free_seats(self) -> None:
        self._emcee.stage.free_seats()
        self._emcee.say("common.seats_freed")
