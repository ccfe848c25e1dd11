"""Which models a game waits for, with tiny models on a loopback hub."""

import threading

import numpy as np
import pytest
from msgspec.structs import replace

from host.models import store
from host.models.catalogue import RemoteFile, catalogue
from host.recognition import whisper
from host.recognition.recogniser import Transcribe
from host.recognition.selection import select
from testkit.model_server import ModelServer
from testkit.tiny_whisper import write_checkpoint

SOUND = np.sin(np.arange(8000, dtype=np.float32))


@pytest.fixture
def hub(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as server:
        server.folder = tmp_path / "hub"
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        for name in ("whisper-base", "whisper-small"):
            checkpoint = write_checkpoint(server.folder / catalogue()[name].repository, salt=name)
            files = tuple(RemoteFile(it.name, it.stat().st_size) for it in checkpoint.iterdir())
            monkeypatch.setitem(catalogue(), name, replace(catalogue()[name], files=files))
        yield server


def test_the_first_game_does_not_wait_for_the_second_opinion(hub, monkeypatch, capsys):
    may_fetch = threading.Event()
    # A child process would not see this test's catalogue.
    monkeypatch.setattr(
        whisper, "call_in_child", lambda fetch, name, timeout: may_fetch.wait() and fetch(name)
    )
    recogniser = select(None, "en", waits=False).load()
    assert "once only) is fetched while you play" in capsys.readouterr().err
    assert recogniser.transcribe(Transcribe(SOUND)).hypotheses
    assert not recogniser.transcribe(Transcribe(SOUND, stage="second")).hypotheses

    may_fetch.set()
    recogniser._second.result(timeout=120)
    assert recogniser.transcribe(Transcribe(SOUND, stage="second")).hypotheses
    hub.requests.clear()
    assert select(None, "de", waits=False).second_opinion == store.folder_of("whisper-small")
    assert hub.requests == []


def test_a_damaged_second_opinion_is_fetched_again(hub, monkeypatch):
    monkeypatch.setattr(whisper, "call_in_child", lambda fetch, name, timeout: fetch(name))
    graph = store.ensure("whisper-small") / "decoder.onnx"
    graph.write_bytes(graph.read_bytes()[::-1])
    assert select(None, "en", waits=False).load().transcribe(Transcribe(SOUND, stage="second")).hypotheses


def test_the_second_opinion_is_not_loaded_until_it_is_asked_for(hub):
    store.ensure("whisper-small")
    recogniser = select(None, "en", waits=False).load()
    recogniser.transcribe(Transcribe(SOUND))
    assert not recogniser._is_wanted.is_set()
    assert recogniser.transcribe(Transcribe(SOUND, stage="second")).hypotheses
