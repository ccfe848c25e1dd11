"""Where shipped data, models and the user's files live."""

import os
from pathlib import Path

import platformdirs

_APP = "party-host"
_PACKAGE = Path(__file__).parent


def shipped(relative: str) -> Path:
    """A path below grammars/, models/, words/ or audio/cues/, in a wheel or in a checkout."""
    packed = _PACKAGE / "_data"
    return (packed if packed.is_dir() else _PACKAGE.parent) / relative


def content_dir(lang: str) -> Path:
    return _PACKAGE / "content" / lang


def models_dir() -> Path:
    chosen = os.environ.get("PARTY_HOST_MODELS")
    return Path(chosen) if chosen else platformdirs.user_data_path(_APP, appauthor=False) / "models"


def data_dir() -> Path:
    """Saved games, settings and remembered answers."""
    chosen = os.environ.get("PARTY_HOST_DATA")
    return Path(chosen) if chosen else platformdirs.user_data_path(_APP, appauthor=False)
