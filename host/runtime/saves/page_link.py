"""Keeps the latest link and its seats, so that phones find a resumed game by themselves."""

import contextlib
import os
from pathlib import Path
from typing import Literal

import msgspec

from host import paths
from host.screens.web.link import Link

MOST_GAMES = 50


class KeptLink(msgspec.Struct, frozen=True):
    link: Link
    games: tuple[str, ...] = ()  # the saved games that were played with phones
    format: Literal[1] = 1


def _file() -> Path:
    return paths.data_dir() / "page.json"


def load() -> KeptLink | None:
    """Without it, everybody scans a new code."""
    try:
        return msgspec.json.decode(_file().read_bytes(), type=KeptLink)
    except (OSError, msgspec.DecodeError, RecursionError):
        return None


def save(kept: KeptLink) -> None:
    """The saved game warns of a full disk already."""
    draft = _file().with_suffix(f".{os.getpid()}.new")
    with contextlib.suppress(OSError):
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(0o600)  # a token opens a seat's secrets
        draft.write_bytes(msgspec.json.encode(msgspec.structs.replace(kept, games=kept.games[-MOST_GAMES:])))
        draft.replace(_file())
