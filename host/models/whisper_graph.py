"""Writes a Whisper model as two ONNX graphs, for a window of any length and a tree of wordings.

encoder.onnx: features (1, bands, frames) -> `heard`, each decoder layer's keys and values of the sound.
decoder.onnx: the next token of n wordings -> the log probabilities of the token after it. All wordings share
one `memory` of keys and values, and `mask` tells which of its entries belong to which wording.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from host.models.whisper_weights import Floats, Weights

_OPSETS = (helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1))
_RUNTIME_OPS = ("DynamicQuantizeMatMul", "Gelu")
_ALIGNMENT = 65536  # at which every system can map a file
_HEAD = 64  # numbers in each attention head, in every size of Whisper


def write_graphs(weights: Weights, folder: Path) -> None:
    for name, build in (("encoder", _encoder), ("decoder", _decoder)):
        with (folder / f"{name}.weights").open("wb") as data:
            graph = _Graph(weights, data)
            build(graph)
        graph.save(folder / f"{name}.onnx")


def _encoder(graph: "_Graph") -> None:
    weights = graph.weights
    state = graph.input("features", (1, weights["encoder.conv1.weight"]().shape[1], None))
    for layer, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = weights[f"{layer}.weight"](), weights[f"{layer}.bias"]()
        state = graph.op("Gelu", graph.op("Conv", state, kernel, bias, pads=(1, 1), strides=(stride,)))
    state = graph.op("Transpose", graph.op("Squeeze", state, np.array([0])))
    frames = graph.op("Shape", state, end=1)
    positions = graph.op("Slice", weights["encoder.embed_positions.weight"](), np.array([0]), frames)
    state = graph.op("Add", state, positions)
    for layer in graph.layers("encoder"):
        block = f"{layer}.self_attn"
        state = graph.attend(block, state, *graph.heads(block, graph.norm(f"{block}_", state), "qkv"))
        state = graph.feed_forward(layer, state)
    sound = graph.norm("encoder.", state)
    for number, layer in enumerate(graph.layers("decoder")):
        for kind, part in zip("kv", graph.heads(f"{layer}.encoder_attn", sound, "kv"), strict=True):
            graph.output(f"heard_{kind}{number}", part)


def _decoder(graph: "_Graph") -> None:
    tokens, positions = (graph.input(name, (None,), TensorProto.INT64) for name in ("tokens", "positions"))
    embeddings = graph.weights["decoder.embed_tokens.weight"]()
    mask, shape = graph.input("mask", (None, None)), (embeddings.shape[1] // _HEAD, None, _HEAD)
    table, steps = _in_eight_bits(embeddings)
    rows = graph.op("Cast", graph.op("Gather", table, tokens), to=TensorProto.FLOAT)
    state = graph.op("Mul", rows, graph.op("Gather", steps[:, None], tokens))
    places = graph.op("Gather", graph.weights["decoder.embed_positions.weight"](), positions)
    state = graph.op("Add", state, places)
    for number, layer in enumerate(graph.layers("decoder")):
        block = f"{layer}.self_attn"
        query, *latest = graph.heads(block, graph.norm(f"{block}_", state), "qkv")
        keys, values = (
            graph.output(
                f"next_memory_{kind}{number}",
                graph.op("Concat", graph.input(f"memory_{kind}{number}", shape), it, axis=1),
            )
            for kind, it in zip("kv", latest, strict=True)
        )
        state = graph.attend(block, state, query, keys, values, mask)
        block = f"{layer}.encoder_attn"
        (query,) = graph.heads(block, graph.norm(f"{block}_", state), "q")
        keys, values = (graph.input(f"heard_{kind}{number}", shape) for kind in "kv")
        state = graph.feed_forward(layer, graph.attend(block, state, query, keys, values))
    wanted = graph.input("wanted", (None,), TensorProto.INT64)
    state = graph.op("Gather", graph.norm("decoder.", state), wanted)
    graph.output("scores", graph.op("LogSoftmax", graph.product(state, table, steps)))


def _in_eight_bits(matrix: Floats) -> tuple[NDArray[np.int8], Floats]:
    """The numbers, and for each row the size of one step.

    The sum of each two neighbours fits in eight bits too. An x86 processor without VNNI multiplies them by
    inputs of up to 255 and adds the two products in 16 bits, which would overflow otherwise.
    """
    pairs = matrix[:, ::2] + matrix[:, 1::2]
    peaks = np.max([it for part in (matrix, pairs) for it in (part.max(axis=1), -part.min(axis=1))], axis=0)
    steps = np.where(peaks > 0, peaks / 127, 1).astype(np.float32)
    scaled = matrix / steps[:, None]
    return np.rint(scaled, out=scaled).astype(np.int8), steps


class _Graph:
    def __init__(self, weights: Weights, data: IO[bytes]) -> None:
        self.weights, self._data = weights, data
        self._graph = onnx.GraphProto(name="whisper")

    def layers(self, side: str) -> list[str]:
        count = sum(name.startswith(side) and name.endswith("fc1.bias") for name in self.weights)
        return [f"{side}.layers.{number}" for number in range(count)]

    def input(self, name: str, shape: Sequence[int | None], kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> str:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        return value

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self._node(kind, inputs, 1, **attributes)[0]

    def norm(self, prefix: str, state: str) -> str:
        gain, bias = (self.weights[f"{prefix}layer_norm.{part}"]() for part in ("weight", "bias"))
        return self.op("LayerNormalization", state, gain, bias)

    def product(self, state: str, matrix: NDArray[np.int8], steps: Floats) -> str:
        """Each row of the state is brought to one size first, since Whisper has a few huge ones."""
        size = self.op("ReduceMax", self.op("Abs", state), axes=(-1,))
        product = self.op("DynamicQuantizeMatMul", self.op("Div", state, size), matrix.T, steps)
        return self.op("Mul", product, size)

    def linear(self, state: str, *layers: str) -> str:
        """The layers' results, side by side. Whisper's keys have no bias."""
        matrices = [self.weights[f"{layer}.weight"]() for layer in layers]
        zeros = np.zeros(len(matrices[0]), np.float32)
        biases = [zeros if it.endswith("k_proj") else self.weights[f"{it}.bias"]() for it in layers]
        product = self.product(state, *_in_eight_bits(np.concatenate(matrices)))
        return self.op("Add", product, np.concatenate(biases))

    def heads(self, block: str, state: str, parts: str) -> list[str]:
        """For each of q, k and v that is among the parts: (heads, rows, 64)"""
        state = self.linear(state, *(f"{block}.{part}_proj" for part in parts))
        heads = self.op("Transpose", self.op("Reshape", state, np.array([0, -1, _HEAD])), perm=(1, 0, 2))
        return self._node("Split", [heads], len(parts), axis=0) if len(parts) > 1 else [heads]

    def attend(
        self, block: str, state: str, query: str, keys: str, values: str, mask: str | None = None
    ) -> str:
        scores = self.op("MatMul", query, self.op("Transpose", keys, perm=(0, 2, 1)))
        scores = self.op("Mul", scores, np.array(_HEAD**-0.5, np.float32))
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        attended = self.op("Transpose", self.op("MatMul", shares, values), perm=(1, 0, 2))
        return self.op("Add", state, self.linear(self.op("Flatten", attended), f"{block}.out_proj"))

    def feed_forward(self, layer: str, state: str) -> str:
        inner = self.op("Gelu", self.linear(self.norm(f"{layer}.final_", state), f"{layer}.fc1"))
        return self.op("Add", state, self.linear(inner, f"{layer}.fc2"))

    def save(self, path: Path) -> None:
        path.write_bytes(
            helper.make_model(self._graph, opset_imports=_OPSETS, ir_version=8).SerializeToString()
        )

    def _node(
        self, kind: str, inputs: Sequence[str | NDArray[Any]], outputs: int, **attributes: Any
    ) -> list[str]:
        names = [it if isinstance(it, str) else self._constant(it) for it in inputs]
        results = [f"{kind}_{len(self._graph.node)}_{number}" for number in range(outputs)]
        domain = "com.microsoft" if kind in _RUNTIME_OPS else ""
        self._graph.node.append(helper.make_node(kind, names, results, domain=domain, **attributes))
        return results

    def _constant(self, value: NDArray[Any]) -> str:
        """A large one goes into the weights file, which is mapped and not copied when it is loaded."""
        tensor = numpy_helper.from_array(value, f"constant_{len(self._graph.initializer)}")
        if value.nbytes >= _ALIGNMENT:
            self._data.write(bytes(-self._data.tell() % _ALIGNMENT))
            location = Path(self._data.name).name
            onnx.external_data_helper.set_external_data(tensor, location, self._data.tell(), value.nbytes)
            self._data.write(tensor.raw_data)
            tensor.ClearField("raw_data")
        self._graph.initializer.append(tensor)
        return str(tensor.name)
