"""Looks a wording up among the templates' sentences, without its padding or by its sound."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from host.languages import language
from host.lexicon import phonetics
from host.understanding.examples import Words
from host.understanding.grammar import load_grammar, sentences
from host.understanding.intents import Command, Meaning, Slots

LONGEST_COMMAND = 14  # words
_FURTHEST = 0.4  # the greatest sound distance of a misheard command
_SLOT = re.compile(r"\{(\w+)\}")


class Templates:
    """The sentences of some phases. Where two share a sentence, the earlier phase has it."""

    def __init__(
        self, lang: str, phases: tuple[str, ...], filled: Slots, same: Mapping[str, Meaning]
    ) -> None:
        grammar = load_grammar(lang)
        self._prefixes = sorted((words_of(lang, it) for it in grammar.prefixes), key=len, reverse=True)
        self._padding = sorted((words_of(lang, it) for it in grammar.padding), key=len, reverse=True)
        self.prefix = " ".join(words_of(lang, grammar.prefixes[0]))
        self.values: dict[str, set[str]] = defaultdict(set)  # that each intent can take
        self._plainest: dict[Meaning, str] = {}
        self._first: dict[str, str] = {}  # each intent's first template
        self._commands: dict[Words, Command] = {}
        written: list[str] = []
        for phase in phases:
            for intent, texts in sentences(lang, phase).items():
                self._first.setdefault(intent, texts[0])
                used = _slots_of(lang, phase, intent)
                own = tuple(slot for slot in dict(filled).items() if slot[0] in used)
                part = _expand(lang, phase, intent, own, same.get(intent, (intent, "")))
                self._commands |= {key: it for key, it in part.commands.items() if key not in self._commands}
                for value, text in part.plainest.items():
                    self._plainest.setdefault((intent, value), text)
                    self.values[intent].update(filter(None, [value]))
                written += part.written
        self._commands.pop((), None)
        self._ordered = list(self._commands.values())
        self._sounds = phonetics.open_sounds(lang)
        self._repair = lru_cache(maxsize=256)(self._find_repair)
        self.phrases = tuple(dict.fromkeys((*written, self.prefix)))  # for the recogniser

    def sentence(self, intent: str, value: str) -> str:
        """The plainest way to give a command."""
        spoken = value.rpartition(">")[2].replace(",", ", ")  # of a correction, the right name
        return self._plainest.get((intent, value)) or _SLOT.sub(
            lambda _: spoken, self._first.get(intent, "{it}")
        )

    def look_up(self, words: Words, repair: bool) -> Command | None:
        cores = [(core, addressed) for core, addressed in self._cores(words) if len(core) <= LONGEST_COMMAND]
        for core, addressed in sorted(cores, key=lambda entry: not entry[1]):
            if core in self._commands:
                return replace(self._commands[core], addressed=addressed or core[0] == self.prefix)
        repairs = (
            (self._repair(*core) for core in dict.fromkeys((cores[0], cores[-1]))) if repair and cores else ()
        )
        return min(filter(None, repairs), key=lambda command: command.distance, default=None)

    def is_only_address(self, words: Words) -> bool:
        return any(core in self._prefixes for core, _ in self._cores(words))

    def has_address(self, words: Words) -> bool:
        return any(addressed for _, addressed in self._cores(words))

    def besides_address(self, words: Words) -> slice:
        """The words without a "hey, host" before them or a "host" after them."""
        rest = words
        while rest and not _without_start(rest, self._prefixes):
            rest = _without_start(rest, self._padding)
        if rest:
            return slice(len(words) - len(_without_start(rest, self._prefixes)), None)
        return slice(0, -1 if words[-1:] == (self.prefix,) else None)

    def _find_repair(self, core: Words, addressed: bool) -> Command | None:
        """The command that sounds most like these words."""
        for place, distance in phonetics.nearest(self._sounds.key(core), self._keys, _FURTHEST, limit=3)[:1]:
            return replace(self._ordered[place], addressed=addressed, distance=distance)
        return None

    def _cores(self, words: Words) -> Iterator[tuple[Words, bool]]:
        """The words as said, then with more and more of the wrapping taken off."""
        addressed = False
        # In a noisy room the address may follow somebody else's words.
        if self.prefix in words[1:-1] and not _without_start(words, self._prefixes):
            yield words, addressed
            words = words[words.index(self.prefix, 1) :]
        for _ in range(LONGEST_COMMAND):
            if not words:
                return
            yield words, addressed
            if shorter := _without_start(words, self._prefixes) or _without_end(words, [(self.prefix,)]):
                addressed = True
            else:
                shorter = _without_end(words, self._padding) or _without_start(words, self._padding)
                shorter = shorter or _once(words) or _without_inside(words, self._padding)
            words = shorter

    @cached_property
    def _keys(self) -> list[str]:
        return [self._sounds.key(command.words) for command in self._ordered]


class _Expansion(NamedTuple):
    commands: dict[Words, Command]
    plainest: dict[str, str]  # the first sentence for each value
    written: list[str]


@lru_cache(maxsize=512)
def _expand(lang: str, phase: str, intent: str, filled: Slots, meaning: Meaning) -> _Expansion:
    """One intent's sentences. Most stay the same from turn to turn, so they are kept."""
    part, choices, (meant, fixed) = _Expansion({}, {}, []), dict(filled), meaning
    for template in sentences(lang, phase)[intent]:
        for text, value in _fill(template, choices):
            words = words_of(lang, text)
            part.commands.setdefault(words, Command(meant, fixed or value, words=words))
            part.plainest.setdefault(value, text)
            part.written.append(text)
    return part


@cache
def _slots_of(lang: str, phase: str, intent: str) -> frozenset[str]:
    return frozenset(_SLOT.findall(" ".join(sentences(lang, phase)[intent])))


@lru_cache(maxsize=16384)
def words_of(lang: str, text: str) -> Words:
    return tuple(language(lang).words(text))


def _fill(text: str, filled: Mapping[str, tuple[tuple[str, str], ...]]) -> list[tuple[str, str]]:
    slot = _SLOT.search(text)
    if slot is None:
        return [(text, "")]
    return [(text.replace(slot[0], spoken), value) for spoken, value in filled.get(slot[1], ())]


def _without_start(words: Words, starts: list[Words]) -> Words:
    return next((words[len(start) :] for start in starts if words[: len(start)] == start), ())


def _without_end(words: Words, ends: list[Words]) -> Words:
    return next((words[: -len(end)] for end in ends if words[-len(end) :] == end), ())


def _without_inside(words: Words, paddings: list[Words]) -> Words:
    rest = tuple(word for word in words if (word,) not in paddings)
    return rest if rest != words else ()


def _once(words: Words) -> Words:
    """ "Stop, stop, stop" is "stop"; empty if the words are no repetition."""
    sizes = range(1, len(words) // 2 + 1)
    return next((words[:size] for size in sizes if words[:size] * (len(words) // size) == words), ())
