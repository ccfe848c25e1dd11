"""The checks of `doctor`: libraries, models, voice, devices and the room, then advice."""

import importlib.util
import sys
import time
from collections.abc import Callable
from contextlib import closing

from host.audio.devices import NOUNS, Side, SoundCard, choose_device, list_devices
from host.errors import HostError
from host.files import read_yaml
from host.hearing import Transcript
from host.models import store
from host.models.model_files import fault_in
from host.paths import content_dir
from host.recognition.recogniser import Stage, Transcribe
from host.recognition.runner import InlineRunner, ProcessRunner, Runner
from host.recognition.selection import Selection
from host.runtime.audio_io import open_live
from host.runtime.doctor.advice import advise, is_right
from host.runtime.doctor.sound_check import SoundCheck, SpokenWord
from host.voice.voices import Voice, has_piper, open_voice

_LIBRARIES = (
    "aiohttp",
    "hassil",
    "onnx",
    "onnxruntime",
    "pyttsx3",
    "sounddevice",
    "soundfile",
    "vosk",
)


class _NoRecogniser:
    """Lets the devices be checked even when no model loads."""

    lang = ""
    stages: frozenset[Stage] = frozenset()

    def transcribe(self, request: Transcribe) -> Transcript:
        return Transcript(())


class Checkup:
    def __init__(self, lang: str, show: Callable[[str], None]) -> None:
        self.problems: list[str] = []  # these prevent play by voice
        self.advice: list[str] = []
        self._lang, self._show = lang, show
        self._script = read_yaml(content_dir(lang) / "doctor.yaml")

    def libraries(self) -> None:
        if missing := [name for name in _LIBRARIES if importlib.util.find_spec(name) is None]:
            self._fail("Libraries", f"Missing: {', '.join(missing)}. Install party-host again.")
        else:
            self._report("Libraries", "all there" + (", and Piper" if has_piper() else "; Piper is optional"))

    def models(self) -> None:
        names, whole = store.stored_names(), []
        for name in names:
            if fault := fault_in(store.folder_of(name)):
                fix = f"Run `party-host models remove {name}`, then fetch or add it again."
                self._fail("Models", f"{name} is damaged: {fault}. {fix}")
            else:
                whole.append(name)
        if whole or not names:
            self._report("Models", ", ".join(whole) or "none yet; the first game fetches them")

    def voice(self, kind: str | None) -> Voice | None:
        voice = None
        try:
            if (voice := open_voice(kind, self._lang)) is None:
                self._report("Voice", "switched off")
                return None
            chosen = voice.name
            voice.render(self._script["words"][0])
            began = time.monotonic()
            voice.render(self._script["ask"].format(word=self._script["words"][0]))
        except HostError as error:
            if voice:
                voice.close()
            self._fail("Voice", str(error))
            return None
        self._report("Voice", f"{voice.name}, a sentence in {time.monotonic() - began:.2f} s")
        if voice.name != chosen:
            self.advice.append(
                f"The {chosen} voice failed, so {voice.name} speaks. Install that voice again."
            )
        return voice

    def devices(self, input: str | None, output: str | None) -> bool:
        try:
            devices = list_devices()
        except HostError as error:
            self._fail("Devices", str(error))
            return False
        usable = True
        for side, noun in NOUNS.items():
            try:
                chosen = choose_device(devices, side, input if side == "input" else output)
            except HostError as error:
                self._fail(noun.capitalize(), str(error))
                usable = False
                continue
            self._report(noun.capitalize(), f"{chosen.number} {chosen.name}, {chosen.rate} Hz")
            for other in devices:
                if other.channels(side) and other != chosen:
                    self._report("", f"or --{side} {other.number}: {other.name}")
        return usable

    def skip_devices(self) -> None:
        self._report("Devices", "not needed, since a phone is the microphone and the loudspeaker")

    def room(
        self, select: Callable[[], Selection], voice: Voice | None, input: str | None, output: str | None
    ) -> None:
        runner: Runner = InlineRunner(_NoRecogniser())
        try:
            runner = ProcessRunner(select())
        except HostError as error:
            self._fail("Recogniser", str(error))
        try:
            devices: dict[Side, str | None] = {"input": input, "output": output}
            with closing(runner), open_live(runner, voice, SoundCard(devices)) as (audio, microphone):
                self._measure(SoundCheck(audio, microphone), with_words=runner.is_concurrent)
                if audio.listener.fault:
                    self._fail("Recogniser", "It failed while listening. Run `party-host models verify`.")
        except HostError as error:
            self._fail("Sound", str(error))

    def conclude(self) -> None:
        self._show("\nAdvice")
        for line in [*dict.fromkeys(self.problems), *self.advice] or [
            "All is well. Run `party-host` to play."
        ]:
            self._show(f"- {line}")

    def _measure(self, check: SoundCheck, with_words: bool) -> None:
        _ask("Please stay quiet. You should hear a chime, ticking and the host's voice.")
        noise = check.noise()
        self._report("Noise", "exact silence" if noise is None else f"{noise:.0f} dBFS")
        if echo := check.echo(self._script["echo_test"]):
            removed = f"{echo.removed:.0f} dB of it removed"
            self._report("Echo", f"{echo.level:.0f} dBFS, {removed}, clipping {echo.clipped:.1%}")
        else:
            self._report(
                "Echo", "none: fine with a headset, but if you heard no chime, check the loudspeaker"
            )
        if with_words:
            words = self._words(check)
            (self.advice if words or echo or noise is not None else self.problems).extend(
                advise(noise, echo, words)
            )

    def _words(self, check: SoundCheck) -> list[SpokenWord]:
        answered: list[SpokenWord] = []
        for number, text in enumerate(self._script["words"]):
            _ask(request := self._script["ask"].format(word=text))
            if word := check.word(text, request):
                answered.append(word)
                verdict = "understood" if is_right(word) else f"heard as {word.heard[0]!r}"
                sound = f"level {word.level:.0f} dBFS, clipping {word.clipped:.1%}"
                self._report("Speech", f"{text}: {verdict} after {word.delay:.1f} s, {sound}")
            else:
                self._report("Speech", f"{text}: nothing heard")
                if number and not answered:
                    break
        return answered

    def _report(self, subject: str, finding: str) -> None:
        self._show(f"{subject:<12} {finding}")

    def _fail(self, subject: str, problem: str) -> None:
        self._report(subject, "PROBLEM: " + problem.split(". ")[0].rstrip("."))
        self.problems.append(problem)


def _ask(request: str) -> None:
    print(request, file=sys.stderr, flush=True)
