import pytest

from host import paths
from host.errors import HostError
from host.lexicon.build.sources import Typos
from host.lexicon.tables import open_tables, pack

ROWS = [(f"wört{number:03}", str(number), "") for number in range(200)]
PACKED = pack({"words": ROWS})


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "shipped", lambda _: tmp_path / "tiny.tables")
    monkeypatch.delenv("PARTY_HOST_INSTALLER", raising=False)
    return tmp_path / "tiny.tables"


def words():
    return open_tables.__wrapped__("tiny")["words"]


def test_every_row_is_found_by_its_key_and_in_order(file):
    file.write_bytes(PACKED)
    table = words()
    assert [(row[0], *table.get(row[0])) for row in ROWS] == ROWS
    assert [table.get(key) for key in ("", "a", "wört", "wört0010", "z")] == [[]] * 5
    assert [key for key, _ in table.starting_at("wört04")] == [row[0] for row in ROWS[40:]]


@pytest.mark.parametrize(
    "content", [None, PACKED[:-9], PACKED[:-9] + bytes(9)], ids=["gone", "cut", "changed"]
)
def test_a_missing_or_damaged_list_says_how_to_mend_it(file, content):
    if content:
        file.write_bytes(content)
    with pytest.raises(HostError, match="run install"):
        words().get("wört199")


def test_a_list_that_the_set_up_left_for_later_is_asked_for(file, monkeypatch):
    script = file.with_name("launch.py")
    script.write_text(
        f"import sys\nassert sys.argv[1:] == ['add']\nopen({str(file)!r}, 'wb').write({PACKED})"
    )
    monkeypatch.setenv("PARTY_HOST_INSTALLER", str(script))
    assert words().get("wört007") == ["7", ""]


def test_a_typo_is_one_slip_away_from_a_far_commoner_word():
    slips = ["gardn", "garde", "graden", "gardens", "garben"]
    zipfs = dict.fromkeys([*slips, "gradne"], 2.2) | {"garden": 4.8, "warden": 4.0}
    typos = Typos(zipfs, {"garden"})
    assert [word for word in zipfs if typos.meant_by(word)] == slips
