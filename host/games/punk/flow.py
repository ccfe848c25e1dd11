"""The host's side of a round: it narrates each move, plays the computer's bureaus and asks what is next."""

import math
from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from host.decks.deck import Deck
from host.dialogue.game_scene import GameScene
from host.engine import punk
from host.engine.core import Action, Match, Undo
from host.engine.people import Join, Leave, PeopleAction, Rename
from host.engine.punk_bots import bot_move
from host.engine.punk_dealer import borrowed_hand, can_deal, deal, house_move
from host.engine.punk_state import (
    MAX_BUREAUS,
    MIN_BUREAUS,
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
from host.engine.setup import HouseRules, Secrets, Setup
from host.errors import HostError
from host.games.punk import announcements
from host.games.punk.bureaus import Stock, seating_for, stock_for
from host.games.punk.commentary import Commentary, Reading
from host.games.punk.descriptions import Descriptions
from host.games.punk.progress import Progress, Reveal
from host.views import SCREEN, SHARED, TABLE, Person

REACTION_TIME = 3.5  # seconds that the table gets between two pulses
_WORTH_A_BREAK = 5.0  # seconds of a reveal; in plain text it takes none, and so needs no break
LINGER = 6.0  # seconds for which a round's moves stay up once they have been told
LOOK_AWAY = 4.0  # seconds from calling somebody to the screen until their hand comes up
_TableAction = PeopleAction | MovePawn | ShowHands  # no move of the round


class PunkFlow(GameScene[State]):
    """Each step of the show begins when the host falls quiet, so "skip" skips just one."""

    def set_up(self, first: Setup) -> None:
        # A saved game's hands may hold clients that the deck no longer has.
        held = (client for hand in self.state.hands.values() for client in hand)
        self.clients = {client.name: client for client in (*self.deck.clients, *held)}
        self._first_seating, self._first_way = seating_for(first), first.rules.secrets
        self._stocks = {
            bool(self._first_seating.on_paper): stock_for(self._first_seating, self.deck.clients, first.seed)
        }
        self.descriptions = Descriptions(self.lines, first.lang)
        self.commentary = Commentary(first.lang, first.seed, first.rules)
        self.progress = Progress()
        self.reveal: Reveal | None = None
        self.will_pitch = self.always_pitch = False
        self.early_objections: dict[str, bool] = {}  # answers given before a bureau's turn to object
        self.tapped_tips: frozenset[tuple[int, str]] = frozenset()  # each with its round
        self.moves_until = 0.0  # when the last round's moves leave the screens
        self._is_due = False  # the next step is the host's
        self._readings: list[Reading] = []
        self._catch_up()

    @property
    def winners(self) -> tuple[str, ...]:
        return punk.winners(self.state)

    @property
    def staffed(self) -> tuple[str, ...]:
        """The bureaus that people run."""
        return self.state.seating.staffed

    @property
    def away(self) -> tuple[str, ...]:
        return self.state.seating.away

    @property
    def bots(self) -> tuple[str, ...]:
        return self.state.seating.computers

    def people(self) -> tuple[Person, ...]:
        partners = self.state.seating.partners
        sides = partners | {bureau: bureau for bureau in partners.values()}
        return tuple(replace(it, side=sides.get(it.name, "")) for it in super().people())

    @property
    def way(self) -> Secrets:
        seating = self.state.seating
        return "paper" if seating.on_paper else "screen" if seating.on_screen else "phones"

    @property
    def stock(self) -> Stock:
        return self.stock_if(on_paper=self.way == "paper")

    def stock_if(self, on_paper: bool) -> Stock:
        """Raises HostError if the deck is too small for it."""
        if on_paper not in self._stocks:
            first = self._first_seating
            seating = replace(first, on_paper=first.staffed if on_paper else ())
            self._stocks[on_paper] = stock_for(seating, self.deck.clients, self.setup.seed)
        return self._stocks[on_paper]

    @property
    def shows_result(self) -> bool:
        is_between_rounds = not (self.state.round.heart or self.progress.correcting)
        return bool(self.reveal) or (is_between_rounds and self.emcee.stage.now() < self.moves_until)

    @property
    def bureau_at_the_screen(self) -> str | None:
        who = self.progress.pitching or self.player_to_act
        if not (who and self.has_screen and self._needs_screen(who)):
            return None
        if len(self.seats) == 1:
            return who
        called, since = self.progress.at_screen or ("", 0.0)
        return who if called == who and self.emcee.stage.now() >= since else None

    def _needs_screen(self, bureau: str) -> bool:
        has_no_phone = not (self.has_phone(bureau) or SHARED in self.emcee.stage.seated())
        return bureau in self.state.hands and (self.way == "screen" or has_no_phone)

    def call_to_cards(self, bureau: str) -> None:
        """Sends whoever has no phone to where their hand is."""
        staff, progress = self.state.seating.staff(bureau), self.progress
        if not self._needs_screen(bureau):
            if bureau in self.state.hands and not self.has_phone(bureau):
                self.say("ask.take_phone", who=staff[0])
        elif len(self.seats) > 1 and (progress.at_screen or ("",))[0] != bureau:
            progress.at_screen = bureau, self.emcee.stage.now() + LOOK_AWAY
            if self.has_screen:
                self.say(
                    "ask.look_away" if self.state.last else "ask.to_the_screen",
                    who=self.emcee.join(staff),
                )
            elif not self.state.last and not self.state.round.heart and not self.has_phone(bureau):
                self.say("reply.no_screen")

    @property
    def loser(self) -> str | None:
        last = min(self.staffed, key=self.state.spaces.__getitem__, default=None)
        return last and self.state.seating.staff(last)[0]

    @property
    def is_brief(self) -> bool:
        return self.setup.rules.narration != "more"

    @property
    def line(self) -> announcements.Line:
        return announcements.line_for(self.lines, self.is_brief)

    @property
    def player_to_act(self) -> str | None:
        """The bureau whose move it is, if people run it."""
        who = punk.to_act(self.state)
        return who if who in self.staffed and not self.reveal else None

    @property
    def is_waiting(self) -> bool:
        return not self._is_due and super().is_waiting

    @property
    def has_presented(self) -> bool:
        """Whether a person has made a move in this round."""
        return any(offered.bureau in self.staffed for offered in punk.presented(self.state.round))

    @property
    def misheard_tippers(self) -> list[str]:
        """The bureaus whose last tip was spoken, and so may be corrected."""
        number = self.state.last.round.number if self.state.last else 0
        return [who for who in self.staffed if (number, who) not in self.tapped_tips]

    @property
    def own_mover(self) -> str | None:
        """The bureau whose move an undo would take back, unless that move has shown hidden traits."""
        for action in self.match.open_decisions():
            if isinstance(action, Offer | Tip):
                who = action.bureau
            elif isinstance(action, PickHeart | MarkTraits):
                who = self.state.round.mediator
            else:
                return None
            if who in self.staffed:
                return who
        return None

    def bureau_at(self, seat: str | None) -> str | None:
        """The bureau that a phone acts for. Somebody who is away has none."""
        return self.state.seating.bureau_of(seat) if seat and seat in self.setup.players else None

    def is_anybodys(self, seat: str | None) -> bool:
        """The microphone, the keyboard and the shared phone speak for whoever is asked."""
        return seat in (None, SHARED, SCREEN, TABLE)

    def has_phone(self, bureau: str) -> bool:
        return not self.emcee.stage.seated().isdisjoint(self.state.seating.staff(bureau))

    def present_setup(self) -> Setup:
        seating = self.state.seating
        people = len(seating.people)
        bots = min(max(len(seating.computers), MIN_BUREAUS - people), max(0, MAX_BUREAUS - people))
        rules = replace(self.setup.rules, secrets=self.way)
        return replace(self.setup, players=seating.people, bots=bots, rules=rules)

    def change_people(self, action: PeopleAction) -> None:
        before = self.state.seating
        if isinstance(action, Join) and not (before.computers or self._has_cards_for_another_bureau):
            action = replace(action, team=punk.bureau_to_share(self.state, action.after))
            if len(before.staff(action.team or "")) > 1:
                self.emcee.say("people.table_full", name=action.name)
                return
        super().change_people(action)
        if isinstance(action, Rename):
            self._follow_rename(action.name, action.to)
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

    def positions(self) -> Mapping[str, int]:
        return self.state.spaces

    def correction(self, side: str, steps: int) -> Action:
        self.moves_until = 0.0
        self.reveal, self.progress.marked = None, []  # the space decides which traits are fixed
        return MovePawn(side, steps)

    def shown_spaces(self) -> Mapping[str, int]:
        last = self.state.last
        return last.spaces_before if last and self.reveal else self.state.spaces

    def say(self, key: str, /, **values: object) -> None:
        self.emcee.say_text(self.line(key, **values))

    def begin(self) -> None:
        if self.match.played:
            self.emcee.say("common.welcome_back", title=self.lines.label("punk.title"))
            self.say_score()
            if self.state.round.told:
                self.say_table()
        else:
            self._open()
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
            self._go_on()
            self.emcee.pump()
        super().tick()

    def play(self, action: Action) -> None:
        """Makes a move, tells the table, and goes on from there."""
        was_asked = self.progress.asked and isinstance(action, Tip) and action.bureau == self.player_to_act
        self.do(action)
        answered = self.progress.asked or self.progress.follow_up
        at_screen = self.progress.at_screen
        self.progress = Progress(follow_up=answered and isinstance(action, Waive | Tip))
        performance = self._perform(action, self.state)
        if isinstance(action, MarkTraits | Offer):
            who = punk.presented(self.state.round)[-1].bureau
            if who not in self.staffed:
                self.say("computer.offer" if self.state.round.offers else "computer.heart", who=who)
            elif self.will_pitch or self.always_pitch:
                self.will_pitch, self.progress.pitching, performance = False, who, []
        elif isinstance(action, Choose):
            self.early_objections = {}
        elif isinstance(action, Measure):
            self.reveal = Reveal(self.emcee.stage.now())
        if isinstance(action, PickHeart) or self.progress.pitching:  # the card is still needed
            self.progress.at_screen = at_screen
        self.emcee.say_text(*announcements.of_move(self.line, action, self.state, was_asked), *performance)
        self.enter()

    def ask(self) -> None:
        self.progress.asked = True
        who = self.progress.pitching or self.player_to_act
        if who and not self.progress.correcting:
            is_picking = self.state.phase in ("heart", "offers") and not self.progress.pitching
            if is_picking or (
                (self.progress.pitching or self.state.phase == "traits") and self._needs_screen(who)
            ):
                self.call_to_cards(who)
        if self.state.phase == "tips" and not self.progress.correcting and self._all_tip_on_phones:
            if not self.progress.follow_up:
                self.say("ask.phone_tips", **announcements.cast(self.state.round))
            return
        invites = self.setup.rules.narration != "less" and not (self.always_pitch or self.will_pitch)
        self.emcee.say_text(
            announcements.question(self.line, self.descriptions, self.state, self.progress, invites)
        )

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
        self.say(
            "result.score",
            all=announcements.standings(self.line, self.shown_spaces()),
            goal=self.state.seating.goal,
        )

    def say_progress(self) -> None:
        self.say_way_to_go(self.shown_spaces(), self.state.seating.goal)

    def say_turn(self) -> None:
        who = self.progress.pitching or punk.to_act(self.state)
        self.say("reply.turn" if who else "reply.no_turn", who=who or self.state.round.mediator)

    def say_table(self) -> None:
        for text in announcements.table(self.descriptions, self.state.round) or [
            self.lines.line("punk.reply.nobody_yet")
        ]:
            self.emcee.say_text(text)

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

    def _follow_rename(self, old: str, new: str) -> None:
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

    def _open(self) -> None:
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

    def _go_on(self) -> None:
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
        elif who and state.phase == "objection" and who in self.early_objections:
            self.play(Object(who) if self.early_objections[who] else Waive((who,)))
        else:
            self.ask()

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
            self.emcee.say_text(
                *announcements.of_result(self.line, self.emcee.join, self.state, self.is_brief)
            )
            self._refill()
            # A mute host is through at once, and the computer's next heart would leave phones no time.
            was_quick = (
                reveal.unbroken_since is not None and self.emcee.stage.now() - reveal.unbroken_since < 1
            )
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

    def _perform(self, action: Action, after: State) -> list[str]:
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

    def _catch_up(self) -> None:
        """Marks a saved game's wordings as used, and restarts a reveal that was cut short."""
        past = Match(punk.apply, punk.start(self._first_seating)[0])
        for action in self.match.played:
            past.do(action)
            self._perform(action, past.state)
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
