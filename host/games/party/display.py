"""What each screen shows of the board and of an Activity task."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from host.engine.cards import Term
from host.engine.party import Outcome, State
from host.engine.setup import Secrets
from host.games.bomb.host import RoundHost
from host.games.party.handover import Step
from host.views import SCREEN, SHARED, TABLE, Board, Button, CardFace, Hourglass, Row, Score, Spotlight, View

GUESSES_SHOWN = 12


def view(
    scene: RoundHost[State], viewer: str, step: Step, channel: Secrets, guesses: list[str], shows_term: bool
) -> View:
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
        return _task_view(scene, view, state.term, viewer, step, channel, guesses, shows_term)
    go_on = scene.button("common.button.next", "next", primary=True)
    return replace(view, headline=label("party.up_next"), turn=state.performer, buttons=(go_on,))


def _task_view(
    scene: RoundHost[State],
    view: View,
    term: Term,
    viewer: str,
    step: Step,
    channel: Secrets,
    guesses: list[str],
    shows_term: bool,
) -> View:
    label, rules = scene.lines.label, scene.setup.rules
    kind = label(f"party.kind.{term.kind}")
    worth = label("party.open_tag") if term.open else scene.state.worth(scene.state.team.name, term.value)
    card = CardFace(term.text, f"{kind} · {worth}", red=term.open)
    on_screen = viewer == SCREEN and channel == "screen" and step == "study" and scene.timer.is_set
    hourglass = None
    if step == "study" and scene.timer.is_set:
        hourglass = Hourglass(math.ceil(scene.timer.left), math.ceil(rules.study))
    elif step == "perform" and scene.time_limit.is_on:
        hourglass = Hourglass(math.ceil(scene.time_limit.left), math.ceil(rules.hourglass))
    state, part = scene.state, _part(scene.state, term, viewer)
    detail: str = "paper" if step == "fetching" and channel == "paper" else step
    if step == "perform" or (scene.has_secret and part in ("guesser", "watcher")):
        detail = "open" if term.open else "will_guess" if part == "guesser" and step != "perform" else part
    elif scene.has_secret and viewer in (TABLE, SCREEN):
        detail = "open" if term.open and step == "study" else f"table_{detail}"
    return replace(
        view,
        theme="open" if term.open else term.kind,
        headline=kind if part == "performer" else label(f"party.does.{term.kind}", name=state.performer),
        detail=label(f"party.detail.{detail}", team=state.team.name, name=state.performer, card=state.card),
        turn=state.performer,
        wants_answer=step == "perform" and part == "guesser" and not rules.box,
        hourglass=hourglass,
        words=tuple(guesses[-GUESSES_SHOWN:]),
        cards=() if scene.has_secret else (card,),
        secrets=(card,) if scene.has_secret and (on_screen or shows_term) else (),
        hand_to=scene.state.performer if viewer == SHARED and shows_term and scene.has_secret else "",
        buttons=_task_buttons(scene, step, part),
    )


def _part(state: State, term: Term, viewer: str) -> str:
    if viewer not in state.present:
        return "table"
    if viewer == state.performer:
        return "performer"
    return "guesser" if term.open or viewer in state.team.members else "watcher"


def ending(scene: RoundHost[State], outcome: Outcome, term: Term, before: State) -> Spotlight:
    """The end of a task, for as long as the next one has not been dealt."""
    what = scene.lines.label(f"party.outcome.{outcome}")
    return Spotlight(
        outcome,
        what if scene.setup.rules.box else term.text,
        "" if scene.setup.rules.box else what,
        (before.performer,),
        moves(before.positions, scene.state.positions),
    )


def moves(before: Mapping[str, int], after: Mapping[str, int]) -> tuple[Row, ...]:
    steps = {team: after[team] - was for team, was in before.items() if team in after}
    return tuple(Row(team, f"{it:+d}") for team, it in steps.items() if it)


def _task_buttons(scene: RoundHost[State], step: Step, part: str) -> tuple[Button, ...]:
    new_card = scene.button("bomb.button.new_card", "new_card", in_menu=True)
    if step == "claiming":
        return tuple(
            scene.button("common.button.name", "credit", True, players=(name,)) for name in scene.state.names
        )
    if step in ("fetching", "study"):
        return scene.button("common.button.ready", "next", primary=True), new_card
    solved = scene.button("party.button.solved", "solved", primary=True)
    give_up, foul = (scene.button(f"party.button.{it}", it) for it in ("pass", "foul"))
    if part == "watcher":
        foul = replace(foul, note=scene.lines.label("party.button.foul_note"))
    elif part == "performer":
        foul = replace(foul, in_menu=True)
    return solved, give_up, *[foul] * (part != "guesser" or step != "perform"), new_card
