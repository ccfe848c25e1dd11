import io
import os
import re
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from host.languages import CODES
from host.screens.labels import labels
from host.screens.qr import qr_rows
from host.screens.terminal.big_text import big_text
from host.screens.terminal.console import open_terminal
from host.screens.terminal.drawing import Drawing, Invitation
from host.screens.terminal.keyboard import MAX_LINE
from host.views import CardFace, Hourglass, Person, Pulse, Row, Score, Spotlight, Tile, View

URL = "http://192.168.100.100:8642/abcdefghjkmnpqrs/"
INVITATION = Invitation(URL, URL + "table", tuple(qr_rows(URL)))


def uncoloured(rows):
    return [re.sub(r"\x1b\[[\d;]*m", "", row) for row in rows]


def all_lines(terminal):
    lines, deadline = [], time.monotonic() + 10
    while not terminal.input_ended and time.monotonic() < deadline:
        lines += terminal.lines()
    assert terminal.input_ended
    return lines


def test_every_language_has_every_label():
    assert all(labels(code).keys() == labels("en").keys() for code in CODES)


def test_plain_lines_have_no_secret_no_escape_code_and_no_repeats(capsys):
    out = io.StringIO()
    terminal = open_terminal("en", out, source=io.StringIO())
    view = View(
        headline="ART", turn="Ann\x1b[2J", scores=(Score("Ann", 1),), secrets=(CardFace("lighthouse"),)
    )
    terminal.show(view, 0.1)
    terminal.show(view, 0.9)
    terminal.said("Hello,\nAnn")
    terminal.close()
    assert out.getvalue() == "  [Ann 1]\n  [ART | Ann[2J]\nHost: Hello, Ann\n"
    assert not terminal.shows_secrets
    assert "cannot be shown" in capsys.readouterr().err


def test_long_undecodable_and_unfinished_lines(tmp_path, capsys):
    typed = tmp_path / "typed"
    typed.write_bytes(b"\xef\xbb\xbfone\r\n\n" + b"x" * 300_000 + b"\nb\xffd\x00\nK\xc3\xa4se")
    with typed.open() as source:
        assert all_lines(open_terminal("en", io.StringIO(), source=source)) == ["one", "b\ufffdd", "Käse"]
    assert str(MAX_LINE) in capsys.readouterr().err


def test_no_line_of_a_long_script_is_lost():
    script = [f"word {number}" for number in range(5000)]
    assert all_lines(open_terminal("en", io.StringIO(), source=io.StringIO("\n".join(script)))) == script


def test_no_input_a_closed_pipe_and_a_narrow_encoding_do_no_harm(monkeypatch):
    monkeypatch.setattr("sys.stdin", None)
    reading, writing = os.pipe()
    with open(writing, "w", encoding="ascii") as out:
        terminal = open_terminal("en", out)
        terminal.said("Käse")
        assert os.read(reading, 100) == b"Host: K?se\n"
        os.close(reading)
        terminal.said("Anyone there?")
    assert all_lines(terminal) == []


@pytest.mark.parametrize("invitation", [None, INVITATION])
def test_task_and_holder_are_large_on_a_small_terminal(invitation):
    view = View(
        headline="ART", turn="Jörg", detail="anywhere", scores=(Score("[red]Ann", 2),), words=("cart",)
    )
    picture = "\n".join(uncoloured(Drawing("en").picture(view, 80, 23, "", invitation)))
    for text in ("ART", "Jörg"):
        sizes = filter(None, (big_text(text, 78, height) for height in range(3, 20)))
        assert any(all(row in picture for row in rows) for rows in sizes)
    assert all(text in picture for text in ("[red]Ann 2", "anywhere", "cart"))
    assert all(row in picture for row in INVITATION.qr) == (invitation is not None)


def test_a_lobby_shows_its_teams_and_rules():
    view = View(people=(Person("Ann", 0, "Red"), Person("Bob", 1, "Red")), rules=("Short game",))
    picture = "".join(uncoloured(Drawing("en").picture(view, 80, 23)))
    assert "Red: Ann, Bob" in picture and "Short game" in picture


def test_text_that_has_no_large_letters_is_still_shown():
    assert any("Дима" in row for row in Drawing("en").picture(View(turn="Дима"), 80, 23))


@settings(max_examples=40, deadline=None)
@given(
    st.text() | st.text("aÄ \x1b[]/"), st.integers(1, 160), st.integers(1, 50), st.booleans(), st.booleans()
)
def test_any_text_stays_text_and_fits_any_terminal(text, width, height, invited, secret):
    cards = (CardFace(text, text, ((text, text),)),) * 2
    view = View(
        **dict.fromkeys(("title", "headline", "detail", "turn"), text),
        spotlight=Spotlight("bang", text, text, (text,), (Row(text, text, text),)) if invited else None,
        tiles=(Tile(*[text] * 5),),
        scores=(Score(text, 1),) * 3,
        hourglass=Hourglass(5, 0),
        words=(text,),
        cards=cards,
        pulses=(Pulse(text, 7),),
        secrets=cards if secret else (),
        caption=text,
        heard=text,
        notice=text,
    )
    rows = uncoloured(Drawing("de").picture(view, width, height, text, INVITATION if invited else None))
    assert len(rows) == height
    assert all(cell_len(row) <= width and not re.search("[\x00-\x1f\x7f-\x9f]", row) for row in rows)


def test_a_terminal_opened_after_another_gets_the_lines():
    reading, writing = os.pipe()
    with open(reading) as source:
        open_terminal("en", io.StringIO(), source=source).close()
        second = open_terminal("de", io.StringIO(), source=source)
        os.write(writing, b"eins\nzwei\n")
        os.close(writing)
        assert all_lines(second) == ["eins", "zwei"]


def test_a_whole_hand_fits_a_small_terminal():
    traits = tuple(("A label", "a fairly long trait") for _ in range(6))
    hand = tuple(CardFace(f"Client {number}", "woman", traits) for number in range(6))
    picture = "\n".join(Drawing("en").picture(View(secrets=hand), 80, 23))
    assert all(card.title in picture for card in hand)


@pytest.mark.parametrize("secrets", [(), (CardFace("lighthouse"),)])
def test_the_screen_says_that_the_table_is_recorded(secrets):
    view = View(recording="Recording is on", notice="Paused", secrets=secrets)
    assert "Recording is on" in "".join(uncoloured(Drawing("en").picture(view, 80, 24)))


def test_plain_lines_show_a_hand_only_to_somebody_alone():
    def printed(*people):
        out = io.StringIO()
        open_terminal("en", out, source=io.StringIO()).show(
            View(people=people, secrets=(CardFace("Susan"),)), 0
        )
        return out.getvalue()

    assert "Susan" in printed(Person("Ann", 0), Person("Venus", 1, is_bot=True))
    assert "Susan" not in printed(Person("Ann", 0), Person("Bob", 1))


@pytest.mark.parametrize(
    ("view", "text"),
    [
        (View(spotlight=Spotlight("solved", "Yes", rows=(Row("Red", "+4", "a house"),))), "Red +4 (a house)"),
        (View(tiles=(Tile("bomb", "Bomb", "Be quick", "5 min", "1 to 12"),)), "Be quick"),
    ],
)
def test_both_terminals_show_spotlights_and_tiles(view, text):
    out = io.StringIO()
    open_terminal("en", out, source=io.StringIO()).show(view, 0)
    assert text in out.getvalue() and text in "".join(uncoloured(Drawing("en").picture(view, 80, 23)))
