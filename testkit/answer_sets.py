"""The model-written answers in answers/, which were written without sight of the product's lists.

Half of each set is for tuning and half for reporting. Categories outside the deck are split whole.
"""

import csv
import zlib
from pathlib import Path
from random import Random

from host.engine.cards import BombTask, CategoryTask, LetterTask
from host.hearing import Transcript
from host.judge.referee import Referee
from host.languages import language

Case = tuple[BombTask, str]
NOT_WORDS = ("invented", "misformed", "nonsense compound")


def _rows(lang: str, name: str) -> list[tuple[dict[str, str], list[str]]]:
    with (Path(__file__).parent / "answers" / f"{lang}-{name}.tsv").open(
        encoding="utf-8", newline=""
    ) as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row, [answer.strip() for answer in row["answers"].split(",")]) for row in rows]


def _is_in(split: str, text: str) -> bool:
    return ("tune", "report")[zlib.crc32(text.encode()) % 2] == split


def words(lang: str, split: str) -> dict[str, list[Case]]:
    """By kind, each under the letter that it begins with."""
    return {
        row["kind"]: [
            (LetterTask(language(lang).words(word)[0][0].upper()), word)
            for word in answers
            if _is_in(split, word)
        ]
        for row, answers in _rows(lang, "words")
    }


def categories(lang: str, name: str, split: str, scope: str = "") -> tuple[list[Case], list[Case]]:
    """Answers that fit, and twice as many that were given only to other categories. A few of those fit."""
    rows, chance, fitting, foreign = _rows(lang, name), Random(split), [], []
    for row, answers in rows:
        if scope and (row["scope"] == "open") != (scope == "open"):
            continue
        task = CategoryTask(row["category"])
        mine = [it for it in answers if _is_in(split, it if scope else row["category"])]
        others = [it for _, given in rows for it in given if it not in answers]
        others = [it for it in others if _is_in(split, it)]
        fitting += [(task, it) for it in mine]
        foreign += [(task, it) for it in chance.sample(others, 2 * len(mine))]
    return fitting, foreign


def accepted(referee: Referee, cases: list[Case]) -> list[Case]:
    return [
        case for case in cases if referee.rule(case[0], Transcript.of_typed(case[1])).verdict == "accepted"
    ]
