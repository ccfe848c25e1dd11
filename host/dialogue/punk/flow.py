"""The host's side of a round: it narrates each move, plays the computer's bureaus and asks what is next."""

from collections.abc import Mapping

from host.decks.deck import Deck
from host.dialogue.emcee import Emcee
from host.dialogue.punk import announcements
from host.dialogue.punk.bureaus import stock_for
from host.dialogue.punk.commentary import Commentary, Reading
from host.dialogue.punk.descriptions import Descriptions
from host.dialogue.punk.progress import Progress, Reveal
from host.dialogue.scene import GameScene
from host.dialogue.stage import Recorder
from host.engine import punk
from host.engine.core import Action, Match, Undo
from host.engine.punk_bots import bot_move
from host.engine.punk_dealer import deal, house_move
from host.engine.punk_state import (
    Choose,
    CorrectTip,
    EndDebate,
    MarkTraits,
    Measure,
    Object,
    Offer,
    State,
    Tip,
    Waive,
)
from host.engine.setup import Setup
from host.views import SHARED


class PunkFlow(GameScene[State]):
    """Each step of the show begins when the host falls quiet, so "skip" skips just one."""

    def __init__(
        self, emcee: Emcee, setup: Setup, match: Match[State], recorder: Recorder, deck: Deck
    ) -> None:
        super().__init__(emcee, setup, match, recorder)
        # A saved game's hands may hold clients that the deck no longer has.
        held = (client for hand in self.state.hands.values() for client in hand)
        self.clients = {client.name: client for client in (*deck.clients, *held)}
        self.stock = stock_for(self.state.seating, deck.clients, setup.seed)
        self.descriptions = Descriptions(self.lines, setup.lang)
        self.commentary = Commentary(setup.lang, setup.seed)
        self.progress = Progress()
        self.reveal: Reveal | None = None
        self.will_pitch = self.always_pitch = False
        self.early_objections: dict[str, bool] = {}  # answers given before a bureau's turn to object
        self._is_due = False  # the next step is the host's
        self._readings: list[Reading] = []
        self._catch_up()

    @property
    def winners(self) -> tuple[str, ...]:
        return punk.winners(self.state)

    @property
    def player_to_act(self) -> str | None:
        """The person whose move it is."""
        who = punk.to_act(self.state)
        return who if who in self.setup.players and not self.reveal else None

    @property
    def is_waiting(self) -> bool:
        return not self._is_due and super().is_waiting

    @property
    def has_presented(self) -> bool:
        """Whether a person has made a move in this round."""
        return any(offered.bureau in self.setup.players for offered in punk.presented(self.state.round))

    def positions(self) -> Mapping[str, int]:
        return self.state.spaces

    def shown_spaces(self) -> Mapping[str, int]:
        last = self.state.last
        return last.spaces_before if last and self.reveal else self.state.spaces

    def say(self, key: str, /, **values: object) -> None:
        self.emcee.say(f"punk.{key}", **values)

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
        self.do(action)
        answered = self.progress.asked or self.progress.follow_up
        self.progress = Progress(follow_up=answered and isinstance(action, Waive | Tip))
        performance = self._perform(action, self.state)
        if isinstance(action, MarkTraits | Offer):
            who = punk.presented(self.state.round)[-1].bureau
            if who not in self.setup.players:
                self.say("computer.offer" if self.state.round.offers else "computer.heart", who=who)
            elif self.will_pitch or self.always_pitch:
                self.will_pitch, self.progress.pitching, performance = False, who, []
        elif isinstance(action, Choose):
            self.early_objections = {}
        elif isinstance(action, Measure):
            self.reveal = Reveal()
        for text in (
            *announcements.of_move(self.lines, action, self.state, self.setup.players),
            *performance,
        ):
            self.emcee.say_text(text)
        self.enter()

    def ask(self) -> None:
        self.progress.asked = True
        who = self.player_to_act
        seated = self.emcee.stage.seated()
        picking = self.state.phase in ("heart", "offers") and not self.progress.pitching
        if picking and who in self.state.hands and who not in seated and SHARED in seated:
            self.say("ask.take_phone", who=who)
        self.emcee.say_text(announcements.question(self.lines, self.descriptions, self.state, self.progress))

    def can_undo(self) -> bool:
        return self.has_presented or bool(self.state.last and self.state.last.corrected)

    def undo(self) -> None:
        """Goes back to before a person's last move, through whatever the computer has played since."""
        while action := self.match.undoable():
            self.do(Undo())
            if self._was_a_persons(action):
                break
        self.progress, self.early_objections = Progress(), {}
        self.emcee.say("common.undone")
        self.enter()

    def correct_tip(self, correction: CorrectTip) -> None:
        while self.state.round.heart:  # the computer may have opened the next round
            self.do(Undo())
        self.play(correction)

    def say_score(self) -> None:
        self.say(
            "result.score",
            all=announcements.standings(self.lines, self.shown_spaces()),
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

    def _open(self) -> None:
        seating, aside = self.state.seating, self.stock.set_aside
        self.say("welcome")
        self.say("opening.goal", goal=seating.goal)
        if computers := [who for who in seating.bureaus if who not in self.setup.players]:
            key = "one" if len(computers) == 1 else "many"
            self.say(f"opening.computer.{key}", names=self.emcee.language.join(computers))
        if aside:
            self.say("opening.set_aside", first=aside.start + 1, last=aside.stop)
        if seating.on_paper:
            self.say("opening.deal")

    def _go_on(self) -> None:
        state, who = self.state, punk.to_act(self.state)
        if self.reveal:
            self._reveal_next(self.reveal)
        elif self.progress.pitching or self.progress.correcting:
            self.ask()
        elif state.phase == "over":
            self.celebrate()
        elif move := house_move(state, self.stock.dealt_from, self.setup.seed, self.setup.recent):
            self.play(move)
        elif state.phase == "debate" and len(self.setup.players) == 1:
            self.play(EndDebate())
        elif who and who not in self.setup.players:
            self.play(bot_move(state, who, self.setup.seed))
        elif who and state.phase == "objection" and who in self.early_objections:
            self.play(Object(who) if self.early_objections[who] else Waive((who,)))
        else:
            self.ask()

    def _reveal_next(self, reveal: Reveal) -> None:
        if reveal.told < reveal.begun:
            for text in self._readings[reveal.told].verdict:
                self.emcee.say_text(text)
            reveal.told += 1
        elif reveal.begun < len(self._readings):
            reading = self._readings[reveal.begun]
            self.emcee.say_text(reading.suspense)
            self.emcee.sound(f"heartbeat_{reading.pulse}")
            reveal.begun += 1
        else:
            self.reveal = None
            for text in announcements.of_result(self.lines, self.emcee.language.join, self.state):
                self.emcee.say_text(text)
        self._refill()

    def _refill(self) -> None:
        """Deals while the host is still talking, so that the next mediator can look and answer early."""
        if self.state.phase == "deal" and not self.reveal:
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
        past = Match(punk.apply, punk.start(self.state.seating)[0])
        for action in self.match.played:
            past.do(action)
            self._perform(action, past.state)
            self.reveal = Reveal() if isinstance(action, Measure) else None

    def _was_a_persons(self, undone: Action) -> bool:
        people = self.setup.players
        match undone:
            case CorrectTip():
                return True
            case EndDebate():
                return len(people) > 1
            case Tip(bureau):
                return bureau in people
        return punk.to_act(self.state) in people
