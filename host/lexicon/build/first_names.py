"""Compiles the first names of Faker's locales."""

import pkgutil
from collections import Counter
from importlib import import_module

from host.languages.forms import plain
from host.lexicon.build.sources import Tables
from host.lexicon.first_names import SEXES

_PROVIDERS = "faker.providers.person"


def tables() -> Tables:
    counts = {sex: Counter[str]() for sex in SEXES}
    for locale in pkgutil.iter_modules(import_module(_PROVIDERS).__path__):
        provider = import_module(f"{_PROVIDERS}.{locale.name}").Provider
        for sex in SEXES:
            keys = (key for key in dir(provider) if "first_" in key and (sex == "any" or f"_{sex}" in key))
            lists = (getattr(provider, key) for key in keys)
            names = {name for each in lists if isinstance(each, tuple | list | dict) for name in each}
            counts[sex].update({plain(name) for name in names if isinstance(name, str)})
    return {"names": ((name, *(str(counts[sex][name]) for sex in SEXES)) for name in sorted(counts["any"]))}
