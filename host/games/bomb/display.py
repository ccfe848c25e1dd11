"""What the screens show of a bomb round."""

from typing import Any

from msgspec.structs import replace

from host.engine.cards import LetterTask
from host.games.bomb.answers import Umpire
from host.games.bomb.host import RoundHost
from host.views import Spotlight, View


def view(scene: RoundHost[Any], umpire: Umpire, below: View) -> View:
    bomb, label, button = scene.dealt, scene.lines.label, scene.button
    task = bomb.task
    headline = task.letters if isinstance(task, LetterTask) else task.name
    rule = task.position if isinstance(task, LetterTask) else "category"
    words = tuple(scene.emcee.written(answer.word) for answer in bomb.answers)
    ticking = scene.time_limit.running
    view = replace(below, theme="bomb", headline=headline, turn=bomb.holder, ticking=ticking, words=words)
    new_card = button("bomb.button.new_card", "new_card", in_menu=True)
    if scene.round_phase == "correcting":
        sides = [button("common.button.name", "held", True, players=(side,)) for side in bomb.circle]
        return replace(view, detail=label("bomb.rule.who_held"), turn="", buttons=(*sides, new_card))
    rulings = []
    if bomb.can_challenge:
        rulings.append(replace(button("bomb.button.challenge", "challenge"), note=words[-1]))
        rulings += [button("bomb.button.disown", "disown")] if umpire.can_disown else []
    if appealable := umpire.unjudged or bomb.refused:
        rulings.append(replace(button("bomb.button.appeal", "appeal"), note=scene.emcee.written(appealable)))
    if bomb.exploded:
        go_on = button("common.button.next", "next", primary=True)
        people, rows = scene.members(bomb.holder), scene.bang_rows(bomb)
        bang = Spotlight("bang", label("bomb.boom"), label("bomb.caught", name=bomb.holder), people, rows)
        buttons = (*rulings, go_on, *below.buttons)
        return replace(view, spotlight=bang, headline=bang.headline, detail=headline, buttons=buttons)
    hint = button("bomb.button.hint", "hint", in_menu=True)
    return replace(view, detail=label(f"bomb.rule.{rule}"), buttons=(*rulings, hint, new_card))
