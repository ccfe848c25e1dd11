"""Converts and loads models in a process of their own.

A damaged model can abort the process that loads it, and a conversion needs more memory than a game.
"""

import errno
import importlib.util
import json
from collections.abc import Callable
from pathlib import Path

from host.errors import HostError
from host.models.catalogue import Kind
from host.models.sessions import session
from host.models.whisper_runtime import load_onnxruntime
from host.worker import call_in_child

_TIME_LIMIT_SECONDS = 900


def convert(name: str, source: Path, target: Path, kind: Kind = "whisper") -> None:
    """Writes the form in which the store keeps a model."""
    target.mkdir(exist_ok=True)
    if reason := _fault_in_child(_convert if kind == "whisper" else _expose_layers, source, target):
        raise HostError(f"Cannot convert {name} ({reason}). Check the files, or try a smaller model.")


def require_loading(name: str, kind: Kind, folder: Path) -> None:
    if fault := load_fault(kind, folder):
        raise HostError(f"{name} does not load ({fault}). Get a fresh copy of it.")


def load_fault(kind: Kind, folder: Path) -> str | None:
    """Why the model does not load, or None if it does."""
    if kind == "whisper":
        load_onnxruntime()  # so that its failure is not blamed on the model
    loaders = {"whisper": _load_whisper, "vosk": _load_vosk, "piper": _load_piper, "turns": _load_turns}
    return _fault_in_child(loaders[kind], folder)


def _fault_in_child(job: Callable[..., None], *folders: Path) -> str | None:
    try:
        call_in_child(job, *folders, timeout=_TIME_LIMIT_SECONDS)
    except Exception as error:  # these libraries raise bare Exception
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise  # a full disk is not the model's fault
        return " ".join(str(error).split())[:160].rstrip(".") or type(error).__name__
    return None


def _convert(source: Path, target: Path) -> None:
    from host.models.whisper_convert import convert_whisper

    convert_whisper(source, target)


def _expose_layers(source: Path, target: Path) -> None:
    """Our own network reads the first and the last recurrent layer of pyannote's."""
    import onnx

    model, layers = onnx.load(source / "model.onnx"), ("/lstm/Reshape_output_0", "/lstm/Transpose_5_output_0")
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, layers))
    onnx.save(model, target / "model.onnx")


def _load_turns(folder: Path) -> None:
    session(folder / "model.onnx")


def _load_whisper(folder: Path) -> None:
    from host.recognition.whisper_model import WhisperModel

    WhisperModel(folder, "en")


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
