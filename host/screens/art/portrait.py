"""Puts a client's portrait together. The name decides the face, and each known trait adds to it."""

from collections.abc import Sequence
from random import Random
from string import Template
from typing import TypeVar

from host.decks.portraits import OTHER, sitter_of
from host.screens.art.parts import INK, Part, framed, parts

_Option = TypeVar("_Option")

_SHEET = "portrait_parts"
_UNKNOWN = "unknown"
_DARK_HAIR = ("#3b2f4a", "#3b2f4a", "#55352b", "#6b4029")
_ANY_HAIR = ("#3b2f4a", "#6b4029", "#a2662f", "#f2c455", "#f2c455", "#e0692e")
_SKINS = (  # skin, its shade, and the hair that goes with it
    ("#ffdfc7", "#eab394", _ANY_HAIR),
    ("#fbcba4", "#e0a077", _ANY_HAIR),
    ("#efbb8a", "#cf9160", _ANY_HAIR),
    ("#d99c68", "#b57645", _DARK_HAIR),
    ("#b87a4c", "#925830", _DARK_HAIR),
    ("#935d3b", "#6d4026", _DARK_HAIR),
)
_BRIGHT = ("#ff6670", "#5ab0ff", "#4cc47c", "#ff9f43", "#a07af5", "#22b3ad", "#ffd23f")
_WALLS = {
    "nature": "#b4e8a0",
    "sport": "#ffc391",
    "travel": "#a5dcff",
    "stage": "#d3b5ff",
    "glamour": "#ffbfdc",
    "money": "#ffdd66",
    "tech": "#9be8df",
    "books": "#c0c8ff",
    "home": "#ffc2b5",
    "food": "#dbe67c",
    OTHER: "#ffe0ad",
    _UNKNOWN: "#ebe5fa",
}
_WALLPAPER = ((28, 28), (172, 26), (20, 88), (180, 84), (26, 144))


def portrait(key: str) -> str:
    sitter = sitter_of(key)

    def choose(what: str, options: Sequence[_Option]) -> _Option:
        # Each choice has its own chance, so that a newly told trait changes no other part.
        return Random(f"{sitter.seed} {what}").choice(options)

    def part(*tags: str) -> Part:
        fitting = parts(_SHEET, *tags)
        # A part that names one sex alone is only for that sex.
        own = [one for one in fitting if sitter.sex in one.tags or not one.tags & {"woman", "man"}]
        return choose(tags[0], own or [Part()])

    kinds = sitter.kinds
    age, job = int(kinds.get("age", 0)), kinds.get("job", _UNKNOWN)
    tempers = [kinds[name] for name in ("virtue", "flaw") if kinds.get(name, OTHER) != OTHER] or [_UNKNOWN]
    is_thinning = sitter.sex == "man" and age >= choose("thinning at", (50, 70, 100, 100))
    hair = part("thinning" if is_thinning else "hair")
    has_hat = "low" in hair.tags and choose("has a hat", (True, True, False))
    face = [part("head"), part("lines", str(age)), part("beard"), part("mouth", tempers[0])]
    face += [part("moustache"), part("nose"), part("eyes", tempers[-1]), part("trinket")]
    face += [hair, part("glasses"), part("hat", job) if has_hat else Part()]
    tilt, width = choose("tilt", (-6, -3, 0, 3, 6)), choose("width", (1.02, 1.08, 1.14))
    pose = f'<g transform="translate(100 152) rotate({tilt}) scale({width} 1.06) translate(-100 -148)">'
    shapes = (
        f"{_wall(kinds.get('topic', _UNKNOWN))}{pose}{hair.behind}</g>{part('clothes', job).front}"
        f"{pose}{''.join(one.front for one in face)}</g>{part('prop', job).front}"
        f"{_thought(kinds['aim']) if 'aim' in kinds else ''}"
    )
    skin, shade, hair_colours = choose("skin", _SKINS)
    is_grey = age >= choose("grey at", (50, 60, 60, 70))
    coloured = Template(shapes).substitute(
        skin=skin,
        shade=shade,
        hair=("#f4f1f7" if age >= 70 else "#bdb9c9") if is_grey else choose("hair colour", hair_colours),
        cloth=choose("cloth", _BRIGHT),
        accent=choose("accent", _BRIGHT),
        lashes=INK if sitter.sex == "woman" else "none",
    )
    return framed(coloured, outline=3.5)


def _wall(topic: str) -> str:
    colour = _WALLS[topic]
    paper = "".join(_emblem(topic, x, y, colour, "#ffffff") for x, y in _WALLPAPER)
    return f'<rect width="200" height="200" fill="{colour}" stroke="none"/>{paper}'


def _thought(aim: str) -> str:
    return parts(_SHEET, "thought")[0].front + _emblem(aim, 28, 28, _WALLS[aim], INK)


def _emblem(world: str, x: int, y: int, fill: str, line: str) -> str:
    shapes = "".join(part.front for part in parts(_SHEET, "emblem", world))
    return f'<g transform="translate({x} {y})" fill="{fill}" stroke="{line}" stroke-width="2.4">{shapes}</g>'
