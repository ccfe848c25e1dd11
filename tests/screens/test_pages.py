"""The pages in real Chromium, against the real server and made-up Views."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from host.decks.clients import builtin_clients, trait_lines
from host.views import (
    JOINED,
    SHARED,
    TABLE,
    TYPED,
    Board,
    Button,
    CardFace,
    Person,
    Score,
    Spotlight,
    Tap,
    View,
)
from testkit.browser import NO_SOCKETS, PHONE, TV, Device

SECRET = View(secrets=(CardFace("lighthouse"),), buttons=(Button("Pass", "pass", "now"),))


@pytest.fixture
def device(browser, server):
    devices = []

    def open_device(kind=PHONE, **options):
        devices.append(Device(browser, server.table_url if kind is TV else server.url, kind, **options))
        return devices[-1]

    yield open_device
    for each in devices:
        each.context.close()
        assert each.errors == []


def taps(server, phone, count):
    found = []
    for _ in range(500):
        found += server.seating.taps()
        if len(found) >= count:
            break
        phone.page.wait_for_timeout(20)
    return found


@pytest.mark.parametrize("server", ["de"], indirect=True)
def test_the_page_speaks_the_games_language(server, device):
    server.publish({"Ann": View()})
    expect(device().page.get_by_text("Wer bist du?")).to_be_visible()


def test_a_phone_joins_plays_reloads_and_leaves(server, device):
    phone = device()
    expect(phone.page.get_by_placeholder("Your name")).to_be_visible()
    server.publish({"Ann": SECRET, "Bob": View()})
    phone.sit("Ann").button("Pass").click()
    phone.page.get_by_role("textbox").fill("is it a tower")
    phone.page.keyboard.press("Enter")
    expected = [Tap("Ann", JOINED), Tap("Ann", "pass", "now"), Tap("Ann", TYPED, "is it a tower")]
    assert taps(server, phone, 3) == expected
    phone.page.reload()
    expect(phone.page.get_by_text("lighthouse")).to_be_visible()
    expect(phone.open_tab(server.url).get_by_role("heading", name="Ann")).to_be_visible()
    expect(device().button("Ann (taken)")).to_be_disabled()
    phone.page.bring_to_front()
    phone.from_menu("Leave seat")
    phone.button("Ann stops playing").click()
    expect(phone.page.get_by_text("Who are you?")).to_be_visible()
    assert "lighthouse" not in phone.page.content()
    assert server.seating.seated() == set()


def test_a_phone_that_lost_its_connection_gets_its_seat_back(server, device):
    server.publish({"Ann": View()})
    phone = device()
    phone.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor(to) { super(to); window.socket = this; } }"
    )
    phone.page.reload()
    phone.sit("Ann").page.evaluate("socket.close()")
    server.publish({"Ann": SECRET})
    expect(phone.page.get_by_text("lighthouse")).to_be_visible()
    server.close()
    expect(phone.page.get_by_text("The host has stopped")).to_be_visible()


def test_the_shared_phone_shows_a_secret_only_while_held(server, device):
    server.publish({SHARED: SECRET})
    phone = device().sit("Shared phone")
    page, secret = phone.page, phone.page.get_by_text("lighthouse")
    expect(phone.button("Hold to reveal")).to_be_enabled()
    phone.button("Hold to reveal").hover()
    expect(secret).to_have_count(0)
    page.mouse.down()
    expect(secret).to_be_visible()
    page.mouse.up()
    expect(secret).to_have_count(0)
    page.keyboard.down("Space")
    expect(secret).to_be_visible()
    server.publish({SHARED: View(secrets=(CardFace("for the next player"),))})
    expect(secret).to_have_count(0)
    assert "next player" not in page.content()


def test_both_pages_work_where_websockets_are_refused(server, device):
    server.publish({TABLE: View(headline="Draw"), "Ann": SECRET})
    expect(device(TV, script=NO_SOCKETS).page.locator(".headline")).to_have_text("Draw")
    phone = device(script=NO_SOCKETS).sit("Ann")
    phone.button("Pass").click()
    assert taps(server, phone, 2) == [Tap("Ann", JOINED), Tap("Ann", "pass", "now")]
    server.close()
    expect(phone.page.get_by_text("The host has stopped")).to_be_visible()


def test_a_new_button_ignores_taps_until_it_can_have_been_seen(server, device):
    server.publish({"Ann": View(buttons=(Button("Ready", "next"),), moment="1")})
    phone = device().sit("Ann")
    expect(phone.button("Ready")).to_be_enabled()
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(10)
    server.publish({"Ann": View(buttons=(Button("Got it", "solved"),), moment="2")})
    phone.button("Got it").click(force=True)
    phone.page.clock.run_for(800)
    phone.button("Got it").dblclick(force=True)
    phone.write("the end")
    assert taps(server, phone, 3)[1:] == [Tap("Ann", "solved", "", "2"), Tap("Ann", TYPED, "the end")]


def test_the_shared_phone_asks_to_be_handed_over(server, device):
    server.publish({SHARED: View(buttons=(Button("I'm Ann", "take_over", "Ann", True),), hand_to="Ann")})
    phone = device().sit("Shared phone")
    expect(phone.page.locator("#buttons")).to_have_attribute("data-hint", "Hand the phone to Ann")
    expect(phone.button("I'm Ann")).to_be_visible()


def test_hide_survives_a_reload_and_covers_the_buttons_too(server, device):
    hand = tuple(CardFace(title, lines=(("Age", "30"),)) for title in ("1 · Susan", "2 · Elvis"))
    buttons = tuple(Button(it.title[4:], "client", it.title[4:], card=it.title) for it in hand)
    server.publish({"Ann": View(secrets=hand, buttons=buttons)})
    phone = device().sit("Ann")
    phone.button("Hide").click()
    phone.page.reload()
    expect(phone.button("2")).to_be_visible()
    assert "Elvis" not in phone.page.inner_text("body")


def test_similar_names_get_different_pawns_and_no_name_mixes_fonts(server, device):
    names = ("Anna", "Anne", "Ann", "Red 1", "Red 2", "Łukasz", "Nguyễn")
    server.publish({TABLE: View(scores=tuple(Score(name, 0) for name in names), board=Board(20))})
    page = device(TV).page
    expect(page.locator(".piece")).to_have_count(len(names))
    assert len(set(page.locator(".piece text").all_text_contents())) == len(names)
    fonts = page.locator(".who b").evaluate_all("(all) => all.map((it) => getComputedStyle(it).fontFamily)")
    assert [font.startswith("Wide") for font in fonts] == [False] * 5 + [True] * 2


def test_users_text_stays_text(server, device):
    text = '<b id="made">x</b>'
    cards = (CardFace(text, text, ((text, text),)),)
    texts = dict.fromkeys(("title", "headline", "detail", "turn", "score_unit", "caption"), text)
    view = View(**texts, scores=(Score(text, 1, text),), board=Board(20), words=(text,), cards=cards)
    server.publish({TABLE: view, text: view})
    for each in (device(TV), device().sit(text)):
        expect(each.page.locator(".headline")).to_have_text(text)
        expect(each.page.locator("#made")).to_have_count(0)


def test_a_tap_plays_a_card_and_its_lens_only_opens_it(server, device):
    hand = tuple(CardFace(each.name, "", trait_lines(each, "en")) for each in builtin_clients("en")[:6])
    first, second, *_, last = (face.title for face in hand)
    buttons = tuple(Button(name, "client", name, card=name) for name in (first, second))
    server.publish({"Ann": View(secrets=hand, buttons=buttons)})
    phone = device().sit("Ann")
    phone.control({"card": last}).click()
    expect(phone.page.get_by_role("dialog").get_by_role("button")).to_have_count(1)
    phone.button("Close").click()
    phone.button(f"Read about {first}").click()
    expect(phone.page.get_by_role("dialog")).to_contain_text(hand[0].lines[-1][1])
    phone.button(f"Pick {first}").click()
    phone.control({"card": second}).click()
    assert taps(server, phone, 3)[1:] == [Tap("Ann", "client", first), Tap("Ann", "client", second)]


def test_the_holder_gets_the_answer_box_and_the_losing_team_feels_the_bang(server, device):
    ticking = View(theme="bomb", people=(Person("Ann", 0, "Red"),), headline="ART", turn="Red", ticking=True)
    server.publish({"Ann": replace(ticking, turn="Blue")})
    phone = device(script="window.buzzes = []; navigator.vibrate = (it) => buzzes.push(it)").sit("Ann")
    expect(phone.button("Send")).to_be_hidden()
    server.publish({"Ann": replace(ticking, your_turn=True, wants_answer=True)})
    expect(phone.page.get_by_text("You have the bomb!")).to_be_visible()
    expect(phone.button("Send")).to_be_in_viewport()
    phone.page.get_by_role("textbox").fill("car")
    server.publish(
        {"Ann": replace(ticking, ticking=False, spotlight=Spotlight("bang", "Boom!", "", ("Red",)))}
    )
    expect(phone.page.get_by_text("Boom!")).to_be_visible()
    expect(phone.page.get_by_role("textbox")).to_have_value("")
    turn, bang = phone.page.evaluate("buzzes")
    assert sum(bang) > turn


def test_a_question_stands_once_a_reply_goes_away_and_subtitles_come_when_asked_for(server, device):
    server.publish({"Ann": View()})
    phone, question = device().sit("Ann"), "May Bob sit down?"
    page = phone.page
    page.clock.install(time=0)
    told = View(notice=question, caption=f"Hello. {question}", reply=("Ann leads.", question), heard="undo")
    server.publish({"Ann": told})
    expect(page.get_by_text("Ann leads.")).to_be_visible()
    assert page.inner_text("body").count(question) == 1 and "undo" not in page.inner_text("body")
    assert page.locator("#caption").bounding_box()["height"] <= 1
    phone.button("Subtitles").click()
    expect(page.get_by_text("Hello.")).to_be_in_viewport(ratio=1)
    page.clock.run_for(10_000)
    expect(page.get_by_text("Ann leads.")).to_have_count(0)


def test_every_page_says_that_the_table_is_recorded(server, device):
    server.publish(dict.fromkeys((TABLE, "Ann"), View(recording="Recording is on")))
    for each in (device(TV), device(), device().sit("Ann")):
        expect(each.page.get_by_text("Recording is on")).to_be_in_viewport(ratio=1)
