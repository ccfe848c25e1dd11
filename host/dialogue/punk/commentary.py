"""The entertaining lines: adverts, the hidden traits (the catch), and the barometer's readings."""

from collections import Counter
from dataclasses import dataclass

from host.dialogue.narrator import Narrator
from host.dialogue.punk.descriptions import Descriptions, capitalised
from host.engine.barometer import CLASHES, RESTING_PULSE, SAME, Finding, findings
from host.engine.clients import TraitName
from host.engine.punk_sight import Glimpse, glimpses
from host.engine.punk_state import Result, Round

LONGEST_ADVERT = 180  # characters, which the host's voices say in about 12 s
ROOM_FOR_SIGN_OFF = 120
LOW_PULSE = 2

# The flaw comes last, as the punch line.
_ADVERT_ORDER: tuple[TraitName, ...] = ("age", "job", "virtue", "topic", "aim", "flaw")


@dataclass(frozen=True)
class Reading:
    couple: tuple[str, str]
    pulse: int
    suspense: str
    verdict: tuple[str, ...]


class Commentary:
    """Has its own narrator, so that replaying a saved game marks the same wordings as used."""

    def __init__(self, lang: str, seed: int) -> None:
        self._lines = Narrator(lang, seed)
        self._descriptions = Descriptions(self._lines, lang)
        self._used: Counter[str] = Counter()

    def advert(self, played: Round) -> str:
        """For the client presented last."""
        client = glimpses(played)[-1]
        forms = self._descriptions.forms(client)
        told = [trait for trait in _ADVERT_ORDER if trait in played.told]
        opener = self._line("advert.candidate" if played.offers else "advert.heart", **forms)
        if client.free_text:
            return f"{opener} {self._descriptions.listed(client, told)}"
        parts = [opener, *(self._line(f"advert.{trait}", **forms) for trait in told)]
        for place, trait in enumerate(told, start=1):
            if len(" ".join(parts)) > LONGEST_ADVERT:
                parts[place] = min(self._lines.wordings(f"punk.advert.{trait}"), key=len).format(**forms)
        if len(" ".join(parts)) <= ROOM_FOR_SIGN_OFF:
            parts += self._fresh("advert.sign_off")
        return " ".join(parts)

    def catch(self, played: Round, bureau: str) -> str:
        """The traits that the advert left out, for a card that now lies face up."""
        client = next(glimpse for glimpse in glimpses(played) if glimpse.bureau == bureau)
        rest = [trait for trait in client.traits if trait not in played.told]
        if client.free_text or "flaw" not in rest:
            return self._descriptions.facts(client, rest)
        rest.remove("flaw")
        facts = self._descriptions.facts(client, rest)
        return f"{facts} {self._line('catch', **self._descriptions.forms(client))}"

    def readings(self, result: Result) -> list[Reading]:
        readings = []
        for (heart, partner, pulse), key in zip(couples(result), ("couple", "rival"), strict=False):
            suspense = self._line(f"reveal.{key}", a=heart.name, b=partner.name)
            call = " ".join([self._line("reveal.pulse", n=pulse), *self._fresh(f"reveal.comment.{pulse}")])
            verdict = (call, *self._reasons(heart, partner, pulse))
            readings.append(Reading((heart.name, partner.name), pulse, suspense, verdict))
        return readings

    def calculation(self, result: Result) -> list[str]:
        """The whole calculation, for a table that asks why."""
        label, names = self._lines.label, self._descriptions.trait_names
        lines = []
        for a, b, pulse in couples(result):
            parts = [label("punk.why.sum.start", a=a.name, b=b.name, n=RESTING_PULSE)]
            found = findings(a.traits, b.traits)
            for finding in found:
                traits, second = names([finding.first]), names([finding.second])
                if finding.first != finding.second:
                    traits = label("punk.why.sum.across", a=a.name, b=b.name, first=traits, second=second)
                sign = "plus" if finding.points > 0 else "minus"
                parts.append(label(f"punk.why.sum.{sign}", traits=capitalised(traits), n=abs(finding.points)))
            exact = RESTING_PULSE + sum(finding.points for finding in found) == pulse
            lines.append(" ".join([*parts, label(f"punk.why.sum.{'total' if exact else 'capped'}", n=pulse)]))
        return lines

    def _reasons(self, a: Glimpse, b: Glimpse, pulse: int) -> list[str]:
        """The strongest finding that agrees with the pulse, then one that goes against it."""
        found = sorted(findings(a.traits, b.traits), key=lambda each: (-each.points, each.first == "age"))
        shared = [finding for finding in found if finding.points > 0]
        grating = [finding for finding in found if finding.points < 0]
        main, other = (
            (grating, shared) if grating and (pulse <= LOW_PULSE or not shared) else (shared, grating)
        )
        if not main:
            return [self._line("why.nothing")]
        if other:
            return [self._reason(a, b, main[0]), f"{self._line('why.but')} {self._reason(a, b, other[0])}"]
        return [self._reason(a, b, finding) for finding in main[:2]]

    def _reason(self, a: Glimpse, b: Glimpse, finding: Finding) -> str:
        first, second = a.traits[finding.first], b.traits[finding.second]
        if finding.first == "age":
            gap = abs(int(first.text) - int(second.text))
            fact = self._lines.count("punk.why.gap", gap) if gap else self._line("why.gap.none", n=first.text)
            return " ".join([fact, *self._fresh("why.age_close" if finding.points > 0 else "why.age_far")])
        if finding.points < 0:
            clash = next("_".join(pair) for pair in CLASHES if first.kind in pair)
            remark = self._fresh(f"why.clash.{clash}", "why.clash.other")
        elif finding.points == SAME or finding.first != finding.second:
            remark = self._fresh(f"why.same.{first.kind}", "why.same.other")
        else:
            one, other = (self._line(f"why.kind.{trait.kind}") for trait in (first, second))
            remark = self._fresh("why.near", first=one, second=other, First=capitalised(one))
        return " ".join([self._pair(a, b, finding), *remark])

    def _pair(self, a: Glimpse, b: Glimpse, finding: Finding) -> str:
        alike = finding.first if finding.first == finding.second else "across"
        return self._line(
            f"why.pair.{'listed' if a.free_text or b.free_text else alike}",
            a=a.name,
            b=b.name,
            a_text=a.traits[finding.first].text,
            b_text=b.traits[finding.second].text,
            a_fact=self._descriptions.fact(a, finding.first),
            b_fact=self._descriptions.fact(b, finding.second),
            A_job=self._descriptions.forms(a)["A_job"],
            b_job=self._descriptions.forms(b)["a_job"],
        )

    def _line(self, key: str, /, **values: object) -> str:
        self._used[key] += 1
        return self._lines.line(f"punk.{key}", **values)

    def _fresh(self, *keys: str, **values: object) -> list[str]:
        """A joke from the first key that has one left. No joke is told twice."""
        for key in keys:
            if self._lines.has(f"punk.{key}") and self._used[key] < len(self._lines.wordings(f"punk.{key}")):
                return [self._line(key, **values)]
        return []


def couples(result: Result) -> list[tuple[Glimpse, Glimpse, int]]:
    """The lonely heart with the chosen candidate, then with the rival, and their pulses."""
    played = result.round
    seen = {glimpse.bureau: glimpse for glimpse in glimpses(played)}
    return [
        (seen[played.mediator], seen[offered.bureau], pulse)
        for offered, pulse in ((played.chosen, result.pulse), (played.rival, result.rival_pulse))
        if offered and pulse is not None
    ]
