"""The 8-bit graphs on x86 processors without VNNI, which add two products in 16 bits."""

import platform
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest

from host.models.whisper_convert import convert_whisper
from testkit.tiny_whisper import write_checkpoint

ENCODE = """
import sys, numpy as np
from host.models.whisper_runtime import load_onnxruntime
session = load_onnxruntime().InferenceSession(sys.argv[1])
features = np.random.default_rng(0).normal(size=(1, 80, 40)).astype(np.float32)
np.save(sys.argv[2], session.run(None, {"features": features}))
"""


@pytest.fixture
def graphs(tmp_path):
    convert_whisper(write_checkpoint(tmp_path / "checkpoint"), tmp_path / "model")
    return tmp_path / "model"


@pytest.mark.parametrize("name", ["encoder.onnx", "decoder.onnx"])
def test_no_input_can_make_two_products_overflow(graphs, name):
    graph = onnx.load(graphs / name).graph
    used = {node.input[1] for node in graph.node if node.op_type == "DynamicQuantizeMatMul"}
    matrices = [onnx.numpy_helper.to_array(it).astype(int) for it in graph.initializer if it.name in used]
    assert len(matrices) >= 5
    for matrix in matrices:
        assert 255 * np.abs(matrix[::2] + matrix[1::2]).max() < 2**15


@pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"), reason="needs x86-64 and qemu-user"
)
def test_a_processor_without_vnni_computes_the_same(graphs, tmp_path):
    def encoded(*emulator):
        command = [*emulator, sys.executable, "-c", ENCODE, graphs / "encoder.onnx", tmp_path / "heard.npy"]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return np.load(tmp_path / "heard.npy")

    here, there = encoded(), encoded("qemu-x86_64", "-cpu", "Haswell")
    assert np.linalg.norm(there - here) < 0.005 * np.linalg.norm(here)
