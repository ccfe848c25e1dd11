"""A scene is one stretch of the evening: the menu, a lobby or a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping
from typing import Any

from host.dialogue.clocks.countdown import Countdown
from host.dialogue.doubt import Doubt
from host.dialogue.emcee import Emcee
from host.dialogue.sightings import Secret, Seen, Sightings
from host.dialogue.voices import Voices
from host.engine.setup import Secrets, Setup, Team, team_by_name
from host.hearing import Heard
from host.understanding.intents import Command, Role
from host.understanding.listening import Listening
from host.views import SHARED, Button, Person, View

Roles = Mapping[Role, Collection[str]]


class Scene(ABC):
    """The command with intent X is handled by the method `do_X(command)`."""

    def __init__(self, emcee: Emcee, setup: Setup) -> None:
        self.emcee = emcee
        self.setup = setup  # as it stands: with the people who play now, and the present house rules
        self.doubt = Doubt(emcee)
        self.offered: dict[tuple[str, str], Command] = {}  # what each button that was shown stands for
        self.lines = emcee.lines
        self.timer = Countdown(emcee.stage.now)  # stopped while the game is paused
        self.sightings = Sightings()
        self.finished = self.has_lost_phones = False
        self.is_counting_down = False  # to the start of a game
        self.wish: Command | None = None  # the rematch or other game for which the table ended it
        self.suggested = ""  # the game that the host last described or recommended

    def begin(self) -> None:
        self.enter()

    @abstractmethod
    def enter(self) -> None:
        """Carries on from the present state, whatever came before: a move, an undo or a crash."""

    @abstractmethod
    def listening(self) -> Listening: ...

    @abstractmethod
    def view(self, viewer: str) -> View: ...

    def carry_on(self) -> None:
        """After a change of people. Unlike after an undo, a task that was running keeps its time."""
        self.enter()

    def handler(self, intent: str) -> Callable[[Command], None] | None:
        return self.in_charge(f"do_{intent}")

    def in_charge(self, method: str) -> Callable[..., None] | None:
        return getattr(self, method, None)

    def relay(self, method: str, *values: object) -> None:
        """Calls one of the scene's methods, or that of a part which has taken over from it."""
        (self.in_charge(method) or getattr(self, method))(*values)

    @property
    def voices(self) -> Voices:
        return Voices() if self.setup.rules.any_voice else self.emcee.voices

    def note_voice(self, heard: Heard) -> None:  # noqa: B027
        """Gets all that `hear` does, even when a part has taken over."""

    def note_declined(self) -> None:  # noqa: B027
        """The table has said no to the host's question."""

    def hear(self, heard: Heard) -> None:  # noqa: B027
        """Speech or a typed line that is no command."""

    @property
    def players(self) -> tuple[str, ...]:
        """The people and teams that a sentence may name."""
        teams = (team.name for team in self.setup.teams)
        return tuple(dict.fromkeys((*self.setup.players, *self.away, *teams)))

    @property
    def away(self) -> tuple[str, ...]:
        """Those who have left or sit out, and can return."""
        return ()

    @property
    def seats(self) -> tuple[str, ...]:
        """The names that phones can pick."""
        return self.setup.players

    @property
    def bots(self) -> tuple[str, ...]:
        """The players whom the computer plays."""
        return ()

    def people(self) -> tuple[Person, ...]:
        names = tuple(dict.fromkeys((*self.seats, *self.bots)))
        looks = self.emcee.looks.of((*names, *self.away))
        sides = team_by_name(self.setup.teams)
        return tuple(Person(it, looks[it], sides.get(it, ""), it in self.bots) for it in names)

    def people_at(self, seat: str) -> frozenset[str]:
        """Whom a phone acts for. The shared one does for those who have none."""
        if seat == SHARED:
            return frozenset(self.seats) - self.emcee.stage.seated()
        return frozenset(self.seats) & {seat}

    def members(self, name: str) -> tuple[str, ...]:
        """A team's people, or the one person of that name."""
        return next((team.members for team in self.setup.teams if team.name == name), (name,))

    def side_of(self, name: str) -> tuple[str, ...]:
        """All who score together with this person or team."""
        return next((team.members for team in self.setup.teams if name in team.members), self.members(name))

    def calls_on(self, view: View) -> tuple[str, ...]:
        """The people whose phones say that it is their turn."""
        return self.members(view.turn)

    def roles(self) -> Roles:
        return {}

    @property
    def situation(self) -> Hashable:
        """Changes whenever a button would come to mean something else."""
        return tuple(phase.name for phase in self.listening().phases)

    @property
    def has_screen(self) -> bool:
        """Whether the screen can show secrets. Somebody alone has nothing to hide, so plain lines will do."""
        return self.emcee.stage.has_screen or len(self.seats) == 1

    @property
    def all_have_phones(self) -> bool:
        """Their own, or the shared one."""
        seated = self.emcee.stage.seated()
        return SHARED in seated or seated.issuperset(self.setup.players)

    def wished_way(self, command: Command) -> Secrets | None:
        """The way to show secrets that the command asks for. Paper must be named: it needs printing."""
        possible: dict[Secrets, bool] = {
            "screen": self.has_screen,
            "phones": self.emcee.stage.has_phones,
            "paper": bool(command.choices),
        }
        ways = (it for it in possible if possible[it] and command.choice in ("", it))
        return next((it for it in ways if it not in command.without), None)

    @property
    def secrets(self) -> tuple[Secret, ...]:
        """The secrets in play now."""
        return ()

    def note_seen(self, seen: Seen) -> None:
        self.sightings.note(seen)

    def listens_to(self, seat: str | None) -> bool:
        """Whether time is running on a word that this microphone would bring."""
        return self.against_the_clock

    def stop_countdown(self) -> None:  # noqa: B027
        """Somebody said "wait"."""

    @property
    def head_count(self) -> int:
        """How many people play, or 0 while that is not known."""
        return len(self.setup.players)

    @property
    def game_in_play(self) -> str | None:
        return None

    def say_unmatched(self, heard: Heard) -> None:
        """Answers words that were meant for the host, and that were neither a command nor an answer."""
        self.relay("say_help")

    def joined(self, seat: str) -> None:  # noqa: B027
        """A phone took a seat."""

    def tick(self) -> None:
        self.timer.tick()

    @property
    def is_waiting(self) -> bool:
        """Whether nothing will happen until a player speaks."""
        return not self.timer.is_set

    @property
    def against_the_clock(self) -> bool:
        """Whether a fuse or an hourglass is in play."""
        return False

    @property
    def begins_paused(self) -> bool:
        """A saved game waits for "resume" if its clock was running, or its phones need a new link."""
        return self.against_the_clock or self.has_lost_phones

    @property
    def has_secret(self) -> bool:
        """Whether what the microphone picks up could be a secret, and so must not be shown."""
        return False

    def after_silence(self, seconds: float, follow: Callable[[], None]) -> None:
        """Starts the timer once the host has said all that is queued."""
        self.emcee.then(lambda: self.timer.start(seconds, follow))

    def hold(self, since: float) -> None:
        self.timer.stop(since)

    def release(self, at_least: float) -> None:
        self.timer.go_on(at_least)

    def remind(self) -> None:
        """A gentle prompt after a silence."""
        self.relay("say_help")

    def recap(self) -> None:
        """Says where things stand after a pause."""
        if self.is_waiting:
            self.relay("remind")

    def repeat(self) -> None:
        self.emcee.say_text(*self.emcee.passage)

    def say_help(self) -> None:
        keys = ("{}.help.{}".format(*phase.name.split(".")) for phase in self.listening().phases)
        self.emcee.say(self.lines.first(*keys, "common.stuck.in_game"))

    def say_teams(self, besides: Collection[Team] = ()) -> None:
        for team in self.setup.teams:
            if team.members and team not in besides:
                self.emcee.say("setup.team", team=team.name, names=self.emcee.join(team.members))

    def say_score(self) -> None:
        self.emcee.say("common.no_game")

    def say_turn(self) -> None:
        self.emcee.say("common.no_game")

    def say_rules(self) -> None:
        self.emcee.say("common.games")

    def say_lesson(self) -> None:
        self.emcee.say_text(*self.lines.wordings(self.line_as_played("lesson")))

    def line_as_played(self, name: str) -> str:
        """The key of a game's line, in its variant for the real box or for lives if there is one."""
        game, rules = self.setup.game, self.setup.rules
        variant = f"box.{name}.{game}" if rules.box else f"{game}.lives.{name}" if rules.lives else ""
        return self.lines.first(variant, f"{game}.{name}")

    def say_time_left(self) -> None:
        self.emcee.say("common.no_clock")

    def say_progress(self) -> None:
        self.emcee.say("common.no_game")

    def say_why(self) -> None:
        self.emcee.say("common.nothing_to_explain")

    def say_hint(self) -> None:
        self.emcee.say("common.no_hint") if self.game_in_play else self.relay("say_help")

    def can_undo(self) -> bool:
        return False

    def undo(self) -> None:  # noqa: B027
        """Takes back the last decision and says so. `enter` follows."""

    def finish(self) -> None:
        self.finished = True

    def close(self) -> None:  # noqa: B027
        """The scene is over, or the players have quit."""

    def button(
        self, key: str, intent: str, primary: bool = False, in_menu: bool = False, **slots: Any
    ) -> Button:
        command = Command(intent, **slots)
        self.offered[intent, command.value] = command
        label = self.lines.label(key, value=command.value.rpartition(",")[2])
        return Button(label, intent, command.value, primary, in_menu)

    def replies(self) -> tuple[Button, ...]:
        return tuple(self.button(f"common.button.{it}", it, primary=True) for it in ("yes", "no"))

    def what_next_buttons(self) -> tuple[Button, ...]:
        return (
            self.button("evening.button.rematch", "rematch", primary=True),
            self.button("evening.button.new_game", "new_game"),
        )
