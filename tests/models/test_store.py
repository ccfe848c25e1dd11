import errno
import os
import pickle
import random
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from host.errors import HostError
from host.models import store, store_worker
from host.models.catalogue import catalogue
from testkit.model_server import ModelServer

NAME = "piper-test"
WEIGHTS = random.Random(1).randbytes(400_000)
FILES = {"voice.onnx.json": b'{"phoneme_id_map": {}}', "voice.onnx": WEIGHTS}


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.setattr(constants, "DOWNLOAD_CHUNK_SIZE", 10_000)  # it keeps only whole chunks
    monkeypatch.setattr("huggingface_hub.file_download.time", SimpleNamespace(sleep=lambda _: None))
    return tmp_path / "models"


@pytest.fixture
def server(models, monkeypatch):
    """Serves random bytes as a voice, so loading is left out. test_vosk_ears loads a real download."""
    monkeypatch.setattr(store_worker, "load_fault", lambda *_: None)
    with ModelServer() as server:
        monkeypatch.setitem(catalogue(), NAME, server.publish(NAME, "piper", FILES))
        yield server


def refusal(name=NAME):
    with pytest.raises(HostError) as caught:
        store.ensure(name)
    assert "\n" not in str(caught.value)
    assert store.installed(name) is None
    return str(caught.value)


def fetched_weights():
    return (store.ensure(NAME) / "voice.onnx").read_bytes()


def test_catalogue_pins_revisions_and_has_a_default_of_every_kind_for_both_languages():
    for entry in catalogue().values():
        assert entry.site.startswith("https://") or re.fullmatch("[0-9a-f]{40}", entry.revision)
        assert entry.verified or entry.kind != "whisper"
    for kind in ("whisper", "vosk", "piper"):
        for lang in ("en", "de"):
            assert lang in catalogue()[store.default_for(kind, lang)].languages


def test_fetches_once_with_one_line_on_stderr(server, models, capsys):
    assert fetched_weights() == WEIGHTS
    output = capsys.readouterr()
    assert output.out == ""
    assert output.err == f"Fetching {NAME} (0 MB, once only).\n"
    server.requests.clear()
    assert store.ensure(NAME) == store.installed_for("piper", "en") == models / NAME
    assert store.installed_for("piper", "de") is None
    assert server.requests == []
    assert not (models / ".work" / NAME).exists()


def test_hf_endpoint_is_asked_for_the_pinned_revision(server, monkeypatch):
    entry = server.publish(NAME, "piper", FILES, repository="some/voices", revision="abc")
    monkeypatch.setitem(catalogue(), NAME, entry)
    monkeypatch.setenv("HF_ENDPOINT", server.url + "/")
    store.ensure(NAME)
    assert server.requests[-1] == ("/some/voices/resolve/abc/voice.onnx", 0)


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_an_interrupted_download_installs_nothing_and_carries_on_later(server, takes_ranges):
    server.break_at = 100_000
    assert "broke off" in refusal()
    server.break_at, server.takes_ranges = None, takes_ranges
    assert fetched_weights() == WEIGHTS
    assert (server.requests[-1][1] > 0) == takes_ranges


def test_a_shaky_connection_is_retried(server):
    server.break_every = 250_000
    assert fetched_weights() == WEIGHTS


def test_a_stalled_server_is_given_up(server, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 0.1)
    server.break_at = 0
    server.may_close.clear()
    assert "broke off" in refusal()


def test_a_host_killed_in_mid_download_does_no_harm(server, models):
    server.break_at = 200_000
    server.may_close.clear()
    script = (
        "import pickle, sys; from host.models import catalogue, store; entry = pickle.load(sys.stdin.buffer);"
        "from huggingface_hub import constants; constants.DOWNLOAD_CHUNK_SIZE = 10_000;"
        "catalogue.catalogue()[entry.name] = entry; store.ensure(entry.name)"
    )
    partial = models / ".work" / NAME / "download" / "voice.onnx"
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as other:
        pickle.dump(catalogue()[NAME], other.stdin)
        other.stdin.close()
        while other.poll() is None and not (partial.exists() and partial.stat().st_size):
            time.sleep(0.01)
        other.kill()
    assert partial.exists() and store.installed(NAME) is None
    server.break_at = None
    assert fetched_weights() == WEIGHTS


def test_spoilt_leftovers_are_fetched_afresh(server, models):
    partial = models / ".work" / NAME / "download" / "voice.onnx"
    partial.parent.mkdir(parents=True)
    partial.write_bytes(bytes(1000))
    assert fetched_weights() == WEIGHTS


def test_hosts_that_start_together_download_once(server):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(lambda _: fetched_weights(), range(3))) == [WEIGHTS] * 3
    assert len(server.requests) == len(FILES)


@pytest.mark.parametrize(
    ("served", "cause"),
    [(WEIGHTS[::-1], "checksum"), (b"<p>Log in", "checksum"), (WEIGHTS + b"!", "larger"), (None, "404")],
    ids=["changed", "login page", "too long", "missing"],
)
def test_the_wrong_file_is_refused_and_forgotten(server, served, cause):
    server.files["voice.onnx"] = served
    assert cause in refusal()
    server.files["voice.onnx"] = WEIGHTS
    assert fetched_weights() == WEIGHTS


def test_offline_is_one_line(models, monkeypatch, capsys):
    with ModelServer() as gone:
        monkeypatch.setenv("HF_ENDPOINT", gone.url)
    assert "cannot be reached" in refusal("whisper-tiny")
    monkeypatch.setenv("HF_ENDPOINT", "not an address")
    assert "HF_ENDPOINT" in refusal("whisper-tiny")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert "HF_HUB_OFFLINE is set" in refusal("whisper-tiny")
    assert capsys.readouterr() == ("", 3 * "Fetching whisper-tiny (154 MB, once only).\n")


def test_too_little_room_is_found_before_the_download(server, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert "Make room" in refusal()
    assert server.requests == []


def test_a_disk_that_fills_up_gets_its_room_back(server, models, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in refusal()
    assert not list(models.rglob("*.onnx"))


def test_a_folder_that_cannot_be_made_names_the_setting(server, models):
    models.write_text("a file is in the way")
    assert "PARTY_HOST_MODELS" in refusal()


def test_an_unverified_model_that_does_not_load_is_not_installed(models, monkeypatch):
    with ModelServer() as server:
        files = FILES | {"voice.onnx.json": b"<p>Log in"}
        monkeypatch.setitem(catalogue(), NAME, server.publish(NAME, "piper", files, verified=False))
        assert "does not load" in refusal()


def test_damage_is_found_and_a_cut_file_is_fetched_again(server):
    weights = store.ensure(NAME) / "voice.onnx"
    assert store.damage(NAME) is None
    weights.write_bytes(WEIGHTS[::-1])
    assert store.damage(NAME) == "voice.onnx has changed"
    weights.write_bytes(WEIGHTS[:10])
    assert store.installed(NAME) is None
    assert fetched_weights() == WEIGHTS


@pytest.mark.parametrize("name", ["photos", "..", "../models", "", ".work"])
def test_remove_touches_only_models(server, models, name):
    store.ensure(NAME)
    (models / "photos").mkdir()
    with pytest.raises(HostError):
        store.remove(name)
    assert (models / "photos").is_dir() and store.installed(NAME)


def test_a_model_installed_in_format_1_is_found(models):
    folder = models / "piper-old"
    folder.mkdir(parents=True)
    (folder / "voice.onnx").write_bytes(b"abc")
    shutil.copy(Path(__file__).parent / "fixtures" / "manifest-1.json", folder / "manifest.json")
    assert store.installed_for("piper", "de") == folder


@pytest.mark.parametrize(
    ("file", "cause"),
    [("voice.onnx", "voice.onnx has 10 bytes instead of 400,000"), ("manifest.json", "manifest.json is")],
)
def test_a_cut_model_is_named_as_the_cause_while_offline(server, monkeypatch, file, cause):
    os.truncate(store.ensure(NAME) / file, 10)
    with ModelServer() as gone:
        monkeypatch.setitem(catalogue(), NAME, gone.publish(NAME, "piper", FILES))
    message = refusal()
    assert message.startswith(f"The installed {NAME} is damaged: {cause}") and "cannot be reached" in message


def test_a_cut_model_of_the_users_own_is_called_damaged(server, monkeypatch, capsys):
    os.truncate(store.ensure(NAME) / "voice.onnx", 10)
    monkeypatch.delitem(catalogue(), NAME)
    assert re.search("is damaged: voice.onnx .* `party-host models add PATH`", refusal())
    assert store.installed_for("piper", "en") is None
    assert f"{NAME} is damaged" in capsys.readouterr().err
