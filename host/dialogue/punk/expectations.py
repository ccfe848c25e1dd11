"""What may be said at each point of a round."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from host.dialogue.punk.announcements import cast
from host.dialogue.punk.descriptions import spoken
from host.dialogue.punk.flow import PunkFlow
from host.dialogue.punk.pointing import by_rank, by_trait
from host.dialogue.punk.traits import trait_phrases
from host.dialogue.scene import Listening
from host.engine import punk
from host.engine.barometer import profile
from host.engine.clients import SEXES, TRAITS, Client, TraitName
from host.engine.punk_sight import Glimpse, glimpses, sight
from host.engine.punk_state import HAND_OF_EACH_SEX, Round
from host.hearing import Expectation
from host.understanding.commands import command_set
from host.understanding.intents import ALWAYS, slots
from host.understanding.mentions import References, references
from host.understanding.names.client_names import Names

_READY_IS_DONE = (("next", ("done", "")), ("resume", ("done", "")))


def listening(scene: PunkFlow) -> Listening:
    state, progress = scene.state, scene.progress
    people = {who: state.seating.bureau_of(who) for who in scene.setup.players}
    if progress.correcting and state.last and not scene.reveal:
        if progress.whose_tip:
            return _tipping(scene, state.last.round, "whose_tip")
        return _hearing(
            scene, "whose_tip", bureau=people | {_owned(scene, who): it for who, it in people.items()}
        )
    ready = _READY_IS_DONE if progress.asked else ()
    if progress.pitching:
        return Listening(("punk.pitch",), synonyms=ready)
    match state.phase:
        case "debate":
            return replace(_hearing(scene, "debate"), synonyms=ready)
        case "objection":
            short = ("objection_asked", "common.confirm") if progress.asked else ()
            return _hearing(scene, "objection", *short, bureau=people)
        case "tips":
            return _tipping(scene, state.round)
        case "heart" | "offers" if scene.player_to_act:
            return _picking(scene)
        case "traits" if scene.player_to_act:
            return _marking(scene)
        case "choice" if scene.player_to_act:
            return _choosing(scene)
    return _hearing(scene, "busy", "presenting")


def may_correct(scene: PunkFlow) -> bool:
    """A misheard tip can be put right until a person has made a move in the next round."""
    last = scene.state.last
    return bool(last and last.round.tips) and not scene.progress.correcting and not scene.has_presented


def pickable(scene: PunkFlow) -> Names:
    """Every name, so that an unplayable one is not misheard as a playable one."""
    state, who = scene.state, scene.player_to_act or ""
    shown = {offered.client.name for offered in punk.presented(state.round)}
    names = tuple(scene.clients)
    if who in state.hands:
        likely = tuple(client.name for client in sight(state, who).playable)
    else:
        away = shown | {client.name for client in (*state.gone, *scene.stock.dealt_from)}
        likely = tuple(n for n in names if n not in away and punk.may_present(state, who, scene.clients[n]))
    return Names(scene.setup.lang, names, likely)


def at_place(playable: tuple[Client, ...], place: str) -> Client | None:
    """The card for a place such as "2" or "man 2"."""
    *sex, number = place.split()
    cards = [client for client in playable if not sex or client.sex == sex[0]]
    return cards[int(number) - 1] if int(number) <= len(cards) else None


def _hearing(scene: PunkFlow, *phases: str, **filled: dict[str, str]) -> Listening:
    named = [phase if "." in phase else f"punk.{phase}" for phase in phases]
    if may_correct(scene):
        named += ["punk.correction"] if scene.can_undo() else ["punk.correction", "punk.measured"]
    if scene.progress.asked and "debate" not in phases:
        named += ["common.question"]
    anyone = {name: name for name in scene.clients}
    return Listening(
        tuple(dict.fromkeys((*named, "punk.busy"))),
        slots(anyone=anyone, **filled),
        _on_the_table(scene, _talked_about(scene)),
    )


def _talked_about(scene: PunkFlow) -> Round:
    """Until a new lonely heart has been presented, the last round's clients are still on people's minds."""
    state = scene.state
    return (
        state.last.round
        if state.last and (scene.progress.correcting or not state.round.heart)
        else state.round
    )


def _on_the_table(scene: PunkFlow, played: Round) -> References:
    """The voice at the table may be anybody's, so only what everybody has been told can point."""
    table, lang = glimpses(played), scene.setup.lang
    owned = {client.bureau: client.name for client in table}
    contenders = tuple(client for client in table[1:] if client.name not in scene.progress.ruled_out)
    if played.chosen and played.rival:
        sides = (played.chosen, played.rival)
        contenders = tuple(client for side in sides for client in table if client.bureau == side.bureau)
        owned[played.mediator] = played.chosen.client.name  # to side with the mediator is to back the choice
    partners = scene.state.seating.partners
    owned |= {who: owned[bureau] for who, bureau in partners.items() if bureau in owned}
    called = by_trait(table, lang) | by_trait(contenders, lang) | by_rank(contenders, lang)
    return references(
        client=called | {client.name: client.name for client in table},
        player={who: who for who in (*scene.state.seating.bureaus, *partners)},
        owner=owned,
        trait=spoken(lang, "trait", TRAITS),
    )


def _in_the_hand(scene: PunkFlow, names: Sequence[str]) -> dict[str, str]:
    """The same phrases whatever is held, or the host's silence on one of them would tell."""
    who, lang = scene.player_to_act or "", scene.setup.lang

    def own(client: Client, trait: TraitName) -> Glimpse:
        return Glimpse(who, client.name, client.sex, profile(client, (trait,)), client.free_text)

    jobs = by_trait([own(scene.clients[name], "job") for name in names], lang)
    held = [own(client, "age") for client in sight(scene.state, who).playable]
    return jobs | by_rank(held, lang, break_ties=True) | {name: name for name in names}


def _picking(scene: PunkFlow) -> Listening:
    names = pickable(scene)
    sure = ("sure", "common.confirm") if scene.progress.unsure else ()
    short = ("pick_asked",) if scene.progress.asked else ()
    clients, places = {name: name for name in names.names}, _places(scene.setup.lang)
    heard = _hearing(scene, *sure, "pick", *short, "presenting", client=clients, place=places)
    # Last round's cards are nobody's to play, so "the last one" or "Tom's" must not stand for one of them.
    table = heard.references if scene.state.round.heart else ()
    shown = {offered.client.name for offered in punk.presented(scene.state.round)}
    hidden = _in_the_hand(scene, [name for name in names.names if name not in shown])
    heard = replace(heard, references=(*table, *references(client=hidden)))
    numbers = [scene.lines.label("punk.button.number", value=n + 1) for n in range(HAND_OF_EACH_SEX)]
    everyday = command_set(scene.setup.lang, (ALWAYS,)).phrases
    phrases = (*names.likely, *numbers, *everyday, *heard.commands(scene.setup.lang).phrases)
    return replace(heard, answers=Expectation(phrases, closed=True))


def _marking(scene: PunkFlow) -> Listening:
    lang = scene.setup.lang
    heard = _hearing(scene, "traits", "presenting", trait=spoken(lang, "trait", TRAITS))
    heard = replace(heard, references=(*heard.references, *references(trait=trait_phrases(lang))))
    return replace(heard, answers=Expectation(heard.commands(lang).phrases, closed=True))


def _choosing(scene: PunkFlow) -> Listening:
    offers = scene.state.round.offers
    candidates = {offer.client.name: offer.client.name for offer in offers}
    for offer in offers:
        for who in scene.state.seating.members(offer.bureau):
            candidates.setdefault(_owned(scene, who), offer.client.name)
    offers = tuple(offer for offer in offers if offer.client.name not in scene.progress.ruled_out)
    places = spoken(scene.setup.lang, "place", map(str, range(1, len(offers) + 1)))
    ranks = {word: offers[int(place) - 1].client.name for word, place in places.items()}
    short = ("choice_asked",) if scene.progress.asked else ()
    return _hearing(scene, *short, "choice", "presenting", candidate=candidates, rank=ranks)


@cache
def _places(lang: str) -> dict[str, str]:
    places = spoken(lang, "place", map(str, range(1, 2 * HAND_OF_EACH_SEX + 1)))
    return places | {
        f"{word} {noun}": f"{sex} {place}"
        for word, place in places.items()
        if int(place) <= HAND_OF_EACH_SEX
        for noun, sex in spoken(lang, "sex", SEXES).items()
    }


def _tipping(scene: PunkFlow, played: Round, *phases: str) -> Listening:
    sides = {side: cast(played)[side] for side in ("chosen", "rival")}
    heard = _hearing(scene, "tips", *phases, side={name: name for name in sides.values()})
    return replace(heard, synonyms=tuple((side, ("tip", name)) for side, name in sides.items()))


def _owned(scene: PunkFlow, who: str) -> str:
    return scene.lines.label("punk.spoken.owner", who=who)
