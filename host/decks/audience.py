"""The cards that suit an audience."""

from functools import cache

from host.decks.deck import (
    Deck,
    builtin_deck,
    cards_in,
    csv_rows,
    identity,
    mixed_bombs,
    term_in,
    text_of,
    without,
)
from host.engine.cards import ACTIVITIES
from host.engine.setup import Audience
from host.judge.categories.membership import builtin_categories
from host.languages.texts import adult_content
from host.paths import content_dir


def deck_for(lang: str, audience: Audience) -> Deck:
    """The built-in deck for this audience."""
    return {"adults": builtin_deck, "family": _family_deck, "kids": _kids_deck}[audience](lang)


@cache
def _family_deck(lang: str) -> Deck:
    deck, adult = builtin_deck(lang), adult_content(lang)
    texts = adult["categories"] | adult["terms"] | adult["clients"]
    return without(deck, frozenset(identity(card) for card in cards_in(deck) if text_of(card) in texts))


@cache
def _kids_deck(lang: str) -> Deck:
    folder = content_dir(lang) / "kids"
    rows = csv_rows(folder / "terms.csv")
    easy = (folder / "categories.txt").read_text(encoding="utf-8").splitlines()
    grown_up = adult_content(lang)["grown_up_clients"]
    return Deck(
        tuple(term_in(kind, row) for kind in ACTIVITIES for row in rows if row["kind"] == kind),
        mixed_bombs(folder / "letters.csv", (it for it in builtin_categories(lang) if it.name in easy)),
        tuple(client for client in _family_deck(lang).clients if client.name not in grown_up),
    )
