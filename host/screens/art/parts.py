"""Reads the drawn parts, and frames them as a picture."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from msgspec import Struct

INK = "#1a1038"


class Part(Struct, frozen=True):
    tags: frozenset[str] = frozenset()
    front: str = ""
    behind: str = ""


def parts(sheet: str, *tags: str) -> list[Part]:
    return [part for part in _read(sheet) if part.tags.issuperset(tags)]


@cache
def _read(sheet: str) -> tuple[Part, ...]:
    """The outermost groups of an SVG file in this folder, each tagged with the words of its class."""
    root = ElementTree.parse(Path(__file__).with_name(f"{sheet}.svg")).getroot()
    for element in root.iter():
        element.tag = element.tag.partition("}")[2]  # or each shape would repeat the namespace
    return tuple(
        Part(frozenset(group.attrib["class"].split()), _layer(group, None), _layer(group, "behind"))
        for group in root
    )


def _layer(group: ElementTree.Element, name: str | None) -> str:
    return "".join(ElementTree.tostring(shape, "unicode") for shape in group if shape.get("class") == name)


def framed(shapes: str, outline: float) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="200" height="200">'
        f'<g fill="none" stroke="{INK}" stroke-width="{outline}" stroke-linecap="round" '
        f'stroke-linejoin="round">{shapes}</g></svg>'
    )
