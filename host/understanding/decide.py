"""The one decision about an utterance: obey, ask, hear it again, or leave it to the scene."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from host.understanding.candidates import Candidate
from host.understanding.intents import Command, Cost
from host.understanding.listening import Floor

Channel = Literal["typed", "phone", "spoken", "amid_talk"]  # "phone" is typed on one


class Circumstances(NamedTuple):
    channel: Channel
    floor: Floor
    may_hear_again: bool = False  # a better recogniser has yet to try

    @property
    def is_asked(self) -> bool:
        return self.floor in ("asked", "asleep") and self.channel != "amid_talk"


class Decision(NamedTuple):
    outcome: Literal["obey", "ask", "again", "ignore"]
    best: Candidate | None = None  # with its belief as its weight


@dataclass(frozen=True)
class Odds:
    """`python -m training.intents.thresholds` fits these."""

    # How much likelier than in the examples it is that words are talk:
    talk_if_directed: float = 1.23
    talk_if_asked: float = 3.8
    talk_if_overheard: float = 1.73
    talk_per_word: float = 1.08  # spoken, beyond a few
    talk_in_chatter: float = 1.92  # times as much, while the players debate
    noise: float = 0.6
    noise_if_expected: float = 0.2
    reply: float = 1.2  # to a question, against a command that always works
    plain: float = 3.0  # a wording that is a short plain sentence, against the recogniser's others
    offer: float = 0.58
    unfilled: float = 0.26
    rival: float = 0.4  # the share of another move's belief that is held against the best one
    # The belief that is needed to obey, by cost, and to ask:
    harmless: float = 0.27
    small: float = 0.43
    move: float = 0.52
    grave: float = 0.7
    ask: float = 0.36

    @property
    def is_sound(self) -> bool:
        return self.ask <= self.move <= self.grave - 0.1 < 0.85 and self.talk_per_word >= 1


_FEW_WORDS = 4
_CALL = 1.3  # the odds that a bare name amid chatter only calls on somebody
_FAINT, _CLEAR = 0.02, 0.85  # between these beliefs, a second hearing is worth its time


def decide(candidates: Sequence[Candidate], now: Circumstances, odds: Odds = Odds()) -> Decision:
    ranked = beliefs(candidates, now, odds)
    if not ranked:
        is_short = now.floor == "asked" and any(0 < it.words <= _FEW_WORDS for it in candidates)
        is_awaited = is_short or any(it.is_addressed for it in candidates)
        return Decision("again" if now.may_hear_again and is_awaited else "ignore")
    best, *others = ranked
    is_hopeful = best.weight > _FAINT or best.is_addressed or now.floor == "asked"
    if now.may_hear_again and is_hopeful and best.weight < _CLEAR:
        return Decision("again", best)
    # A rival move is worse than talk, since it may be the opposite.
    rival = max((it.weight for it in others if min(it.cost, best.cost) >= Cost.MOVE), default=0.0)
    needed = (odds.harmless, odds.small, odds.move, odds.grave)[best.cost]
    if best.weight - odds.rival * rival >= needed and not best.missing:
        return Decision("obey", best)
    of_its_kind = sum(it.weight for it in ranked if it.intent == best.intent)
    is_worth_asking = of_its_kind >= (odds.ask if best.cost >= Cost.MOVE and not best.missing else needed)
    may_be_a_fragment = now.channel == "amid_talk" and not best.is_addressed
    return Decision("ask" if is_worth_asking and not may_be_a_fragment else "ignore", best)


def beliefs(candidates: Sequence[Candidate], now: Circumstances, odds: Odds) -> list[Candidate]:
    """The commands that may be given so, the likeliest first. Wordings that mean the same are pooled."""
    heard, weighed = defaultdict[int, float](float), defaultdict[int, float](float)
    priors = [_priors(it, now, odds) for it in candidates]
    for it, (as_command, as_talk) in zip(candidates, priors, strict=True):
        heard[it.wording] += it.weight
        weighed[it.wording] += it.weight * (as_command + as_talk)
    spoken = sum(heard.values())
    for it in candidates:
        if it.is_plain and it.words < _FEW_WORDS and it.weight > heard[it.wording] / 2:
            heard[it.wording] *= odds.plain
    is_expected = now.is_asked or any(it.is_addressed and it.is_plain for it in candidates)
    noise = (1 - spoken) * (odds.noise_if_expected if is_expected else odds.noise)
    total = sum(heard.values()) * (1 + noise / (spoken or 1))
    pooled: dict[tuple[Command, ...], Candidate] = {}
    for it, (prior, _) in sorted(zip(candidates, priors, strict=True), key=lambda it: -it[0].weight):
        if prior:
            # Each wording keeps its share, so a garbled one does not count as several times as much talk.
            belief = it.weight * prior * heard[it.wording] / weighed[it.wording] / total
            # The spellings of a new name are one candidate.
            key = tuple(
                replace(each, people=("",) * len(each.people), sides=(), heads=()) for each in it.commands
            )
            first = pooled.get(key, it.times(0))
            pooled[key] = replace(first, weight=first.weight + belief)
    return sorted(pooled.values(), key=lambda it: -it.weight)


def _priors(it: Candidate, now: Circumstances, odds: Odds) -> tuple[float, float]:
    """How much likelier than in the examples it is that the words are this command, and talk."""
    is_directed, is_chatter = now.channel in ("typed", "phone") or it.is_addressed, now.floor == "chatter"
    if it.commands and _is_allowed(it, now):
        prior = (odds.reply if it.is_reply and now.is_asked else 1) * (odds.unfilled if it.missing else 1)
        is_call = is_chatter and it.words == 1 and bool(it.commands[0].choices) and not is_directed
        return prior * (odds.offer if it.intent == "offer" else 1), prior * _CALL * is_call
    talk = odds.talk_if_asked if now.is_asked else odds.talk_if_overheard
    talk = (
        odds.talk_if_directed if is_directed else talk * odds.talk_per_word ** max(it.words - _FEW_WORDS, 0)
    )
    return 0.0, talk * (odds.talk_in_chatter if is_chatter and not it.is_addressed else 1)


def _is_allowed(candidate: Candidate, now: Circumstances) -> bool:
    if candidate.is_addressed or now.channel == "phone":
        return True
    if now.floor == "guessing":
        return False
    if now.channel == "amid_talk":  # a short reply may be cut out of it, but a command needs "host"
        is_reply = bool(candidate.commands[0].value) or (
            candidate.intent in ("yes", "no") and now.floor == "asked"
        )
        return candidate.is_plain and candidate.is_reply and is_reply
    is_move = candidate.is_reply and candidate.cost >= Cost.MOVE
    is_cry = now.floor == "early" and is_move and not candidate.is_plain
    return not is_cry or (now.channel == "typed" and candidate.words >= _FEW_WORDS)
