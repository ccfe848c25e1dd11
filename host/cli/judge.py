"""Rule on words or recordings as the referee would in a bomb round."""

import argparse
import csv
import io
import json
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from host.cli.decks import add_audience, audience_from
from host.decks.importing.encoding import decode, refuse_garbled
from host.decks.tasks import parse_task
from host.engine.cards import BombTask
from host.errors import HostError, explained

MAX_BATCH_MEGABYTES = 20
_SOUND_SUFFIXES = {".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3", ".m4a", ".aif", ".aiff"}


class _Row(NamedTuple):
    task: BombTask
    answer: str | Path
    place: str = ""  # for messages


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("answers", nargs="*", metavar="WORD_OR_AUDIO_FILE")
    parser.add_argument("--task", help="such as letters:ART:not-start or 'category:cold drink'")
    parser.add_argument(
        "--batch", type=Path, metavar="FILE.tsv", help="rows with the columns answer and task"
    )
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
            try:
                recordings[path] = Recording(path)
            except HostError as error:
                raise HostError(f"{place}{error}") from error
    referee = Referee(args.lang, args.referee or "normal", audience_from(args))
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
    text, encoding = decode(_read_bytes(path), path)
    lines = csv.reader(io.StringIO(text, newline=None), delimiter="\t", quoting=csv.QUOTE_NONE)
    tasks: dict[str, BombTask] = {}
    try:
        filled = [(lines.line_num, list(map(_unquoted, cells))) for cells in lines if "".join(cells).strip()]
    except csv.Error as error:
        raise HostError(f"{path}, row {lines.line_num}: {error}. Save it as tab-separated text.") from error
    refuse_garbled(((f"{path}, row {number}", cell) for number, cells in filled for cell in cells), encoding)
    header = [cell.lower() for cell in filled[0][1]] if filled else []
    if not {"answer", "task"} <= set(header):
        raise HostError(
            f"{path} needs a first row that names the columns answer and task, with a tab between."
        )
    for number, cells in filled[1:]:
        place = f"{path}, row {number}: "
        row = dict(zip(header, cells, strict=False))
        if "answer" not in row or not row.get("task"):
            raise HostError(f"{place}it needs an answer and a task, with a tab between.")
        if row["task"] not in tasks:
            try:
                tasks[row["task"]] = parse_task(row["task"], lang)
            except HostError as error:
                raise HostError(f"{place}{error}") from error
        yield _Row(tasks[row["task"]], _word_or_path(row["answer"], path.parent), place)


def _read_bytes(path: Path) -> bytes:
    limit = MAX_BATCH_MEGABYTES << 20
    with explained(f"Cannot read {path}", "Check the path."), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise HostError(f"{path} is over {MAX_BATCH_MEGABYTES} MB. Split it.")
    return data


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes whole cells. A stray quote must not swallow the rows after it."""
    cell = cell.strip()
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _word_or_path(answer: str, folder: Path) -> str | Path:
    """A word stays a word even if a file has its name, as "check" and "run" do here."""
    path = Path(answer)
    found = next((place for place in (path, folder / path) if os.path.isfile(place)), None)
    if path.suffix.lower() in _SOUND_SUFFIXES or (found and (path.suffix or len(path.parts) > 1)):
        return found or path
    return answer
