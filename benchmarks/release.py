"""Runs a benchmark here and at an earlier release, both on the recordings that nothing was trained on.

python -m benchmarks.release 5abf982 refereeing --rooms table --parts letters
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from pathlib import Path

from testkit import speech

_ROOT = Path(__file__).resolve().parents[1]


def _write_held_out(folder: Path) -> None:
    folder.mkdir(parents=True)
    with (folder / "manifest.tsv").open("w", encoding="utf-8", newline="") as file:
        manifest = csv.writer(file, delimiter="\t")
        manifest.writerow(("file", "text", "lang", "speaker", "kind"))
        for clip in speech.read_clips():
            if clip.split == "report" and speech.is_unheard_word(clip):
                manifest.writerow((clip.path, clip.text, clip.lang, clip.speaker, clip.kind))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commit")
    parser.add_argument("benchmark")
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    command = [sys.executable, "-m", f"benchmarks.{args.benchmark}", *args.arguments]
    with tempfile.TemporaryDirectory() as folder:
        release = Path(folder, "release")
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", _ROOT, release], check=True)
        subprocess.run(["git", "-C", release, "checkout", "--quiet", args.commit], check=True)
        _write_held_out(Path(folder, "shared", "speech"))
        for title, root in ((args.commit, release), ("This checkout", _ROOT)):
            print(f"\n## {title}\n", flush=True)
            subprocess.run(command, cwd=root, check=True)


if __name__ == "__main__":
    main()
