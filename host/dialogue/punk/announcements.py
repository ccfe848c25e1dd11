"""The factual lines of a round: questions, moves and standings."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence

from host.dialogue.narrator import Narrator
from host.dialogue.punk.descriptions import Descriptions
from host.dialogue.punk.progress import Progress
from host.engine import punk
from host.engine.clients import TRAITS, other_sex
from host.engine.core import Action
from host.engine.punk_sight import Glimpse, glimpses
from host.engine.punk_state import Choose, CorrectTip, Object, Round, State, Tip, Waive, fixed_traits


def cast(played: Round) -> dict[str, str]:
    """The names of the lonely heart, the chosen candidate and the rival, as far as there are any."""
    names = {"heart": played.heart.name} if played.heart else {}
    sides = (("chosen", played.chosen), ("rival", played.rival))
    return names | {side: offered.client.name for side, offered in sides if offered}


def question(lines: Narrator, descriptions: Descriptions, state: State, progress: Progress) -> str:
    played, who = state.round, punk.to_act(state)
    values = {"who": who, **cast(played)}

    def ask(key: str, /, **more: object) -> str:
        return lines.line(f"punk.ask.{key}", **(values | more))

    if progress.correcting and state.last:
        return ask(
            "right_tip" if progress.whose_tip else "whose_tip",
            who=progress.whose_tip,
            **cast(state.last.round),
        )
    if progress.pitching:
        name = punk.presented(played)[-1].client.name
        return ask("pitch", who=progress.pitching, name=name, traits=descriptions.trait_names(played.told))
    if progress.unsure:
        return ask("played_before" if progress.unsure in state.gone else "sure", name=progress.unsure.name)
    match state.phase:
        case "heart":
            return ask("first_heart" if played.number == 1 else "heart")
        case "traits":
            fixed = [*fixed_traits(state.spaces[played.mediator]), *progress.marked]
            free = descriptions.either(
                [descriptions.trait_names([name]) for name in TRAITS if name not in fixed]
            )
            key = "more_traits" if progress.marked else "third_trait" if fixed else "three_traits"
            return ask(key, fixed=descriptions.trait_names(fixed), open=free)
        case "offers" if played.heart:
            return ask(f"offer.{'any' if state.seating.any_couple else other_sex(played.heart.sex)}")
        case "choice":
            return ask("choice", names=descriptions.either([offer.client.name for offer in played.offers]))
        case "objection":
            own = next(offer.client.name for offer in played.offers if offer.bureau == who)
            return ask("next_objection" if progress.follow_up else "objection", own=own)
        case "tips":
            return ask("tip" if progress.follow_up else "first_tip")
    return ask("debate")


def of_move(lines: Narrator, action: Action, after: State, people: Collection[str]) -> list[str]:
    played, names = after.round, cast(after.round)
    match action:
        case Choose():
            return [lines.line("punk.chose", who=played.mediator, name=names["chosen"], heart=names["heart"])]
        case Object(who):
            plea = [] if who in people else [lines.line("punk.computer.plea", who=who)]
            return [lines.line("punk.objects", who=who, name=names["rival"]), *plea]
        case Waive() if after.phase == "measure":
            return [lines.line("punk.unopposed")]
        case Tip(who, side):
            echo = lines.line(
                "punk.tipped" if side else "punk.abstained", who=who, name=names.get(side or "")
            )
            return [echo, lines.line("punk.tips_in")] if after.phase == "measure" else [echo]
        case CorrectTip():
            now = lines.line("punk.result.standings", all=standings(lines, after.spaces))
            return [lines.line("punk.reply.tip_corrected"), now]
    return []


def of_result(lines: Narrator, join: Callable[[Sequence[str]], str], after: State) -> list[str]:
    result = after.last
    assert result
    played, said = result.round, []
    if played.rival:
        better = punk.better_side(result)
        said.append(lines.line(f"punk.result.{better or 'level'}", who=played.rival.bureau, **cast(played)))
    movers: dict[int, list[str]] = defaultdict(list)
    for who, space in after.spaces.items():
        movers[space - result.spaces_before[who]].append(who)
    moves = [
        lines.line(
            f"punk.result.{'forward' if steps > 0 else 'back'}.{'one' if len(names) == 1 else 'many'}",
            names=join(names),
            n=abs(steps),
        )
        for steps, names in sorted(movers.items(), reverse=True)
        if steps
    ]
    said.append(" ".join(moves) or lines.line("punk.result.still"))
    if moves and any(result.spaces_before.values()):
        said.append(lines.line("punk.result.standings", all=standings(lines, after.spaces)))
    if after.seating.on_paper and after.phase != "over":
        said.append(lines.line(f"punk.opening.refill.{'all' if played.rival else 'couple'}", **cast(played)))
    return said


def standings(lines: Narrator, spaces: Mapping[str, int]) -> str:
    ranked = sorted(spaces, key=lambda who: -spaces[who])
    return ", ".join(lines.label("punk.result.standing", who=who, n=spaces[who]) for who in ranked)


def about(descriptions: Descriptions, client: Glimpse) -> str:
    return descriptions.facts(client, client.traits)


def table(descriptions: Descriptions, played: Round) -> list[str]:
    return [about(descriptions, client) for client in glimpses(played) if client.traits]
