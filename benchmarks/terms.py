"""How many Activity terms are caught across the table, and how often one is solved falsely.

python -m benchmarks.terms [--lang de]
"""

import argparse
import random
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

import numpy as np
import soxr

from host.audio.recordings import read_recording
from host.audio.samples import RATE, Samples
from host.decks.deck import builtin_deck
from host.errors import HostError
from host.hearing import Heard
from host.judge.terms import TermSpotter
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.recognition.offline import cut_recording, hear_utterances
from host.recognition.turns.segmenter import Utterance
from host.voice.voices import Voice, open_voice, player_voice
from testkit import recognisers, speech

_GUESSES = {
    "en": ("{term}!", "Is it a {term}?", "{other}! {term}!", "Oh, I know, {term}, {term}!"),
    "de": ("{term}!", "Ist es ein {term}?", "{other}! {term}!", "Ach, ich weiß, {term}, {term}!"),
}
_TERMS_AMID_TALK = 7  # the talk is heard anew for each
_TERM_LETTERS = 9  # a real word of this length stands in for a compound

Case = tuple[str, Samples]


class Bench:
    def __init__(self, args: argparse.Namespace) -> None:
        self._lang, self._count, self._split = args.lang, args.clips, args.split
        self._recogniser = recognisers.open_remembering(args.ears, args.lang, args.model)
        self._spotter = TermSpotter(args.lang)
        self._terms = sorted(term.text for term in builtin_deck(args.lang).terms)
        self._chosen = self._terms[args.split == "report" :: 2]
        random.Random(0).shuffle(self._chosen)

    def rows(self) -> Iterator[tuple[str, str]]:
        espeak = [player_voice(self._lang, index) for index in range(4)]
        yield "caught: real voices, names of several words and long words", self._solved(self._real_words())
        if sentences := list(self._real_sentences()):
            yield (
                "caught: real voices, two words inside a sentence (learners of English)",
                self._solved(sentences),
            )
        yield (
            "caught: the deck's terms in guesses, espeak-ng (synthetic)",
            self._solved(self._guesses(espeak)),
        )
        if self._lang == "en" and (piper := _piper(self._lang)):
            yield "caught: the same, Piper (synthetic)", self._solved(self._guesses([piper]))
            piper.close()
        yield "solved by half a term (synthetic)", self._solved(self._halves(espeak))
        yield self._false_solves()

    def _hear(self, cuts: Iterable[Utterance], term: str) -> Iterator[Heard]:
        assess = partial(self._spotter.certainty, term)
        return hear_utterances(self._recogniser, cuts, self._spotter.expect(term), assess)

    def _solved(self, cases: Iterator[Case] | list[Case]) -> str:
        solved = []
        for seed, (term, samples) in zip(range(self._count), cases, strict=False):
            cuts = cut_recording([speech.placed(samples, "table", seed)])
            heard = self._hear(cuts, term)
            solved.append(any(self._spotter.spots(term, each.transcript, "close") for each in heard))
        return f"{100 * np.mean(solved):.1f}% of {len(solved)}"

    def _false_solves(self) -> tuple[str, str]:
        recordings = speech.talk_and_noise(self._split)
        minutes = sum(map(len, recordings)) / RATE / 60
        cuts = [cut for samples in recordings for cut in cut_recording([samples])]
        terms = self._chosen[:_TERMS_AMID_TALK]
        solves = sum(
            self._spotter.spots(term, each.transcript, "close")
            for term in terms
            for each in self._hear(cuts, term)
        )
        label = f"false solves in 30 minutes ({minutes:.1f} minutes of talk and noise, {len(terms)} terms)"
        return label, f"{solves / len(terms) * 30 / minutes:.2f}"

    def _real_words(self) -> Iterator[Case]:
        clips = [clip for clip in self._clips() if clip.kind in ("word", "phrase")]
        texts = {clip: " ".join(language(self._lang).answer_words(clip.text)) for clip in clips}
        for clip in sorted(clips, key=lambda clip: " " not in texts[clip]):
            if len(texts[clip]) >= _TERM_LETTERS:
                yield texts[clip], read_recording(clip.path)

    def _real_sentences(self) -> Iterator[Case]:
        lexicon = open_lexicon(self._lang)
        for clip in self._clips():
            words = clip.text.split() if clip.kind == "sentence" else []
            pairs = [pair for pair in pairwise(words) if max(map(lexicon.zipf, pair)) < 5.8]
            if pairs:
                yield " ".join(max(pairs, key=lambda pair: len("".join(pair)))), read_recording(clip.path)

    def _guesses(self, voices: list[Voice]) -> Iterator[Case]:
        chance = random.Random(1)
        for term in self._chosen:
            text = chance.choice(_GUESSES[self._lang]).format(term=term, other=chance.choice(self._terms))
            yield term, _spoken(chance.choice(voices), text)

    def _halves(self, voices: list[Voice]) -> Iterator[Case]:
        chance, lexicon = random.Random(2), open_lexicon(self._lang)
        for term in self._chosen:
            words = language(self._lang).words(term)
            parts = list(lexicon.parts(words[0])) if len(words) == 1 else words
            if len(parts) > 1:
                half = chance.choice([parts[:-1], parts[-1:]])
                yield term, _spoken(chance.choice(voices), " ".join(half) + "!")

    def _clips(self) -> list[speech.Clip]:
        return [clip for clip in speech.read_clips() if (clip.lang, clip.split) == (self._lang, self._split)]


def _piper(lang: str) -> Voice | None:
    try:
        return open_voice("piper", lang)
    except HostError:
        return None


def _spoken(voice: Voice, text: str) -> Samples:
    return soxr.resample(voice.render(text), voice.rate, RATE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    recognisers.add_arguments(parser)
    parser.add_argument("--clips", type=int, default=60, help="for each row (default 60)")
    bench = Bench(parser.parse_args())
    print("| across the table | result |\n|---|---|")
    for label, result in bench.rows():
        print(f"| {label} | {result} |", flush=True)


if __name__ == "__main__":
    try:
        main()
    except HostError as error:
        sys.exit(str(error))
