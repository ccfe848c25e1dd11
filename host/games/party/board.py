"""Tells and shows the moves on the board."""

from collections.abc import Mapping

from host.engine.cards import BombTask
from host.engine.party import State
from host.games.bomb.host import RoundHost
from host.views import Row


def bomb_worth(scene: RoundHost[State], task: BombTask) -> str:
    """Any team may win it, and those past the yellow line get less."""
    state = scene.state
    late = [team for team in state.names if state.worth(team, task.value) < task.value]
    key = "none" if not late else "all" if len(late) == len(state.names) else "some"
    return scene.lines.label(
        f"party.bomb_worth.{key}",
        spaces=scene.lines.count("common.spaces", task.value),
        teams=scene.emcee.join(late),
    )


def tell_move(scene: RoundHost[State], team: str, origin: int, to: int) -> None:
    board = scene.state.board
    if to == origin:
        key = "stays" if to else "stays_on_start"
    elif to < origin:
        key = "back" if to else "back_to_start"
    else:
        key = "finish" if to == board.goal else "yellow_line" if to == board.yellow_line else "forward"
    scene.tell(f"party.move.{key}", team=team, steps=abs(to - origin), to=to)


def moves(before: Mapping[str, int], after: Mapping[str, int]) -> tuple[Row, ...]:
    steps = {team: after[team] - was for team, was in before.items() if team in after}
    return tuple(Row(team, f"{it:+d}") for team, it in steps.items() if it)
