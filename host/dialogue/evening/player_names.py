"""The names in a reply to "Who's playing?"."""

import re

from host.dialogue.emcee import Emcee
from host.dialogue.evening import lineup
from host.hearing import Transcript
from host.lexicon.dictionary import open_lexicon
from host.lexicon.phonetics import open_sounds
from host.lexicon.table_talk import table_talk

_EVERYDAY_WORD = 5.3  # a word this common (Zipf) is seldom a name
_HEARD, _AMID_TALK = 0.1, 0.6  # the belief that spoken names need
_OTHER_SPELLING = 0.2  # the sound distance within which "Leena" and "Lina" are one name
_WORD = re.compile(r"\w[\w'’-]*")


def names_in(transcript: Transcript, emcee: Emcee) -> list[str]:
    """Empty for a noise, and for a sentence of everyday words, which is table talk."""
    text, typed = transcript.text, transcript.typed
    if not (typed or _is_plainly_heard(transcript, emcee.lang)):
        return []
    language, lexicon = emcee.language, open_lexicon(emcee.lang)
    framing = {word for words in emcee.lines.wordings("setup.not_names") for word in language.words(words)}

    def unframed(piece: str) -> list[str]:
        return [word for word in _WORD.findall(piece) if not framing.issuperset(language.words(word))]

    pieces = list(map(unframed, re.split(rf",|\b{language.and_word}\b", text)))
    if typed and len(pieces) > 1 and max(map(len, pieces)) <= 2:  # "Mary Jane, Will" is two players
        return [_as_name(piece) for piece in pieces if piece]
    words = unframed(text)
    plain = [word for word in words if word.islower() or word == "I"]
    everyday = [word for word in plain if lexicon.zipf("".join(language.words(word))) > _EVERYDAY_WORD]
    if len(everyday) * 4 > len(words) and not (typed and "," in text):
        return []
    if not typed and len(plain) < len(words) and plain:  # the recogniser wrote its names with capitals
        words = [word for word in words if word not in plain] if len(plain) * 2 < len(words) else []
    return [_as_name([word]) for word in words if typed or not _is_small_talk(word, emcee)]


def _is_plainly_heard(transcript: Transcript, lang: str) -> bool:
    """An unusual name has many spellings, which share the belief."""
    difference = open_sounds(lang).difference
    alike = (
        share for text, share in transcript.shares() if difference(text, transcript.text) <= _OTHER_SPELLING
    )
    return sum(alike) >= (_AMID_TALK if transcript.amid_talk else _HEARD)


def _is_small_talk(word: str, emcee: Emcee) -> bool:
    """The recogniser gives "Right" and "Mm" a capital too."""
    language = emcee.language
    bare = "".join(language.words(word))
    is_number = language.number(bare) is not None
    return is_number or bare in table_talk(emcee.lang) or bool(language.hesitation.fullmatch(bare))


def _as_name(words: list[str]) -> str:
    return " ".join(word[0].upper() + word[1:] for word in words)[: lineup.LONGEST_NAME].strip()
