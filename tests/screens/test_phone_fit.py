"""Real games' views in real Chromium, on the smallest phone, upright and on its side."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from host.engine.setup import Setup
from host.games import game_for
from host.runtime.evening import Plan
from host.views import NEWCOMER, TABLE, CardFace, Hourglass, View
from testkit.browser import Device
from testkit.table import FakeTable, start

NAMES = ("Maximiliane", "Łukasz", "Nguyễn Thị Hương", "Christopher", "Anna-Katharina", "Ayşegül")
SIZES = ({"width": 320, "height": 568}, {"width": 568, "height": 320})
FAULTS = (Path(__file__).parent / "phone_faults.js").read_text(encoding="utf-8")
SETTLED = "document.fonts.ready.then(() => new Promise(requestAnimationFrame))"


def shape_of(view):
    commands = frozenset(it.command for it in view.buttons if not it.in_menu)
    parts = (view.hourglass, view.ticking, view.notice, view.board, view.wants_answer, view.secrets)
    return (
        commands,
        len(view.cards) // 3,
        any(it.red for it in view.cards),
        view.spotlight and view.spotlight.kind,
        *map(bool, parts),
    )


def views_of_an_evening(lang, names=NAMES):
    """One for each arrangement of parts."""
    found = {}

    def note(table):
        for view in map(table.view, table.seats):
            found.setdefault(shape_of(view), view)

    for game in ("bomb", "party", "punk"):
        table = FakeTable(Plan("menu", Setup("", lang, 1)))
        for name in names:
            table.tap(name, NEWCOMER)
        table.tap(names[0], "no")  # to carrying on an earlier game
        for step in (("game", game), ("done",), ("no",), ("quit",)):
            note(table)
            table.tap(names[0], *step)
        note(table)
        rules = {"secrets": "phones", "goal": 12, "rounds": 2, "fuse": 9, "hourglass": 120}
        table = start(game, *names, lang=lang, seated=names, line_seconds=1, **rules)
        table.tap(names[0], "next")
        table.wait_until(lambda table=table: table.of("game_started"))
        random, actor = Random(1), game_for(table.scene.setup).actor
        while not table.scene.winners or table.evening.emcee.speaking:
            if not (table.evening.emcee.speaking or table.scene.winners) and (
                line := actor(table.scene, random)
            ):
                table.say(line[1])
            note(table)
            table.wait(1)
        for _ in range(20):
            note(table)
            table.wait(1)
    longest = (CardFace("Kreuzfahrtschiffskapitänin im Ruhestand", "Pantomime · 5"),)
    performing = (view for view in found.values() if view.secrets and not view.secrets[0].lines)
    fullest = max(performing, key=lambda it: len(it.buttons))
    return [*found.values(), replace(fullest, secrets=longest, hourglass=Hourglass(120, 120))]


@pytest.mark.parametrize("server", ["de"], indirect=True)  # its words are the longer ones
def test_nothing_scrolls_breaks_or_is_missing(browser, server):
    views, faults = views_of_an_evening("de"), []
    server.publish({TABLE: views[0], **dict.fromkeys(NAMES, View())})
    phone = Device(browser, server.url)
    page = phone.page

    def check(name, labels=()):
        page.evaluate(SETTLED)
        faults.extend((name, page.viewport_size["width"], it) for it in page.evaluate(FAULTS, list(labels)))

    phone.button(NAMES[0]).wait_for()
    for size in SIZES:
        page.set_viewport_size(size)
        check("joining", NAMES)
    phone.sit(NAMES[0])
    for size in SIZES:
        page.set_viewport_size(size)
        for number, view in enumerate(views):
            server.publish({NAMES[0]: replace(view, title=str(number))})
            page.wait_for_function("(mark) => document.title === mark", arg=str(number))
            check(view.headline, (it.card or it.label for it in view.buttons if not it.in_menu))
        page.locator("#open-menu").click()
        check("menu", (it.label for it in views[-1].buttons if it.in_menu))
        page.locator("#close-menu").click()
    phone.context.close()
    assert faults == [] and phone.errors == []
