"""Retells a saved game in words."""

from collections.abc import Iterator

import msgspec

from host.dialogue.narrator import Narrator
from host.engine.core import GameOver
from host.engine.people import PlayerLeft, PlayerRenamed
from host.languages import language
from host.runtime.saves.journal import SavedGame


def retell(saved: SavedGame) -> Iterator[str]:
    setup = saved.header.setup
    lines, join = Narrator(setup.lang, setup.seed), language(setup.lang).join
    yield lines.label(f"{setup.game}.title")
    for event in saved.events:
        fields = msgspec.to_builtins(event)
        variant = "plain" if None in fields.values() else fields.get("outcome") or fields.get("why")
        variant = "for_now" if fields.get("for_now") else variant
        tags = (f"{fields['event']}_{variant}", fields["event"])
        if "task" in fields:
            fields["task"] = _task_in_words(fields["task"], lines)
        keys = (f"{file}.retell.{tag}" for tag in tags for file in (setup.game, "common"))
        if key := next(filter(lines.has, keys), None):
            values = {
                name: join(value) if isinstance(value, tuple | list) else value
                for name, value in fields.items()
            }
            yield lines.label(key, **values)
    of_play = [event for event in saved.events if not isinstance(event, PlayerLeft | PlayerRenamed)]
    if not any(isinstance(event, GameOver) for event in of_play[-1:]):
        yield lines.label("common.retell.unfinished")


def _task_in_words(task: str, lines: Narrator) -> str:
    kind, _, name = task.partition(":")
    letters, _, position = name.partition(":")
    return f"{letters}, {lines.label(f'bomb.rule.{position}')}" if kind == "letters" else name
