"""Turns OpenAI's Whisper checkpoints (safetensors) into int8 CTranslate2 models, without torch."""

import json
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.errors import HostError

SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

_Tensor = Callable[[str], NDArray[np.float32]]


def convert_whisper(source_dir: Path, target_dir: Path) -> None:
    """Write model.bin, config.json, vocabulary.json and tokenizer.json to `target_dir`."""
    from safetensors import SafetensorError

    source_dir, target_dir = Path(source_dir), Path(target_dir)
    for name in SOURCE_FILES:
        if not (source_dir / name).is_file():
            raise HostError(f"{source_dir} is not a Whisper checkpoint: it has no {name}.")
    try:
        spec = _read_spec(source_dir)
        spec.validate()
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise HostError(
            f"The Whisper checkpoint in {source_dir} is damaged ({cause}); fetch it again."
        ) from error
    spec.optimize(quantization="int8")
    target_dir.mkdir(parents=True, exist_ok=True)
    spec.save(str(target_dir))
    shutil.copyfile(source_dir / "tokenizer.json", target_dir / "tokenizer.json")


def _read_spec(source_dir: Path) -> Any:
    from ctranslate2.specs import WhisperSpec
    from safetensors import safe_open

    config = _read_json(source_dir / "config.json")
    generation = _read_json(source_dir / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(source_dir / "model.safetensors", framework="numpy") as weights:

        def tensor(name: str) -> NDArray[np.float32]:
            return np.asarray(weights.get_tensor(f"model.{name}"), dtype=np.float32)

        _fill_encoder(spec.encoder, tensor)
        _fill_decoder(spec.decoder, tensor)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.register_vocabulary(_vocabulary(_read_json(source_dir / "tokenizer.json"), config["vocab_size"]))
    return spec


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = [by_id[number] for number in range(len(by_id))]
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


def _fill_encoder(encoder: Any, tensor: _Tensor) -> None:
    _fill_linear(encoder.conv1, tensor, "encoder.conv1")
    _fill_linear(encoder.conv2, tensor, "encoder.conv2")
    encoder.position_encodings.encodings = tensor("encoder.embed_positions.weight")
    _fill_norm(encoder.layer_norm, tensor, "encoder.layer_norm")
    for number, layer in enumerate(encoder.layer):
        _fill_layer(layer, tensor, f"encoder.layers.{number}")


def _fill_decoder(decoder: Any, tensor: _Tensor) -> None:
    decoder.embeddings.weight = decoder.projection.weight = tensor("decoder.embed_tokens.weight")
    decoder.position_encodings.encodings = tensor("decoder.embed_positions.weight")
    _fill_norm(decoder.layer_norm, tensor, "decoder.layer_norm")
    for number, layer in enumerate(decoder.layer):
        name = f"decoder.layers.{number}"
        _fill_layer(layer, tensor, name)
        _fill_attention(layer.attention, tensor, f"{name}.encoder_attn", ("q", "kv"))


def _fill_layer(layer: Any, tensor: _Tensor, name: str) -> None:
    _fill_attention(layer.self_attention, tensor, f"{name}.self_attn", ("qkv",))
    _fill_linear(layer.ffn.linear_0, tensor, f"{name}.fc1")
    _fill_linear(layer.ffn.linear_1, tensor, f"{name}.fc2")
    _fill_norm(layer.ffn.layer_norm, tensor, f"{name}.final_layer_norm")


def _fill_attention(attention: Any, tensor: _Tensor, name: str, fused: tuple[str, ...]) -> None:
    """CTranslate2 keeps the projections of each group in `fused` as one matrix."""
    no_bias = np.zeros_like(tensor(f"{name}.q_proj.bias"))  # Whisper's keys have none
    for linear, group in zip(attention.linear, fused, strict=False):
        linear.weight = np.concatenate([tensor(f"{name}.{part}_proj.weight") for part in group])
        linear.bias = np.concatenate(
            [no_bias if part == "k" else tensor(f"{name}.{part}_proj.bias") for part in group]
        )
    _fill_linear(attention.linear[-1], tensor, f"{name}.out_proj")
    _fill_norm(attention.layer_norm, tensor, f"{name}_layer_norm")


def _fill_linear(linear: Any, tensor: _Tensor, name: str) -> None:
    linear.weight, linear.bias = tensor(f"{name}.weight"), tensor(f"{name}.bias")


def _fill_norm(norm: Any, tensor: _Tensor, name: str) -> None:
    norm.gamma, norm.beta = tensor(f"{name}.weight"), tensor(f"{name}.bias")
