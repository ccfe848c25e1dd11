"""Notices an empty chair. The loser starts the next round, so it would keep the bomb for good."""

from typing import Protocol, runtime_checkable

from host.engine.bomb_round import Round

SILENT_ROUNDS = 2


@runtime_checkable
class Keyboard(Protocol):
    """A stage whose typed input can come to an end."""

    @property
    def typing_ended(self) -> bool: ...


class Absence:
    def __init__(self) -> None:
        self.asked: str | None = None  # whether they are still playing
        self._spoke_in: dict[str, int] = {}  # the deal in which each player was last heard
        self._silent: tuple[str, tuple[int, ...]] = ("", ())  # a holder, and the deals that they sat through
        self.has_company = False  # a voice or a phone has been heard, and not only the keyboard
        self._table_heard_in = 0
        self._is_deserted = False  # a question got no answer, and nothing has been heard since

    def note_speech(self, deal: int, speaker: str | None) -> None:
        """`speaker` is None for a voice that could be anybody's."""
        self._table_heard_in, self._is_deserted = deal, False
        if speaker is not None:
            self._spoke_in[speaker] = deal

    def note_bang(self, bomb: Round) -> None:
        name, deals = self._silent
        if self._spoke_in.get(bomb.holder) == bomb.deal:
            self.forget()
        else:
            earlier = [deal for deal in deals if name == bomb.holder and deal != bomb.deal]
            self._silent = bomb.holder, (*earlier, bomb.deal)[-SILENT_ROUNDS:]

    def suspects(self, bomb: Round) -> bool:
        name, deals = self._silent
        is_silent = name == bomb.holder and len(deals) == SILENT_ROUNDS and deals[-1] == bomb.deal
        return is_silent and not self._is_deserted

    def silence_means_gone(self) -> bool:
        """Only if somebody else was heard in those rounds. A silent table says nothing about one chair."""
        self._is_deserted = self._table_heard_in < min(self._silent[1], default=0)
        return not self._is_deserted

    def forget(self) -> None:
        self.asked, self._silent = None, ("", ())
