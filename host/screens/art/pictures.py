"""Finds a picture by its address."""

import re

from host.decks.portraits import sitter_of

_PLAIN = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200" width="200" height="200">{}'
    '<g stroke="#1a1038" stroke-width="8" fill="#fff9ec"><circle cx="100" cy="100" r="70"/>'
    '<path d="M78 80v14M122 80v14M70 118q30 30 60 0"/></g></svg>'
)


def picture(address: str) -> str | None:
    """The SVG at an address such as "avatar/3.svg"."""
    if re.fullmatch(
        r"avatar/(bot|[0-9]{1,9})\.svg|theme/(bomb|party|punk|draw|explain|mime|open)\.svg", address
    ):
        return _PLAIN.format("")
    found = re.fullmatch(r"portrait/(\w+)\.svg", address)
    if found and sitter_of(found[1]):
        return _PLAIN.format('<rect width="200" height="200" fill="#d9cffb"/>')
    return None
