"""Real words through Chromium's fake microphone with `--input phone`, beside the same tape played directly.

    python -m benchmarks.phone [--lang de]

The delay is timed in the page: from the capture of a word's end to the arrival of the pass cue.
"""

import argparse
import base64
import tempfile
from pathlib import Path

import numpy as np
from playwright.sync_api import Page
from scipy.signal import correlate

from benchmarks.live import PLAY, spoken_length, words_to_say
from host.audio.samples import RATE, Samples, resample
from testkit.browser import chromium
from testkit.hosted_game import HostedGame
from testkit.phone_sound import write_tape

_LEAD, _GAP = 12.0, 1.8  # seconds
_RECORDER = """
window.packets = []; window.cues = [];
const noteCue = ({ data }) => data.includes('"name":"pass"') && cues.push(performance.now());
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) {
  if (typeof data === "string") window.rate = JSON.parse(data).rate || window.rate;
  else packets.push([performance.now(), btoa(String.fromCharCode(...new Uint8Array(data)))]);
  this.addEventListener("message", noteCue);
  send.call(this, data);
};"""


def _delays(page: Page, words: list[Samples], starts: list[float]) -> list[float]:
    packets, cues, rate = page.evaluate("[packets, cues, rate]")
    pieces = [np.frombuffer(base64.b64decode(pcm), "<i2").astype(np.float32) for _, pcm in packets]
    captured, ends = resample(np.concatenate(pieces), rate, RATE), np.cumsum(list(map(len, pieces))) / rate
    delays = []
    for word, start in zip(words, starts, strict=True):
        since = max(int((start - 1.5) * RATE), 0)
        found = (
            since + np.abs(correlate(captured[since : since + len(word) + 3 * RATE], word, "valid")).argmax()
        )
        ended = np.interp((found + spoken_length(word)) / RATE, ends, [at for at, _ in packets])
        delays += [cue - ended for cue in cues if -200 < cue - ended < 1000 * _GAP][:1]
    return delays


def _result(game: HostedGame, labels: list[str]) -> str:
    accepted = [event["word"] for event in game.events("word_accepted")]
    return f"{len(accepted)} of {len(labels)} | {len(set(accepted) & set(labels))}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--clips", type=int, default=100)
    args = parser.parse_args()
    words = words_to_say(args.lang, args.clips)
    play = [*PLAY.split(), "--lang", args.lang, "--voice", "system", "--port", "0"]
    print("| way | passed the bomb | as the right word | delay: median, 95th percentile |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as direct, tempfile.TemporaryDirectory() as by_phone:
        tape = Path(direct, "tape.wav")
        starts = write_tape(tape, words.values(), _LEAD, _GAP)
        with (
            chromium(tape) as browser,
            HostedGame(browser, Path(by_phone), *play, "--input", "phone", typed=False) as game,
        ):
            phone = game.bomb(script=_RECORDER)
            phone.page.locator("button").first.click()
            phone.page.wait_for_timeout(1000 * (starts[-1] + 6))
            median, slow = np.percentile(_delays(phone.page, list(words.values()), starts), (50, 95))
            print(f"| phone | {_result(game, list(words))} | {median:.0f} ms, {slow:.0f} ms |", flush=True)
        with HostedGame(None, Path(direct), *play, "--listen", str(tape), typed=False) as game:
            game.until(lambda: game.events("bomb_exploded"), seconds=1800)
            print(f"| direct | {_result(game, list(words))} | |")


if __name__ == "__main__":
    main()
