"""The screens' own words, as opposed to the game's, which arrive in a View."""

from collections.abc import Mapping
from functools import cache

from host.files import read_yaml
from host.paths import content_dir


@cache
def labels(lang: str) -> Mapping[str, str]:
    files = sorted((content_dir(lang) / "screens").glob("*.yaml"))
    return {key: text for it in files for key, text in read_yaml(it).items()}
