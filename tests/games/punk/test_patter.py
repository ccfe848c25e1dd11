import os
import re
from itertools import combinations, islice
from pathlib import Path

import pytest
from msgspec.structs import replace

from host.decks.clients import builtin_clients
from host.dialogue.narrator import Narrator
from host.engine.clients import TRAITS, Trait
from host.engine.punk_bots import play_out
from host.engine.punk_sight import glimpses
from host.engine.punk_state import MarkTraits, Measure, Offer, Round, Seating
from host.engine.setup import HouseRules
from host.games.punk.commentary import LONGEST_ADVERT, Commentary
from host.games.punk.descriptions import Descriptions
from host.languages import CODES
from testkit.narration import rounds
from testkit.punk_table import at, begin, play_until
from testkit.table import resume


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("narration", ["normal", "more"])
def test_every_advert_is_short_and_tells_exactly_its_three_traits(lang, narration):
    commentary = Commentary(lang, 1, HouseRules(narration=narration))
    for client in builtin_clients(lang):
        for told in combinations(TRAITS, 3):
            advert = commentary.advert(Round(1, "Ann", client, told))
            assert len(advert) <= LONGEST_ADVERT + 5
            # German may put the pronoun after a trait's verb.
            plain = re.sub(r" (er|sie)\b", "", advert).lower()
            for name in TRAITS:
                text = re.sub(r" (er|sie)\b", "", client.trait(name).text).lower()
                if name in told:
                    assert text in plain
                elif name == "age" or len(text) > 11:
                    assert text not in plain


@pytest.mark.parametrize(
    "said", ["a used car dealer", "an undertaker", "an astronaut", "an honest broker", "a university porter"]
)
def test_a_job_takes_its_article_by_sound(said):
    job = Trait(said.partition(" ")[2], "")
    client = replace(glimpses(Round(1, "Ann", builtin_clients("en")[0], ("job",)))[0], traits={"job": job})
    assert Descriptions(Narrator("en", 1), "en").forms(client)["a_job"] == said


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("seed", range(5))
def test_six_bureaus_hear_no_advert_or_reveal_twice(lang, seed):
    clients = builtin_clients(lang)
    commentary, wordings = Commentary(lang, seed, HouseRules(narration="more")), []
    for action, state, _ in play_out(Seating(tuple("ABCDEF")), clients, seed):
        if isinstance(action, MarkTraits | Offer):
            wordings.append(commentary.advert(state.round))
        elif isinstance(action, Measure):
            for reading in commentary.readings(state.last):
                wordings += [reading.suspense, " ".join(reading.verdict)]
    particulars = {text for c in clients for text in (c.name, *(c.trait(name).text for name in TRAITS))}
    blank = re.compile("|".join(map(re.escape, sorted(particulars, key=len, reverse=True))))
    frames = [blank.sub("_", wording) for wording in wordings]
    assert len(set(frames)) == len(frames) > 50


@pytest.mark.parametrize(
    ("lang", "name", "form", "expected"),
    [
        ("en", "Alexandra", "A_job", "An astronaut"),
        ("en", "Walter", "a_job", "a ballroom dancer"),
        ("de", "Friedrich", "flaw_turned", "bezweifelt er, dass der Abwasch existiert"),
        ("de", "Veronika", "virtue_turned", "merkt sie sich jedes Wort"),
        ("de", "Veronika", "a_job", "Privatdetektivin"),
        ("de", "Friedrich", "to_him", "ihm"),
    ],
)
def test_word_forms(lang, name, form, expected):
    client = next(client for client in builtin_clients(lang) if client.name == name)
    (glimpse,) = glimpses(Round(1, "Ann", client), viewer="Ann")
    assert Descriptions(Narrator(lang, 1), lang).forms(glimpse)[form] == expected


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.slow
def test_a_six_player_round_with_an_objection_is_short_and_never_a_long_stretch(lang):
    played = list(islice(rounds(lang, seed=1), 3))
    assert len(played) == 3
    assert max(it.words for it in played) <= 320
    assert max(it.stretch for it in played) <= 20


def test_the_table_can_have_less_talk_or_more():
    less, normal, more = (next(rounds("en", 1, it)).words for it in ("less", "normal", "more"))
    assert less + 30 < normal < more - 100


def test_the_mediator_is_reminded_of_each_candidate_by_a_told_trait():
    table = at("traits")
    table.say("job, flaw and aim", "number one", "number one")
    for offer in table.state.round.offers:
        assert f"{offer.client.name}, {offer.client.job.text}." in table.said[-1]


def test_a_resumed_game_goes_on_with_unused_wordings():
    steady, interrupted = at("offers"), resume(at("offers"))
    for table in (steady, interrupted):
        table.say("number one")
    assert steady.state.round.offers[0].client.name in steady.said[-3]
    assert steady.said[-3] == interrupted.said[-3]


@pytest.mark.parametrize(("lang", "secrets"), [("en", "phones"), ("de", "paper")])
def test_a_whole_game_reads_as_its_golden_transcript(lang, secrets):
    """After a change of wording, run with UPDATE_GOLDEN=1 and read the diff."""
    table = begin("Anna", "Ben", "Kim", lang=lang, secrets=secrets, bots=1, short=True, seed=7)
    play_until(table, lambda state: state.phase == "over")
    table.wait(1)
    lines = table.transcript().splitlines(keepends=True)
    # The lobby has its own tests.
    transcript = "".join(lines[next(n for n, line in enumerate(lines) if "Lady" in line) :])
    golden = Path(__file__).parents[2] / "dialogue" / "golden" / f"punk-{lang}.txt"
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(transcript, encoding="utf-8")
    assert transcript == golden.read_text(encoding="utf-8")
