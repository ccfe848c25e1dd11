"""Does an answer belong to a category? Lists come first, then heads and modifiers, then WordNet."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import dropwhile
from typing import Literal

from rapidfuzz import process
from rapidfuzz.distance import OSA

from host.engine.cards import CategoryTask
from host.judge.categories.answer_lists import cards
from host.judge.categories.index import open_index
from host.judge.categories.phrases import Phrases
from host.judge.categories.plausibility import Guesser
from host.judge.categories.profile import Profile, profile
from host.judge.categories.remembered import Remembered
from host.judge.spoken_forms import other_forms
from host.languages import language
from host.lexicon.dictionary import open_lexicon

Fit = Literal["listed", "plausible", "misfit"]
# The table must judge under the last two: all of a wider list passes, or any real word.
Knowledge = Literal["known", "guessed", "wider", "unknown"]

_SEQUELS = ("ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_LONGEST_ANSWER = 200  # characters
_SHORTEST_MISSPELT = 6


@cache
def builtin_categories(lang: str, printed: bool | None = None) -> tuple[CategoryTask, ...]:
    dealt = (card for card in cards(lang).values() if card.dealt and printed in (None, card.printed))
    return tuple(CategoryTask(card.name, card.value) for card in dealt)


class CategoryJudge:
    def __init__(self, lang: str) -> None:
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)
        self._index = open_index(lang)
        self._guesser = Guesser(lang)
        self.has_meaning = self._guesser.has_meaning
        self._phrases = Phrases(lang)
        self._remembered = Remembered(lang)
        self._sequels = {*_SEQUELS, *self._language.words("1 2 3 4 5 6 7 8 9 10")}
        self._profile = lru_cache(maxsize=16)(partial(profile, lang))

    def fit(self, task: CategoryTask, answer: str) -> Fit:
        words = self._language.words(answer) if len(answer) <= _LONGEST_ANSWER else []
        if not words:
            return "misfit"
        asked = self._profile(task)
        bare = list(dropwhile(self._language.articles.__contains__, words)) or words
        said_as = map(self._language.words, other_forms(answer, self._language.code))
        if any(self._is_listed(asked, form) for form in (words, bare, *said_as) if form):
            return "listed"
        if self._is_misspelt(asked, bare) or self._lacks_only_its_head(asked, bare):
            return "plausible"
        if asked.names and bare[-1] in self._sequels and self._is_listed(asked, bare[:-1]):
            return "plausible"
        if (
            asked.scope == "closed"
            or all(len(word) == 1 for word in bare)
            or self._index.forms(bare) & asked.excepted
        ):
            return "misfit"
        if len(bare) == 1:
            bare = self._phrases.spaced(bare[0])
        is_plausible = self._guesser.is_plausible(asked, bare) or self._fits_in_part(asked, bare)
        return "plausible" if is_plausible else "misfit"

    def knowledge(self, task: CategoryTask) -> Knowledge:
        asked = self._profile(task)
        if asked.scope is None:
            return "unknown"
        return "wider" if asked.is_wider else "guessed" if asked.is_guessed else "known"

    def takes_titles(self, task: CategoryTask) -> bool:
        return self._profile(task).titles

    def takes_rare_name(self, task: CategoryTask, word: str) -> bool:
        """A word that texts have and dictionaries lack is mostly a name: Busan, Cusco."""
        asked = self._profile(task)
        if not asked.names or asked.is_guessed or asked.first_names or not self._lexicon.is_only_seen(word):
            return False
        kinds = {self._index.title(home.name).head for home in self._index.homes([word])}
        return asked.heads.isdisjoint(kinds)  # an Asian city is no US city

    def answers(self, task: CategoryTask) -> tuple[str, ...]:
        """Commonest first."""
        asked = self._profile(task)
        return tuple(dict.fromkeys(asked.answers + self._remembered.answers(asked.name)))

    def remember(self, task: CategoryTask, answer: str) -> None:
        asked, words = self._profile(task), self._language.words(answer[:_LONGEST_ANSWER])
        if words and not self._is_listed(asked, words):
            self._remembered.add(asked.name, " ".join(words))

    def forget(self, task: CategoryTask, answer: str) -> None:
        forms = self._index.keys([answer])
        self._remembered.remove(self._profile(task).name, lambda old: bool(self._index.keys([old]) & forms))

    def _is_listed(self, asked: Profile, words: Sequence[str]) -> bool:
        forms = self._index.forms(words)
        if len(words) == 1 and not self._lexicon.is_ordinary(words[0]):  # a plural that no dictionary has
            forms |= {words[0].removesuffix(ending) for ending in self._language.endings}
        return bool(forms & asked.listed or forms & self._index.keys(self._remembered.answers(asked.name)))

    def _fits_in_part(self, asked: Profile, words: list[str]) -> bool:
        """By its head ("grey wolf"); a place or a time also takes the modifier ("snow shovel")."""
        if asked.scope is None or not all(len(it) == 1 or self._lexicon.accepts(it) for it in words):
            return False
        readings = list(self._phrases.readings(words))
        if any(self._index.forms([word]) & asked.excepted for modifier, _ in readings for word in modifier):
            return False
        own_heads = frozenset() if asked.names else asked.heads
        for modifier, head in readings:
            is_listed = self._index.forms(head) & (asked.listed | asked.likely | own_heads)
            if is_listed and modifier and set(modifier) <= set(asked.title.words):
                return True  # "cold water" is an idiom, but not under "cold drink"
            if (is_listed or self._guesser.is_akin(asked, head)) and not self._guesser.is_idiom(words, head):
                return True
            if asked.title.is_setting and self._index.forms(modifier) & asked.listed:
                return True
        return False

    def _lacks_only_its_head(self, asked: Profile, words: list[str]) -> bool:
        """Such as "top" for a hat, or "Tanne" for a Baum."""
        joints = (link + head for head in asked.heads for link in self._language.links or ("",))
        return any(self._index.forms([*words, joint]) & asked.listed for joint in joints)

    def _is_misspelt(self, asked: Profile, words: list[str]) -> bool:
        """One typo away from a listed answer, and no word itself."""
        typed = "".join(words)
        if len(typed) < _SHORTEST_MISSPELT or all(map(self._lexicon.knows, words)):
            return False
        if self.has_meaning(words):  # "blackbean" means something, so it is no typo of "black bear"
            return False
        return process.extractOne(typed, list(asked.listed), scorer=OSA.distance, score_cutoff=1) is not None
