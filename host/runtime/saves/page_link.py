"""Keeps each link and its seats in a file of its own, so that phones find a resumed game by themselves."""

import contextlib
from pathlib import Path
from typing import Literal

import msgspec

from host import paths
from host.files import write_file
from host.screens.web.link import Link

MOST_GAMES = 50  # for one link
MOST_LINKS = 20


class KeptLink(msgspec.Struct, frozen=True):
    link: Link
    games: tuple[str, ...] = ()  # the saved games that were played with it
    format: Literal[1] = 1


def new_file(link: Link) -> Path:
    return paths.data_dir() / f"page-{link.tv_code}.json"


def find(game: Path) -> tuple[Path, KeptLink] | None:
    """The link with which this game was last played. Without one, everybody scans a new code."""
    for file in _latest_first():
        with contextlib.suppress(OSError, msgspec.DecodeError, RecursionError):
            kept = msgspec.json.decode(file.read_bytes(), type=KeptLink)
            if game.name in kept.games:
                return file, kept
    return None


def save(file: Path, kept: KeptLink) -> None:
    """The saved game warns of a full disk already."""
    with contextlib.suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        recent = msgspec.structs.replace(kept, games=kept.games[-MOST_GAMES:])
        write_file(file, msgspec.json.encode(recent), private=True)  # a token opens a seat's secrets
        for old in _latest_first()[MOST_LINKS:]:
            old.unlink()


def _latest_first() -> list[Path]:
    try:
        return sorted(paths.data_dir().glob("page*.json"), key=lambda it: -it.stat().st_mtime_ns)
    except OSError:
        return []
