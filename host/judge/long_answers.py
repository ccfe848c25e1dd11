"""Tells titles, formal names and wanted sentences from talk, which has the same small words."""

import re
from itertools import pairwise

from host.files import read_yaml
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.first_names import locales_with
from host.lexicon.table_talk import table_talk
from host.paths import content_dir

_LONGEST_TITLE = 9  # words
_LONGEST_SENTENCE = 14
_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")
_SENTENCE_END = re.compile(r"[.!?…]+")


class LongAnswers:
    """Each call takes the wording as it was written, and the words of its answer."""

    def __init__(self, lang: str) -> None:
        self._language, self._lexicon, self._talk = language(lang), open_lexicon(lang), table_talk(lang)
        data = read_yaml(content_dir(lang) / "long-answers.yaml")
        self._small, self._formal, self._game, self._question_starts = (
            frozenset(data[key].split())
            for key in ("small_words", "formal_words", "game_words", "question_starts")
        )
        self._openers = frozenset(data.get("title_openers", "").split())
        self._asks_for_a_sentence = re.compile(data["asks_for_a_sentence"])

    def short_name(self, words: list[str]) -> str | None:
        """What follows the formal words: "Amerika" in "Vereinigte Staaten von Amerika"."""
        if words[0] not in self._formal:
            return None
        starts = (at for at, word in enumerate(words) if word not in self._formal | self._small)
        return " ".join(words[next(starts, len(words)) :]) or None

    def is_title(self, text: str, words: list[str]) -> bool:
        content = [word for word in words if word not in self._small]
        if not 2 <= len(words) <= _LONGEST_TITLE or words[-1] in self._small or not self._is_worded(words):
            return False
        if all(word in self._talk or self._is_first_name(word) for word in content):
            return False  # "Thanks Tom", "Tom and Jess"
        return self._joins_names(words) or self._is_capitalised(text, words)

    def is_wanted_sentence(self, category: str, text: str, words: list[str]) -> bool:
        """A statement with something in it, under a category that asks for one."""
        if not self._asks_for_a_sentence.search(" ".join(self._language.words(category))):
            return False
        is_question = "?" in text or words[0] in self._question_starts
        if is_question or not 2 <= len(words) <= _LONGEST_SENTENCE or self._game.intersection(words):
            return False
        content = [it for it in words if it not in self._talk and it not in self._language.function_words]
        return self._is_worded(words) and not all(map(self._is_first_name, content))

    def _joins_names(self, words: list[str]) -> bool:
        """Needs no capitals: "simon and garfunkel", "florence and the machine"."""
        if len(words) not in (3, 4) or words[1] != self._language.and_word or not self._is_name(words[0]):
            return False
        if len(words) == 3:
            return self._is_name(words[2])
        return words[2] in self._language.articles and self._lexicon.is_noun(words[3])

    def _is_capitalised(self, text: str, words: list[str]) -> bool:
        """Typists and Whisper both give a title capitals that a sentence would not have."""
        sentences = [_WORD.findall(it) for it in _SENTENCE_END.split(text)]
        capitals = {
            word
            for sentence in sentences
            for written in sentence[1:]
            if not written[0].islower()
            for word in self._language.words(written)
        }
        later = [word for word in words[1:] if word not in self._small]
        if text.isupper() or text.islower() or not capitals.issuperset(later):
            return False
        if self._language.capitalises_nouns:  # so it takes an opener, a link and no verb
            pairs = pairwise(self._language.words(text))
            is_phrase = words[0] in capitals and any(
                first in self._openers and second == words[0] for first, second in pairs
            )
            is_linked = len(later) < len(words) - 1
            return is_phrase and is_linked and not any(word in self._talk for word in (words[0], *later))
        # "I" and names have a capital in any sentence.
        telling = [word for word in later if len(word) > 1 and not self._is_first_name(word)]
        if words[0] in self._talk:
            return len(later) > 1 and any(map(self._lexicon.is_ordinary, telling))
        return any(word not in self._talk for word in telling) or len(telling) > 1

    def _is_worded(self, words: list[str]) -> bool:
        return all(word in self._talk or len(word) == 1 or self._lexicon.accepts(word) for word in words)

    def _is_name(self, word: str) -> bool:
        return word not in self._talk and (self._is_first_name(word) or not self._lexicon.is_ordinary(word))

    @staticmethod
    def _is_first_name(word: str) -> bool:
        return locales_with(word) > 1
