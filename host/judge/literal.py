"""Rules on one wording, taken at its word. Doubt about what was said is the referee's business."""

import re
from collections.abc import Sequence
from dataclasses import replace

from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.judge import letters
from host.judge.categories.index import open_index
from host.judge.categories.membership import CategoryJudge
from host.judge.long_answers import LongAnswers
from host.judge.ruling import Ruling, best_of
from host.judge.spoken_forms import other_forms, without_abbreviation_stops
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.table_talk import table_talk
from host.lexicon.wordnet import open_wordnet

MAX_CHARACTERS = 200  # anything longer is talk
_MOST_WORDS = 3  # in an answer that is on no list
_MOST_ANSWERS = 4
_SPELLING_ZIPF = 2.3  # a rarer homophone is no spelling that a player would claim
_PAUSE = re.compile(r"[,;.!?…/]+(?:\s+|$)|,")
_NUMERAL = re.compile(r"\W*([0-9]{3,4})\W*")
_HYPHEN = re.compile(r"(?<=[^\W\d_])[-‐‑](?=[^\W\d_])")


class WordingJudge:
    def __init__(self, lang: str) -> None:
        self.categories = CategoryJudge(lang)
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)
        self._talk = table_talk(lang)
        self._long = LongAnswers(lang)
        self._index = open_index(lang)
        self._wordnet = open_wordnet(lang)

    def rule(self, task: BombTask, text: str, said: Sequence[str], spoken: bool) -> list[Ruling]:
        """One ruling for each answer in the text: usually one, but "garden, carton" has two."""
        if len(text) > MAX_CHARACTERS:
            return [Ruling("ignored", "", "talk")]
        text = without_abbreviation_stops(text, self._language.code)
        whole = self._rule_one(task, text, said, spoken)
        pieces = [piece for piece in _PAUSE.split(text) if self._language.answer_words(piece)]
        is_one_answer = whole.why == "listed" or len(self._language.answer_words(text)) < 2
        if is_one_answer or not 2 <= len(pieces) <= 2 * _MOST_ANSWERS:
            return [whole]
        pieces = [piece for piece in pieces if not self._is_filler(piece)]
        each = [self._rule_one(task, piece, said, spoken) for piece in pieces]
        has_talk = any(one.why == "talk" or one.word in self._talk for one in each)
        if has_talk or not 0 < len(each) <= _MOST_ANSWERS:
            if whole.verdict != "ignored" and self._is_sentence(task, text):
                return [whole]  # "sorry, the bus was late"
            return [Ruling("ignored", whole.word, "talk")]
        return each

    def rule_word(self, task: LetterTask, word: str, said: Sequence[str]) -> Ruling:
        """`word` is a real word, or a name of several."""
        fault = letters.fault(word, task)
        spelling = word if fault is None else next(iter(self._fitting_homophones(word, task)), None)
        if spelling is None:
            return Ruling("refused", word, fault or "missing_letters")
        if self._repeats(word, said) or self._repeats(spelling, said):
            return Ruling("refused", spelling, "repeat")
        return Ruling("accepted", spelling, "other_spelling" if fault else "fits")

    def _rule_one(self, task: BombTask, text: str, said: Sequence[str], spoken: bool) -> Ruling:
        words = [self._respelled(word) for word in self._language.answer_words(text)]
        if not words:
            return Ruling("ignored", "", "noise")
        if spoken and all(map(self._talk.is_backchannel, words)):
            return Ruling("ignored", " ".join(words), "talk")
        if isinstance(task, LetterTask):
            ruling = self._rule_letters(task, text, words, said)
        else:
            ruling = self._rule_category(task, text, words, said, spoken)
        # "Right" is an answer if it fits, and else talk, like "oh, right" and "thank you".
        if ruling.why != "listed" and all(word in self._talk for word in words):
            is_bare = len(set(self._language.words(text))) == 1
            if not is_bare or ruling.why == "plausible" or (spoken and ruling.verdict == "refused"):
                return Ruling("ignored", " ".join(words), "talk")
        return ruling

    def _rule_letters(self, task: LetterTask, text: str, words: list[str], said: Sequence[str]) -> Ruling:
        answer, joined = " ".join(words), "".join(words)
        if len(words) == 1:
            if not self._lexicon.accepts(answer):
                return Ruling("refused", answer, "not_a_word")
            ruling = replace(self.rule_word(task, answer, said), is_rare=not self._lexicon.knows(answer))
            whole = "".join(self._language.words(text))  # the "lead-in" of "a part" was part of "apart"
            if ruling.verdict == "refused" and whole != answer and self._lexicon.is_ordinary(whole):
                return best_of(ruling, self.rule_word(task, whole, said))
            return ruling
        if len(words) > _MOST_WORDS + 1:
            return Ruling("ignored", answer, "talk")
        is_hyphenated = len(self._language.answer_words(_HYPHEN.sub("", text))) == 1
        is_talk = any(word in self._talk for word in words)
        all_real = all(map(self._lexicon.knows, words))
        is_coined = not is_talk and self._lexicon.knows(joined)
        readings = [answer] if all_real and self._is_expression(words) else []
        if self._lexicon.lists(joined) or is_coined or (is_hyphenated and all_real):
            readings.append(joined)
        elif is_hyphenated and self._is_rare_compound(words):
            return replace(self.rule_word(task, joined, said), is_rare=True)
        if readings:
            ruling = best_of(*(self.rule_word(task, reading, said) for reading in readings))
            if not (is_talk and ruling.why == "missing_letters"):  # "come on" is no try at "come-on"
                return ruling
        if is_talk or not all_real or len(words) > _MOST_WORDS:
            return Ruling("ignored", answer, "talk")
        if all(letters.fault(word, task) != "missing_letters" for word in words):  # answers without a pause
            return best_of(*(self.rule_word(task, word, said) for word in words))
        if letters.fault(answer, task) == "missing_letters" != letters.fault(joined, task):
            return Ruling("refused", answer, "missing_letters")  # "car tyre" was meant for ART
        return Ruling("ignored", answer, "talk")

    def _is_rare_compound(self, words: list[str]) -> bool:
        """Such as "E-Gitarre". A word spelled out letter by letter is none."""
        accepts = self._lexicon.accepts
        return accepts("".join(words)) or (
            len(words[-1]) > 1 and all(len(it) == 1 or accepts(it) for it in words)
        )

    def _respelled(self, word: str) -> str:
        """For a keyboard without umlauts."""
        return next(iter(self._lexicon.respellings(word)), word) if self._language.links else word

    def _rule_category(
        self, task: CategoryTask, text: str, words: list[str], said: Sequence[str], spoken: bool
    ) -> Ruling:
        answer = " ".join(words)
        fit = self.categories.fit(task, answer)
        whole = " ".join(self._language.words(text))
        if fit != "listed" and whole != answer and self.categories.fit(task, whole) == "listed":
            answer, fit = whole, "listed"  # what looked like a lead-in belongs to it: "just dance"
        short = self._long.short_name(words)
        if fit != "listed" and short and self.categories.fit(task, short) == "listed":
            answer, fit = short, "listed"
        if (numeral := _NUMERAL.fullmatch(text)) and self.categories.takes_titles(task):
            answer, fit = numeral[1], "listed" if fit == "listed" else "plausible"
        elif fit != "listed" and self._is_unlisted_answer(task, text, words, spoken):
            fit = "plausible"
        elif fit != "listed":
            has_talk = len(words) > 1 and any(word in self._talk for word in words)
            is_term = has_talk and fit == "plausible" and self.categories.has_meaning(words)  # "great nephew"
            if len(words) > _MOST_WORDS or (has_talk and not is_term):
                if not self._is_fitting_phrase(task, words):
                    return Ruling("ignored", answer, "talk")
                fit = "plausible"
            if (spoken or fit == "misfit") and not all(
                len(it) == 1 < len(words) or self._lexicon.accepts(it) for it in words
            ):
                return Ruling("refused", answer, "not_a_word")
        if fit == "misfit":
            alike = filter(self._lexicon.lists, self._lexicon.homophones(answer))
            listed = next((word for word in alike if self.categories.fit(task, word) == "listed"), None)
            if listed is None:
                return Ruling("refused", answer, "not_in_category")
            answer, fit = listed, "listed"
        if self._repeats(answer, said):
            return Ruling("refused", answer, "repeat")
        return Ruling("accepted", answer, fit)

    def _is_unlisted_answer(self, task: CategoryTask, text: str, words: list[str], spoken: bool) -> bool:
        """A rare name, a title or a sentence, where the category asks for one."""
        if len(words) == 1:  # a recogniser's slips look like rare names
            return not (spoken or words[0] in self._talk) and self.categories.takes_rare_name(task, words[0])
        if self.categories.takes_titles(task) and self._long.is_title(text, words):
            return not self.categories.has_meaning(words)  # "New York" is known as something else
        return self._is_sentence(task, text)

    def _is_sentence(self, task: BombTask, text: str) -> bool:
        words = self._language.answer_words(text)
        return isinstance(task, CategoryTask) and self._long.is_wanted_sentence(task.name, text, words)

    def _is_fitting_phrase(self, task: CategoryTask, words: list[str]) -> bool:
        """Such as "building a snowman" or "bucket and spade", whose small words make it look like talk."""
        bare = [word for word in words if word not in self._language.articles]
        if not 2 <= len(bare) <= _MOST_WORDS:
            return False
        content = (bare[0], *(word for word in bare[1:-1] if word not in self._talk.linking_words), bare[-1])
        if any(word in self._talk or word in self._language.function_words for word in content):
            return False
        return self.categories.fit(task, " ".join(bare)) != "misfit"

    def _is_expression(self, words: list[str]) -> bool:
        """A name or fixed phrase, such as "Costa Rica" or "ice cream"."""
        forms = self._index.forms(words)
        if self._index.homes(forms):
            return True
        wordnet = self._wordnet
        return bool(
            wordnet and not any(word in self._talk for word in words) and any(map(wordnet.senses, forms))
        )

    def _is_filler(self, piece: str) -> bool:
        """Whether it would be dropped before an answer, like the "no" in "garden, no, carton"."""
        return self._language.answer_words(f"{piece} x") == ["x"]

    def _fitting_homophones(self, word: str, task: LetterTask) -> list[str]:
        return [
            other
            for other in self._lexicon.homophones(word)
            if letters.fits(other, task)
            and self._lexicon.is_ordinary(other)
            and self._lexicon.zipf(other) >= _SPELLING_ZIPF
        ]

    def _repeats(self, answer: str, said: Sequence[str]) -> bool:
        earlier = [form for old in said for form in self._said_as(old)]
        return any(self._lexicon.same_word(new, old) for new in self._said_as(answer) for old in earlier)

    def _said_as(self, answer: str) -> set[str]:
        forms = (answer, *other_forms(answer, self._language.code))
        return {" ".join(self._language.words(form)) for form in forms}
