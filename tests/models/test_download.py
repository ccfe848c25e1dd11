"""Fetching from a hub, with the real huggingface_hub against a loopback server."""

import os
import pickle
import shutil
import ssl
import subprocess
import sys
import time
from pathlib import Path

import msgspec
import pytest
from huggingface_hub import close_session

from host.errors import HostError
from host.models import store, store_worker
from host.models.catalogue import catalogue
from testkit.model_server import ModelServer

NAME = "piper-test"
FILES = {"voice.onnx.json": b'{"phoneme_id_map": {}}', "voice.onnx": b"weights" * 1000}
PINNED = {"repository": "some/voices", "revision": "abc"}


@pytest.fixture
def unstarted_hub(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
    monkeypatch.setattr(store_worker, "load_fault", lambda *_: None)  # the files are no real voice
    server = ModelServer()
    monkeypatch.setenv("HF_ENDPOINT", server.url)
    monkeypatch.setitem(catalogue(), NAME, server.publish(NAME, "piper", FILES, **PINNED))
    yield server
    server.server_close()


@pytest.fixture
def hub(unstarted_hub):
    with unstarted_hub as server:
        yield server


@pytest.fixture
def waits(monkeypatch):
    asked = []
    monkeypatch.setattr(time, "sleep", asked.append)
    return asked


def fetched():
    folder = store.ensure(NAME)
    return {name: (folder / name).read_bytes() for name in FILES}


def refusal():
    with pytest.raises(HostError) as caught:
        store.ensure(NAME)
    assert "\n" not in str(caught.value) and store.installed(NAME) is None
    return str(caught.value)


@pytest.mark.parametrize("verified", [True, False])
def test_a_hub_that_knows_only_main_serves_the_model(hub, verified):
    catalogue()[NAME] = hub.publish(NAME, "piper", FILES, verified, **PINNED)
    hub.only_main = True
    assert fetched() == FILES
    assert store.manifest_of(NAME).source == "some/voices@main"


def test_files_without_a_checksum_all_come_from_one_revision(hub, monkeypatch):
    catalogue()[NAME] = hub.publish(NAME, "piper", FILES, False, **PINNED)
    pinned, on_main = {"/some/voices/resolve/abc/voice.onnx.json": b"older"}, hub.content
    monkeypatch.setattr(hub, "content", lambda path: pinned.get(path) if "/abc/" in path else on_main(path))
    assert fetched() == FILES


@pytest.mark.parametrize("config", [b"{}", FILES["voice.onnx.json"] + b"\n"])
def test_a_small_file_that_differs_on_main_is_named_before_the_weights_are_fetched(hub, config):
    hub.only_main = True
    hub.files["voice.onnx.json"] = config
    assert "voice.onnx.json" in refusal()
    assert not any(path.endswith(".onnx") for path, _ in hub.requests)


def test_an_installed_model_outlives_its_pin(hub):
    store.ensure(NAME)
    catalogue()[NAME] = msgspec.structs.replace(catalogue()[NAME], revision="def")
    hub.requests.clear()
    assert (fetched(), hub.requests, store.damage(NAME)) == (FILES, [], None)


def test_a_signed_redirect_is_followed_as_written(hub):
    hub.signs_redirects = True
    assert fetched() == FILES


def test_a_rate_limit_is_waited_out(hub, waits):
    hub.refusals = [(429, {"RateLimit": '"resolvers";r=0;t=55'})]
    assert fetched() == FILES and 55 <= sum(waits) < 60


def test_the_wait_for_a_rate_limit_is_bounded(hub, waits):
    hub.refusals = [(429, {})] * 20
    assert "answered 429" in refusal() and hub.refusals


def test_no_token_is_sent_and_nothing_is_left_in_the_home_folder(hub, tmp_path):
    script = (
        "import pickle, sys; from pathlib import Path; from host.models.download import download;"
        "download(pickle.load(sys.stdin.buffer), Path(sys.argv[1]))"
    )
    home = tmp_path / "home"
    settings = {"HOME": home, "XDG_CACHE_HOME": home, "HF_HOME": home, "HF_TOKEN": "hf_made_up"}
    entry = pickle.dumps(catalogue()[NAME])
    subprocess.run(
        [sys.executable, "-c", script, tmp_path], input=entry, env=os.environ | settings, check=True
    )
    assert (tmp_path / "voice.onnx").exists() and not home.exists()
    assert len(hub.headers) == len(FILES) and "hf_made_up" not in str(hub.headers)


@pytest.fixture
def certificate(unstarted_hub, tmp_path, monkeypatch):
    """Runs the hub over TLS, with a certificate that nobody trusts yet."""
    if not shutil.which("openssl"):
        pytest.skip("needs the openssl program")
    key, public = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=hub -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-keyout", key, "-out", public], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(public, key)
    unstarted_hub.socket = context.wrap_socket(unstarted_hub.socket, server_side=True)
    monkeypatch.setenv("HF_ENDPOINT", unstarted_hub.url.replace("http:", "https:"))
    with unstarted_hub:
        yield public
    close_session()


def test_an_unknown_certificate_is_refused_until_ssl_cert_file_names_it(certificate, monkeypatch, waits):
    close_session()  # it reads the settings as it opens
    assert "is not trusted" in refusal()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    close_session()
    assert fetched() == FILES


def test_a_folder_is_served_as_a_hub_from_the_command_line(unstarted_hub, tmp_path, monkeypatch):
    repository = tmp_path / "hub" / "some" / "voices"
    repository.mkdir(parents=True)
    for name, data in FILES.items():
        (repository / name).write_bytes(data)
    command = [sys.executable, "-m", "testkit.model_server", tmp_path / "hub"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as hub:
        try:
            monkeypatch.setenv("HF_ENDPOINT", hub.stdout.readline().strip())
            assert fetched() == FILES
        finally:
            hub.kill()
    assert store.manifest_of(NAME).source == "some/voices@main"
