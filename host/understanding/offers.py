"""Finds the answer in a sentence that offers one, such as "I don't know, heart?"."""

from collections.abc import Callable, Collection
from functools import lru_cache

from host.hearing import Hypothesis, Transcript
from host.languages import language
from host.lexicon.table_talk import table_talk
from host.understanding.classifier import open_classifier
from host.understanding.mentions import Mention, delexicalised, tokenise

OFFER = ("bomb.ticking", "offer")
_RIVALS = ("bomb.ticking", "bomb.rulings", "common.always")

# The probability that the sentence needs. Talk seldom fits the card, so a word that does needs less.
_OFFERED, _OFFERED_AND_FITS = 0.9, 0.4
_LONGEST_SENTENCE = 12  # words
_LONGEST_ANSWER = 2


def offered_answers(
    transcript: Transcript, lang: str, players: Collection[str], fits: Callable[[str], bool]
) -> Transcript:
    """The transcript with each offering sentence cut down to its answer. Other wordings stay as they are."""
    if transcript.amid_talk:
        return transcript

    def cut_down(text: str) -> str:
        offers = _offers(text, lang, tuple(players))
        fitting = (answer for probability, answer in offers if fits(answer))
        plain = (answer for probability, answer in offers if probability > _OFFERED and " " not in answer)
        return next(fitting, next(plain, text))

    hypotheses = tuple(Hypothesis(cut_down(it.text), it.log_probability) for it in transcript.hypotheses)
    return transcript if hypotheses == transcript.hypotheses else Transcript(hypotheses, transcript.typed)


@lru_cache(maxsize=64)
def _offers(text: str, lang: str, players: tuple[str, ...]) -> list[tuple[float, str]]:
    """The words that the sentence may offer, the likeliest first."""
    tokens, classifier, forms = tokenise(text, lang), open_classifier(lang), language(lang)
    if len(tokens) > _LONGEST_SENTENCE:
        return []
    names = {word for name in players for word in forms.words(name)}
    may_answer = [
        not (it.word in table_talk(lang) or it.word in forms.function_words or it.word in names)
        for it in tokens
    ]
    # "Swap the card" is a command, even if "card" fits.
    as_said = classifier.probabilities(delexicalised(tokens, ()))
    commands = (
        it
        for it, label in zip(as_said, classifier.labels, strict=True)
        if label[0] in _RIVALS and label != OFFER
    )
    needed, found = max(_OFFERED_AND_FITS, *commands), []
    for size in range(1, min(_LONGEST_ANSWER, len(tokens) - 1) + 1):
        for start in range(len(tokens) - size + 1):
            span = tokens[start : start + size]
            if not all(may_answer[start : start + size]) or any(it.opens_clause for it in span[1:]):
                continue
            again = [
                at for at in range(start, len(tokens), 1) if tokens[at].word == span[0].word and size == 1
            ]
            mentions = [Mention("word", "", at, at + size) for at in again or [start]]
            probability = classifier.probabilities(delexicalised(tokens, mentions))[
                classifier.labels.index(OFFER)
            ]
            if probability > needed:
                found.append((float(probability), " ".join(it.word for it in span)))
    return sorted(found, reverse=True)
