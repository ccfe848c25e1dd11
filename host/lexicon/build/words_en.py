"""The English word source: SCOWL, WordNet and simplemma for spellings, CMUdict for sounds."""

import re
from collections import defaultdict
from collections.abc import Iterator

from host.languages.forms import word_set
from host.lexicon.build import sources, wordnet_en
from host.lexicon.build.sources import Tables, Typos, WordRow, package_dir, spelling
from host.lexicon.dictionary import NOUN, Standing

_ONE_CHARACTER = {
    "aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O", "ɔɪ": "Y", "d͡ʒ": "J", "t͡ʃ": "C", "ʌ": "ə", "ɡ": "g", "ɹ": "r",
}  # fmt: skip
_BRITISH = (
    ("our", "or"), ("is(?=e|ing|ation)", "iz"), ("ys(?=e|ing)", "yz"), ("(?<=[tb])re(?=s?$)", "er"),
    ("ll(?=ed|ing|er|or|ous)", "l"), ("[ao]e(?=..)", "e"), ("ogue", "og"), ("ence", "ense"), ("mme", "m"),
    ("oul", "ol"), ("ough", "ow"), ("^sc", "sk"), ("ph", "f"), ("que", "ck"), ("^ty", "ti"), ("^py", "pa"),
)  # fmt: skip
_TO_AMERICAN = [(re.compile(british), american) for british, american in _BRITISH]
# They look like an inflection of a shorter word, and are not.
_UNINFLECTED = word_set("""
    evening morning earring herring pudding ceiling inning awning stocking shilling bunting wicked crooked
    rugged ragged dogged seed feed weed need heed teed reed deed news means series species lens pants shorts
    goods mars physics politics economics boss mass pass bass brass princess caress needless his hers is as
    us has was does yes its this thus bus gas plus chaos number bitter butter letter matter
""")
_ONLY_PLURAL = re.compile("(ves|en|ee(th|t|se)|[ml]ice)$")  # Latin plurals have a regular one beside them
_FAMOUS = 3.0  # Zipf from which a word in no dictionary is taken for a name or brand
_HOUSEHOLD_NAME = 4.0  # Zipf from which a name counts as an ordinary word
_RARE = 2.0


def tables() -> Tables:
    return sources.word_tables(_entries())


def _entries() -> Iterator[WordRow]:
    zipfs = sources.frequencies("en", floor=1.3)
    sounds = _sounds()
    ordinary, names = _scowl()
    pairs = sources.lemma_pairs("en")
    by_part = {part: _wordnet_lemmas(part) for part in ("noun", "verb", "adj", "adv")}
    in_wordnet = set().union(*by_part.values())
    lemmas = _lemmas(pairs, by_part, ordinary)
    in_simplemma = {spelling(form) for form in pairs if form.islower()}
    rarities = in_wordnet | {
        word
        for word in in_simplemma
        if word in zipfs or any(lemma in in_wordnet or lemma in ordinary for lemma in lemmas.get(word, ()))
    }
    misformed = _misformed(by_part) - ordinary - in_wordnet
    typos = Typos(zipfs, ordinary)
    for word in sorted((ordinary | names | rarities | zipfs.keys()) - {""}):
        zipf = zipfs.get(word, 0.0)
        said = sounds.get(word, [])
        american = _american(word, ordinary) if zipf and word in rarities and word not in ordinary else None
        if american:
            said = sounds.get(american, said)
        if word in ordinary or american or (word in names and zipf >= _HOUSEHOLD_NAME and len(word) > 3):
            spoken = len(word) > 1 and re.search("[aeiouy]", word) and not (said and zipf < _RARE)
            standing = Standing.WORD if spoken else Standing.NAME
        elif word in misformed:
            standing = Standing.MISTAKE
        elif word in names or (word in rarities and len(word) > 2) or _is_famous(word, zipf, said, typos):
            standing = Standing.NAME
        else:
            standing = typos.standing_of_unlisted(word)
        bases = lemmas.get(word, set())
        part = NOUN * (not by_part["noun"].isdisjoint({word, *bases}))
        yield word, zipf, standing, part, sorted(bases - {word}), said


def _sounds() -> dict[str, list[str]]:
    found: dict[str, list[str]] = defaultdict(list)
    contracted: dict[str, list[str]] = {}
    for text, phonemes in sources.phonemes("gruut_lang_en", "lexicon.db"):
        unstressed = phonemes.replace("ˈ", "").replace("ˌ", "").split()
        sound = "".join([_ONE_CHARACTER.get(phoneme, phoneme) for phoneme in unstressed])
        word = spelling(text)
        if "'" in text:
            contracted[word] = [sound]  # "we'll" must not lend its sound to "well"
        elif sound not in found[word]:
            found[word].append(sound)
    return contracted | found


def _scowl() -> tuple[set[str], set[str]]:
    """Every form in the Hunspell dictionary: ordinary words, and names with contractions."""
    folder = package_dir("spylls") / "hunspell" / "data" / "en"
    prefixes: dict[str, str] = {}
    suffixes = defaultdict(list)
    for line in (folder / "en_US.aff").read_text("utf-8").splitlines():
        match line.split():
            case ["PFX", flag, _, prefix, _]:
                prefixes[flag] = prefix
            case ["SFX", flag, cut, suffix, condition] if "'" not in suffix:
                suffixes[flag].append((cut.strip("0"), suffix, re.compile(f"{condition}$")))
    ordinary: set[str] = set()
    names: set[str] = set()
    for line in (folder / "en_US.dic").read_text("utf-8").splitlines()[1:]:
        stem, _, flags = line.partition("/")
        forms = [stem] + [
            stem.removesuffix(cut) + suffix
            for flag in flags
            for cut, suffix, condition in suffixes[flag]
            if condition.search(stem)
        ]
        forms += [prefixes[flag] + form for flag in flags if flag in prefixes for form in forms]
        (ordinary if stem.islower() and "'" not in stem else names).update(map(spelling, forms))
    return ordinary, names


def _wordnet_lemmas(part: str) -> set[str]:
    return {spelling(line.partition(" ")[0]) for line in wordnet_en.lines(f"index.{part}")} - {""}


def _lemmas(pairs: dict[str, str], by_part: dict[str, set[str]], ordinary: set[str]) -> dict[str, set[str]]:
    """simplemma gives one lemma a form; WordNet adds the others ("leaves" is also "leaf")."""
    found = defaultdict(set)
    for form, lemma in pairs.items():
        if form != lemma and "'" not in form and form.islower():
            found[spelling(form)].add(spelling(lemma))
    for part in ("noun", "verb", "adj"):
        for line in wordnet_en.lines(f"{part}.exc"):
            form, *lemmas = map(spelling, line.split())
            found[form].update(lemmas)
    long_words = {word for word in ordinary if len(word) > 5 and word + "s" in ordinary}
    for lemma in by_part["noun"] | by_part["verb"] | long_words:
        if len(lemma) > 2:
            stem = re.sub("(?<=[^aeiou])y$", "ie", lemma)
            found[stem + ("es" if re.search("([sxz]|[sc]h)$", stem) else "s")].add(lemma)
    for verb in by_part["verb"] & ordinary:
        if len(verb) > 2 and not re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", verb):  # "hoping" is not "hop"
            found[re.sub("(?<=[^eoy])e$", "", verb) + "ing"].add(verb)
            found[re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"].add(verb)
    for word in _UNINFLECTED:
        found[word] = {pairs.get(word, word)} & {"be", "have", "do"}
    found["people"].add("person")
    return {form: lemmas - {""} for form, lemmas in found.items()}


def _misformed(by_part: dict[str, set[str]]) -> set[str]:
    """Regular endings on irregular words: "childs", "childrens", "thinked", "gooder"."""
    found, irregular = set(), set()
    for part, endings in (("noun", ("s", "es")), ("verb", ("ed",)), ("adj", ("er", "est"))):
        for line in wordnet_en.lines(f"{part}.exc"):
            words = list(map(spelling, line.split()))
            irregular.add(words[0])
            is_suppletive = not words[0].startswith(words[-1].rstrip("y"))
            if {"noun": _ONLY_PLURAL.search(words[0]), "verb": True, "adj": is_suppletive}[part]:
                stems = {stem for word in words for stem in (word, word.removesuffix("e"), word + word[-1:])}
                found |= {
                    stem + ending for stem in stems for ending in endings if stem in words or ending != "s"
                }
    found |= {
        word[:-2] + ending for word in by_part["noun"] if word.endswith("man") for ending in ("ans", "ens")
    }
    return found - irregular


def _american(word: str, ordinary: set[str]) -> str | None:
    for pattern, replacement in _TO_AMERICAN if len(word) > 4 or word == "tyre" else ():
        if (changed := pattern.sub(replacement, word)) in ordinary:
            return changed
    return None


def _is_famous(word: str, zipf: float, said: list[str], typos: Typos) -> bool:
    """Frequent, and not a typo of a far commoner word."""
    if zipf < _FAMOUS - (0.2 if said else 0) or len(word) < 4 or not re.search("[aeiouy]", word):
        return False
    if said and zipf >= _FAMOUS + 0.3:
        return True
    return not typos.meant_by(word)
