"""What is expected at each point of a round."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from host.dialogue.house_rules import spoken_ways
from host.dialogue.intents import CONFIRM
from host.engine import punk
from host.engine.barometer import profile
from host.engine.clients import SEXES, TRAITS, Client, TraitName
from host.engine.punk_sight import Glimpse, glimpses, sight
from host.engine.punk_state import HAND_OF_EACH_SEX, Round
from host.games.punk import intents
from host.games.punk.announcements import cast
from host.games.punk.descriptions import spoken
from host.games.punk.pointing import by_rank, by_trait
from host.games.punk.table import PunkTable
from host.understanding.intents import Command, Phase
from host.understanding.listening import Floor, Listening


def listening(scene: PunkTable) -> Listening:
    """While a hand matters, the table can ask to see it another way."""
    usual = _for_the_move(scene)
    if scene.setup.rules.box or scene.state.phase not in ("heart", "traits", "offers", "objection"):
        return usual
    known = {**usual.known, "way": spoken_ways(scene.lines)}
    return replace(usual.plus(intents.SECRETS), known=known)


def _for_the_move(scene: PunkTable) -> Listening:
    state, progress = scene.state, scene.progress
    if progress.correcting and state.last and not scene.reveal:
        tipping = _tipping(scene, state.last.round)
        others = tipping.phases if progress.whose_tip else tipping.phases[1:]  # no tip before "whose"
        return replace(tipping, phases=(intents.WHOSE_TIP, *others), floor="asked")
    if progress.pitching:
        return Listening((intents.PITCH,), "chatter" if progress.asked else "early")
    match state.phase:
        case "debate":
            debate = intents.DEBATE_ASKED if progress.asked else intents.DEBATE
            return replace(_hearing(scene, debate), floor="chatter")
        case "objection":
            return _hearing(scene, intents.OBJECTION, *(intents.OBJECTION_ASKED, CONFIRM) * progress.asked)
        case "tips":
            return _tipping(scene, state.round)
        case "heart" | "offers" if scene.player_to_act:
            return _picking(scene)
        case "traits" if scene.player_to_act:
            numbered = {said: it for at, it in enumerate(TRAITS, 1) for said in (it, at)}
            allowed = numbered | {it: it for it in _trait_phrases(scene.setup.lang).values()}
            return replace(_hearing(scene, intents.TRAITS, intents.PRESENTING), allowed={"trait": allowed})
        case "choice" if scene.player_to_act:
            return _choosing(scene)
    return _hearing(scene, intents.BUSY, intents.PRESENTING)


def may_correct(scene: PunkTable) -> bool:
    """A misheard tip can be put right until a person has made a move in the next round."""
    last = scene.state.last
    return bool(last and last.round.tips) and not scene.progress.correcting and not scene.has_presented


def _hearing(scene: PunkTable, *phases: Phase) -> Listening:
    state, progress, lang = scene.state, scene.progress, scene.setup.lang
    if may_correct(scene):
        phases += (intents.CORRECTION, *[intents.MEASURED] * (not scene.can_undo()))
    # Until a new lonely heart has been presented, the last round's clients are still on people's minds.
    looks_back = progress.correcting or not state.round.heart
    played = state.last.round if state.last and looks_back else state.round
    traits = _trait_phrases(lang) | ({} if state.phase == "traits" else spoken(lang, "asked", TRAITS))
    floor: Floor = "asked" if progress.asked or (progress.follow_up and state.phase == "tips") else "early"
    known = {"client": _on_the_table(scene, played), "trait": traits}
    return Listening((*phases, intents.BUSY), floor, known)


def _on_the_table(scene: PunkTable, played: Round) -> dict[str, str]:
    """The voice at the table may be anybody's, so only what everybody has been told can point."""
    table, lang = glimpses(played), scene.setup.lang
    contenders = tuple(client for client in table[1:] if client.name not in scene.progress.ruled_out)
    if played.chosen and played.rival:
        sides = (played.chosen, played.rival)
        contenders = tuple(client for side in sides for client in table if client.bureau == side.bureau)
    called = by_trait(table, lang) | by_trait(contenders, lang) | by_rank(contenders, lang)
    return called | {client.name: client.name for client in table}


def _picking(scene: PunkTable) -> Listening:
    """Every name is known, whatever is held, or the host's silence on one of them would tell."""
    state, who, lang = scene.state, scene.player_to_act or "", scene.setup.lang
    shown = {offered.client.name for offered in punk.presented(state.round)}
    playable = sight(state, who).playable
    away = shown | {client.name for client in (*state.gone, *scene.stock.dealt_from)}
    likely = [it.name for it in playable] or [
        name for name, it in scene.clients.items() if name not in away and punk.may_present(state, who, it)
    ]

    usual = _hearing(scene, intents.PICK, *[intents.PICK_ASKED] * scene.progress.asked, intents.PRESENTING)
    # Last round's cards are nobody's to play, so "the last one" must not stand for one of them.
    clients = dict(usual.known["client"] if state.round.heart else {})
    unshown = tuple(it for it in scene.clients.values() if it.name not in shown)
    clients |= _by_job_or_rank(unshown, playable, lang)
    clients |= {it: it for it in scene.clients}
    places: dict[Any, str] = {at: it.name for at, it in enumerate(playable, 1)}
    for sex in SEXES:
        of_sex = (it for it in playable if it.sex == sex)
        places |= {f"{sex} {at}": it.name for at, it in enumerate(of_sex, 1)}
    places |= {str(at): name for at, name in places.items()}
    known = {**usual.known, "client": clients, "place": _places(lang)}
    return replace(usual, known=known, allowed={"place": places}, likely=likely)


@lru_cache(maxsize=8)  # every view of every phone asks, and the whole deck is gone through
def _by_job_or_rank(unshown: tuple[Client, ...], playable: tuple[Client, ...], lang: str) -> dict[str, str]:
    def own(client: Client, trait: TraitName) -> Glimpse:
        return Glimpse("", client.name, client.sex, profile(client, (trait,)), client.free_text)

    by_job = by_trait([own(it, "job") for it in unshown], lang)
    return by_job | by_rank([own(it, "age") for it in playable], lang, break_ties=True)


def _choosing(scene: PunkTable) -> Listening:
    offers = scene.state.round.offers
    left = [offer.client.name for offer in offers if offer.client.name not in scene.progress.ruled_out]
    owners = _owners(scene, {it.bureau: it.client.name for it in offers})
    allowed: dict[Any, str] = {**owners, **dict(enumerate(left, 1))}
    phases = (intents.CHOICE, *[intents.CHOICE_ASKED] * scene.progress.asked, intents.PRESENTING)
    return replace(_hearing(scene, *phases), allowed={"choose": allowed, "rule_out": allowed})


def _tipping(scene: PunkTable, played: Round) -> Listening:
    assert played.chosen and played.rival
    sides = {side: cast(played)[side] for side in ("chosen", "rival")}
    # To side with the mediator is to back the choice.
    owned = {
        played.mediator: sides["chosen"],
        played.chosen.bureau: sides["chosen"],
        played.rival.bureau: sides["rival"],
    }
    same = {side: Command("tip", choices=(name,)) for side, name in sides.items()}
    for side in list(played.tips.values())[-1:]:
        same["same"] = same[side] if side else Command("pass")
    allowed = dict.fromkeys(("tip", "all_tip", "tips_for"), _owners(scene, owned))
    return replace(_hearing(scene, intents.TIPS), same=same, allowed=allowed)


def _owners(scene: PunkTable, clients: Mapping[str, str]) -> dict[str, str]:
    """Each client goes by their own name, and by those of their bureau's people."""
    members = scene.state.seating.members
    return {name: client for bureau, client in clients.items() for name in (*members(bureau), client)}


@cache
def _places(lang: str) -> dict[str, str]:
    places = spoken(lang, "place", map(str, range(1, 2 * HAND_OF_EACH_SEX + 1)))
    return places | {
        f"{word} {noun}": f"{sex} {place}"
        for word, place in places.items()
        if int(place) <= HAND_OF_EACH_SEX
        for noun, sex in spoken(lang, "sex", SEXES).items()
    }


@cache
def _trait_phrases(lang: str) -> dict[str, Any]:
    several = {
        "first_three": TRAITS[:3],
        "last_three": TRAITS[3:],
        "first_two": TRAITS[:2],
        "last_two": TRAITS[4:],
    }
    runs = {phrase: tuple(several[key]) for phrase, key in spoken(lang, "traits", several).items()}
    return {**spoken(lang, "trait", TRAITS), **spoken(lang, "described", TRAITS), **runs}
