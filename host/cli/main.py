"""The `party-host` command."""

import argparse
import gc
import importlib
import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

from host.errors import HostError
from host.languages import CODES
from host.screens.escaping import printable, warn
from host.worker import dismiss_early, start_early

# Each is the module host.cli.<name>, which is imported only when it is run.
COMMANDS = {
    "play": "play one game",
    "resume": "carry on with a saved game",
    "serve": "wait for the wake phrase, host games, and wait again",
    "demo": "listen to simulated players",
    "simulate": "let bots play, and print the events",
    "replay": "retell a saved game",
    "judge": "ask the referee about words or recordings",
    "tasks": "list the bomb tasks",
    "decks": "check your own cards",
    "print": "make printable cards",
    "models": "list, fetch and verify speech models",
    "settings": "show or change the settings",
    "doctor": "check the microphone, loudspeaker and models",
}
_NO_SOUND_CARD = {"--type", "--listen", "--help", "-h", "--version"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}. See `{self.prog} --help`.\n")


def main(argv: Sequence[str] | None = None) -> int:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller, as with `>&-`
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # An orderly exit saves the game, also when the terminal's window is closed. Under nohup it plays on.
    for name in ("SIGTERM", "SIGHUP"):
        if (ending := getattr(signal, name, None)) and signal.getsignal(ending) != signal.SIG_IGN:
            signal.signal(ending, lambda number, _: sys.exit(128 + number))
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads would only spin
    gc.set_threshold(50_000)  # nearly all that a start makes is kept, so looking for garbage in it is waste
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except HostError as error:
        warn(f"party-host: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has closed the pipe, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        warn(f"party-host: {error.strerror or error}{where}. Mend that and try again.")
        return 1
    finally:
        dismiss_early()


def _run(words: list[str]) -> int:
    name = _take_command(words)
    if name in ("", "play", "resume", "serve") and _NO_SOUND_CARD.isdisjoint(words):
        start_early("host.audio.device_worker")
    from host.runtime.settings import Settings, load_settings, locale_language

    module = importlib.import_module(f"host.cli.{name or 'menu'}")
    parser = _Parser(
        prog=f"party-host {name}".strip(),
        description=module.__doc__,
        epilog=None
        if name
        else "commands:\n" + "\n".join(f"  {key:10}{text}" for key, text in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--lang", choices=CODES, help="the language (default: the settings, then the locale)")
    parser.add_argument("--verbose", action="store_true", help="explain each decision on standard error")
    if not name:
        parser.add_argument("--version", action="version", version=_version() if "--version" in words else "")
        if words and not words[0].startswith("-"):
            parser.error(f"there is no command {words[0]!r}")
    module.configure(parser)
    lang, words = _take_lang(parser, words)
    args = parser.parse_args(words)
    args.command_line = [name, *words] if name else words
    if args.verbose:
        logging.basicConfig(format="%(relativeCreated)6d %(name)s: %(message)s")
        logging.getLogger("host").setLevel(logging.INFO)
    # A broken settings file must not lock the user out of mending it.
    args.settings = Settings() if name == "settings" else load_settings()
    args.lang = lang or args.settings.lang or locale_language()
    _fill_from_settings(args)
    return int(module.run(args))


def _version() -> str:
    from importlib.metadata import version  # slow to import

    return f"party-host {version('party-host')}"


def _fill_from_settings(args: argparse.Namespace) -> None:
    """Each flag that was not given takes the setting of the same name."""
    saved = {name: getattr(args.settings, name) for name in ("input", "output", "ears", "model", "voice")}
    for name, value in (saved | {"referee": args.settings.rules.referee}).items():
        if value is not None and getattr(args, name, "") is None:
            setattr(args, name, str(value))


def _take_command(words: list[str]) -> str:
    """Removes the command's name, before which only --lang may stand."""
    at = 2 if words[:1] == ["--lang"] else 1 if words and words[0].startswith("--lang=") else 0
    return words.pop(at) if len(words) > at and words[at] in COMMANDS else ""


def _take_lang(parser: argparse.ArgumentParser, words: list[str]) -> tuple[str | None, list[str]]:
    """--lang may stand anywhere, also after a command's own subcommand."""
    early = _Parser(prog=parser.prog, add_help=False, allow_abbrev=False)
    early.add_argument("--lang", choices=CODES)
    found, rest = early.parse_known_args(words)
    return found.lang, rest
