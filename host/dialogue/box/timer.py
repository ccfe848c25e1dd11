"""A bomb with no card. The host cannot follow it round the table, so it asks who held it."""

from typing import ClassVar, TypeVar

from host.engine.cards import CategoryTask
from host.engine.core import Action, Event, Rules

S = TypeVar("S")

UNKNOWN = "?"  # the text of a card that nobody has read out
NO_CARD = CategoryTask(UNKNOWN)


class Bang(Action, frozen=True, tag="box_bang"):
    """The fuse has run out. It is saved so that a resumed game asks again, and lights nothing."""

    is_decision: ClassVar[bool] = False
    deal: int


def with_bang(rules: Rules[S]) -> Rules[S]:
    def apply(state: S, action: Action) -> tuple[S, list[Event]]:
        return (state, []) if isinstance(action, Bang) else rules(state, action)

    return apply
