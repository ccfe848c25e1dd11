"""All that makes the page the same page after a restart."""

import secrets

from msgspec import Struct, field

# No look-alikes, since a link may be typed by hand. 16 of these are 79 bits.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 16
_TV_CODE_LENGTH = 5  # guessing it takes days at the permitted rate


def _code(length: int) -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(length))


class Link(Struct, frozen=True):
    port: int
    secure_port: int = 0
    code: str = field(default_factory=lambda: _code(_CODE_LENGTH))
    tv_code: str = field(default_factory=lambda: _code(_TV_CODE_LENGTH))
    seats: dict[str, str] = field(default_factory=dict)  # by token
