import contextlib
import stat
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.errors import HostError
from host.models import unpack
from host.models.model_files import find_model
from host.models.unpack import copy_folder, unpack_zip


def zipped(folder, members):
    with zipfile.ZipFile(folder / "model.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return folder / "model.zip"


def test_a_zip_made_on_a_mac_gives_its_model(tmp_path):
    members = {"m/": "", "m/am/final.mdl": "weights", "__MACOSX/m/am/final.mdl": "litter"}
    unpack_zip(zipped(tmp_path, members), tmp_path / "out")
    assert find_model(tmp_path / "out", "it") == ("vosk", tmp_path / "out" / "m")
    assert (tmp_path / "out/m/am/final.mdl").read_text() == "weights"


@pytest.mark.parametrize("name", ["../x", "a/../../x", "..\\x", "{tmp}/x", "C:/x", "a/" * 20 + "x"])
def test_an_unsafe_path_stops_everything(tmp_path, name):
    archive = zipped(tmp_path, {"fine": "1", name.format(tmp=tmp_path): "2"})
    with pytest.raises(HostError, match="unsafe"):
        unpack_zip(archive, tmp_path / "out")
    assert list(tmp_path.iterdir()) == [archive]


def test_a_link_is_refused(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(HostError, match="link"):
        unpack_zip(zipped(tmp_path, {link: ".."}), tmp_path / "out")


def test_limits(tmp_path, monkeypatch):
    with pytest.raises(HostError, match="times its size"):
        unpack_zip(zipped(tmp_path, {"zeros": bytes(11_000_000)}), tmp_path / "out")
    with pytest.raises(HostError, match="1000 files"):
        unpack_zip(zipped(tmp_path, {str(n): "" for n in range(1001)}), tmp_path / "out")
    monkeypatch.setattr(unpack, "MAX_BYTES", 100)
    with pytest.raises(HostError, match="holds more"):
        copy_folder(tmp_path, tmp_path / "out")
    assert not (tmp_path / "out").exists()


@given(place=st.integers(0, 10_000), byte=st.integers(0, 255))
def test_a_spoilt_zip_is_refused_or_gives_the_true_content(tmp_path_factory, place, byte):
    folder = tmp_path_factory.mktemp("zip")
    archive = zipped(folder, {zipfile.ZipInfo("m/final.mdl"): "weights" * 9})
    data = bytearray(archive.read_bytes())
    data[place % len(data)] = byte
    archive.write_bytes(data)
    with contextlib.suppress(HostError):
        unpack_zip(archive, folder / "out")
        assert all(file.read_text() == "weights" * 9 for file in (folder / "out").rglob("*.mdl"))
