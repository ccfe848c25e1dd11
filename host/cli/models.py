"""List, fetch, verify, add and remove speech models."""

import argparse
import importlib.util
import sys
from pathlib import Path
from typing import get_args

from host.errors import HostError
from host.models import store
from host.models.catalogue import INSTALL_PIPER, Kind, catalogue
from host.models.migration import converted
from host.paths import models_dir


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action")

    actions.add_parser("list", help="show every model and whether it is installed (the default)")
    fetch = actions.add_parser("fetch", help="download models")
    fetch.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="a name from the list, or whisper, vosk or piper for the language's default (default: whisper)",
    )
    verify = actions.add_parser("verify", help="check installed models by checksum and by loading them")
    verify.add_argument("names", nargs="*", metavar="NAME", help="default: all that are installed")
    add = actions.add_parser("add", help="install a model from this computer")
    add.add_argument("path", type=Path, metavar="PATH", help="a model's folder or zip, or a Piper .onnx file")
    add.add_argument("--name", help="the name to list it under (default: from its files)")
    remove = actions.add_parser("remove", help="delete installed models")
    remove.add_argument("names", nargs="+", metavar="NAME")


def run(args: argparse.Namespace) -> int:
    {"fetch": _fetch, "verify": _verify, "add": _add, "remove": _remove}.get(args.action, _list)(args)
    return 0


def _list(args: argparse.Namespace) -> None:
    rows = [("NAME", "LANGUAGE", "DOWNLOAD", "LICENCE", "STATE", "ABOUT")]
    for name in dict.fromkeys([*catalogue(), *store.stored_names()]):
        entry, manifest = catalogue().get(name), store.manifest_of(name)
        state = "installed" if store.installed(name) else "damaged" if manifest else "-"
        languages = manifest.languages if manifest else entry.languages if entry else ()
        if entry:
            marks = ["default"] * bool(entry.default_for) + ["unverified"] * (not entry.verified)
            about = entry.about + (f" ({', '.join(marks)})" if marks else "")
            rows.append(
                (name, " ".join(languages), f"{entry.size / 1e6:.0f} MB", entry.licence, state, about)
            )
        else:
            rows.append((name, " ".join(languages), "-", "-", state, "Added from this computer"))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
    _note(f"\nModels are kept in {models_dir()}. Get one with `party-host models fetch NAME`.")
    _note("Unverified: the catalogue has no checksum for it, so it is checked by loading it.")


def _fetch(args: argparse.Namespace) -> None:
    for name in dict.fromkeys(
        it for asked in args.names or ["whisper"] for it in _meant_by(asked, args.lang)
    ):
        folder = store.ensure(name)
        if (manifest := store.manifest_of(name)) and manifest.kind == "whisper":
            converted(folder)  # if an earlier release installed it, so that no game waits for this
        print(f"{name} is ready in {folder}", flush=True)
        _advise(name)


def _meant_by(asked: str, lang: str) -> list[str]:
    """A kind stands for all that a game would fetch, so that the game itself needs no network."""
    for kind in get_args(Kind):
        if asked == kind:
            entry = catalogue()[store.default_for(kind, lang)]
            turns = store.default_for("turns", lang) if kind in ("whisper", "vosk") else ""
            return [name for name in (entry.name, entry.second_opinion, turns) if name]
    return [asked]


def _verify(args: argparse.Namespace) -> None:
    names = args.names or store.stored_names()
    if not names:
        _note("No model is installed. Get the default with `party-host models fetch`.")
    damaged = []
    for name in names:
        fault = store.damage(name)
        print(f"{name}: {fault or 'ok'}", flush=True)
        if fault:
            damaged.append(name)
    if damaged:
        listed = " ".join(damaged)
        raise HostError(
            f"Damaged: {listed}. Run `party-host models remove {listed}`, then fetch or add again."
        )


def _add(args: argparse.Namespace) -> None:
    from host.models.local_models import add

    name = add(args.path, args.name, args.lang)
    print(f"{name} is ready in {store.folder_of(name)}")
    _advise(name)


def _remove(args: argparse.Namespace) -> None:
    for name in args.names:
        store.remove(name)
        print(f"Removed {name}")


def _advise(name: str) -> None:
    manifest = store.manifest_of(name)
    if manifest and manifest.kind == "vosk":
        languages = " and ".join(manifest.languages)
        _note(f"The host now listens with Vosk for --lang {languages}. --ears whisper overrides that.")
    if manifest and manifest.kind == "piper" and not importlib.util.find_spec("piper"):
        _note(f"This voice needs the piper extra. {INSTALL_PIPER}.")


def _note(text: str) -> None:
    print(text, file=sys.stderr)
