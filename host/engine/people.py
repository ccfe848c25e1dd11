"""The moves by which people come and go, in any game. Each game's rules say what they do."""

from host.engine.core import Action, Event


class Join(Action, frozen=True):
    name: str
    after: str | None = None  # whom they sit after; None is last
    team: str | None = None  # None is the smallest


class Leave(Action, frozen=True):
    name: str
    for_now: bool = False  # they sit out, and keep their place


class Return(Action, frozen=True):
    """Somebody who left or sat out plays on."""

    name: str


class Rename(Action, frozen=True):
    """Of a person or a team."""

    name: str
    to: str


PeopleAction = Join | Leave | Return | Rename
ACTIONS = (Join, Leave, Return, Rename)


class PlayerJoined(Event, frozen=True, tag="player_joined"):
    """Also of one who returns."""

    who: str


class PlayerLeft(Event, frozen=True, tag="player_left"):
    who: str
    for_now: bool = False


class PlayerRenamed(Event, frozen=True, tag="player_renamed"):
    who: str
    to: str


def event_of(action: PeopleAction) -> Event:
    if isinstance(action, Rename):
        return PlayerRenamed(action.name, action.to)
    return PlayerLeft(action.name, action.for_now) if isinstance(action, Leave) else PlayerJoined(action.name)


def renaming(action: Action, undone: Action | None) -> Rename | None:
    """The change of name that an action makes. An undo makes the reverse of the one that it takes back."""
    if isinstance(undone, Rename):
        return Rename(undone.to, undone.name)
    return action if isinstance(action, Rename) else None


def new_name(name: str, rename: Rename) -> str:
    return rename.to if name == rename.name else name


def new_names(names: tuple[str, ...], rename: Rename) -> tuple[str, ...]:
    return tuple(new_name(name, rename) for name in names)
