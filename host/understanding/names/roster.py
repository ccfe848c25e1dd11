"""Reads who plays: which names are new, the people in their teams, how many they are, and a team's name."""

from collections.abc import Collection, Sequence
from itertools import groupby

from host.languages import language
from host.lexicon.phonetics import open_sounds
from host.understanding.classify import open_classifier
from host.understanding.names.name_words import Likeness, likeness, name_words
from host.understanding.names.people import find_people, is_spelled
from host.understanding.tokens import Mention, Token

_MISHEARD = 0.45  # the greatest sound distance between a name and what was heard for it
_LONGEST_TITLE = 4  # words


def with_people(
    lang: str, is_seating: bool, tokens: Sequence[Token], spotted: list[Mention]
) -> list[Mention]:
    """Adds the people. While seating, a player's name is somebody new in a bare list or in "another Tom".

    At other times it never is, and a bare name is an answer or a call to somebody.
    """
    words = name_words(lang)
    taken = {at for it in spotted if it.kind in ("game", "client", "word") for at in range(it.start, it.end)}
    people = find_people(tokens, lang, taken)
    seated = {
        it.start: it.end for it in spotted if it.kind == "player" and (it.weight == 1 or not is_seating)
    }
    for at, person in enumerate(people):
        if (end := seated.get(person.start, person.end)) >= person.end:
            continue
        if is_spelled(tokens, person):  # "Tom is spelled T H O M" names the player, too
            people[at] = person._replace(start=end)
        elif not is_seating:  # "call Di Dizzy"
            rest = " ".join(person.value.split()[end - person.start :])
            people[at] = person._replace(start=end, value=rest or person.value)
    is_list, is_lone = is_bare_list(tokens, people, lang), len(people) == 1

    def is_new(person: Mention) -> bool:
        earlier = tuple(token.word for token in tokens[: person.start])
        is_introduced = is_lone and any(earlier[-len(it) :] == it for it in words.introducing)
        is_another = is_list or is_introduced or not words.another.isdisjoint(earlier[-1:])
        return person.start not in seated or (
            is_seating and (is_another or seated[person.start] < person.end)
        )

    new = [it for it in people if is_new(it)]
    return [it for it in spotted if it.kind != "player" or all(it.start != p.start for p in new)] + new


def is_bare_list(tokens: Sequence[Token], people: Sequence[Mention], lang: str) -> bool:
    words, hesitation = name_words(lang), language(lang).hesitation
    around = words.fillers | words.against | words.possessives | words.speaker
    named = {at for person in people for at in range(person.start, person.end)}
    rest = (token.word for at, token in enumerate(tokens) if at not in named)
    return bool(people) and all(word in around or hesitation.fullmatch(word) for word in rest)


def is_known_name(text: str, lang: str) -> bool:
    return any(likeness(word, lang) >= Likeness.ALSO_A_WORD for word in language(lang).words(text))


def sides(tokens: Sequence[Token], people: Sequence[Mention], lang: str) -> tuple[tuple[str, ...], ...]:
    """ "Ann and me against Cy and Di". A name that is said again, as in "Tom. Tom here", counts once."""
    words = name_words(lang)
    entries: list[tuple[int, str | None]] = [
        (it.start, it.value)
        for at, it in enumerate(people)
        if it.value not in (earlier.value for earlier in people[:at])
        or tokens[it.start - 1].word in words.another
    ]
    entries += [(at, None) for at, token in enumerate(tokens) if token.word in words.against]
    entries += [(at, "") for at in range(len(tokens)) if _is_nameless_speaker(tokens, at, people, lang)][:1]
    found: list[tuple[str, ...]] = [()]
    for _, name in sorted(entries, key=lambda it: it[0]):
        found = [*found, ()] if name is None else [*found[:-1], (*found[-1], name)]
    return tuple(it for at, it in enumerate(found) if it or not at) if any(found) else ()


def misheard_player(name: str, seated: Collection[str], lang: str) -> str | None:
    """ "It's Tim" corrects a Tom."""
    distances = {it: open_sounds(lang).difference(it, name) for it in seated}
    return min(
        (it for it in distances if distances[it] <= _MISHEARD), key=distances.__getitem__, default=None
    )


def title(tokens: Sequence[Token], mentions: Sequence[Mention], lang: str) -> str:
    """A team can be called anything, so its name is the last run of words that no example has."""
    frame = open_classifier(lang).vocabulary["setup.teams", "name_team"]
    taken = {at for it in mentions if it.kind == "player" for at in range(it.start, it.end)}
    runs = groupby(range(len(tokens)), key=lambda at: at not in taken and tokens[at].word not in frame)
    places = next(reversed([list(run) for is_new, run in runs if is_new]), [])
    written = (word for word, _ in groupby(tokens[at].written for at in places))
    return " ".join(word[:1].upper() + word[1:] for word in written) if len(places) <= _LONGEST_TITLE else ""


def head_count(tokens: Sequence[Token], mentions: Sequence[Mention], lang: str) -> int | None:
    words, and_word = name_words(lang), language(lang).and_word
    said = [token.word for token in tokens] + ["", ""]
    numbers = [it for it in mentions if it.kind == "number" and not it.excluded]
    counts: list[int] = []
    for before, number in zip([None, *numbers], numbers, strict=False):
        count = number.value * int(words.units.get(said[number.end], 1))
        if before and said[before.end] == "teams":
            count *= before.value  # "two teams of three"
        elif before and counts and and_word not in said[before.end : number.start]:
            is_group = number.start - before.end == 1 and said[number.end] not in ("", said[before.end])
            counts = counts if is_group else []  # counting aloud or a correction: the last one holds
        is_pronoun = count == 1 and number.start > 0 and said[number.start - 1] in words.determiners
        counts += [count] if count and not is_pronoun else []
    if not counts:
        return 0 if any(it.value == 0 for it in numbers) else None
    start = numbers[0].start
    is_speaker_extra = (
        start > 1 and said[start - 2] in words.speaker and said[start - 1] in (and_word, "plus")
    )
    return sum(counts) + is_speaker_extra


def _is_nameless_speaker(tokens: Sequence[Token], at: int, people: Sequence[Mention], lang: str) -> bool:
    """ "Me, Ann and Bob" are three people, but "it's me, Ann" is one."""
    words = name_words(lang)
    if tokens[at].word not in words.speaker:
        return False
    links = {language(lang).and_word, *words.against}
    after, later = tokens[at + 1 : at + 2], [it for it in people if it.start > at]
    if not later:
        return not after or after[0].opens_clause or after[0].word in links | words.after
    if after[0].word in links:
        return True
    between = {token.word for token in tokens[at + 1 : later[0].start]}
    is_item = after[0].opens_clause or not between
    is_named = not between.isdisjoint(words.that_is | words.speaker) or (
        len(later) == 1 and not between & links
    )
    return is_item and not is_named
