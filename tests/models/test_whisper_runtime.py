"""The real CTranslate2 package takes its Windows branch, over a stand-in for the DLL loader."""

import ctypes
import glob
import importlib.resources
import os
import sys

import pytest

from host.errors import HostError
from host.models import store, store_worker
from host.recognition.whisper import WhisperRecogniser
from testkit.model_server import ModelServer


@pytest.mark.parametrize(
    "use",
    [
        lambda folder: WhisperRecogniser(folder, "en"),
        lambda folder: store.ensure_or_stand_in("whisper-base.en"),
        lambda folder: store_worker.convert("mine", folder, folder),
        lambda folder: store_worker.load_fault("whisper", folder),
    ],
    ids=["play", "fetch", "add", "verify"],
)
def test_a_missing_visual_cpp_runtime_is_named_and_nothing_is_downloaded(use, tmp_path, monkeypatch):
    def load_library(path):
        raise FileNotFoundError(f"Could not find module '{path}' (or one of its dependencies).")

    for module in ("ctranslate2", "filelock", "host.models.download"):
        importlib.import_module(module)  # while the platform is still the real one
    monkeypatch.delitem(sys.modules, "ctranslate2")
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as hub, monkeypatch.context() as windows:
        windows.setenv("HF_ENDPOINT", hub.url)
        windows.setattr(sys, "platform", "win32")
        windows.setattr(os, "add_dll_directory", lambda _: None, raising=False)
        windows.setattr(glob, "glob", lambda pattern: ["ctranslate2.dll"] * pattern.endswith(".dll"))
        windows.setattr(ctypes, "CDLL", load_library)
        with pytest.raises(HostError, match=r"Visual C\+\+ runtime.*vc_redist\.x64\.exe"):
            use(tmp_path)
    assert hub.requests == []
