"""The ways in which a written term is said: "Superman II", "Dr. Jekyll", "cab/taxi", "Cars (movie)"."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product

import msgspec

from host.files import read_yaml
from host.languages import language
from host.languages.forms import plain
from host.lexicon.dictionary import open_lexicon
from host.paths import content_dir

MOST_FORMS = 48
_HINT = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_INITIALS = re.compile(r"\b(?:[^\W\d_]\.){2,}")
_STOPPED = re.compile(r"\b([^\W\d_]{2,4})\.")
_THOUSANDS = re.compile(r"(?<=\d)[,.](?=\d{3}\b)")
_CURRENCY = re.compile(r"([$£€]) ?([0-9]+)")
_TOKEN = re.compile(r"[0-9]+(?:st|nd|rd|th|s|er)?\b|[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*|[^\w\s.,;:!?'\"-]")
_ROMAN = re.compile("(X{0,3})(IX|IV|V?I{0,3})")
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_SHORTEST_ALTERNATIVE = 3  # letters; "AC/DC" and "24/7" are one term each
_MOST_DIGITS = 7
_SHORTEST_LINKED = 9  # letters; "tauschen" is no compound of "Tau"


class _Readings(msgspec.Struct):
    abbreviations: dict[str, list[str]]
    titles: list[str]  # the abbreviations that stand before a name
    endings: dict[str, list[str]]  # after a number: a pattern, and what replaces it in the number's word
    numbers: list[tuple[str, str]]  # a pattern in a number's word, and how else that part is said
    zero: list[str]
    optional: str  # a pattern for what vocabulary lists write around a term, and nobody need say
    spellings: dict[str, str]  # a pattern, and what replaces it


@cache
def _readings(lang: str) -> _Readings:
    return read_yaml(content_dir(lang) / "spoken-forms.yaml", _Readings)


def term_forms(term: str, lang: str) -> tuple[str, ...]:
    """The likeliest first."""
    bare = _HINT.sub(" ", term)
    choices = _alternatives(bare if any(map(str.isalnum, bare)) else term)
    choices += [short for it in choices if (short := re.sub(_readings(lang).optional, "", it).strip())]
    return tuple(dict.fromkeys(form for choice in choices for form in spoken_forms(choice, lang)))


@lru_cache(maxsize=512)
def spoken_forms(text: str, lang: str) -> tuple[str, ...]:
    text = _THOUSANDS.sub("", _INITIALS.sub(lambda found: found[0].replace(".", "") + " ", text))
    tokens = _TOKEN.findall(_CURRENCY.sub(r"\2 \1", text))
    ways = [dict.fromkeys(_ways(token, at > 0, lang)) for at, token in enumerate(tokens)]
    return tuple(" ".join(filter(None, words)) for words in islice(product(*ways), MOST_FORMS))


def other_forms(text: str, lang: str) -> tuple[str, ...]:
    """Empty unless it has a number or an abbreviation. Quick enough for every answer on every list."""
    abbreviations = _readings(lang).abbreviations
    if text.isalpha() and text.lower() not in abbreviations:
        return ()
    is_short = (token[0].isdecimal() or token in abbreviations for token in _TOKEN.findall(text.lower()))
    return spoken_forms(text, lang) if any(is_short) else ()


def without_abbreviation_stops(text: str, lang: str) -> str:
    """The stop in "Dr. Who" is no pause."""
    return _STOPPED.sub(lambda it: it[1] + " " if it[1].lower() in _readings(lang).titles else it[0], text)


def spelling_keys(word: str, lang: str) -> set[str]:
    """Its other accepted spellings share one of them: "aeroplane", "Portmonee", "Adventkalender"."""
    lexicon, keys = open_lexicon(lang), {word}
    for front, head in lexicon.splits(word) if len(word) >= _SHORTEST_LINKED else ():
        # Only a noun's own ending links two halves, so an Eisbecher is no Eibecher.
        stems = lexicon.lemmas(front) & {front.removesuffix(link) for link in language(lang).links}
        keys |= {stem + head for stem in stems if lexicon.is_noun(stem)}
    for pattern, other in _readings(lang).spellings.items():
        keys = {re.sub(pattern, other, key) for key in keys}
    return keys


def _alternatives(term: str) -> list[str]:
    sides = [side.strip() for side in term.split("/")]
    if len(sides) == 1 or term.isupper() or sum(map(str.isalpha, sides[0])) < _SHORTEST_ALTERNATIVE:
        return [term]
    if sides[-1].lstrip("-") in ("in", "innen", "r", "s"):  # "Lehrer/in"
        return [sides[0], sides[0] + sides[-1].lstrip("-")]
    if " /" in term or len({len(side.split()) for side in sides}) == 1:
        return [side for side in sides if side]
    # In "ice/roller skates" the slash parts only two words.
    choices = islice(product(*(word.split("/") for word in term.split())), MOST_FORMS)
    return [*(" ".join(words) for words in choices), sides[-1]]


def _ways(token: str, follows_a_word: bool, lang: str) -> Iterator[str]:
    readings, word = _readings(lang), plain(token)
    if number := re.fullmatch("([0-9]+)(.*)", token):
        yield from _numbers(number[1], number[2], lang)
    elif follows_a_word and (roman := _ROMAN.fullmatch(token)):
        yield from _numbers(str(10 * len(roman[1]) + _UNITS.index(roman[2])), "", lang)
    yield from readings.abbreviations.get(word, ())
    yield from open_lexicon(lang).respellings(word)
    yield token
    yield word.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


def _numbers(digits: str, ending: str, lang: str) -> Iterator[str]:
    forms, readings = language(lang), _readings(lang)
    said = [] if len(digits) > _MOST_DIGITS else forms.number_wordings(int(digits))
    for pattern, other in readings.numbers:
        said += [re.sub(pattern, other, wording) for wording in said]
    if ending in readings.endings:
        pattern, other = readings.endings[ending]
        said = [re.sub(pattern, other, wording, count=1) for wording in said]
    yield from said
    for zero in readings.zero if "0" in digits.rstrip("0") or len(digits) == 3 else ():
        yield " ".join(zero if digit == "0" else digit for digit in digits)
