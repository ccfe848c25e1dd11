"""Replies that speak for several at once, or for somebody else: "Tom and Ben say Arthur, I say Elvis"."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise

from host.dialogue.punk.descriptions import spoken
from host.understanding.examples import small_words
from host.understanding.mentions import Mention, Spotter, Token, references, tokenise

SPEAKER, THE_REST = "@speaker", "@rest"  # no name begins with @
ANSWERS = ("chosen", "rival", "object", "pass")

Replies = tuple[tuple[str, str], ...]  # each answer, and who gave it

_MOST_OTHER_WORDS = 2  # for each answer in a list of them


def replies_in(text: str, lang: str, people: Sequence[str], sides: Mapping[str, str]) -> Replies:
    """`sides` has what the two candidates are called; with none, the question is who objects.

    Empty for the speaker's own reply alone, and for a sentence that is not plainly a list of replies.
    """
    tokens = tokenise(text, lang)
    whom = {word: f"@{it}" for word, it in spoken(lang, "whom", ("speaker", "rest")).items()}
    answers = spoken(lang, "tipping", ("pass",)) if sides else spoken(lang, "objecting", ("object", "pass"))
    nobody = spoken(lang, "whom", ("nobody_else",))
    spotter = Spotter(
        lang,
        references(
            player={name: name for name in people}, whom=whom, nobody=nobody, answer=answers, client=sides
        ),
    )
    mentions = spotter.settle(tokens, (it for it in spotter.spot(tokens) if it.kind != "number"))
    others_pass = [it for it in mentions if it.kind == "nobody"]
    if others_pass:  # what follows is only its verb
        tokens, mentions = tokens[: others_pass[0].start], mentions[: mentions.index(others_pass[0])]
    replies = _paired(tokens, mentions, lang)
    if replies and others_pass:
        return (*replies, ("pass", THE_REST))
    return replies if any(who != SPEAKER for _, who in replies) else ()


def ruled_out(text: str, lang: str, called: Mapping[str, str]) -> tuple[str, ...]:
    """The candidates in a sentence that names some only to refuse them: "anyone but Elvis"."""
    tokens, spotter = tokenise(text, lang), Spotter(lang, references(client=called))
    mentions = spotter.settle(tokens, (it for it in spotter.spot(tokens) if it.kind == "client"))
    return tuple(it.value for it in mentions) if all(it.excluded for it in mentions) else ()


def _paired(tokens: Sequence[Token], mentions: Sequence[Mention], lang: str) -> Replies:
    """People and answers must take turns, and either may come first."""
    runs = [list(run) for _, run in groupby(mentions, key=_is_person)]
    shape = "".join("P" if _is_person(run[0]) else "A" * len({it.value for it in run}) for run in runs)
    if not re.fullmatch("(PA)+|(AP)+", shape) or any(it.possessive for it in mentions):
        return ()
    small, linking = small_words(lang), spoken(lang, "linking", ("people", "answer"))
    covered = {at for it in mentions for at in range(it.start, it.end)}
    other = [it.word for at, it in enumerate(tokens) if at not in covered and it.word not in linking]
    if len(other) > _MOST_OTHER_WORDS * (len(runs) // 2 - 1) or not small.excluding.isdisjoint(other):
        return ()
    replies = []
    for pair in zip(runs[::2], runs[1::2], strict=True):
        persons, (answer, *_) = pair if _is_person(pair[0][0]) else pair[::-1]
        between = (tokens[a.end : b.start] for a, b in pairwise(persons))
        if any(linking.get(token.word) != "people" for gap in between for token in gap):
            return ()  # "I'm with Tom on Arthur" is one tip
        replies += [(answer.value, person.value) for person in persons]
    return tuple(replies)


def _is_person(mention: Mention) -> bool:
    return mention.kind in ("player", "whom")
