"""Pawns that the table moves by hand: "move Red forward three"."""

from collections.abc import Mapping
from dataclasses import replace

from host.hearing import Transcript
from host.understanding.cards.scoring import read_move
from host.understanding.intents import Command, is_plain
from host.views import Button

PHASES = ("box.board", "box.any")
WAYS = ("forward", "backward")


def move_command(pawn: str, steps: int) -> Command:
    return Command(WAYS[steps < 0], f"{pawn},{abs(steps)}")


def move_of(command: Command) -> tuple[str, int]:
    pawn, _, steps = command.value.rpartition(",")
    return pawn, int(steps) * (1 if command.intent == "forward" else -1)


def weigh_move(
    command: Command | None, transcript: Transcript, lang: str, pawns: Mapping[str, str], latest: str
) -> Command | None:
    """`pawns` has each name with its pawn. A move that names nobody is the `latest` pawn's."""
    way = command.intent if command and command.intent in WAYS else ""
    if not way and (is_plain(command) or transcript.amid_talk):
        return command
    stated = read_move(transcript.text, lang, tuple(pawns))
    move = stated or (read_move(transcript.text, lang, tuple(pawns), way) if way else None)
    if move is None or not (stated or move[0]):
        return None if way else command
    found = move_command(pawns.get(move[0], latest), move[1])
    return replace(found, doubtful=bool(command and command.doubtful and not stated))


def nudges(pawn: str) -> tuple[Button, ...]:
    """One step each way, for a phone's own pawn."""
    commands = {f"{pawn} {steps:+}": move_command(pawn, steps) for steps in (1, -1)}
    return tuple(Button(label, it.intent, it.value) for label, it in commands.items())
