"""The real product, played from phones alone in real Chromium."""

import contextlib

from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect

from testkit.hosted_game import HostedGame

NAMES = ("Ann", "Bob", "Cy", "Di")


def tap_twice(phone, label):
    phone.button(label).dblclick(delay=40)


def main_buttons(phone):
    return [button for button in phone.view["buttons"] if not button["in_menu"]]


def play_until(game, phones, wanted, is_done):
    """Double-taps the first wanted button that any phone offers."""

    def offered():
        return [(it, each) for it in phones for each in main_buttons(it) if each["command"] in wanted]

    while game.until(lambda: is_done() or offered()) and not is_done():
        for phone, button in offered()[:1]:
            moment = phone.view["moment"]
            with contextlib.suppress(PageTimeout):  # the game has moved on meanwhile
                phone.control(button).dblclick(delay=40, timeout=2500)
                game.until(lambda phone=phone, moment=moment: phone.view["moment"] != moment)


def test_an_evening_with_double_taps_keeps_one_link(browser, tmp_path):
    flags = ["--seed", "1", "--rounds", "1", "--fuse", "1", "--goal", "10", "--port", "0"]
    with HostedGame(browser, tmp_path, *flags) as game:
        tv, phones = game.tv(), [game.phone().join(name) for name in NAMES]
        ann, bob, *_ = phones
        assert game.events()[0]["event"] == "page_ready"
        tap_twice(ann, "Deutsch")
        expect(ann.button("English")).to_be_visible()
        tap_twice(bob, "English")
        expect(ann.button("Deutsch")).to_be_visible()  # the game has one name in both
        for label in ("Tick Tack Bumm!", "Same players", "No"):
            tap_twice(ann, label)
        play_until(game, phones, ["next"], lambda: game.events("game_over"))
        expect(tv.page.locator(".trophy")).to_be_visible()
        winner = phones[NAMES.index(game.events("game_over")[0]["winners"][0])]
        expect(winner.page.get_by_text("You win!")).to_be_visible()

        for label in ("Other game", "Let's Party!", "Same players", "No", "Join team Blue"):
            tap_twice(ann, label)
        tap_twice(
            game.until(
                lambda: next((it for it in phones if "Join team Red" in str(it.view) and it != ann), None)
            ),
            "Join team Red",
        )
        play_until(game, phones, ["next"], lambda: game.events("task_started"))
        assert not game.events("task_ended")
        play_until(game, phones, ["solved"], lambda: game.events("task_ended"))
        assert len(game.events("task_ended")) == 1

        ann.write("switch to Punk seeks Lady")
        play_until(game, phones, ["yes"], lambda: all(it.view["tiles"] for it in phones))
        play_until(game, phones, ["no", "next"], lambda: len(game.events("game_started")) == 3)
        moves = ["client", "trait", "choose", "object", "done", "tip"]
        play_until(game, phones, moves, lambda: game.events("barometer"))
        assert len(game.events("barometer")[0]["tips"]) == len(NAMES) and not game.events("undone")
        expect(ann.page.locator(".barometer").first).to_be_visible()
        assert len(game.events("page_ready")) == 1

        game.crash()
        expect(ann.page.get_by_text("Looking for the host")).to_be_visible()
        expect(tv.page.locator("#offline")).to_be_visible()
        with HostedGame(browser, tmp_path, "resume"):
            game.until(lambda: game.events("game_resumed"))
            expect(tv.page.locator("#offline")).to_be_hidden()
            expect(ann.page.locator("#offline")).to_be_hidden()
            expect(ann.page.locator(".slip img").nth(5)).to_be_attached()
        first, second = game.events("page_ready")
        assert {**first, "t": 0} == {**second, "t": 0}
        assert [error for device in game.devices for error in device.errors] == []


def test_a_resumed_bomb_game_keeps_its_page_and_seats(browser, tmp_path):
    with HostedGame(
        browser, tmp_path, "play", "bomb", "--players", "Ann,Bob", "--phones", "--port", "0"
    ) as game:
        ann = game.phone("Ann")
        assert not game.events("bomb_lit")
        game.phone("Bob")
        game.until(lambda: game.events("bomb_lit") and ann.view["ticking"])
        game.crash()
        with HostedGame(browser, tmp_path, "resume"):
            game.until(lambda: game.events("paused"))
            ann.button("Resume").click()
            game.until(lambda: game.events("resumed"))
