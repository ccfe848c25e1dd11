"""Reading published weights, and merging an adapter into them."""

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from safetensors.numpy import save_file

from host.models import whisper_convert
from host.models.whisper_weights import read_weights
from testkit.tiny_whisper import write_checkpoint


def test_a_quantised_export_is_read_by_the_names_of_its_nodes(tmp_path):
    tensors = {
        "onnx::MatMul_7_merged_0_quantized": np.array([[10, 12, 14], [0, 2, 255]], np.uint8),
        "onnx::MatMul_7_merged_0_zero_point": np.array(10, np.uint8),
        "onnx::MatMul_7_merged_0_scale": np.array(0.5, np.float32),
        "model.decoder.layers.0.fc1.bias_merged_0": np.ones(3, np.float32),
    }
    product = helper.make_node(
        "MatMulInteger", ["x", next(iter(tensors))], [], "/model/decoder/layers.0/fc1/M"
    )
    choice = helper.make_node("If", [], [], then_branch=helper.make_graph([product], "branch", [], []))
    constants = [numpy_helper.from_array(value, name) for name, value in tensors.items()]
    graph = helper.make_graph([choice], "merged", [], [], constants)
    onnx.save(helper.make_model(graph), tmp_path / "decoder_model_merged_quantized.onnx")
    weights = read_weights(tmp_path)
    assert weights["decoder.layers.0.fc1.weight"]().tolist() == [[0, -5], [1, -4], [2, 122.5]]
    assert weights["decoder.layers.0.fc1.bias"]().tolist() == [1, 1, 1]


def test_an_adapter_changes_its_own_layers_of_its_own_model(tmp_path, monkeypatch):
    own, other = (read_weights(write_checkpoint(tmp_path / it, salt=it)) for it in ("own", "other"))
    marks = {it: own[it]() for it in ("encoder.layer_norm.bias", "decoder.layer_norm.bias")}
    keys = "encoder.layers.0.self_attn.k_proj"
    factors = {f"{keys}.up": np.ones((64, 2), np.float16), f"{keys}.down": np.ones((2, 64), np.float16)}
    save_file(marks | factors, tmp_path / "adapter.safetensors")
    monkeypatch.setattr(whisper_convert, "shipped", lambda _: tmp_path)
    ((name, changed),) = whisper_convert.adapted_layers(own).items()
    assert name == f"{keys}.weight" and changed() - own[name]() == pytest.approx(2)
    assert whisper_convert.adapted_layers(other) == {}
