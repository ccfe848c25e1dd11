"""Who has seen which secret. The one rule over it: nobody plays against a secret that they have seen."""

from collections.abc import Iterable
from typing import NamedTuple

from host.engine.core import Action
from host.engine.people import renaming


class Secret(NamedTuple):
    """A term, or a card in a hand, for as long as knowing it would be an advantage."""

    key: str  # differs each time that it is dealt
    owners: tuple[str, ...]  # the people to whom it is shown
    rivals: tuple[str, ...]  # those who guess it, or play against it


Seen = dict[str, list[str]]  # the keys of some secrets, by witness


class Sightings:
    """A witness is a person's name, or a device's, which starts with "@". Undo forgets nothing."""

    def __init__(self) -> None:
        self._seen: dict[str, set[str]] = {}

    def has_seen(self, witness: str | None, key: str) -> bool:
        return key in self._seen.get(witness or "", ())

    def knows(self, witness: str) -> bool:
        return witness in self._seen

    def devices_with(self, key: str) -> set[str]:
        return {witness for witness, keys in self._seen.items() if witness.startswith("@") and key in keys}

    def is_out(self, key: str) -> bool:
        return any(key in keys for keys in self._seen.values())

    def bars(self, witness: str | None, player: str, secrets: Iterable[Secret]) -> bool:
        """Whether the witness knows too much to be this player."""
        return any(player in it.rivals and self.has_seen(witness, it.key) for it in secrets)

    def note(self, seen: Seen) -> Seen:
        """Returns what is new."""
        news = {who: [it for it in keys if not self.has_seen(who, it)] for who, keys in seen.items()}
        for witness, keys in news.items():
            self._seen.setdefault(witness, set()).update(keys)
        return {witness: keys for witness, keys in news.items() if keys}

    def follow(self, action: Action, undone: Action | None) -> None:
        """What a person has seen goes with them to their new name."""
        if rename := renaming(action, undone):
            known = self._seen.pop(rename.name, set())
            self._seen.setdefault(rename.to, set()).update(known)
