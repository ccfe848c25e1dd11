"""The one exception that users see."""

from collections.abc import Iterator
from contextlib import contextmanager


class HostError(Exception):
    """A fault the user can mend. The message is one line that names the cause and the fix."""


@contextmanager
def explained(failure: str, fix: str) -> Iterator[None]:
    """Turns an OSError into a HostError, with the system's reason between the two texts."""
    try:
        yield
    except OSError as error:
        raise HostError(f"{failure}: {error.strerror}. {fix}") from error
