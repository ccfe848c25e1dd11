"""Takes an answer apart into a head and its modifiers."""

from collections.abc import Iterator

from host.languages import language
from host.languages.forms import plain_vowels
from host.lexicon.dictionary import open_lexicon

Split = tuple[list[str], list[str]]  # modifier, head

_MOST_MODIFIERS = 3
_SHORTEST_PART = 3
_LONGEST_PART = 20
_PART_ZIPF = 2.3
_ZIPF_OF_CERTAINTY = 9


class Phrases:
    def __init__(self, lang: str) -> None:
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)

    def spaced(self, word: str) -> list[str]:
        """The likeliest words in one that was typed without its spaces; the word itself if it is none."""
        if self._lexicon.knows(word):
            return [word]
        best: dict[int, tuple[float, list[str]]] = {0: (0.0, [])}
        for start in range(len(word)):
            if start not in best or len(best[start][1]) > _MOST_MODIFIERS:
                continue
            cost, words = best[start]
            for end in range(start + _SHORTEST_PART, min(len(word), start + _LONGEST_PART) + 1):
                if self._is_part(part := word[start:end]):
                    longer = (cost + _ZIPF_OF_CERTAINTY - self._lexicon.zipf(part), [*words, part])
                    best[end] = min(best.get(end, longer), longer)
        return best[len(word)][1] if len(word) in best else [word]

    def readings(self, words: list[str]) -> Iterator[Split]:
        forms = self._language
        for place, word in enumerate(words[1:-1], 1):
            if word in forms.prepositions or word == forms.and_word:
                before = words[:place]
                after = [other for other in words[place + 1 :] if other not in forms.articles]
                yield after, before  # "soup with bread"
                if after:
                    yield before, after  # "bowl of soup"
                return
        if any(word in forms.function_words for word in words[:-1]) or len(words) > _MOST_MODIFIERS + 1:
            return
        for place in range(1, len(words)):
            yield words[:place], words[place:]
        for modifier, head in self._inside(words[-1]):
            yield words[:-1] + modifier, head

    def _is_part(self, word: str) -> bool:
        if len(word) == _SHORTEST_PART:
            return self._lexicon.is_ordinary(word) and self._lexicon.zipf(word) >= _PART_ZIPF + 1
        return self._lexicon.lists(word) and self._lexicon.zipf(word) >= _PART_ZIPF

    def _inside(self, word: str) -> Iterator[Split]:
        """Compounds and feminine forms, in the languages that coin them."""
        if not self._language.links or not self._lexicon.knows(word):
            return
        for ending in self._language.feminine_endings:
            if word.endswith(ending) and self._lexicon.is_ordinary(word):
                stem = word.removesuffix(ending)
                for masculine in (stem, stem + "e", plain_vowels(stem)):
                    yield [], [masculine]
        for front, head in self._lexicon.splits(word):
            yield [], [head]
            stems = (front.removesuffix(link) for link in self._language.links)
            yield from (([stem], [head]) for stem in stems if self._lexicon.is_ordinary(stem))
