"""First names from many cultures, out of the Faker package (MIT licence)."""

import pkgutil
import sqlite3
from collections import Counter
from functools import cache, lru_cache
from importlib import import_module

from host.languages.forms import plain
from host.lexicon.database import Database, open_compiled

_VERSION = 1  # raise it when the source changes
_PROVIDERS = "faker.providers.person"


@lru_cache(maxsize=2048)
def locales_with(name: str) -> int:
    """How many of Faker's locales have this first name. It is given as `Language.words` gives it."""
    return sum(count for (count,) in _database().rows("SELECT locales FROM names WHERE name = ?", name))


@cache
def _database() -> Database:
    return open_compiled("first-names", _VERSION, __name__, "list of first names")


def fill(connection: sqlite3.Connection) -> None:
    counts: Counter[str] = Counter()
    for locale in pkgutil.iter_modules(import_module(_PROVIDERS).__path__):
        provider = import_module(f"{_PROVIDERS}.{locale.name}").Provider
        lists = (getattr(provider, key) for key in dir(provider) if "first_" in key)
        names = (name for each in lists if isinstance(each, tuple | list | dict) for name in each)
        counts.update({plain(name) for name in names if isinstance(name, str)})
    connection.execute("CREATE TABLE names (name TEXT PRIMARY KEY, locales INTEGER) WITHOUT ROWID")
    connection.executemany("INSERT INTO names VALUES (?, ?)", sorted(counts.items()))
