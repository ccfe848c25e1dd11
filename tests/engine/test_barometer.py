import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from host.decks.clients import builtin_clients
from host.engine.barometer import CLASHES, TEMPERS, WORLDS, Finding, findings, points, profile, pulse
from host.engine.clients import TRAITS, Client, Trait
from host.languages import CODES
from testkit.matchmaking import choices, spread

CLIENTS = builtin_clients("en")


def client(age, *kinds):
    return Client("Kim", "woman", age, *(Trait(f"{kind} {age}", kind) for kind in kinds))


def test_the_example_in_the_docs():
    named = {each.name: each for each in CLIENTS}
    angela, elvis = named["Angela"], named["Elvis"]
    assert findings(profile(angela), profile(elvis)) == [
        Finding("job", "job", 1),
        Finding("virtue", "virtue", 2),
        Finding("flaw", "flaw", 1),
        Finding("topic", "topic", 2),
        Finding("aim", "aim", 1),
        Finding("job", "aim", 1),
    ]
    assert pulse(angela, elvis) == 7


def test_opposites_reach_nothing():
    rover = client(20, "travel", "lively", "bold", "sport", "nature")
    assert pulse(rover, client(70, "home", "calm", "tender", "books", "tech")) == 0


@pytest.mark.parametrize(("gap", "earned"), [(0, 2), (4, 2), (5, 1), (10, 1), (11, 0), (24, 0), (25, -1)])
def test_age(gap, earned):
    assert points({"age": Trait("30")}, {"age": Trait(str(30 + gap))}) == earned


def test_traits_of_no_kind_match_only_the_same_words():
    assert points({"topic": Trait("Zorbing")}, {"topic": Trait("zorbing")}) == 2
    assert points({"topic": Trait("zorbing")}, {"topic": Trait("gurning")}) == 0


def test_every_kind_has_exactly_one_opposite():
    assert sorted(kind for pair in CLASHES for kind in pair) == sorted(WORLDS + TEMPERS)


@given(st.sampled_from(CLIENTS), st.sampled_from(CLIENTS))
def test_the_order_of_a_couple_does_not_matter(first, second):
    assert 0 <= pulse(first, second) == pulse(second, first) <= 7


@pytest.mark.parametrize("trait", TRAITS)
def test_every_trait_moves_the_needle(trait):
    first = CLIENTS[0]
    alike = [replace(other, **{trait: getattr(first, trait)}) for other in CLIENTS]
    assert sum(pulse(first, other) for other in alike) > sum(pulse(first, other) for other in CLIENTS) + 50


@pytest.mark.parametrize("lang", CODES)
def test_every_pulse_occurs_and_listening_pays(lang):
    counts = spread(builtin_clients(lang))
    assert sorted(counts) == list(range(8))
    assert counts.total() == 3136
    assert max(counts.values()) < 0.3 * 3136
    chose = choices(builtin_clients(lang), bureaus=4, rounds=500)
    assert chose.listening > chose.blind + 1
    assert 0.2 < chose.overturned < 0.5
