"""Real games' views in real Chromium, on a 720p TV."""

from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from host.engine.setup import Setup
from host.games import game_for
from host.languages import CODES
from host.runtime.evening import Plan
from host.views import NEWCOMER, TABLE, Board, Person, Pulse, Row, Score, Spotlight, View
from testkit.browser import TV, Device
from testkit.table import FakeTable, start

NAMES = ("Maximiliane", "Łukasz", "Nguyễn Thị Hương", "Christopher", "Anna-Katharina", "Ayşegül")
PEOPLE = tuple(Person(name, look) for look, name in enumerate(NAMES))
CLOSING = {
    "en": ("who has won the most", "quit", "yes"),
    "de": ("wer hat am meisten gewonnen", "beenden", "ja"),
}
FAULTS = (Path(__file__).parent / "layout_faults.js").read_text(encoding="utf-8")


def views_of_an_evening(lang):
    """One for each arrangement of parts."""
    found = {}

    def note(table):
        view = table.view(TABLE)
        moment = view.spotlight and (view.spotlight.kind, bool(view.spotlight.rows), len(view.pulses))
        traits = max((sum(text != "?" for _, text in card.lines) for card in view.cards), default=0)
        parts = map(bool, (view.hourglass, view.ticking, view.notice, view.board))
        found[moment or (view.theme, len(view.tiles), min(len(view.cards), 4), traits, *parts)] = view

    table = FakeTable(Plan("menu", Setup("", lang, 1)))
    for name in NAMES:
        table.tap(name, NEWCOMER)
    for step in (("game", "party"), ("done",), ("no",), ("undo",)):
        note(table)
        table.tap(NAMES[0], *step)
    for game in ("bomb", "party", "punk"):
        rules = {"goal": 12, "rounds": 2, "fuse": 9}
        table = start(game, *NAMES, lang=lang, secrets="phones", seated=NAMES, line_seconds=1, **rules)
        table.wait(10)
        table.tap(NAMES[0], "next")
        table.wait(10)
        random, actor = Random(1), game_for(table.scene.setup).actor
        while not table.scene.winners:
            if not table.view(TABLE).spotlight and (line := actor(table.scene, random)):
                table.say(line[1])
            note(table)
            table.wait(1)
        for _ in range(10):
            note(table)
            table.wait(1)
    for line in CLOSING[lang]:
        table.say(line)
        note(table)
    return list(found.values())


def fullest_views():
    people = tuple(Person(f"Player {look}", look, f"Team {look % 4}") for look in range(24))
    twelve = tuple(Score(person.name, 3, active=person.look == 5) for person in people[:12])
    rows = tuple(Row(score.name, "3", "three cards") for score in twelve)
    bomb = View(theme="bomb", people=tuple(replace(it, side="") for it in people[:12]), scores=twelve)
    return [
        View(headline="Ready?", people=people),
        replace(bomb, headline="Donaudampfschifffahrt", ticking=True, words=("Wortschlange",) * 60),
        *(
            replace(bomb, spotlight=Spotlight(kind, "The evening", people=("Player 1",), rows=rows[:count]))
            for kind, count in (("winner", 12), ("tally", 12), ("awards", 4))
        ),
    ]


@pytest.fixture
def tv(browser, server):
    """Shows a view, and returns the page once it is drawn."""
    device, marks = Device(browser, server.table_url, TV), iter(range(1000))

    def show(view):
        mark = f"#{next(marks)}."
        server.publish({TABLE: replace(view, heard=mark)})
        device.page.wait_for_function("(mark) => document.body.textContent.includes(mark)", arg=mark)
        device.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        return device.page

    yield show
    device.context.close()
    assert device.errors == []


@pytest.mark.parametrize("server", CODES, indirect=True)
def test_all_can_be_read_from_the_sofa(tv, request):
    views = views_of_an_evening(request.node.callspec.params["server"])
    moments = {view.spotlight.kind for view in views if view.spotlight}
    assert moments >= {"bang", "solved", "barometer", "winner", "tally", "awards"}
    views += fullest_views()
    assert [(view.headline, fault) for view in views for fault in tv(view).evaluate(FAULTS)] == []


def test_pawns_stand_apart_the_needle_moves_on_and_no_sentence_stands_twice(tv):
    race = View(people=PEOPLE, scores=tuple(Score(name, 0) for name in NAMES), board=Board(40))
    page = tv(replace(race, headline="Any objections?", caption="Susan it is. Any objections?"))
    assert page.locator("#caption").text_content() == "Susan it is."
    pawns = [pawn.bounding_box() for pawn in page.locator(".piece circle").all()]
    assert len(pawns) == 6
    assert all(left["x"] + left["width"] <= right["x"] + 1 for left, right in pairwise(pawns))

    page = tv(replace(race, scores=(Score(NAMES[0], 55), Score(NAMES[1], 7)), board=Board(50, 46)))
    assert page.locator(".piece").evaluate_all("(all) => all.map((it) => +it.dataset.space)") == [50, 7]
    assert page.locator(".space").count() == 51
    assert page.locator(".space.last").count() == 4

    def measured(*findings):
        pulse = Pulse("Susan + David", None, len(findings), tuple(Row(it, "+1") for it in findings))
        return tv(replace(race, spotlight=Spotlight("barometer", "Love"), pulses=(pulse,)))

    needle = measured("Age").locator(".needle").element_handle()
    before = needle.bounding_box()
    assert measured("Age", "Job").locator(".rows b").all_text_contents() == ["Age", "Job"]
    assert needle.bounding_box()["x"] > before["x"]


def test_a_question_lies_over_the_game(tv):
    page = tv(View(theme="bomb", people=PEOPLE, headline="ART", ticking=True, notice="Really stop?"))
    box = page.locator("#notice").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", middle) == "notice"
