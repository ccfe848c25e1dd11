"""Turns OpenAI's Whisper checkpoints (safetensors) into the store's 8-bit form, without torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host.errors import HostError
from host.models.whisper_weights import quantised, write_variables

SOURCE_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")

# Settings without which CTranslate2, and so an earlier release, would not read the file.
_SWITCHES = {"activation": 3, "pre_norm": 1, "scale_embeddings": 0}


def convert_whisper(source_dir: Path, target_dir: Path) -> None:
    """Write model.bin, config.json, vocabulary.json and tokenizer.json to `target_dir`."""
    from safetensors import SafetensorError

    source_dir, target_dir = Path(source_dir), Path(target_dir)
    for name in SOURCE_FILES:
        if not (source_dir / name).is_file():
            raise HostError(f"{source_dir} is not a Whisper checkpoint: it has no {name}.")
    try:
        config, generation, tokenizer = (
            json.loads((source_dir / name).read_bytes()) for name in SOURCE_FILES[:3]
        )
        variables = _variables(source_dir / "model.safetensors", config)
        vocabulary = _vocabulary(tokenizer, config["vocab_size"])
        settings = {
            "suppress_ids": generation["suppress_tokens"],
            "suppress_ids_begin": generation["begin_suppress_tokens"],
            "alignment_heads": generation["alignment_heads"],
            "lang_ids": sorted(generation.get("lang_to_id", {}).values()),
        }
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        cause = " ".join(str(error).split())
        raise HostError(
            f"The Whisper checkpoint in {source_dir} is damaged ({cause}); fetch it again."
        ) from error
    target_dir.mkdir(parents=True, exist_ok=True)
    aliases = {"decoder/projection/weight": "decoder/embeddings/weight"}
    write_variables(target_dir / "model.bin", variables, aliases)
    for name, content in (("config.json", settings), ("vocabulary.json", vocabulary)):
        (target_dir / name).write_text(json.dumps(content), "utf-8")
    shutil.copyfile(source_dir / "tokenizer.json", target_dir / "tokenizer.json")


def checkpoint_layers(stored: str) -> list[str]:
    """The checkpoint's layers that a layer of model.bin holds, one below the other."""
    side, *path = stored.split("/")
    if len(path) == 1:
        return [f"{side}.{path[0]}"]
    layer, block, part = f"{side}.layers.{path[0].removeprefix('layer_')}", path[1], path[2]
    return [f"{layer}.{name}" for name in _BLOCKS[block][part]]


_BLOCKS = {
    "self_attention": {
        "layer_norm": ["self_attn_layer_norm"],
        "linear_0": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
        "linear_1": ["self_attn.out_proj"],
    },
    "attention": {
        "layer_norm": ["encoder_attn_layer_norm"],
        "linear_0": ["encoder_attn.q_proj"],
        "linear_1": ["encoder_attn.k_proj", "encoder_attn.v_proj"],
        "linear_2": ["encoder_attn.out_proj"],
    },
    "ffn": {"layer_norm": ["final_layer_norm"], "linear_0": ["fc1"], "linear_1": ["fc2"]},
}


def _variables(checkpoint: Path, config: Any) -> dict[str, NDArray[Any]]:
    from safetensors import safe_open

    variables: dict[str, NDArray[Any]] = {
        f"decoder/{key}": np.array(it, np.int8) for key, it in _SWITCHES.items()
    }
    with safe_open(checkpoint, framework="numpy") as file:

        def tensor(name: str) -> NDArray[np.float32]:
            if name.endswith("k_proj.bias"):  # Whisper's keys have none
                return np.zeros(config["d_model"], np.float32)
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

        def store_matrix(name: str, weight: NDArray[np.float32]) -> None:
            variables[f"{name}/weight"], variables[f"{name}/weight_scale"] = quantised(weight)

        layers = ["encoder/conv1", "encoder/conv2"]
        store_matrix("decoder/embeddings", tensor("decoder.embed_tokens.weight"))
        for side in ("encoder", "decoder"):
            variables[f"{side}/num_heads"] = np.array(config[f"{side}_attention_heads"], np.int16)
            variables[f"{side}/position_encodings/encodings"] = tensor(f"{side}.embed_positions.weight")
            layers += [f"{side}/layer_norm"] + [
                f"{side}/layer_{number}/{block}/{part}"
                for number in range(config[f"{side}_layers"])
                for block, parts in _BLOCKS.items()
                for part in parts
                if (side, block) != ("encoder", "attention")
            ]
        for layer in layers:
            weight, bias = (
                np.concatenate([tensor(f"{part}.{kind}") for part in checkpoint_layers(layer)])
                for kind in ("weight", "bias")
            )
            if layer.endswith("layer_norm"):
                variables[f"{layer}/gamma"], variables[f"{layer}/beta"] = weight, bias
            else:
                store_matrix(layer, weight)
                variables[f"{layer}/bias"] = bias
    return variables


def _vocabulary(tokenizer: Any, size: int) -> list[str]:
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    by_id |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    tokens = [by_id[number] for number in range(len(by_id))]
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]
