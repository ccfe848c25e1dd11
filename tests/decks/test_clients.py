from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.decks.clients import builtin_clients, make_client, trait_lines, unrated_traits
from host.engine.barometer import TEMPERS, WORLDS, pulse
from host.engine.clients import TRAITS, Trait
from host.errors import HostError
from host.languages import CODES
from host.lexicon import phonetics

KIM = {
    "name": "Kim",
    "sex": "F",
    "age": "31.0",
    "job": "Bookkeeper",
    "virtue": "very patient",
    "flaw": "always late",
    "topic": "luge (sport)",
    "aim": "zorbing",
}


@pytest.mark.parametrize("lang", CODES)
def test_the_deck_is_56_women_and_56_men_in_turn_all_adults_and_all_different(lang):
    clients = builtin_clients(lang)
    assert [client.sex for client in clients] == ["woman", "man"] * 56
    assert len({client.name for client in clients}) == 112
    assert min(client.age for client in clients) >= 18
    for name in TRAITS[1:]:
        traits = [client.trait(name) for client in clients]
        assert len({trait.text for trait in traits}) == 112
        assert {trait.kind for trait in traits} == set(TEMPERS if name in ("virtue", "flaw") else WORLDS)


@pytest.mark.parametrize("lang", CODES)
def test_no_two_names_sound_alike(lang):
    keys = [phonetics.open_sounds(lang).key([client.name.lower()]) for client in builtin_clients(lang)]
    assert min(phonetics.distance(a, b) * phonetics.length(a) for a, b in combinations(keys, 2)) > 1.5


def test_a_users_words_are_sorted_into_kinds():
    kim = make_client("en", **KIM)
    assert (kim.sex, kim.age, kim.topic) == ("woman", 31, Trait("luge", "sport"))
    assert [kim.job.kind, kim.virtue.kind, kim.flaw.kind] == ["money", "calm", "dreamy"]
    assert unrated_traits(kim) == ("aim",)
    assert trait_lines(kim, "de")[:2] == (("Alter", "31"), ("Beruf", "Bookkeeper"))


def test_german_compounds_and_kinds_in_brackets():
    ute = make_client(
        "de", "Ute", "weiblich", 40, "Biobäckerin", "treu", "stur", "Lego (Technik)", "eine Weltreise"
    )
    assert [ute.trait(name).kind for name in TRAITS[1:]] == ["food", "tender", "bold", "tech", "travel"]


@pytest.mark.parametrize(
    "bad", [{"name": " "}, {"sex": "x"}, {"age": 17}, {"age": "old"}, {"job": ""}, {"aim": "x" * 200}]
)
def test_a_bad_cell_is_refused(bad):
    with pytest.raises(HostError):
        make_client("en", **(KIM | bad))


@given(st.text(min_size=1, max_size=60).filter(str.split))
def test_any_text_gives_a_client_who_suits_their_double(text):
    client = make_client("en", "Kim", "man", 30, text, text, text, text, text)
    assert pulse(client, client) == 7
