"""Finds the command in a transcript, tolerant of padding, repetition and small mishearings."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count

from host.hearing import Transcript
from host.languages import language
from host.lexicon import phonetics
from host.understanding.grammar import load_grammar, sentences

Slots = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]
Words = tuple[str, ...]

ALWAYS = "common.always"
LONGEST_COMMAND = 14  # words
LIKELY = 0.2  # the share of the recogniser's belief that a command needs
SURE = 0.5  # the share with which it wins over a good answer
_EXPECTED = 0.04  # the share that is enough after a question or after "host"
_FAINT, _CLEAR = 0.01, 0.7  # between these, a second opinion is asked
_LONGEST_REPLY = 4  # words
_LONGEST_YES_OR_NO = 6
_FURTHEST = 0.4  # the greatest sound distance of a misheard command
_VARIANT_RANK = 3
_SLOT = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Command:
    intent: str
    value: str = ""  # what the sentence's slot stood for
    seat: str | None = None  # whose phone it came from
    confidence: float = 1.0
    addressed: bool = False  # it began with "host"
    words: Words = ()
    distance: float = 0.0  # of their sound from what was heard


def slots(**choices: Mapping[str, str]) -> Slots:
    """For each slot, what may be said and the value that it stands for."""
    return tuple((name, _by_turns(spoken)) for name, spoken in choices.items())


def _by_turns(spoken: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """Each value's first wording, then its second, so that one game's nicknames do not fill the prompt."""
    turns: dict[str, Iterator[int]] = defaultdict(count)
    return tuple(sorted(spoken.items(), key=lambda entry: next(turns[entry[1]])))


class CommandSet:
    """The commands of some phases. Where two share a sentence, the earlier phase has it."""

    def __init__(self, lang: str, phases: tuple[str, ...], filled: Slots) -> None:
        self._language = language(lang)
        grammar = load_grammar(lang)
        self._prefixes = sorted(map(self._words, grammar.prefixes), key=len, reverse=True)
        self._padding = sorted(map(self._words, grammar.padding), key=len, reverse=True)
        self._prefix = " ".join(self._words(grammar.prefixes[0]))
        self._commands: dict[Words, Command] = {}
        ranked: list[tuple[int, str]] = []
        for phase in phases:
            for intent, texts in sentences(lang, phase).items():
                for rank, template in enumerate(texts):
                    for place, (text, value) in enumerate(_fill(template, dict(filled))):
                        words = self._words(text)
                        self._commands.setdefault(words, Command(intent, value, words=words))
                        # "Tell me about" for every name would crowd out the other commands.
                        is_variant = place > 0 and not _SLOT.fullmatch(template)
                        ranked.append((rank + _VARIANT_RANK * is_variant, text))
        self._commands.pop((), None)
        self._ordered = list(self._commands.values())
        self._sounds = phonetics.open_sounds(lang)
        self._repair = lru_cache(maxsize=256)(self._find_repair)
        self._replies = {intent for phase in phases if phase != ALWAYS for intent in sentences(lang, phase)}
        self.intents = frozenset(intent for phase in phases for intent in sentences(lang, phase))
        # For the recogniser, whose prompt holds only the first few: each intent's plainest sentence leads.
        ordered = (text for _, text in sorted(ranked, key=lambda entry: entry[0]))
        self.phrases = tuple(dict.fromkeys((*ordered, self._prefix)))

    def match(self, transcript: Transcript, addressed: bool = False, asked: bool = False) -> Command | None:
        """`addressed`: "host" came just before. `asked`: the host has put a question."""
        asked = asked and not transcript.amid_talk and len(self._words(transcript.text)) <= _LONGEST_YES_OR_NO
        best = self._best(transcript, addressed, asked)
        if best is None:
            return None
        # A clearly heard "thanks" must not be taken for the awaited "six".
        is_mumbled = transcript.hypotheses[0].log_probability < math.log(_CLEAR)
        is_expected = best.addressed or (asked and is_mumbled and best.intent in self._replies)
        return best if best.confidence >= (_EXPECTED if is_expected else LIKELY) else None

    def is_address(self, transcript: Transcript) -> bool:
        shares = transcript.shares()
        return sum(share for text, share in shares if self._is_only_address(self._words(text))) >= LIKELY

    def is_unsure(self, transcript: Transcript, asked: bool = False) -> bool:
        """Whether a better recogniser might settle it."""
        best, words = self._best(transcript, False, asked), self._words(transcript.text)
        if best is not None and best.confidence > _FAINT:
            return best.confidence < _CLEAR
        if asked and 0 < len(words) <= _LONGEST_REPLY:
            return True
        return any(addressed for _, addressed in self._cores(words))

    def _is_only_address(self, words: Words) -> bool:
        return any(core in self._prefixes for core, _ in self._cores(words))

    def _best(self, transcript: Transcript, addressed: bool, asked: bool) -> Command | None:
        belief: dict[tuple[str, str], float] = defaultdict(float)
        found: dict[tuple[str, str], Command] = {}
        for text, share in transcript.shares():
            command = self._read((self._prefix,) * addressed + self._words(text), not transcript.typed)
            if asked and (command is None or phonetics.likeness(command.distance, "awaited") < SURE):
                command = self._leading_reply(self._words(text)) or command
            if command is not None:
                key = (command.intent, command.value)
                awaited = command.addressed or (asked and command.intent in self._replies)
                belief[key] += share * phonetics.likeness(
                    command.distance,
                    "awaited" if awaited else "word" if len(command.words) == 1 else "phrase",
                )
                if key not in found or (command.addressed and not found[key].addressed):
                    found[key] = command
        if not belief:
            return None
        key = max(belief, key=belief.__getitem__)
        return replace(found[key], confidence=belief[key])

    def _read(self, words: Words, repair: bool) -> Command | None:
        cores = [(core, addressed) for core, addressed in self._cores(words) if len(core) <= LONGEST_COMMAND]
        for core, addressed in sorted(cores, key=lambda entry: not entry[1]):
            if core in self._commands:
                return replace(self._commands[core], addressed=addressed or core[0] == self._prefix)
        repairs = (
            (self._repair(*core) for core in dict.fromkeys((cores[0], cores[-1]))) if repair and cores else ()
        )
        return min(filter(None, repairs), key=lambda command: command.distance, default=None)

    def _leading_reply(self, words: Words) -> Command | None:
        """The "no" of "no, we've had that"."""
        first = self._commands.get(words[:1])
        is_reply = first is not None and first.intent in ("yes", "no") and len(words) <= _LONGEST_YES_OR_NO
        return first if is_reply else None

    def _find_repair(self, core: Words, addressed: bool) -> Command | None:
        """The command that sounds most like these words."""
        for place, distance in phonetics.nearest(self._sounds.key(core), self._keys, _FURTHEST, limit=3)[:1]:
            return replace(self._ordered[place], addressed=addressed, distance=distance)
        return None

    def _cores(self, words: Words) -> Iterator[tuple[Words, bool]]:
        """The words as said, then with more and more of the wrapping taken off."""
        addressed = False
        # In a noisy room the address may follow somebody else's words.
        if self._prefix in words[1:-1] and not _without_start(words, self._prefixes):
            yield words, addressed
            words = words[words.index(self._prefix, 1) :]
        for _ in range(LONGEST_COMMAND):
            if not words:
                return
            yield words, addressed
            if shorter := _without_start(words, self._prefixes) or _without_end(words, [(self._prefix,)]):
                addressed = True
            else:
                shorter = _without_end(words, self._padding) or _without_start(words, self._padding)
                shorter = shorter or _once(words) or _without_inside(words, self._padding)
            words = shorter

    @cached_property
    def _keys(self) -> list[str]:
        return [self._sounds.key(command.words) for command in self._ordered]

    def _words(self, text: str) -> Words:
        return _words(self._language.code, text)


@lru_cache(maxsize=32)
def command_set(lang: str, phases: tuple[str, ...], filled: Slots = ()) -> CommandSet:
    return CommandSet(lang, phases, filled)


@lru_cache(maxsize=16384)
def _words(lang: str, text: str) -> Words:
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
