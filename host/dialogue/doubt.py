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
    """The words that follow "Shall I". They are never what was typed, which may hold a secret."""
    lines, join = emcee.lines, emcee.join

    def called(choice: str) -> str:
        key = lines.first(f"moves.called.{choice}", f"{choice}.title")
        return lines.label(key).rstrip("!") if lines.has(key) else choice

    return lines.label(
        lines.first(f"moves.{command.intent}", "moves.other"),
        players=join(command.players),
        people=join(command.people),
        choices=join([*map(called, command.choices)]),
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
        """It lapses after a silence, or when the host goes on to say anything else."""
        is_latest = self._emcee.lines_queued == self._lines_queued
        return bool(self.commands) and is_latest and self._emcee.silence < self._patience

    @property
    def awaits_yes(self) -> bool:
        return self.is_open and not self._missing

    def ask(self, commands: tuple[Command, ...], missing: tuple[Slot, ...] = (), question: str = "") -> None:
        """Asks for the `missing` slots, or else for a yes."""
        emcee, lines = self._emcee, self._emcee.lines
        if missing:
            intent, slot = commands[0].intent, missing[0].field
            question = lines.label(lines.first(f"moves.missing.{intent}.{slot}", f"moves.missing.{slot}"))
        elif not question:
            what = emcee.join([what_would_happen(emcee, it) for it in commands])
            question = lines.label("moves.ask", what=what)
        self.commands, self._missing, self.question = commands, missing, question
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
        same, allowed = {**usual.same, "fill": command}, dict(usual.allowed)
        if command.intent in allowed:
            allowed["fill"] = allowed[command.intent]
        return replace(usual, phases=(filling, *phases), floor="asked", same=same, allowed=allowed)
