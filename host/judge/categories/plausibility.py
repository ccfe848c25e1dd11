"""Whether an answer that is on no list is plausible enough to be left to the table's challenge."""

from collections.abc import Sequence

from host.judge.categories.answer_lists import Category
from host.judge.categories.index import ENDING, open_index
from host.judge.categories.profile import Profile
from host.languages import language
from host.lexicon.dictionary import open_lexicon
from host.lexicon.first_names import locales_with
from host.lexicon.wordnet import LIFELESS, LIVING, Sense, WordNet, open_wordnet

# An everyday word that belonged would be on the list; a rarer one may have been overlooked.
_FAMILIAR_ZIPF = 3.8
_EVERYDAY_ZIPF = 3.3
_OBSCURE_ZIPF = 2.8
_USUAL_SHARE = 0.12  # of a word's uses; a rarer meaning is not what the table will think of
_NOUN_SHARE = 0.25
# An open category that holds this much of another list accepts the rest of it, or only its rarer words.
_KINDRED, _DISTANTLY_KINDRED = 0.5, 0.25
_TELLING_ENDING = 3  # so many listed answers that end alike say what kind of word it is
_SPECIFIC_DEPTH = 8  # above it, WordNet's classes are as vague as "device"


class Guesser:
    def __init__(self, lang: str) -> None:
        self._language = language(lang)
        self._lexicon = open_lexicon(lang)
        self._index = open_index(lang)
        self._net = open_wordnet(lang)

    def is_idiom(self, words: Sequence[str], head: Sequence[str]) -> bool:
        """Whether the words name something that their head does not: a hot dog is no dog."""
        forms, head_forms = self._index.forms(words), self._index.forms(head)
        if self._net and (senses := self._senses(forms)):
            meaning, heads = senses[0].synset, self._senses(head_forms)
            is_kind_of_head = any(sense.synset in self._net.lineage(meaning) - {meaning} for sense in heads)
            fields = {self._net.synset(sense.synset).field for sense in heads if sense.rank == 1}
            return not is_kind_of_head and self._net.synset(meaning).field not in fields
        kinds = [home for home in self._index.homes(forms) if home.scope != "open"]
        return bool(kinds) and not any(head_forms & self._index.card_keys(kind) for kind in kinds)

    def has_meaning(self, words: Sequence[str]) -> bool:
        forms = self._index.forms(words)
        return bool(self._index.homes(forms) or self._senses(forms))

    def is_plausible(self, profile: Profile, words: Sequence[str]) -> bool:
        forms = self._index.forms(words)
        if forms & profile.likely or self._is_first_name(profile, words):
            return True
        if (
            len(words) == 1
            and self._lexicon.accepts(words[0])
            and self._index.stems(words[0]) & profile.stems
        ):
            return True
        if profile.scope is None:
            return self._is_any_answer(profile, words)
        return self.is_akin(profile, words) or self._has_benefit_of_doubt(profile, words)

    def is_akin(self, profile: Profile, words: Sequence[str]) -> bool:
        """Whether WordNet or the other lists relate it to the category."""
        forms = self._index.forms(words)
        kinds = [home for home in self._index.homes(forms) if home.scope != "open"]
        senses = self._senses(forms)
        is_rare = self._zipf(words) < _EVERYDAY_ZIPF
        if profile.scope == "open" and self._has_kindred_list(profile, kinds, is_rare):
            return True
        if self._net is None:
            return False
        if profile.fields:
            return self._is_of_field(self._net, profile, senses, is_rare or not kinds)
        usual = [sense for sense in senses if sense.share >= _USUAL_SHARE]
        if profile.scope == "open":
            return self._is_member(self._net, profile, usual, True) or _is_related(self._net, profile, usual)
        if kinds:  # it is listed as another kind, so only its commonest meaning counts
            return self._is_member(self._net, profile, [sense for sense in usual if sense.rank == 1], False)
        return self._is_member(self._net, profile, usual, True)

    def _is_first_name(self, profile: Profile, words: Sequence[str]) -> bool:
        """An ordinary word must be a name in several countries. So must both halves of "Anna-Lena"."""
        sex = profile.first_names
        return (
            sex is not None
            and len(words) <= 2
            and all(
                locales_with(word, sex) > max(self._lexicon.is_ordinary(word), locales_with(word) // 4)
                for word in words
            )
        )

    def _senses(self, forms: set[str]) -> list[Sense]:
        found = [sense for form in sorted(forms) for sense in self._net.senses(form)] if self._net else []
        return sorted(found, key=lambda sense: sense.rank)

    def _zipf(self, words: Sequence[str]) -> float:
        return max(map(self._lexicon.zipf, self._index.forms(words)))

    def _is_any_answer(self, profile: Profile, words: Sequence[str]) -> bool:
        content = [word for word in words if word not in self._language.function_words]
        if not content or not all(map(self._lexicon.accepts, words)):
            return False
        return not profile.title.situational or any(map(self._names_a_thing, content))

    def _names_a_thing(self, word: str) -> bool:
        forms = self._index.forms([word])
        if self._index.homes(forms) or not self._lexicon.is_ordinary(word):
            return True
        if self._net is None:
            return self._lexicon.is_noun(word)
        return sum(sense.share for sense in self._senses(forms)) >= _NOUN_SHARE

    @staticmethod
    def _is_member(net: WordNet, profile: Profile, senses: list[Sense], or_near: bool) -> bool:
        roots = profile.kinds | profile.near if or_near else profile.kinds
        return any(
            net.lineage(sense.synset) & roots or profile.wholes.intersection(net.synset(sense.synset).wholes)
            for sense in senses
        )

    @staticmethod
    def _is_of_field(net: WordNet, profile: Profile, senses: list[Sense], is_unfamiliar: bool) -> bool:
        """For a category with no list: a meaning is of the right kind, or in the same broad field."""
        if any(net.lineage(sense.synset) & profile.kinds for sense in senses if sense.rank <= 7):
            return True
        fields = {net.synset(sense.synset).field for sense in senses if sense.share >= _USUAL_SHARE}
        return bool(fields & profile.fields & (LIFELESS | LIVING if is_unfamiliar else LIFELESS))

    def _has_kindred_list(self, profile: Profile, kinds: list[Category], is_rare: bool) -> bool:
        for kind in kinds:
            if kind.name not in profile.overlaps:
                profile.overlaps[kind.name] = self._index.overlap(kind, profile.listed)
        enough = _DISTANTLY_KINDRED if is_rare else _KINDRED
        return any(profile.overlaps[kind.name] >= enough for kind in kinds)

    def _has_benefit_of_doubt(self, profile: Profile, words: Sequence[str]) -> bool:
        """For real words that no list holds, with no evidence either way."""
        forms = self._index.forms(words)
        if self._index.homes(forms) or not all(map(self._lexicon.accepts, words)):
            return False
        if any(word in self._language.function_words for word in words):
            return False
        if locales_with(words[0], profile.sex) < locales_with(words[0]) // 4:
            return False  # Tom Selleck is no actress
        if profile.any_title:
            return True
        senses = self._senses(forms)
        is_full_name = len(words) > 1 and locales_with(words[0]) > 1 and not profile.first_names
        if profile.names and (is_full_name or not any(map(self._lexicon.is_ordinary, words))):
            return not (senses and profile.kinds) and not (profile.first_names and locales_with(words[0]))
        if self._net is not None:
            if profile.scope != "open" or not senses or not self._names_a_thing(words[-1]):
                return False
            # An abstract noun can fit a setting ("in winter"), but not a property ("round things").
            is_thing = self._net.synset(senses[0].synset).field in LIVING | LIFELESS
            return (is_thing or profile.title.is_setting) and self._zipf(words) < _FAMILIAR_ZIPF
        if len(words) > 1 or not self._lexicon.is_noun(words[0]):
            return False
        # A compound is judged by its parts: a Hundeleine is a Leine.
        if self._lexicon.parts(words[0]) and profile.scope == "kind":
            return False
        if profile.scope == "kind" and self._ends_like_others(profile, words[0]):
            return False
        return self._zipf(words) < (
            _EVERYDAY_ZIPF if profile.scope == "open" or profile.names else _OBSCURE_ZIPF
        )

    def _ends_like_others(self, profile: Profile, word: str) -> bool:
        """An Animateur ends like many jobs, and like no bird."""
        is_telling = self._index.answers_ending_like(word) >= _TELLING_ENDING
        return is_telling and not any(key.endswith(word[-ENDING:]) for key in profile.listed | profile.likely)


def _is_related(net: WordNet, profile: Profile, senses: list[Sense]) -> bool:
    """A synonym, kind, part or sibling of listed answers, or defined by the category's own words."""
    for sense in senses:
        synset = net.synset(sense.synset)
        if sense.synset in profile.meanings or synset.gloss.issuperset(profile.title.words):
            return True
        relatives = {*synset.parents, *synset.wholes} & profile.meanings
        relatives |= profile.kin.intersection(synset.parents)
        if any(len(net.lineage(relative)) >= _SPECIFIC_DEPTH for relative in relatives):
            return True
    return False
