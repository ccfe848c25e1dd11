"""The built-in clients, and clients made from a user's own words."""

import csv
import re
from collections import Counter
from functools import cache

import msgspec

from host.engine.clients import TRAITS, Client, Sex, Trait, TraitName
from host.errors import HostError
from host.files import read_yaml
from host.paths import content_dir

YOUNGEST, OLDEST = 18, 120
MAX_NAME_LENGTH = 40
MAX_TRAIT_LENGTH = 120

_KIND_IN_BRACKETS = re.compile(r"(.*\S)\s*\(([^()]+)\)")
_SHORTEST_STEM = 4


class _Words(msgspec.Struct):
    """clients-words.yaml. A kind's first keyword is its name in that language."""

    labels: dict[TraitName, str]
    sexes: dict[Sex, str]
    worlds: dict[str, str]
    tempers: dict[str, str]


@cache
def _words(lang: str) -> _Words:
    return read_yaml(content_dir(lang) / "clients-words.yaml", _Words)


@cache
def builtin_clients(lang: str) -> tuple[Client, ...]:
    """Women and men alternate, so any run of card numbers holds as many of each."""
    with (content_dir(lang) / "clients.csv").open(encoding="utf-8", newline="") as file:
        return tuple(_builtin_client(row) for row in csv.DictReader(file, delimiter=";"))


def _builtin_client(row: dict[str, str]) -> Client:
    traits = (Trait(*row[name].removesuffix(")").rsplit(" (", 1)) for name in TRAITS[1:])
    job, virtue, flaw, topic, aim = traits
    return Client(row["name"], _sex("en", row["sex"]), int(row["age"]), job, virtue, flaw, topic, aim)


def make_client(
    lang: str, name: str, sex: str, age: int | str, job: str, virtue: str, flaw: str, topic: str, aim: str
) -> Client:
    """A trait's kind comes from its keywords, or from a kind in brackets at its end: "luge (sport)"."""
    name = " ".join(name.split())
    if not any(letter.isalpha() for letter in name) or len(name) > MAX_NAME_LENGTH:
        raise HostError(f"A client needs a first name of at most {MAX_NAME_LENGTH} letters; fill one in.")
    words = _words(lang)

    def trait(column: TraitName, text: str, kinds: dict[str, str]) -> Trait:
        text = " ".join(text.split())
        if not 0 < len(text) <= MAX_TRAIT_LENGTH:
            raise HostError(f"{name} needs a {column} of at most {MAX_TRAIT_LENGTH} characters; fill one in.")
        return _classified(text, kinds)

    return Client(
        name,
        _sex(lang, sex),
        _age(name, age),
        trait("job", job, words.worlds),
        trait("virtue", virtue, words.tempers),
        trait("flaw", flaw, words.tempers),
        trait("topic", topic, words.worlds),
        trait("aim", aim, words.worlds),
        free_text=True,
    )


def unrated_traits(client: Client) -> tuple[TraitName, ...]:
    """Traits that fit no world or temper. The barometer scores them only against the same words."""
    return tuple(name for name in TRAITS[1:] if not client.trait(name).kind)


def trait_label(name: TraitName, lang: str) -> str:
    return _words(lang).labels[name]


def trait_lines(client: Client, lang: str) -> tuple[tuple[str, str], ...]:
    return tuple((trait_label(name, lang), client.trait(name).text) for name in TRAITS)


def _sex(lang: str, text: str) -> Sex:
    for sex, spellings in _words(lang).sexes.items():
        if text.strip().lower() in (sex, *spellings.split()):
            return sex
    raise HostError(f"A client's sex cannot be {text[:20]!r}; write woman or man.")


def _age(name: str, age: int | str) -> int:
    whole = re.fullmatch(r"(\d{1,3})([.,]0*)?", str(age).strip())
    if not whole or not YOUNGEST <= int(whole[1]) <= OLDEST:
        raise HostError(
            f"{name}'s age cannot be {str(age)[:20]!r}; write a number from {YOUNGEST} to {OLDEST}."
        )
    return int(whole[1])


def _classified(text: str, kinds: dict[str, str]) -> Trait:
    if marked := _KIND_IN_BRACKETS.fullmatch(text):
        for kind, keywords in kinds.items():
            if marked[2].strip().lower() in (kind, keywords.split()[0]):
                return Trait(marked[1], kind)
    votes: Counter[str] = Counter()
    for word in re.findall(r"[^\W\d_]+", text.lower()):
        # The longest keyword decides, so "bookkeeper" is classed under money and not under books.
        found = [(len(key), kind) for kind, keys in kinds.items() for key in keys.split() if _has(word, key)]
        if found:
            votes[max(found)[1]] += 1
    return Trait(text, votes.most_common(1)[0][0] if votes else "")


def _has(word: str, keyword: str) -> bool:
    if len(keyword) < _SHORTEST_STEM:
        return word in (keyword, keyword + "s")
    return keyword in word if len(keyword) > _SHORTEST_STEM else word.startswith(keyword)
