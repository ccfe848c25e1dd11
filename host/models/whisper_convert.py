"""Turns a published Whisper model into the form that runs: our graphs, with the table adapter merged in."""

import json
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

from host.models.whisper_graph import write_graphs
from host.models.whisper_weights import Floats, Weights, from_safetensors, read_weights
from host.paths import shipped

_MARKS = ("encoder.layer_norm.bias", "decoder.layer_norm.bias")


def convert_whisper(source: Path, target: Path) -> None:
    weights = read_weights(source)
    if (source / "model.bin").exists():
        suppressed = json.loads((source / "config.json").read_bytes()).get("suppress_ids", [])
    else:
        suppressed = json.loads((source / "generation_config.json").read_bytes())["suppress_tokens"]
    target.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    changed = adapted_layers(weights)
    write_graphs(weights | changed, target)
    (target / "config.json").write_text(json.dumps({"suppress_ids": suppressed, "adapted": bool(changed)}))


def adapted_layers(weights: Weights) -> Weights:
    """Goes by numbers that an adapter keeps of its model, since a user's own model may have any name."""
    for adapter in map(from_safetensors, sorted(shipped("models/adapters").glob("*.safetensors"))):
        if all(np.array_equal(adapter[mark](), weights[mark]()) for mark in _MARKS):
            layers = (name.removesuffix(".up") for name in adapter if name.endswith(".up"))
            return {f"{it}.weight": partial(_merged, weights[f"{it}.weight"], adapter, it) for it in layers}
    return {}


def _merged(stock: Callable[[], Floats], adapter: Weights, layer: str) -> Floats:
    return stock() + adapter[f"{layer}.up"]() @ adapter[f"{layer}.down"]()
