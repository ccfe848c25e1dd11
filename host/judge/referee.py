"""Decides on an utterance in a bomb round, from all that it may have been.

Each hypothesis is ruled on as if it had been typed, and its probability goes to that ruling. Players try
to say a word that fits, so such a word is accepted at low odds, unless another wording was heard clearly.
The figures were tuned with `python -m benchmarks.refereeing --split tune`.
"""

import logging
from collections import defaultdict
from collections.abc import Iterable, Sequence

from host.engine.cards import BombTask, CategoryTask
from host.engine.setup import Audience
from host.hearing import Certainty, Expectation, Transcript
from host.judge.categories.index import open_index
from host.judge.letters import MISPLACED
from host.judge.literal import WordingJudge
from host.judge.ruling import Ruling, Strictness, Why, best_of
from host.lexicon.rude_words import rude_words

Evidence = dict[Ruling, float]  # the probability of the hypotheses that lead to each ruling
_Weighed = tuple[Evidence, Ruling | None, float]  # with the likeliest fitting answer and its odds

log = logging.getLogger(__name__)

_NOISE = Ruling("ignored", "", "noise")

# The odds that fitting words need against all else.
_ODDS: dict[Strictness, float] = {"strict": 0.2, "normal": 0.03, "generous": 0.01}
_AMID_TALK = 3.0  # times as much for a word out of running talk
_SURE_ODDS = 0.3  # from these odds, no second opinion is asked
_SETTLED_ODDS = 3.0  # and from these, the speaker's pause is not waited out
# The weight of each kind of ruling. A refused "cart" is often also heard as "carts", and a repeated "carton"
# as "cartoon", so those refusals weigh more. Players seldom say a non-word, so it weighs less.
_WEIGHTS: dict[Why, float] = {
    **dict.fromkeys(MISPLACED.values(), 100.0),
    "only_the_letters": 100.0,
    "repeat": 20.0,
    "talk": 0.5,
    "noise": 0.5,
    "not_a_word": 0.1,
}
_GARBLE_WORDS = 3  # into so many words a misheard answer may fall: "light area" for "Liberia"
_UNHEARD = 0.01  # the probability of "no word at all", which outweighs the guesses at a noise

# Thresholds on the probability of one ruling. Wordings for a noise have next to none.
_CLEAR = 0.8  # from here, the likeliest ruling always stands
_HEARD = 0.3  # needed to refuse a word or to accept one that is on no list; half is needed to ask "Again?"
_UNRIVALLED = 0.75  # this share of all the hypotheses is also enough to refuse
_MUMBLED = 0.06  # less is taken for noise
_GUESSED = 0.02  # a clatter gets up to this much for a short word, such as "water"
_SHORT_WORD = 6  # letters; a longer word is less probable even when it was really said


class Referee:
    def __init__(self, lang: str, strictness: Strictness = "normal", audience: Audience = "adults") -> None:
        self.strictness = strictness
        self.audience = audience
        self._rude = rude_words(lang)
        self._index = open_index(lang)
        self._wording = WordingJudge(lang)
        self.categories = self._wording.categories
        self._latest: tuple[object, object, _Weighed] | None = None

    def rule(self, task: BombTask, transcript: Transcript, said: Sequence[str] = ()) -> Ruling:
        if not transcript.hypotheses:
            return _NOISE
        if transcript.typed:
            return best_of(*self._rule_wording(task, transcript.text, said, spoken=False))
        evidence, fitting, odds = self._weigh(task, transcript, said)
        likeliest = max(evidence, key=evidence.__getitem__)
        if self._is_clear(likeliest, evidence) and not transcript.amid_talk:
            return likeliest
        if fitting and transcript.amid_talk and _is_unlisted_phrase(fitting):
            return Ruling("ignored", "", "talk")
        if fitting and odds >= self._needed * (_AMID_TALK if transcript.amid_talk else 1.0):
            return fitting
        if likeliest.verdict == "ignored":
            return likeliest
        if transcript.amid_talk or evidence[likeliest] < _MUMBLED:
            return Ruling("ignored", "", "talk" if transcript.amid_talk else "noise")
        is_plain = evidence[likeliest] >= min(_HEARD, _UNRIVALLED * sum(evidence.values()))
        if likeliest.verdict == "refused" and is_plain:
            return likeliest
        return Ruling("unclear", likeliest.word, "unsure") if evidence[likeliest] >= _HEARD / 2 else _NOISE

    def rule_recording(self, task: BombTask, transcripts: Iterable[Transcript]) -> Ruling:
        """What utterances in a row come to: the first that passes the bomb, or else the plainest refusal."""
        order = ("accepted", "refused", "unclear", "ignored")
        rulings = (self.rule(task, transcript) for transcript in transcripts)
        return min(rulings, key=lambda ruling: order.index(ruling.verdict), default=_NOISE)

    def expect(self, task: BombTask) -> Expectation:
        self._index.prepare()
        listed = self.categories.answers(task) if isinstance(task, CategoryTask) else ()
        return Expectation(listed, short_answers=True)

    def certainty(self, task: BombTask, transcript: Transcript, said: Sequence[str] = ()) -> Certainty:
        evidence, fitting, odds = self._weigh(task, transcript, said)
        if fitting and odds >= _SURE_ODDS and evidence[fitting] >= _MUMBLED:
            return Certainty.SETTLED if odds >= _SETTLED_ODDS else Certainty.SURE
        likeliest = max(evidence, key=evidence.__getitem__, default=_NOISE)
        if self._is_clear(likeliest, evidence):
            return Certainty.SURE
        is_short = len(transcript.text.split()) <= _GARBLE_WORDS and not transcript.amid_talk
        is_unsure = likeliest.verdict != "ignored" or odds >= self._needed or is_short
        return Certainty.UNSURE if is_unsure else Certainty.SURE

    def _is_clear(self, ruling: Ruling, evidence: Evidence) -> bool:
        """However clearly a non-word was heard, it was likelier a word."""
        return evidence.get(ruling, 0.0) >= _CLEAR and ruling.why != "not_a_word" and not ruling.is_rare

    @property
    def _needed(self) -> float:
        is_lenient = self.audience == "kids" and self.strictness != "strict"
        return _ODDS["generous" if is_lenient else self.strictness]

    def _rule_wording(self, task: BombTask, text: str, said: Sequence[str], spoken: bool) -> list[Ruling]:
        rulings = self._wording.rule(task, text, said, spoken)
        return [Ruling("refused", it.word, "rude") if self._is_rude(it) else it for it in rulings]

    def _is_rude(self, ruling: Ruling) -> bool:
        """Swearing amid talk is no answer, and a word on the category's list is meant as listed: "ass"."""
        if self.audience == "adults" or ruling.verdict == "ignored":
            return False
        is_swearing = ruling.why != "listed" and self._rude.has_swearing(ruling.word)
        return is_swearing or self._rude.has_slur(ruling.word)

    def _weigh(self, task: BombTask, transcript: Transcript, said: Sequence[str]) -> _Weighed:
        """One utterance is first assessed and then ruled on, so the latest result is kept."""
        case, latest = (task, tuple(said), self.audience), self._latest
        if latest is None or latest[0] is not transcript.hypotheses or latest[1] != case:
            evidence = self._gather(task, transcript, said)
            fitting, odds = self._odds(evidence)
            log.info(
                "best fit for %s: %s, at odds of %.3g (%.3g pass)",
                task,
                fitting and fitting.word,
                odds,
                self._needed,
            )
            latest = self._latest = (transcript.hypotheses, case, (evidence, fitting, odds))
        return latest[2]

    def _gather(self, task: BombTask, transcript: Transcript, said: Sequence[str]) -> Evidence:
        evidence: Evidence = defaultdict(float)
        is_list = None
        for text, probability in transcript.shares(out_of=1):
            each = self._rule_wording(task, text, said, spoken=True)
            is_list = len(each) > 1 if is_list is None else is_list
            # Unless the best hypothesis lists several answers, a second word is mostly invented.
            evidence[best_of(*each) if is_list else each[0]] += probability
        return dict(evidence)

    def _odds(self, evidence: Evidence) -> tuple[Ruling | None, float]:
        """The likeliest answer that fits, and the odds that some such answer was said."""
        weighed = {
            ruling: _WEIGHTS.get("not_a_word" if ruling.is_rare else ruling.why, 1.0) * it
            for ruling, it in evidence.items()
        }
        fitting = {
            ruling: weight
            for ruling, weight in weighed.items()
            if ruling.verdict == "accepted"
            and (not (ruling.why == "plausible" or ruling.is_rare) or evidence[ruling] >= _HEARD)
        }
        if not fitting:
            return None, 0.0
        likeliest = max(fitting, key=fitting.__getitem__)
        if _is_guesswork(likeliest, evidence):
            return None, 0.0
        in_favour = sum(fitting.values())
        return likeliest, in_favour / (sum(weighed.values()) - in_favour + _UNHEARD)


def _is_unlisted_phrase(fitting: Ruling) -> bool:
    return fitting.why == "plausible" and len(fitting.word.split()) > _GARBLE_WORDS


def _is_guesswork(fitting: Ruling, evidence: Evidence) -> bool:
    """Among a list's hundreds of answers, or thousands of short words, one faintly resembles any sound."""
    if fitting.why == "listed":
        return evidence[fitting] < _GUESSED
    return len(fitting.word) <= _SHORT_WORD and max(evidence.values()) < _GUESSED
