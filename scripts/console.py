"""How the set-up talks. It writes only to standard error, and reads only from a terminal."""

import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

Command = Sequence[str | Path]


class SetupError(Exception):
    """Names the cause and the fix, or quotes the program that failed."""


def say(text: str) -> None:
    if sys.stderr:
        print(text, file=sys.stderr, flush=True)


def on_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))


def quietly(
    command: Command, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Runs a program with no input, and gathers all that it writes."""
    try:
        return subprocess.run(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
    except OSError as error:
        return subprocess.CompletedProcess(command, 127, f"Cannot run {command[0]}: {error.strerror}.")


def must(
    failure: str, command: Command, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> None:
    """Runs a program quietly. If it fails, its own words are the cause: a guess of ours could mislead."""
    done = quietly(command, cwd, env)
    if done.returncode:
        cause = done.stdout.rstrip() or f"{command[0]} ended with status {done.returncode}."
        raise SetupError(f"{failure}:\n{cause}")


def works(*command: str | Path) -> bool:
    return quietly(command).returncode == 0


def last_line(output: str) -> str:
    return output.strip().rpartition("\n")[2]
