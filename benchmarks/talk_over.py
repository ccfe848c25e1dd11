"""Can players talk over the host, and does the host ever hear itself?

python -m benchmarks.talk_over [--turns N] [--voice system|piper] [--only PATH...]
"""

import argparse
import csv
import random
import re
import sys
from collections import Counter
from functools import partial
from pathlib import Path

from benchmarks.synthetic import spoken
from host.audio.echo.own_voice import OwnVoiceFilter
from host.audio.recordings import read_recording
from host.audio.samples import BLOCK, RATE
from host.audio.source import AudioChunk
from host.decks.tasks import parse_task
from host.dialogue.intents import ALWAYS
from host.games.bomb.intents import RULINGS
from host.hearing import Certainty, Expectation, Origin, Transcript
from host.judge.referee import Referee
from host.recognition.listener import Listener
from host.recognition.runner import InlineRunner
from host.recognition.selection import select
from host.understanding.decide import Circumstances, decide
from host.understanding.listening import Listening
from host.understanding.phrases import phrases
from host.understanding.read import read
from host.voice.voices import open_voice
from testkit.echo_table import EchoPath, Take, blocks
from testkit.hearing import sure

SPEECH = Path(__file__).parents[2] / "shared" / "speech"
PATHS = {
    "headset": EchoPath(None),
    "cable": EchoPath(6, room=False, dropout_every=7.3, noise_db=None),
    "table": EchoPath(0),
    "laptop": EchoPath(10, distortion=1),
    "bluetooth": EchoPath(0, delay=0.3, distortion=1, drift_ppm=40, dropout_every=19),
}
NAMES = ("Ann.", "Bob.", "Martha.", "Christopher.", "Already said.", "No A-R-T in it.")
NARRATION = (
    "A word with the letters A-R-T, anywhere you like. Carton would do, and so would party or artist.",
    "At any time you can say pause or skip, and I will stop talking. Say help to hear the rest.",
    "Meet Angela, nineteen, a hairdresser who lives for the disco. She is looking for a patient dancer.",
    "Bob was holding the bomb, so he takes the card. Ann leads with no cards at all. Next round!",
)
SAID = ("skip", "pause", "stop")


def make_take(voice, turns, seed):
    with (SPEECH / "manifest.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    words = [r for r in rows if r["file"].startswith("gcompris-en") and re.fullmatch("[a-z]{4,}", r["text"])]
    words = [row for row in words if "geo_" not in row["file"]]
    stops = [row for row in rows if row["text"] == "stop"]
    synthetic = list(spoken("en", ("skip", "pause"), espeak=1))
    chance, take = random.Random(seed), Take(voice)
    for line in NARRATION:
        take.speech.say(line)
    take.wait_for_host()
    take.speech.ticking(True)
    for number, row in enumerate(chance.sample(words, 2 * turns)):
        take.speech.cue("pass")
        take.speech.say(chance.choice(NAMES))
        take.wait(chance.uniform(0.1, 0.35) if number % 2 else chance.uniform(2, 2.5))
        take.player_says(
            "name" if number % 2 else "ticking", row["text"], read_recording(SPEECH / row["file"])
        )
        take.wait_for_host()
        take.wait(0.9)
    take.speech.ticking(False)
    take.speech.cue("bang")
    take.wait(2)
    for number in range(turns):
        command = SAID[number % 3]
        if command == "stop":
            samples = read_recording(SPEECH / chance.choice(stops)["file"])
        else:
            samples = chance.choice([sound for _, text, sound in synthetic if text == command])
        take.speech.say(NARRATION[number % len(NARRATION)])
        take.wait(chance.uniform(1.2, 3))
        take.player_says("command", command, samples)
        take.wait(1)  # the host talks on, since this take cannot know whether it heard
        take.speech.hush()
        take.wait(0.4)
    take.wait(1)
    return take


COMMANDS = Listening((RULINGS, ALWAYS))


def intent(transcript):
    outcome, best = decide(read(transcript, COMMANDS, "en"), Circumstances("spoken", "open"))
    return best.commands[0].intent if outcome == "obey" else None


def task_for(turn):
    return parse_task(f"letters:{turn.text[1:3].upper()}:anywhere", "en")


def awaited(turn, referee):
    """What the host expects in a turn, and how it assesses a transcript."""
    if turn.kind != "command":
        return referee.expect(task_for(turn)), partial(referee.certainty, task_for(turn))
    return Expectation(phrases(COMMANDS, "en").texts, closed=True), certainty_of_command


def certainty_of_command(transcript):
    decision = decide(read(transcript, COMMANDS, "en"), Circumstances("spoken", "open", may_hear_again=True))
    return Certainty.UNSURE if decision.outcome == "again" else Certainty.SURE


def listen(take, microphone, recogniser, referee):
    canceller = OwnVoiceFilter()
    listener, assess, heard = Listener(InlineRunner(recogniser)), sure, []
    turns = {round(turn.started, 2): turn for turn in take.turns}
    for played, recorded, now in blocks(take, microphone):
        if turn := turns.get(round(now, 2)):
            listener.expectation, assess = awaited(turn, referee)
        canceller.played(played)
        cleaned = canceller.clean(recorded, now)
        listener.feed(AudioChunk(cleaned, now - canceller.held_back / RATE, Origin()))
        heard += filter(None, (canceller.screen(one, take.spoken) for one in listener.poll(assess)))
    listener.close()
    return heard


def score(take, heard, referee):
    counts = Counter()
    own = [one for one in heard if one.transcript.text]
    for turn in take.turns:
        during = [one for one in heard if one.started < turn.ended + 0.1 and one.ended > turn.started]
        own = [one for one in own if one not in during]
        if turn.kind == "command":
            right = any(intent(one.transcript) == intent(Transcript.of_typed(turn.text)) for one in during)
        else:
            right = any(referee.rule(task_for(turn), one.transcript).verdict == "accepted" for one in during)
        counts[turn.kind] += right
        if not right:
            print(f"  missed {turn.text}: {[one.transcript.text for one in during]}", file=sys.stderr)
    for one in own:
        print(f"  heard itself at {one.started:.1f} s: {one.transcript.text}", file=sys.stderr)
    return [counts["ticking"], counts["name"], counts["command"], len(own)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=24)
    parser.add_argument("--seed", type=int, default=2, help="the canceller was tuned on seed 1")
    parser.add_argument("--voice", choices=("system", "piper"), default="system")
    parser.add_argument("--only", choices=PATHS, nargs="+", default=list(PATHS))
    args = parser.parse_args()
    if not SPEECH.is_dir():
        sys.exit(f"Skipped: the recordings in {SPEECH} are absent.")
    voice = open_voice(args.voice, "en")
    take = make_take(voice, args.turns, args.seed)
    voice.close()
    recogniser, referee = select("whisper", "en").load(), Referee("en")
    print(f"{args.turns} turns of each kind in {len(take.played) // BLOCK / 100:.0f} s\n")
    print("| echo path | in the ticking | over a name | command over narration | heard itself |")
    print("|---|---|---|---|---|")
    for name in args.only:
        heard = listen(take, take.microphone(PATHS[name]), recogniser, referee)
        print("|", " | ".join(map(str, [name, *score(take, heard, referee)])), "|", flush=True)


if __name__ == "__main__":
    main()
