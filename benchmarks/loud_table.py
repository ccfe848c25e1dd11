"""A loud table: how many right answers count in time, and how many moves does nobody make?

python -m benchmarks.loud_table [--lang de] [--rooms music talk] [--release FOLDER] [--baseline]
python -m benchmarks.loud_table --moment term    # or reply, in place of the bomb
python -m benchmarks.loud_table --rooms hecklers studio --answers 100    # telling voices apart
"""

import argparse
import os
import pickle
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median

from benchmarks.loud_player import HEAD_COUNTS, IN_TIME
from host.audio.samples import RATE
from host.engine.cards import LetterTask
from host.errors import HostError
from host.hearing import Transcript
from host.judge.referee import Referee
from host.languages import language
from testkit import loud_room, recognisers

_PLAYER = Path(__file__).with_name("loud_player.py")


def play_in(checkout: Path, lang: str, tape: loud_room.Tape, moment: str) -> tuple[list, Counter]:
    given = pickle.dumps((lang, tape.sound, [tuple(it) for it in tape.turns], moment))
    path = os.pathsep.join([str(checkout), *filter(None, [os.environ.get("PYTHONPATH")])])
    command, environment = [sys.executable, "-P", _PLAYER], os.environ | {"PYTHONPATH": path}
    return pickle.loads(
        subprocess.run(command, input=given, stdout=subprocess.PIPE, env=environment, check=True).stdout
    )


def play_baseline(lang: str, tape: loud_room.Tape) -> tuple[list, Counter]:
    """An utterance's last word is the answer. The time that faster-whisper takes is not counted."""
    referee, delays, strays = Referee(lang), [None] * len(tape.turns), Counter()
    for started, ended, transcript in recognisers.baseline_utterances(lang, None, tape.sound):
        now = ended + recognisers.BASELINE_PAUSE
        number, turn = next(
            ((at, it) for at, it in enumerate(tape.turns) if now <= it.ended + IN_TIME), (None, None)
        )
        last = Transcript.of_typed("".join(language(lang).words(transcript.text)[-1:]))
        if turn and referee.rule(LetterTask(turn.letters, turn.position), last).verdict == "accepted":
            if started < turn.ended and turn.started < ended:
                delays[number] = now - turn.ended
            else:
                strays["passes"] += 1
    return delays, strays


def summary(tape: loud_room.Tape, delays: list, strays: Counter) -> str:
    own = [it for it, turn in zip(delays, tape.turns, strict=True) if turn.speaker == turn.holder]
    heckles = [it for it, turn in zip(delays, tape.turns, strict=True) if turn.speaker != turn.holder]
    passed, minutes = [it for it in own if it is not None], len(tape.sound) / RATE / 60
    text = f"{len(passed)} of {len(own)} ({len(passed) / len(own):.0%}) after {median(passed or [0]):.2f} s"
    text += f", hecklers stopped {heckles.count(None)} of {len(heckles)}" * bool(heckles)
    return f"{text}; unmeant in {minutes:.1f} minutes: {dict(+strays)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--split", choices=("tune", "report"), default="report")
    parser.add_argument(
        "--rooms", nargs="+", choices=(*loud_room.ROOMS, *loud_room.TABLES), default=loud_room.ROOMS
    )
    parser.add_argument("--moment", choices=("bomb", "term", "reply"), default="bomb")
    parser.add_argument("--answers", type=int, default=64, help="in each room (default 64, in five minutes)")
    parser.add_argument(
        "--release", type=Path, metavar="FOLDER", help="a checkout to measure in place of this one"
    )
    parser.add_argument("--baseline", action="store_true", help="measure the usual pipeline instead")
    args = parser.parse_args()
    for room in args.rooms:
        only = HEAD_COUNTS[args.lang] if args.moment == "reply" else ()
        tape = loud_room.tape(args.lang, room, args.split, args.answers, only=only)
        checkout = args.release or _PLAYER.parents[1]
        played = (
            play_baseline(args.lang, tape)
            if args.baseline
            else play_in(checkout, args.lang, tape, args.moment)
        )
        print(f"{args.lang} {room}: {summary(tape, *played)}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
