"""The barometer's moment on the screens: the needle climbs trait by trait, and the moves follow."""

from collections.abc import Iterator

from host.decks.portraits import portrait_key
from host.engine import punk
from host.engine.barometer import RESTING_PULSE, TOP_PULSE, Finding, findings
from host.engine.punk_sight import Glimpse
from host.engine.punk_state import TIP_STAKE, Result
from host.games.punk.announcements import cast
from host.games.punk.commentary import couples
from host.games.punk.descriptions import capitalised
from host.games.punk.table import PunkTable
from host.views import Pulse, Row, Spotlight

CLIMB = 2.6  # seconds: the needle arrives as the heartbeat cue fades


def portrait(client: Glimpse) -> str:
    return portrait_key(client.name, client.sex, client.traits)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "±0"


def spotlight(scene: PunkTable, result: Result) -> Spotlight:
    label, played, staff = scene.lines.label, result.round, scene.state.seating.staff
    if scene.reveal:
        return Spotlight("barometer", label("punk.screen.barometer"))
    steps = {who: space - result.spaces_before[who] for who, space in scene.state.spaces.items()}
    verdict = (punk.better_side(result) or "level") if played.rival else "unopposed"
    rows = (Row(who, signed(steps[who]), " · ".join(_reasons(scene, result, who))) for who in steps)
    return Spotlight(
        "barometer",
        label(f"punk.screen.verdict.{verdict}", n=result.pulse, **cast(played)),
        people=tuple(name for who in steps if steps[who] > 0 for name in staff(who) or (who,)),
        rows=tuple(sorted((it for it in rows if it.detail), key=lambda it: -steps[it.name])),
    )


def _reasons(scene: PunkTable, result: Result, who: str) -> Iterator[str]:
    label, played, better = scene.lines.label, result.round, punk.better_side(result)
    if played.chosen and who in (played.mediator, played.chosen.bureau):
        yield label("punk.screen.moved.couple")
    if played.rival and who == played.rival.bureau:
        yield label(f"punk.screen.moved.objection.{better or 'level'}")
    if better and (side := played.tips.get(who)):
        yield label(f"punk.screen.moved.{'right' if side == better else 'wrong'}_tip", n=TIP_STAKE)


def pulses(scene: PunkTable, result: Result) -> Iterator[Pulse]:
    reveal, resting = scene.reveal, Row(scene.lines.label("punk.screen.resting"), signed(RESTING_PULSE))
    for place, (a, b, pulse) in enumerate(couples(result)[: reveal.begun if reveal else None]):
        found, is_told = findings(a.traits, b.traits), not reveal or place < reveal.told
        if reveal and not is_told:
            beats = (scene.emcee.stage.now() - reveal.beating_since) / CLIMB * len(found)
            found = [it for at, it in enumerate(found) if at <= beats]
        needle = max(0, min(TOP_PULSE, RESTING_PULSE + sum(it.points for it in found)))
        yield Pulse(
            scene.lines.label("punk.screen.couple", a=a.name, b=b.name),
            pulse if is_told else None,
            pulse if is_told else needle,
            (resting, *(_row(scene, a, b, it) for it in found)),
            (portrait(a), portrait(b)),
        )


def _row(scene: PunkTable, a: Glimpse, b: Glimpse, finding: Finding) -> Row:
    names = scene.descriptions.trait_names(dict.fromkeys((finding.first, finding.second)))
    texts = f"{a.traits[finding.first].text} · {b.traits[finding.second].text}"
    return Row(capitalised(names), signed(finding.points), texts)
