"""A Whisper checkpoint of the right shape and a tiny size. It hears nothing."""

import json
import zlib
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

_MARKERS = ("endoftext", "startoftranscript", "notimestamps", "nocaptions", "startofprev")


def write_checkpoint(folder: Path, width: int = 64, salt: str = "") -> Path:
    """Its numbers follow from each tensor's name and `salt` alone."""
    shapes = {
        "encoder.conv1": (width, 80, 3),
        "encoder.conv2": (width, width, 3),
        **{f"{side}.layer_norm": (width,) for side in ("encoder", "decoder")},
    }
    for layer in ("encoder.layers.0", "decoder.layers.0"):
        shapes |= {f"{layer}.fc{number}": (width, width) for number in (1, 2)}
        shapes[f"{layer}.final_layer_norm"] = (width,)
        for block in ("self_attn", "encoder_attn")[: 1 + layer.startswith("decoder")]:
            shapes |= {f"{layer}.{block}.{part}_proj": (width, width) for part in ("q", "k", "v", "out")}
            shapes[f"{layer}.{block}_layer_norm"] = (width,)
    words = [".", "!", "?", "...", "a", "b"]
    tensors = {f"{name}.weight": shape for name, shape in shapes.items()}
    tensors |= {f"{name}.bias": (width,) for name in shapes if not name.endswith("k_proj")}
    tensors |= {f"{side}.embed_positions.weight": (8 * width, width) for side in ("encoder", "decoder")}
    tensors["decoder.embed_tokens.weight"] = (len(words) + len(_MARKERS), width)
    folder.mkdir(parents=True, exist_ok=True)
    save_file(
        {f"model.{name}": _numbers(salt + name, shape) for name, shape in tensors.items()},
        folder / "model.safetensors",
    )
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False) | {"special": True}
    markers = [{"id": id, "content": f"<|{it}|>", **flags} for id, it in enumerate(_MARKERS, len(words))]
    vocabulary = {"type": "BPE", "vocab": {word: id for id, word in enumerate(words)}, "merges": []}
    sizes = {f"{side}_{it}": 1 for side in ("encoder", "decoder") for it in ("layers", "attention_heads")}
    files = {
        "config.json": sizes | {"d_model": width, "vocab_size": len(words) + len(_MARKERS)},
        "generation_config.json": {"suppress_tokens": [], "begin_suppress_tokens": [], "alignment_heads": []},
        "tokenizer.json": {"version": "1.0", "added_tokens": markers, "model": vocabulary},
    }
    for name, content in files.items():
        (folder / name).write_text(json.dumps(content), "utf-8")
    return folder


def _numbers(name: str, shape: tuple[int, ...]) -> np.ndarray:
    steps = np.arange(np.prod(shape), dtype=np.int64) + zlib.crc32(name.encode()) % 1000
    return ((steps**2 * 7919 % 1009 - 504) / 2048).astype(np.float32).reshape(shape)
