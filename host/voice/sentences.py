"""Cuts a line into the pieces that are rendered one by one, and keeps it plain text."""

import re
import textwrap
import unicodedata
from collections.abc import Iterable

LONGEST_LINE = 4000  # characters; the rest is not spoken
_LONGEST_PIECE = 240
_QUICK_START = 30  # a longer opening is cut at a comma, so that its start is ready sooner
_SHORTEST_CLAUSE = 10
_RENDERS_FASTER = 2  # a voice renders at least this many times faster than it speaks
_SENTENCE_PAUSE = 0.22
_CLAUSE_PAUSE = 0.1

# Not after an initial, an ordinal ("am 3. Mai") or a title.
_SENTENCE_END = re.compile(
    r"(?<!\b[^\W\d]\.)(?<!\b\d\.)(?<!\b(?:Dr|Mr|Ms|St|Nr)\.)(?<!\bMrs\.)(?:(?<=[.!?…])|(?<=[.!?][\"”“]))\s+"
)
_CLAUSE_END = re.compile(r"(?<=[,;:])\s+")
# Phonemes in espeak and Piper and commands on macOS go in [[ ]]; SSML and Windows use < >.
_MARKUP = re.compile(r"[\[\]<>{}\\*_|`~^]")
_BLANK = re.compile(r"\{[^{}]*\}")
_UNKNOWN = "\N{OBJECT REPLACEMENT CHARACTER}" * 5  # about as long as a name


def plain_text(text: str) -> str:
    """The text without anything that a voice could take for a command. Empty if there is nothing to say."""
    text = unicodedata.normalize("NFC", text)
    text = "".join(" " if unicodedata.category(letter)[0] == "C" else letter for letter in text)
    text = " ".join(_MARKUP.sub(" ", text).split())
    return text if any(letter.isalnum() for letter in text) else ""


def pieces(line: str) -> list[tuple[str, float]]:
    """Each piece of the line, with the seconds of pause that follow it."""
    found: list[tuple[str, float]] = []
    for sentence in _SENTENCE_END.split(plain_text(line[:LONGEST_LINE])):
        while _would_be_late(sentence, found) and (cut := _CLAUSE_END.search(sentence, _SHORTEST_CLAUSE)):
            if cut.start() > _LONGEST_PIECE:
                break
            found.append((sentence[: cut.start()], _CLAUSE_PAUSE))
            sentence = sentence[cut.end() :]
        found += [(part, _SENTENCE_PAUSE) for part in textwrap.wrap(sentence, _LONGEST_PIECE)]
    return found


def opening(line: str) -> str:
    """The first piece of a line that may still have {blanks}. Empty if it holds one."""
    first = next((text for text, _ in pieces(_BLANK.sub(_UNKNOWN, line))), "")
    return "" if _UNKNOWN[0] in first else first


def fixed_text(wordings: Iterable[str]) -> str:
    """All that stands between the {blanks}. A piece that is found in it owes nothing to a player."""
    return "\n".join(" ".join(part.split()) for wording in wordings for part in _BLANK.split(wording))


def _would_be_late(text: str, before: list[tuple[str, float]]) -> bool:
    """Whether the text takes longer to render than the pieces before it take to say."""
    return len(text) > max(_QUICK_START, _RENDERS_FASTER * sum(len(piece) for piece, _ in before))
