"""Fills in a line so that its verbs agree with a team's name: `{team} {team:moves|move} on`."""

from string import Formatter
from typing import Any

from host.languages import language
from host.lexicon.dictionary import open_lexicon


class Agreement(Formatter):
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def format_field(self, value: Any, format_spec: str) -> Any:
        singular, bar, plural = format_spec.partition("|")
        if not bar:
            return super().format_field(value, format_spec)
        return plural if is_plural(value, self._lang) else singular


def is_plural(name: str, lang: str) -> bool:
    """As "Füchse", "Die Tiger" and "Salt and Pepper" are, but not "Die Bande" or "Team Foxes"."""
    forms = language(lang)
    words = forms.words(name)
    if not words or words[0] == "team":
        return False
    if forms.and_word in words or forms.plural_name.fullmatch(" ".join(words)):
        return True
    return bool(forms.plural.search(words[-1])) and len(open_lexicon(lang).lemmas(words[-1])) > 1
