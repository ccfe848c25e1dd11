"""Voices turn text into sound: Piper, the system's voice through pyttsx3, and espeak-ng behind both."""

import contextlib
import importlib.util
import io
import os
import shutil
import subprocess
import sys
import threading
import time
import wave
from pathlib import Path
from typing import Protocol

import numpy as np

from host.audio.samples import Samples, power, resample, silence
from host.errors import HostError
from host.models.catalogue import INSTALL_PIPER
from host.voice.sentences import plain_text
from host.voice.voice_worker import INTERRUPT, WORDS_A_MINUTE
from host.worker import Worker, WorkerEnded

VOICE_RATE = 22_050
INSTALLER = "PARTY_HOST_INSTALLER"  # ./run names its script here for as long as Piper is not installed
_ACCENTS = {"en": "en-us"}  # where the bare language code is not the clearest voice
_PLAYER_VARIANTS = ("m3", "f2", "m7", "f4", "m2", "f5", "m6", "f1")
_LOUDNESS = 0.1  # RMS of every line, so that voices and cues stay in balance
_START_LIMIT = 40.0
_REST = 20.0  # seconds for which a voice that failed twice running is left alone


class VoiceFailed(HostError):
    """A voice crashed, took too long or wrote no usable sound."""


class Interrupted(Exception):
    """A voice dropped a text because it was asked to."""


class Voice(Protocol):
    name: str
    rate: int

    def render(self, text: str, speed: float = 1.0) -> Samples:
        """The text as sound, without silence at either end. Speed 1 is the usual. Raises VoiceFailed."""

    def interrupt(self) -> None:
        """From another thread: has the `render` under way raise Interrupted, if the voice can stop."""

    def close(self) -> None: ...


class EspeakVoice:
    name = "espeak-ng"
    rate = VOICE_RATE

    def __init__(self, voice: str, words_a_minute: int = WORDS_A_MINUTE) -> None:
        self._options = ["-v", voice, "-b", "1", "--stdin", "--stdout"]
        self._words_a_minute = words_a_minute

    def render(self, text: str, speed: float = 1.0) -> Samples:
        if not (text := plain_text(text)):
            return silence(0)
        try:
            done = subprocess.run(
                [
                    _espeak_program() or "espeak-ng",
                    "-s",
                    str(round(self._words_a_minute * speed)),
                    *self._options,
                ],
                input=text.encode() + b"\n",
                capture_output=True,
                timeout=2 * _time_limit(text),
                check=True,
            )
            with wave.open(io.BytesIO(done.stdout)) as sound:
                return _finish(text, sound.getframerate(), sound.readframes(len(done.stdout)))
        except (OSError, EOFError, subprocess.SubprocessError, wave.Error) as error:
            raise VoiceFailed("espeak-ng could not speak. Install it, or use --voice none.") from error

    def interrupt(self) -> None:
        """A line takes only a few milliseconds."""

    def close(self) -> None:
        """Nothing runs between lines."""


class WorkerVoice:
    """A voice in a child process, which is replaced when it crashes, hangs or writes nonsense."""

    rate = VOICE_RATE

    def __init__(self, engine: str, *arguments: str, is_lazy: bool = False) -> None:
        """A lazy one starts when it is first waited for."""
        self.name = engine
        self._arguments = (engine, *arguments)
        self._closed = self._ready = self._has_started = False
        self._starting = threading.Lock()
        if not is_lazy:
            self._start()

    def _start(self) -> None:
        self.worker = Worker("host.voice.voice_worker", *self._arguments)
        self._ready, self._has_started = False, True
        if self._closed:  # by another thread, meanwhile
            self.worker.kill()

    def wait_until_ready(self) -> bool:
        """False if the voice could not be loaded. Any thread may ask."""
        with self._starting, contextlib.suppress(WorkerEnded):
            if not self._has_started:
                self._start()
            self._ready = self._ready or bool(self.worker.receive(_START_LIMIT))
        return self._ready

    def render(self, text: str, speed: float = 1.0) -> Samples:
        if not (text := plain_text(text)):
            return silence(0)
        try:
            is_ready = self.wait_until_ready()
            self.worker.send((text, speed))
            if not is_ready or (answer := self.worker.receive(_time_limit(text))) is None:
                raise WorkerEnded
            if answer is INTERRUPT:
                raise Interrupted
            return _finish(text, *answer)
        except (WorkerEnded, VoiceFailed) as error:
            self.worker.kill()
            if not self._closed:
                self._start()
            raise VoiceFailed(f"The {self.name} voice could not speak. Try another --voice.") from error

    def interrupt(self) -> None:
        if self._has_started:
            self.worker.send(INTERRUPT)

    def close(self) -> None:
        self._closed = True
        if self._has_started:
            self.worker.kill()


class BackedVoice:
    """A voice, and another that says the lines it fails on."""

    rate = VOICE_RATE

    def __init__(self, first: Voice, fallback: Voice) -> None:
        self.first, self._fallback = first, fallback
        self.name = first.name  # of the voice that spoke last
        self._failures = 0
        self._rests_until = 0.0

    def render(self, text: str, speed: float = 1.0) -> Samples:
        if time.monotonic() >= self._rests_until:
            try:
                samples = self.first.render(text, speed)
            except VoiceFailed:
                self._failures += 1
                self._rests_until = time.monotonic() + _REST * (self._failures - 1)
            else:
                self._failures, self.name = 0, self.first.name
                return samples
        self.name = self._fallback.name
        return self._fallback.render(text, speed)

    def interrupt(self) -> None:
        self.first.interrupt()

    def close(self) -> None:
        self.first.close()
        self._fallback.close()


def open_voice(kind: str | None, lang: str) -> Voice | None:
    """The voice of that kind: "system", "piper" or "none". None means Piper if installed, else system."""
    if kind == "none":
        return None
    model = None if kind == "system" else piper_model(lang, fetch=kind == "piper")
    return piper_voice(model, lang) if model else system_voice(lang)


def piper_voice(model: Path, lang: str) -> Voice:
    return _with_espeak(WorkerVoice("piper", str(model)), lang)


def system_voice(lang: str) -> Voice:
    if not has_system_voice():
        raise HostError("No voice is installed. Run `sudo apt install espeak-ng`, or use --voice none.")
    return _with_espeak(WorkerVoice("system", _ACCENTS.get(lang, lang), lang), lang)


def _with_espeak(voice: Voice, lang: str) -> Voice:
    return BackedVoice(voice, EspeakVoice(_ACCENTS.get(lang, lang))) if _espeak_program() else voice


def player_voice(lang: str, index: int) -> Voice:
    """A voice for a simulated player. Without espeak-ng, all share the sound of the system's voice."""
    accent = _ACCENTS.get(lang, lang)
    if _espeak_program():
        return EspeakVoice(f"{accent}+{_PLAYER_VARIANTS[index % len(_PLAYER_VARIANTS)]}", words_a_minute=140)
    if sys.platform == "linux":
        raise HostError("The simulated players need espeak-ng. Run `sudo apt install espeak-ng`.")
    return WorkerVoice("system", accent, lang)


def has_system_voice() -> bool:
    return sys.platform != "linux" or bool(_espeak_program())


def has_piper() -> bool:
    return importlib.util.find_spec("piper") is not None


def install_piper() -> None:
    """Has ./run add the package. It outlives the host and Ctrl-C, which would leave half a package."""
    if script := os.environ.get(INSTALLER):
        nothing = subprocess.DEVNULL
        command = [sys.executable, "-E", "-s", script, "add", "piper"]
        subprocess.call(command, stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True)
        importlib.invalidate_caches()


def piper_model(lang: str, fetch: bool = False, quietly: bool = False) -> Path | None:
    """The language's voice, if Piper is there to read it. With `fetch`, both are got or it is an error."""
    if fetch:
        install_piper()
    if not has_piper():
        if fetch:
            raise HostError(f"Piper is not installed. {INSTALL_PIPER}, or use --voice system.")
        return None
    from host.models import store

    folder = store.installed_for("piper", lang, quietly)
    if folder is None and fetch:
        folder = store.ensure(store.default_for("piper", lang))
    return next(folder.glob("*.onnx"), None) if folder else None


def _espeak_program() -> str | None:
    return shutil.which("espeak-ng") or shutil.which("espeak")


def _time_limit(text: str) -> float:
    return 4.0 + len(text) / 20


def _finish(text: str, rate: int, pcm: bytes) -> Samples:
    """Check what a voice wrote, trim its silence and level it."""
    samples = np.frombuffer(pcm[: len(pcm) // 2 * 2], "<i2").astype(np.float32) / np.float32(32768)
    peak = float(np.abs(samples).max(initial=0))
    letters = sum(letter.isascii() and letter.isalnum() for letter in text)
    if peak < 0.003 or len(samples) < 0.015 * letters * rate:  # silent, or cut short
        if not letters:
            return silence(0)  # a script that the voice cannot read is no fault
        raise VoiceFailed("The voice wrote no usable sound. Try another --voice.")
    audible = np.flatnonzero(np.abs(samples) > 0.01 * peak)
    samples = samples[max(audible[0] - rate // 100, 0) : audible[-1] + rate // 50]
    gain = min(_LOUDNESS / power(samples) ** 0.5, 0.8 / peak)
    return resample(samples * np.float32(gain), rate, VOICE_RATE)
