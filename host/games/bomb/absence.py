"""Notices an empty chair. The loser starts the next round, so it would keep the bomb for good."""

from typing import Protocol, runtime_checkable

from msgspec.structs import replace

from host.dialogue.game_scene import Part
from host.dialogue.intents import CONFIRM
from host.dialogue.scene import Roles
from host.engine.bomb import Forgive, State
from host.engine.bomb_round import Round
from host.engine.core import IllegalAction
from host.engine.people import Leave, PeopleAction
from host.games.bomb.host import RoundHost
from host.games.bomb.intents import ABSENT
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

SILENT_ROUNDS = 2
STILL_THERE = 8.0  # seconds to wait for a sign of a silent holder


@runtime_checkable
class Keyboard(Protocol):
    """A stage whose typed input can come to an end."""

    @property
    def typing_ended(self) -> bool: ...


class Absence(Part):
    def __init__(self, scene: RoundHost[State]) -> None:
        self._scene = scene
        self.asked: str | None = None  # the player who is being asked whether they are still there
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
        if self._spoke_in.get(bomb.holder) == bomb.deal or bomb.holder in self._scene.bots:
            self.forget()
        else:
            earlier = [deal for deal in deals if name == bomb.holder and deal != bomb.deal]
            self._silent = bomb.holder, (*earlier, bomb.deal)[-SILENT_ROUNDS:]

    def asks(self, bomb: Round) -> bool:
        """Asks a holder who has sat through several bangs, unless input has ended or they are needed."""
        (name, deals), scene, stage = self._silent, self._scene, self._scene.emcee.stage
        is_silent = name == bomb.holder and len(deals) == SILENT_ROUNDS and deals[-1] == bomb.deal
        is_piped = isinstance(stage, Keyboard) and stage.typing_ended and not self.has_company
        if not is_silent or self._is_deserted or is_piped or scene.winners:
            return False
        try:
            scene.match.check(Leave(name, for_now=True))
        except IllegalAction:
            return False
        self.asked = name
        self.recap()
        scene.after_silence(STILL_THERE, self._hear_nothing)
        return True

    def _hear_nothing(self) -> None:
        """Only if somebody else was heard in those rounds. A silent table says nothing about one chair."""
        self._is_deserted = self._table_heard_in < min(self._silent[1], default=0)
        self.settle(is_there=self._is_deserted)

    def settle(self, is_there: bool) -> None:
        self._scene.timer.clear()
        if self.asked and not is_there:
            self._scene.change_people(Leave(self.asked, for_now=True))
        else:
            self.forget()
        self._scene.enter()

    def do_yes(self, command: Command) -> None:
        self.settle(is_there=command.intent != "no")

    do_no = do_next = do_yes

    def after_people(self, action: PeopleAction) -> None:
        scene, asked, self.asked = self._scene, self.asked, None
        if asked:
            scene.timer.clear()  # `enter` puts the question again if it still stands
        if asked in scene.away and not scene.winners:
            scene.do(Forgive())
            self.forget()
            scene.emcee.say("bomb.absent.forgiven")

    def forget(self) -> None:
        self.asked, self._silent = None, ("", ())

    before_undo = forget

    @property
    def is_active(self) -> bool:
        return self.asked is not None

    def listening(self, below: Listening) -> Listening:
        return Listening((ABSENT, CONFIRM), "asked")

    def roles(self) -> Roles:
        return {"asked": (self.asked or "",)}

    def recap(self) -> None:
        self._scene.emcee.say("bomb.absent.ask", name=self.asked)

    def view(self, below: View) -> View:
        question = self._scene.lines.label("bomb.absent.ask", name=self.asked)
        return replace(
            below,
            spotlight=None,
            headline=question,
            detail="",
            turn=self.asked or "",
            buttons=self._scene.replies(),
        )
