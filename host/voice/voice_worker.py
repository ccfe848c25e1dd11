"""The child process in which pyttsx3 or Piper speaks.

It sends True when it is ready, then answers each text and speed with a rate and 16-bit mono samples.
INTERRUPT asks it to drop the latest text. If it does, it answers INTERRUPT.
"""

import functools
import json
import os
import queue
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from host.worker import connect_to_parent

WORDS_A_MINUTE = 165
INTERRUPT = False
IF_QUICK = "if-quick"  # as Piper's last argument: end at once on a computer that cannot keep up
_QUICK_ENOUGH = 4  # times faster than speech
_TRIAL = "1, 2, 3, 4, 5."  # which a voice of any language can read
_TRIAL_RESTS = (0, 0, 2, 5, 10)  # seconds before each try, since a computer is busiest as the host starts


class _Job:
    """A text to render, which the thread that reads the parent's messages may interrupt."""

    def __init__(self, text: str, speed: float = 1.0) -> None:
        self.text, self.speed = text, speed
        self.is_interrupted = False
        self.on_interrupt: Callable[[], None] = lambda: None

    def interrupt(self) -> None:
        self.is_interrupted = True
        self.on_interrupt()


Render = Callable[[_Job], tuple[int, bytes]]


def pick_voice(voices: Iterable[Any], tags: list[str]) -> str | None:
    """The id of the system voice that best fits the language tags, which are in order of preference."""
    offered = [(_language_tags(voice), str(voice.id)) for voice in voices]
    # macOS lists joke voices ("Bells", "Zarvox") beside the serious ones.
    offered.sort(key=lambda pair: any(mark in pair[1] for mark in ("speech.synthesis", "eloquence")))
    for wanted in tags:
        for fits in (str.__eq__, lambda tag, wanted: tag.startswith(wanted + "-")):
            for spoken, voice_id in offered:
                if any(fits(tag, wanted) for tag in spoken):
                    return voice_id
    return None


def _language_tags(voice: Any) -> list[str]:
    tags = [tag.decode(errors="ignore") if isinstance(tag, bytes) else str(tag) for tag in voice.languages]
    # Windows names the language only in the id: ...\TTS_MS_DE-DE_HEDDA_11.0
    tags += [part for part in str(voice.id).split("_") if len(part) == 5 and part[2] == "-"]
    return [tag.lower().replace("_", "-").lstrip("\x00\x01\x02\x03\x04\x05") for tag in tags]


def _system(*tags: str) -> Render:
    import pyttsx3

    engine = pyttsx3.init()
    voice = pick_voice(engine.getProperty("voices"), list(tags))
    if voice is None:
        raise LookupError("no system voice speaks the language")
    engine.setProperty("voice", voice)
    # espeak is still writing when runAndWait returns. Only it reports a start, so only it is waited for.
    written = threading.Event()
    written.set()
    engine.connect("started-utterance", lambda **_: written.clear())
    engine.connect("finished-utterance", lambda **_: written.set())

    @lru_cache(maxsize=1)
    def set_rate(rate: int) -> None:
        """espeak takes it up on its own thread, and runAndWait cancels whatever is still pending there."""
        engine.proxy.setBusy(False)
        engine.setProperty("rate", rate)
        for _ in range(20):
            time.sleep(0.01)
            if engine.getProperty("rate") == rate:
                return

    def render(job: _Job) -> tuple[int, bytes]:
        set_rate(round(WORDS_A_MINUTE * job.speed))
        with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
            path = Path(folder) / "line.wav"
            engine.proxy.setBusy(True)  # an idle engine begins at once, and on macOS runAndWait stops it
            engine.save_to_file(job.text, str(path))
            engine.runAndWait()
            written.wait()  # the parent keeps the time limit
            return _read_sound(path)

    return render


def _read_sound(path: Path) -> tuple[int, bytes]:
    try:
        with wave.open(str(path)) as sound:
            if (sound.getnchannels(), sound.getsampwidth()) == (1, 2):
                return sound.getframerate(), sound.readframes(sound.getnframes())
    except wave.Error:
        pass  # macOS writes AIFF, whatever the name
    import soundfile

    samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
    return rate, samples[:, 0].tobytes()


def _piper(model: str, condition: str = "") -> Render:
    from host.models.whisper_runtime import load_onnxruntime

    onnxruntime = load_onnxruntime()
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    onnxruntime.set_seed(0)  # the same lines in the same order sound the same
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(max((os.cpu_count() or 1) // 2, 1), 4)  # half are the recogniser's
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    config = PiperConfig.from_dict(json.loads(Path(model + ".json").read_text(encoding="utf-8")))

    def render(job: _Job) -> tuple[int, bytes]:
        run = onnxruntime.RunOptions()
        job.on_interrupt = lambda: setattr(run, "terminate", True)
        run.terminate = job.is_interrupted
        stoppable: Any = SimpleNamespace(run=functools.partial(session.run, run_options=run))
        pace = SynthesisConfig(length_scale=config.length_scale / job.speed)
        parts = PiperVoice(config=config, session=stoppable).synthesize(job.text, pace)
        return config.sample_rate, b"".join(part.audio_int16_bytes for part in parts)

    if condition == IF_QUICK and not _keeps_up(render):
        raise TimeoutError("this computer is too slow for Piper")
    return render


def _keeps_up(render: Render) -> bool:
    for rest in _TRIAL_RESTS:
        time.sleep(rest)
        began = time.monotonic()
        rate, sound = render(_Job(_TRIAL))
        if (time.monotonic() - began) * _QUICK_ENOUGH < len(sound) / 2 / rate:
            return True
    return False


def main(engine: str, *arguments: str) -> None:
    jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
    latest = _Job("")

    def receive(message: Any) -> None:
        nonlocal latest
        if message is INTERRUPT:
            latest.interrupt()
        else:
            jobs.put(latest := _Job(*message))

    send = connect_to_parent(receive)
    engines: dict[str, Callable[..., Render]] = {"system": _system, "piper": _piper}
    render = engines[engine](*arguments)
    send(True)
    while True:
        job = jobs.get()
        try:
            send(render(job))
        except Exception:  # onnxruntime stops a run by raising
            if not job.is_interrupted:
                raise
            send(INTERRUPT)


if __name__ == "__main__":
    main(*sys.argv[1:])
