import argparse

import pytest
from pypdf import PdfReader

from host.cli import print as command
from host.decks.clients import trait_lines
from host.decks.deck import builtin_deck, party_cards
from host.errors import HostError
from host.runtime.settings import Settings


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, lang="en"):
    parser = argparse.ArgumentParser()
    command.configure(parser)
    return command.run(parser.parse_args(arguments, argparse.Namespace(lang=lang, settings=Settings())))


def squeezed(text):
    return "".join(text.split())


def text_of(page):
    return squeezed(page.extract_text())


@pytest.mark.slow
def test_the_whole_deck_is_printed_with_the_numbers_that_the_host_calls(capsys):
    assert run(lang="de") == 0
    pages = PdfReader(capsys.readouterr().out.strip()).pages
    cards = party_cards(builtin_deck("de"))
    assert len(pages) == -(-len(cards) // 9)
    assert round(pages[0].mediabox.width) == 595
    faces = "".join(map(text_of, pages)).split("Let'sParty!")
    for card, before, face in zip(cards, faces[:-1], faces[1:], strict=True):
        assert before.endswith(str(card.number))
        for index, term in enumerate(card.terms):
            assert f"{index % 2 + 1}.{squeezed(term.text)}{term.value}{'OFFEN' * term.open}" in face
        assert face.count("OFFEN") == sum(term.open for term in card.terms)
        assert squeezed(str(card.bomb).split(":")[1]) in face


def test_clients_on_letter_paper():
    run("punk", "--paper", "Letter", "--cards", "10-12", "--out", "clients.pdf")
    (page,) = PdfReader("clients.pdf").pages
    assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    drawing = page.get_contents().get_data()
    assert drawing.count(b" re W n") == 3, "each card has a portrait, cut to its frame"
    for number, client in enumerate(builtin_deck("en").clients[9:12], start=10):
        assert f"{client.name}{number}{client.sex.title()}" in text_of(page)
        assert all(squeezed(label + text) in text_of(page) for label, text in trait_lines(client, "en"))


def print_own(tmp_path, term, *arguments):
    (tmp_path / "own.csv").write_text(f"kind,text\ndraw,{term}\n", encoding="utf-8")
    run("--deck", "own.csv", "--replace", "--cards", "1", "--out", "own.pdf", *arguments)
    return text_of(PdfReader("own.pdf").pages[0])


@pytest.mark.parametrize("term", ["Łódź Straße", "белый медведь", "**big** {nb} <b>top</b>"])
def test_own_cards_are_printed_as_written(tmp_path, term):
    assert squeezed(term) in print_own(tmp_path, term)


@pytest.mark.parametrize(("term", "cause"), [("東京 tower", "--font"), ("שלום world", "right-to-left")])
def test_text_that_cannot_be_printed_is_refused(tmp_path, term, cause):
    with pytest.raises(HostError, match=cause):
        print_own(tmp_path, term)
    assert not (tmp_path / "own.pdf").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "5-2"], "range within"),
        (["--replace"], "--deck"),
        (["--cards", "1", "--out", "missing/cards.pdf"], "cannot be written"),
        (["--cards", "1", "--out", "notes.txt"], "not a PDF"),
        (["--cards", "1", "--font", "notes.txt"], "font"),
    ],
)
def test_bad_arguments_change_no_file(tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(HostError, match=cause):
        run(*arguments)
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert not list(tmp_path.glob("*.p*"))
