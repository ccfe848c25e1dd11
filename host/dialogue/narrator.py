"""The host's lines, from host/content/<lang>/lines/. A list holds wordings that take turns."""

from collections.abc import Mapping
from random import Random

from host.engine.setup import Audience
from host.languages.texts import lines_for


class Narrator:
    def __init__(self, lang: str, seed: int) -> None:
        self.audience: Audience = "adults"
        self._lang = lang
        self._random = Random(f"lines {seed}")
        self._unused: dict[str, list[str]] = {}

    @property
    def _lines(self) -> Mapping[str, tuple[str, ...]]:
        return lines_for(self._lang, self.audience)

    def has(self, key: str) -> bool:
        return key in self._lines

    def wordings(self, key: str) -> tuple[str, ...]:
        return self._lines[key]

    def called(self, game: str) -> tuple[str, ...]:
        """A game's names, and the words by which people describe it."""
        return (*self._lines[f"{game}.called"], *self._lines[f"{game}.described"][0].split(", "))

    def line(self, key: str, /, **values: object) -> str:
        """The next wording. None comes twice until all have been used."""
        wordings = self._lines[key]
        unused = [text for text in self._unused.get(key, ()) if text in wordings]  # the audience may change
        self._unused[key] = unused or self._random.sample(wordings, len(wordings))
        return self._unused[key].pop().format(**values)

    def label(self, key: str, /, **values: object) -> str:
        """Always the first wording, for screens."""
        return self._lines[key][0].format(**values)

    def count(self, key: str, number: int) -> str:
        """A number with its noun, from the line's `one` and `many` forms."""
        return self.label(f"{key}.{'one' if number == 1 else 'many'}", n=number)
