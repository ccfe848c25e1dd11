"""Reads a Whisper model's weights from any of the forms in which it is published."""

import struct
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from numpy.typing import NDArray
from safetensors import safe_open

Floats = NDArray[np.float32]
# By the names in OpenAI's checkpoints. Each is read when it is called for, since all together fill gigabytes.
Weights = dict[str, Callable[[], Floats]]

_TYPES = ("float32", "int8", "int16", "int32", "float16")  # by their number in model.bin
_STACKED = {  # the layers that model.bin holds under one name, one below the other
    "self_attention/layer_norm": ["self_attn_layer_norm"],
    "self_attention/linear_0": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "self_attention/linear_1": ["self_attn.out_proj"],
    "attention/layer_norm": ["encoder_attn_layer_norm"],
    "attention/linear_0": ["encoder_attn.q_proj"],
    "attention/linear_1": ["encoder_attn.k_proj", "encoder_attn.v_proj"],
    "attention/linear_2": ["encoder_attn.out_proj"],
    "ffn/layer_norm": ["final_layer_norm"],
    "ffn/linear_0": ["fc1"],
    "ffn/linear_1": ["fc2"],
    "embeddings": ["embed_tokens"],
    "position_encodings": ["embed_positions"],
}


def read_weights(folder: Path) -> Weights:
    if (folder / "model.bin").exists():
        return _from_ctranslate2(folder / "model.bin")
    if (folder / "model.safetensors").exists():
        return from_safetensors(folder / "model.safetensors")
    if not (files := sorted(folder.rglob("??coder_model*_quantized.onnx"))):
        raise ValueError("it has no model.safetensors")
    return {name: read for file in files for name, read in _from_onnx(file).items()}


def from_safetensors(path: Path) -> Weights:
    def read(name: str) -> Floats:
        with safe_open(path, framework="numpy") as file:  # anew, or all that was read would stay in memory
            return np.asarray(file.get_tensor(name), np.float32)

    with safe_open(path, framework="numpy") as file:
        return {name.removeprefix("model."): partial(read, name) for name in file.keys()}  # noqa: SIM118


def _from_onnx(path: Path) -> Weights:
    """The 8-bit export of onnx-community. A matrix has no name there, but the node that uses it has."""
    graph, side = onnx.load(path).graph, path.name.partition("_")[0]
    tensors = {it.name.replace("_merged_0", ""): it for it in graph.initializer}

    def read(name: str) -> Floats:
        if name in tensors:
            return np.array(onnx.numpy_helper.to_array(tensors[name]), np.float32)
        return (read(f"{name}_quantized") - read(f"{name}_zero_point")) * read(f"{name}_scale")

    def full(name: str) -> str:
        return f"{side}.{name.rpartition(f'{side}.')[2]}"

    def transposed(name: str) -> Floats:
        return read(name).T

    names = {name.removesuffix("_quantized") for name in tensors}
    weights: Weights = {full(name): partial(read, name) for name in names}
    for node in _nodes(graph):
        if node.op_type == "MatMulInteger":
            layer = full(".".join(node.name.split("/")[1:-1]))
            matrix = node.input[1].replace("_merged_0", "").removesuffix("_quantized")
            weights[f"{layer}.weight"] = partial(transposed, matrix)
    return weights


def _nodes(graph: onnx.GraphProto) -> Iterator[onnx.NodeProto]:
    for node in graph.node:
        yield node
        if node.op_type == "If":
            for branch in node.attribute:
                yield from branch.g.node


def _from_ctranslate2(path: Path) -> Weights:
    """The form of faster-whisper's models, and of those that earlier releases installed."""
    variables, weights = _variables(path), Weights()

    def read(name: str, part: int, parts: int) -> Floats:
        stored = variables[name]
        rows = slice(part * len(stored) // parts, (part + 1) * len(stored) // parts)
        scale = variables[f"{name}_scale"][rows] if f"{name}_scale" in variables else np.float32(1)
        return np.asarray((stored[rows].T / scale).T, np.float32)

    for name in variables:
        side, *steps = name.split("/")
        if steps and steps[0].removeprefix("layer_").isdigit():
            side += f".layers.{steps.pop(0).removeprefix('layer_')}"
        layer = "/".join(steps[:-1])
        parts = _STACKED.get(layer, [layer])
        if name.endswith(("weight", "gamma", "encodings", "bias", "beta")):
            kind = "bias" if name.endswith(("bias", "beta")) else "weight"
            for number, part in enumerate(parts):
                weights[f"{side}.{part}.{kind}"] = partial(read, name, number, len(parts))
    return weights


def _variables(path: Path) -> dict[str, NDArray[Any]]:
    content, variables = np.memmap(path, np.uint8, "r"), {}
    try:
        with path.open("rb") as file:
            if _number(file, "I") != 6 or _text(file) != "WhisperSpec":
                raise ValueError(f"{path.name} is no Whisper model of CTranslate2")
            _number(file, "I")  # its revision
            for _ in range(_number(file, "I")):
                name = _text(file)
                shape = [_number(file, "I") for _ in range(_number(file, "B"))]
                kind, size = _TYPES[_number(file, "B")], _number(file, "I")
                variables[name] = np.ndarray(shape, kind, content, file.tell())
                file.seek(size, 1)
            aliases = [(_text(file), _text(file)) for _ in range(_number(file, "I"))]
            return variables | {alias: variables[name] for alias, name in aliases}
    except (struct.error, TypeError, LookupError):
        raise ValueError(f"{path.name} is cut short, or holds numbers of an unknown type") from None


def _number(file: IO[bytes], code: str) -> int:
    number: int = struct.unpack(f"<{code}", file.read(struct.calcsize(code)))[0]
    return number


def _text(file: IO[bytes]) -> str:
    size = _number(file, "H")
    return str(struct.unpack(f"{size - 1}sx", file.read(size))[0], "utf-8")
