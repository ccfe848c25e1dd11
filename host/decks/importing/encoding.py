"""Bytes to text, however the file was saved."""

import codecs
import re

from host.errors import HostError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" write in western Europe and America.
_LEGACY = ("cp1252", "mac_roman", "cp850")
_USUAL = frozenset("äöüÄÖÜßéèêëáàâãåçíîïñóôøúûæœÉ’‘“”„–…€°\xa0")
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_MISREAD_UTF8 = re.compile("Ã|Â|â€|ï»¿")


def decode(data: bytes, warnings: list[str]) -> str:
    """The text with every line ending in a line feed."""
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide or "utf-8")
    except UnicodeDecodeError:
        if wide:
            raise HostError("its Unicode text is cut off or damaged. Save it again as CSV UTF-8.") from None
        text = _legacy_text(data.removeprefix(codecs.BOM_UTF8), warnings)
    start = text[:4096]
    if len(_CONTROLS.findall(start)) > max(3, len(start) // 20):
        raise HostError("it is not a text file or an Excel workbook. Save it as CSV or .xlsx.")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    if _MISREAD_UTF8.search(text):
        text = "\n".join(map(_repaired, text.split("\n")))
    return text.replace("\ufeff", "")


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:1024]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 > 2 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _legacy_text(data: bytes, warnings: list[str]) -> str:
    """Lines that are valid UTF-8 stay so, since rows pasted together can differ in their encoding."""
    lines = data.splitlines()
    legacy = {at: line for at, line in enumerate(lines) if not _is_utf8(line)}
    high = bytes(byte for byte in b"".join(legacy.values())[:100_000] if byte > 127)
    encoding = min(_LEGACY, key=lambda name: _oddities(high.decode(name, "replace")))
    if encoding != _LEGACY[0] or _oddities(high.decode(encoding, "replace")):
        warnings.append(
            f"row {min(legacy) + 1}: the file's encoding is unclear, so it was read as {encoding}. "
            "If letters look wrong, save it as CSV UTF-8."
        )
    return "\n".join(
        line.decode(encoding if at in legacy else "utf-8", "replace") for at, line in enumerate(lines)
    )


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode()
    except UnicodeDecodeError:
        return False
    return True


def _oddities(text: str) -> int:
    return sum(character not in _USUAL for character in text)


def _repaired(line: str) -> str:
    """Undo a spreadsheet's opening UTF-8 as Windows-1252 and saving the result ("cafÃ©")."""
    try:
        return line.encode("cp1252").decode()
    except UnicodeError:
        return line
