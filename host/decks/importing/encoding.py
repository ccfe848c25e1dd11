"""Bytes to text, however the file was saved."""

import re

from host.errors import HostError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# Excel's three CSV formats in western Europe and America. Without Latin-1 among the candidates,
# chardet takes some Windows files for DOS ones.
_LEGACY = ("cp1252", "latin-1", "mac_roman", "cp850")
# Such words read the same in every candidate, and in a short file they outweigh the few that differ.
_ASCII_WORD = re.compile(rb"(?<![^\s,;|])[A-Za-z]+(?![^\s,;|])")


def decode(data: bytes, name: object = "it") -> tuple[str, str]:
    """The text, and the name of its codec. `name` stands for the file in messages."""
    import chardet  # slow to import

    encoding = chardet.detect(
        _ASCII_WORD.sub(lambda word: b" " * len(word[0]), data),
        include_encodings=_UNICODE + _LEGACY,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise HostError(f"{name} is not a text file. Save it as UTF-8 text.")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        raise HostError(f"{name} is cut off or damaged. Save it again as UTF-8 text.") from None
