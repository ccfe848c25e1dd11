import asyncio
import functools
import http.client
import socket
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import aiohttp
import pytest

from host.errors import HostError
from host.screens.web import guards
from host.screens.web.network import best_address
from host.screens.web.server import PhoneServer
from host.views import JOINED, TABLE, TYPED, Button, CardFace, Tap, View

VIEWS = {
    TABLE: View(headline="Draw"),
    "Ann": View(secrets=(CardFace("lighthouse"),), buttons=(Button("Pass", "pass"),)),
    "Bob": View(headline="Guess"),
}


def get(server, name="", path=None, **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=10)) as connection:
        connection.request("GET", path or urlsplit(server.url).path + name, headers=headers)
        response = connection.getresponse()
        response.read()
        return response


def with_sockets(test):
    """Runs an async test, giving it `server.connect(name)`."""

    @functools.wraps(test)
    def run(server, **parameters):
        async def main():
            async with aiohttp.ClientSession() as session, asyncio.timeout(20):
                server.connect = lambda name="phone-socket", **options: session.ws_connect(
                    server.url + name, **options
                )
                await test(server, **parameters)

        server.publish(VIEWS)
        asyncio.run(main())

    return run


async def ask(phone, type, **fields):
    await phone.send_json({"type": type, **fields})
    return await phone.receive_json()


async def is_closed_by_the_server(phone):
    async for _ in phone:
        pass
    return phone.closed


@pytest.mark.parametrize(
    "name", ["", "table", "phone.js", "party.css", "qr.svg", "setup.json", "display.ttf"]
)
def test_everything_needs_the_code(server, name):
    response = get(server, name)
    assert response.status == 200
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert get(server, path=f"/{name}").status == 404
    assert get(server, path=f"/{'a' * 16}/{name}").status == 404


def test_the_tvs_short_address_leads_to_the_table_view(server):
    path = urlsplit(server.tv_url).path
    assert len(path) == 6
    assert get(server, path=path.upper()).headers["Location"] == urlsplit(server.table_url).path
    assert get(server, path=f"{path}/phone-socket").status == 404


def test_a_link_typed_by_hand_works_and_odd_paths_do_not(server):
    assert get(server, path=urlsplit(server.url).path.upper().rstrip("/")).status == 302
    assert get(server, "../server.py").status == 404
    assert get(server, path="/%FF%C3%A4/").status == 404


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.example"},
        {"Host": "localhost:1; script-src *"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "script"},
    ],
)
def test_other_sites_are_refused(server, headers):
    assert get(server, **headers).status == 403


def test_the_link_can_be_followed_from_another_app(server):
    assert get(server, **{"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"}).status == 200


@with_sockets
async def test_a_socket_from_another_site_is_refused(server):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await server.connect(origin="http://elsewhere.example")


@with_sockets
async def test_a_seat_is_pushed_its_own_view_and_only_when_that_changes(server):
    ann = await server.connect()
    assert "lighthouse" not in str(await ask(ann, "hello"))
    assert (await ask(ann, "take", seat="Ann"))["view"]["secrets"][0]["title"] == "lighthouse"
    server.publish({**VIEWS, "Bob": View(headline="Only for Bob")})
    await asyncio.sleep(0.05)
    server.publish({**VIEWS, "Ann": View(headline="Next")})
    assert (await ann.receive_json())["view"]["headline"] == "Next"


@with_sockets
async def test_a_token_brings_the_seat_back_until_seats_are_freed(server):
    first, second = await server.connect(), await server.connect()
    token = (await ask(first, "take", seat="Ann"))["token"]
    await first.close()
    assert (await ask(second, "take", seat="Ann"))["seat"] is None
    assert (await ask(second, "hello", token="made up"))["seat"] is None
    assert (await ask(second, "hello", token=token))["seat"] == "Ann"
    assert server.seating.taps() == [Tap("Ann", JOINED)]
    server.seating.free_all()
    server.publish({"Ann": View()})
    assert (await second.receive_json())["view"]["secrets"] == []
    assert server.seating.seated() == set()


@with_sockets
async def test_a_double_tap_with_an_old_token_keeps_the_new_seat(server):
    phone = await server.connect()
    await ask(phone, "take", seat="Ann")
    assert (await ask(phone, "hello", token="from the last game"))["seat"] == "Ann"


@with_sockets
async def test_the_table_view_can_only_watch(server):
    table = await server.connect("table-socket")
    await table.send_json({"type": "typed", "text": "quit"})
    await table.send_json({"type": "press", "command": "pass"})
    assert (await ask(table, "take", seat="Ann"))["view"]["headline"] == "Draw"
    assert server.seating.taps() == []


@pytest.mark.parametrize(
    "message",
    ["not json", "[]", '{"type":"other"}', '{"type":"take","seat":5}', '{"x":' + "[" * 2000, " " * 5000],
    ids=range(6),
)
@with_sockets
async def test_a_bad_message_closes_that_socket_alone(server, message):
    phone = await server.connect()
    await phone.send_str(message)
    assert await is_closed_by_the_server(phone)
    assert (await ask(await server.connect(), "take", seat="Bob"))["seat"] == "Bob"


@with_sockets
async def test_too_many_messages_close_the_socket(server):
    phone = await server.connect()
    await ask(phone, "take", seat="Bob")
    for _ in range(4 * guards.MESSAGES_AT_ONCE):
        await phone.send_json({"type": "typed", "text": "word"})
    assert await is_closed_by_the_server(phone)
    assert guards.MESSAGES_AT_ONCE - 1 <= server.seating.taps().count(Tap("Bob", TYPED, "word")) < 100


def test_an_allowance_refills_up_to_its_size():
    now = 0.0
    allowance = guards.Allowance(2, 1, lambda: now)
    assert [allowance.spend() for _ in range(3)] == [True, True, False]
    now = 100.0
    assert [allowance.spend() for _ in range(3)] == [True, True, False]


def test_too_many_requests_are_refused(server, monkeypatch):
    monkeypatch.setattr(guards, "REQUESTS_AT_ONCE", 3)
    monkeypatch.setattr(guards, "REQUESTS_A_SECOND", 0)
    assert [get(server).status for _ in range(4)] == [200, 200, 200, 429]


def test_too_many_connections_are_refused(server, monkeypatch):
    monkeypatch.setattr(guards, "MAX_CONNECTIONS_A_DEVICE", 3)
    with ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        opened = [stack.enter_context(socket.create_connection(address, timeout=10)) for _ in range(4)]
        assert opened[-1].recv(1) == b""


def test_a_busy_port_falls_to_a_later_one_with_another_code(server):
    with closing(PhoneServer("en", server.port, "127.0.0.1")) as second:
        second.start()
        assert second.port > server.port
        assert urlsplit(second.url).path != urlsplit(server.url).path
        assert get(second).status == 200


def test_an_impossible_port_is_one_clear_line():
    with pytest.raises(HostError, match="not a port"):
        PhoneServer("en", 70000, "127.0.0.1").start()


def test_the_link_names_the_address_that_phones_can_reach():
    wired, docker = ("eth0", "10.0.0.7"), ("docker0", "172.17.0.1")
    assert best_address([("lo", "127.0.0.1"), docker, wired]) == "10.0.0.7"
    assert best_address([("VirtualBox Host-Only", "192.168.56.1"), wired]) == "10.0.0.7"
    assert best_address([wired, ("wlan0", "192.168.1.9")]) == "192.168.1.9"
    assert best_address([("lo", "127.0.0.1"), ("eth0", "169.254.3.3")]) == "127.0.0.1"
