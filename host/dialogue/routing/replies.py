"""A question to one player is theirs to answer, and their reply tells the host how they sound."""

from host.dialogue.scene import Scene
from host.dialogue.voices import each_alone
from host.hearing import Heard, Voiceprint
from host.understanding.candidates import Candidate
from host.understanding.intents import Command
from host.understanding.listening import Listening


class Replies:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._turned_down: tuple[Command, ...] = ()
        self._learnt: Voiceprint | None = None

    def admit(self, reply: Candidate, heard: Heard, listening: Listening) -> bool:
        """Whoever insists, or says "host", gets through: friends do answer for each other."""
        scene, command = self._scene, reply.commands[0]
        asked, is_again = self._asked(reply, listening), reply.commands == self._turned_down
        is_anothers = asked and scene.voices.whose(heard.voice, asked, each_alone(scene.seats)) == "another's"
        self._turned_down = reply.commands if is_anothers and not is_again else ()
        if self._turned_down:
            scene.emcee.say_aside("common.theirs_to_answer", name=asked)
            return False
        is_introduction = command.intent == "names" and len(command.people) == 1 < reply.words
        speaker = command.people[0] if is_introduction else "" if is_anothers else asked
        self._learnt = heard.voice if speaker else None
        scene.voices.learn(speaker, self._learnt)
        return True

    def take_back(self) -> None:
        self._scene.voices.forget(self._learnt)

    def _asked(self, reply: Candidate, listening: Listening) -> str:
        """The one person whose question this answers, if there is one."""
        command, intent = reply.commands[0], listening.intents.get(reply.intent)
        is_short_reply = reply.is_reply and not (reply.is_addressed or command.players)
        if not (intent and is_short_reply and listening.floor == "asked"):
            return ""
        entitled = tuple(self._scene.roles().get(intent.right.role, ()))
        return entitled[0] if len(entitled) == 1 else ""
