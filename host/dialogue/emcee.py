"""The host's turn to speak: a queue of lines, sounds and what happens after them."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice

from host.dialogue.looks import Looks
from host.dialogue.narrator import Narrator
from host.dialogue.stage import Said, Stage
from host.dialogue.voices import Voices
from host.engine.setup import Audience
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.rude_words import rude_words
from host.understanding.grammar import small_words

PASSAGE_GAP = 1.0  # seconds of silence after which `repeat` starts afresh
MOST_TOLD = 12  # lines that a phone keeps readable
_MOST_UPCOMING = 50  # lines, or they would push each other out of the voice's memory
_SPELLED = re.compile(r"\b[A-ZÄÖÜ](?:-[A-ZÄÖÜ])+\b")


def spelled(word: str) -> str:
    """A-R-T, which the voice reads letter by letter."""
    return "-".join(filter(str.isalpha, word.upper()))


@dataclass
class _Spoken:
    text: str
    is_sound: bool = False
    ticket: int = 0
    logged: bool = False


Item = _Spoken | Callable[[], None]


class Emcee:
    def __init__(self, stage: Stage, lang: str, seed: int) -> None:
        self.stage = stage
        self.lang = lang
        self.language = language(lang)
        self.join = self.language.join
        self.lines = Narrator(lang, seed)
        self.voices, self.looks = Voices(), Looks()
        self.caption = ""
        self.passage: list[str] = []  # the latest run of lines
        self.told: list[str] = []  # the part of the passage that has been said, with its asides
        self._answer: list[str] = []
        self.quiet_since = stage.now()
        self.lines_queued = 0
        self._queue: deque[Item] = deque()
        self._new_passage = True
        self._aside = False
        self._game: str | None = None
        self._names: tuple[str, ...] = ()

    @property
    def audience(self) -> Audience:
        return self.lines.audience

    @audience.setter
    def audience(self, audience: Audience) -> None:
        self.lines.audience = audience

    @property
    def speaking(self) -> bool:
        return bool(self._queue)

    @property
    def silence(self) -> float:
        """The seconds since the host last spoke."""
        return self.stage.now() - self.quiet_since

    def say(self, key: str, /, **values: object) -> None:
        self.say_text(self.lines.line(key, **values))

    def say_aside(self, key: str, /, **values: object) -> None:
        with self.aside():
            self.say(key, **values)

    def say_text(self, *texts: str) -> None:
        """Each is a line of its own. Empty ones are left out."""
        for text in filter(None, texts):
            self._add_line(text)

    def _add_line(self, text: str) -> None:
        text = rude_words(self.lang).sayable(text)
        is_new = self._new_passage or (not self._queue and self.silence > PASSAGE_GAP)
        if is_new and not self._queue:
            self.told = []
        if not self._aside:
            if is_new:
                self.passage, self._new_passage = [], False
            self.passage.append(text)
        self._answer.append(text)
        self._enqueue(_Spoken(text))

    def is_named_in(self, text: str) -> bool:
        """By a proper name for the host, and not merely by a word that sounds like one."""
        return not small_words(self.lang).host_names.isdisjoint(self.language.words(text))

    def written(self, answer: str) -> str:
        """For a line, since phones and the TV show it too."""
        return open_lexicon(self.lang).written(answer)

    def whisper(self, key: str, /, **values: object) -> None:
        """A line that is not said, and that only the phone being answered shows."""
        self._answer.append(self.lines.label(key, **values))

    @property
    def has_answer(self) -> bool:
        return bool(self._answer)

    def take_answer(self) -> list[str]:
        """The lines queued or whispered since the last call."""
        answer, self._answer = self._answer, []
        return answer

    def sound(self, cue: str) -> None:
        """A cue in its place between the lines."""
        self._enqueue(_Spoken(cue, is_sound=True))

    def cue(self, cue: str) -> None:
        """A cue at once, over anything."""
        self.stage.speech.cue(cue)

    def prepare(self, texts: Iterable[str]) -> None:
        """Has lines rendered ahead, so that they come at once. They may still have {blanks}."""
        self.stage.speech.prepare(self._speakable(rude_words(self.lang).sayable(text)) for text in texts)

    def get_ready(self, game: str, names: Iterable[str]) -> None:
        """A scene begins, or its people have changed."""
        if game != self._game:
            self.prepare(self.lines.sentences({"setup", "common"}))
            self.prepare(self.lines.sentences({game}))  # the latest request goes first
        self._game, self._names = game, tuple(names)
        self.prepare(f"{name}!" for name in self._names)

    def then(self, follow: Callable[[], None]) -> None:
        """Runs when all that is queued has been said or skipped."""
        self._queue.append(follow)

    def start_passage(self) -> None:
        self._new_passage = True

    def pump(self) -> None:
        while self._queue:
            item = self._queue[0]
            self.quiet_since = self.stage.now()
            if isinstance(item, _Spoken):
                self._log(item)
                if not self.stage.speech.is_done(item.ticket):
                    return
                self._queue.popleft()
                if not self._queue:
                    self.prepare(islice(self.lines.upcoming(self._names), _MOST_UPCOMING))
            else:
                self._queue.popleft()
                item()

    def skip(self) -> None:
        """Cuts the lines short and does what was to follow them."""
        self._queue.extend(item for item in self.suspend() if not isinstance(item, _Spoken))
        self.pump()

    def suspend(self) -> list[Item]:
        """Falls silent and hands back what was still to come, for `restore` or to be dropped."""
        unsaid = list(self._queue)
        self._queue.clear()
        self.stage.speech.hush()
        return unsaid

    def restore(self, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, _Spoken):
                self._enqueue(_Spoken(item.text, item.is_sound))
            else:
                self.then(item)

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Lines said inside go first, and what was being said carries on after them."""
        unsaid = self.suspend()
        self._aside = True
        try:
            yield
        finally:
            self._aside = False
            self.restore(unsaid)

    def _enqueue(self, item: _Spoken) -> None:
        speech = self.stage.speech
        item.ticket = speech.sound(item.text) if item.is_sound else speech.say(self._speakable(item.text))
        self._queue.append(item)
        self.lines_queued += 1

    def _speakable(self, text: str) -> str:
        return _SPELLED.sub(lambda found: self.language.letter_names(found[0]), text)

    def _log(self, item: _Spoken) -> None:
        if not item.logged and not item.is_sound:
            item.logged = True
            self.told = [*self.told, item.text][-MOST_TOLD:]
            self.caption = " ".join(self._passage_up_to(item.text)[-3:])
            self.stage.log(Said(item.text))

    def _passage_up_to(self, text: str) -> list[str]:
        return self.passage[: self.passage.index(text) + 1] if text in self.passage else [text]
