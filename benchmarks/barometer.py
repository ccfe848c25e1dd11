"""The Love Barometer's spread, and what listening to the three told traits is worth."""

import argparse
from collections.abc import Sequence
from statistics import median

from host.decks.clients import builtin_clients
from host.engine.barometer import TOP_PULSE
from host.engine.clients import Client
from host.engine.punk_bots import play_out
from host.engine.punk_state import GOAL, SHORT_GOAL, Barometer, Seating
from testkit.matchmaking import choices, spread


def bot_games(clients: Sequence[Client], bureaus: int, goal: int, games: int) -> list[list[Barometer]]:
    seating = Seating(tuple("ABCDEF"[:bureaus]), goal)
    return [
        [
            event
            for _, _, events in play_out(seating, clients, seed)
            for event in events
            if isinstance(event, Barometer)
        ]
        for seed in range(games)
    ]


def report(lang: str, rounds: int, games: int) -> None:
    clients = builtin_clients(lang)
    counts = spread(clients)
    values = range(TOP_PULSE + 1)
    print(f"\n{lang}: {counts.total()} couples\n")
    print("| pulse | " + " | ".join(map(str, values)) + " |\n|" + "---|" * (len(values) + 1))
    print("| share | " + " | ".join(f"{counts[value] / counts.total():.1%}" for value in values) + " |\n")
    print("| bureaus | blind | by told traits | best | favourite overturned | rounds to 40 | to 25 ", end="")
    print("| rounds with an objection | objections won, lost |\n|" + "---|" * 9)
    for bureaus in range(3, 7):
        chose = choices(clients, bureaus, rounds)
        long, short = (bot_games(clients, bureaus, goal, games) for goal in (GOAL, SHORT_GOAL))
        readings = [reading for game in long for reading in game]
        leads = [each.rival_pulse - each.pulse for each in readings if each.rival_pulse is not None]
        won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
        outcomes = f"{won / len(leads):.0%}, {lost / len(leads):.0%}" if leads else "none"
        print(
            f"| {bureaus} | {chose.blind:.2f} | {chose.listening:.2f} | {chose.best:.2f} "
            f"| {chose.overturned:.0%} | {median(map(len, long)):.0f} | {median(map(len, short)):.0f} "
            f"| {len(leads) / len(readings):.0%} "
            f"| {outcomes} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", nargs="+", default=["en", "de"])
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    for lang in args.lang:
        report(lang, args.rounds, args.games)


if __name__ == "__main__":
    main()
