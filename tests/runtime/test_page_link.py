import shutil
from pathlib import Path

from host.runtime.page import Page
from host.runtime.saves import page_link


def test_format_1_opens_and_a_damaged_file_only_costs_a_new_link(data_dir):
    shutil.copy(Path(__file__).parent / "fixtures/page-1.json", data_dir / "page.json")
    assert page_link.load().link.seats == {"a-token": "Ann"}
    assert Page().had_phones(Path("a-game.jsonl"))
    (data_dir / "page.json").write_text('{"link"')
    assert not Page().had_phones(Path("a-game.jsonl"))
