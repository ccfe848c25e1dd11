"""A table for dialogue tests: typed or scripted speech, a virtual clock, and a voice that takes time."""

import itertools
import json
from random import Random

from host.decks.deck import Deck
from host.dialogue.evening import lineup
from host.dialogue.routing.conversation import Conversation
from host.engine.setup import HouseRules, Setup
from host.games import GAMES, game_for
from host.hearing import Heard, Hypothesis, Transcript
from host.runtime.evening import Evening, Plan
from host.runtime.event_log import log_line
from host.views import SHARED, TABLE, TYPED, Tap

STEP = 0.1


class TimedSpeaker:
    """Each line takes `line_seconds`, one after the other."""

    def __init__(self, now, line_seconds):
        self.volume = self.speed = 1.0
        self.cues = []
        self.is_ticking = False
        self._now, self._line_seconds = now, line_seconds
        self._tickets = itertools.count(1)
        self._ends = {}

    def say(self, text):
        ticket = next(self._tickets)
        self._ends = {number: end for number, end in self._ends.items() if end > self._now()}
        self._ends[ticket] = max([self._now(), *self._ends.values()]) + self._line_seconds
        return ticket

    def sound(self, cue):
        self.cues.append(cue)
        return self.say(cue)

    def is_done(self, ticket):
        return self._ends.get(ticket, 0) <= self._now()

    def cue(self, cue):
        self.cues.append(cue)

    def ticking(self, on):
        self.is_ticking = on

    def hush(self):
        self._ends.clear()

    def prepare(self, texts):
        """A quick voice needs no head start."""


class FakeTable:
    """Stands where host.runtime.main_loop.MainLoop does, under the real Evening and Conversation."""

    def __init__(self, plan, line_seconds=0.0, seated=(), has_screen=True, seating=None):
        self.time = 0.0
        self.pending = None
        self.events = []
        self.notes = []
        self.phones = set(seated)
        self.microphones = set()
        self.has_phones = self.needs_phone = self.is_attended = False
        self.has_screen = has_screen
        self.speech = TimedSpeaker(self.now, line_seconds)
        self.terminal, self.seating = self, seating or self
        self.evening = Evening(plan, self)
        evening = self.evening
        self.conversation = Conversation(evening.emcee, evening.first_scene(), evening.after, evening)
        self.conversation.begin()

    def now(self):
        return self.time

    def pending_since(self):
        return self.pending

    def seated(self):
        return frozenset(self.phones)

    def listening_seats(self):
        return frozenset(self.microphones)

    def device_at(self, seat):
        return f"@phone of {seat}" if seat in self.phones else None

    def claims(self):
        return []

    def turn_away(self, device, why):
        self.phones.discard(device.removeprefix("@phone of "))

    def free_all(self):
        self.phones.clear()

    def open_phones(self, lang, port, game=None, is_optional=False):
        self.has_phones = True

    def note_game(self, path):
        """No link is kept."""

    def had_phones(self, path):
        return False

    def note(self, text):
        self.notes.append(text)

    def log(self, event):
        self.events.append(json.loads(log_line(self.time, event)))

    @property
    def scene(self):
        return self.conversation.scene

    @property
    def seats(self):
        return self.scene.seats

    @property
    def state(self):
        return self.scene.state

    def say(self, *lines):
        """Types each line, and returns what the host said back at once."""
        before = len(self.said)
        for line in lines:
            self.conversation.hear(Heard(Transcript.of_typed(line), self.time, self.time))
        return " ".join(self.said[before:])

    def speak(self, text, ended=None):
        """As if recognised now, having ended at `ended`."""
        ended = self.time if ended is None else ended
        self.conversation.hear(Heard(Transcript((Hypothesis(text),)), ended - 0.4, ended))

    def tap(self, seat, command, value=""):
        self.conversation.tap(Tap(seat, command, value))

    def write(self, seat, text):
        """Types a line on a phone, and returns the host's answer to it."""
        self.tap(seat, TYPED, text)
        return " ".join(self.view(seat).reply) if seat in (*self.seats, SHARED) else ""

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.time += STEP
            self.conversation.tick()

    def wait_until(self, condition, limit=600):
        for _ in range(round(limit / STEP)):
            if condition():
                return
            self.wait(STEP)
        raise AssertionError(f"still waiting after {limit} s; last said: {self.said[-3:]}")

    def wait_for(self, event):
        count = len(self.of(event))
        self.wait_until(lambda: len(self.of(event)) > count)
        return self.of(event)[count]

    def play_out(self, seed=0, after_step=lambda: None, until=lambda: False):
        """Lets the game's actors type until it is won."""
        random, actor = Random(seed), game_for(self.scene.setup).actor
        for _ in range(2_000):
            if (self.scene.winners or until()) and not self.evening.emcee.speaking:
                return
            self.wait(2)
            if not self.evening.emcee.speaking and (line := actor(self.scene, random)):
                self.say(line[1])
            after_step()
        raise AssertionError(f"the game did not end; last said: {self.said[-3:]}")

    def view(self, viewer=TABLE):
        return self.conversation.view(viewer)

    def of(self, event):
        return [line for line in self.events if line["event"] == event]

    @property
    def said(self):
        return [line["text"] for line in self.of("said")]

    def transcript(self):
        marks = {"said": "HOST  ", "heard": "    > "}
        return "".join(f"{marks[e['event']]}{e['text']}\n" for e in self.events if e["event"] in marks)


def make_setup(game, players=("Ann", "Bob", "Cy"), lang="en", seed=1, task=None, bots=0, teams=2, **rules):
    setup = Setup(game, lang, seed, bots=bots, rules=HouseRules(**rules), task=task)
    return lineup.seat(game_for(setup), setup, players, teams)


def start(
    game, *players, own_cards=None, line_seconds=0.0, seated=(), has_screen=True, is_seeded=True, **options
):
    """A game as `party-host play` opens it. With secrets other than paper or screen, that is the lobby."""
    if not players:
        players = ("Ann", "Bob", "Cy", "Di") if GAMES[game].has_teams else ("Ann", "Bob", "Cy")
    plan = Plan("one_game", make_setup(game, players, **options), own_cards or Deck(), own_cards is not None)
    plan.is_seeded = is_seeded
    return FakeTable(plan, line_seconds, seated, has_screen)


def resume(table, **options):
    """The same game after a crash."""
    journal = table.evening.journal
    journal.close(finished=False)
    return FakeTable(Plan("one_game", table.scene.setup, resume=journal.path), **options)
