"""Synthetic speakers: the Piper voices that can be had for a language, and espeak-ng's."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import soxr

from host.audio.samples import RATE, Samples
from host.errors import HostError
from host.models import store
from host.voice.voices import Voice, WorkerVoice, has_piper, player_voice

PIPER_VOICES = {
    "en": ("piper-en_US-ljspeech-medium", "piper-en_US-john-medium", "piper-en_GB-cori-high"),
    "de": (),
}


def voices(lang: str, espeak: int) -> Iterator[tuple[str, Voice]]:
    for name in PIPER_VOICES[lang] if has_piper() else ():
        try:
            yield "Piper", WorkerVoice("piper", str(next(store.ensure(name).glob("*.onnx"))))
        except HostError as error:
            print(f"Skipping {name}: {error}")
    for index in range(espeak):
        yield "espeak-ng", player_voice(lang, index)


def spoken(lang: str, texts: Sequence[str], espeak: int = 2) -> Iterator[tuple[str, str, Samples]]:
    """Each text in each voice, as (engine, text, sound)."""
    for engine, voice in voices(lang, espeak):
        with closing(voice):
            sounds = [soxr.resample(voice.render(text), voice.rate, RATE) for text in texts]
        yield from ((engine, text, sound) for text, sound in zip(texts, sounds, strict=True))


def taking_turns(lang: str, texts: Sequence[str]) -> Iterator[tuple[str, Samples]]:
    """Each text once. Piper's voices share them, or espeak-ng's where the language has none."""
    speakers = [voice for _, voice in voices(lang, espeak=0 if PIPER_VOICES[lang] else 2)]
    for number, voice in enumerate(speakers):
        with closing(voice):
            for text in texts[number :: len(speakers)]:
                yield text, soxr.resample(voice.render(text), voice.rate, RATE)
