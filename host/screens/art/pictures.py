"""Finds a picture by its address."""

import re

from host.decks.portraits import KEY
from host.screens.art.parts import Part, framed, parts
from host.screens.art.portrait import portrait


def picture(address: str) -> str | None:
    """The SVG at an address such as "avatar/3.svg", or None."""
    found = re.fullmatch(r"(\w+)/(\w{1,20})\.svg", address, re.ASCII)
    match found.groups() if found else None:
        case "portrait", key if KEY.fullmatch(key):
            return portrait(key)
        case "avatar", "bot":
            return _sticker(parts("avatars", "bot")[0])
        case "avatar", look if look.isdigit():
            avatars = parts("avatars", "player")
            return _sticker(avatars[int(look) % len(avatars)])
        case "theme", name if themes := parts("themes", name):
            return _sticker(themes[0])
    return None


def _sticker(part: Part) -> str:
    """A pale rim sets the figure off from any background."""
    rim = re.sub(r' stroke(-width)?="[^"]*"', "", part.front)
    return framed(f'<g stroke="#fff9ec" stroke-width="15">{rim}</g>{part.front}', outline=7)
