import codecs
import contextlib
import csv
import datetime
import io
import unicodedata
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from host.decks.audience import deck_for
from host.decks.clients import make_client
from host.decks.deck import Deck
from host.decks.importing.encoding import decode, refuse_garbled
from host.decks.importing.sheet import MAX_CELL, MAX_FILE_MB, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MB
from host.decks.importing.user_deck import read_deck
from host.engine.cards import ACTIVITIES, CategoryTask, LetterTask, Term
from host.errors import HostError

FIXTURE = Path(__file__).parent / "fixtures" / "deck-v1.csv"
CLEAN, CLIENTS = FIXTURE.read_text(encoding="utf-8").split("\n\n")
ROWS = list(csv.reader(CLEAN.splitlines()))
CARDS = Deck(
    (
        Term("draw", "garden shed", 4),
        Term("draw", "jalapeño pepper", 5, open=True),
        Term("explain", "crème brûlée", 3),
        Term("explain", "ready, steady, go", 5),
        Term("mime", "folding a map", 3, open=True),
    ),
    (LetterTask("ÜBE", value=4), CategoryTask("in Oma's kitchen", 4, ("kettle", "rosé wine", "egg timer"))),
)
WILMA = make_client(
    "en", "Wilma", "woman", 41, "beekeeper", "patient", "always late", "old maps", "to sail round the world"
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "deck"

    def read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_deck(path, "en")

    return read


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def with_sheet_xml(data, change):
    changed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith("sheet1.xml") else old.read(name))
    return changed.getvalue()


def in_german(text):
    words = {
        "kind,text,value,open,answers": "Art,Begriff,Punkte,Offene Runde,Antworten",
        "draw,": "Zeichnen,",
        "explain,": "Erklären,",
        "mime,": "Pantomime,",
        "letters,": "Buchstaben,",
        "category,": "Kategorie,",
        ",yes,": ",WAHR,",
        ",no,": ",nein,",
    }
    for english, german in words.items():
        text = text.replace(english, german)
    return text


SEMICOLONS = table(ROWS, delimiter=";")
ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850")
SAVED_AS = {
    **{encoding: CLEAN.encode(encoding) for encoding in ENCODINGS},
    "Excel's Macintosh format": CLEAN.replace("\n", "\r").encode("mac_roman"),
    "mixed encodings": CLEAN[:140].encode() + CLEAN[140:].encode("cp1252"),
    "UTF-8 misread and saved again": codecs.BOM_UTF8 + CLEAN.encode().decode("cp1252").encode(),
    "semicolons": SEMICOLONS,
    "tabs": table(ROWS, delimiter="\t"),
    "all quoted": table(ROWS, quoting=csv.QUOTE_ALL),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "sep line": "sep=;\n" + SEMICOLONS,
    "sep line with an unusual separator": "sep=~\n" + table(ROWS, delimiter="~"),
    "decimal commas": SEMICOLONS.replace(";4;", ";4,0;"),
    "decimal points": CLEAN.replace(",4,", ",4.0,"),
    "x and blank": CLEAN.replace(",yes,", ",x,").replace(",no,", ",,"),
    "TRUE and FALSE": CLEAN.replace(",yes,", ",TRUE,").replace(",no,", ",FALSE,"),
    "1 and 0": CLEAN.replace(",yes,", ",1.0,").replace(",no,", ",0,"),
    "ticks": CLEAN.replace(",yes,", ",✓,").replace(",no,", ",-,"),
    "header case and hints": CLEAN.replace("kind,text,value", " KIND ,Text,Value (3-5)"),
    "kinds headed Category": CLEAN.replace("kind,", "Category,"),
    "column order": table(row[::-1] for row in ROWS),
    "extra column": table([["notes", *ROWS[0]], *(["mine", *row] for row in ROWS[1:])]),
    "title and empty rows": "Our cards, 2nd try\n\n" + CLEAN.replace("\n", "\n,,,,\n\n"),
    "export details": "Name,Words\n" + CLEAN,
    "totals": CLEAN + "\nTotal,,28,,",
    "comment": CLEAN + "\n# more later, perhaps",
    "repeated header": table([*ROWS[:3], ROWS[0], *ROWS[3:]]),
    "no header": table(ROWS[1:]),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "curly apostrophe": CLEAN.replace("'", "’"),
    "control characters": CLEAN.replace("garden", "\x1b[31mgar\u202eden\x07\x9b\0"),
    "answers in cells of their own": CLEAN.replace("|", ","),
    "German": in_german(CLEAN).encode("cp1252"),
    "Markdown": "".join(f"| {' | '.join(row)} |\n" for row in [ROWS[0], ["---"] * 5, *ROWS[1:]]),
    "whole rows quoted": table([line] for line in CLEAN.splitlines()),
    "workbook": workbook(Cards=ROWS),
    "workbook with margins": workbook(Cards=[[], *([None, *row] for row in ROWS)]),
    "workbook in one column": workbook(Cards=[[line] for line in CLEAN.splitlines()]),
    "workbook with several sheets": workbook(
        hidden=["Old"], Notes=[["Bring crisps"]], Terms=ROWS[:6], Bomb=[ROWS[0], *ROWS[6:]], Old=ROWS[:2]
    ),
}


def test_the_documented_format_stays_readable():
    assert read_deck(FIXTURE, "en") == (Deck(CARDS.terms, CARDS.bombs, (WILMA,)), [])


@pytest.mark.parametrize("way", SAVED_AS)
def test_files_as_people_save_them_read_like_clean_ones(read, way):
    assert read(SAVED_AS[way])[0] == CARDS


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
def test_a_german_deck_in_a_legacy_encoding(read, encoding):
    deck, warnings = read("kind,text\ndraw,Käsekuchen\nmime,Zähne putzen\ndraw,Schlüssel\n".encode(encoding))
    assert [term.text for term in deck.terms] == ["Käsekuchen", "Zähne putzen", "Schlüssel"]
    assert bool(warnings) == (encoding != "cp1252")


def test_the_mac_format_as_excel_saves_it(read):
    deck, _ = read("kind,text\rdraw,café\rmime,piñata\r".encode("mac_roman"))
    assert [term.text for term in deck.terms] == ["café", "piñata"]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "cp850"])
@pytest.mark.parametrize(
    "terms",
    ["café,piñata", "Pokémon", "crème brûlée", "déjà vu", "façade,naïve", "Glühbirne", "kalte Füße,Käse"],
)
def test_a_short_deck_in_a_code_page_is_read_right_or_refused_for_its_encoding(read, terms, encoding):
    text = "kind,text\n" + "".join(f"draw,{term}\n" for term in terms.split(","))
    try:
        assert [term.text for term in read(text.encode(encoding))[0].terms] == terms.split(",")
    except HostError as error:
        assert "row 2" in str(error) and "encoding" in str(error) and "UTF-8" in str(error)


@pytest.mark.parametrize(
    "term", ["Oma’s “best” hat…", "„Größe“ – 5 m²", "£5 note", "20 °C", "TÜV", "¿Qué?", "Baden–Württemberg"]
)
def test_unusual_typing_is_not_taken_for_a_wrong_encoding(term):
    refuse_garbled([("row 2", term)], "cp1252")
    with pytest.raises(HostError, match='row 3: "cafŽ"'):
        refuse_garbled([("row 2", term), ("row 3", "cafŽ")], "cp1252")


def test_an_odd_word_is_kept_in_unicode_or_among_sound_ones(read):
    assert read("draw: cafŽ")[0].terms == (Term("draw", "cafŽ"),)
    terms = ["Käsekuchen", "Zähne putzen", "Schlüssel", "Größe", "eÜbung"]
    assert [term.text for term in read("\n".join(terms).encode("cp1252"))[0].terms] == terms


def test_a_bare_word_taken_for_a_heading_is_pointed_out(read):
    deck, warnings = read("sketch\nsand dune")
    assert deck.terms == (Term("draw", "sand dune"),)
    assert 'row 1: "sketch" was read as a heading' in warnings[0]


def test_an_emoji_stays_whole(read):
    assert read("draw: paint\u200der 👩\u200d🎨")[0].terms == (Term("draw", "painter 👩\u200d🎨"),)


def test_a_clients_age_and_sex_as_people_write_them(read):
    assert read(CLIENTS.replace("woman,41", "F.,4.1E+01"))[0].clients == (WILMA,)


def test_clients_can_share_a_table_with_terms(read):
    header, wilma = CLIENTS.splitlines()
    deck, _ = read(f"kind,{header.replace('name', 'text')}\nclient,{wilma}\nmime,tug of war\n")
    assert deck == Deck((Term("mime", "tug of war"),), (), (WILMA,))


def test_a_plain_list_takes_kinds_from_headings_and_prefixes(read):
    deck, warnings = read(
        '# Ours\n"wait, and see"\n\n## Mime\n- tug of war\n2. air guitar\ndraw: sand dune\n'
        "letters:oun:not-end\nCategory:\nin our garden\n"
    )
    assert [(term.kind, term.text) for term in deck.terms] == [
        ("explain", "wait, and see"),
        ("mime", "tug of war"),
        ("mime", "air guitar"),
        ("draw", "sand dune"),
    ]
    assert deck.bombs == (LetterTask("OUN"), CategoryTask("in our garden"))
    assert len(warnings) == 1 and "row 2" in warnings[0]


@pytest.mark.parametrize(
    "content",
    [
        "Draw;Mime\nsand dune;tug of war\n;air guitar\n",
        workbook(Draw=[["sand dune"]], Mime=[["text", "value"], ["tug of war", 3], ["air guitar"]]),
    ],
    ids=["columns", "sheets"],
)
def test_a_column_or_sheet_can_name_the_kind(read, content):
    terms = (Term("draw", "sand dune"), Term("mime", "tug of war"), Term("mime", "air guitar"))
    assert read(content)[0].terms == terms


def test_formulas_give_their_saved_results(read):
    data = workbook(Cards=[ROWS[0], ["draw", "sand dune", "=2+2", True], ["mime", "air guitar", 5.0, "=Z9"]])
    with pytest.raises(HostError, match="row 2: the value is a formula with no saved result"):
        read(data)

    def calculated(xml):
        xml = xml.replace(b"<v />", b"<v/>").replace(b"<v></v>", b"<v/>")
        return xml.replace(b"2+2</f><v/>", b"2+2</f><v>4</v>").replace(b'r="D3"', b'r="D3" t="str"')

    deck, _ = read(with_sheet_xml(data, calculated))
    assert deck.terms == (Term("draw", "sand dune", 4, open=True), Term("mime", "air guitar", 5))


FAULTS = {
    'row 3: "drew" is not a kind': "kind,text\ndraw,a b\ndrew,c d",
    "row 2: it has no kind": "kind,text\n,a b",
    'row 2: the value "4.5"': "kind,text,value\ndraw,a b,4.5",
    'row 2: the value "9".*Also check row 3': "kind,text,value\ndraw,a b,9\ndraw,c d,NaN",
    'row 2: the value "and see".*quotation': "kind,text,value\nexplain,wait, and see",
    "row 2: .*slipped": "kind,text,value,open,answers\ndraw,a b,4,0,yes,",
    "row 1: spaces do not separate": "kind text\ndraw cat",
    "it is JSON": '{"draw": ["cat"]}',
    "row 2: it has more cells": "kind,text\nexplain,wait, and see",
    'row 2: "maybe"': "kind,text,open\ndraw,a b,maybe",
    'row 2: "A4" is not a letter': "kind,text\nletters,A4",
    "row 2: .*error #REF!": "kind,text\ndraw,#REF!",
    "row 2: a quotation mark": 'kind,text\ndraw,"a b\nmime,c d"\n',
    "row 3: a quotation mark": 'kind,text\ndraw,a b\nmime,"c d',
    "row 3: its separator differs": "kind,text\ndraw,a b\nmime;c d",
    "row 1: .*no column text": "kind,value\ndraw,3",
    "row 1: .*no column aim": CLIENTS.replace(",aim", ""),
    "row 1: .*both head the text": "kind,text,term\ndraw,a,b",
    "row 1: .*no header": "sand dune,draw\nair guitar,mime",
    "row 1: this looks like a table": "sand dune;3\nair guitar;4",
    'row 2: the heading "Drw:"': "sand dune\nDrw:\nair guitar",
    "row 2: Wilma's age": CLIENTS.replace("41", "12"),
    "row 2: .*80 characters": "kind,text\ndraw," + "long " * 20,
    'sheet "B", row 2: the text has become a date': workbook(
        A=ROWS, B=[ROWS[0], ["draw", datetime.date(2020, 4, 1)]]
    ),
    "none of its sheets": workbook(A=[["sand dune"]], B=[["Bring crisps"]]),
    "has no cards": "kind,text\n",
    "it has no cards": "",
    "damaged, or not an Excel": workbook(Cards=ROWS)[:900],
    "cut off": CLEAN.encode("utf-16")[:-1],
    'row 2: "cafŽ" looks garbled.*encoding': "kind,text\ndraw,café\nmime,piñata\n".encode("mac_roman"),
    "old Office": b"\xd0\xcf\x11\xe0\xa1\xb1",
    "not a text file": bytes(range(256)) * 9,
}


@pytest.mark.parametrize("message", FAULTS)
def test_what_is_ambiguous_names_its_row_and_cause(read, message):
    with pytest.raises(HostError, match=message):
        read(FAULTS[message])


def _with_many_rows(xml):
    return xml.replace(b"</sheetData>", b"<row><c/></row>" * MAX_ROWS + b"</sheetData>")


PAST_A_LIMIT = {
    f"over {MAX_FILE_MB} MB": lambda: b"a" * (MAX_FILE_MB * 2**20 + 1),
    "over 50,000 rows": lambda: "kind,text\n" + "draw,a\n" * MAX_ROWS,
    "50,000 rows": lambda: with_sheet_xml(workbook(A=ROWS), _with_many_rows),
    "row 2: a cell is over": lambda: "kind,text\ndraw," + "a" * (MAX_CELL + 1),
    "200 columns": lambda: "kind,text\ndraw" + ",a" * 200,
    "unpacks": lambda: with_sheet_xml(workbook(A=ROWS), lambda xml: xml + b" " * MAX_UNPACKED_MB * 2**20),
    "50 sheets": lambda: workbook(**{f"S{n}": [] for n in range(MAX_SHEETS + 1)}),
}


@pytest.mark.parametrize("message", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(read, message):
    with pytest.raises(HostError, match=message):
        read(PAST_A_LIMIT[message]())


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_a_path_that_is_no_file_is_named(tmp_path, name):
    with pytest.raises(HostError, match="cannot be read"):
        read_deck(tmp_path / name, "en")


def test_duplicates_are_dropped_with_a_few_warnings(read):
    deck, warnings = read("kind,text,value\ndraw,sand dune,4\n" + "draw,Sand-Dune,5\n" * 9)
    assert deck.terms == (Term("draw", "sand dune", 4),)
    assert "row 3" in warnings[0] and "duplicate of row 2" in warnings[0]
    assert len(warnings) == 6 and "4 more" in warnings[-1]


WORDS = st.from_regex(r"[a-zäé][a-zß,;\"'|]{0,6}( [a-z]{1,5}){0,2}", fullmatch=True)
TERMS = st.builds(Term, st.sampled_from(ACTIVITIES), WORDS, st.integers(3, 5), st.booleans())


@settings(max_examples=60, deadline=None)
@given(TERMS, st.sampled_from(",;\t"), st.sampled_from(ENCODINGS[:5]), st.permutations(range(4)))
def test_any_term_survives_any_way_of_saving(read, term, separator, encoding, order):
    rows = [ROWS[0], [term.kind, term.text, term.value, term.open]]
    text = table(([row[at] for at in order] for row in rows), delimiter=separator)
    assert read(text.encode(encoding))[0].terms == (term,)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_a_lone_accented_term_survives_the_windows_code_page(lang):
    """A code page is told by how likely the letters are, so it takes real words and not random ones."""
    for term in (it for it in deck_for(lang, "adults").terms if not it.text.isascii()):
        text = table([ROWS[0], [term.kind, term.text, term.value, term.open]])
        assert decode(text.encode("cp1252"))[0] == text


PIECES = st.sampled_from(
    [*ROWS[0], *ACTIVITIES, "letters", "category", "client", "name", "sex", "sep=", *',,;\t\n\n":#4\x1b\x9b']
)


@settings(max_examples=300, deadline=None)
@given(
    st.sampled_from(["", "kind,text\ndraw,", CLIENTS]), st.lists(PIECES | st.text(max_size=3), max_size=20)
)
def test_any_text_gives_printable_cards_or_one_printable_line(read, start, pieces):
    try:
        deck, shown = read(start + "".join(pieces))
        shown += [term.text for term in deck.terms] + [str(task) for task in deck.bombs]
    except HostError as error:
        shown = [str(error)]
    assert not [c for line in shown for c in line if unicodedata.category(c) == "Cc"]


@settings(max_examples=40, deadline=None)
@given(st.integers(0, 1500), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook_never_gives_a_traceback(read, at, noise):
    data = with_sheet_xml(SAVED_AS["workbook"], lambda xml: xml[:at] + noise + xml[at:])
    with contextlib.suppress(HostError):
        assert read(data)[0] != Deck()
