"""The host's lines, from host/content/<lang>/lines/. A list holds wordings that take turns."""

from random import Random

from host.engine.setup import Audience
from host.languages.texts import load_lines


class Narrator:
    def __init__(self, lang: str, seed: int) -> None:
        self.audience: Audience = "adults"
        self._lines = load_lines(lang)
        self._random = Random(f"lines {seed}")
        self._unused: dict[str, list[str]] = {}

    def has(self, key: str) -> bool:
        return key in self._lines

    def wordings(self, key: str) -> tuple[str, ...]:
        return self._lines[key]

    def called(self, game: str) -> tuple[str, ...]:
        """A game's names, and the words by which people describe it."""
        return (*self._lines[f"{game}.called"], *self._lines[f"{game}.described"][0].split(", "))

    def line(self, key: str, /, **values: object) -> str:
        """The next wording. None comes twice until all have been used."""
        if not self._unused.get(key):
            self._unused[key] = self._random.sample(self._lines[key], len(self._lines[key]))
        return self._unused[key].pop().format(**values)

    def label(self, key: str, /, **values: object) -> str:
        """Always the first wording, for screens."""
        return self._lines[key][0].format(**values)

    def count(self, key: str, number: int) -> str:
        """A number with its noun, from the line's `one` and `many` forms."""
        return self.label(f"{key}.{'one' if number == 1 else 'many'}", n=number)
