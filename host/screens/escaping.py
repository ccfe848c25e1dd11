"""Makes any text safe to show."""

import re
import sys

# Control codes, lone surrogates, and the marks that reverse the direction of what follows.
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return _INVISIBLE.sub("", " ".join(text.split())).strip()
