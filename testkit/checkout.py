"""The real command from any checkout, so that a benchmark can time two releases side by side."""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

PATIENCE = 60  # seconds


class Checkout:
    def __init__(self, root: Path, models: Path | None, folder: Path) -> None:
        folder.mkdir()
        self.folder, self.log = folder, folder / "log.jsonl"
        self.environment = {
            "PYTHONPYCACHEPREFIX": str(folder.parent / "bytecode"),
            **os.environ,
            "PYTHONDONTWRITEBYTECODE": "",  # an installed program has its bytecode
            "PYTHONPATH": str(root),
            "PARTY_HOST_DATA": str(folder),
            "PARTY_HOST_BIND": "127.0.0.1",
            **({"PARTY_HOST_MODELS": str(models)} if models else {}),
        }

    def run(self, words: str) -> str:
        command, folder = [sys.executable, "-m", "host", *words.split()], self.folder.parent
        options = {"input": "", "capture_output": True, "encoding": "utf-8"}
        return subprocess.run(command, cwd=folder, env=self.environment, check=True, **options).stdout

    @contextmanager
    def running(self, words: str, **environment: str) -> Iterator[psutil.Popen]:
        self.log.write_text("")
        host = psutil.Popen(
            [sys.executable, "-m", "host", *words.split(), "--log", str(self.log)],
            cwd=self.folder.parent,
            env=self.environment | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        try:
            yield host
        finally:
            host.terminate()
            host.communicate(timeout=PATIENCE)

    def events(self, kind: str) -> list[str]:
        return [it for it in self.log.read_text("utf-8").split("\n")[:-1] if f'"event": "{kind}"' in it]

    def wait_for(self, event: str, count: int = 1, seconds: float = PATIENCE) -> dict[str, str]:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if len(lines := self.events(event)) >= count:
                return json.loads(lines[count - 1])
            time.sleep(0.002)
        raise TimeoutError(f"there was no {event}")


def cpu_seconds(host: psutil.Process) -> float:
    seconds = 0.0
    for process in (host, *host.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def add_beside(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--beside", type=Path, metavar="CHECKOUT", help="of another release")
    parser.add_argument("--its-models", type=Path, metavar="FOLDER")


def checkouts_from(args: argparse.Namespace, folder: Path) -> list[Checkout]:
    """This one, and then the one beside it."""
    here = Checkout(Path(__file__).resolve().parents[1], None, folder / "here")
    return (
        [here, Checkout(args.beside.resolve(), args.its_models, folder / "beside")] if args.beside else [here]
    )
