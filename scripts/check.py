"""What `check` does on every system. It needs only the standard library."""

import os
import subprocess
import sys

import environment
import system_packages
from console import say
from environment import PRODUCT, PROGRAMS, PYTHON, ROOT, STATE
from system_packages import TO_PLAY, TO_TEST

TEST_MODELS = ("whisper --lang en", "piper whisper-base.en --lang en")


def check(arguments: list[str]) -> int:
    environment.need("dev", "piper")
    system_packages.need(TO_PLAY.get(sys.platform, []) + TO_TEST.get(sys.platform, []), STATE)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    failed = []

    def step(*command: str) -> None:
        say(f"== {' '.join(command)}")
        if subprocess.call([PYTHON, "-m", *command], cwd=ROOT):
            failed.append(" ".join(command))

    # Fetched while the code is checked, rather than in the middle of a test.
    fetches = [
        subprocess.Popen(
            [PRODUCT, "models", "fetch", *wanted.split()], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
        )
        for wanted in TEST_MODELS
    ]
    step("ruff", "check", ".")
    step("ruff", "format", "--check", ".")
    step("mypy")
    if sum(fetch.wait() != 0 for fetch in fetches):
        say("The tests that need a missing model will fail or be skipped.")
    step("pytest", "--numprocesses", "2", "--dist", "worksteal", *arguments)
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return int(bool(failed))
