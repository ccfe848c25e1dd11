"""The host greets first, and loads the rest meanwhile."""

import socket
from contextlib import closing
from pathlib import Path

import pytest

from host.audio.recordings import read_recording
from host.errors import HostError
from host.hearing import Expectation
from host.recognition.runner import ProcessRunner
from host.recognition.selection import Selection, select
from host.runtime.audio_io import open_simulated
from host.screens.web.server import PhoneServer
from testkit.hearing import sure

SENTENCE = next((Path(__file__).parents[2] / "audio").rglob("come-on-start-thinking.flac"))


def test_what_is_said_before_the_recogniser_has_loaded_is_heard_with_its_own_time():
    runner = ProcessRunner(select("whisper", "en", "whisper-base"), waits=False)
    with open_simulated(runner, None) as (audio, source):
        audio.speak_first(runner)
        source.inject([read_recording(SENTENCE)])
        while audio.now() < 5:
            assert audio.step(Expectation(), sure) == []
        assert audio.fault is None and audio.pending_since() < 2
        while runner.is_loading(timeout=1) or audio.is_loading():
            pass
        while not (heard := audio.step(Expectation(), sure)):
            assert audio.listener.pending_since is not None
    assert heard[0].transcript.text and heard[0].ended < 5


def test_a_model_that_fails_to_load_after_the_greeting_is_one_clear_line(tmp_path):
    runner = ProcessRunner(Selection("whisper", "en", tmp_path), waits=False)
    with closing(runner), pytest.raises(HostError, match="party-host models"):
        while runner.is_loading(timeout=1):
            pass


def test_a_phone_that_comes_before_the_pages_are_served_gets_its_page():
    with closing(PhoneServer("en", 0, "127.0.0.1")) as server:
        server.listen()
        with socket.create_connection(("127.0.0.1", server.port), timeout=30) as phone:
            phone.sendall(f"GET /{server.link.code}/ HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
            server.serve()
            assert b" 200 OK" in phone.recv(100)
