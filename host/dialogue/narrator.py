"""The host's lines, from host/content/<lang>/lines/. A list holds wordings that take turns."""

from collections.abc import Container, Iterator, Mapping, Sequence
from random import Random

from host.dialogue.agreement import Agreement
from host.engine.setup import Audience
from host.languages.texts import lines_for

_LINES_THAT_RECUR = 20  # about one round of any game
_MOST_GUESSES = 3  # at the next wording, when all have been used and are about to be shuffled


class Narrator:
    def __init__(self, lang: str, seed: int) -> None:
        self.audience: Audience = "adults"
        self._lang = lang
        self._fill = Agreement(lang).format
        self._random = Random(f"lines {seed}")
        self._unused: dict[str, list[str]] = {}
        self._latest: dict[str, Mapping[str, object]] = {}  # each line's values, in the order of last use

    @property
    def _lines(self) -> Mapping[str, tuple[str, ...]]:
        return lines_for(self._lang, self.audience)

    def has(self, key: str) -> bool:
        return key in self._lines

    def first(self, *keys: str) -> str:
        """The first key that has a line, or else the last."""
        return next(filter(self.has, keys), keys[-1])

    def title(self, game: str) -> str:
        """For the middle of a sentence."""
        return self.label(f"{game}.title").rstrip("!")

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
        self._latest.pop(key, None)
        self._latest[key] = values
        return self._fill(self._unused[key].pop(), **values)

    def sentences(self, files: Container[str]) -> Iterator[str]:
        """The wordings in these files that can be spoken, with their blanks. A label has no full stop."""
        for key, wordings in self._lines.items():
            if key.partition(".")[0] in files:
                yield from (text for text in wordings if text.endswith((".", "!", "?")))

    def upcoming(self, names: Sequence[str]) -> Iterator[str]:
        """How the latest lines that named a player will go next time, for each player. Other blanks stay."""
        for key, values in list(reversed(self._latest.items()))[:_LINES_THAT_RECUR]:
            player = next((blank for blank, value in values.items() if value in names), None)
            wordings = self._unused[key][-1:] or self._lines[key]
            if player and len(wordings) <= _MOST_GUESSES:
                blanks = {blank: f"{{{blank}}}" for blank in values}
                for name in names:
                    yield from (self._fill(text, **blanks | {player: name}) for text in wordings)

    def label(self, key: str, /, **values: object) -> str:
        """Always the first wording, for screens."""
        return self._fill(self._lines[key][0], **values)

    def count(self, key: str, number: int) -> str:
        """A number with its noun, from the line's `one` and `many` forms."""
        return self.label(f"{key}.{'one' if number == 1 else 'many'}", n=number)
