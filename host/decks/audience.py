"""The cards that suit an audience."""

from host.decks.deck import Deck, builtin_deck
from host.engine.setup import Audience


def deck_for(lang: str, audience: Audience) -> Deck:
    """The built-in deck for this audience."""
    return builtin_deck(lang)
