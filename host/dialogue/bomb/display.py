"""What the screens show of a bomb round."""

from typing import Any

from msgspec.structs import replace

from host.dialogue.bomb.round import RoundScene
from host.engine.bomb_round import Round
from host.engine.cards import LetterTask
from host.views import Button, View


def round_view(scene: RoundScene[Any], base: View, bomb: Round) -> View:
    label, button, task, phase = scene.lines.label, scene.button, bomb.task, scene.round_phase(bomb)
    headline, rule = (
        (task.letters, task.position) if isinstance(task, LetterTask) else (task.name, "category")
    )
    written = scene.emcee.written
    words = tuple(written(answer.word) for answer in bomb.answers)
    view = replace(base, headline=headline, turn=bomb.holder, ticking=scene.time_limit.running, words=words)
    if dispute := scene.disputes.open:
        replies = tuple(button(f"common.button.{reply}", reply, primary=True) for reply in ("yes", "no"))
        detail = label("bomb.rule.dispute", word=written(dispute.word))
        return replace(view, detail=detail, turn=dispute.judge, buttons=replies)
    new_card = replace(button("bomb.button.new_card", "new_card"), in_menu=True)
    if phase == "correcting":
        sides = [Button(side, "held", side, primary=True) for side in bomb.circle]
        return replace(view, detail=label("bomb.who_held"), turn="", buttons=(*sides, new_card))
    intents = ["challenge", *["disown"] * scene.can_disown] if bomb.can_challenge else []
    if bomb.refused or scene.unjudged:
        intents.append("appeal")
    rulings = [button(f"bomb.button.{intent}", intent) for intent in intents]
    if phase == "exploded":
        go_on = button("common.button.next", "next", primary=True)
        return replace(view, headline=label("bomb.boom"), detail=headline, buttons=(*rulings, go_on))
    return replace(view, detail=label(f"bomb.rule.{rule}"), buttons=(*rulings, new_card))
