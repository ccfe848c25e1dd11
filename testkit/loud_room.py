"""Tapes of a loud table: five real voices answer from their own seats, and the room goes on around them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from random import Random
from typing import NamedTuple

import numpy as np
import soxr

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.decks.deck import builtin_bombs
from host.engine.cards import LetterTask
from host.judge.letters import fits
from testkit import acoustics, music, speech
from testkit.speech import Clip

ROOMS = ("quiet", "music", "singing", "talk", "before", "after", "over", "laughter")
# For telling voices apart. In the first, every third word is a heckler's once each player has said eight.
TABLES = ("hecklers", "studio", "one speaker", "swapped seats", "child", "shouting")
PLAYERS = 5
_SIZES = {"tune": ((5.0, 4.0, 2.6), 0.35), "report": ((5.6, 4.3, 2.5), 0.4)}
_LEVEL, _HISS_DB, _BACKGROUND_DB = 0.05, 20, 8
_KNOWN_AFTER = 8 * PLAYERS


class Turn(NamedTuple):
    word: str
    letters: str  # the card that the word fits
    position: str
    speaker: int
    holder: int
    started: float
    ended: float


class Tape(NamedTuple):
    sound: Samples
    turns: list[Turn]


def tape(lang: str, room: str, split: str, answers: int, seed: int = 0, only: tuple[str, ...] = ()) -> Tape:
    """The same answers come at the same times in every room."""
    chance, table = Random(f"{lang} {split} {seed}"), _Table(split, answers, seed)
    turns, at = [], 3.5
    for number, (holder, speaker, clip) in enumerate(_answers(lang, room, split, answers, chance, only)):
        is_late = number >= answers // 2
        sound = _changed(acoustics.trimmed(read_recording(clip.path)), room, speaker, is_late)
        seat = (speaker + 2 * is_late * (room == "swapped seats")) % PLAYERS * (room != "one speaker")
        louder = 10 * (room == "shouting" and is_late and speaker < 2)
        table.add(sound, at, seat, louder + chance.uniform(-2, 2))
        task = chance.choice(_cards(clip.word, lang))
        turns.append(
            Turn(clip.word, task.letters, task.position, speaker, holder, at, at + len(sound) / RATE)
        )
        at += chance.uniform(4, 6)
    table.sound = table.sound[: int(at * RATE)]
    if room in ("music", "singing"):
        table.add_background(music.tracks(room, split))
    elif room == "talk":
        talk = speech.sounds("chatter", split)
        table.add_background([it for name, it in talk.items() if name not in speech.MOSTLY_PAUSES])
    elif room in ("before", "after", "over", "laughter"):
        for turn, sound in zip(turns, cycle(_shouts(lang, room, split)), strict=False):
            gap, length = chance.uniform(0, 0.3), len(sound) / RATE
            starts = {"before": turn.started - gap - length, "after": turn.ended + gap}
            starts["over"] = (turn.started + turn.ended - length) / 2
            seat = (turn.speaker + chance.randrange(1, PLAYERS)) % PLAYERS
            table.add(sound, starts.get(room) or chance.choice([*starts.values()]), seat, 0)
    hiss = acoustics.room_noise(len(table.sound), seed)
    return Tape(table.sound + hiss * np.float32(_LEVEL * 10 ** (-_HISS_DB / 20) / hiss.std()), turns)


class _Table:
    """A head moves by a hand's breadth between words, and people sit nearer or further."""

    def __init__(self, split: str, answers: int, seed: int) -> None:
        self._size, self._rt60 = _SIZES[split]
        self._chance = Random(seed)
        self._loudness = [self._chance.uniform(-3, 3) for _ in range(PLAYERS)]
        self.sound = np.zeros((6 * answers + 10) * RATE, np.float32)

    def add(self, dry: Samples, at: float, seat: int, decibels: float) -> None:
        angle, reach = 2 * np.pi * (seat + 0.3) / PLAYERS, 0.45 + 0.1 * (seat % 3)
        lean = self._chance.choice([(0, 0), (0.07, 0.03), (-0.04, 0.08), (0.02, -0.08)])
        wet = self._wet(dry, (reach * np.cos(angle) + lean[0], reach * np.sin(angle) + lean[1], 0.35))
        place = self.sound[int(at * RATE) :][: len(wet)]
        place += wet[: len(place)] * 10 ** ((decibels + self._loudness[seat]) / 20)

    def add_background(self, pieces: list[Samples]) -> None:
        each = max(20 * RATE, len(self.sound) // len(pieces))
        wet = np.concatenate([self._wet(it[:each], (1.6, 1.2, 0.5)) for it in pieces])
        self.sound += np.resize(wet, len(self.sound)) * 10 ** (-_BACKGROUND_DB / 20)

    def _wet(self, dry: Samples, offset: tuple[float, ...]) -> Samples:
        wet = acoustics.in_room(dry, acoustics.response(self._size, self._rt60, offset))
        return wet * (_LEVEL / acoustics.speech_level(wet))


def _answers(
    lang: str, room: str, split: str, count: int, chance: Random, only: tuple[str, ...]
) -> Iterator[tuple[int, int, Clip]]:
    """Holder, speaker and word. In the ROOMS, the voice with the most words gives every other answer."""
    by_voice = defaultdict(list)
    for clip in (*speech.read_clips(), *speech.read_clips(speech.MORE)):
        is_word = clip.kind in ("word", "phrase") and len(clip.text.split()) <= 1 + (lang == "de")
        is_word &= not only or clip.word in only
        # There are few German voices, so tuning also uses those that were trained on.
        is_lent = split == "tune" and clip.collection == "commons-de"
        if is_word and clip.lang == lang and (clip.split == split or is_lent) and clip.word.isalpha():
            by_voice[clip.speaker].append(clip)
    ranked = sorted(
        by_voice.values(), key=lambda it: (it[0].split != split, -len({c.word for c in it}), -len(it))
    )
    studio = [it for it in ranked if it[0].collection == "heidelberg-digits"]
    others = [it for it in ranked[1:] if it not in studio]
    rest = [*studio[:2], *others[:2], *studio[2:]] if room in ROOMS else [*studio, *others]
    voices = [ranked[0]] * PLAYERS if room == "one speaker" else [ranked[0]] * (room in ROOMS) + rest
    words = [cycle(chance.sample(it, len(it))) for it in voices[:PLAYERS]]
    order = cycle((0, 1, 0, 2, 0, 3, 0, 4) if room in ROOMS else range(PLAYERS))
    holder = next(order)
    for number in range(count):
        is_heckle = room == "hecklers" and number >= _KNOWN_AFTER and number % 3 == 0
        speaker = (holder + chance.randrange(1, PLAYERS)) % PLAYERS if is_heckle else holder
        yield holder, speaker, next(words[speaker])
        holder = holder if is_heckle else next(order)


def _cards(word: str, lang: str) -> list[LetterTask]:
    """The deck's letters are common ones, which other talk has too."""
    dealt = [LetterTask(it.letters) for it in builtin_bombs(lang) if isinstance(it, LetterTask)]
    pairs = [
        LetterTask(word[at : at + 2].upper()) for at in range(len(word) - 1) if "ß" not in word[at : at + 2]
    ]
    return [it for it in dealt if fits(word, it)] or pairs


def _changed(sound: Samples, room: str, speaker: int, is_late: bool) -> Samples:
    """A child and a shout are imitated: faster and so higher, and a shout is also overdriven."""
    if room == "child" and speaker < 2:
        return soxr.resample(sound, RATE * 1.25, RATE)
    if room == "shouting" and speaker < 2 and is_late:
        higher = soxr.resample(sound, RATE * 1.12, RATE)
        bright = np.diff(higher, prepend=np.float32(0)) * 2 + higher
        return np.tanh(2 * bright / np.abs(bright).max())
    return sound


def _shouts(lang: str, room: str, split: str) -> list[Samples]:
    if room == "laughter":
        sounds = [it for name, it in speech.sounds("noise", split).items() if name.startswith("laugh")]
    else:
        collection = {"en": "speechocean", "de": "emodb"}[lang]
        clips = [
            it for it in speech.read_clips(speech.MORE) if (it.collection, it.split) == (collection, split)
        ]
        sounds = [read_recording(it.path) for it in clips[:200]]
    return [it for it in map(acoustics.trimmed, sounds) if len(it) <= 2.8 * RATE] or [sounds[0][: 2 * RATE]]
