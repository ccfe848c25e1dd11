"""How Piper arrives, from a hub on this computer that serves the installed default voice."""

import threading

import pytest

from host.models import store
from host.voice import voice_worker, voices
from host.voice.natural_voice import NaturalVoice
from testkit.model_server import ModelServer

NAME = store.default_for("piper", "en")
needs_piper = pytest.mark.skipif(
    not (voices.has_piper() and store.installed(NAME)), reason="the optional Piper voice is not installed"
)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    with ModelServer() as server:
        server.files = {file.name: file.read_bytes() for file in store.folder_of(NAME).glob("*.onnx*")}
        monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "models"))
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setattr("host.voice.natural_voice._FETCH_AFTER", 0)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv("HF_HUB_OFFLINE", raising=False)
        monkeypatch.delenv(voices.INSTALLER, raising=False)
        yield server


def start():
    """Runs a start until nothing more happens in the background. True if Piper could take over."""
    natural = NaturalVoice("en", [], is_demanded=False, is_live=True)
    assert natural.first.name == "system"
    natural.catch_up()
    for name in ("fetch voice", "load voice"):
        for thread in threading.enumerate():
            if thread.name == name:
                thread.join()
    natural.close()
    return natural.is_ready


@needs_piper
def test_a_failed_fetch_is_quiet_the_next_start_mends_it_and_then_all_is_offline(
    hub, tmp_path, monkeypatch, capfd
):
    monkeypatch.setattr("host.voice.natural_voice.IF_QUICK", "")  # or the machine's load would decide
    script, calls = tmp_path / "launch.py", tmp_path / "calls"
    script.write_text(f"import sys; print('noise'); open({str(calls)!r}, 'a').write(' '.join(sys.argv[1:]))")
    monkeypatch.setenv(voices.INSTALLER, str(script))
    hub.refusals = [(503, {})] * 2
    assert not start() and calls.read_text() == "add piper"
    assert start()
    monkeypatch.delenv(voices.INSTALLER)
    hub.requests.clear()
    assert start() and not hub.requests
    assert capfd.readouterr() == ("", "")


def test_no_voice_is_fetched_where_the_package_cannot_be_had(hub, monkeypatch):
    monkeypatch.setattr("host.voice.natural_voice.has_piper", lambda: False)
    assert not start() and not hub.requests


@pytest.mark.parametrize(("takes", "keeps_up"), [([0.1], True), ([3, 2, 0.2], True), ([0.5] * 5, False)])
def test_a_busy_moment_is_forgiven_and_a_slow_computer_is_not(monkeypatch, takes, keeps_up):
    clock = iter(moment for seconds in takes for moment in (0, seconds))
    time = type("Time", (), {"sleep": lambda seconds: None, "monotonic": lambda: next(clock)})
    monkeypatch.setattr(voice_worker, "time", time)
    assert voice_worker._keeps_up(lambda job: (100, bytes(200))) == keeps_up
