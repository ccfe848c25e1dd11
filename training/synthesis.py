"""The synthetic voices that are trained on. The Piper voices of the benchmarks are not among them."""

import io
import random
import subprocess
from functools import cache
from typing import Any

import numpy as np
import soundfile
import soxr

from host.audio.samples import RATE, Samples
from host.models import store

_PIPER = ("piper-en_US-bryce-medium", "piper-en_US-kristin-medium", "piper-en_US-norman-medium")
_FLITE = ("awb", "kal16", "rms", "slt")
_ACCENTS = {"en": ("en-us", "en-gb", "en-gb-scotland", "en-gb-x-gbclan", "en-029"), "de": ("de",)}
_VARIANTS = ("m1", "m2", "m3", "m4", "m6", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt4")


def say(engine: str, lang: str, text: str, chance: random.Random) -> Samples:
    slowness = chance.uniform(0.9, 1.35)
    if engine == "piper":
        from piper import SynthesisConfig

        voice = _piper(chance.choice(_PIPER))
        parts = voice.synthesize(f"{text}{chance.choice('..!?')}", SynthesisConfig(length_scale=slowness))
        sound, rate = np.concatenate([part.audio_float_array for part in parts]), voice.config.sample_rate
    else:
        if engine == "flite":
            command = ["flite", "-voice", chance.choice(_FLITE), "--setf", f"duration_stretch={slowness}"]
            command += ["-o", "/dev/stdout", "-t", text]
        else:
            command = ["espeak-ng", "-v", f"{chance.choice(_ACCENTS[lang])}+{chance.choice(_VARIANTS)}"]
            command += ["-s", str(round(175 / slowness)), "-p", str(chance.randint(30, 70))]
            command += ["--stdout", "--", text]
        wave = subprocess.run(command, capture_output=True, check=True).stdout
        sound, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return np.asarray(soxr.resample(sound, rate, RATE), np.float32)


@cache
def _piper(name: str) -> Any:
    import json

    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model = next(store.ensure(name).glob("*.onnx"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(0)
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_text("utf-8")))
    return PiperVoice(config=config, session=onnxruntime.InferenceSession(model, options))
