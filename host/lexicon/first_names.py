"""First names from many cultures, out of the Faker package (MIT licence)."""

import pkgutil
import sqlite3
from collections import Counter
from functools import cache, lru_cache
from importlib import import_module
from typing import Literal

from host.languages.forms import plain
from host.lexicon.database import Database, open_compiled

_VERSION = 2  # raise it when the source changes
_PROVIDERS = "faker.providers.person"


Sex = Literal["female", "male", "any"]
_SEXES: tuple[Sex, ...] = ("female", "male", "any")


@lru_cache(maxsize=2048)
def locales_with(name: str, sex: Sex = "any") -> int:
    """How many of Faker's locales have this first name. It is given as `Language.words` gives it."""
    rows = _database().rows("SELECT locales FROM names WHERE name = ? AND sex = ?", name, sex)
    return sum(count for (count,) in rows)


@cache
def _database() -> Database:
    return open_compiled("first-names", _VERSION, __name__, "list of first names")


def fill(connection: sqlite3.Connection) -> None:
    counts: Counter[tuple[str, Sex]] = Counter()
    for locale in pkgutil.iter_modules(import_module(_PROVIDERS).__path__):
        provider = import_module(f"{_PROVIDERS}.{locale.name}").Provider
        for sex in _SEXES:
            keys = (key for key in dir(provider) if "first_" in key and (sex == "any" or f"_{sex}" in key))
            lists = (getattr(provider, key) for key in keys)
            names = (name for each in lists if isinstance(each, tuple | list | dict) for name in each)
            counts.update({(plain(name), sex) for name in names if isinstance(name, str)})
    connection.execute(
        "CREATE TABLE names (name TEXT, sex TEXT, locales INT, PRIMARY KEY (name, sex)) WITHOUT ROWID"
    )
    connection.executemany(
        "INSERT INTO names VALUES (?, ?, ?)", sorted((*key, n) for key, n in counts.items())
    )
