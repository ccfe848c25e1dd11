"""How often the referee is right about spoken words, beside the baseline.

python -m benchmarks.refereeing [--lang de] [--recordings FOLDER] [--plot FILE.png]
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from host.errors import HostError
from testkit import recognisers, speech
from testkit.referee_bench import BASELINE, JUDGES, Bench, Scores, lone_words, row
from testkit.speech import Clip

_VOCABULARY = {"en": ("gcompris-en",), "de": ("gcompris-de", "commons-de")}
_ROOMS = {
    "clean": "clean",
    "table": "across the table",
    "rooms": "real room responses",
    "noise": "real noise at 10 dB",
    "talk": "meeting talk 10 dB under",
}


def _sets(args: argparse.Namespace) -> Iterator[tuple[str, list[Clip], str]]:
    if args.recordings:
        own = lone_words(speech.read_clips(args.recordings), args.lang)
        yield from ((f"own recordings, {_ROOMS[room]}", own, room) for room in args.rooms or ["clean"])
        return
    unheard = filter(speech.is_unheard_word, speech.read_clips())
    clips = lone_words([clip for clip in unheard if clip.split == args.split], args.lang)
    vocabulary = [clip for clip in clips if clip.collection in _VOCABULARY.get(args.lang, ())]
    speakers = [clip for clip in clips if clip.collection == "speech-commands"]
    for room in args.rooms or _ROOMS:
        yield _ROOMS[room], vocabulary, room
        if speakers and room in ("clean", "table"):
            yield f"speech-commands, {_ROOMS[room]}", speakers, room


def _cells(scores: Scores, kinds: tuple[str, ...]) -> list[str]:
    count = str(len(scores.accepted["normal", "right"]))
    judges = ["normal", BASELINE] if scores.accepted[BASELINE, "right"] else ["normal"]
    return [
        scores.name,
        f"{count} (±{scores.error():.1f})",
        *(" / ".join(f"{scores.percent(who, kind):.1f}" for who in judges) for kind in kinds),
    ]


def plot(results: list[Scores], path: Path) -> None:
    import matplotlib

    matplotlib.use("Agg")
    from matplotlib import pyplot

    figure, axes = pyplot.subplots(figsize=(8, 5), layout="constrained")
    for scores in results:
        wrong, right = ([scores.percent(judge, kind) for judge in JUDGES] for kind in ("wrong", "right"))
        (line,) = axes.plot(wrong[:3], right[:3], ".-", label=scores.name)
        axes.plot(wrong[1], right[1], "o", wrong[3], right[3], "x", color=line.get_color(), markersize=8)
    axes.plot([], [], "ko-", label="party-host: strict, normal (large), generous")
    axes.plot([], [], "kx", label="baseline")
    axes.set(xlabel="wrong answers accepted (%)", ylabel="right answers accepted (%)", xlim=(0, None))
    axes.set_ylim(top=100)
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right", fontsize=9)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    recognisers.add_arguments(parser)
    parser.add_argument("--clips", type=int, default=200, help="for each row (default 200)")
    parser.add_argument("--recordings", type=Path, help="a folder with a manifest.tsv of `file` and `text`")
    parser.add_argument("--rooms", nargs="+", choices=_ROOMS)
    parser.add_argument("--parts", nargs="+", choices=("letters", "categories", "talk"))
    parser.add_argument("--no-baseline", action="store_true")
    parser.add_argument("--plot", type=Path, metavar="FILE.png")
    args = parser.parse_args()
    parts = args.parts or (["letters"] if args.recordings else ["letters", "categories", "talk"])
    sets = list(_sets(args))
    bench = Bench(args)
    print("Per cent accepted: party-host / baseline.\n")
    if "letters" in parts:
        print(
            row(
                "letters",
                "clips (error of right)",
                "right",
                "wrong",
                "letters missing",
                "forbidden place",
                "near miss",
            )
        )
        print("|---" * 7 + "|")
        results = []
        for name, clips, room in sets:
            results.append(bench.words(name, clips[: args.clips], room))
            print(row(*_cells(results[-1], ("right", "wrong", "missing", "misplaced", "near"))), flush=True)
        if args.plot:
            plot(results, args.plot)
    if "categories" in parts:
        print("", row("categories", "clips", "right", "from another category"), "|---" * 4 + "|", sep="\n")
        print(row(*_cells(bench.categories(sets[0][1]), ("right", "missing"))), flush=True)
    if "talk" in parts:
        print("", *bench.talk(), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
