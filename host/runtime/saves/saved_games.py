"""Finds things among the saved games."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from host.dialogue.games import GAMES
from host.engine.setup import Setup
from host.errors import HostError
from host.runtime.saves.journal import NeedsUpgrade, SavedGame, games_dir, is_in_use, read_journal

RECENT_GAMES = 20


def latest_first(game: str = "*", warn: Callable[[str], None] = lambda _: None) -> Iterator[SavedGame]:
    """Files that are no saved games are passed over, and those of a newer release with a warning."""
    for path in sorted(games_dir().glob(f"*-{game}-*.jsonl"), key=_last_played, reverse=True):
        try:
            yield read_journal(path)
        except NeedsUpgrade as error:
            warn(str(error))
        except HostError:
            continue


def latest(is_wanted: Callable[[SavedGame], bool], warn: Callable[[str], None], if_none: str) -> SavedGame:
    """Where none is found, a game that needs an upgrade is the error, in place of `if_none`."""
    too_new: list[str] = []
    saved = next(filter(is_wanted, latest_first(warn=too_new.append)), None)
    if saved is None:
        raise HostError(too_new[0] if too_new else if_none)
    for message in too_new:
        warn(message)
    return saved


def _last_played(path: Path) -> tuple[int, str]:
    try:
        return path.stat().st_mtime_ns, path.name
    except OSError:
        return 0, path.name


def can_resume(saved: SavedGame) -> bool:
    return not saved.finished and not is_in_use(saved.path)


def recent_cards(setup: Setup) -> tuple[str, ...]:
    """The cards of recent games, the longest unseen first. Games with the same seed are left out."""
    seen: dict[str, None] = {}
    for saved in islice(latest_first(setup.game), RECENT_GAMES):
        earlier = saved.header.setup
        if earlier.lang == setup.lang and earlier.seed != setup.seed:
            seen.update(dict.fromkeys(reversed(GAMES[setup.game].cards_seen(saved.match.played))))
    return tuple(reversed(seen))
