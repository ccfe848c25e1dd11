"""A command: an intent with its value, and the slots from which templates take their values."""

from collections.abc import Mapping
from dataclasses import dataclass

from host.languages.forms import word_set
from host.understanding.examples import Words

Meaning = tuple[str, str]  # an intent and its value
Slots = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
Synonyms = tuple[tuple[str, Meaning], ...]  # such as "rival" for a tip on Arthur

ALWAYS = "common.always"
QUESTION = "common.question"  # open whenever the host has put one
# They change nothing in the game, or, as a pause does, nothing that one word cannot take back.
HARMLESS = word_set(
    "pause quit repeat help score turn rules louder quieter slower faster time_left progress why hint games "
    "describe duration recommend house_rules about list consequences unsure winner tally"
)


@dataclass(frozen=True)
class Command:
    intent: str
    value: str = ""  # what the sentence's slot stood for
    seat: str | None = None  # whose phone it came from
    confidence: float = 1.0
    addressed: bool = False  # it began with "host"
    words: Words = ()  # of the template's sentence; empty for a free reading
    distance: float = 0.0  # of their sound from what was heard
    mentions: tuple[tuple[str, str], ...] = ()  # the kind and value of all that a free reading mentions
    doubtful: bool = False  # likely enough to ask about, but not to obey
    before: tuple["Command", ...] = ()  # house rules that were set in the same breath
    text: str = ""  # all that was said, once the command is obeyed
    tapped: bool = False  # or typed on a phone, so it cannot have been misheard
    agreed: bool = False  # a phone asked for it, and another side has consented

    def __str__(self) -> str:
        how = "a template" if self.words else "a doubtful free reading" if self.doubtful else "a free reading"
        return f"{self.intent} {self.value}".strip() + f", by {how}, with {self.confidence:.0%} of the belief"

    def mentioned(self, kind: str) -> list[str]:
        return [value for mentioned, value in self.mentions if mentioned == kind]


def is_plain(command: Command | None) -> bool:
    """Whether it is a template's sentence, word for word."""
    return command is not None and bool(command.words) and not command.distance


def slots(**choices: Mapping[str, str]) -> Slots:
    """For each slot, what may be said and the value that it stands for."""
    return tuple((name, tuple(spoken.items())) for name, spoken in choices.items())
