"""Finds the things that a sentence mentions, such as players, numbers and games, and which it rules out."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from host.languages import language
from host.understanding.examples import Words, small_words

# For each kind of thing, what it may be called and the value that this stands for.
References = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]

_CHUNK = re.compile(r"([,;:.!?…–—]|\s-\s)|\w[\w'’-]*")
_LONGEST = 5  # words in a name or a number
_EXCLUSION_REACH = 2  # words
_SHORTEST_STEM = 5
_LONGEST_ENDING = 3


class Token(NamedTuple):
    word: str
    written: str  # as it stands in the text; several words may share it, as those of "21" do
    opens_clause: bool


@dataclass(frozen=True)
class Mention:
    kind: str
    value: str
    start: int
    end: int
    is_name: bool = False  # a proper name, which hardly means anything else
    possessive: bool = False
    excluded: bool = False


Finder = Callable[[Sequence[Token], list[Mention]], list[Mention]]


def references(**kinds: Mapping[str, str]) -> References:
    return tuple((kind, tuple(called.items())) for kind, called in kinds.items())


def tokenise(text: str, lang: str) -> tuple[Token, ...]:
    tokens, opens = [], True
    for chunk in _CHUNK.finditer(text.replace("&", f" {language(lang).and_word} ")):
        opens |= bool(chunk[1])
        for word in language(lang).words(chunk[0]):
            tokens.append(Token(word, chunk[0], opens))
            opens = False
    return tuple(tokens)


class Spotter:
    def __init__(self, lang: str, known: References, add_people: Finder | None = None) -> None:
        """`add_people` finds the kind "person", which no list of references could hold."""
        self._add_people = add_people
        self._language, self._small = language(lang), small_words(lang)
        self._phrases: dict[str, dict[Words, tuple[str, bool]]] = {}
        spoken = (("number", tuple({**self._small.numbers, **self._small.seconds}.items())), *known)
        for kind, called in spoken:
            for phrase, value in called:
                is_name = kind == "player" or (kind == "client" and phrase == value)
                self._phrases.setdefault(kind, {})[tuple(self._language.words(phrase))] = (value, is_name)

    def spot(self, tokens: Sequence[Token]) -> list[Mention]:
        """Mentions of different kinds may overlap."""
        found = []
        for kind in self._phrases:
            at = 0
            while at < len(tokens):
                ends = range(min(len(tokens), at + _LONGEST), at, -1)
                mention = next(filter(None, (self._mention(kind, tokens, at, end) for end in ends)), None)
                at = mention.end if mention else at + 1
                found += [mention] if mention else []
        return self._add_people(tokens, found) if self._add_people else found

    def settle(self, tokens: Sequence[Token], mentions: Iterable[Mention]) -> list[Mention]:
        """Drops the shorter of two that overlap, joins equal neighbours, and marks exclusions."""
        kept: list[Mention] = []
        for mention in sorted(mentions, key=lambda it: (it.start - it.end, not it.is_name)):
            if not any(mention.start < other.end and other.start < mention.end for other in kept):
                kept.append(mention)
        settled: list[Mention] = []
        for mention in sorted(kept, key=lambda it: it.start):
            last = settled[-1] if settled else None
            mention = self._widened(tokens, mention, last.end if last else 0, {it.start for it in kept})
            between = tokens[last.end : mention.start] if last else ()
            is_same = (
                last
                and (last.kind, last.value) == (mention.kind, mention.value)
                and mention.kind not in ("number", "person")
            )
            if last and is_same and all(it.word in self._language.function_words for it in between):
                settled[-1] = replace(last, end=mention.end)
            else:
                settled.append(mention)
        starts = [0, *(it.end for it in settled)]
        return [
            replace(it, excluded=self._is_excluded(tokens, it, starts[at])) for at, it in enumerate(settled)
        ]

    def _mention(self, kind: str, tokens: Sequence[Token], start: int, end: int) -> Mention | None:
        words, phrases = tuple(token.word for token in tokens[start:end]), self._phrases[kind]
        if any(token.opens_clause for token in tokens[start + 1 : end]):
            return None
        if words in phrases:
            return Mention(kind, phrases[words][0], start, end, phrases[words][1])
        if kind == "number":
            number = self._language.cardinal(words)
            return None if number is None else Mention(kind, str(number), start, end)
        *front, last = words
        for cut in range(1, _LONGEST_ENDING + 1):  # an inflection, or the possessive
            value, is_name = phrases.get((*front, last[:-cut]), ("", False))
            if value and (last[-cut:] == "s" if is_name else len(last) - cut >= _SHORTEST_STEM):
                return Mention(kind, value, start, end, is_name, possessive=is_name)
        return None

    def _widened(
        self, tokens: Sequence[Token], mention: Mention, since: int, taken: Collection[int]
    ) -> Mention:
        if mention.kind not in ("client", "game"):
            return mention
        start, end = mention.start, mention.end
        if start > since and tokens[start - 1].word in self._small.before_mention:
            start -= 1
        while end < len(tokens) and end not in taken and tokens[end].word in self._small.after_mention:
            end += 1
        return replace(mention, start=start, end=end)

    def _is_excluded(self, tokens: Sequence[Token], mention: Mention, since: int) -> bool:
        at = mention.start
        while at > max(since, mention.start - _EXCLUSION_REACH) and not tokens[at].opens_clause:
            at -= 1
            is_question = at > 0 and tokens[at - 1].word in self._small.questioning  # "why not Elvis"
            pair = "-".join(it.word for it in tokens[max(at - 1, 0) : at + 1])  # "anyone but Elvis"
            if {tokens[at].word, pair} & self._small.excluding and not is_question:
                return True
        following = [it.word for it in takewhile(lambda it: not it.opens_clause, tokens[mention.end :])]
        return not self._small.excluding_after.isdisjoint([*following[:1], "-".join(following[:2])])


def delexicalised(tokens: Sequence[Token], mentions: Sequence[Mention]) -> Words:
    """The words with each mention as its kind in braces, as the examples have them."""
    words = [token.word for token in tokens]
    for mention in reversed(mentions):
        words[mention.start : mention.end] = [f"{{{mention.kind}}}", *("s" * mention.possessive)]
    return tuple(words)
