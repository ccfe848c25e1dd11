"""The factual lines of a round: questions, moves and standings."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from host.engine import punk
from host.engine.clients import TRAITS, other_sex
from host.engine.core import Action
from host.engine.punk_sight import glimpses
from host.engine.punk_state import Choose, CorrectTip, Object, Round, Tip, Waive
from host.games.punk.table import PunkTable


def cast(played: Round) -> dict[str, str]:
    """The names of the lonely heart, the chosen candidate and the rival, as far as there are any."""
    names = {"heart": played.heart.name} if played.heart else {}
    sides = (("chosen", played.chosen), ("rival", played.rival))
    return names | {side: offered.client.name for side, offered in sides if offered}


def question(scene: PunkTable) -> str:
    state, progress, descriptions = scene.state, scene.progress, scene.descriptions
    played, who = state.round, punk.to_act(state)

    def called(bureau: str | None) -> str:
        return descriptions.join(state.seating.staff(bureau) or [bureau]) if bureau else ""

    values = {"who": called(who), **cast(played)}

    def ask(key: str, /, **more: object) -> str:
        return scene.line(f"ask.{key}", **(values | more))

    if progress.correcting and state.last:
        key = "right_tip" if progress.whose_tip else "whose_tip"
        return ask(key, who=called(progress.whose_tip), **cast(state.last.round))
    if progress.pitching:
        name, traits = punk.presented(played)[-1].client.name, descriptions.trait_names(played.told)
        return ask("pitch", who=called(progress.pitching), name=name, traits=traits)
    match state.phase:
        case "heart":
            return ask("first_heart" if played.number == 1 else "heart")
        case "traits":
            fixed = scene.marked
            free = descriptions.either([descriptions.trait_names([it]) for it in TRAITS if it not in fixed])
            key = "more_traits" if progress.marked else "third_trait" if fixed else "three_traits"
            return ask(key, fixed=descriptions.trait_names(fixed), open=free)
        case "offers" if played.heart:
            is_first = not any(state.seating.staff(offer.bureau) for offer in played.offers)
            invites = scene.setup.rules.narration != "less" and not (scene.always_pitch or scene.will_pitch)
            key = "own_pitch" if invites and is_first and played.number % 2 == 0 else "offer"
            return ask(f"{key}.{'any' if state.seating.any_couple else other_sex(played.heart.sex)}")
        case "choice":
            left = [client for client in glimpses(played)[1:] if client.name not in progress.ruled_out]
            if progress.ruled_out:
                return ask("narrowed", names=descriptions.either([client.name for client in left]))
            return ask("choice", reminders=" ".join(map(descriptions.reminder, left)))
        case "objection":
            own = next(offer.client.name for offer in played.offers if offer.bureau == who)
            return ask("next_objection" if progress.follow_up else "objection", own=own)
        case "tips":
            return ask("tip" if progress.follow_up else "first_tip")
    assert played.chosen and played.rival
    return ask("debate", first=played.chosen.bureau, second=played.rival.bureau)


def of_move(scene: PunkTable, action: Action, was_asked: bool) -> list[str]:
    line, after, played, names = scene.line, scene.state, scene.state.round, cast(scene.state.round)
    match action:
        case Choose():
            return [line("chose", who=played.mediator, name=names["chosen"], heart=names["heart"])]
        case Object(who):
            plea = [] if after.seating.staff(who) else [line("computer.plea", who=who)]
            return [line("objects", who=who, name=names["rival"]), *plea]
        case Waive() if after.phase == "measure":
            return [line("unopposed")]
        case Tip(who, side):
            key = ("tipped" if side else "abstained") + ("_as_asked" if was_asked else "")
            echo = line(key, who=who, name=names.get(side or ""))
            return [echo, line("tips_in")] if after.phase == "measure" else [echo]
        case CorrectTip():
            now = line("result.standings", all=standings(scene, after.spaces))
            return [line("reply.tip_corrected"), now]
    return []


def of_tips(scene: PunkTable, bureaus: Sequence[str]) -> str:
    """Tips that were given in one go."""
    played, backers = scene.state.round, defaultdict[str, list[str]](list)
    for who in bureaus:
        backers[cast(played).get(played.tips[who] or "", "")].append(who)
    return " ".join(
        scene.line("backed" if name else "not_backing", name=name, who=scene.emcee.join(who))
        for name, who in backers.items()
    )


def of_result(scene: PunkTable) -> list[str]:
    """In brief, a contested round ends with the standings and any other with the moves."""
    line, after, result, brief = scene.line, scene.state, scene.state.last, scene.is_brief
    assert result
    played, said = result.round, []
    if played.rival:
        better = punk.better_side(result)
        said.append(line(f"result.{better or 'level'}", who=played.rival.bureau, **cast(played)))
    movers: dict[int, list[str]] = defaultdict(list)
    for who, space in after.spaces.items():
        movers[space - result.spaces_before[who]].append(who)
    moves = []
    for steps, names in sorted(movers.items(), reverse=True):
        if steps:
            key = f"result.{'forward' if steps > 0 else 'back'}.{'one' if len(names) == 1 else 'many'}"
            moves.append(line(key, names=scene.emcee.join(names), n=abs(steps)))
    only_standings = brief and bool(played.rival and moves)
    if not only_standings:
        said.append(" ".join(moves) or line("result.still"))
    if only_standings or (not brief and moves and any(result.spaces_before.values())):
        said.append(line("result.standings", all=standings(scene, after.spaces)))
    if after.seating.on_paper and after.phase != "over":
        said.append(line(f"opening.refill.{'all' if played.rival else 'couple'}", **cast(played)))
    return said


def standings(scene: PunkTable, spaces: Mapping[str, int]) -> str:
    ranked = sorted(spaces, key=lambda who: -spaces[who])
    return ", ".join(scene.line("result.standing", who=who, n=spaces[who]) for who in ranked)
