"""Answers that a table allowed, kept for later evenings."""

import sys
from collections.abc import Callable
from pathlib import Path

import msgspec

from host import paths
from host.files import write_file

_VERSION = 1
_MOST_A_CATEGORY = 1000  # the oldest go first
_LARGEST_FILE = 20_000_000
_LOCK_SECONDS = 1.0  # short, because the game stands still meanwhile

_Answers = dict[str, dict[str, list[str]]]  # by language, then category


class _File(msgspec.Struct):
    version: int
    answers: _Answers = {}


class Remembered:
    """A file that cannot be read or written costs a warning; the answers then last for this run."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._path = paths.data_dir() / "remembered-answers.json"
        self._warned = False
        self._answers: _Answers = {}
        try:
            self._answers = _read(self._path)
        except (OSError, ValueError) as error:
            self._warn(error)

    def answers(self, category: str) -> tuple[str, ...]:
        return tuple(self._answers.get(self._lang, {}).get(category, ()))

    def add(self, category: str, answer: str) -> None:
        self._change(category, lambda old: list(dict.fromkeys([*old, answer]))[-_MOST_A_CATEGORY:])

    def remove(self, category: str, is_meant: Callable[[str], bool]) -> None:
        if any(map(is_meant, self.answers(category))):
            self._change(category, lambda old: [answer for answer in old if not is_meant(answer)])

    def _change(self, category: str, change: Callable[[list[str]], list[str]]) -> None:
        from filelock import FileLock

        def apply(answers: _Answers) -> None:
            of_language = answers.setdefault(self._lang, {})
            of_language[category] = change(of_language.get(category, []))

        apply(self._answers)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_SECONDS):
                stored = _read(self._path)  # another host may have added to it
                apply(stored)
                write_file(self._path, msgspec.json.format(msgspec.json.encode(_File(_VERSION, stored))))
        except (OSError, ValueError) as error:
            self._warn(error)

    def _warn(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            print(f"Cannot use {self._path} ({error}); allowed answers last only for now.", file=sys.stderr)


def _read(path: Path) -> _Answers:
    if not path.exists():
        return {}
    if path.stat().st_size > _LARGEST_FILE:
        raise ValueError("it is too large; delete it to start afresh")
    try:
        stored = msgspec.json.decode(path.read_bytes(), type=_File)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(f"{error}; mend or delete it") from error
    if stored.version != _VERSION:
        raise ValueError(f"it has format {stored.version}; update party-host")
    return stored.answers
