"""The low-rank adapters in models/adapters, which teach a stock Whisper the table."""

from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from host.models.whisper_convert import checkpoint_layers
from host.models.whisper_weights import Matrix, Variables, as_floats
from host.paths import shipped


def adapter_for(variables: Variables) -> Path | None:
    """Goes by numbers that an adapter keeps of its model, since a user's own model may have any name."""
    for path in sorted(shipped("models/adapters").glob("*.safetensors")):
        with safe_open(path, framework="numpy") as file:
            if all(
                np.array_equal(
                    file.get_tensor(f"{side}.layer_norm.bias"), variables[f"{side}/layer_norm/beta"]
                )
                for side in ("encoder", "decoder")
            ):
                return path
    return None


class MergedWeights:
    """A model's matrices, with what its adapter adds to them."""

    def __init__(self, variables: Variables) -> None:
        adapter = adapter_for(variables)
        self.variables = variables
        self._factors = load_file(adapter) if adapter else {}

    def matrix(self, layer: str) -> Matrix:
        weight, parts = as_floats(self.variables, f"{layer}/weight"), checkpoint_layers(layer)
        for rows, part in zip(np.split(weight, len(parts)), parts, strict=True):
            if f"{part}.up" in self._factors:
                up, down = (self._factors[f"{part}.{factor}"].astype(np.float32) for factor in ("up", "down"))
                rows += up @ down
        return weight
