from concurrent.futures import ThreadPoolExecutor

import pytest

from host.errors import HostError
from host.lexicon.database import open_compiled


@pytest.fixture
def models(tmp_path, monkeypatch):
    (tmp_path / "tiny_source.py").write_text(
        "def fill(connection):\n    connection.execute('CREATE TABLE words AS SELECT 7')\n"
    )
    (tmp_path / "failing_source.py").write_text("def fill(connection):\n    raise OSError('disk full')\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PARTY_HOST_MODELS", str(tmp_path / "my models #1"))
    return tmp_path / "my models #1"


def read(version=1, source="tiny_source"):
    return open_compiled("tiny", version, source, "tiny list").rows("SELECT * FROM words")


def test_it_is_compiled_once_however_many_ask(models, capsys):
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(read, [1, 1, 1])) == [[(7,)]] * 3
    assert read() == [(7,)]
    assert capsys.readouterr().err.count("Preparing") == 1


def test_a_new_version_replaces_the_old(models):
    read(1)
    read(2)
    assert [file.name for file in models.rglob("*.sqlite")] == ["tiny-2.sqlite"]


def test_a_cut_off_file_is_compiled_again(models):
    read()
    file = models / "words" / "tiny-1.sqlite"
    file.write_bytes(file.read_bytes()[:5000])
    assert read() == [(7,)]


def test_it_goes_to_the_data_folder_if_the_models_folder_cannot_be_written(models, data_dir):
    models.touch()  # a file in the folder's place stops even root
    assert read() == [(7,)]
    assert (data_dir / "words" / "tiny-1.sqlite").exists()


def test_it_works_with_neither_folder(models, monkeypatch, capsys):
    models.touch()
    monkeypatch.setenv("PARTY_HOST_DATA", str(models))
    assert read() == [(7,)]
    assert "Cannot keep the tiny list" in capsys.readouterr().err


def test_a_failed_build_is_one_line_and_leaves_nothing(models):
    with pytest.raises(HostError, match="disk full"):
        read(source="failing_source")
    assert {file.suffix for file in (models / "words").iterdir()} <= {".lock"}
