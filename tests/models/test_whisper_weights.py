"""The store's form of a Whisper model, and the graphs that are made of it."""

from pathlib import Path

import ctranslate2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file, save_file

from host.errors import HostError
from host.models import local_models, store, whisper_adapter
from host.models.whisper_adapter import MergedWeights
from host.models.whisper_cache import graphs_of
from host.models.whisper_convert import convert_whisper
from host.models.whisper_weights import as_floats, read_variables
from testkit.tiny_whisper import write_checkpoint

RELEASED = Path(__file__).parent / "fixtures" / "whisper-model-1.bin"  # written by 5abf982, 8 wide
ATTENTION = "encoder/layer_0/self_attention/linear_0"


@pytest.fixture(autouse=True)
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"


def converted(folder, **options):
    convert_whisper(write_checkpoint(folder / "checkpoint", **options), folder / "model")
    return folder / "model"


def test_a_released_model_holds_the_same_numbers_as_a_new_one(tmp_path):
    released, new = read_variables(RELEASED), read_variables(converted(tmp_path, width=8) / "model.bin")
    assert len(new) > 60 and "decoder/projection/weight_scale" in new
    for name, value in new.items():
        np.testing.assert_allclose(released[name], value, rtol=1e-6, err_msg=name)


def test_ctranslate2_reads_what_is_written(tmp_path):
    model = ctranslate2.models.Whisper(str(converted(tmp_path)), compute_type="int8")
    features = ctranslate2.StorageView.from_array(np.ones((1, 80, 20), np.float32))
    assert model.encode(features).shape == [1, 10, 64]


@given(st.integers(1, RELEASED.stat().st_size - 1))
def test_a_file_that_is_cut_anywhere_is_refused(tmp_path_factory, size):
    cut = tmp_path_factory.mktemp("cut") / "model.bin"
    cut.write_bytes(RELEASED.read_bytes()[:size])
    with pytest.raises(ValueError, match=r"model\.bin is (cut short|no Whisper model)"):
        read_variables(cut)


def test_an_adapter_changes_its_own_rows_of_its_own_model(tmp_path, monkeypatch):
    own, other = (read_variables(converted(tmp_path / it, salt=it) / "model.bin") for it in ("own", "other"))
    checkpoint = load_file(tmp_path / "own" / "checkpoint" / "model.safetensors")
    marks = {
        f"{it}.layer_norm.bias": checkpoint[f"model.{it}.layer_norm.bias"] for it in ("encoder", "decoder")
    }
    keys = "encoder.layers.0.self_attn.k_proj"
    factors = {f"{keys}.up": np.ones((64, 2), np.float16), f"{keys}.down": np.ones((2, 64), np.float16)}
    save_file(marks | factors, tmp_path / "adapter.safetensors")
    monkeypatch.setattr(whisper_adapter, "shipped", lambda _: tmp_path)

    def change(variables):
        rows = MergedWeights(variables).matrix(ATTENTION) - as_floats(variables, f"{ATTENTION}/weight")
        return [part.mean() for part in np.split(rows, 3)]

    assert change(own) == pytest.approx([0, 2, 0])
    assert change(other) == [0, 0, 0]


def test_graphs_are_made_once_and_go_with_their_model(tmp_path, models, capsys):
    name = local_models.add(write_checkpoint(tmp_path / "mine"), None, "en")
    capsys.readouterr()
    graphs = graphs_of(store.folder_of(name))
    assert not graphs.is_adapted and (graphs.folder / "decoder.onnx").is_file()
    assert capsys.readouterr().err == "" and store.damage(name) is None
    store.remove(name)
    assert not graphs.folder.exists()


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_bytes(b"cut")], ids=["lost", "cut"])
def test_damaged_graphs_are_written_anew(tmp_path, damage):
    model = converted(tmp_path)
    file = graphs_of(model).folder / "decoder.onnx"
    whole = file.read_bytes()
    damage(file)
    assert (graphs_of(model).folder / "decoder.onnx").read_bytes() == whole


def test_graphs_go_to_the_data_folder_where_the_models_cannot_be_written(tmp_path, models, data_dir):
    models.write_text("a file, in which no folder can be made")
    model = converted(tmp_path)
    assert graphs_of(model).folder.is_relative_to(data_dir)
    (data_dir / ".graphs").rename(data_dir / "moved")
    (data_dir / ".graphs").touch()
    with pytest.raises(HostError, match=r"Cannot prepare model in .*PARTY_HOST_MODELS"):
        graphs_of(model)
