"""Turns an utterance's wordings into scored candidates. Commands, answers and talk compete here."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from host.hearing import Transcript
from host.languages import language
from host.languages.forms import plain
from host.lexicon import phonetics
from host.lexicon.table_talk import table_talk
from host.understanding import clauses
from host.understanding.candidates import Candidate, weight_of
from host.understanding.classify import CLOSED, open_classifier, sentence_of
from host.understanding.grammar import load_grammar, plain_intents, small_words
from host.understanding.intents import Command, Cost
from host.understanding.listening import Listening
from host.understanding.names import roster
from host.understanding.names.name_words import Likeness, likeness
from host.understanding.phrases import phrases
from host.understanding.slots import Clause, fill
from host.understanding.spot import spotter
from host.understanding.tokens import Mention, Token, delexicalised, tokenise

LONGEST_SENTENCE = 40  # words
_WORDINGS = 6  # further down, only a plain sentence counts
_FAINTEST = 0.01  # the probability below which an intent is left to talk
_OWN_CLAUSE = 0.9  # the weight of an answer that is a clause of its own
_HEDGED = 0.5  # of a grave command with a "maybe"
_UNLIKELY = 0.1  # and of a client that cannot be played
_SHARED = ("common.always", "common.score")  # phases whose intents are no reply to a question


def read(
    transcript: Transcript,
    listening: Listening,
    lang: str,
    seat: str | None = None,
    speaker: str | None = None,
) -> list[Candidate]:
    """The weights sum to 1 at most. What is left stands for noise, and for what cannot be meant."""
    reader, answers, found = _Reader(listening, lang, transcript.typed, speaker), listening.answers, []
    as_answer = answers.belief(transcript, seat) if answers else 0.0
    for rank, (text, share) in enumerate(transcript.shares()):
        for candidate in reader.wording(text, is_faint=rank >= _WORDINGS):
            rival = 0.0
            if answers and candidate.commands and not candidate.is_addressed:
                is_talk = candidate.cost == Cost.NONE and plain(text).strip(".!?") in table_talk(lang)
                is_call = candidate.cost == Cost.SMALL or is_talk
                is_lone = len(set(language(lang).words(text))) == 1 and not is_call  # also if said twice
                if candidate.is_plain:
                    rival = float(answers.fits(text)) or as_answer * (share * candidate.weight < clauses.SURE)
                else:
                    rival = float(is_lone) or as_answer
            found.append(replace(candidate, wording=rank).times(share * (1 - rival)))
            found.append(Candidate((), candidate.weight * share * rival, wording=rank))
    return _by_likelihood([it for it in found if it.weight > 0], listening)


def _by_likelihood(found: list[Candidate], listening: Listening) -> list[Candidate]:
    """Of the clients that may have been named, those who can be played gain what the others lose."""
    clients = listening.known["client"] if listening.likely else {}
    named = [it for it in found if it.commands and it.commands[0].choice in clients]
    weighed = [it.times(1 if it.commands[0].choice in listening.likely else _UNLIKELY) for it in named]
    gain = sum(map(weight_of, named)) / (sum(map(weight_of, weighed)) or 1)
    return [*(it for it in found if it not in named), *(it.times(gain) for it in weighed)]


class _Reader:
    def __init__(self, listening: Listening, lang: str, is_typed: bool, speaker: str | None) -> None:
        self._listening, self._lang, self._is_typed = listening, lang, is_typed
        self._speaker = speaker if speaker in listening.known.get("player", ()) else None
        self._spotter, self._grammar = spotter(lang, listening.known), load_grammar(lang)
        self._classifier, self._forms = open_classifier(lang), language(lang)
        places = {label: at for at, label in enumerate(self._classifier.labels)}
        labels = [(phase.name, intent) for phase in listening.phases for intent in phase.intents]
        self._open = {places[it]: it for it in labels if it in places}
        self._offsets = np.array(
            [CLOSED * (at not in self._open and it[0] != "talk") for it, at in places.items()]
        )

    def wording(self, text: str, is_faint: bool) -> list[Candidate]:
        tokens = tokenise(text, self._lang)
        said = tokens[self._grammar.besides_address(tuple(it.word for it in tokens))]
        if len(tokens) > LONGEST_SENTENCE or not tokens:
            return [Candidate((), 1.0)]
        found = self._plain(tokens, text) if said != tokens else []  # "host, wait", or a card with an O in it
        if said == tokens[:-1] and not (tokens[-1].opens_clause or self._plain(said, text)):
            said = tokens  # "a talk show host"
        found = found or self._sentence(said, text, is_faint)
        return [replace(it, is_addressed=said != tokens, words=len(said)) for it in found]

    def _sentence(self, tokens: Sequence[Token], text: str, is_faint: bool) -> list[Candidate]:
        is_asleep = self._listening.floor == "asleep"
        if not tokens and not is_asleep:
            return [Candidate((), 1.0)]
        found = self._plain(tokens, text)
        if found:
            return found
        if self._is_typed:
            return [Candidate((), 1.0)] if is_asleep else self._free(tokens)
        is_murmur = all(table_talk(self._lang).is_backchannel(it.word) for it in tokens)
        found = [Candidate((), 1.0)] if is_faint or is_asleep or is_murmur else self._free(tokens)
        repairs = list(self._repaired(tokenise(text, self._lang) if is_asleep else tokens))
        return [*repairs, *(it.times(1 - sum(each.weight for each in repairs)) for it in found)]

    def _clause(self, tokens: Sequence[Token]) -> Clause:
        listening, lang = self._listening, self._lang
        mentions = self._spotter.spot(tokens, by_sound=not self._is_typed)
        mentions = roster.with_people(lang, "names" in listening.intents, tokens, mentions)
        if listening.answers and "offer" in listening.intents:
            bare = " ".join(self._forms.answer_words(" ".join(it.word for it in tokens)))
            offers = self._spotter.answers(tokens, mentions, listening.answers.fits)
            if all(it.value != bare for it in offers):  # a bare answer is the referee's to weigh
                mentions += offers
        return Clause(tokens, self._spotter.settled(tokens, mentions), lang, self._speaker)

    def _candidate(self, phase: str, intent: str, clause: Clause, weight: float) -> Candidate:
        command, fit, missing = fill(intent, clause, self._listening)
        cost = self._listening.intents[intent].cost
        if cost == Cost.GRAVE and any(it.word in small_words(self._lang).hedging for it in clause.tokens):
            weight *= _HEDGED
        return Candidate((command,), weight * fit, cost, is_reply=phase not in _SHARED, missing=missing)

    # Plain sentences

    def _plain(self, tokens: Sequence[Token], text: str) -> list[Candidate]:
        clause = self._clause(tokens)
        spotted = sorted({it.kind for it in clause.mentions})
        kinds = ((), *((it,) for it in spotted), *(("player", it) for it in spotted))
        frames = (delexicalised(tokens, [it for it in clause.mentions if it.kind in each]) for each in kinds)
        readings = [(core, clause) for frame in dict.fromkeys(frames) for core in self._grammar.cores(frame)]
        for words, said in (*readings, *self._as_a_whole(clause, text)):
            for phase in self._listening.phases:
                if (intent := plain_intents(self._lang, phase.name).get(words, "")) in phase.intents:
                    candidate = self._candidate(phase.name, intent, said, 1.0)
                    is_filled = not candidate.missing and candidate.weight > clauses.SURE
                    if is_filled or not any(it[0] == "{" for it in words) or said is not clause:
                        return [replace(candidate, is_plain=True)]
        return []

    def _as_a_whole(self, clause: Clause, text: str) -> Iterator[tuple[tuple[str, ...], Clause]]:
        """A real card that is read out, and a bare list of names."""
        people = [it for it in clause.mentions if it.kind == "person"]
        if self._listening.read_card and (card := self._listening.read_card(text)):
            yield ("{card}",), clause._replace(mentions=[Mention("card", card[0], 0, 0, weight=card[1])])
        if roster.is_bare_list(clause.tokens, people, self._lang):
            if self._is_typed or any(
                it.is_name or roster.is_known_name(it.value, self._lang) for it in people
            ):
                yield ("{names}",), clause
            elif all(likeness(it.word, self._lang) == Likeness.UNKNOWN for it in clause.tokens):
                yield ("{names}",), clause._replace(mentions=())  # misheard or rare, so the host asks

    def _repaired(self, tokens: Sequence[Token]) -> Iterator[Candidate]:
        core = list(self._grammar.cores(tuple(it.word for it in tokens)))[-1]
        for text, distance in phrases(self._listening, self._lang).nearest(core):
            for candidate in self._plain(tokenise(text, self._lang), text):
                is_awaited = candidate.is_reply and self._listening.floor in ("asked", "asleep")
                unasked = phonetics.likeness(distance, "phrase" if " " in text else "word")
                yield candidate.times(phonetics.likeness(distance, "awaited") if is_awaited else unasked)

    # People's own words

    def _free(self, tokens: Sequence[Token]) -> list[Candidate]:
        sentence, by_clause = self._clause(tokens), []
        for piece in clauses.split(sentence):
            found = self._offered(piece) or self._plain(piece, "") or self._classified(self._clause(piece))
            by_clause.append(replace(max(found, key=weight_of), words=len(piece)))
        return self._yes_but(tokens) or clauses.combined(
            self._classified(sentence), by_clause, self._listening
        )

    def _yes_but(self, tokens: Sequence[Token]) -> list[Candidate]:
        """ "Yes, but three rounds" is a yes and a wish."""
        at = next(
            (at for at, it in enumerate(tokens[:-1]) if it.word in small_words(self._lang).reserving), 0
        )
        replies = self._plain(tokens[:at], "") if at and "yes" in self._listening.intents else []
        if not replies or replies[0].commands != (self._listening.meaning("yes"),):
            return []
        wish = max(self._plain(tokens[at + 1 :], "") or self._free(tokens[at + 1 :]), key=weight_of)
        if not (clauses.is_sure(wish) and clauses.rank(wish, self._listening)):
            return []
        return [replace(wish, commands=replies[0].commands + wish.commands, is_plain=False, is_reply=True)]

    def _offered(self, piece: Sequence[Token]) -> list[Candidate]:
        """A clause that is nothing but a fitting word offers it, whatever stands around it."""
        answers, words = self._listening.answers, self._forms.answer_words(" ".join(it.word for it in piece))
        if not answers or "offer" not in self._listening.intents or not answers.fits(" ".join(words)):
            return []
        is_call = any(it.kind == "player" for it in self._clause(piece).mentions)
        if is_call or all(it in table_talk(self._lang) for it in words):
            return []
        offer = Command("offer", choices=(" ".join(words),))
        return [Candidate((offer,), _OWN_CLAUSE, Cost.SMALL, is_plain=True, is_reply=True)]

    def _classified(self, clause: Clause) -> list[Candidate]:
        scores = self._classifier.scores(sentence_of(clause.tokens, clause.mentions)) + self._offsets
        odds = np.exp(scores - scores.max())
        shares = {at: share for at, share in enumerate((odds / odds.sum()).tolist()) if share >= _FAINTEST}
        pooled: dict[tuple[Command, ...], Candidate] = {}
        for at in sorted(shares.keys() & self._open.keys(), key=lambda at: -shares[at]):
            candidate = self._candidate(*self._open[at], clause, shares[at])
            first = pooled.get(candidate.commands, candidate.times(0))
            pooled[candidate.commands] = replace(first, weight=first.weight + candidate.weight)
        return [*pooled.values(), Candidate((), 1 - sum(map(weight_of, pooled.values())))]
