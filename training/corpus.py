"""The clips that are trained on, dry and cut to the speech. They are made once and kept in a folder."""

import pickle
import random
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.recognition.offline import cut_recording
from host.recognition.recogniser import Transcribe
from host.recognition.selection import select
from testkit import speech
from testkit.acoustics import trimmed
from training.synthesis import say
from training.texts import Texts, cased


class Example(NamedTuple):
    sound: Samples
    text: str
    lang: str


class Part(NamedTuple):
    share: float  # of the examples that the model sees
    clips: int = 0  # to synthesise


PARTS = {
    "piper en word": Part(19, 1800),
    "flite en word": Part(10, 1400),
    "espeak en word": Part(2, 700),
    "espeak de word": Part(9, 2200),
    "piper en sentence": Part(5, 400),
    "flite en sentence": Part(2, 450),
    "espeak en sentence": Part(1, 400),
    "espeak de sentence": Part(4, 1200),
    "commons-de": Part(26),
    "speech-commands": Part(9),
    "speechocean": Part(3),
    "ami-talk": Part(1),
}


def load(name: str, folder: Path) -> list[Example]:
    file = folder / f"{name.replace(' ', '-')}.pickle"
    if not file.is_file():
        made = _synthetic(name) if PARTS[name].clips else _talk() if name == "ami-talk" else _recorded(name)
        folder.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(list(made)))
    examples: list[Example] = pickle.loads(file.read_bytes())
    return examples


def _synthetic(name: str) -> Iterator[Example]:
    engine, lang, kind = name.split()
    seed = zlib.crc32(name.encode())
    measured = {clip.word for clip in speech.read_clips() if clip.split in ("tune", "report")}
    texts, chance = Texts(lang, measured - speech.COMMAND_WORDS, seed), random.Random(seed)
    for _ in range(PARTS[name].clips):
        text = texts.word() if kind == "word" else texts.sentence()
        yield Example(trimmed(say(engine, lang, text, chance)), text, lang)


def _recorded(collection: str) -> Iterator[Example]:
    for clip in speech.read_clips():
        is_kept_back = collection == "speech-commands" and clip.text not in speech.COMMAND_WORDS
        if (clip.collection, clip.split) == (collection, "train") and not is_kept_back:
            words = clip.text.split()
            text = " ".join(cased(word, "en") for word in words) if clip.lang == "en" else clip.text
            yield Example(trimmed(read_recording(clip.path)), text, clip.lang)


def _talk() -> Iterator[Example]:
    """The meetings have no transcript, so stock Whisper writes one."""
    teacher = select("whisper", "en", "whisper-small.en").load()
    for clip in speech.read_clips():
        if (clip.kind, clip.split) == ("chatter", "train"):
            for cut in cut_recording([read_recording(clip.path)]):
                if text := teacher.transcribe(Transcribe(cut.audio)).text.strip(" .,-?!"):
                    yield Example(cut.audio[RATE // 5 :], text, "en")
