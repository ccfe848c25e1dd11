"""From `./run` in a fresh clone to the first word that passes the bomb: the time, and the bytes fetched.

python -m benchmarks.first_game "cd34784 --model whisper-base" HEAD --lang de --repeats 2

Flags after a commit go to its game: with a recording, that release would also wait for the second model.
Every run has empty caches, models and data. The bytes are all that this computer receives meanwhile, so let
nothing else download, and let pip know of no local wheels. System packages must be installed already.
The time on a slow line is the measured time plus that of the bytes, as if nothing overlapped.
"""

import argparse
import os
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

_ROOT = Path(__file__).resolve().parents[1]
_WORDS = {"en": "carton", "de": "karte"}
_FOLDERS = "PARTY_HOST_DATA PARTY_HOST_MODELS XDG_CACHE_HOME XDG_DATA_HOME HF_HOME PIP_CACHE_DIR"
_OF_A_DEVELOPER = "PYTHONPATH PYTHONDONTWRITEBYTECODE PYTHONPYCACHEPREFIX OMP_NUM_THREADS"
_LINE = 50e6 / 8  # bytes a second
_MOST_SECONDS = 900


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    received: int


def _received() -> int:
    counters = psutil.net_io_counters(pernic=True)
    return sum(counter.bytes_recv for name, counter in counters.items() if not name.startswith("lo"))


def _end(process: psutil.Popen) -> float:
    """Ends the process with all that it has started, and returns their CPU time."""
    cpu_seconds = 0.0
    for each in [process, *process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            cpu_seconds += sum(each.cpu_times()[:4])  # with the children that have ended
            each.kill()
    process.wait()
    return cpu_seconds


def first_game(version: str, lang: str, is_typed: bool, folder: Path) -> Cost:
    commit, *flags = version.split()
    clone, log, output = folder / "clone", folder / "log.jsonl", folder / "output.txt"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", _ROOT, clone], check=True)
    subprocess.run(["git", "-C", clone, "checkout", "--quiet", commit], check=True)
    settings = {name: value for name, value in os.environ.items() if name not in _OF_A_DEVELOPER.split()}
    settings |= {name: str(folder / name.lower()) for name in _FOLDERS.split()}
    word = _ROOT / "audio" / "fixtures" / lang / f"{_WORDS[lang]}.flac"
    command = ["./run", "play", "bomb", "--lang", lang, "--players", "Ann,Bob", "--log", log, *flags]
    command += ["--task", "letters:ART:anywhere", *(["--type"] if is_typed else ["--listen", word])]
    (folder / "typed.txt").write_text(f"@{word}\n" * is_typed, encoding="utf-8")
    log.touch()
    start, received = time.monotonic(), _received()
    with (folder / "typed.txt").open() as typed, output.open("w") as shown:
        process = psutil.Popen(command, cwd=clone, env=settings, stdin=typed, stdout=shown, stderr=shown)
    try:
        is_over = False
        while b'"word_accepted"' not in log.read_bytes():
            if is_over:
                raise SystemExit(f"No word passed the bomb at {commit}:\n{output.read_text('utf-8')}")
            time.sleep(0.05)
            is_over = process.status() == psutil.STATUS_ZOMBIE or time.monotonic() - start > _MOST_SECONDS
        seconds, received = time.monotonic() - start, _received() - received
    finally:
        cpu_seconds = _end(process)
    return Cost(seconds, cpu_seconds, received)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commits", nargs="+")
    parser.add_argument("--lang", choices=_WORDS, default="en")
    parser.add_argument("--type", action="store_true", help="give the word as @FILE, and not with --listen")
    parser.add_argument("--repeats", type=int, default=1)
    args = parser.parse_args()
    print("| Commit | Seconds | CPU seconds | MB | Seconds at 50 Mbit/s |\n|---|---|---|---|---|")
    for commit in args.commits * args.repeats:
        with tempfile.TemporaryDirectory(prefix="party-host-") as folder:
            seconds, cpu_seconds, received = first_game(commit, args.lang, args.type, Path(folder))
        cells = (seconds, cpu_seconds, received / 1e6, seconds + received / _LINE)
        print(f"| {commit} | {' | '.join(f'{cell:.0f}' for cell in cells)} |", flush=True)


if __name__ == "__main__":
    main()
