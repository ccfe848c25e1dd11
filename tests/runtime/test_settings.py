import locale
import sys
from pathlib import Path

import pytest

from host.errors import HostError
from host.runtime.settings import change_settings, load_settings, locale_language, settings_file

FORMAT_1 = (Path(__file__).parent / "fixtures" / "settings-format-1.toml").read_text()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_1_opens_however_it_was_saved(encoding):
    settings_file().write_bytes(FORMAT_1.replace("USB", "Büro").replace("\n", "\r\n").encode(encoding))
    settings = load_settings()
    assert (settings.lang, settings.input, settings.output, settings.volume) == ("de", "Büro Audio", 3, 0.8)
    assert (settings.rules.hourglass, settings.rules.secrets, settings.rules.short) == (90, "paper", True)


def test_a_change_keeps_the_rest_and_the_comments():
    settings_file().write_text(FORMAT_1)
    change_settings({"lang": "en", "rounds": "12", "rules.fuse": ""})
    settings = load_settings()
    assert (settings.lang, settings.rules.rounds, settings.rules.fuse, settings.port) == (
        "en",
        12,
        None,
        9000,
    )
    assert "# the way we play" in settings_file().read_text()


def test_a_wrong_change_writes_nothing():
    with pytest.raises(HostError, match="volume"):
        change_settings({"lang": "de", "volume": "11"})
    assert not settings_file().exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("colour = 1", "no setting `colour`"),
        ("lang = 'fr'", "en or de"),
        ("[rules]\nrounds = 0", "rules.rounds"),
        ("lang = ", "not valid TOML"),
        ("format = 2", "newer"),
        ("#" * 70_000, "64 KB"),
    ],
    ids=["unknown", "language", "range", "syntax", "newer", "huge"],
)
def test_a_wrong_file_names_the_cause(text, cause):
    settings_file().write_text(text)
    with pytest.raises(HostError, match=cause):
        load_settings()


@pytest.fixture
def no_locale_variables(monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("name", "lang"),
    [
        ("de_AT.UTF-8", "de"),
        ("de", "de"),
        ("fr_FR", "en"),
        ("C.UTF-8", "en"),
        ("den_CA", "en"),
        ("fr:de_CH:en", "de"),
        ("en_GB:de", "en"),
    ],
)
def test_the_locale_picks_the_language(no_locale_variables, monkeypatch, name, lang):
    monkeypatch.setenv("LANGUAGE" if ":" in name else "LANG", name)
    assert locale_language() == lang


@pytest.mark.parametrize(
    ("name", "lang"),
    [
        ("German_Germany.1252", "de"),
        ("German_Austria.1252", "de"),
        ("German_Switzerland.1252", "de"),
        ("German_Liechtenstein.utf8", "de"),
        ("de-AT", "de"),
        ("English_Germany.1252", "en"),
        ("Norwegian Bokmål_Norway.1252", "en"),
    ],
)
def test_a_windows_locale_picks_the_language(no_locale_variables, monkeypatch, name, lang):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(locale, "_setlocale", lambda *_: name)
        assert locale_language() == lang


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("listed", "lang"), [('"de-IT",\n "en-US"', "de"), ('"gsw-CH",\n de', "de"), ('"en-DE",\n "de-DE"', "en")]
)
def test_macos_is_asked_when_the_terminal_names_no_language(
    no_locale_variables, monkeypatch, tmp_path, listed, lang
):
    (tmp_path / "defaults").write_text(f"#!/bin/sh\necho '(\n {listed}\n)'\n")
    (tmp_path / "defaults").chmod(0o755)
    with monkeypatch.context() as macos:
        macos.setenv("PATH", str(tmp_path))
        macos.setattr(sys, "platform", "darwin")
        assert locale_language() == lang


def test_the_language_may_be_in_capitals():
    change_settings({"lang": "DE"})
    assert load_settings().lang == "de"
