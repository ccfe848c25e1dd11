"""What phones and TVs do by their makers' docs, acted out in desktop Chromium."""

import json
import re
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from host.audio.samples import RATE, silence
from host.screens import web
from host.screens.web.handsets import Handsets
from host.screens.web.server import PhoneServer, Sound
from host.screens.web.site import KEEP_ALIVE_SECONDS
from host.views import SHARED, TABLE, TYPED, Score, View
from testkit.browser import NO_SOCKETS, PHONE, TV, Device, chromium
from testkit.phone_sound import write_tape

PAGES = Path(web.__file__).parent / "pages"
SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });"
# Notes what the page opens. During a call, as on iOS, the output cannot be resumed.
SOUND_SYSTEM = """window.opened = [];
window.AudioContext = class extends AudioContext {
  constructor(options) { super(options); opened.push("output"); window.output = this; }
  resume() { return this.isInCall ? Promise.reject(new DOMException()) : super.resume(); }
};
const getUserMedia = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wishes) => {
  const stream = await getUserMedia(wishes);
  opened.push("microphone");
  return stream;
};"""
CALL = "output.isInCall = true; output.suspend()"
LISTENING = "This phone is listening"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    write_tape(tape := tmp_path_factory.mktemp("tape") / "hiss.wav", [silence(RATE)], lead=0, gap=0)
    with chromium(tape) as browser:
        yield browser


@pytest.fixture
def handsets():
    return Handsets()


@pytest.fixture
def server(handsets, tmp_path):
    with closing(PhoneServer("en", 0, "127.0.0.1")) as server:
        server.start(Sound(handsets, tmp_path / "certificate.pem", is_required=True))
        server.publish(
            {TABLE: View(headline="Draw", scores=(Score("Red", 3),)), "Ann": View(), SHARED: View()}
        )
        yield server


@pytest.fixture
def device(browser):
    with ExitStack() as stack:

        def open_device(url, kind=PHONE, script=""):
            device = Device(browser, url, kind, script)
            stack.callback(device.context.close)
            return device

        yield open_device


def until(device, condition):
    for _ in range(500):
        if condition():
            return
        device.page.wait_for_timeout(20)
    pytest.fail("It did not happen.")


def test_an_idle_connection_outlives_two_heartbeats():
    heartbeat = re.search(r"HEARTBEAT_MS = (\d+)", (PAGES / "link.js").read_text(encoding="utf-8"))
    assert 2 * int(heartbeat[1]) < 1000 * KEEP_ALIVE_SECONDS


@pytest.mark.parametrize("has_arrived", [False, True], ids=["post lost", "answer lost"])
def test_a_post_on_a_closed_connection_is_repeated_and_counts_once(server, device, has_arrived):
    fails_once = f"""const realFetch = fetch;
    window.fetch = async (address, options) => {{
      if (window.hasFailed || !String(options?.body).includes("otter")) return realFetch(address, options);
      window.hasFailed = true;
      if ({json.dumps(has_arrived)}) await realFetch(address, options);
      throw new TypeError("Load failed");
    }};"""
    phone, taps = device(server.url, script=f"{NO_SOCKETS};{fails_once}").sit("Ann"), []

    def typed():
        taps.extend(server.seating.taps())
        return [tap.value for tap in taps if tap.command == TYPED]

    phone.write("otter")
    phone.write("beaver")
    until(phone, lambda: "beaver" in typed())
    assert typed() == ["otter", "beaver"] and phone.page.evaluate("hasFailed")


def test_a_post_without_a_number_is_refused(server):
    with urlopen(server.url + "phone-events", timeout=10) as events:
        key = [events.readline(), events.readline()][1].decode().split()[1]
        with pytest.raises(HTTPError, match="400") as refusal:
            urlopen(f"{server.url}message?key={key}", b'{"type": "hello"}', timeout=10)
        refusal.value.close()


def listening_phone(server, device, script=""):
    phone = device(server.microphone_url, script=script + SOUND_SYSTEM)
    phone.button("Start the sound").click()
    expect(phone.page.get_by_text(LISTENING)).to_be_visible()
    return phone


def expect_sound(phone, handsets):
    expect(phone.page.get_by_text(LISTENING)).to_be_visible()
    for handset in handsets.connected:
        handset.packets.clear()
    until(phone, lambda: any(handset.packets for handset in handsets.connected))
    assert phone.errors == []


@pytest.mark.parametrize(
    ("script", "order"),
    [("", ["microphone", "output"]), (SAFARI, ["output", "microphone"])],
    ids=["Android", "Safari"],
)
def test_only_safari_opens_its_output_before_the_microphone(server, device, handsets, script, order):
    phone = listening_phone(server, device, script)
    assert phone.page.evaluate("opened") == order
    expect_sound(phone, handsets)


def test_a_phone_in_a_call_says_so_and_then_listens_again_without_the_stale_lines(server, device, handsets):
    phone = listening_phone(server, device, SAFARI)
    phone.page.evaluate("AudioBufferSourceNode.prototype.stop = () => (window.isHushed = true); null")
    phone.page.evaluate(CALL)
    handsets.connected[0].send({"type": "clip", "pcm": "A" * 64_000, "rate": 8000, "pause": 0})
    expect(phone.page.get_by_text("The sound was interrupted")).to_be_visible()
    expect(phone.page.get_by_text(LISTENING)).to_have_count(0)
    phone.page.evaluate("output.isInCall = false")
    expect_sound(phone, handsets)
    assert phone.page.evaluate("[opened.length, isHushed]") == [2, True]


def test_a_tap_replaces_an_output_that_never_comes_back(server, device, handsets):
    phone = listening_phone(server, device, SAFARI)
    phone.page.evaluate(CALL)
    phone.button("Start the sound").click()
    expect_sound(phone, handsets)
    assert phone.page.evaluate("opened") == ["output", "microphone"] * 2


@pytest.mark.parametrize("page", ["", "table"])
@pytest.mark.parametrize(
    ("script", "modules"),
    [("delete HTMLScriptElement.prototype.noModule", ""), ("", "syntax of a later year")],
    ids=["skips modules", "cannot parse them"],
)
def test_a_browser_that_is_too_old_says_so(server, device, page, script, modules):
    old = device("about:blank", TV, script).page
    old.route(
        re.compile(r"/(phone|table)\.js"), lambda it: it.fulfill(body=modules, content_type="text/javascript")
    )
    old.goto(server.url + page)
    expect(old.get_by_text("too old for the game. It needs Chromium 68")).to_be_in_viewport()


def test_the_table_needs_no_function_that_came_after_chromium_68(server, device):
    later = """Array.prototype.flat Array.prototype.flatMap Array.prototype.at Array.prototype.findLast
    Object.fromEntries Object.hasOwn String.prototype.replaceAll String.prototype.matchAll
    Element.prototype.replaceChildren Element.prototype.toggleAttribute Navigator.prototype.wakeLock"""
    tv = device(server.table_url, TV, "".join(f"delete {name};" for name in later.split()))
    expect(tv.page.locator(".headline")).to_have_text("Draw")
    expect(tv.page.locator(".scores")).to_contain_text("Red")
    expect(tv.page.get_by_text("too old")).to_have_count(0)
    assert tv.errors == []


def test_no_script_has_an_operator_that_came_after_chromium_68():
    later = re.compile(r"\?\.\D|\?\?|\|\|=|&&=")
    assert [path.name for path in PAGES.glob("*.js") if later.search(path.read_text(encoding="utf-8"))] == []
