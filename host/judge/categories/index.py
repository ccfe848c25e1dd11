"""Finds answers and category names whatever their spacing, case and number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import chain
from typing import NamedTuple

from host.judge.categories.answer_lists import Category, all_answers, cards
from host.judge.spoken_forms import other_forms
from host.languages import language
from host.lexicon.dictionary import open_lexicon

ENDING = 4  # letters
_SHORTEST_STEM = 4
_LONGEST_TITLE = 12  # words


class Title(NamedTuple):
    """A category's name, taken apart. "Things in our garden" is situational, with the word "garden"."""

    situational: bool  # "in a car" does not ask for cars
    is_setting: bool  # a place or time, such as "in winter"
    words: tuple[str, ...]
    head: str  # the kind of thing asked for; "" if any thing will do
    asks_for_names: bool


class Index:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)
        self._keys: dict[str, frozenset[str]] = {}

    def forms(self, words: Sequence[str]) -> set[str]:
        """The words run together, as they stand and in the singular."""
        if not words:
            return set()
        front, last = "".join(words[:-1]), words[-1]
        return {(front + form).replace("ß", "ss") for form in self.singulars(last)}

    def singulars(self, word: str) -> frozenset[str]:
        """Only plurals are undone: "fishing" is no fish."""
        return self._lexicon.lemmas(word) if self._language.plural.search(word) else frozenset([word])

    def stems(self, word: str) -> set[str]:
        """What it may be inflected or derived from: "raining" and "rainy" share "rain"."""
        lemmas = self._lexicon.lemmas(word)
        cut = {it.removesuffix(ending) for it in lemmas for ending in self._language.derivations}
        return {*lemmas, *(stem for stem in cut if len(stem) >= _SHORTEST_STEM)}

    def answers_ending_like(self, word: str) -> int:
        return self._endings[word[-ENDING:]]

    def keys(self, answers: Iterable[str]) -> frozenset[str]:
        found: set[str] = set()
        for answer in (form for it in answers for form in (it, *other_forms(it, self._lang))):
            words = self._language.words(answer)
            found |= self.forms(words)
            if len(words) > 1 and words[0] in self._language.articles:
                found |= self.forms(words[1:])
        return frozenset(found)

    def card_keys(self, card: Category) -> frozenset[str]:
        if card.name not in self._keys:
            self._keys[card.name] = self.keys(all_answers(self._lang, card.name))
        return self._keys[card.name]

    def prepare(self) -> None:
        """Does now what the first unlisted answer would wait for."""
        _ = self._homes

    def homes(self, forms: Iterable[str]) -> list[Category]:
        """The cards whose own lists hold one of the forms."""
        return [card for form in forms for card in self._homes.get(form, ())]

    def overlap(self, card: Category, keys: frozenset[str]) -> float:
        """How much of the card's list is among the keys."""
        own = self.card_keys(card)
        return len(own & keys) / len(own)

    def title(self, name: str) -> Title:
        forms = self._language
        words = forms.words(name)
        for place, word in enumerate(words[:-2]):  # "name a kind of tree" asks for a tree
            if word in forms.kind_words and words[place + 1] in forms.prepositions:
                words = words[place + 2 :]
                break
        cut = next((place for place, word in enumerate(words) if word in forms.prepositions), len(words))
        front = [word for word in words[:cut] if word not in forms.function_words]
        content = [word for word in words if word not in forms.function_words]
        situational = not front or any(word in forms.thing_words for word in words[:cut])
        is_setting = not front and cut < len(words) and words[cut] in forms.setting_words
        head = "" if situational else front[-1]
        return Title(situational, is_setting, tuple(content), head, words[-1:] == ["name"])

    def card(self, words: Sequence[str], situational: bool) -> Category | None:
        for key in self._name_keys(words):
            if card := self._by_name.get((situational, key)):
                return card
        return None

    def card_named(self, title: Title) -> tuple[Category, bool] | None:
        """With whether the title asks for only a part of it. A "song for Christmas" is a "Christmas song"."""
        for words in (title.words, sorted(title.words, key=title.head.__eq__)):
            if card := self.card(words, title.situational):
                own = (self._name_keys(self.title(name).words) for name in (card.name, *card.also))
                return card, all(map(set(self._name_keys(words)).isdisjoint, own))
        return None

    def cards_within(self, title: Title) -> list[Category]:
        """The lists that the longest runs of its words name. Of a kind, only those that hold its head."""
        words = title.words[:_LONGEST_TITLE]
        for size in range(len(words), 0, -1):
            runs = [words[at : at + size] for at in range(len(words) - size + 1)]
            found = [
                self.card(run, title.situational) for run in runs if title.situational or title.head in run
            ]
            if any(found):
                return [card for card in found if card]
        return []

    def _name_keys(self, words: Sequence[str]) -> list[str]:
        """As written, then with one word in the singular: "parts of the body"."""
        keys = ["".join(words)]
        for place, word in enumerate(words[:8]):
            for singular in sorted(self.singulars(word) - {word}):
                keys.append("".join([*words[:place], singular, *words[place + 1 :]]))
        keys.append("".join(min(self.singulars(word), key=lambda form: (len(form), form)) for word in words))
        return [key.replace("ß", "ss") for key in keys if key]

    @cached_property
    def _by_name(self) -> dict[tuple[bool, str], Category]:
        deck = cards(self._lang).values()
        names = [(card.name, card) for card in deck]
        names += [(name, card) for card in deck for name in (*card.also, *card.narrower)]
        titles = [(self.title(name), card) for name, card in names]
        found: dict[tuple[bool, str], Category] = {}
        for title, card in titles:  # the first to claim a name keeps it
            found.setdefault((title.situational, "".join(title.words).replace("ß", "ss")), card)
        for title, card in titles:
            for key in self._name_keys(title.words):
                found.setdefault((title.situational, key), card)
        return found

    @cached_property
    def _endings(self) -> Counter[str]:
        return Counter(key[-ENDING:] for key in self._homes)

    @cached_property
    def _homes(self) -> dict[str, list[Category]]:
        listing: dict[str, list[Category]] = defaultdict(list)  # many answers stand on several lists
        for card in cards(self._lang).values():
            for name in chain.from_iterable(card.own_answers()):
                listing[name].append(card)
        found: dict[str, list[Category]] = {}
        for name, homes in listing.items():
            for key in self.keys([name]):
                found[key] = found[key] + homes if key in found else homes
        return found


@cache
def open_index(lang: str) -> Index:
    return Index(lang)
