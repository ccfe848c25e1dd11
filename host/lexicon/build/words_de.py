"""The German word source: simplemma for spellings and lemmas, gruut for sounds."""

import re
from collections.abc import Iterator

from host.languages import language
from host.languages.forms import word_set
from host.lexicon.build import sources
from host.lexicon.build.sources import Tables, Typos, WordRow, spelling
from host.lexicon.dictionary import ADJECTIVE, NOUN, Standing

# One character a phoneme, with a capital for a long vowel; variants that no speaker tells apart are merged.
_LONG = {"ɑː": "A", "aː": "A", "eː": "E", "iː": "I", "oː": "O", "uː": "U", "ɛː": "Ä", "øː": "Ö", "yː": "Y"}
_MERGED = str.maketrans("ɾʁɑɡxχʏie", "rragççyIE", "ˈˌː ʔ_-\u0303\u0361\u032f\u0329")
_FAMOUS = 3.2  # Zipf from which a word in no dictionary is taken for a name, brand or loan
_RARE = 2.0
_DECLENSION = ("e", "en", "er", "es", "em")
_ADJECTIVE_ENDINGS = ("ig", "ich", "isch", "bar", "los", "haft", "end", "iv", "t")
# So common that the sources list them, or that they pass for compounds.
_MISSPELT = word_set("""
    standart standarts entgeld packet packete rückrad rückrat austellung schrifft wiederstand wiederspruch
    vorraussetzung vorraus reperatur gallerie maschiene addresse rythmus terasse lizens pubertet nähmlich
    wiederspiegeln totkrank seperat agressiv brilliant stehgreif imbus ebend zumindestens
""")


def tables() -> Tables:
    return sources.word_tables(_entries())


def _entries() -> Iterator[WordRow]:
    zipfs = sources.frequencies("de", floor=1.0)  # written with ss for ß
    sounds = _sounds()
    lemmas, nouns = _lemmas(zipfs)
    adjectives = _adjectives(zipfs, lemmas, nouns)
    declined = {word + ending: word for word in adjectives for ending in _DECLENSION}
    lemmas = {form: (base,) for form, base in declined.items()} | {it: (it,) for it in adjectives} | lemmas
    guess = language("de").guess_sound
    assert guess
    typos = Typos(zipfs, lemmas)
    with_sharp_s = {word.replace("ß", "ss"): word for word in lemmas if "ß" in word}
    frequent = {word for word, zipf in zipfs.items() if zipf >= _RARE}
    for word in sorted(lemmas.keys() | with_sharp_s.keys() | frequent):
        zipf = zipfs.get(word.replace("ß", "ss"), 0.0)
        proper = word if word in lemmas else with_sharp_s.get(word, word)
        sound = sounds.get(proper)
        if word in _MISSPELT:
            standing = Standing.MISTAKE
        elif word in lemmas and len(word) > 1:
            standing = Standing.WORD if zipf >= _RARE or not sound else Standing.NAME
        elif proper in lemmas:
            standing = Standing.NAME
        elif len(word) > 3 and zipf >= _FAMOUS - (0.5 if sound else 0):
            is_typo = len(word) > 6 and typos.meant_by(word)  # short names look like typos
            standing = Standing.MISTAKE if is_typo else Standing.NAME
        else:
            standing = typos.standing_of_unlisted(word)
        if not sound and zipf >= _RARE and standing == Standing.WORD:
            sound = guess(proper)
        found = {*lemmas.get(proper, ()), *lemmas.get(with_sharp_s.get(word, ""), ())} - {word}
        part = NOUN * (proper in nouns) | ADJECTIVE * (proper in adjectives or proper in declined)
        yield word, zipf, standing, part, sorted(found), [sound] if sound else []


def _adjectives(zipfs: dict[str, float], lemmas: dict[str, tuple[str, ...]], nouns: set[str]) -> set[str]:
    """The words that are seen declined. A noun may have all these endings but -em: Kinde, Kindes, Kinder."""

    def is_declined(word: str) -> bool:
        stem = word.replace("ß", "ss")
        if stem + "em" not in zipfs and stem + "es" not in zipfs:
            return False
        seen = [ending for ending in _DECLENSION if stem + ending in zipfs]
        return len(seen) >= 3 and ("em" in seen or (word not in nouns and "es" in seen and word in lemmas))

    unlisted = (word for word, zipf in zipfs.items() if zipf >= _RARE and word.endswith(_ADJECTIVE_ENDINGS))
    return {word for word in (*lemmas, *unlisted) if len(word) > 2 and is_declined(word)}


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
    nouns: set[str] = set()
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
                nouns.update((word, base))
    return found, nouns
