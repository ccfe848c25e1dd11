"""ONNX Runtime on a Windows that lacks Microsoft's C++ library, over a stand-in for the DLL loader."""

import importlib
import sys

import pytest

from host.errors import HostError
from host.models import store, store_worker
from host.recognition.whisper import WhisperRecogniser
from testkit.model_server import ModelServer


class NoDll:
    def find_spec(self, name, path, target=None):
        if name == "onnxruntime":
            raise ImportError("DLL load failed while importing onnxruntime_pybind11_state")


@pytest.mark.parametrize(
    "use",
    [
        lambda folder: WhisperRecogniser(folder, "en"),
        lambda folder: store.ensure("whisper-base"),
        lambda folder: store_worker.load_fault("whisper", folder),
    ],
    ids=["play", "fetch", "verify"],
)
def test_a_missing_visual_cpp_runtime_is_named_and_nothing_is_downloaded(use, tmp_path, monkeypatch):
    for module in ("onnxruntime", "filelock", "host.models.download"):
        importlib.import_module(module)  # while the platform is still the real one
    monkeypatch.delitem(sys.modules, "onnxruntime")
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as hub, monkeypatch.context() as windows:
        windows.setenv("HF_ENDPOINT", hub.url)
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "meta_path", [NoDll(), *sys.meta_path])
        with pytest.raises(HostError, match=r"Visual C\+\+ runtime.*vc_redist\.x64\.exe"):
            use(tmp_path)
    assert hub.requests == []
