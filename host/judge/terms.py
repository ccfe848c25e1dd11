"""Hears an Activity term among wrong guesses and inside sentences."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations

from host.hearing import Certainty, Expectation, Transcript
from host.judge.ruling import Exactness
from host.judge.spoken_forms import spelling_keys, spoken_forms, term_forms
from host.judge.synonyms import with_synonyms
from host.languages import language
from host.lexicon import phonetics
from host.lexicon.dictionary import open_lexicon
from host.lexicon.table_talk import table_talk

_MOST_WORDS = 200  # of a guess; a typed line may be any length
_GUESS_FORMS = 6
_SOLVED_SHARE = 0.3  # of the probability, held by hypotheses with the term in them
_SURE_SHARE = 0.5
_MISHEARD = 0.12  # the sound distance up to which a misheard term is solved
_SUSPECT = 0.3  # and up to which a second opinion is asked
_REORDERED_WORDS = 4
_SHORTEST_STEM = 4


class TermSpotter:
    def __init__(self, lang: str) -> None:
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)
        self._sounds = phonetics.open_sounds(lang)
        self._talk = table_talk(lang)
        self._wordings = lru_cache(maxsize=8)(self._find_wordings)
        self._forms = lru_cache(maxsize=4096)(self._find_forms)

    def spots(self, term: str, transcript: Transcript, exactness: Exactness) -> bool:
        return self._share(term, transcript, exactness) >= _SOLVED_SHARE

    def expect(self, term: str) -> Expectation:
        return Expectation(
            phrases=(term if term.replace(" ", "").isalpha() else self._wordings(term, "exact")[0],),
            short_replies=True,
        )

    def certainty(self, term: str, transcript: Transcript) -> Certainty:
        if self._share(term, transcript, "exact") >= _SURE_SHARE:
            return Certainty.SURE
        heard = (self._language.words(hypothesis.text) for hypothesis in transcript.hypotheses)
        is_near = any(wrong <= _SUSPECT for words in heard for _, wrong in self._sound_alikes(term, words))
        return Certainty.UNSURE if is_near else Certainty.SURE

    def _share(self, term: str, transcript: Transcript, exactness: Exactness) -> float:
        held, forms = 0.0, self._language
        for text, share in transcript.shares(out_of=0):
            written = (text, *spoken_forms(text, forms.code)[:_GUESS_FORMS])
            guesses = list(dict.fromkeys(tuple(forms.words(it)[:_MOST_WORDS]) for it in written))
            is_worded = any(
                self._is_worded(wording, list(guess), exactness)
                for wording in self._wordings(term, exactness)
                for guess in guesses
            )
            if is_worded or (not transcript.typed and self._is_misheard(term, list(guesses[0]))):
                held += share
        return held

    def _find_wordings(self, term: str, exactness: Exactness) -> list[str]:
        lang = self._language.code
        forms = [form for form in term_forms(term, lang) if self._language.words(form)] or [term]
        others = (
            [other for form in forms for other in with_synonyms(form, lang)] if exactness == "close" else []
        )
        return list(dict.fromkeys(" ".join(self._language.words(it)) or it for it in (*forms, *others)))

    def _is_worded(self, term: str, words: list[str], exactness: Exactness) -> bool:
        sought, words = self._content(self._language.words(term), exactness), self._content(words, exactness)
        orders = [sought]
        # A phrase means the same in any order ("cow milking"). A compound does not ("boat house").
        is_phrase = len(self._language.words(term)) > len(sought) or bool(self._language.links)
        if exactness == "close" and is_phrase and len(sought) <= _REORDERED_WORDS:
            orders = [list(order) for order in permutations(sought)]
        return any(
            self._starts_with(words[at:], order, exactness) for order in orders for at in range(len(words))
        )

    def _content(self, words: list[str], exactness: Exactness) -> list[str]:
        dropped = self._language.articles
        if exactness == "close":
            dropped = dropped | self._talk.linking_words
        return [word.replace("ß", "ss") for word in [word for word in words if word not in dropped] or words]

    def _starts_with(self, words: list[str], sought: list[str], exactness: Exactness) -> bool:
        """Whether the words open with the sought ones, however either is spaced."""
        if not sought:
            return True
        for size, sought_size in ((1, 1), (2, 1), (1, 2), (3, 1), (1, 3), (2, 2), (4, 1), (1, 4)):
            if size > len(words) or sought_size > len(sought):
                continue
            mine, theirs = tuple(words[:size]), tuple(sought[:sought_size])
            if self._forms(mine, exactness) & self._forms(theirs, exactness) and self._starts_with(
                words[size:], sought[sought_size:], exactness
            ):
                return True
        return False

    def _find_forms(self, words: tuple[str, ...], exactness: Exactness) -> frozenset[str]:
        """The spellings and sounds that count as these words run together."""
        front, last = "".join(words[:-1]), words[-1]
        lemmas = self._lexicon.lemmas(last)
        endings = self._language.endings
        if exactness == "exact":
            lemmas = frozenset(lemma for lemma in lemmas if lemma == last or self._is_plural(last, lemma))
        elif len(last) > _SHORTEST_STEM:
            lemmas |= {stem for ending in endings if self._lexicon.lists(stem := last.removesuffix(ending))}
        if last.endswith("s") and not self._lexicon.is_ordinary(last):
            lemmas |= {last[:-1]}  # a possessive, which has lost its apostrophe
        spellings = {key for lemma in lemmas for key in spelling_keys(front + lemma, self._language.code)}
        if len(words) > 1:
            spellings |= self._forms((front + last,), exactness)
            spellings |= {words[0] + link + "".join(words[1:]) for link in self._language.links}
        if all(map(self._lexicon.pronunciations, words)):  # "tyre" is "tire"
            spellings |= {self._sounds.key((*words[:-1], lemma)) for lemma in lemmas}
        return frozenset(spellings)

    def _is_plural(self, word: str, lemma: str) -> bool:
        return not word.endswith(self._talk.not_plural) or word.removeprefix(lemma) in self._language.endings

    def _is_misheard(self, term: str, words: list[str]) -> bool:
        """A non-word that sounds like the term. A real word is another guess: "snowfall" for "snowball"."""
        return any(
            wrong <= _MISHEARD and not all(map(self._lexicon.lists, run))
            for run, wrong in self._sound_alikes(term, words)
        )

    def _sound_alikes(self, term: str, words: Sequence[str]) -> Iterator[tuple[Sequence[str], float]]:
        """Each run of words of about the term's length, with its sound distance from the term."""
        sought = self._sounds.key(self._language.words(self._wordings(term, "exact")[0]))
        size = max(1, phonetics.length(sought))
        for start in range(len(words)):
            for end in range(start + 1, len(words) + 1):
                key = self._sounds.key(words[start:end])
                if phonetics.length(key) > 1.4 * size:
                    break
                if phonetics.length(key) >= 0.7 * size:
                    yield words[start:end], phonetics.distance(sought, key)
