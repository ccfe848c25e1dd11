"""Backchannels, laughter and filler words, from each language's table-talk.yaml."""

import re
from dataclasses import dataclass
from functools import cache

from host.files import read_yaml
from host.paths import content_dir


@dataclass(frozen=True)
class TableTalk:
    backchannels: frozenset[str]
    laughter: re.Pattern[str]
    talk_words: frozenset[str]
    linking_words: frozenset[str]
    not_plural: tuple[str, ...]

    def is_backchannel(self, word: str) -> bool:
        return word in self.backchannels or bool(self.laughter.fullmatch(word))

    def __contains__(self, word: str) -> bool:
        return word in self.talk_words or self.is_backchannel(word)


@cache
def table_talk(lang: str) -> TableTalk:
    data = read_yaml(content_dir(lang) / "table-talk.yaml")
    return TableTalk(
        frozenset(data["backchannels"].split()),
        re.compile(data["laughter"]),
        frozenset(data["talk_words"].split()),
        frozenset(data["linking_words"].split()),
        tuple(data["not_plural"].split()),
    )
