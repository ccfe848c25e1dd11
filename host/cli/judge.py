"""Rule on words or recordings as the referee would in a bomb round."""

import argparse
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from host.cli.decks import add_audience, audience_from
from host.decks.tasks import parse_task
from host.decks.text import quoted
from host.engine.cards import BombTask, CategoryTask
from host.errors import HostError
from host.screens.escaping import warn

_MEGABYTES, _MOST_ROWS = 20, 2_000_000  # of a batch
_SOUND_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aif", ".aiff"}
_DOUBTS = {
    "guessed": "has no list, so the referee guesses.",
    "wider": "is narrower than the list that serves it, so the table must judge what is accepted.",
    "unknown": "is an unknown category, so any word is accepted, and the table must judge.",
}


class _Row(NamedTuple):
    task: BombTask
    answer: str | Path
    place: str = ""  # for messages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answers", nargs="*", metavar="WORD_OR_AUDIO_FILE")
    parser.add_argument("--task", help="such as letters:ART:not-start or 'category:cold drink'")
    parser.add_argument("--batch", type=Path, metavar="FILE", help="a table with the columns answer and task")
    parser.add_argument("--ears", choices=("whisper", "vosk"), help="the recogniser")
    parser.add_argument("--model", metavar="NAME_OR_FOLDER", help="use this recogniser model alone")
    parser.add_argument("--referee", choices=("strict", "normal", "generous"), help="default: normal")
    add_audience(parser)


def run(args: argparse.Namespace) -> int:
    from host.audio.recordings import Recording
    from host.hearing import Transcript
    from host.judge.referee import Referee
    from host.recognition.offline import cut_recording, hear_utterances
    from host.recognition.selection import select

    rows = _rows(args)
    recordings: dict[Path, Recording] = {}
    for path, place in {row.answer: row.place for row in reversed(rows)}.items():
        if isinstance(path, Path):  # a bad recording is found before any model is fetched or row printed
            with _blaming(place):
                recordings[path] = Recording(path)
    referee = Referee(args.lang, args.referee or "normal", audience_from(args))
    for task in dict.fromkeys(row.task for row in rows):
        if isinstance(task, CategoryTask) and (doubt := _DOUBTS.get(referee.categories.knowledge(task))):
            warn(f"{quoted(task.name)} {doubt}")
    recogniser = None
    for task, answer, _ in rows:
        if isinstance(answer, Path):
            recogniser = recogniser or select(args.ears, args.lang, args.model).load()
            utterances = cut_recording(recordings[answer].blocks(), referee.expect(task))
            heard = hear_utterances(
                recogniser, utterances, referee.expect(task), partial(referee.certainty, task)
            )
            ruling = referee.rule_recording(task, (each.transcript for each in heard))
        else:
            ruling = referee.rule(task, Transcript.of_typed(answer))
        result = {"verdict": ruling.verdict, "word": ruling.word, "why": ruling.why}
        print(json.dumps(result, ensure_ascii=False), flush=True)
    return 0


def _rows(args: argparse.Namespace) -> list[_Row]:
    if args.batch:
        if args.answers or args.task:
            raise HostError("--batch takes its answers and tasks from the file. Leave out the others.")
        return list(_read_batch(args.batch, args.lang))
    if not (args.task and args.answers):
        raise HostError(
            "Give a task and answers, as in `judge --task letters:ART:anywhere carton`, or --batch."
        )
    task = parse_task(args.task, args.lang)
    return [_Row(task, _word_or_path(answer, Path())) for answer in args.answers]


def _read_batch(path: Path, lang: str) -> Iterator[_Row]:
    from host.decks.importing.cards import cell_text
    from host.decks.importing.delimited import numbered, split_lines
    from host.decks.importing.keywords import column_named
    from host.decks.importing.opening import open_sheets

    task_named = cache(partial(parse_task, lang=lang))
    warnings: list[str] = []
    has_header = False
    with _blaming(f"{path}: "):
        sheets = open_sheets(path, warnings, lambda it: split_lines(numbered(it)), _MEGABYTES, _MOST_ROWS)
    for sheet in map(split_lines, sheets):
        header: list[str | None] = []
        for row in sheet.rows:
            cells = dict(zip(header, map(str.strip, row.cells), strict=False))
            names = [] if ":" in cells.get("text", "") else list(map(column_named, row.cells))
            if {"answers", "text"} <= set(names):  # as a deck calls the columns answer and task
                header, has_header = names, True
            elif header:
                with _blaming(place := f"{path}, {row.place}: "):
                    if sheet.separator in (",", ";") and any(row.cells[len(header) :]):
                        raise HostError(f"put a text with {sheet.separator!r} in quotation marks.")
                    cell_text(cells.get("answers", ""), "answer")  # refuses a date or a spreadsheet's error
                    task = task_named(cells.get("text", ""))
                yield _Row(task, _word_or_path(cells.get("answers", ""), path.parent), place)
    if not has_header:
        raise HostError(f"{path} needs a row that names the columns answer and task.")
    for warning in warnings:
        warn(f"{path}: {warning}")


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except HostError as error:
        raise HostError(f"{place}{error}") from error


def _word_or_path(answer: str, folder: Path) -> str | Path:
    """A word stays a word even if a file has its name, as "check" and "run" do here."""
    path = Path(answer)
    found = next((place for place in (path, folder / path) if os.path.isfile(place)), None)
    if path.suffix.lower() in _SOUND_SUFFIXES or (found and (path.suffix or len(path.parts) > 1)):
        return found or path
    return answer
