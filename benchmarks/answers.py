"""How the referee judges typed words and category answers that were written apart from its lists."""

import argparse
import os
import tempfile

from host.judge.referee import Referee
from host.languages import CODES
from testkit import answer_sets
from testkit.answer_sets import NOT_WORDS, Case


def _sets(lang: str, split: str, parts: list[str]) -> list[tuple[str, list[Case], bool]]:
    """Each with its label, and whether its answers are right."""
    found = []
    if "words" in parts:
        words = answer_sets.words(lang, split)
        found.append(
            ("everyday words", [it for kind in words if kind not in NOT_WORDS for it in words[kind]], True)
        )
        found += [(kind, words[kind], False) for kind in NOT_WORDS]
    for part, name, scope in (("kinds", "deck", "kind"), ("open", "deck", "open"), ("other", "other", "")):
        if part in parts:
            fitting, foreign = answer_sets.categories(lang, name, split, scope)
            found += [(f"{part}: own answers", fitting, True), (f"{part}: others' answers", foreign, False)]
    return found


def main() -> None:
    parts = ["words", "kinds", "open", "other"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", nargs="+", default=CODES)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--tune", action="store_true", help="use the tuning half, and list its mistakes")
    args = parser.parse_args()
    print("| answers | count | accepted |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as empty:
        os.environ["PARTY_HOST_DATA"] = empty  # no remembered answers
        for lang in args.lang:
            referee = Referee(lang)
            for label, cases, are_right in _sets(lang, "tune" if args.tune else "report", args.parts):
                passed = answer_sets.accepted(referee, cases)
                print(f"| {lang}, {label} | {len(cases)} | {len(passed) / len(cases):.1%} |")
                if args.tune:
                    wrong: dict[str, list[str]] = {}
                    for task, answer in (it for it in cases if (it in passed) != are_right):
                        wrong.setdefault(getattr(task, "name", ""), []).append(answer)
                    print("   ", "; ".join(f"[{name}] {', '.join(them)}" for name, them in wrong.items()))


if __name__ == "__main__":
    main()
