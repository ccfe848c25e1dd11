"""German word forms, written as `Language.words` gives them."""

import re

from host.languages.forms import Language, phrases, word_set

# Spelling to sound, in the lexicon's alphabet (a capital is a long vowel). The first match wins.
_SOUNDS = {
    "sch": "ʃ", "^s(?=[pt])": "ʃ", "chs|x": "ks", "ig$": "ɪç", "ch": "ç", "ck": "k", "ph|v": "f",
    "qu": "kv", "ng": "ŋ", "n(?=k)": "ŋ", "t?z|t(?=ion)": "ts", "dt|th|d(?=[st]|$)": "t",
    "b(?=[st]|$)": "p", "g(?=[st]|$)|c": "k", "ss|ß": "s", "s(?=[aeiouäöü])": "z", "w": "v",
    "[ae][iy]": "aɪ", "au": "aʊ", "eu|äu": "ɔø", "ieh?|ih": "I", "aa|ah": "A", "ee|eh": "E", "oo|oh": "O",
    "uh": "U", "äh": "Ä", "öh": "Ö", "üh": "Y", "(?<=..)er$": "ɜ", "(?<=..)e(?=[lmnst]?$)": "ə",
    "a(?=[^aeiou][aeiou])": "A", "e(?=[^aeiou][aeiou])": "E", "i(?=[^aeiou][aeiou]|$)|y$": "I",
    "o(?=[^aeiou][aeiou]|$)": "O", "u(?=[^aeiou][aeiou]|$)": "U", "ä(?=[^aeiou][aeiou])": "Ä",
    "ö(?=[^aeiou][aeiou])": "Ö", "ü(?=[^aeiou][aeiou])": "Y",
    "e|ä": "ɛ", "i": "ɪ", "o": "ɔ", "u": "ʊ", "ö": "œ", "ü|y": "y",
}  # fmt: skip
_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _SOUNDS))
_BY_GROUP = ("", *_SOUNDS.values())


def _guess_sound(word: str) -> str:
    sound = _SPELLING.sub(lambda match: _BY_GROUP[match.lastindex or 0], word)
    return re.sub(r"(.)\1", r"\1", sound)


GERMAN = Language(
    code="de",
    and_word="und",
    articles=word_set("der die das den dem des ein eine einen einem einer eines ne nen n"),
    hesitation=re.compile(r"ä+h*m+|ä+h+|ö+h+m*|e+h+m*|a+h+m*|u+h*m{2,}|u+h+m*|h+m+|m+h*m+|o+h+"),
    lead_ins=phrases("""
        ich sage, ich sag, ich sagte, ich sag mal, ich sage mal, sag ich, sage ich, sagen wir, sagen wir mal,
        ich würde sagen, ich nehme, ich nehm, nehme ich, nehm ich, nehmen wir, ich habe, ich hab, ich habs,
        ich weiß, ich meine, ich meinte, ich glaube, ich glaub, ich denke, wie wäre es mit, wie wärs mit,
        was ist mit, mein wort ist, meine antwort ist, das wort ist, die antwort ist, zum beispiel,
        vielleicht, also, okay, ok, na, naja, na ja, ja, nein, nee, tja, ach, ach ja, und, oder, dann, halt,
        eben, mal, noch, moment, warte, natürlich, einfach, so, na gut
    """),
    tails=phrases("""
        vielleicht, natürlich, bitte, oder, oder so, glaube ich, glaub ich, denke ich, sag ich, sage ich,
        würde ich sagen, hab ich gesagt, habe ich gesagt, zum beispiel, halt, eben, okay, ok, ja
    """),
    function_words=word_set("""
        der die das den dem des ein eine einen einem einer etwas was ding dinge sache sachen man kann ist
        sind es in im am an auf aus bei beim zu zum zur für von vom mit und oder art arten sorte hat gibt
        unser unsere unserem unserer mein meine meinem meiner gegenstand gegenstände
    """),
    prepositions=word_set("in im am an auf aus bei beim zu zum zur für von vom mit ohne das"),
    setting_words=word_set("in im am an auf bei beim zu zum zur"),
    thing_words=word_set("etwas was ding dinge sache sachen gegenstand gegenstände"),
    kind_words=word_set("art arten sorte sorten name namen"),
    letters={"ß": "Eszett", "y": "Ypsilon"},
    ordinals=(
        "erste", "zweite", "dritte", "vierte", "fünfte", "sechste", "siebte", "achte", "neunte", "zehnte",
    ),
    endings=("s", "n", "en", "e"),
    plural=re.compile("[ensr]$|[äöü]"),
    plural_name=re.compile("die .*(er|en|el|s)"),
    capitalises_nouns=True,
    feminine_endings=("in", "innen"),
    links=("", "s", "es", "n", "en", "e", "er", "ens"),
    prefixes=word_set("""
        über unter vor nach mit neben gegen zwischen hinter innen außen ober rück vorder wieder selbst allein
        doppel einzel lieblings riesen sonder haupt mini mega super extra ex anti ur drei vier fünf zwei
    """),
    derivations=(
        "e", "en", "n", "ig", "lich", "isch", "ung", "heit", "keit", "igkeit", "lichkeit", "voll", "end", "t",
    ),
    short_parts=word_set("""
        aal abo akt all alt amt arm art ast axt bad bar bau bio box bus ehe ei eis elf end erd ess fan fee
        gel gut hai heu hit hof hut job kuh kur lok los mal mut not nuß ohr oma opa ort öko öl pol pop rad
        reh roh rot ruf sau see set ski süd süß tag tal tat tau tee tod ton top tor tür typ uhr uni wal weg
        wut zoo zug fuß maß ost gas rat
    """),
    guess_sound=_guess_sound,
)  # fmt: skip
