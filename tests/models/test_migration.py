"""Whisper models that are not in the form that runs: those of an earlier release, and a user's folders."""

import os
import shutil
from pathlib import Path

import numpy as np
import pytest

from host.errors import HostError
from host.models import local_models, store
from host.models.migration import converted
from host.models.model_files import fault_in
from host.models.whisper_weights import read_weights
from host.recognition.recogniser import Transcribe
from host.recognition.selection import select
from testkit.model_server import ModelServer
from testkit.tiny_whisper import write_checkpoint

NAME = "whisper-base.en"
RELEASED = Path(__file__).parent / "fixtures" / "whisper-1.zip"  # the tiny checkpoint, as 1.0 installed it


@pytest.fixture
def released(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    shutil.unpack_archive(RELEASED, tmp_path / "models")
    return tmp_path / "models" / NAME


def test_a_released_model_holds_the_numbers_of_its_checkpoint(released, tmp_path):
    stored, checkpoint = read_weights(released), read_weights(write_checkpoint(tmp_path / "checkpoint"))
    for name, read in checkpoint.items():
        np.testing.assert_allclose(stored[name](), read(), atol=0.001, err_msg=name)


def test_an_english_model_alone_plays_on_without_a_network(released, monkeypatch, capsys):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as empty:
        monkeypatch.setenv("HF_ENDPOINT", empty.url)
        recogniser = select(None, "en", waits=False).load()
        assert recogniser.transcribe(Transcribe(np.sin(np.arange(8000, dtype=np.float32)))).hypotheses
        assert f"Listening with {NAME}. Cannot fetch whisper-base" in capsys.readouterr().err
        with pytest.raises(HostError, match="Cannot fetch whisper-base"):
            select(None, "de")


def test_the_copy_is_made_once_is_mended_and_goes_with_its_model(released, capsys):
    outdated = released.with_name(".graphs") / "e71addfacb56f522-1-stock"
    outdated.mkdir(parents=True)
    copy = converted(released)
    assert converted(released) == copy and not fault_in(released) and not outdated.exists()
    assert capsys.readouterr().err == f"Preparing {NAME}, once only.\n"
    whole = (copy / "decoder.onnx").read_bytes()
    (copy / "decoder.onnx").write_bytes(whole[::-1])
    assert (converted(released) / "decoder.onnx").read_bytes() == whole
    store.remove(NAME)
    assert not copy.exists()


def test_no_copy_is_made_of_a_damaged_model(released):
    (released / "model.bin").write_bytes((released / "model.bin").read_bytes()[::-1])
    with pytest.raises(HostError, match=r"model\.bin has changed"):
        converted(released)


@pytest.mark.parametrize("share", [0.00001, 0.0001, 0.5, 0.99999])
def test_a_file_that_is_cut_short_is_refused(released, share):
    os.truncate(released / "model.bin", int(share * (released / "model.bin").stat().st_size))
    with pytest.raises(ValueError, match=r"model\.bin is cut short"):
        read_weights(released)


def test_the_copy_goes_to_the_data_folder_where_the_models_cannot_be_written(released, data_dir):
    released.with_name(".graphs").write_text("a file, in which no folder can be made")
    assert converted(released).is_relative_to(data_dir)
    (data_dir / ".graphs").rename(data_dir / "moved")
    (data_dir / ".graphs").touch()
    with pytest.raises(HostError, match=rf"Cannot prepare {NAME} in .*PARTY_HOST_MODELS"):
        converted(released)


def test_a_folder_from_another_computers_earlier_release_is_added(released):
    name = local_models.add(released, "carried", "de")
    assert store.installed_for("whisper", "en") == store.ensure_whisper(name) == store.folder_of(name)


def test_a_named_folder_is_converted_anew_when_its_weights_change(released, tmp_path):
    def weights():
        return (select(None, "en", str(tmp_path / "mine")).folder / "encoder.weights").read_bytes()

    write_checkpoint(tmp_path / "mine")
    before = weights()
    os.utime(write_checkpoint(tmp_path / "mine", salt="tuned") / "model.safetensors", (1, 1))
    assert weights() != before
