"""First names from many cultures."""

from functools import lru_cache
from typing import Literal

from host.lexicon.tables import open_tables

Sex = Literal["female", "male", "any"]
SEXES: tuple[Sex, ...] = ("female", "male", "any")


@lru_cache(maxsize=2048)
def locales_with(name: str, sex: Sex = "any") -> int:
    """How many of Faker's locales have this first name. It is given as `Language.words` gives it."""
    counts = open_tables("first_names")["names"].get(name)
    return int(counts[SEXES.index(sex)]) if counts else 0
