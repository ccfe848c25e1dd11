"""The German word source: simplemma for spellings and lemmas, gruut for sounds."""

import re
import sqlite3
from collections.abc import Iterator

from host.languages import language
from host.lexicon.build import sources as sources
from host.lexicon.build.sources import Standing, WordRow, spelling

# One character a phoneme, with a capital for a long vowel; variants that no speaker tells apart are merged.
_LONG = {"ɑː": "A", "aː": "A", "eː": "E", "iː": "I", "oː": "O", "uː": "U", "ɛː": "Ä", "øː": "Ö", "yː": "Y"}
_MERGED = str.maketrans("ɾʁɑɡxχʏie", "rragççyIE", "ˈˌː ʔ_-\u0303\u0361\u032f\u0329")
_FAMOUS = 3.2  # Zipf from which a word in no dictionary is taken for a name, brand or loan
_RARE = 2.0


def fill(connection: sqlite3.Connection) -> None:
    sources.write(connection, _entries())


def _entries() -> Iterator[WordRow]:
    zipfs = sources.frequencies("de", floor=1.0)  # written with ss for ß
    sounds = _sounds()
    lemmas, nouns = _lemmas(zipfs)
    guess = language("de").guess_sound
    assert guess
    with_sharp_s = {word.replace("ß", "ss"): word for word in lemmas if "ß" in word}
    frequent = {word for word, zipf in zipfs.items() if zipf >= _RARE}
    for word in sorted(lemmas.keys() | with_sharp_s.keys() | frequent):
        zipf = zipfs.get(word.replace("ß", "ss"), 0.0)
        proper = word if word in lemmas else with_sharp_s.get(word, word)
        sound = sounds.get(proper)
        if word in lemmas and len(word) > 1:
            standing = Standing.WORD if zipf >= _RARE or not sound else Standing.NAME
        elif proper in lemmas:
            standing = Standing.NAME
        elif len(word) > 3 and zipf >= _FAMOUS - (0.5 if sound else 0):
            is_typo = len(word) > 6 and sources.is_slip(word, zipfs, lemmas)  # short names look like typos
            standing = Standing.SEEN if is_typo else Standing.NAME
        else:
            standing = Standing.SEEN
        if not sound and zipf >= _RARE and standing == Standing.WORD:
            sound = guess(proper)
        found = {*lemmas.get(proper, ()), *lemmas.get(with_sharp_s.get(word, ""), ())} - {word}
        yield word, zipf, standing, proper in nouns, sorted(found), [sound] if sound else []


def _sounds() -> dict[str, str]:
    long_vowel = re.compile("|".join(_LONG))
    return {
        spelling(text): long_vowel.sub(lambda match: _LONG[match[0]], phonemes).translate(_MERGED)
        for text, phonemes in sources.phonemes("gruut_lang_de", "espeak/lexicon.db")
    }


def _lemmas(zipfs: dict[str, float]) -> tuple[dict[str, tuple[str, ...]], set[str]]:
    """Each form's lemmas, for the words of which some form is in use; and which forms are nouns."""
    pairs = sources.lemma_pairs("de")
    found: dict[str, tuple[str, ...]] = {}
    nouns = set()
    for form, lemma in pairs.items():
        word, base = form.lower(), lemma.lower()
        if base.replace("ß", "ss") not in zipfs and word not in zipfs:
            continue
        if not (word.isascii() and word.isalpha() and base.isalpha()):
            word, base = spelling(word), spelling(base)
        # Heard alone, "Fahrt" and "Schloss" are the nouns and no forms of "fahren" and "schließen".
        is_verb_form = form.islower() and base.endswith("n") and not word.endswith("n")
        if word and base and not (is_verb_form and pairs.get(form.title()) == form.title()):
            found[word] = (*found.get(word, ()), base)
            if not lemma.islower():
                nouns.add(word)
    return found, nouns
