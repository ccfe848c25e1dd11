"""How often the referee is right about spoken words, beside the baseline.

python -m benchmarks.refereeing [--lang de] [--recordings FOLDER] [--plot FILE.png]
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from statistics import mean
from typing import get_args

from benchmarks import recognisers, speech
from benchmarks.letter_cases import letter_cases
from benchmarks.speech import Clip
from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.decks.deck import builtin_bombs
from host.decks.tasks import dealt_tasks
from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.errors import HostError
from host.hearing import Transcript
from host.judge.referee import Referee
from host.judge.ruling import Strictness
from host.languages import language
from host.recognition.listener import cut_recording, hear_utterances

BASELINE = "baseline"
JUDGES = (*get_args(Strictness), BASELINE)
_VOCABULARY = {"en": ("gcompris-en",), "de": ("gcompris-de", "commons-de")}
_ROOMS = {
    "clean": "clean",
    "table": "across the table",
    "rooms": "real room responses",
    "noise": "real noise at 10 dB",
    "talk": "meeting talk 10 dB under",
}


@dataclass
class Scores:
    """For each judge and kind of task, the part of each clip's tasks that was accepted."""

    name: str
    accepted: dict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))

    def percent(self, judge: str, kind: str) -> float:
        if kind == "wrong":
            return mean(self.percent(judge, each) for each in ("missing", "misplaced"))
        return 100 * mean(self.accepted[judge, kind] or [float("nan")])


class Bench:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args = args
        self._recogniser = recognisers.open_remembering(args.ears, args.lang, args.model)
        self._referee = Referee(args.lang)
        self._judges = [
            *(JUDGES[:-1] if args.plot else ["normal"]),
            *([] if args.no_baseline else [BASELINE]),
        ]

    def words(self, name: str, clips: list[Clip], room: str) -> Scores:
        scores = Scores(name)
        for clip in clips:
            samples = speech.placed(read_recording(clip.path), room, clip.seed)
            (word,) = language(self._args.lang).answer_words(clip.text)
            self._score(scores, samples, letter_cases(word, self._args.lang, clip.seed))
        return scores

    def categories(self, clips: list[Clip]) -> Scores:
        """Each word that a category of the deck lists, against that category and against another."""
        cards = [card for card in builtin_bombs(self._args.lang) if isinstance(card, CategoryTask)]
        scores = Scores("categories, across the table")
        for clip in clips:
            answer = " ".join(language(self._args.lang).answer_words(clip.text))
            fitting = defaultdict(list)
            for card in cards:
                fitting[self._referee.categories.fit(card, answer)].append(card)
            if fitting["listed"] and fitting["misfit"]:
                right, wrong = (fitting[fit][clip.seed % len(fitting[fit])] for fit in ("listed", "misfit"))
                samples = speech.placed(read_recording(clip.path), "table", clip.seed)
                self._score(scores, samples, {"right": [right], "missing": [wrong]})
            if len(scores.accepted["normal", "right"]) == self._args.clips:
                break
        return scores

    def talk(self) -> Iterator[str]:
        """Rulings that talk, laughter and clatter draw in five minutes, on average over the deck's tasks."""
        deck = list(dealt_tasks(builtin_bombs(self._args.lang)))
        recordings = [*speech.sounds("chatter").values(), *speech.sounds("noise").values()]
        periods = sum(map(len, recordings)) / RATE / 300
        title = f"in 5 minutes of talk, laughter and clatter ({5 * periods:.1f} minutes)"
        yield _row(title, "passes", "refusals", "asks again")
        yield "|---|---|---|---|"
        for judge in (judge for judge in self._judges if judge in ("normal", BASELINE)):
            for kind in (LetterTask, CategoryTask):
                tasks = [task for task in deck if isinstance(task, kind)]
                verdicts = []
                hearings = zip(*(self._hear(judge, samples, tasks) for samples in recordings), strict=True)
                for task, transcripts in chain.from_iterable(hearings):  # a task at a time, as in a game
                    verdicts += [self._referee.rule(task, each).verdict for each in transcripts]
                rates = (
                    verdicts.count(it) / len(tasks) / periods for it in ("accepted", "refused", "unclear")
                )
                label = f"{judge}, {len(tasks)} {'letter tasks' if kind is LetterTask else 'categories'}"
                yield _row(label, *(f"{rate:.2f}" for rate in rates))

    def _score(self, scores: Scores, samples: Samples, cases: dict[str, list]) -> None:
        tasks = list({task: None for each in cases.values() for task in each})
        for judge in self._judges:
            passed = {
                task: self._referee.rule_recording(task, transcripts).verdict == "accepted"
                for task, transcripts in self._hear(judge, samples, tasks)
            }
            for kind, each in cases.items():
                if each:
                    scores.accepted[judge, kind].append(mean(passed[task] for task in each))

    def _hear(
        self, judge: str, samples: Samples, tasks: list[BombTask]
    ) -> Iterator[tuple[BombTask, list[Transcript]]]:
        self._referee.strictness = "normal" if judge == BASELINE else judge
        if judge == BASELINE:
            model = self._args.model if self._args.ears == "whisper" else None
            texts = [each.text for each in recognisers.baseline_hears(self._args.lang, model, samples)]
            yield from ((task, [Transcript.of_typed(text) for text in texts]) for task in tasks)
            return
        cuts = cut_recording(samples, short_answers=True)
        for task in tasks:
            heard = hear_utterances(self._recogniser, cuts, self._referee.focus(task))
            yield task, [each.transcript for each in heard]


def _sets(args: argparse.Namespace) -> Iterator[tuple[str, list[Clip], str]]:
    if args.recordings:
        own = lone_words(speech.read_clips(args.recordings), args.lang)
        yield from ((f"own recordings, {_ROOMS[room]}", own, room) for room in args.rooms or ["clean"])
        return
    clips = lone_words([clip for clip in speech.read_clips() if clip.split == args.split], args.lang)
    vocabulary = [clip for clip in clips if clip.collection in _VOCABULARY.get(args.lang, ())]
    speakers = [clip for clip in clips if clip.collection == "speech-commands"]
    for room in args.rooms or _ROOMS:
        yield _ROOMS[room], vocabulary, room
        if speakers and room in ("clean", "table"):
            yield f"speech-commands, {_ROOMS[room]}", speakers, room


def lone_words(clips, lang: str) -> list[Clip]:
    spoken = (clip for clip in clips if clip.lang in (lang, "") and clip.kind in ("word", "phrase"))
    return [clip for clip in spoken if len(language(lang).answer_words(clip.text)) == 1]


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def _cells(scores: Scores, kinds: tuple[str, ...]) -> list[str]:
    count = str(len(scores.accepted["normal", "right"]))
    judges = ["normal", BASELINE] if scores.accepted[BASELINE, "right"] else ["normal"]
    return [
        scores.name,
        count,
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
        print(_row("letters", "clips", "right", "wrong", "letters missing", "forbidden place", "near miss"))
        print("|---" * 7 + "|")
        results = []
        for name, clips, room in sets:
            results.append(bench.words(name, clips[: args.clips], room))
            print(_row(*_cells(results[-1], ("right", "wrong", "missing", "misplaced", "near"))), flush=True)
        if args.plot:
            plot(results, args.plot)
    if "categories" in parts:
        print("", _row("categories", "clips", "right", "from another category"), "|---" * 4 + "|", sep="\n")
        print(_row(*_cells(bench.categories(sets[0][1]), ("right", "missing"))), flush=True)
    if "talk" in parts:
        print("", *bench.talk(), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
