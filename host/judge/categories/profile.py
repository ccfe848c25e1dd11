"""Works out what a task asks for, whether or not the deck has its category."""

from collections import Counter
from dataclasses import dataclass, field, replace

from host.engine.cards import CategoryTask
from host.judge.categories.answer_lists import Category, Scope, all_answers, cards, with_included
from host.judge.categories.index import Title, open_index
from host.languages import language
from host.lexicon import wordnet
from host.lexicon.dictionary import open_lexicon
from host.lexicon.first_names import Sex
from host.lexicon.wordnet import open_wordnet

_NEIGHBOURS_OF = 250  # an open category also accepts the WordNet relatives of so many answers
_MIXED_FORMS = 0.04  # the share of a list's words that have a relative in it, as "rain" has "rainy"


@dataclass(frozen=True)
class Profile:
    title: Title
    name: str  # under which allowed answers are remembered
    scope: Scope | None = None  # None: nothing is known of the category
    answers: tuple[str, ...] = ()
    listed: frozenset[str] = frozenset()
    likely: frozenset[str] = frozenset()  # the list of a wider category: fruits for "yellow fruit"
    excepted: frozenset[str] = frozenset()
    names: bool = False
    titles: bool = False  # its names may be phrases or numbers
    first_names: Sex | None = None
    sex: Sex = "any"  # of the people whom it asks for
    is_guessed: bool = False  # from other lists or WordNet, which may have the wrong thing in mind
    is_wider: bool = False  # it takes more than was asked for: any fruit for "yellow fruit"
    any_title: bool = False  # it narrows a list of names, and any words may be one band's song
    heads: frozenset[str] = frozenset()  # of its names: "hat" makes "top" fit, and "sun hat"
    stems: frozenset[str] = frozenset()  # of its answers, where other forms of them fit too
    # WordNet synsets and fields
    kinds: frozenset[int] = frozenset()
    near: frozenset[int] = frozenset()
    wholes: frozenset[int] = frozenset()
    fields: frozenset[int] = frozenset()
    meanings: frozenset[int] = frozenset()  # of an open category's answers
    kin: frozenset[int] = frozenset()  # parents that several of those share
    overlaps: dict[str, float] = field(default_factory=dict)  # with other cards, filled as needed


def profile(lang: str, task: CategoryTask) -> Profile:
    index = open_index(lang)
    title = index.title(task.name)
    if named := (cards(lang)[task.name], False) if task.name in cards(lang) else index.card_named(title):
        found = replace(_of_card(lang, title, named[0]), is_wider=named[1])
    else:
        found = replace(_off_deck(lang, title), is_guessed=True)
    if title.asks_for_names and found.scope == "kind" and not found.names:  # a "dog name" may be Rex
        found = replace(found, names=True, first_names="any")
    return replace(
        found,
        answers=tuple(dict.fromkeys((*task.answers, *found.answers))),
        listed=found.listed | index.keys(task.answers),
    )


def _of_card(lang: str, title: Title, card: Category) -> Profile:
    index = open_index(lang)
    found = Profile(
        title,
        card.name,
        card.scope,
        all_answers(lang, card.name),
        index.card_keys(card),
        excepted=index.keys(card.excepted),
        names=card.names,
        titles=card.titles,
        first_names=card.first_names,
        sex=card.sex,
        heads=frozenset(index.title(name).head for name in (card.name, *card.also, *card.narrower)) - {""},
        stems=_stems(lang, card),
    )
    net = open_wordnet(lang)
    if net is None:
        return found
    family = with_included(lang, card)
    found = replace(
        found,
        kinds=frozenset(net.named(name) for member in family for name in member.wordnet),
        near=frozenset(map(net.named, card.near)),
        wholes=frozenset(map(net.named, card.parts)),
    )
    if card.scope != "open":
        return found
    keys = index.keys(entry[0] for entry in card.own_answers()[:_NEIGHBOURS_OF])
    meanings = {senses[0].synset for key in keys if (senses := net.senses(key))}
    parents = [parent for meaning in meanings for parent in net.synset(meaning).parents]
    kin = frozenset(parent for parent in parents if parents.count(parent) > 1)
    return replace(found, meanings=frozenset(meanings), kin=kin)


def _stems(lang: str, card: Category) -> frozenset[str]:
    """Only for a list that is open or mixes word forms itself, since "fishing" is no fish."""
    index, split = open_index(lang), language(lang).words
    words = [said[0] for entry in card.own_answers() if len(said := split(entry[0])) == 1]
    stems = [index.stems(word) for word in words]
    counts = Counter(stem for each in stems for stem in each)
    related = sum(any(counts[stem] > 1 for stem in each) for each in stems)
    is_mixed = card.scope == "kind" and not card.names and related > _MIXED_FORMS * len(words) + 2
    return frozenset(counts) if card.scope == "open" or is_mixed else frozenset()


def _wider_lists(lang: str, title: Title) -> list[Category]:
    """Those named in the title, or by the head of its compound, or that hold sorts of it: Blauwal for Wal."""
    index, lexicon = open_index(lang), open_lexicon(lang)
    if named := index.cards_within(title):
        return named
    if not title.head:
        return []
    halves = (index.card([head], False) for _, head in lexicon.splits(title.head))
    if card := next(filter(None, halves), None):
        return [card]
    forms = index.forms([title.head])
    homes = [] if open_wordnet(lang) else [home for home in index.homes(forms) if home.scope == "kind"]
    return [home for home in homes if sum(key.endswith(tuple(forms)) for key in index.card_keys(home)) > 2]


def _off_deck(lang: str, title: Title) -> Profile:
    index, net = open_index(lang), open_wordnet(lang)
    unknown = Profile(title, " ".join(title.words))
    # "Garden" may mean "in the garden", and "food items" means food.
    other = index.card(title.words, not title.situational)
    if other and other.scope == "open":
        return _of_card(lang, title, other)
    lists = [card for card in _wider_lists(lang, title) if title.situational or card.scope != "open"]
    if other and not title.head:
        if title.is_setting:  # "in a shop" asks for more than shops
            return replace(unknown, likely=index.card_keys(other))
        lists = [other]
    wider, found = next(iter(lists), None), unknown
    if wider:
        found = replace(_of_card(lang, title, wider), name=unknown.name, answers=(), listed=frozenset())
        likely = frozenset().union(*map(index.card_keys, lists))
        found = replace(found, scope="kind" if title.head else "open", names=bool(title.head), likely=likely)
        found = replace(found, any_title=wider.names and not wider.first_names, is_wider=wider is not other)
    if not title.head or net is None:
        return found
    whole = [sense for form in index.forms(title.words) for sense in net.senses(form)]
    senses = whole or [sense for form in index.singulars(title.head) for sense in net.senses(form)]
    fields = {net.synset(sense.synset).field for sense in senses if sense.rank == 1}
    if fields == {wordnet.PERSON}:  # WordNet can list a figurative sense first: "whale" as a large person
        fields = {net.synset(sense.synset).field for sense in senses if sense.rank == 2} & wordnet.LIVING
    if not fields or not fields <= wordnet.LIVING | wordnet.LIFELESS:
        return found
    meant = [sense.synset for sense in senses if sense.rank <= 3]
    fields |= {net.synset(synset).field for synset in meant} & (wordnet.LIVING | {wordnet.FOOD})
    kinds = found.kinds | frozenset(meant)
    is_wider = found.is_wider or not whole
    return replace(found, scope="kind", kinds=kinds, fields=frozenset(fields), names=True, is_wider=is_wider)
