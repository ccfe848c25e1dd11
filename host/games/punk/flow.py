"""The host's side of a round: it narrates each move, plays the computer's bureaus and asks what is next."""

import math
from contextlib import suppress

from msgspec.structs import replace

from host.decks.deck import Deck
from host.engine import punk
from host.engine.core import Action, Match, Undo
from host.engine.people import Join, Leave, PeopleAction, Rename
from host.engine.punk_bots import bot_move
from host.engine.punk_dealer import borrowed_hand, can_deal, deal, house_move
from host.engine.punk_sight import glimpses
from host.engine.punk_state import (
    Choose,
    CorrectTip,
    EndDebate,
    MarkTraits,
    Measure,
    MovePawn,
    Object,
    Offer,
    PickHeart,
    Seating,
    ShowHands,
    State,
    Tip,
    Waive,
)
from host.engine.setup import HouseRules, Setup
from host.errors import HostError
from host.games.punk import announcements
from host.games.punk.bureaus import stock_for
from host.games.punk.commentary import Commentary, Reading
from host.games.punk.progress import Progress, Reveal
from host.games.punk.table import PunkTable

REACTION_TIME = 3.5  # seconds that the table gets between two pulses
_WORTH_A_BREAK = 5.0  # seconds of a reveal; in plain text it takes none, and so needs no break
LINGER = 6.0  # seconds for which a round's moves stay up once they have been told
LOOK_AWAY = 4.0  # seconds from calling somebody to the screen until their hand comes up
_TableAction = PeopleAction | MovePawn | ShowHands  # no move of the round


class PunkFlow(PunkTable):
    """Each step of the show begins when the host falls quiet, so "skip" skips just one."""

    def set_up(self, first: Setup) -> None:
        super().set_up(first)
        self.commentary = Commentary(first.lang, first.seed, first.rules)
        self._is_due = False  # the next step is the host's
        self._readings: list[Reading] = []
        self._replay_commentary()

    def call_to_cards(self, bureau: str) -> None:
        """Sends whoever has no phone to where their hand is."""
        staff, progress = self.state.seating.staff(bureau), self.progress
        if not self.needs_screen(bureau):
            if bureau in self.state.hands and not self.has_phone(bureau):
                self.say("ask.take_phone", who=staff[0])
        elif len(self.seats) > 1 and (progress.at_screen or ("",))[0] != bureau:
            progress.at_screen = bureau, self.emcee.stage.now() + LOOK_AWAY
            if self.has_screen:
                key = "ask.look_away" if self.state.last else "ask.to_the_screen"
                self.say(key, who=self.emcee.join(staff))
            elif not self.state.last and not self.state.round.heart and not self.has_phone(bureau):
                self.say("reply.no_screen")

    @property
    def is_waiting(self) -> bool:
        return not self._is_due and super().is_waiting

    def change_people(self, action: PeopleAction) -> None:
        before = self.state.seating
        if isinstance(action, Join) and not (before.computers or self._has_cards_for_another_bureau):
            action = replace(action, team=punk.bureau_to_share(self.state, action.after))
            if len(before.staff(action.team or "")) > 1:
                self.emcee.say("people.table_full", name=action.name)
                return
        super().change_people(action)
        if isinstance(action, Rename):
            return
        if self.state.phase != "over":
            self._explain_change(action, before)
        if self.state.abandoned:
            self.reveal, self.progress = None, Progress()
        elif {self.progress.pitching, self.progress.whose_tip} - {None, *self.staffed}:
            self.progress = Progress()
        self.progress.follow_up = False
        self._refill()

    def change_rules(self, rules: HouseRules, deck: Deck) -> None:
        super().change_rules(replace(rules, secrets=self._first_way), deck)  # a saved game starts from that
        self.setup = self.present_setup()
        self.commentary.follow(rules)
        self.clients |= {client.name: client for client in deck.clients}
        # Printed cards are in the players' hands already, and a deck that is too small cannot be dealt.
        if not self.state.seating.on_paper:
            with suppress(HostError):
                self._stocks[False] = stock_for(self.state.seating, deck.clients, self.setup.seed)

    def correction(self, side: str, steps: int) -> Action:
        self.moves_until = 0.0
        self.reveal, self.progress.marked = None, []  # the space decides which traits are fixed
        return MovePawn(side, steps)

    def say(self, key: str, /, **values: object) -> None:
        self.emcee.say_text(self.line(key, **values))

    def begin(self) -> None:
        if self.match.played:
            self.emcee.say("common.welcome_back", title=self.lines.label("punk.title"))
            self.say_score()
            if self.state.round.told:
                self.say_table()
        else:
            self._say_opening()
        self._refill()
        self.tick()

    def enter(self) -> None:
        self.timer.clear()
        self._is_due = True

    def release(self, at_least: float) -> None:
        super().release(at_least)
        if called := self.progress.at_screen:  # everybody may have looked at the screen during a pause
            self.progress.at_screen = called[0], self.emcee.stage.now() + LOOK_AWAY

    def await_answer(self) -> None:
        """Waits for an answer without asking the question again."""
        self.progress.asked, self._is_due = True, False

    def tick(self) -> None:
        self.emcee.pump()
        while self._is_due and not self.emcee.speaking:
            self._is_due = False
            self._next_step()
            self.emcee.pump()
        super().tick()

    def play(self, action: Action) -> None:
        """Makes a move, tells the table, and goes on from there."""
        was_asked = self.progress.asked and isinstance(action, Tip) and action.bureau == self.player_to_act
        self.do(action)
        answered = self.progress.asked or self.progress.follow_up
        at_screen = self.progress.at_screen
        self.progress = Progress(follow_up=answered and isinstance(action, Waive | Tip))
        remarks = self._commentary_on(action, self.state)
        if isinstance(action, MarkTraits | Offer):
            who = punk.presented(self.state.round)[-1].bureau
            if who not in self.staffed:
                self.say("computer.offer" if self.state.round.offers else "computer.heart", who=who)
            elif self.will_pitch or self.always_pitch:
                self.will_pitch, self.progress.pitching, remarks = False, who, []
        elif isinstance(action, Choose):
            self.early_objections = {}
        elif isinstance(action, Measure):
            self.reveal = Reveal(self.emcee.stage.now())
        if isinstance(action, PickHeart) or self.progress.pitching:  # the card is still needed
            self.progress.at_screen = at_screen
        self.emcee.say_text(*announcements.of_move(self, action, was_asked), *remarks)
        self.enter()

    def ask(self) -> None:
        self.progress.asked = True
        who = self.progress.pitching or self.player_to_act
        reads_own_card = self.progress.pitching or self.state.phase == "traits"
        needs_cards = who and (self.is_picking or (reads_own_card and self.needs_screen(who)))
        if who and needs_cards and not self.progress.correcting:
            self.call_to_cards(who)
        if self.state.phase == "tips" and not self.progress.correcting and self._all_tip_on_phones:
            if not self.progress.follow_up:
                self.say("ask.phone_tips", **announcements.cast(self.state.round))
            return
        self.emcee.say_text(announcements.question(self))

    def can_undo(self) -> bool:
        if any(isinstance(action, _TableAction) for action in self.match.open_decisions()):
            return True
        return self.has_presented or bool(self.state.last and self.state.last.corrected)

    def undo(self) -> None:
        """Goes back to before a person's last move, through whatever the computer has played since."""
        while action := self.match.undoable():
            self._take_back()
            if self._was_a_persons(action):
                break
        self.progress, self.early_objections = Progress(), {}
        self.emcee.say("common.undone")
        self.enter()

    def correct_tip(self, correction: CorrectTip) -> None:
        undone = []
        while self.state.round.heart:  # the computer may have opened the next round
            undone.append(self._take_back())
        for action in reversed(undone):
            if isinstance(action, _TableAction):
                self.do(action)
        self.play(correction)

    def say_score(self) -> None:
        standings = announcements.standings(self, self.shown_spaces())
        self.say("result.score", all=standings, goal=self.state.seating.goal)

    def say_progress(self) -> None:
        self.say_way_to_go(self.shown_spaces(), self.state.seating.goal)

    def say_turn(self) -> None:
        who = self.progress.pitching or punk.to_act(self.state)
        self.say("reply.turn" if who else "reply.no_turn", who=who or self.state.round.mediator)

    def say_table(self) -> None:
        told = [self.descriptions.facts(it, it.traits) for it in glimpses(self.state.round) if it.traits]
        self.emcee.say_text(*told or [self.lines.line("punk.reply.nobody_yet")])

    @property
    def _all_tip_on_phones(self) -> bool:
        """Then nobody needs calling by name. A single straggler is, after a silence."""
        waiting = [who for who in self.staffed if who not in self.state.round.tips]
        return all(map(self.has_phone, waiting)) and (len(waiting) > 1 or self.progress.follow_up)

    @property
    def _has_cards_for_another_bureau(self) -> bool:
        seating = self.state.seating
        cards = list(self.clients.values()) if seating.on_paper else self.stock.dealt_from
        return can_deal(cards, len(seating.bureaus) + 1)

    def _explain_change(self, action: PeopleAction, before: Seating) -> None:
        seating, name = self.state.seating, action.name
        bureau = seating.bureau_of(name)
        if isinstance(action, Leave) and not seating.staff(bureau):
            self.say(f"people.minded.{'paper' if bureau in seating.on_paper else 'hand'}", name=name)
        elif isinstance(action, Join) and bureau != name:
            self.say("people.shares" if before.staff(bureau) else "people.minds", name=name, bureau=bureau)
        elif isinstance(action, Join):
            taken_over = [it for it in before.computers if it not in seating.computers]
            key = "takes_over" if taken_over else "opens"
            self.say(f"people.{key}", name=name, bureau="".join(taken_over), n=self.shown_spaces()[name])
            if seating.on_paper:
                self.say("people.draw", name=name)

    def follow_rename(self, rename: Rename) -> None:
        super().follow_rename(rename)
        old, new = rename.name, rename.to
        self.tapped_tips = frozenset((at, new if who == old else who) for at, who in self.tapped_tips)
        if old in self.early_objections:
            self.early_objections[new] = self.early_objections.pop(old)
        if self.progress.pitching == old:
            self.progress.pitching = new
        if self.progress.whose_tip == old:
            self.progress.whose_tip = new

    def _take_back(self) -> Action | None:
        action = self.match.undoable()
        self.do(Undo())
        return action

    def _computer_move(self, bureau: str) -> Action:
        state, seed = self.state, self.setup.seed
        if bureau in state.hands or state.phase not in ("heart", "offers"):
            return bot_move(state, bureau, seed)
        borrowed = borrowed_hand(state, bureau, self.stock.dealt_from, list(self.clients.values()), seed)
        return bot_move(state, bureau, seed, borrowed)

    def celebrate(self) -> None:
        self.moves_until = 0.0
        super().celebrate()

    def _say_opening(self) -> None:
        seating = self.state.seating
        self.say("welcome")
        self.say("opening.goal", goal=seating.goal)
        if computers := seating.computers:
            key = "one" if len(computers) == 1 else "many"
            self.say(f"opening.computer.{key}", names=self.emcee.join(computers))
        if pairs := [self.emcee.join(seating.members(it)) for it in seating.partners.values()]:
            self.say("opening.shared", pairs="; ".join(pairs))
        self.explain_paper()

    def explain_paper(self) -> None:
        if aside := self.stock.set_aside:
            self.say("opening.set_aside", first=aside.start + 1, last=aside.stop)
        if self.way == "paper":
            self.say("opening.deal")

    def _next_step(self) -> None:
        state, who, now = self.state, punk.to_act(self.state), self.emcee.stage.now()
        self.moves_until = min(self.moves_until, now + LINGER)
        if self.reveal:
            self._reveal_next(self.reveal)
        elif self.progress.pitching or self.progress.correcting:
            self.ask()
        elif state.phase == "over":
            self.celebrate()
        elif move := house_move(state, self.stock.dealt_from, self.setup.seed, self.setup.recent):
            self.play(move)
        elif state.phase == "debate" and len(self.staffed) == 1:
            self.play(EndDebate())
        elif who and who not in self.staffed:
            self.play(self._computer_move(who))
        elif early := self._early_objection():
            self.play(early)
        else:
            self.ask()

    def _early_objection(self) -> Action | None:
        """The answer that the bureau to act has given before its turn."""
        who = punk.to_act(self.state)
        if self.state.phase != "objection" or who is None or who not in self.early_objections:
            return None
        return Object(who) if self.early_objections[who] else Waive((who,))

    def _reveal_next(self, reveal: Reveal) -> None:
        if reveal.told < reveal.begun:
            self.emcee.say_text(*self._readings[reveal.told].verdict)
            reveal.told += 1
        elif reveal.begun < len(self._readings):
            since, now = reveal.unbroken_since, self.emcee.stage.now()
            if self.is_brief and reveal.told and since is not None and now - since > _WORTH_A_BREAK:
                reveal.unbroken_since = None
                self.timer.start(REACTION_TIME, self.enter)
                return
            reading = self._readings[reveal.begun]
            self.emcee.say_text(reading.suspense)
            reveal.begun, reveal.beating_since = reveal.begun + 1, math.inf
            self.emcee.then(lambda: setattr(reveal, "beating_since", self.emcee.stage.now()))
            self.emcee.sound(f"heartbeat_{reading.pulse}")
        else:
            self.reveal, self.moves_until = None, math.inf
            self.emcee.say_text(*announcements.of_result(self))
            self._refill()
            # A mute host is through at once, and the computer's next heart would leave phones no time.
            began = reveal.unbroken_since
            was_quick = began is not None and self.emcee.stage.now() - began < 1
            if was_quick and self.emcee.stage.seated() and not (self.player_to_act or self.winners):
                self._is_due = False
                self.timer.start(LINGER, self.enter)
            return
        self._refill()

    def _refill(self) -> None:
        """Deals while the host is still talking, so that the next mediator can look and answer early."""
        if punk.needs_cards(self.state) and not self.reveal:
            self.do(deal(self.state, self.stock.dealt_from, self.setup.seed, self.setup.recent))
        self.enter()

    def _commentary_on(self, action: Action, after: State) -> list[str]:
        played = after.round
        match action:
            case MarkTraits() | Offer():
                return [self.commentary.advert(played)]
            case Choose(bureau):
                return [self.commentary.catch(played, played.mediator), self.commentary.catch(played, bureau)]
            case Object(bureau):
                return [self.commentary.catch(played, bureau)]
            case Measure() if after.last:
                self._readings = self.commentary.readings(after.last)
        return []

    def _replay_commentary(self) -> None:
        """Marks a saved game's wordings as used, and restarts a reveal that was cut short."""
        past = Match(punk.apply, punk.start(self._first_seating)[0])
        for action in self.match.played:
            past.do(action)
            self._commentary_on(action, past.state)
            if isinstance(action, Measure):
                self.reveal = Reveal(self.emcee.stage.now())
            elif past.state.abandoned or not isinstance(action, PeopleAction | ShowHands):
                self.reveal = None

    def _was_a_persons(self, undone: Action) -> bool:
        people = self.staffed
        if isinstance(undone, CorrectTip | _TableAction):
            return True
        match undone:
            case EndDebate():
                return len(people) > 1
            case Tip(bureau):
                return bureau in people
        return punk.to_act(self.state) in people
