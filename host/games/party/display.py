"""What each screen shows of the board and of an Activity task."""

import math

from msgspec.structs import replace

from host.engine.cards import Term
from host.engine.party import Outcome, State
from host.games.bomb.host import RoundHost
from host.games.party.activity import Activity
from host.games.party.board import moves
from host.games.party.box import HOURGLASS_ONLY
from host.games.party.handover import Step
from host.views import SCREEN, SHARED, TABLE, Board, Button, CardFace, Hourglass, Score, Spotlight, View

GUESSES_SHOWN = 12


def view(scene: RoundHost[State], activity: Activity, viewer: str) -> View:
    state, label = scene.state, scene.lines.label
    active = scene.round.holder if scene.round else state.team.name
    view = View(
        title=label("party.title"),
        theme="party",
        scores=tuple(
            Score(team.name, space, ", ".join(team.members), team.name == active)
            for team, space in zip(state.teams, state.spaces, strict=True)
        ),
        board=Board(state.board.goal, state.board.yellow_line),
    )
    if scene.round is not None:
        return view
    if state.term is not None:
        view = _task_view(scene, activity, view, viewer)
        return replace(view, headline=label("box.button.hourglass")) if state.term == HOURGLASS_ONLY else view
    if activity.ended and (scene.emcee.speaking or scene.timer.is_set):
        view = replace(view, spotlight=_ending(scene, *activity.ended))
    go_on = scene.button("common.button.next", "next", primary=True)
    return replace(view, headline=label("party.up_next"), turn=state.performer, buttons=(go_on,))


def _task_view(scene: RoundHost[State], activity: Activity, view: View, viewer: str) -> View:
    label, rules, term, step = scene.lines.label, scene.setup.rules, activity.term, activity.step
    channel, shows_term = activity.handover.channel, activity.handover.shows_term_on(viewer)
    kind = label(f"party.kind.{term.kind}")
    worth = label("party.open_tag") if term.open else scene.state.worth(scene.state.team.name, term.value)
    card = CardFace(term.text, f"{kind} · {worth}", red=term.open)
    on_screen = viewer == SCREEN and channel == "screen" and step == "study" and scene.timer.is_set
    hourglass = None
    if step == "study" and scene.timer.is_set:
        hourglass = Hourglass(math.ceil(scene.timer.left), math.ceil(rules.study))
    elif step == "perform" and scene.time_limit.is_on:
        hourglass = Hourglass(math.ceil(scene.time_limit.left), math.ceil(rules.hourglass))
    state, role = scene.state, _role(scene.state, term, viewer)
    detail: str = "paper" if step == "fetching" and channel == "paper" else step
    if step == "perform" or (scene.has_secret and role in ("guesser", "watcher")):
        detail = "open" if term.open else "will_guess" if role == "guesser" and step != "perform" else role
    elif scene.has_secret and viewer in (TABLE, SCREEN):
        detail = "open" if term.open and step == "study" else f"table_{detail}"
    return replace(
        view,
        theme="open" if term.open else term.kind,
        headline=kind if role == "performer" else label(f"party.does.{term.kind}", name=state.performer),
        detail=label(f"party.detail.{detail}", team=state.team.name, name=state.performer, card=state.card),
        turn=state.performer,
        wants_answer=step == "perform" and role == "guesser" and not rules.box,
        hourglass=hourglass,
        words=tuple(activity.guesses[-GUESSES_SHOWN:]),
        cards=() if scene.has_secret else (card,),
        secrets=(card,) if scene.has_secret and (on_screen or shows_term) else (),
        hand_to=scene.state.performer if viewer == SHARED and shows_term and scene.has_secret else "",
        buttons=_task_buttons(scene, step, role),
    )


def _role(state: State, term: Term, viewer: str) -> str:
    if viewer not in state.present:
        return "table"
    if viewer == state.performer:
        return "performer"
    return "guesser" if term.open or viewer in state.team.members else "watcher"


def _ending(scene: RoundHost[State], outcome: Outcome, term: Term, before: State) -> Spotlight:
    """The end of a task, for as long as the next one has not been dealt."""
    what = scene.lines.label(f"party.outcome.{outcome}")
    return Spotlight(
        outcome,
        what if scene.setup.rules.box else term.text,
        "" if scene.setup.rules.box else what,
        (before.performer,),
        moves(before.positions, scene.state.positions),
    )


def _task_buttons(scene: RoundHost[State], step: Step, role: str) -> tuple[Button, ...]:
    new_card = scene.button("bomb.button.new_card", "new_card", in_menu=True)
    if step == "claiming":
        teams = scene.state.names
        return tuple(scene.button("common.button.name", "credit", True, players=(it,)) for it in teams)
    if step in ("fetching", "study"):
        return scene.button("common.button.ready", "next", primary=True), new_card
    solved = scene.button("party.button.solved", "solved", primary=True)
    give_up, foul = (scene.button(f"party.button.{it}", it) for it in ("pass", "foul"))
    if role == "watcher":
        foul = replace(foul, note=scene.lines.label("party.button.foul_note"))
    elif role == "performer":
        foul = replace(foul, in_menu=True)
    return solved, give_up, *[foul] * (role != "guesser" or step != "perform"), new_card
