"""Whisper in torch for a window of any length, frozen but for a low-rank adapter on some linear layers."""

import json
import re
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

# The encoder learns the rooms. The decoder learns only where to look, so it keeps its vocabulary.
_ADAPTED = re.compile(r"(encoder\.layers\..*(_proj|fc\d)|decoder\..*encoder_attn\.[kv]_proj)\.weight")
_ADAPTER_GAIN = 2.0


class Network:
    def __init__(self, checkpoint: Path, rank: int) -> None:
        self._config = json.loads((checkpoint / "config.json").read_text("utf-8"))
        stored = load_file(checkpoint / "model.safetensors")
        self._weights = {name.removeprefix("model."): weight.float() for name, weight in stored.items()}
        self.adapter: dict[str, Tensor] = {}
        for name, weight in sorted(self._weights.items()):
            if _ADAPTED.fullmatch(name):
                outputs, inputs = weight.shape
                layer = name.removesuffix(".weight")
                self.adapter[f"{layer}.down"] = (
                    torch.randn(rank, inputs) / (3 * inputs) ** 0.5
                ).requires_grad_()
                self.adapter[f"{layer}.up"] = torch.zeros(outputs, rank, requires_grad=True)

    def logits(self, features: Tensor, tokens: Tensor, wanted: Tensor) -> Tensor:
        """For the positions that `wanted` marks."""
        weights, sound = self._weights, self._encode(features)
        state = weights["decoder.embed_tokens.weight"][tokens]
        state = state + weights["decoder.embed_positions.weight"][: tokens.shape[1]]
        for number in range(self._config["decoder_layers"]):
            layer = f"decoder.layers.{number}"
            state = state + self._attend(f"{layer}.self_attn", state, causal=True)
            state = state + self._attend(f"{layer}.encoder_attn", state, sound)
            state = state + self._feed_forward(layer, state)
        return self._norm("decoder.layer_norm", state[wanted]) @ weights["decoder.embed_tokens.weight"].T

    def save(self, file: Path, strength: float = 1.0) -> None:
        """A layer's weight changes by up @ down."""
        gains = {name: strength * _ADAPTER_GAIN if name.endswith(".up") else 1.0 for name in self.adapter}
        tensors = {name: (gains[name] * it.detach()).half() for name, it in self.adapter.items()}
        # By these the host knows the model that the adapter was made for.
        marks = {name: self._weights[name] for name in ("encoder.layer_norm.bias", "decoder.layer_norm.bias")}
        save_file(tensors | marks, file)

    def _encode(self, features: Tensor) -> Tensor:
        weights, state = self._weights, features
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            state = functional.conv1d(state, weights[f"{name}.weight"], weights[f"{name}.bias"], stride, 1)
            state = functional.gelu(state)
        state = state.transpose(1, 2) + weights["encoder.embed_positions.weight"][: state.shape[2]]
        for number in range(self._config["encoder_layers"]):
            layer = f"encoder.layers.{number}"
            state = state + self._attend(f"{layer}.self_attn", state)
            state = state + self._feed_forward(layer, state)
        return self._norm("encoder.layer_norm", state)

    def _attend(self, name: str, state: Tensor, sound: Tensor | None = None, causal: bool = False) -> Tensor:
        state = self._norm(f"{name}_layer_norm", state)
        source = state if sound is None else sound
        query, key, value = (
            self._linear(f"{name}.{part}_proj", it).unflatten(2, (-1, 64)).transpose(1, 2)
            for part, it in (("q", state), ("k", source), ("v", source))
        )
        attended = functional.scaled_dot_product_attention(query, key, value, is_causal=causal)
        return self._linear(f"{name}.out_proj", attended.transpose(1, 2).flatten(2))

    def _feed_forward(self, layer: str, state: Tensor) -> Tensor:
        inner = self._linear(f"{layer}.fc1", self._norm(f"{layer}.final_layer_norm", state))
        return self._linear(f"{layer}.fc2", functional.gelu(inner))

    def _linear(self, name: str, state: Tensor) -> Tensor:
        result = functional.linear(state, self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias"))
        if f"{name}.up" not in self.adapter:
            return result
        low = _ADAPTER_GAIN * functional.linear(state, self.adapter[f"{name}.down"])
        change = torch.addmm(result.flatten(0, 1), low.flatten(0, 1), self.adapter[f"{name}.up"].T)
        return change.view_as(result)

    def _norm(self, name: str, state: Tensor) -> Tensor:
        weights = self._weights
        return functional.layer_norm(
            state, state.shape[-1:], weights[f"{name}.weight"], weights[f"{name}.bias"]
        )
