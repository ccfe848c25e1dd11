"""The settings file. Flags win over it, and it wins over the locale."""

import contextlib
import locale
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from host import paths
from host.decks.importing.encoding import decode
from host.engine.setup import HouseRules
from host.errors import HostError, explained
from host.files import write_file
from host.languages import CODES

FORMAT = 1
MAX_BYTES = 64 * 1024
PHONE = "phone"  # as the input: no sound card is used


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    lang: str | None = None
    input: str | int | None = None
    output: str | int | None = None
    ears: Literal["whisper", "vosk"] | None = None
    model: str | None = None
    voice: Literal["system", "piper", "none"] | None = None
    volume: Annotated[float, msgspec.Meta(ge=0.1, le=2)] = 1.0
    phones: bool | None = None  # None: at the menu, and in games with secrets
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 8642
    rules: HouseRules = HouseRules()


def settings_file() -> Path:
    return paths.data_dir() / "settings.toml"


def load_settings() -> Settings:
    try:
        return _checked(tomllib.loads(_read()), f"in {settings_file()}")
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise HostError(f"{settings_file()} is not valid TOML: {error}. Mend or delete it.") from error


def change_settings(changes: dict[str, str]) -> None:
    """Sets `key` or `rules.key`, keeping the user's comments. An empty value restores the default."""
    import tomlkit
    from filelock import FileLock

    file = settings_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(file.with_suffix(".lock"), timeout=5):
            document = tomlkit.parse(_read())
            document.setdefault("format", FORMAT)
            for dotted, text in changes.items():
                key = dotted.removeprefix("rules.")
                is_rule = key in HouseRules.__struct_fields__
                table: Any = document.setdefault("rules", tomlkit.table()) if is_rule else document
                if text:
                    table[key] = _value(text)
                else:
                    table.pop(key, None)
            _checked(document.unwrap(), "that you gave")
            write_file(file, tomlkit.dumps(document).encode())
    except tomlkit.exceptions.TOMLKitError as error:
        raise HostError(f"{file} is not valid TOML: {error}. Mend or delete it.") from error
    except OSError as error:
        raise HostError(
            f"Cannot write {file}: {error.strerror}. Free some space, or set PARTY_HOST_DATA."
        ) from error


def locale_language() -> str:
    """The first of the user's languages that the host speaks, or else English."""
    for name in _locale_names():
        # Only the language counts, since Python's aliases know German_Germany but not German_Austria.
        language = re.split(r"[-_.@ ]", name)[0]
        code = locale.normalize(language).partition("_")[0].lower()
        if code in CODES:
            return code
    return "en"


def _locale_names() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if sys.platform == "darwin":  # Terminal sets no LANG for a pair such as German in Italy
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            command = ["defaults", "read", "-g", "AppleLanguages"]
            listed = subprocess.run(command, capture_output=True, text=True, timeout=5, check=True)
            return re.findall(r"[\w-]+", listed.stdout)
    return [locale.setlocale(locale.LC_CTYPE)]  # changes nothing; getlocale would raise on de-AT


def _read() -> str:
    file = settings_file()
    with (
        explained(f"Cannot read {file}", "Mend its permissions, or delete it."),
        contextlib.suppress(FileNotFoundError, NotADirectoryError),
    ):
        if file.stat().st_size > MAX_BYTES:
            raise HostError(f"{file} is over {MAX_BYTES // 1024} KB. Shorten or delete it.")
        return decode(file.read_bytes(), file)[0]
    return ""


def _checked(values: dict[str, Any], where: str) -> Settings:
    if isinstance(values.get("format"), int) and values["format"] > FORMAT:
        raise HostError(f"{settings_file()} was written by a newer party-host. Upgrade, or delete it.")
    try:
        settings = msgspec.convert(values, Settings, strict=False)
    except msgspec.ValidationError as error:
        problem = (
            str(error).replace("`$.", "`").replace("Object contains unknown field", "There is no setting")
        )
        raise HostError(
            f"A setting {where} is wrong: {problem}. See `party-host settings --help`."
        ) from error
    lang = settings.lang and settings.lang.lower()
    if lang not in (None, *CODES):
        raise HostError(f"The setting lang {where} is {settings.lang!r}. Use {' or '.join(CODES)}.")
    return msgspec.structs.replace(settings, lang=lang)


def _value(text: str) -> Any:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        return text
