"""Converts and loads models in a process of their own.

A damaged model can abort the process that loads it, and a conversion needs more memory than a game.
"""

import errno
import importlib.util
import json
import subprocess
import sys
from pathlib import Path

from host.errors import HostError
from host.models.catalogue import Kind
from host.models.whisper_runtime import load_ctranslate2

_TIME_LIMIT_SECONDS = 900
_DISK_FULL_STATUS = 28


def convert(name: str, source: Path, target: Path) -> None:
    """Writes the form of a Whisper model that the recogniser reads."""
    load_ctranslate2()  # so that its failure is not blamed on the model
    if reason := _run("convert", source, target):
        raise HostError(f"Cannot convert {name} ({reason}). Check the files, or try a smaller model.")


def load_fault(kind: Kind, folder: Path) -> str | None:
    """Why the model does not load, or None if it does."""
    if kind == "whisper":
        load_ctranslate2()
    return _run(kind, folder)


def _run(job: str, *folders: Path) -> str | None:
    command = [sys.executable, "-P", "-X", "utf8", "-m", __name__, job, *map(str, folders)]
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIME_LIMIT_SECONDS
        )
    except subprocess.TimeoutExpired:
        return "it took too long"
    if done.returncode == 0:
        return None
    if done.returncode == _DISK_FULL_STATUS:
        raise OSError(errno.ENOSPC, "No space left on device")
    said = done.stdout.decode(errors="replace").strip().splitlines()
    return said[-1][:160].rstrip(".") if said else "it crashed or ran out of memory"


def _convert(source: Path, target: Path) -> None:
    from host.models.whisper_convert import convert_whisper

    convert_whisper(source, target)


def _load_whisper(folder: Path) -> None:
    import ctranslate2
    import tokenizers

    ctranslate2.models.Whisper(str(folder), compute_type="int8")
    tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))


def _load_vosk(folder: Path) -> None:
    import vosk

    from host.recognition.vosk_recogniser import load_model

    vosk.KaldiRecognizer(load_model(folder), 16000)


def _load_piper(folder: Path) -> None:
    (weights,) = folder.glob("*.onnx")
    if "phoneme_id_map" not in json.loads(weights.with_suffix(".onnx.json").read_bytes()):
        raise ValueError("its .onnx.json does not describe a Piper voice")
    if importlib.util.find_spec("piper"):  # an optional extra
        import piper

        piper.PiperVoice.load(weights)


def _main(job: str, *folders: str) -> int:
    loaders = {"whisper": _load_whisper, "vosk": _load_vosk, "piper": _load_piper}
    try:
        if job == "convert":
            _convert(*map(Path, folders))
        else:
            loaders[job](Path(folders[0]))
    except Exception as error:  # these libraries raise bare Exception
        print(" ".join(str(error).split()) or type(error).__name__)
        return _DISK_FULL_STATUS if getattr(error, "errno", None) == errno.ENOSPC else 1
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
