"""Scores the referee on recorded words and talk."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from statistics import mean, pstdev
from typing import get_args

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.decks.deck import builtin_bombs
from host.decks.tasks import dealt_tasks
from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.hearing import Expectation, Transcript
from host.judge.referee import Referee
from host.judge.ruling import Strictness
from host.languages import language
from host.recognition.offline import cut_recording, hear_utterances
from testkit import recognisers, speech
from testkit.letter_cases import letter_cases
from testkit.speech import Clip

BASELINE = "baseline"
_EVERY_CATEGORY = 16
JUDGES = (*get_args(Strictness), BASELINE)


@dataclass
class Scores:
    """For each judge and kind of task, the part of each clip's tasks that was accepted."""

    name: str
    accepted: dict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))

    def percent(self, judge: str, kind: str) -> float:
        if kind == "wrong":
            return mean(self.percent(judge, each) for each in ("missing", "misplaced"))
        return 100 * mean(self.accepted[judge, kind] or [float("nan")])

    def error(self) -> float:
        """Half the 95% interval of the right answers accepted, in points."""
        accepted = self.accepted["normal", "right"]
        return 196 * pstdev(accepted) / len(accepted) ** 0.5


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
        recordings = speech.talk_and_noise(self._args.split)
        periods = sum(map(len, recordings)) / RATE / 300
        title = f"in 5 minutes of talk, laughter and clatter ({5 * periods:.1f} minutes)"
        yield row(title, "passes", "refusals", "asks again")
        yield "|---|---|---|---|"
        for judge in (judge for judge in self._judges if judge in ("normal", BASELINE)):
            for kind in (LetterTask, CategoryTask):
                tasks = [task for task in deck if isinstance(task, kind)]
                if kind is CategoryTask:  # each has its own list, so the talk is heard anew for each
                    tasks = tasks[::_EVERY_CATEGORY]
                verdicts = []
                hearings = zip(*(self._hear(judge, samples, tasks) for samples in recordings), strict=True)
                for task, transcripts in chain.from_iterable(hearings):  # a task at a time, as in a game
                    verdicts += [self._referee.rule(task, each).verdict for each in transcripts]
                rates = (
                    verdicts.count(it) / len(tasks) / periods for it in ("accepted", "refused", "unclear")
                )
                label = f"{judge}, {len(tasks)} {'letter tasks' if kind is LetterTask else 'categories'}"
                yield row(label, *(f"{rate:.2f}" for rate in rates))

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
        cuts = list(cut_recording([samples], Expectation(short_answers=True)))
        for task in tasks:
            assess = partial(self._referee.certainty, task)
            heard = hear_utterances(self._recogniser, cuts, self._referee.expect(task), assess)
            yield task, [each.transcript for each in heard]


def lone_words(clips, lang: str) -> list[Clip]:
    spoken = (clip for clip in clips if clip.lang in (lang, "") and clip.kind in ("word", "phrase"))
    return [clip for clip in spoken if len(language(lang).answer_words(clip.text)) == 1]


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
