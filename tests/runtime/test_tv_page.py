import queue
import webbrowser

import pytest

from host.cli.main import main
from host.runtime.page import Page


@pytest.fixture
def page(monkeypatch):
    monkeypatch.setenv("PARTY_HOST_BIND", "127.0.0.1")
    page = Page()
    page.open("en", 0, None)
    yield page
    page.close()


def test_the_browser_gets_the_tables_page(page, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.put(url) or True)
    page.show_in_browser("en", lambda text: None)
    assert opened.get(timeout=20) == page.server.table_url


def test_without_a_browser_the_link_is_named(page, monkeypatch):
    notes = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", lambda url: False)
    page.show_in_browser("en", notes.put)
    assert any(page.server.table_url in notes.get(timeout=20) for _ in range(2))


def test_the_flag_needs_the_pages(capsys):
    assert main(["play", "bomb", "--type", "--tv", "--no-phones"]) != 0
    assert "--tv needs" in capsys.readouterr().err
