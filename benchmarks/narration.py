"""How much the host says in Punk seeks Lady: `python -m benchmarks.narration [FIRST_SEED [GAMES]]`.

Six simulated people play short games, with an objection in every round and every reply given singly.
Times are computed from the words and the cues, and no voice is run.
"""

import os
import sys
import tempfile
from statistics import mean

from host.languages import CODES
from testkit.narration import rounds


def main(first_seed: int = 100, games: int = 4) -> None:
    print("| language | narration | rounds | mean words | most words | longest stretch | between replies |")
    print("|---|---|---|---|---|---|---|")
    for lang in CODES:
        for narration in ("normal", "less", "more"):
            played = [it for seed in range(games) for it in rounds(lang, first_seed + seed, narration)]
            words = [it.words for it in played]
            print(
                f"| {lang} | {narration} | {len(played)} | {mean(words):.0f} | {max(words)} "
                f"| {max(it.stretch for it in played):.1f} s "
                f"| {max(it.between_replies for it in played):.1f} s |",
                flush=True,
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["PARTY_HOST_DATA"] = data
        main(*map(int, sys.argv[1:]))
