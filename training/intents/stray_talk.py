"""Sentences about anything at all, so that the classifier learns that most of a language is not for it."""

import re
from functools import cache
from random import Random

import wordfreq

from host.lexicon.build.sources import package_dir

_COMMON_WORDS = 4000
_WORDS = range(4, 11)
_PRONOUN = re.compile(r"\b(?:he|she|him)\b")


def stray_talk(lang: str, count: int, random: Random) -> list[str]:
    """A half from WordNet where there is one. The rest is words or digits by chance, as in misheard talk."""
    common = wordfreq.top_n_list(lang, _COMMON_WORDS)
    weights = [wordfreq.word_frequency(it, lang) ** 0.8 for it in common]
    written = random.sample(_wordnet_examples(), count // 2) if lang == "en" else []
    texts = [_PRONOUN.sub(random.choice([r"\g<0>", r"\g<0>", "{person}", "{player}"]), it) for it in written]
    texts += [" ".join(random.choices("0123456789", k=random.randint(3, 5))) for _ in range(count // 40)]
    lengths = random.choices(_WORDS, k=count - len(texts))
    return [*texts, *(" ".join(random.choices(common, weights, k=it)) for it in lengths)]


@cache
def _wordnet_examples() -> list[str]:
    files = sorted((package_dir("wn") / "data" / "wordnet-3.0").glob("data.*"))
    quoted = (it for file in files for it in re.findall(r'"([a-z\', ]+)[.!?]?"', file.read_text().lower()))
    return [it for it in quoted if len(it.split()) in _WORDS]
