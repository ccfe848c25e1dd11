"""What `run` and `check` do on every system. It needs only the standard library."""

import os
import signal
import subprocess
import sys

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


def run(arguments: list[str]) -> int:
    if arguments[:1] == ["install"]:
        return install(arguments[1:])
    try:
        environment.need()
    except SetupError as error:
        # An update that cannot be installed, say without internet, must not stop tonight's game.
        if not works(PRODUCT, "--help"):
            raise
        say(f"{error}\nGoing on with the packages that are installed.")
    system_packages.need(TO_PLAY.get(sys.platform, []), STATE)
    if not arguments and quietly([PYTHON, "-P", "-c", MICROPHONE_PROBE]).returncode == NO_MICROPHONE:
        say("No microphone was found, so here is a demo. To play, plug one in or add --input phone.")
        arguments = ["demo", "bomb"]
    if environment.is_installed() and not environment.is_installed("piper"):
        os.environ["PARTY_HOST_INSTALLER"] = __file__  # the host calls `add` once a game is under way
    if sys.platform != "win32":  # on Windows, exec would hand the window back to the shell at once
        os.execv(PRODUCT, [str(PRODUCT), *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # the product gets Ctrl-C too, and saves the game
    return subprocess.call([PRODUCT, *arguments])


def install(extras: list[str]) -> int:
    if not set(extras) <= set(EXTRAS):
        say(f"Usage: run install [EXTRA...]. The extras are {', '.join(EXTRAS)}.")
        return 2
    environment.need(*extras)
    return 0


def add(extras: list[str]) -> int:
    for extra in extras:
        environment.add(extra)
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
