"""Hosts Let's Party!: the turns and the board. Activity tasks and bomb rounds are parts of their own."""

import dataclasses
from collections.abc import Hashable, Mapping

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.house_rules import spoken_ways
from host.dialogue.sightings import Secret
from host.engine.bomb_round import Round
from host.engine.core import Action, Event, Moved
from host.engine.party import Credit, EndTask, Move, Roll, State
from host.engine.people import Leave, PeopleAction, Rename
from host.engine.setup import HouseRules, Setup
from host.games.bomb.disputes import Disputes
from host.games.bomb.host import RoundHost
from host.games.bomb.round import BombRound
from host.games.box.round import NO_CARD, BoxRound
from host.games.party import board, dealer, display, intents
from host.games.party.activity import Activity
from host.games.party.box import PartyCards
from host.games.party.handover import Step
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import Row, View


class PartyScene(RoundHost[State]):
    def set_up(self, first: Setup) -> None:
        self.cards = dealer.stack(self.deck)
        self.bomb = BoxRound(self) if first.rules.box else BombRound(self)
        self.disputes, self.activity = Disputes(self, self.bomb.umpire), Activity(self)
        box = self.box = PartyCards(self, self.bomb) if first.rules.box else None
        self.parts = [self.disputes, *(box.parts if box else ()), self.bomb, self.activity]
        self._last_moved: tuple[str, ...] = ()

    @property
    def sides(self) -> Mapping[str, tuple[str, ...]]:
        return {team.name: self.state.performers(team) for team in self.state.teams}

    def positions(self) -> Mapping[str, int]:
        return self.state.positions

    @property
    def step(self) -> Step:
        return self.activity.step

    @property
    def against_the_clock(self) -> bool:
        return super().against_the_clock or self.step == "perform"

    @property
    def has_secret(self) -> bool:
        return self.step in ("fetching", "study", "perform")

    def secrets_in(self, state: State) -> tuple[Secret, ...]:
        return self.activity.handover.secrets_in(state)

    @property
    def situation(self) -> Hashable:
        return super().situation, self.state.deal

    # People and rules

    @property
    def away(self) -> tuple[str, ...]:
        return tuple(absentee.name for absentee in self.state.away)

    @property
    def loser(self) -> str:
        return min(self.state.names, key=self.state.positions.__getitem__)

    def present_setup(self) -> Setup:
        present = self.state.present
        players = dict.fromkeys((*(name for name in self.setup.players if name in present), *present))
        return replace(self.setup, players=tuple(players), teams=self.state.teams)

    def change_people(self, action: PeopleAction) -> None:
        before = self.state
        super().change_people(action)
        after = self.state
        if isinstance(action, Rename):
            return
        for team in before.names:
            if team not in after.names:
                self.emcee.say("party.people.dissolved", team=team)
        for name, now in ((name, team.name) for team in after.teams for name in team.members):
            was = before.team_of(name)
            if was is None or was.name != now:
                self.emcee.say(f"party.people.{'moves' if was else 'plays_for'}", name=name, team=now)
        if before.term and after.term is None and not self.winners:
            self.drop_clocks()
            has_left = isinstance(action, Leave) and action.name == before.performer
            self.emcee.say("party.people.no_performer" if has_left else "party.people.term_seen")

    def carry_on(self) -> None:
        if self.step == "fetching":
            self.enter() if self.box else self.activity.remind()
        else:
            super().carry_on()

    def undo(self) -> None:
        deal, left = self.state.deal, self.time_limit.left if self.time_limit.is_on else self.time_limit.saved
        is_about_people = isinstance(self.match.undoable(), PeopleAction)
        super().undo()
        if is_about_people and self.step == "perform" and self.state.deal == deal:
            self.time_limit.saved = left

    def change_rules(self, rules: HouseRules, deck: Deck) -> None:
        super().change_rules(rules, deck)
        self.cards = dealer.stack(deck)

    # Turns

    def enter(self) -> None:
        if self.round is not None:
            self.bomb.enter()
        elif self.state.term is not None:
            self.activity.enter()
        else:
            (self.celebrate if self.winners else self.next_turn)()

    def deal(self) -> None:
        self.roll(dealer.roll(self.setup, self.cards, self.match.played))

    def roll(self, roll: Roll) -> None:
        self.activity.clear()
        self.do(roll)
        if self.round is not None and roll.task != NO_CARD:
            line = "box.read_back.bomb" if self.box else "party.rolls_bomb"
            self.tell(line, team=self.state.team.name, value=board.bomb_worth(self, self.round.task))
        self.enter()

    @property
    def _before_bang(self) -> dict[str, int]:
        return dict(zip(self.state.names, self.state.spaces_before_bang, strict=True))

    def tell_bang(self, bomb: Round) -> None:
        if self.setup.rules.narration != "less":
            self.emcee.say("party.bang", team=bomb.holder)
        for team in filter(None, (bomb.holder, bomb.last_valid)):
            board.tell_move(self, team, self._before_bang[team], self.state.positions[team])

    def bang_rows(self, bomb: Round) -> tuple[Row, ...]:
        return board.moves(self._before_bang, self.state.positions)

    def end_turn(self) -> None:
        state = self.state
        if self.setup.rules.narration == "more" and not self.winners:
            self.say_progress() if state.turn % len(state.teams) else self.say_score()
        super().end_turn()

    # What may be said, and what is shown

    def own_listening(self) -> Listening:
        phases = (intents.BETWEEN,) if self.box else (intents.BETWEEN, intents.SECRETS_BETWEEN)
        return Listening(() if self.round else phases, known={"way": spoken_ways(self.lines)})

    def listening(self) -> Listening:
        """With the box, a move that names nobody is the pawn's that moved last."""
        latest = self._last_moved if self.box and set(self._last_moved) <= set(self.state.names) else ()
        listening, same = super().listening(), {it: Command(it, latest) for it in ("forward", "backward")}
        return dataclasses.replace(listening, same={**listening.same, **same})

    def do(self, action: Action) -> list[Event]:
        events = super().do(action)
        self._last_moved = next(((it.who,) for it in events[::-1] if isinstance(it, Moved)), self._last_moved)
        return events

    def correction(self, side: str, steps: int) -> Action:
        return Move(side, steps)

    @property
    def most_points(self) -> int:
        return self.state.board.goal

    def say_progress(self) -> None:
        self.say_way_to_go(self.state.positions, self.state.board.goal)

    def explanation(self, action: Action) -> str | None:
        if isinstance(action, EndTask):
            return f"{'box' if self.box and action.outcome == 'time_up' else 'party'}.why.{action.outcome}"
        return "party.why.open" if isinstance(action, Credit) else super().explanation(action)

    def say_score(self) -> None:
        ranked = sorted(self.state.positions.items(), key=lambda entry: -entry[1])
        label = self.lines.label
        places = (label("party.score.on" if to else "party.score.start", team=it, to=to) for it, to in ranked)
        self.emcee.say_text(" ".join(places))
        self.emcee.say("party.score.goal", goal=self.state.board.goal)

    def say_who_is_next(self) -> None:
        self.emcee.say("party.whose_turn", team=self.state.team.name, name=self.state.performer)

    def own_view(self, viewer: str) -> View:
        view = display.view(self, self.activity, viewer)
        if not self.box:
            return view
        own = self.state.team_of(viewer) if self.state.between_turns else None
        buttons = (*view.buttons, *(self.nudges(own.name) if own else ()))
        return replace(view, cards=(), secrets=(), hand_to="", buttons=buttons)
