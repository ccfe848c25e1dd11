"""Keeps slurs off the screens. The Emcee keeps them out of what is said."""

from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from host.lexicon.rude_words import rude_words
from host.views import Button

T = TypeVar("T")


def without_slurs(shown: T, lang: str) -> T:
    """A text or a whole View, with asterisks for each. What a button sends back is not shown, and stays."""
    showable = rude_words(lang).showable

    def clean(part: Any) -> Any:
        if isinstance(part, str):
            return showable(part)
        if isinstance(part, tuple):
            return tuple(map(clean, part))
        if isinstance(part, Button):
            return replace(part, label=showable(part.label))
        if isinstance(part, Struct):
            return replace(part, **{name: clean(value) for name, value in asdict(part).items()})
        return part

    cleaned: T = clean(shown)
    return cleaned
