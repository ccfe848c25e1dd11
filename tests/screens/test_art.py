import http.client
import re
from contextlib import closing
from typing import get_args
from urllib.parse import urlsplit
from xml.etree import ElementTree

import msgspec
import pytest

from host.decks.clients import builtin_clients, make_client
from host.decks.portraits import portrait_key
from host.engine.barometer import TEMPERS, WORLDS, profile
from host.engine.clients import TRAITS, Trait
from host.screens.art.parts import parts
from host.screens.art.pictures import picture
from host.views import Theme

KIM = make_client("en", "Kim <b>", "woman", 34, "baker", "bold", "calm", "football", "travel")


def key(client, told=TRAITS):
    return portrait_key(client.name, client.sex, profile(client, told))


def drawn(client, told=TRAITS):
    return picture(f"portrait/{key(client, told)}.svg")


def shapes(svg):
    return {shape.get("d") for shape in ElementTree.fromstring(svg).iter()}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_client_has_a_face_of_their_own_from_the_name_alone(lang):
    clients = builtin_clients(lang)
    assert len({drawn(client, ()) for client in clients}) == len(clients)


@pytest.mark.parametrize("name", TRAITS)
def test_a_trait_shows_once_it_is_told_and_not_before(name):
    value = 80 if name == "age" else Trait("other words", "dreamy" if name in ("virtue", "flaw") else "tech")
    twin = msgspec.structs.replace(KIM, **{name: value})
    others = [trait for trait in TRAITS if trait != name]
    assert key(KIM, others) == key(twin, others)
    assert drawn(KIM) != drawn(twin)


def test_the_face_stays_when_the_interests_are_told():
    features = {"head", "nose", "hair", "glasses", "eyes", "mouth"}
    sheet = [part for part in parts("portrait_parts") if part.tags & features]
    face = {line for part in sheet for line in re.findall(r' d="([^"]+)"', part.front)}
    for client in builtin_clients("en")[:12]:
        assert shapes(drawn(client, ())) & face <= shapes(drawn(client, ("job", "topic", "aim")))


def test_every_world_and_temper_is_drawn():
    wanted = [(kind, world) for kind in ("clothes", "hat", "prop", "emblem") for world in WORLDS]
    wanted += [(kind, temper) for kind in ("eyes", "mouth") for temper in TEMPERS]
    assert [tags for tags in wanted if not parts("portrait_parts", *tags)] == []


def test_a_client_who_fits_no_world_has_a_portrait_without_any_of_the_words():
    client = make_client("en", "Zoë <b>", "man", 120, *["qqq"] * 5)
    assert re.fullmatch(r"[a-z0-9]{15}", key(client))
    assert len(shapes(drawn(client))) > len(shapes(drawn(client, ())))


def test_avatars_and_themes_all_differ_and_avatars_wrap_round():
    addresses = [f"avatar/{look}.svg" for look in (*range(16), "bot")]
    addresses += [f"theme/{theme}.svg" for theme in get_args(Theme) if theme]
    assert len({frozenset(shapes(picture(address))) for address in addresses}) == len(addresses)
    assert picture("avatar/19.svg") == picture("avatar/3.svg")


@pytest.mark.parametrize(
    "address",
    ["portrait/kim.svg", "portrait/w00000000339933.svg", "avatar/-1.svg", "avatar/².svg", "theme/.svg", ""],
)
def test_a_bad_address_has_no_picture(address):
    assert picture(address) is None


def test_browsers_may_keep_pictures_but_nothing_else(server):
    def get(name):
        with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
            connection.request("GET", urlsplit(server.url).path + name)
            response = connection.getresponse()
            return response.status, "max-age" in response.headers["Cache-Control"]

    assert get(f"art/portrait/{key(KIM)}.svg") == get("art/avatar/0.svg") == (200, True)
    assert get("art/theme/chess.svg") == (404, False)
    assert get("setup.json") == (200, False)
