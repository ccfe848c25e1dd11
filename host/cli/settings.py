"""Show the settings file, or change it. An empty value restores the default.

settings: lang, input, output, ears, model, voice, volume, phones, port
house rules: {rules}

example: party-host settings lang=de input="USB Audio" short=true fuse=
"""

import argparse
import sys
from typing import Any

import msgspec

from host.engine.setup import HouseRules
from host.errors import HostError
from host.runtime.settings import change_settings, load_settings, settings_file


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = str(__doc__).format(rules=", ".join(HouseRules.__struct_fields__))
    parser.add_argument("changes", nargs="*", metavar="NAME=VALUE")


def run(args: argparse.Namespace) -> int:
    import tomlkit

    if malformed := [change for change in args.changes if "=" not in change]:
        raise HostError(f"{malformed[0]!r} sets nothing. Write NAME=VALUE, as in lang=de.")
    if args.changes:
        change_settings(dict(change.split("=", 1) for change in args.changes))
    print(f"Settings file: {settings_file()}", file=sys.stderr)
    print(tomlkit.dumps(_without_unset(msgspec.to_builtins(load_settings()))), end="")
    return 0


def _without_unset(table: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _without_unset(value) if isinstance(value, dict) else value
        for name, value in table.items()
        if value is not None
    }
