"""The built-in categories, as their files describe them."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

import msgspec

from host import paths
from host.files import read_yaml
from host.languages import language
from host.lexicon.first_names import Sex

Scope = Literal["closed", "kind", "open"]


class Category(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """docs/architecture.md describes the fields."""

    name: str
    value: Literal[3, 4, 5]
    scope: Scope
    answers: str
    also: tuple[str, ...] = ()
    narrower: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()
    excepted: tuple[str, ...] = msgspec.field(default=(), name="except")
    wordnet: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    names: bool = False
    titles: bool = False
    first_names: Sex | None = None
    sex: Sex = "any"
    dealt: bool = True
    printed: bool = True

    def own_answers(self) -> list[list[str]]:
        """Each answer as its spellings."""
        return [
            [name.strip() for name in entry.split("/")] for entry in self.answers.split(",") if entry.strip()
        ]


@cache
def cards(lang: str) -> Mapping[str, Category]:
    files = sorted((paths.content_dir(language(lang).code) / "categories").glob("*.yaml"))
    return {card.name: card for file in files for card in read_yaml(file, list[Category])}


def with_included(lang: str, card: Category) -> list[Category]:
    family = [card]
    for member in family:
        family += [other for name in member.includes if (other := cards(lang)[name]) not in family]
    return family


@cache
def all_answers(lang: str, name: str) -> tuple[str, ...]:
    """Commonest first, with the included lists; second spellings come last."""
    card = cards(lang)[name]
    entries = [entry for member in with_included(lang, card) for entry in member.own_answers()]
    ordered = [entry[0] for entry in entries] + [other for entry in entries for other in entry[1:]]
    return tuple(answer for answer in dict.fromkeys(ordered) if answer not in card.excepted)
