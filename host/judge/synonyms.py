"""Other wordings of a term, for a table that lets close guesses count."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache

from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.wordnet import open_wordnet
from host.paths import content_dir


def with_synonyms(term: str, lang: str) -> Iterator[str]:
    """The term with one run of words, or one half of a compound, replaced."""
    words, lexicon = language(lang).words(term), open_lexicon(lang)
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            for other in _synonyms("".join(words[start:end]), lang):
                yield " ".join([*words[:start], other, *words[end:]])
        for front, head in lexicon.splits(words[start]):
            stems = {front.removesuffix(link) for link in language(lang).links}
            halves = [(other, head) for stem in sorted(stems) for other in _synonyms(stem, lang)]
            halves += [(stem, other) for stem in sorted(stems) for other in _synonyms(head, lang)]
            yield from (" ".join([*words[:start], *pair, *words[start + 1 :]]) for pair in halves)


def _synonyms(word: str, lang: str) -> list[str]:
    net, lemmas = open_wordnet(lang), sorted(open_lexicon(lang).lemmas(word))
    listed = [other for lemma in lemmas for other in _groups(lang).get(lemma, ())]
    return listed + (net.synonyms(word) if net else [])


@cache
def _groups(lang: str) -> Mapping[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    for line in (content_dir(lang) / "synonyms.txt").read_text("utf-8").splitlines():
        group = [] if line.startswith("#") else line.split(", ")
        for word in group:
            found["".join(language(lang).words(word))] += [other for other in group if other != word]
    return found
