"""Phones as microphones: the real command, the real recogniser, and synthetic words in Chromium."""

import pytest
from playwright.sync_api import expect

from host.audio.recordings import read_recording
from host.paths import shipped
from testkit import virtual_room
from testkit.browser import NO_SOCKETS, chromium
from testkit.hosted_game import HostedGame
from testkit.phone_sound import write_tape

WORDS = ("apartment", "department")
PLAY = "play bomb --players Ann,Bob --task letters:ART:anywhere --fuse 300 --port 0 --model whisper-base"
PLAYED = """const start = AudioBufferSourceNode.prototype.start;
window.played = [];
AudioBufferSourceNode.prototype.start = function (at) { played.push(this.loop); start.call(this, at); };"""


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    """The words come round and round, however long the host talks first."""
    tape = tmp_path_factory.mktemp("tape") / "words.wav"
    words = [read_recording(shipped(f"audio/fixtures/en/{word}.flac")) for word in WORDS]
    write_tape(tape, words * 25, lead=1, gap=1.5)
    with chromium(tape) as browser:
        yield browser


def accepted(game):
    return [(event["who"], event["word"]) for event in game.events("word_accepted")]


@pytest.mark.parametrize("script", ["", NO_SOCKETS], ids=["sockets", "posts"])
def test_one_phone_is_the_bomb_without_a_sound_card(browser, tmp_path, script):
    flags = f"{PLAY} --input phone --voice system".split()
    with HostedGame(browser, tmp_path, *flags, typed=False) as game:
        phone = game.bomb(script=f"{PLAYED};{script}")
        assert phone.page.url.startswith("https://")
        expect(phone.page.get_by_text("No phone is listening")).to_be_visible()
        assert not game.events("said")
        phone.page.locator("button").first.click()
        expect(phone.page.get_by_text("This phone is listening")).to_be_visible()
        game.until(lambda: len(accepted(game)) == 2)
        assert [who for who, _ in accepted(game)] == ["Ann", "Bob"]
        assert {word for _, word in accepted(game)} == set(WORDS)
        assert set(phone.page.evaluate("played")) == {True, False}  # the ticking, and lines and cues
        expect(phone.page.locator(".headline")).to_have_text("ART")

        phone.button("Stop").click()
        assert game.until(lambda: game.events("paused"))[0]["why"] == "phone"
        phone.button("Start the sound").click()
        game.until(lambda: "All is well again." in [event["text"] for event in game.events("said")])
        phone.button("Resume").click()
        game.until(lambda: game.events("resumed"))
        assert not game.events("bomb_exploded") and phone.errors == []
    assert not [path for path in (tmp_path / "data").rglob("*") if path.suffix in (".wav", ".raw", ".flac")]


@pytest.mark.skipif(not virtual_room.is_available(), reason=virtual_room.NEEDS)
def test_an_own_phone_passes_only_its_players_bomb_and_falls_back(browser, tmp_path, monkeypatch):
    with virtual_room.VirtualRoom(echo=True) as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        with HostedGame(browser, tmp_path, *f"{PLAY} --phones --voice none".split(), typed=False) as game:
            ann, _ = game.phone("Ann"), game.phone("Bob")
            ann.from_menu("Use my microphone")
            game.until(lambda: len(game.events("heard")) >= 3)
            assert [who for who, _ in accepted(game)] == ["Ann"]
            game.type("smart")
            game.until(lambda: len(accepted(game)) == 3)
            game.type("party")
            game.until(lambda: len(accepted(game)) == 4)
            ann.context.set_offline(True)
            ann.page.close()
            game.devices.remove(ann)
            game.until(lambda: any("dropped out" in event["text"] for event in game.events("said")))
            assert not game.events("paused")
