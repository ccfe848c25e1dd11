"""Taps that come while the host is speaking, through a phone that is its loudspeaker."""

from playwright.sync_api import expect

from testkit.browser import chromium
from testkit.hosted_game import HostedGame
from testkit.phone_sound import write_tape

COUNT_SOUNDS = """const start = AudioBufferSourceNode.prototype.start;
window.sounding = 0;
AudioBufferSourceNode.prototype.start = function (at) {
  if (!this.loop) { sounding++; this.addEventListener("ended", () => sounding--); }
  start.call(this, at);
};"""


def test_taps_over_the_hosts_voice_count_once(tmp_path):
    write_tape(tmp_path / "silence.wav", [], lead=1, gap=0)
    flags = "--input phone --voice system --model whisper-base --seed 1 --rounds 1 --fuse 1 --port 0"
    with (
        chromium(tmp_path / "silence.wav") as browser,
        HostedGame(browser, tmp_path, *flags.split(), typed=False) as game,
    ):
        ann = game.phone()
        expect(ann.page.get_by_text("No phone is listening")).to_be_visible()
        bomb = game.bomb(script=COUNT_SOUNDS)
        bomb.button("Start the sound").click()
        ann.join("Ann")
        game.phone().join("Bob")

        def tap_over_speech(label):
            ann.button(label).click(trial=True)  # waits until the button takes taps
            if not bomb.page.evaluate("sounding"):
                ann.write("repeat")
            game.until(lambda: bomb.page.evaluate("sounding"))
            ann.button(label).dblclick(delay=40)

        for label in ("Tick Tack Bumm!", "That's everyone", "No"):
            tap_over_speech(label)
        game.until(lambda: game.events("game_over"))
        assert [event["game"] for event in game.events("game_started")] == ["bomb"]
        assert len(game.events("bomb_exploded")) == 1
        tap_over_speech("Rematch")
        game.until(lambda: len(game.events("game_started")) == 2)
        assert not game.events("undone", "paused") and ann.errors + bomb.errors == []
