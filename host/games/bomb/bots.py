"""Simulated bomb players."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random
from typing import Any

from host.decks.deck import Deck, builtin_deck
from host.engine import bomb
from host.engine.bomb_round import Accept, BombLit, Explode, Refuse, Round, Strike
from host.engine.cards import BombTask, CategoryTask
from host.engine.core import Event, Match
from host.engine.setup import Setup
from host.games.bomb import dealer
from host.games.bomb.computer import computer_names
from host.games.bomb.host import BETWEEN_TURNS, RoundHost
from host.judge.categories.membership import CategoryJudge
from host.judge.letters import fits
from host.languages import language
from host.lexicon.dictionary import open_lexicon

ANNOUNCING = 6.0  # seconds that the host talks before a round, and again after it
VOCABULARY = 30  # words that bots know for a task


@lru_cache(maxsize=1024)
def answers_for(task: BombTask, lang: str) -> tuple[str, ...]:
    if isinstance(task, CategoryTask):
        return tuple(dict.fromkeys(_categories(lang).answers(task)[:VOCABULARY]))
    letters = task.letters.lower()
    return tuple([word for word in _family_words(lang) if letters in word and fits(word, task)][:VOCABULARY])


@cache
def _categories(lang: str) -> CategoryJudge:
    return CategoryJudge(lang)


@cache
def _family_words(lang: str) -> list[str]:
    """The longer words on the cards, commonest first. Unlike a dictionary's, they suit any company."""
    words = {
        word for term in builtin_deck(lang).terms for word in language(lang).words(term.text) if len(word) > 5
    }
    return sorted(words, key=lambda word: (-open_lexicon(lang).zipf(word), word))


def play_round(match: Match[Any], lang: str, random: Random, now: float) -> Iterator[tuple[float, Event]]:
    """Plays the dealt round to its bang, which is the last event's time."""
    lit: Round = match.state.round
    now += ANNOUNCING
    bang = now + lit.fuse
    yield now, BombLit(str(lit.task), lit.holder)
    unsaid = list(answers_for(lit.task, lang))
    random.shuffle(unsaid)
    while unsaid and (now := now + random.uniform(1.5, 7)) < bang:
        current: Round = match.state.round
        luck = random.random()
        if luck < 0.1 and current.answers:
            events = match.do(Refuse(current.answers[0].word, "repeat"))
        elif luck < 0.13 and current.can_challenge:
            events = match.do(Strike())
        else:
            why = "listed" if isinstance(lit.task, CategoryTask) else "fits"
            events = match.do(Accept(unsaid.pop(), why))
        yield from ((now, event) for event in events)
    yield from ((bang, event) for event in match.do(Explode(lit.deal)))


def simulate(setup: Setup, deck: Deck) -> Iterator[tuple[float, Event]]:
    dealer.check_tasks(setup, deck.bombs)
    state, events = bomb.start(setup.players, setup.rules.rounds, setup.rules.lives, computer_names(setup))
    match, random, now = Match(bomb.apply, state), Random(f"bots {setup.seed}"), 0.0
    yield from ((now, event) for event in events)
    while not match.state.winners:
        yield from ((now, event) for event in match.do(dealer.deal(setup, deck.bombs, match.played)))
        for now, event in play_round(match, setup.lang, random, now):  # noqa: B020
            yield now, event
        now += ANNOUNCING + BETWEEN_TURNS


def actor(scene: RoundHost[Any], random: Random) -> tuple[str, str] | None:
    current = scene.round
    if current is None or current.holder in scene.bots or not scene.time_limit.running:
        return None
    who = random.choice(scene.sides[current.holder])
    if current.answers and current.refused is None and random.random() < 0.15:
        return who, current.answers[0].word
    tried = {*current.used_words, current.refused}
    unsaid = [word for word in answers_for(current.task, scene.setup.lang) if word.lower() not in tried]
    # A synthetic voice is hard to understand in a short word.
    longest = sorted(unsaid, key=lambda word: -min(len(word), 8))[:3]
    return (who, random.choice(longest)) if longest else None
