"""What each screen shows of a round: the table for all, a hand for its owner."""

from collections.abc import Iterator

from msgspec.structs import replace

from host.decks.clients import trait_label, trait_lines
from host.engine import punk
from host.engine.clients import TRAITS
from host.engine.punk_sight import glimpses, sight
from host.engine.punk_state import Round, fixed_traits
from host.games.punk.announcements import cast
from host.games.punk.commentary import couples
from host.games.punk.descriptions import capitalised
from host.games.punk.flow import PunkFlow
from host.games.punk.listening import may_correct
from host.understanding.intents import Command
from host.views import SHARED, Board, Button, CardFace, Pulse, Score, View


def view(scene: PunkFlow, viewer: str) -> View:
    state, label = scene.state, scene.lines.label
    # A finished round stays on the table until the next lonely heart arrives.
    played = state.last.round if state.last and not state.round.heart else state.round
    turn = "" if scene.reveal else scene.progress.pitching or punk.to_act(state) or ""
    phase = "measure" if scene.reveal else state.phase
    owner = _owner(scene, viewer)
    buttons = tuple(_buttons(scene, viewer, owner))
    answers_at_once = viewer != SHARED and any(it.command in ("object", "tip") for it in buttons)
    return View(
        title=label("punk.title"),
        headline=label(f"punk.screen.headline.{phase}", who=state.round.mediator, **cast(played)),
        detail=_detail(scene),
        turn=viewer if answers_at_once or (turn and scene.bureau_at(viewer) == turn) else turn,
        scores=tuple(
            Score(who, space, _note(scene, played, who), active=who == turn)
            for who, space in scene.shown_spaces().items()
        ),
        score_unit=label("punk.screen.spaces"),
        board=Board(state.seating.goal),
        cards=tuple(_table(scene, played)),
        pulses=() if state.round.heart else _pulses(scene),
        secrets=tuple(_hand(scene, owner)) if owner else (),
        buttons=buttons,
        hand_to=state.seating.staff(owner)[0] if owner and viewer == SHARED else "",
    )


def _owner(scene: PunkFlow, viewer: str) -> str | None:
    """Whose hand a viewer may see. The shared phone follows the turn among people without their own."""
    if viewer != SHARED:
        return scene.bureau_at(viewer)
    who = scene.progress.pitching or (scene.player_to_act if scene.progress.asked else None)
    return None if who and scene.has_phone(who) else who


def _detail(scene: PunkFlow) -> str:
    state, label, names = scene.state, scene.lines.label, scene.descriptions.trait_names
    if scene.reveal or state.phase == "over":
        return ""
    fixed = fixed_traits(state.spaces[state.round.mediator])
    if state.round.told:
        traits = label("punk.screen.told", traits=names(state.round.told))
    else:
        traits = label("punk.screen.fixed", traits=names(fixed)) if fixed else label("punk.screen.free")
    return f"{label('punk.screen.round', n=state.round.number)} · {traits}"


def _note(scene: PunkFlow, played: Round, who: str) -> str:
    seating, label, notes = scene.state.seating, scene.lines.label, []
    if partners := [person for person in seating.staff(who) if person != who]:
        notes.append(label("punk.screen.partners", names=scene.emcee.language.join(partners)))
    elif who in seating.away:
        notes.append(label("punk.screen.away"))
    if side := played.tips.get(who):
        notes.append(label("punk.screen.tip", name=cast(played)[side]))
    return " · ".join(notes)


def _table(scene: PunkFlow, played: Round) -> Iterator[CardFace]:
    label, roles = scene.lines.label, {name: role for role, name in cast(played).items()}
    for client in glimpses(played):
        role = roles.get(client.name, "candidate")
        if role == "candidate" and (played.rival or (played.chosen and not played.may_object)):
            continue  # out of the running
        known = {name: trait.text for name, trait in client.traits.items()}
        yield CardFace(
            client.name,
            label("punk.screen.tag", role=label(f"punk.screen.{role}"), who=client.bureau),
            tuple(
                (trait_label(name, scene.setup.lang), known.get(name, label("punk.screen.unknown")))
                for name in TRAITS
            ),
            red=role == "heart",
        )


def _pulses(scene: PunkFlow) -> tuple[Pulse, ...]:
    measured = couples(scene.state.last) if scene.state.last else []
    begun, told = (scene.reveal.begun, scene.reveal.told) if scene.reveal else (len(measured), len(measured))
    return tuple(
        Pulse(scene.lines.label("punk.screen.couple", a=a.name, b=b.name), pulse if place < told else None)
        for place, (a, b, pulse) in enumerate(measured[:begun])
    )


def _hand(scene: PunkFlow, owner: str) -> Iterator[CardFace]:
    """A client on the table comes first, then those that can be played, under the numbers to say."""
    state, label = scene.state, scene.lines.label
    shown = [offered.client for offered in punk.presented(state.round) if offered.bureau == owner]
    hand = state.hands.get(owner, ())
    playable = () if shown else sight(state, owner).playable
    for client in sorted(hand, key=lambda client: client not in (*shown, *playable)):
        numbered = client in playable
        title = (
            label("punk.screen.numbered", n=playable.index(client) + 1, name=client.name)
            if numbered
            else client.name
        )
        yield CardFace(title, label(f"punk.screen.{client.sex}"), trait_lines(client, scene.setup.lang))


def _buttons(scene: PunkFlow, viewer: str, owner: str | None) -> Iterator[Button]:
    state, progress, played = scene.state, scene.progress, scene.state.round

    def button(key: str, intent: str, primary: bool = False, **slots: tuple[str, ...]) -> Button:
        return scene.button(f"punk.button.{key}", intent, primary, **slots)

    def tips(tipped: Round) -> list[Button]:
        return [
            *(button("name", "tip", True, choices=(cast(tipped)[side],)) for side in ("chosen", "rival")),
            button("pass", "pass"),
        ]

    if scene.reveal or not (owner or scene.is_anybodys(viewer)):
        return
    if progress.correcting and state.last:
        yield from (
            tips(state.last.round)
            if progress.whose_tip
            else (button("name", "whose", players=(who,)) for who in scene.misheard_tippers)
        )
        yield button("never_mind", "never_mind")
    elif progress.pitching or state.phase == "debate":
        yield button("done" if progress.pitching else "ready", "done", primary=True)
    elif state.phase == "objection":
        # Only after the question, since a tap would cut off the telling of the hidden traits.
        due = progress.asked or progress.follow_up
        if due and owner in played.may_object and owner not in scene.early_objections:
            yield from (button("object", "object", primary=True), button("pass", "pass"))
    elif state.phase == "tips":
        if owner and owner not in played.tips:
            yield from tips(played)
    elif owner and owner == scene.player_to_act:
        yield from _moves(scene, viewer, owner)
    if state.last and not played.heart and not progress.correcting:
        yield replace(button("why", "why"), in_menu=True)
    if may_correct(scene) and any(owner == who or viewer == SHARED for who in scene.misheard_tippers):
        yield replace(button("fix_tip", "fix_tip"), in_menu=True)


def _moves(scene: PunkFlow, viewer: str, owner: str) -> Iterator[Button]:
    def choice(intent: str, value: str, label: str) -> Button:
        return replace(scene.button("common.button.name", intent, True, choices=(value,)), label=label)

    state, seen = scene.state, sight(scene.state, owner)
    if state.phase == "choice":
        yield from (choice("choose", offer.client.name, offer.client.name) for offer in state.round.offers)
        return
    if state.phase == "traits":
        for name in TRAITS:
            if name not in (*seen.fixed, *scene.progress.marked):
                yield choice("trait", name, capitalised(scene.descriptions.trait_names([name])))
    else:  # the shared phone's buttons are in plain sight, so they name nobody
        for place, client in enumerate(seen.playable, 1):
            if viewer == SHARED:
                yield scene.button("punk.button.number", "place", True, numbers=(place,))
                scene.offered["place", str(place)] = Command("client", choices=(client.name,))
            else:
                yield choice("client", client.name, client.name)
    if scene.progress.asked and not (scene.will_pitch or scene.always_pitch):
        yield scene.button("punk.button.pitch", "pitch")
