"""Plays a tape to a game, through the listener and the conversation. `loud_table` runs it.

It uses only what earlier releases have too, so that it can run in their checkouts.
"""

import pickle
import sys
from collections import Counter

from msgspec.structs import replace

from host.audio.samples import BLOCK, RATE
from host.audio.source import AudioChunk
from host.engine.cards import LetterTask, Term
from host.engine.setup import Setup
from host.hearing import Origin
from host.recognition.listener import Listener
from host.runtime.evening import Plan
from testkit import recognisers
from testkit.table import FakeTable, start

IN_TIME = 1.5  # seconds after the word
NAMES = ("Ann", "Bob", "Cy", "Di", "Eve")
HEAD_COUNTS = {
    "en": ("two", "three", "four", "five", "six", "seven", "eight", "nine"),
    "de": ("zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun"),
}
# Seconds that a hearing takes on two cores: a fixed part, and a part for each second of sound.
_COSTS = {"first": (0.06, 0.08), "second": (0.2, 0.3)}
_BLOCKS_A_TICK = 10


class TimedRunner:
    """A recogniser that runs beside the game, and takes its usual time on the table's clock."""

    is_concurrent = True

    def __init__(self, recogniser, now):
        self.lang, self.stages = recogniser.lang, recogniser.stages
        self._recogniser, self._now, self._result, self._due = recogniser, now, None, 0.0

    def submit(self, request):
        fixed, by_second = _COSTS[request.stage]
        self._result = self._recogniser.transcribe(request)
        self._due = self._now() + fixed + by_second * len(request.audio) / RATE

    def result(self):
        return self._result if self._now() >= self._due else None


def play(lang, sound, turns, moment="bomb", verbose=False):
    """Each turn's delay, or None if its word did not count, and counts of what nobody meant."""
    table = start("bomb", *NAMES, lang=lang, task=LetterTask("ART"), fuse=3600)
    listener = Listener(TimedRunner(recognisers.open_remembering("whisper", lang, None), lambda: table.time))
    delays, strays, number = [None] * len(turns), Counter(), -1
    for at in range(0, len(sound) - BLOCK, BLOCK):
        table.time = (at + BLOCK) / RATE
        if number < 0 or (number + 1 < len(turns) and table.time > turns[number][-1] + IN_TIME):
            number += 1
            word, letters, position, _, holder, started, ended = turns[number]
            if moment == "bomb":
                _deal(table, LetterTask(letters, position), NAMES[holder])
            else:
                table = _guessing(lang, word, table.time) if moment == "term" else _asking(lang, table.time)
        if at % (_BLOCKS_A_TICK * BLOCK) == 0:
            table.conversation.tick()
            listener.expectation = table.conversation.expectation()
        listener.feed(AudioChunk(sound[at : at + BLOCK], table.time, Origin()))
        for heard in listener.poll(table.conversation.certainty):
            before = len(table.events)
            table.conversation.hear(heard)
            events = {it["event"] for it in table.events[before:]}
            is_answer = heard.started < ended and started < heard.ended and delays[number] is None
            has_counted = _has_counted(table, before, moment, word)
            if has_counted and is_answer and table.time <= ended + IN_TIME:
                delays[number] = table.time - ended
            elif not (heard.started < turns[number - 1][-1] and turns[number - 1][-2] < heard.ended) or (
                delays[number - 1] is not None
            ):
                strays["passes"] += has_counted and moment != "reply"
                strays["commands"] += "understood" in events
                strays["refusals"] += "word_refused" in events and not is_answer
            if verbose:
                span = f"{heard.started - started:+.2f} {heard.ended - ended:+.2f}"
                print(
                    number,
                    turns[number][:2],
                    span,
                    heard.transcript.text,
                    table.said[-1] * ("said" in events),
                )
    return delays, strays


def _has_counted(table, since, moment, word):
    if moment == "reply":
        values = {it.get("value") for it in table.events[since:]}
        return any(str(it.index(word) + 2) in values for it in HEAD_COUNTS.values() if word in it)
    return any(it["event"] in ("word_accepted", "task_ended") for it in table.events[since:])


def _guessing(lang, word, now):
    tables = (start("party", lang=lang, seed=seed, secrets="paper", hourglass=600) for seed in range(20))
    table = next(it for it in tables if it.state.term)
    table.time = now - 20
    table.tap(table.seats[0], "next")
    table.wait_for("task_started")
    table.scene.match.state, table.time = replace(table.state, term=Term("draw", word)), now
    return table


def _asking(lang, now):
    """How many are playing? Real voices have said numbers in both languages, and little else that replies."""
    table = FakeTable(Plan("one_game", Setup("bomb", lang, 1)))
    table.time = table.conversation.emcee.quiet_since = now
    return table


def _deal(table, task, holder):
    """Few real voices have said many words with the same letters, so each word gets a card of its own."""
    for line in ("no", "resume"):
        if not table.view().ticking:
            table.say({"no": "nein", "resume": "weiter"}[line] if table.scene.setup.lang == "de" else line)
    bomb = replace(
        table.state.round,
        task=task,
        holder=holder,
        answers=type(table.state.round.answers)(),
        refused=None,
        can_challenge=False,
    )
    table.scene.match.state = replace(table.state, round=bomb)


if __name__ == "__main__":
    pickle.dump(play(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
