"""Works out what a task asks for, whether or not the deck has its category."""

from dataclasses import dataclass, field, replace

from host.engine.cards import CategoryTask
from host.judge.categories.answer_lists import Category, Scope, all_answers, cards, with_included
from host.judge.categories.index import Title, open_index
from host.lexicon import wordnet
from host.lexicon.dictionary import open_lexicon
from host.lexicon.wordnet import open_wordnet

_NEIGHBOURS_OF = 250  # an open category also accepts the WordNet relatives of so many answers


@dataclass(frozen=True)
class Profile:
    title: Title
    name: str  # under which allowed answers are remembered
    scope: Scope | None = None  # None: nothing is known of the category
    answers: tuple[str, ...] = ()
    listed: frozenset[str] = frozenset()
    likely: frozenset[str] = frozenset()  # the list of a wider category: fruits for "yellow fruit"
    excepted: frozenset[str] = frozenset()
    own: frozenset[str] = frozenset()  # an open category's answers, without the included lists
    names: bool = False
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
    card = cards(lang).get(task.name) or index.card(title.words, title.situational)
    found = _of_card(lang, title, card) if card else _off_deck(lang, title)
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
    return replace(found, own=keys, meanings=frozenset(meanings), kin=kin)


def _off_deck(lang: str, title: Title) -> Profile:
    index, net = open_index(lang), open_wordnet(lang)
    unknown = Profile(title, " ".join(title.words))
    # "Garden" may mean "in the garden", and "food items" means food.
    other = index.card(title.words, not title.situational)
    if other and other.scope == "open":
        return _of_card(lang, title, other)
    if not title.head:
        return replace(unknown, likely=index.card_keys(other)) if other else unknown
    parts = open_lexicon(lang).parts(title.head)
    wider = index.card([title.head], False) or index.card(parts[1:], False)
    found = unknown
    if wider and wider.scope != "open":
        found = _of_card(lang, title, wider)
        found = replace(found, name=unknown.name, scope="kind", answers=(), listed=frozenset(), names=True)
        found = replace(found, likely=index.card_keys(wider))
    if net is None:
        return found
    whole = [sense for form in index.forms(title.words) for sense in net.senses(form)]
    senses = whole or [sense for form in index.singulars(title.head) for sense in net.senses(form)]
    fields = {net.synset(sense.synset).field for sense in senses if sense.rank == 1}
    if fields == {wordnet.PERSON}:  # WordNet can list a figurative sense first: "whale" as a large person
        fields = {net.synset(sense.synset).field for sense in senses if sense.rank == 2} & wordnet.LIVING
    if not fields or not fields <= wordnet.LIVING | wordnet.LIFELESS:
        # Films, songs and people have names that no list foresees.
        return found if wider and (wider.scope == "closed" or wider.names) else unknown
    meant = [sense.synset for sense in senses if sense.rank <= 3]
    fields |= {net.synset(synset).field for synset in meant} & (wordnet.LIVING | {wordnet.FOOD})
    kinds = found.kinds | frozenset(meant)
    return replace(found, scope="kind", kinds=kinds, fields=frozenset(fields), names=True)
