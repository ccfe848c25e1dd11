"""What `run` and `check` do on every system. It needs only the standard library."""

import locale
import os
import re
import signal
import subprocess
import sys

import built_data
import environment
import system_packages
from check import check
from console import SetupError, quietly, say, works
from environment import EXTRAS, PRODUCT, PYTHON, STATE
from system_packages import TO_PLAY

NO_MICROPHONE = 3
MICROPHONE_PROBE = f"""
from host.audio.devices import has_microphone
raise SystemExit(0 if has_microphone() else {NO_MICROPHONE})
"""
# With these, the first game's few packages and its model may not be the right ones.
UNUSUAL = re.compile(r"--(ears|model|help|version)\b|-h$")


def run(arguments: list[str]) -> int:
    if arguments[:1] == ["install"]:
        return install(arguments[1:])
    try:
        _set_up(arguments)
    except SetupError as error:
        # An update that cannot be installed, say without internet, must not stop tonight's game.
        if not works(PRODUCT, "--help"):
            raise
        say(f"{error}\nGoing on with the packages that are installed.")
    system_packages.need(TO_PLAY.get(sys.platform, []), STATE)
    if not arguments and quietly([PYTHON, "-P", "-c", MICROPHONE_PROBE]).returncode == NO_MICROPHONE:
        say("No microphone was found, so here is a demo. To play, plug one in or add --input phone.")
        arguments = ["demo", "bomb"]
    if environment.is_installed() and not environment.is_complete("piper"):
        os.environ["PARTY_HOST_INSTALLER"] = __file__  # the host calls `add` once a game is under way
    if sys.platform != "win32":  # on Windows, exec would hand the window back to the shell at once
        os.execv(PRODUCT, [str(PRODUCT), *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # the product gets Ctrl-C too, and saves the game
    return subprocess.call([PRODUCT, *arguments])


def _set_up(arguments: list[str]) -> None:
    """A game waits only for what it needs itself. Any other command waits for everything."""
    chosen = re.search(r"--lang[ =](\S+)", line := " ".join(arguments))
    command = (line.replace(chosen[0], "") if chosen else line).strip().partition(" ")[0]
    is_game = command in ("", "play", "resume", "demo") or command.startswith("--")
    if not is_game or any(map(UNUSUAL.match, arguments)):
        return environment.need()
    lang = chosen[1] if chosen else _likely_language()
    if not PRODUCT.exists():
        return environment.need_for_first_game(lang, is_spoken="--type" not in arguments)
    if not environment.is_installed() or built_data.due(lang):
        return environment.need()
    if not environment.is_complete():
        nothing = subprocess.DEVNULL
        adding = [sys.executable, "-E", "-s", __file__, "add"]
        subprocess.Popen(adding, stdin=nothing, stdout=nothing, stderr=nothing, start_new_session=True)
    return None


def _likely_language() -> str:
    """A wrong guess only costs time: the host asks for a word list that it lacks."""
    variables = filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))
    code = locale.normalize(next(variables, locale.setlocale(locale.LC_CTYPE)).partition("_")[0])[:2]
    return code if code in built_data.languages() else "en"


def install(extras: list[str]) -> int:
    if not set(extras) <= set(EXTRAS):
        say(f"Usage: run install [EXTRA...]. The extras are {', '.join(EXTRAS)}.")
        return 2
    environment.need(*extras)
    return 0


def add(extras: list[str]) -> int:
    if sys.platform != "win32":
        os.nice(10)  # a game is running
    environment.add(*extras)
    return 0


def main(task: str, *arguments: str) -> int:
    try:
        return {"run": run, "check": check, "add": add}[task](list(arguments))
    except SetupError as error:
        say(str(error))
    except OSError as error:
        say(f"Cannot set up party-host: {error}. Check the disk's free space and the folder's permissions.")
    except KeyboardInterrupt:
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
