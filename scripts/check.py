"""What `check` does on every system. It needs only the standard library."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment
import system_packages
from console import quietly, say
from environment import PRODUCT, PROGRAMS, PYTHON, ROOT, STATE
from system_packages import TO_PLAY, TO_TEST

TEST_MODELS = ("whisper --lang en", "piper whisper-base.en --lang en")
# Many tests wait for sound or a browser, so two workers would leave two cores half idle.
ALL = "--numprocesses 4 --dist loadfile --no-loadscope-reorder"
# It names the tests that have grown too long for it.
QUICK = "--numprocesses 2 --dist worksteal -p testkit.quick -q -rfE --durations 5 --durations-min 3"


def check(arguments: list[str]) -> int:
    is_quick = arguments[:1] == ["quick"]
    environment.need("dev", "piper")
    system_packages.need(TO_PLAY.get(sys.platform, []) + TO_TEST.get(sys.platform, []), STATE)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"
    # Containers often set this, and each of the tests' many processes would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # its idle threads spin
    failed = []

    def step(*command: str) -> None:
        say(f"== {' '.join(command)}")
        if subprocess.call([PYTHON, "-m", *command], cwd=ROOT):
            failed.append(command[0])

    step("ruff", "check", ".")
    step("ruff", "format", "--check", ".")
    with ThreadPoolExecutor() as meanwhile:
        types = meanwhile.submit(quietly, [PYTHON, "-m", "mypy"], ROOT)
        if not (is_quick or all([*meanwhile.map(_fetch, TEST_MODELS)])):
            say("The tests that need a missing model will fail or be skipped.")
        step("pytest", *(QUICK if is_quick else ALL).split(), *arguments[is_quick:])
    say(f"== mypy\n{types.result().stdout.rstrip()}")
    if types.result().returncode:
        failed.append("mypy")
    say(f"Failed: {', '.join(failed)}" if failed else "All checks passed.")
    return int(bool(failed))


def _fetch(wanted: str) -> bool:
    """Now, rather than in the middle of a test."""
    command = [str(PRODUCT), "models", "fetch", *wanted.split()]
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) == 0
