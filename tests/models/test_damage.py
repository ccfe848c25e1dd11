"""Bytes that change in an installed Whisper model, while every file keeps its size."""

import os

import pytest
from msgspec.structs import replace

from host.errors import HostError
from host.models import local_models, store
from host.models.catalogue import RemoteFile, catalogue
from host.recognition.selection import Selection, select
from host.runtime.doctor.checkup import Checkup
from testkit.model_server import ModelServer
from testkit.tiny_whisper import write_checkpoint


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


@pytest.fixture
def model(tmp_path):
    return store.folder_of(local_models.add(write_checkpoint(tmp_path / "mine"), None, "en"))


def zero(file):
    """Returns what the file held."""
    whole, written = file.read_bytes(), file.stat().st_mtime_ns
    middle = len(whole) // 2
    file.write_bytes(whole[:middle] + bytes(40) + whole[middle + 40 :])
    os.utime(file, ns=(written, written + 10**10))  # for file systems with a coarse clock
    assert file.read_bytes() != whole
    return whole


def doctor():
    lines = []
    checkup = Checkup("en", lines.append)
    checkup.models()
    return " ".join(lines), checkup.problems


@pytest.mark.parametrize("name", ["encoder.weights", "tokenizer.json"])
def test_a_damaged_model_is_named_and_not_used(model, name):
    zero(model / name)
    assert f"{model.name} is damaged: {name} has changed" in doctor()[1][0]
    assert store.damage(model.name) == f"{name} has changed"
    with pytest.raises(HostError, match=f"{name} has changed.*models add"):
        select(None, "en", model.name)


def test_a_damaged_model_of_the_catalogue_is_fetched_again(tmp_path, models, monkeypatch, capsys):
    checkpoint = write_checkpoint(tmp_path / "hub" / "onnx-community" / "whisper-base")
    files = tuple(RemoteFile(it.name, it.stat().st_size) for it in checkpoint.iterdir())
    monkeypatch.setitem(catalogue(), "whisper-base", replace(catalogue()["whisper-base"], files=files))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as server:
        server.folder = tmp_path / "hub"
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        weights = store.ensure("whisper-base") / "encoder.weights"
        whole = zero(weights)
        Selection("whisper", "en", weights.parent).load()
    assert "encoder.weights has changed. It was fetched again." in capsys.readouterr().err
    assert weights.read_bytes() == whole
