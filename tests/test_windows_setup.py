"""The set-up's Windows branches, over stand-ins for winget and the system's folders."""

import importlib
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def need_on_windows(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    system_packages = importlib.import_module("system_packages")
    (tmp_path / "winget").write_text(f'#!/bin/sh\necho "$*" >>"{tmp_path}/calls"\nexit 1\n')
    (tmp_path / "winget").chmod(0o755)
    for variable in ("PATH", "SYSTEMROOT", "PROGRAMFILES"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(system_packages, "sys", type("Windows", (), {"platform": "win32", "stderr": None}))

    def need(terminal):
        monkeypatch.setattr(system_packages, "on_terminal", lambda: terminal)
        system_packages.need(system_packages.TO_PLAY["win32"], tmp_path)

    return need


def test_winget_is_tried_once_and_only_on_a_terminal(need_on_windows, tmp_path, capsys):
    wanted = "install --exact --source winget Microsoft.VCRedist.2015+.x64 eSpeak-NG.eSpeak-NG\n"
    need_on_windows(terminal=False)
    assert capsys.readouterr().err.endswith(f"To install, type: winget {wanted}")
    assert not (tmp_path / "calls").exists()
    need_on_windows(terminal=True)
    need_on_windows(terminal=True)
    assert (tmp_path / "calls").read_text() == wanted


def test_espeak_is_found_where_its_installer_puts_it(need_on_windows, tmp_path, capsys):
    for file in (tmp_path / "eSpeak NG" / "espeak-ng", tmp_path / "System32" / "msvcp140.dll"):
        file.parent.mkdir()
        file.touch(0o755)
    need_on_windows(terminal=True)
    assert capsys.readouterr().err == ""
    assert os.environ["PATH"].endswith("eSpeak NG")
