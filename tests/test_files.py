"""Writing files in one step, and reading YAML."""

import os

import pytest

from host.errors import HostError
from host.files import read_yaml, replacing, write_file


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    write_file(tmp_path / "kept", b"old")
    with pytest.raises(OSError, match="full"), replacing(tmp_path / "kept") as draft:
        draft.write_bytes(b"half")
        raise OSError("full")
    assert [(it.name, it.read_bytes()) for it in tmp_path.iterdir()] == [("kept", b"old")]


def test_a_folder_appears_whole(tmp_path):
    with replacing(tmp_path / "model") as draft:
        draft.mkdir()
        (draft / "weights").write_bytes(b"1")
        assert not (tmp_path / "model").exists()
    assert (tmp_path / "model" / "weights").read_bytes() == b"1"


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_only_its_owner_may_read_a_private_file(tmp_path):
    write_file(tmp_path / "key", b"secret", private=True)
    assert (tmp_path / "key").stat().st_mode & 0o777 == 0o600


def test_yaml_scalars_are_words_unless_the_shape_says_otherwise(tmp_path):
    file = tmp_path / "words.yaml"
    file.write_text("no: 3")
    assert read_yaml(file) == {"no": "3"}
    assert read_yaml(file, dict[str, int]) == {"no": 3}
    with pytest.raises(HostError, match=r"Mend .*words\.yaml"):
        read_yaml(file, list[str])
