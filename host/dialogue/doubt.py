"""Asks one question about a command that was likely meant, and keeps it until the reply."""

import math
from dataclasses import replace

from host.dialogue.emcee import Emcee
from host.dialogue.intents import CONFIRM
from host.understanding.intents import ANYONE, Command, Intent, Phase, Slot
from host.understanding.listening import Listening

REPLY_TIME = 10.0  # seconds of silence for which a question stays open
CONFIRMED, DISMISSED = Command("confirmed"), Command("dismissed")


def what_would_happen(emcee: Emcee, command: Command) -> str:
    """As it follows "Shall I". It is never what was typed, which may hold a secret."""
    lines, join = emcee.lines, emcee.language.join
    called = (
        f"moves.called.{it}" if lines.has(f"moves.called.{it}") else f"{it}.title" for it in command.choices
    )
    choices = [
        lines.label(key).rstrip("!") if lines.has(key) else it
        for key, it in zip(called, command.choices, strict=True)
    ]
    key = f"moves.{command.intent}"
    return lines.label(
        key if lines.has(key) else "moves.other",
        players=join(command.players),
        people=join(command.people),
        choices=join(choices),
        n=join([*map(str, command.numbers or command.heads)]),
    )


class Doubt:
    def __init__(self, emcee: Emcee) -> None:
        self._emcee = emcee
        self.commands: tuple[Command, ...] = ()
        self.question = ""
        self._missing: tuple[Slot, ...] = ()
        self._lines_queued, self._patience = 0, REPLY_TIME

    @property
    def is_open(self) -> bool:
        """It lapses when the host goes on to say anything else."""
        emcee = self._emcee
        is_fresh = (
            emcee.lines_queued == self._lines_queued
            and emcee.stage.now() - emcee.quiet_since < self._patience
        )
        return bool(self.commands) and is_fresh

    @property
    def awaits_yes(self) -> bool:
        return self.is_open and not self._missing

    def ask(self, commands: tuple[Command, ...], missing: tuple[Slot, ...] = (), question: str = "") -> None:
        """For the `missing` slots, or else for a yes."""
        emcee, label = self._emcee, self._emcee.lines.label
        if missing:
            own = f"moves.missing.{commands[0].intent}.{missing[0].field}"
            question = label(own if emcee.lines.has(own) else f"moves.missing.{missing[0].field}")
        what = emcee.language.join([what_would_happen(emcee, it) for it in commands])
        self.commands, self._missing, self.question = (
            commands,
            missing,
            question or label("moves.ask", what=what),
        )
        with emcee.aside():
            emcee.say_text(self.question)
        self._lines_queued, self._patience = emcee.lines_queued, REPLY_TIME

    def offer(self, commands: tuple[Command, ...], question: str) -> None:
        """The host's own proposal waits for as long as the table thinks it over."""
        self.ask(commands, question=question)
        self._patience = math.inf

    def close(self) -> tuple[Command, ...]:
        commands, self.commands = self.commands, ()
        return commands

    def listening(self, usual: Listening) -> Listening:
        """Its replies come first. Whatever else could be said still can, as in "no, Arthur"."""
        if not self.is_open:
            return usual
        phases = () if usual.floor == "guessing" else usual.phases
        if not self._missing:
            same = {**usual.same, "yes": CONFIRMED, "no": DISMISSED}
            return replace(usual, phases=(CONFIRM, *phases), floor="asked", same=same)
        command = self.commands[0]
        filling = Phase("common.filling", {"fill": Intent(right=ANYONE, slots=self._missing)})
        allowed = (
            {**usual.allowed, "fill": usual.allowed[command.intent]}
            if command.intent in usual.allowed
            else usual.allowed
        )
        return replace(
            usual,
            phases=(filling, *phases),
            floor="asked",
            same={**usual.same, "fill": command},
            allowed=allowed,
        )
