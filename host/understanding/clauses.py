"""A sentence may be several commands in one breath, or one command beside a remark."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from host.understanding.candidates import Candidate, weight_of
from host.understanding.grammar import small_words
from host.understanding.intents import ONCE, Cost
from host.understanding.listening import Listening
from host.understanding.slots import Clause
from host.understanding.tokens import Token

SURE = 0.6  # the weight from which a clause is a command of its own
_CERTAIN = 0.9
_BESIDE_A_REMARK = 0.75


def split(sentence: Clause) -> list[Sequence[Token]]:
    """At commas and at "and", but for the gaps of a list. A sentence of one clause gives none."""
    tokens, joining = sentence.tokens, small_words(sentence.lang).joining
    named = [it for it in sentence.mentions if it.kind != "answer"]
    inside = {at for it in named for at in range(it.start + 1, it.end)}
    starts, ends = {(it.kind, it.start) for it in named}, {(it.kind, it.end) for it in named}
    cuts = [
        at
        for at, token in enumerate(tokens[1:], 1)
        if (token.opens_clause or (token.word in joining and at + 1 < len(tokens)))
        and at not in inside
        and not any((kind, at + (token.word in joining)) in starts for kind, end in ends if end == at)
    ]
    pieces = (tokens[start:end] for start, end in pairwise((0, *cuts, len(tokens))) if cuts)
    return [it[1:] if it[0].word in joining and it[1:] else it for it in pieces]


def combined(whole: list[Candidate], by_clause: list[Candidate], listening: Listening) -> list[Candidate]:
    """The readings of the whole sentence, given the best one of each clause."""
    top, parts = (
        max(whole, key=weight_of),
        list({it.commands: it for it in by_clause if is_sure(it)}.values()),
    )
    if parts[1:] and parts[0].words == by_clause[0].words == 1 and not parts[0].commands[0].value:
        del parts[0]  # the "no" of "no, it's Tim"
    offer = next((it for it in parts[::-1] if it.intent == "offer" and it.is_plain), None)
    chain = _chained(parts, listening) if parts[1:] else None
    is_one_kind = all(it.intent == top.intent for it in parts)
    if offer and (not is_sure(top) or (top.commands == offer.commands and top.weight < offer.weight)):
        other = replace(offer, is_plain=False)
    elif chain and not (is_sure(top) and _covers(top, parts) and (top.weight > _CERTAIN or is_one_kind)):
        other = chain
    elif len(parts) == 1 and not is_sure(top) and (parts[0].words > 2 or parts[0].cost == Cost.SMALL):
        # The remark may hold the command's number: "the bomb, three rounds".
        fuller = (it for it in whole if it.intent == parts[0].intent and _adds_a_number(it, parts[0]))
        other = replace(next(fuller, parts[0]), is_plain=False, weight=parts[0].weight * _BESIDE_A_REMARK)
    elif len(parts) == 1 and is_one_kind and _covers(top, parts):
        # "Skip Tom, Ann needs him" is not about Ann.
        is_remark = min(it.words for it in by_clause) > 2 and not top.commands[0].sides
        return [replace(it, commands=parts[0].commands) if it is top and is_remark else it for it in whole]
    else:
        return whole
    return [other, *(it.times(1 - other.weight) for it in whole)]


def rank(candidate: Candidate, listening: Listening) -> int:
    """Its place in a breath of several commands, or 0 if it must stand alone."""
    return getattr(listening.intents.get(candidate.intent), "chains", 0)


def _chained(parts: list[Candidate], listening: Listening) -> Candidate | None:
    ranks = [rank(it, listening) for it in parts]
    unnamed = [it.intent for it in parts if not (it.commands[0].players or it.commands[0].people)]
    is_repeated = len(set(unnamed)) < len(unnamed) or any(ranks.count(it) > 1 for it in ranks if it >= ONCE)
    if is_repeated or not all(ranks):
        return None
    commands = tuple(parts[at].commands[0] for at in sorted(range(len(parts)), key=ranks.__getitem__))
    is_reply = all(it.is_reply for it in parts)
    return Candidate(commands, min(map(weight_of, parts)), max(it.cost for it in parts), is_reply=is_reply)


def _adds_a_number(whole: Candidate, part: Candidate) -> bool:
    return whole.commands != part.commands == (replace(whole.commands[0], numbers=()),)


def is_sure(candidate: Candidate) -> bool:
    return bool(candidate.commands) and not candidate.missing and candidate.weight > SURE


def _covers(whole: Candidate, parts: list[Candidate]) -> bool:
    """Whether the parts name only what it names too: "age, and then the job", "it's Tim, not Tom"."""

    def named(candidate: Candidate) -> set[str]:
        return {name for it in candidate.commands for name in (*it.players, *it.people, *it.choices)}

    alike = {it.intent == whole.intent for it in parts if whole.commands}
    return len(alike) == 1 and all(named(it) and named(it) <= named(whole) for it in parts)
