"""How well the category judge agrees with people. Run as `python -m benchmarks.categories [--misses]`."""

import argparse
import os
import random
import statistics
import tempfile
import time

from host.engine.cards import CategoryTask
from host.judge.categories.answer_lists import cards
from host.judge.categories.membership import CategoryJudge
from host.languages import CODES
from host.lexicon.dictionary import open_lexicon
from testkit.category_cases import NORMS, Case, accepted, labelled, other_answers, read_norms, shared_answers


def strangers(lang: str, is_open: bool) -> list[Case]:
    """For each card, answers drawn from the deck's other kinds. A few of them do fit."""
    chance, deck = random.Random(1), list(cards(lang).values())
    kinds = {card.name: card.own_answers() for card in deck if card.scope != "open"}
    return [
        (card.name, chance.choice(kinds[other])[0])
        for card in deck
        if (card.scope == "open") == is_open
        for other in chance.sample([name for name in kinds if name != card.name], 40)
    ]


def _report(label: str, judge: CategoryJudge, cases: list[Case], are_right: bool, misses: bool) -> None:
    passed = accepted(judge, cases)
    print(f"| {label} | {len(cases)} | {len(passed) / len(cases):.1%} |")
    if misses:
        wrong = sorted(set(cases) - set(passed)) if are_right else passed
        print("   ", ", ".join(f"{answer} ({name})" for name, answer in wrong))


def _report_time(judge: CategoryJudge) -> None:
    """Words that were never asked before, so that no cache helps."""
    words = random.Random(1).sample(open_lexicon("en").common_words(3), 3000)
    seconds = []
    for place, name in enumerate(("animal", "in winter", "things in a garage")):
        task = CategoryTask(name)
        judge.answers(task)
        for word in words[place::3]:
            started = time.process_time()
            judge.fit(task, word)
            seconds.append(time.process_time() - started)
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    print(f"\nCPU for one answer: median {median * 1000:.2f} ms, 95th percentile {slow * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list the answers that were judged wrongly")
    misses = parser.parse_args().misses
    with tempfile.TemporaryDirectory() as empty:
        os.environ["PARTY_HOST_DATA"] = empty  # no remembered answers
        judges = {lang: CategoryJudge(lang) for lang in CODES}
    judge = judges["en"]
    print("| answers | count | accepted |\n|---|---|---|")
    if NORMS.exists():
        norms = read_norms()
        shared = shared_answers(norms)
        _report("given by two or more people (target 95%)", judge, shared, True, misses)
        for name in norms:
            _report(f"of these, {name}", judge, [case for case in shared if case[0] == name], True, False)
        lone = [(name, answer) for name in norms for answer, people in norms[name].items() if people == 1]
        _report("given by one person, typos and wrong answers included", judge, lone, True, False)
        _report("other categories' answers (target 5% at most)", judge, other_answers(norms), False, misses)
    else:
        print(f"| people's answers | skipped: no {NORMS.name} in ../shared/norms | |")
    _report("associates (target 10% at most)", judge, labelled("associates"), False, misses)
    _report("open categories, answers that fit", judge, labelled("fits"), True, misses)
    _report("open categories, clear misfits", judge, labelled("misfits"), False, misses)
    for lang, each in judges.items():
        _report(f"other cards' answers under kinds ({lang})", each, strangers(lang, False), False, False)
        _report(
            f"other cards' answers under open categories ({lang})", each, strangers(lang, True), False, False
        )
    _report_time(judge)


if __name__ == "__main__":
    main()
