"""What may be said at each point of a round."""

from dataclasses import replace
from functools import cache

from host.dialogue.punk.announcements import cast
from host.dialogue.punk.descriptions import spoken
from host.dialogue.punk.flow import PunkFlow
from host.dialogue.scene import Listening
from host.engine import punk
from host.engine.clients import SEXES, TRAITS, Client
from host.engine.punk_sight import sight
from host.engine.punk_state import HAND_OF_EACH_SEX, Round
from host.hearing import Expectation
from host.understanding.client_names import Names
from host.understanding.commands import ALWAYS, command_set, slots


def listening(scene: PunkFlow) -> Listening:
    state, progress = scene.state, scene.progress
    people = {who: who for who in scene.setup.players}
    if progress.correcting and state.last and not scene.reveal:
        if progress.whose_tip:
            return _hearing(scene, "tips", "whose_tip", side=_sides(state.last.round))
        return _hearing(scene, "whose_tip", bureau=people | {_owned(scene, who): who for who in people})
    if progress.pitching:
        return Listening(("punk.pitch",))
    match state.phase:
        case "debate":
            return _hearing(scene, "debate")
        case "objection":
            short = ("objection_asked", "common.confirm") if progress.asked else ()
            return _hearing(scene, "objection", *short, bureau=people)
        case "tips":
            return _hearing(scene, "tips", side=_sides(state.round))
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
    """Every name that is not on the table, so that an unplayable one is not misheard as a playable one."""
    state, who = scene.state, scene.player_to_act or ""
    shown = {offered.client.name for offered in punk.presented(state.round)}
    names = tuple(name for name in scene.clients if name not in shown)
    if who in state.hands:
        likely = tuple(client.name for client in sight(state, who).playable)
    else:
        away = {client.name for client in (*state.gone, *scene.stock.dealt_from)}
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
    anyone = {name: name for name in scene.clients}
    return Listening(tuple(dict.fromkeys((*named, "punk.busy"))), slots(anyone=anyone, **filled))


def _picking(scene: PunkFlow) -> Listening:
    names = pickable(scene)
    sure = ("sure", "common.confirm") if scene.progress.unsure else ()
    short = ("pick_asked",) if scene.progress.asked else ()
    clients, places = {name: name for name in names.names}, _places(scene.setup.lang)
    heard = _hearing(scene, *sure, "pick", *short, "presenting", client=clients, place=places)
    # Whisper leans towards the first phrases, so names that cannot be played go last.
    numbers = [scene.lines.label("punk.button.number", value=n + 1) for n in range(HAND_OF_EACH_SEX)]
    everyday = command_set(scene.setup.lang, (ALWAYS,)).phrases
    phrases = (*names.likely, *numbers, *everyday, *heard.commands(scene.setup.lang).phrases)
    return replace(heard, answers=Expectation(phrases, closed=True, hint=", ".join(names.likely)))


def _marking(scene: PunkFlow) -> Listening:
    lang = scene.setup.lang
    heard = _hearing(scene, "traits", "presenting", trait=spoken(lang, "trait", TRAITS))
    # Backwards, or Whisper follows "age, job" with the next on the card, whatever was said.
    leading = ", ".join(scene.descriptions.trait_names([name]) for name in reversed(TRAITS))
    return replace(heard, answers=Expectation((leading, *heard.commands(lang).phrases), closed=True))


def _choosing(scene: PunkFlow) -> Listening:
    offers = scene.state.round.offers
    candidates = {offer.client.name: offer.client.name for offer in offers}
    for offer in offers:
        candidates.setdefault(_owned(scene, offer.bureau), offer.client.name)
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


def _sides(played: Round) -> dict[str, str]:
    names = cast(played)
    return {names[side]: names[side] for side in ("chosen", "rival")}


def _owned(scene: PunkFlow, who: str) -> str:
    return scene.lines.label("punk.spoken.owner", who=who)
