"""What each screen shows of a round: the table for all, a hand for its owner."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from host.decks.clients import trait_label, trait_lines
from host.decks.portraits import portrait_key
from host.engine import punk
from host.engine.barometer import profile
from host.engine.clients import TRAITS
from host.engine.punk_sight import glimpses, sight
from host.engine.punk_state import TIP_STAKE, TOLD_TRAITS, Round
from host.games.punk.announcements import cast
from host.games.punk.descriptions import capitalised
from host.games.punk.listening import may_correct
from host.games.punk.spotlight import portrait, pulses, spotlight
from host.games.punk.table import PunkTable
from host.understanding.intents import Command
from host.views import SCREEN, SHARED, Board, Button, CardFace, Score, View


def view(scene: PunkTable, viewer: str) -> View:
    state, owner = scene.state, _owner(scene, viewer)
    turn = "" if scene.reveal else scene.progress.pitching or punk.to_act(state) or ""
    task = _task(scene, owner)
    # The last round gives way on the screen of whoever has been asked for the next.
    result = state.last if scene.shows_result and not (task and scene.progress.asked) else None
    played = result.round if result else state.round
    if state.last and scene.progress.correcting:
        played = state.last.round
    headline, detail = _words(scene, played, owner, task, can_tap=viewer != SCREEN)
    return View(
        title=scene.lines.label("punk.title"),
        theme="punk",
        spotlight=spotlight(scene, result) if result else None,
        headline=headline,
        detail=detail,
        turn=viewer if task and viewer in scene.seats else turn,
        scores=tuple(
            Score(who, space, _note(scene, played, who), active=who == turn)
            for who, space in scene.shown_spaces().items()
        ),
        score_unit=scene.lines.label("punk.screen.spaces"),
        board=Board(state.seating.goal),
        cards=() if result and not scene.reveal else tuple(_table(scene, played, task)),
        pulses=tuple(pulses(scene, result)) if result else (),
        secrets=tuple(_hand(scene, owner, task)) if owner and not (result and viewer == SCREEN) else (),
        buttons=tuple(_buttons(scene, viewer, owner, task)),
        hand_to=state.seating.staff(owner)[0] if owner and viewer == SHARED else "",
    )


def _owner(scene: PunkTable, viewer: str) -> str | None:
    """Whose hand a viewer may see. The shared phone follows the turn among people without their own."""
    if viewer == SCREEN:
        return scene.bureau_at_the_screen
    if viewer != SHARED:
        return scene.bureau_at(viewer)
    who = scene.progress.pitching or (scene.player_to_act if scene.progress.asked else None)
    return None if who and scene.has_phone(who) else who


def _task(scene: PunkTable, owner: str | None) -> str:
    """The move that this bureau can make now: a phase, "pitch" or nothing."""
    progress, played, phase = scene.progress, scene.state.round, scene.state.phase
    if not owner or scene.reveal or progress.correcting:
        return ""
    if progress.pitching:
        return "pitch" if progress.pitching == owner else ""
    if phase == "objection":
        # Only after the question, since a tap would cut off the telling of the hidden traits.
        is_due = (progress.asked or progress.follow_up) and owner not in scene.early_objections
        return phase if is_due and owner in played.may_object else ""
    if phase == "tips":
        return "" if owner in played.tips else phase
    return phase if owner == scene.player_to_act else ""


def _words(scene: PunkTable, played: Round, owner: str | None, task: str, can_tap: bool) -> tuple[str, str]:
    """What to do now, or else what the table is at."""
    state, progress, names = scene.state, scene.progress, scene.descriptions.trait_names
    fixed = scene.marked
    shown = {it.bureau: it.client.name for it in punk.presented(played)}
    who = progress.pitching or state.round.mediator

    def label(key: str, /, **values: object) -> str:
        return scene.lines.label(f"punk.screen.{key}", who=who, **cast(played), **values)

    if scene.reveal or state.phase == "over" or progress.correcting:
        return label(f"headline.{'correcting' if progress.correcting else 'measure'}"), ""
    if played.told and played is state.round:
        traits = label("told", traits=names(played.told))
    else:
        traits = label("fixed", traits=names(fixed)) if fixed else label("free")
    if not task:
        phase = "pitch" if progress.pitching else state.phase
        detail = label("argue") if phase == "debate" else f"{label('round', n=state.round.number)} · {traits}"
        return label(f"headline.{phase}", own=shown.get(who)), detail
    key = "last_trait" if task == "traits" and len(fixed) == TOLD_TRAITS - 1 else task
    headline = label(f"task.{key}", own=shown.get(owner or ""), n=TOLD_TRAITS - len(fixed))
    if task in ("heart", "offers"):
        return headline, label("by_name" if owner not in state.hands else "tap" if can_tap else "by_number")
    if task in ("choice", "tips") and can_tap:
        return headline, label("tap")
    return headline, traits if task == "pitch" or (task == "traits" and fixed) else ""


def _note(scene: PunkTable, played: Round, who: str) -> str:
    seating, label, notes = scene.state.seating, scene.lines.label, []
    if partners := [person for person in seating.staff(who) if person != who]:
        notes.append(label("punk.screen.partners", names=scene.emcee.join(partners)))
    elif who in seating.away:
        notes.append(label("punk.screen.away"))
    if side := played.tips.get(who):
        notes.append(label("punk.screen.tip", name=cast(played)[side]))
    return " · ".join(notes)


def _table(scene: PunkTable, played: Round, task: str) -> Iterator[CardFace]:
    """Whoever has a move to make gets only the cards that it is about."""
    label, roles = scene.lines.label, {name: role for role, name in cast(played).items()}
    are_candidates_out = played.rival or (played.chosen and not played.may_object)
    for client in () if task in ("traits", "pitch") else glimpses(played):
        role = roles.get(client.name, "candidate")
        if role == "candidate" and (are_candidates_out or task in ("offers", "objection")):
            continue
        known = {name: trait.text for name, trait in client.traits.items()}
        tag = label("punk.screen.tag", role=label(f"punk.screen.{role}"), who=client.bureau)
        unknown = label("punk.screen.unknown")
        lines = tuple((trait_label(name, scene.setup.lang), known.get(name, unknown)) for name in TRAITS)
        yield CardFace(client.name, tag, lines, red=role == "heart", portrait=portrait(client))


def _hand(scene: PunkTable, owner: str, task: str) -> Iterator[CardFace]:
    """A client on the table comes first, then those that can be played, under the numbers to say."""
    state, label = scene.state, scene.lines.label
    if owner not in state.hands or task in ("choice", "tips") or state.phase == "over":
        return
    shown = [offered.client for offered in punk.presented(state.round) if offered.bureau == owner]
    playable = () if shown else sight(state, owner).playable
    hand = sorted(state.hands[owner], key=lambda client: client not in (*shown, *playable))
    for client in shown if task and shown else hand:
        yield CardFace(
            _numbered(scene, playable.index(client) + 1, client.name) if client in playable else client.name,
            label(f"punk.screen.{client.sex}"),
            trait_lines(client, scene.setup.lang),
            portrait=portrait_key(client.name, client.sex, profile(client)),
        )


def _numbered(scene: PunkTable, place: int, name: str) -> str:
    return scene.lines.label("punk.screen.numbered", n=place, name=name)


def _buttons(scene: PunkTable, viewer: str, owner: str | None, task: str) -> Iterator[Button]:
    state, progress, played, label = scene.state, scene.progress, scene.state.round, scene.lines.label

    def button(key: str, intent: str, primary: bool = False, **slots: Any) -> Button:
        return scene.button(f"punk.button.{key}", intent, primary, **slots)

    def tips(tipped: Round) -> Iterator[Button]:
        for name in (cast(tipped)["chosen"], cast(tipped)["rival"]):
            note = label("punk.screen.stake.tip", n=TIP_STAKE)
            yield replace(button("name", "tip", True, choices=(name,)), card=name, note=note)
        yield button("pass", "pass")

    if scene.reveal or not (owner or scene.is_anybodys(viewer)):
        return
    if progress.correcting and state.last:
        tippers = (button("name", "whose", players=(who,)) for who in scene.misheard_tippers)
        yield from tips(state.last.round) if progress.whose_tip else tippers
        yield button("never_mind", "never_mind")
    elif progress.pitching or state.phase == "debate":
        yield button("done" if progress.pitching else "ready", "done", primary=True)
    elif task == "objection":
        yield replace(button("object", "object", primary=True), note=label("punk.screen.stake.objection"))
        yield button("pass", "pass")
    elif task == "tips":
        yield from tips(played)
    elif owner and task:
        yield from _moves(scene, viewer, owner)
    if state.last and not played.heart and not progress.correcting:
        yield button("why", "why", in_menu=True)
    if may_correct(scene) and any(owner == who or viewer == SHARED for who in scene.misheard_tippers):
        yield button("fix_tip", "fix_tip", in_menu=True)


def _moves(scene: PunkTable, viewer: str, owner: str) -> Iterator[Button]:
    def choice(intent: str, value: str, label: str, card: str = "") -> Button:
        button = scene.button("common.button.name", intent, True, choices=(value,))
        return replace(button, label=label, card=card)

    state, seen = scene.state, sight(scene.state, owner)
    if state.phase == "choice":
        yield from (choice("choose", it.name, it.name, card=it.name) for it in seen.table[1:])
        return
    if state.phase == "traits":
        for name in TRAITS:
            if name not in scene.marked:
                yield choice("trait", name, capitalised(scene.descriptions.trait_names([name])))
    else:  # the shared phone's labels are in plain sight, so they name nobody
        for place, client in enumerate(seen.playable, 1):
            card = _numbered(scene, place, client.name)
            if viewer == SHARED:
                yield replace(scene.button("punk.button.number", "place", True, numbers=(place,)), card=card)
                scene.offered["place", str(place)] = Command("client", choices=(client.name,))
            else:
                yield choice("client", client.name, client.name, card)
    if scene.progress.asked and not (scene.will_pitch or scene.always_pitch):
        yield scene.button("punk.button.pitch", "pitch")
