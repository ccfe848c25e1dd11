"""A saved game: a header line, then one line for each action. docs/reference.md has the format."""

import contextlib
import os
import re
import secrets
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import reduce
from itertools import count
from operator import or_
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout
from msgspec.structs import replace

from host import paths
from host.decks.deck import Deck
from host.dialogue.evening.results import Move
from host.dialogue.sightings import Seen, Sightings
from host.engine.core import Action, Event, IllegalAction, Match, Undo
from host.engine.party import Roll
from host.engine.setup import HouseRules, Setup
from host.errors import HostError, explained
from host.files import replacing
from host.games import GAMES, game_for
from host.languages import CODES

FORMAT = 3
MAX_BYTES = 64 * 2**20
# Up to format 2, Punk's moves with the real box had names of their own.
_OLD_BOX_MOVE = re.compile(rb'^(\{"action": ?")box_(?=choose|object|waive|tips|move)')
_UNREADABLE = (msgspec.MsgspecError, UnicodeDecodeError, RecursionError, IllegalAction)


class NeedsUpgrade(HostError):
    """A saved game that only a newer release can open."""


class Header(msgspec.Struct, frozen=True):
    setup: Setup
    own_cards: Deck = msgspec.field(default_factory=Deck)
    replace: bool = False
    format: int = FORMAT
    evening: str = ""  # the same in all games of one evening
    renamed: tuple[tuple[str, str], ...] = ()  # the old and new names, since the game before


class _Version(msgspec.Struct):
    format: int


class _Note(msgspec.Struct, omit_defaults=True):
    """A line that is no action."""

    action: str | None = None
    clock: float | None = None
    finished: bool = False
    rules: HouseRules | None = None  # as they were changed during the game
    seen: Seen | None = None
    bomb_uses_turn: bool | None = None  # of a Roll, from format 3 on


@dataclass
class SavedGame:
    path: Path
    header: Header
    match: Match[Any]
    events: list[Event] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)  # without those that were undone
    sightings: Sightings = field(default_factory=Sightings)
    clock: float | None = None
    finished: bool = False
    good_bytes: int = 0
    damaged_line: int | None = None  # a torn last line is no damage

    @property
    def evening(self) -> str:
        return self.header.evening or self.path.stem

    def play(self, action: Action) -> None:
        undone = self.match.undoable() if isinstance(action, Undo) else None
        events = self.match.do(action)
        self.sightings.follow(action, undone)
        self.events += events
        if isinstance(action, Undo):
            while not self.moves.pop().action.is_decision:
                pass
        else:
            self.moves.append(Move(action, events, self.clock))


def games_dir() -> Path:
    return paths.data_dir() / "games"


def read_journal(path: Path) -> SavedGame:
    """Replays the file up to its end, or up to the first line that cannot be read."""
    with explained(f"Cannot read {path}", f"Choose a saved game from {games_dir()}."):
        if path.stat().st_size > MAX_BYTES:
            raise HostError(
                f"{path} is over {MAX_BYTES // 2**20} MB, so it is no saved game. Choose another file."
            )
        first, *lines = path.read_bytes().splitlines(keepends=True) or [b""]
    saved = _open(path, first)
    actions: tuple[Any, ...] = (Undo, *game_for(saved.header.setup).actions)
    decode_action = msgspec.json.Decoder(reduce(or_, actions)).decode
    for number, line in enumerate(lines, 2):
        try:
            note = msgspec.json.decode(line, type=_Note) if line.strip() else _Note()
            if note.action is not None:
                saved.play(_migrated(decode_action(_OLD_BOX_MOVE.sub(rb"\1punk_", line)), note))
        except _UNREADABLE:
            saved.damaged_line = number if number <= len(lines) else None
            break
        saved.clock = note.clock if note.clock is not None else saved.clock
        saved.finished |= note.finished
        saved.sightings.note(note.seen or {})
        if note.rules is not None:
            saved.header = replace(saved.header, setup=replace(saved.header.setup, rules=note.rules))
        saved.good_bytes += len(line)
    return saved


def _migrated(action: Action, line: _Note) -> Action:
    """Up to format 2 a bomb used up a performer's turn, so those rolls must replay that way."""
    is_old_roll = isinstance(action, Roll) and line.bomb_uses_turn is None
    return replace(action, bomb_uses_turn=True) if is_old_roll else action


def _open(path: Path, first: bytes) -> SavedGame:
    text = first.removeprefix(b"\xef\xbb\xbf")
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise NeedsUpgrade(f"{path} was saved by a newer party-host. Upgrade to open it.")
        header = msgspec.json.decode(text, type=Header)
        setup = header.setup
        for kind, name, known in (("language", setup.lang, CODES), ("game", setup.game, GAMES)):
            if name not in known:
                raise NeedsUpgrade(
                    f"{path} is in the {kind} {name[:40]!r}, which this party-host lacks. Upgrade to open it."
                )
        game = game_for(setup)
        state, events = game.start(header.setup)
    except (*_UNREADABLE, LookupError, ValueError) as error:
        raise HostError(f"{path} is not a saved game. Choose one from {games_dir()}.") from error
    return SavedGame(path, header, Match(game.rules, state), events, good_bytes=len(first))


def _lock(path: Path) -> FileLock:
    return FileLock(path.with_suffix(".lock"), timeout=0)


def is_in_use(path: Path) -> bool:
    if not path.with_suffix(".lock").exists():
        return False
    try:
        with _lock(path):
            return False
    except Timeout:
        return True
    except OSError:
        return False  # on a read-only disk nobody is writing it


class Journal:
    """Appends to a saved game. What a full disk refuses is kept, and written once there is room."""

    def __init__(self, path: Path, size: int, warn: Callable[[str], None]) -> None:
        self.path = path
        self._size = size  # of all that is safely in the file
        self._warn = warn
        self._unwritten = b""
        self._lock = _lock(path)
        self._backup: Path | None = None  # where a damaged file must be copied before it is cut
        self._closed = False
        self.failure: str | None = None  # why some moves are not in the file yet
        self.finished = False

    @classmethod
    def create(cls, header: Header, warn: Callable[[str], None]) -> "Journal":
        name = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{header.setup.game}-{secrets.token_hex(2)}.jsonl"
        journal = cls(games_dir() / name, 0, warn)
        journal._append(header, durably=True)
        return journal

    @classmethod
    def reopen(cls, path: Path, warn: Callable[[str], None]) -> tuple["Journal", SavedGame]:
        journal = cls(path, 0, warn)
        read_journal(path)  # fails first, so that no lock file is left beside a file that is no saved game
        try:
            journal._lock.acquire()
        except Timeout as error:
            raise HostError("Another party-host is playing that game. Quit it first.") from error
        except OSError:
            pass  # the first write will warn
        saved = read_journal(path)
        journal._size = saved.good_bytes
        if saved.damaged_line is not None:
            suffixes = (f".damaged-{number}" if number > 1 else ".damaged" for number in count(1))
            journal._backup = next(it for it in map(path.with_suffix, suffixes) if not it.exists())
            warn(
                f"Warning: line {saved.damaged_line} of {path} is damaged. The game goes on from before it, "
                f"and the whole file is kept as {journal._backup.name}."
            )
            with contextlib.suppress(OSError):  # the first write tries again, and warns
                journal._back_up()
        if not path.read_bytes()[: saved.good_bytes].endswith(b"\n"):
            journal._unwritten = b"\n"
        return journal, saved

    def record(self, action: Action) -> None:
        self._append(action, durably=True)

    def note_rules(self, rules: HouseRules) -> None:
        self._append(_Note(rules=rules), durably=True)

    def note_seen(self, seen: Seen) -> None:
        self._append(_Note(seen=seen), durably=True)

    def note_clock(self, seconds_left: float) -> None:
        self._append(_Note(clock=round(seconds_left, 1)), durably=False)

    def close(self, finished: bool) -> None:
        self.finished = finished
        if finished:
            self._append(_Note(finished=True), durably=True)
        self._closed = True
        self.flush()

    def flush(self, durably: bool = True) -> None:
        """Writes what is not in the file yet. A closed game keeps its lock until that has worked."""
        try:
            if self._unwritten:
                self._write(durably)
        except OSError as error:
            reason = error.strerror or "it is locked"
            if not self.failure:
                self._warn(
                    f"Warning: cannot save the game in {self.path.parent} ({reason}). Play goes on. "
                    "Free some space or make that folder writable, and the missed moves will be saved."
                )
            self.failure = reason
            return
        if self.failure:
            self._warn("Saving works again, and every move is saved.")
        self._size += len(self._unwritten)
        self._unwritten, self.failure = b"", None
        if self._closed:
            self._lock.release(force=True)
            if self.finished:
                with contextlib.suppress(OSError):
                    self.path.with_suffix(".lock").unlink()

    def _append(self, entry: msgspec.Struct, durably: bool) -> None:
        self._unwritten += msgspec.json.encode(entry) + b"\n"
        self.flush(durably or bool(self.failure))

    def _back_up(self) -> None:
        if self._backup is not None:
            with replacing(self._backup) as draft:
                shutil.copyfile(self.path, draft)
            self._backup = None

    def _write(self, durably: bool) -> None:
        is_new = self._size == 0
        if not self._lock.is_locked:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        self._back_up()
        with self.path.open("wb" if is_new else "r+b") as file:
            file.truncate(self._size)  # drops a torn line
            file.seek(self._size)
            file.write(self._unwritten)
            file.flush()
            if durably:
                os.fsync(file.fileno())
        if is_new and os.name == "posix":  # a new file's name is durable only once its folder is
            folder = os.open(self.path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


class OpenJournals:
    """The games of one run of the program, some of which may have moves that a full disk refused."""

    RETRY_EVERY = 2.0  # seconds

    def __init__(self) -> None:
        self._journals: list[Journal] = []
        self._tried_at = 0.0

    def add(self, journal: Journal) -> Journal:
        self._journals = [*self._failing(), journal]
        return journal

    def retry_if_due(self, now: float) -> None:
        if abs(now - self._tried_at) >= self.RETRY_EVERY:  # the clock starts anew with another language
            self._tried_at = now
            self.retry()

    def retry(self) -> list[Journal]:
        """Returns those that still cannot be written."""
        for journal in self._failing():
            journal.flush()
        return self._failing()

    def _failing(self) -> list[Journal]:
        return [journal for journal in self._journals if journal.failure]


class NoJournal:
    """For games that are not worth saving, such as the demo."""

    def _ignore(self, what: object, /) -> None:
        """Keeps nothing."""

    record = note_clock = note_seen = note_rules = _ignore

    def close(self, finished: bool) -> None:
        """Has nothing to close."""
