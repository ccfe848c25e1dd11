"""Turns a sentence in the speaker's own words into a command, a doubtful command or nothing."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from host.lexicon.table_talk import table_talk
from host.understanding.examples import small_words
from host.understanding.intents import HARMLESS, Command
from host.understanding.mentions import Token
from host.understanding.reader import SentenceReader

LONGEST_SENTENCE = 30  # words
# The probability that a reading needs: to be obeyed, to be obeyed if it is harmless, and to be asked about.
_OBEYED, _HARMLESS, _POSSIBLE = 0.45, 0.4, 0.22
# Long sentences are mostly talk, above all overheard ones, so each word beyond a few needs this much more.
_BRIEF, _WORDY = 7, {True: 0.02, False: 0.15}
_ALONE = 0.8  # and that one clause needs to stand for its sentence
_CALL, _OVERHEARD = (
    3,
    0.6,
)  # a harmless remark of more words needs this if it is overheard, or the host butts in
_OPPOSED = 0.25  # a reading decides nothing if one that contradicts it has this share of its probability
_TALK = {True: 1.4, False: 4.0}  # the weight of talk, by whether the host seems to be meant
_CONTRADICTING = (
    ("yes", "no", "unsure"),
    ("object", "pass", "unsure"),
    ("solved", "pass"),
    ("challenge", "appeal"),
    ("exact", "close"),
)


def free_command(
    reader: SentenceReader, tokens: Sequence[Token], is_directed: bool, house_rules: Collection[str]
) -> Command | None:
    """`is_directed`: it was typed, addressed to the host or said just after its question."""
    is_murmur = all(table_talk(reader.lang).is_backchannel(token.word) for token in tokens)
    if not 0 < len(tokens) <= LONGEST_SENTENCE or (is_murmur and not is_directed):
        return None
    clauses = _clauses(tokens, small_words(reader.lang).joining)
    read = (_command(reader, clause, is_directed) for clause in clauses if house_rules)
    parts = {part.intent: part for part in read if part and not part.doubtful}
    if len(parts) > 1 and parts.keys() <= {"next", *house_rules}:
        *before, last = sorted(parts.values(), key=lambda part: part.intent == "next")
        return replace(last, before=tuple(before))
    if (
        len(clauses) > 1
        and (done := _command(reader, clauses[-1], is_directed, _ALONE))
        and done.intent == "done"
    ):
        names = _command(reader, tokens[: -len(clauses[-1])], is_directed)
        if names and names.intent == "names" and not names.doubtful:  # "Ann and Bob, that's all"
            return replace(done, before=(names,))
    whole = _command(reader, tokens, is_directed)
    if len(clauses) > 1 and (whole is None or whole.doubtful):
        # A call and its reason ("hang on, the door"), or a remark and a decision ("too old, so Elvis").
        call, ending = (_command(reader, clauses[at], is_directed, needed=_ALONE) for at in (0, -1))
        if is_directed and ending and not ending.doubtful and len(clauses[-1]) > 2:
            return ending
        if whole is None and call and call.intent in (HARMLESS if is_directed else ("pause",)):
            return call
    return whole


def _command(
    reader: SentenceReader, tokens: Sequence[Token], is_directed: bool, needed: float = 0.0
) -> Command | None:
    reading = reader.read(tokens, talk_weight=_TALK[is_directed])
    if reading and not is_directed and reading.intent in HARMLESS and len(tokens) > _CALL:
        if reading.intent == "unsure":  # thinking aloud needs no reply
            return None
        needed = _OVERHEARD
    if reading is None or reading.probability < max(
        needed, _HARMLESS if reading.intent in HARMLESS else _POSSIBLE
    ):
        return None
    rivals = {it for group in _CONTRADICTING if reading.intent in group for it in group} - {reading.intent}
    is_opposed = any(reading.rivals.get(it, 0.0) >= _OPPOSED * reading.probability for it in rivals)
    obeyed = _OBEYED + _WORDY[is_directed] * max(len(tokens) - _BRIEF, 0)
    doubtful = reading.intent not in HARMLESS and (reading.probability < obeyed or is_opposed)
    command = Command(reading.intent, reading.value, mentions=reading.mentions, doubtful=doubtful)
    return command if is_directed or not doubtful else None


def _clauses(tokens: Sequence[Token], joining: frozenset[str]) -> list[Sequence[Token]]:
    starts = [at for at, token in enumerate(tokens) if token.opens_clause or token.word in joining or not at]
    return [tokens[start:end] for start, end in zip(starts, [*starts[1:], len(tokens)], strict=True)]
