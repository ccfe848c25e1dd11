"""A language's lines."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from host import paths
from host.files import read_yaml


@cache
def load_lines(lang: str) -> Mapping[str, tuple[str, ...]]:
    """The wordings of each line, under keys such as `bomb.refused.repeat` (file, then nesting)."""
    files = sorted((paths.content_dir(lang) / "lines").glob("*.yaml"))
    return dict(line for file in files for line in _flatten(file.stem, read_yaml(file)))


@cache
def lines_for(lang: str, audience: str) -> Mapping[str, tuple[str, ...]]:
    """The lines that may be said to this audience: all for adults, and else those not in adult.yaml."""
    unfit = () if audience == "adults" else adult_content(lang)["lines"]
    return {key: tuple(it for it in texts if it not in unfit) for key, texts in load_lines(lang).items()}


@cache
def adult_content(lang: str) -> Mapping[str, frozenset[str]]:
    """The lists in adult.yaml."""
    lists = read_yaml(paths.content_dir(lang) / "adult.yaml")
    return {name: frozenset(texts) for name, texts in lists.items()}


def _flatten(key: str, node: Any) -> Iterator[tuple[str, tuple[str, ...]]]:
    if isinstance(node, dict):
        for name, child in node.items():
            yield from _flatten(f"{key}.{name}", child)
    else:
        yield key, tuple(node) if isinstance(node, list) else (node,)
