import shutil
from pathlib import Path

import pytest

from host.engine.cards import CategoryTask
from host.judge.categories.membership import CategoryJudge

PET = CategoryTask("pet")
FILE = "remembered-answers.json"


def test_an_allowed_answer_counts_on_later_evenings_until_it_is_struck():
    assert CategoryJudge("en").fit(PET, "lion") == "misfit"
    CategoryJudge("en").remember(PET, "Lion")
    later = CategoryJudge("en")
    assert later.fit(CategoryTask("pets"), "lions") == "listed"
    assert later.answers(PET)[-1] == "lion"
    assert later.fit(CategoryTask("fruit"), "lion") == "misfit"
    later.forget(PET, "lions")
    assert later.fit(PET, "lion") == CategoryJudge("en").fit(PET, "lion") == "misfit"


def test_two_hosts_keep_each_others_answers():
    first, second = CategoryJudge("en"), CategoryJudge("en")
    first.remember(PET, "lion")
    second.remember(PET, "tiger")
    assert CategoryJudge("en").answers(PET)[-2:] == ("lion", "tiger")


def test_format_1_is_read(data_dir):
    shutil.copy(Path(__file__).parent / "fixtures" / "remembered-answers-1.json", data_dir / FILE)
    assert CategoryJudge("en").fit(PET, "pet rock") == "listed"


@pytest.mark.parametrize("stored", [b"{broken", b'{"version": 2}', b'{"version": 1, "answers": 3}', b"\xff"])
def test_an_unreadable_file_warns_once_and_is_left_alone(data_dir, capsys, stored):
    (data_dir / FILE).write_bytes(stored)
    judge = CategoryJudge("en")
    judge.remember(PET, "lion")
    assert judge.fit(PET, "lion") == "listed"
    assert (data_dir / FILE).read_bytes() == stored
    assert capsys.readouterr().err.count(FILE) == 1


def test_a_folder_that_cannot_be_written_only_warns(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARTY_HOST_DATA", str(tmp_path / "file" / "data"))
    judge = CategoryJudge("en")
    judge.remember(PET, "lion")
    assert judge.fit(PET, "lion") == "listed"
    assert "last only for now" in capsys.readouterr().err
