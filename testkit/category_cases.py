"""Answers to categories whose right verdict is known."""

import csv
from collections import defaultdict
from pathlib import Path

from host.engine.cards import CategoryTask
from host.files import read_yaml
from host.judge.categories.membership import CategoryJudge

NORMS = Path(__file__).resolve().parents[2] / "shared" / "norms" / "fluency.tsv"
LABELS = Path(__file__).parent / "data" / "category_labels.yaml"

# Whose answers are wrong for which category. Nested pairs are left out: a fruit is a food.
_OTHERS = {
    "animals": ("tools", "fruits", "vegetables", "foods", "supermarket items"),
    "foods": ("animals", "tools"),
    "tools": ("animals", "foods", "fruits", "vegetables", "supermarket items"),
    "fruits": ("animals", "tools", "vegetables"),
    "vegetables": ("animals", "tools", "fruits"),
    "supermarket items": ("animals", "tools"),
}

Case = tuple[str, str]  # category, answer


def read_norms(path: Path = NORMS) -> dict[str, dict[str, int]]:
    norms: dict[str, dict[str, int]] = defaultdict(dict)
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            norms[row["category"]][row["answer"]] = int(row["people"])
    return norms


def shared_answers(norms: dict[str, dict[str, int]]) -> list[Case]:
    return [(name, answer) for name, given in norms.items() for answer, people in given.items() if people > 1]


def other_answers(norms: dict[str, dict[str, int]]) -> list[Case]:
    """Answers of two or more people to another category, which nobody gave to this one."""
    shared = shared_answers(norms)
    return sorted(
        {
            (name, answer)
            for name, others in _OTHERS.items()
            for source, answer in shared
            if source in others and answer not in norms[name]
        }
    )


def labelled(kind: str) -> list[Case]:
    """`associates`, or the `fits` or `misfits` of open categories."""
    labels = read_yaml(LABELS)
    lists = labels.get(kind) or {name: both[kind] for name, both in labels["open"].items()}
    return [(name, answer) for name, answers in lists.items() for answer in answers.split(", ")]


def accepted(judge: CategoryJudge, cases: list[Case]) -> list[Case]:
    return [(name, answer) for name, answer in cases if judge.fit(CategoryTask(name), answer) != "misfit"]
