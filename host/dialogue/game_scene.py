"""A scene that plays a match, and the parts that take over from it for a while."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.clocks.time_limit import TimeLimit
from host.dialogue.emcee import Emcee
from host.dialogue.scene import Roles, Scene
from host.dialogue.sightings import Secret, Seen
from host.dialogue.stage import Recorder
from host.engine.bomb_round import Accept
from host.engine.core import Action, Event, Match, Undo, moves_back
from host.engine.people import Join, Leave, PeopleAction, Rename, renaming
from host.engine.setup import HouseRules, Setup
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import Button, Row, Spotlight, View

S = TypeVar("S")

LAST_WORD = 6.0  # seconds after a win in which it can still be undone or challenged
DECIDING_MOMENT = 4.0  # seconds for which screens show what won the game, however quick the voice is
MOST_POINTS = 200


class Part(ABC):
    """A piece of a game, such as a bomb round or a dispute.

    While it is active it shapes what is heard and shown, and its `do_X` and `say_X` come before the scene's.
    """

    @property
    @abstractmethod
    def is_active(self) -> bool: ...

    def listening(self, below: Listening) -> Listening:
        return below

    def view(self, below: View) -> View:
        return below

    def roles(self) -> Roles:
        return {}

    def before_undo(self) -> None:  # noqa: B027
        """Drops what the undone move had led to."""

    def after_people(self, action: PeopleAction) -> None:  # noqa: B027
        """Follows a change of people."""


class GameScene(Scene, Generic[S]):
    """A scene that plays a match."""

    def __init__(self, emcee: Emcee, setup: Setup, match: Match[S], recorder: Recorder, deck: Deck) -> None:
        super().__init__(emcee, setup)
        self.match, self.recorder, self.deck = match, recorder, deck
        self.time_limit = TimeLimit(emcee.stage, recorder)
        self.parts: list[Part] = []  # each lies over the later ones
        self.waits_for_phones = False  # a game without a lobby then does not start its clock
        self._celebrates_from = math.inf
        self.setup = self.present_setup()
        self.set_up(setup)

    @abstractmethod
    def set_up(self, first: Setup) -> None:
        """Makes the game's own parts and fields. `first` has the people with whom the game began."""

    @property
    def active_parts(self) -> list[Part]:
        return [part for part in self.parts if part.is_active]

    def in_charge(self, method: str) -> Callable[..., None] | None:
        found = (getattr(it, method, None) for it in (*self.active_parts, self))
        return next(filter(None, found), None)

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        inactive = (getattr(part, f"do_{intent}", None) for part in self.parts)
        return super().handler(intent) or next(filter(None, inactive), None)

    def listening(self) -> Listening:
        listening = self.own_listening()
        for part in reversed(self.active_parts):
            listening = part.listening(listening)
        return listening

    def view(self, viewer: str) -> View:
        view = self.own_view(viewer)
        for part in reversed(self.active_parts):
            view = part.view(view)
        return self.with_winners(view) if self.winners else view

    @abstractmethod
    def own_listening(self) -> Listening: ...

    @abstractmethod
    def own_view(self, viewer: str) -> View: ...

    def roles(self) -> Roles:
        return {role: people for part in self.parts for role, people in part.roles().items()}

    @property
    def state(self) -> S:
        return self.match.state

    @property
    @abstractmethod
    def winners(self) -> tuple[str, ...]: ...

    @property
    def secrets(self) -> tuple[Secret, ...]:
        return self.secrets_in(self.state)

    def secrets_in(self, state: S) -> tuple[Secret, ...]:
        return ()

    def note_seen(self, seen: Seen) -> None:
        if news := self.sightings.note(seen):
            self.recorder.note_seen(news)

    def present_setup(self) -> Setup:
        """`setup` with the players and teams that the state has now. It may read nothing but `match`."""
        return self.setup

    def change_people(self, action: PeopleAction) -> None:
        """Plays a legal move, and says so. A game adds what follows from it.

        The clocks have been stopped by `hold`, and `carry_on` follows, at once or after a pause.
        """
        self.do(action)
        if isinstance(action, Rename):
            self.emcee.say("people.renamed", name=action.to)
        elif isinstance(action, Leave):
            self.emcee.say("people.sits_out" if action.for_now else "people.leaves", name=action.name)
        else:
            self.emcee.say("people.joins" if isinstance(action, Join) else "people.returns", name=action.name)
        for part in self.parts:
            part.after_people(action)

    def follow_rename(self, rename: Rename) -> None:
        """Changes the name in all that the scene keeps beside the state."""
        self.emcee.voices.rename(rename.name, rename.to)

    def change_rules(self, rules: HouseRules, deck: Deck) -> None:
        """Takes another audience or narration, with the deck that suits it, from the next card on."""
        self.setup, self.deck = replace(self.setup, rules=rules), deck
        self.recorder.note_rules(rules)

    @property
    def loser(self) -> str | None:
        """The player or team that starts a rematch."""
        return None

    @property
    def game_in_play(self) -> str:
        return self.setup.game

    def positions(self) -> Mapping[str, int]:
        """The pieces on the board, in games that have one."""
        return {}

    def scores(self) -> Mapping[str, int]:
        """Each side's number, as the table knows it."""
        return self.positions()

    @abstractmethod
    def correction(self, side: str, steps: int) -> Action: ...

    @property
    def most_points(self) -> int:
        return MOST_POINTS

    def correct_score(self, command: Command) -> None:
        """As with a change of people, the clocks have been stopped, and `carry_on` follows."""
        side, (number,) = command.player, command.numbers
        steps = {"forward": number, "backward": -number}.get(command.intent, number - self.scores()[side])
        if number > self.most_points:
            self.emcee.say("common.too_far", goal=self.most_points)
            return
        had_winners = bool(self.winners)
        self.do(self.correction(side, steps))
        if had_winners or self.winners:
            self.drop_clocks()
        self.say_standing(side)

    def nudges(self, side: str) -> Iterator[Button]:
        """One step each way, for a real pawn that has been misplaced."""
        for intent, sign in (("forward", "+"), ("backward", "-")):
            button = self.button("common.button.name", intent, players=(side,), numbers=(1,))
            yield replace(button, label=f"{side} {sign}1")

    def say_standing(self, side: str) -> None:
        self.emcee.say("common.moved", name=side, team=self._as_team(side), to=self.scores()[side])

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting and not self.time_limit.is_on

    def hold(self, since: float) -> None:
        super().hold(since)
        self.time_limit.stop(since)

    def release(self, at_least: float) -> None:
        super().release(at_least)
        self.time_limit.go_on(at_least)

    def drop_clocks(self) -> None:
        self.time_limit.clear()
        self.timer.clear()

    def tell(self, key: str, /, **values: object) -> None:
        """A line whose first wording is the bare fact, which is all that a host who talks less says."""
        is_brief = self.setup.rules.narration == "less"
        self.emcee.say_text((self.lines.label if is_brief else self.lines.line)(key, **values))

    def tick(self) -> None:
        super().tick()
        self.time_limit.tick()

    def do(self, action: Action) -> list[Event]:
        """Plays an action. It is saved before anybody is told of it."""
        before, undone = self.positions(), self.match.undoable() if isinstance(action, Undo) else None
        events = self.match.do(action)
        self._celebrates_from = self._celebrates_from if self.winners else math.inf
        self.sightings.follow(action, undone)
        if isinstance(action, Undo):
            events += moves_back(before, self.positions())
        if isinstance(action, Accept) and self.time_limit.running:
            self.recorder.note_clock(self.time_limit.left)  # for the narrowest escape
        self.recorder.record(action)
        self.setup = self.present_setup()
        if rename := renaming(action, undone):
            self.follow_rename(rename)
        for event in events:
            self.emcee.stage.log(event)
        return events

    def begin(self) -> None:
        if not self.match.played:
            self.emcee.say(self.line_as_played("welcome"))
        else:
            self.emcee.say("common.welcome_back", title=self.lines.label(f"{self.setup.game}.title"))
            self.say_score()
        if self.begins_paused:
            self.relay("say_turn")  # the conversation holds the game until "resume"
        else:
            self.enter()

    def can_undo(self) -> bool:
        return self.match.undoable() is not None

    def undo(self) -> None:
        self.timer.clear()
        self.time_limit.saved = None
        for part in self.parts:
            part.before_undo()
        self.do(Undo())
        self.emcee.say("common.undone")

    def say_rules(self) -> None:
        self.say_lesson()

    def say_time_left(self) -> None:
        self.say_progress()

    def say_way_to_go(self, spaces: Mapping[str, int], goal: int) -> None:
        """How far the leaders on a board are from its goal."""
        best = max(spaces.values())
        leaders = [name for name, space in spaces.items() if space == best]
        if best >= goal:
            self.emcee.say("common.game_is_over")
            return
        key = "level" if len(leaders) == len(spaces) else "leader" if len(leaders) == 1 else "leaders"
        way = self.lines.count("common.spaces", goal - best)
        names = self.emcee.join(leaders)
        self.emcee.say(f"common.way_to_go.{key}", name=names, team=self._as_team(names), spaces=way)

    def _as_team(self, name: str) -> str:
        """For a verb to agree with. A person's name is never a plural."""
        return name if self.members(name) != (name,) else ""

    def celebrate(self) -> None:
        """Names the winners, and ends the scene if nobody objects."""
        earliest = self.emcee.stage.now() + DECIDING_MOMENT
        self.emcee.then(lambda: setattr(self, "_celebrates_from", earliest))
        self.emcee.sound("win")
        key = "common.wins" if len(self.winners) == 1 else "common.share_the_win"
        self.emcee.say(key, name=self.emcee.join(self.winners), team=self._as_team(self.winners[0]))
        self.after_silence(LAST_WORD, self.finish)

    def with_winners(self, view: View) -> View:
        names = self.emcee.join(self.winners)
        buttons = (*self.what_next_buttons(), *(it for it in view.buttons if it.command != "next"))
        people = tuple(person for name in self.winners for person in self.side_of(name))
        detail = self.lines.label("common.winner")
        scores = tuple(replace(it, active=it.name in self.winners) for it in view.scores)
        # The winners have the best score, be it the most spaces or the fewest cards.
        best = max((it.points for it in scores if it.active), default=0)
        ranked = sorted(scores, key=lambda it: (not it.active, abs(it.points - best)))
        standings = tuple(Row(it.name, str(it.points), it.detail) for it in ranked)
        # What decided the game has its moment first.
        spotlight = view.spotlight if self.emcee.stage.now() < self._celebrates_from else None
        spotlight = spotlight or Spotlight("winner", names, detail, people, standings)
        return replace(
            view,
            spotlight=spotlight,
            headline=names,
            detail=detail,
            turn="",
            scores=scores,
            buttons=buttons,
            winners=people,
        )

    def close(self) -> None:
        self.emcee.stage.speech.ticking(False)
        self.recorder.close(finished=bool(self.winners))
