"""The players' side of a round: what each command does."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from host.engine import punk
from host.engine.clients import TRAITS, TraitName, other_sex
from host.engine.punk_bots import bot_move
from host.engine.punk_sight import Glimpse, glimpses
from host.engine.punk_state import (
    TOLD_TRAITS,
    Choose,
    CorrectTip,
    EndDebate,
    MarkTraits,
    Object,
    Offer,
    PickHeart,
    ShowHands,
    Side,
    Tip,
    Tips,
    Waive,
)
from host.errors import HostError
from host.games.punk import announcements, display, listening
from host.games.punk.flow import PunkFlow
from host.games.punk.progress import Progress
from host.hearing import Heard
from host.understanding.intents import Command
from host.understanding.listening import Listening
from host.views import View

LULL = 15.0  # seconds without talk before the host reminds a debate or a pitch


class PunkScene(PunkFlow):
    _last_talk = -LULL

    def own_listening(self) -> Listening:
        return listening.listening(self)

    def own_view(self, viewer: str) -> View:
        return display.view(self, viewer)

    def with_winners(self, view: View) -> View:
        return view if view.spotlight else super().with_winners(view)

    def hear(self, heard: Heard) -> None:
        self._last_talk = heard.ended

    def say_unmatched(self, heard: Heard) -> None:
        if self.reveal and self.timer.is_set:
            self.enter()  # the table has had its say
        elif self.winners and not self.reveal:
            self.emcee.say("setup.help.over")
        elif self._is_free_talk and not self.emcee.is_named_in(heard.transcript.text):
            self.say("reply.go_on")
        else:
            self.say_help()

    def say_help(self) -> None:
        if self.is_picking and self.player_to_act and self.way == "paper" and not self.progress.correcting:
            self.say("help.pick_paper")
        else:
            super().say_help()

    def remind(self) -> None:
        if not self._is_free_talk or self.emcee.stage.now() - self._last_talk > LULL:
            self.recap()
            self.say_help()

    def recap(self) -> None:
        if self.is_waiting and not self.winners:
            self.progress.follow_up = False
            self.ask()

    def do_client(self, command: Command) -> None:
        state, heart, client = self.state, self.state.round.heart, self.clients[command.choice]
        if any(offered.client == client for offered in punk.presented(state.round)):
            self._reply("on_table", name=client.name)
        elif self.actor in state.hands and not punk.may_present(state, self.actor, client):
            self._reply("by_number")  # it says no name
        elif heart and client.sex == heart.sex and not state.seating.any_couple:
            self._reply(f"need.{other_sex(heart.sex)}")
        elif self.actor not in state.hands and client in self.stock.dealt_from:
            self._reply("set_aside")
        elif self.actor not in state.hands and client in state.gone and not command.agreed:
            self.await_answer()
            question = self.line("ask.played_before", name=client.name)
            self.doubt.ask((replace(command, agreed=True),), question=question)
        else:
            self.play(PickHeart(client) if state.phase == "heart" else Offer(self.actor, client))

    def do_pitch_client(self, command: Command) -> None:
        self.will_pitch = True
        self.do_client(command)

    def do_no_place(self, command: Command) -> None:
        self._reply("by_number" if self.actor in self.state.hands else "by_name")

    def do_secrets(self, command: Command) -> None:
        way = self.wished_way(command)
        try:
            self.stock_if(on_paper=way == "paper")
        except HostError:
            way = None
        self.emcee.say(f"setup.secrets.{way or 'impossible'}")
        if way and way != self.way:
            self.do(ShowHands(way))
            self.explain_paper()
        self.progress.at_screen = None
        if self.state.phase == "objection" and self.player_to_act and self.way == "screen":
            self.call_to_cards(self.player_to_act)  # for another look at their candidate
        self._refill()

    def do_any(self, command: Command) -> None:
        if self.state.phase == "traits":
            free = [name for name in TRAITS if name not in self.marked]
            self._mark(Random(len(self.match.played)).sample(free, TOLD_TRAITS - len(self.marked)))
        elif self.actor in self.state.hands:
            self.play(bot_move(self.state, self.actor, self.setup.seed))
        else:
            self._reply("by_name")

    def do_trait(self, command: Command) -> None:
        self._mark([name for name in TRAITS if name in command.choices])

    def do_pitch(self, command: Command) -> None:
        shown = punk.presented(self.state.round)
        if self.state.round.told and not self.progress.asked and shown[-1].bureau in self.staffed:
            self.progress.pitching = shown[-1].bureau  # said over the host's own advert
            self.enter()
        else:
            self.will_pitch = True
            self.say("reply.you_pitch")

    def do_always_pitch(self, command: Command) -> None:
        self.always_pitch = True
        self.say("reply.always_pitch")

    def do_host_pitches(self, command: Command) -> None:
        self.always_pitch = self.will_pitch = False
        self.say("reply.host_pitches")

    def do_done(self, command: Command) -> None:
        if self.progress.pitching:
            self.progress = Progress()
            self.enter()
        else:
            self.play(EndDebate())

    def do_next(self, command: Command) -> None:
        if self.reveal:
            self.enter()
        elif self.progress.at_screen and self.progress.at_screen[1] > self.emcee.stage.now():
            self.progress.at_screen = self.progress.at_screen[0], 0.0  # the others have looked away
        elif self.progress.asked and self._is_free_talk:
            self.do_done(command)
        elif self.progress.asked and self.state.phase == "objection":
            self.do_pass(command)
        else:
            self.recap()

    def do_choose(self, command: Command) -> None:
        offers = self.state.round.offers
        self.play(Choose(next(it.bureau for it in offers if it.client.name == command.choice)))

    def do_narrow(self, command: Command) -> None:
        ruled_out = (*self.progress.ruled_out, *command.without)
        left = [it.client.name for it in self.state.round.offers if it.client.name not in ruled_out]
        if len(left) == 1:
            self.doubt.ask((Command("choose", choices=(left[0],)),))
        else:
            self.progress.ruled_out = ruled_out if left else ()
            self.enter()

    def do_object(self, command: Command) -> None:
        for who in self._answering(command):
            self._answer_objection(who, objects=True)

    do_objects = do_object

    def do_pass(self, command: Command) -> None:
        if self.state.phase != "objection" or self.progress.correcting:
            self.do_tip(command)
            return
        for who in self._answering(command):
            self._answer_objection(who, objects=False)

    do_passes = do_nobody = do_rest_pass = do_pass

    def do_tip(self, command: Command) -> None:
        last = self.state.last
        cast = announcements.cast(last.round if last and self.progress.correcting else self.state.round)
        backed: Side = "rival" if command.choice == cast["rival"] else "chosen"
        side = backed if command.choices else None
        if self.progress.whose_tip:
            self.correct_tip(CorrectTip(self.progress.whose_tip, side))
            return
        # A changed tip goes first, since the last new one closes the tipping.
        bureaus = sorted(self._answering(command), key=lambda who: who not in self.state.round.tips)
        tips = {(self.state.round.number, who) for who in bureaus}
        self.tapped_tips = self.tapped_tips | tips if command.tapped else self.tapped_tips - tips
        if len(bureaus) == 1:
            self.play(Tip(bureaus[0], side))
        elif bureaus:
            self.do(Tips(dict.fromkeys(bureaus, side)))
            self.emcee.say_text(announcements.of_tips(self, bureaus))
            self.progress = Progress(follow_up=True)
            self.enter()

    do_tips_for = do_all_tip = do_tip

    def do_same(self, command: Command) -> None:
        self.say_help()  # nobody has tipped yet

    def do_consequences(self, command: Command) -> None:
        self.say("reply.if_objecting" if self.state.phase == "objection" else "reply.if_tipping")

    def do_fix_tip(self, command: Command) -> None:
        whose = self.bureau_at(command.seat) or (self.staffed[0] if len(self.staffed) == 1 else None)
        self._correct(whose)

    def do_whose(self, command: Command) -> None:
        self._correct(self.state.seating.bureau_of(command.player))

    def _correct(self, whose: str | None) -> None:
        if self.misheard_tippers and whose in (None, *self.misheard_tippers):
            self.progress = Progress(correcting=True, whose_tip=whose)
        else:
            self.progress = Progress()
            self.say("reply.tip_was_tapped")
        self.enter()

    def do_never_mind(self, command: Command) -> None:
        self.progress = Progress()
        self.enter()

    def do_about(self, command: Command) -> None:
        client, asked = self._told_of(command.choice), [it for it in TRAITS if it in command.traits]
        if client is None:
            self.say("reply.not_on_table")
        elif any(trait not in client.traits for trait in asked):
            self.say("reply.still_hidden", name=client.name)
        else:
            self.emcee.say_text(self.descriptions.facts(client, asked or client.traits))

    def do_list(self, command: Command) -> None:
        self.say_table()

    def do_why(self, command: Command) -> None:
        if self.state.last is None:
            self.say("reply.no_reading")
            return
        self.emcee.say_text(
            *self.commentary.calculation(self.state.last)[: self.reveal.told if self.reveal else None]
        )

    @property
    def _is_free_talk(self) -> bool:
        return bool(self.progress.pitching) or self.state.phase == "debate"

    def _told_of(self, name: str) -> Glimpse | None:
        last = self.state.last
        table = (*glimpses(self.state.round), *(glimpses(last.round) if last else ()))
        return next((client for client in table if client.name == name and client.traits), None)

    @property
    def _waiting(self) -> list[str]:
        """The people's bureaus that have yet to say whether they object, or to tip, in their turn."""
        played = self.state.round
        if self.state.phase == "objection":
            waiting = [who for who in played.may_object if who not in self.early_objections]
        else:
            waiting = [who for who in punk.clockwise(self.state) if who not in played.tips]
        return [who for who in waiting if who in self.staffed]

    def _answering(self, command: Command) -> list[str]:
        """A phone says who answers. A voice is taken for the next person in turn, or for all who are left."""
        if command.players:
            return list(dict.fromkeys(map(self.state.seating.bureau_of, command.players)))
        if (own := self.bureau_at(command.seat)) and not command.agreed:
            return [own]
        is_for_all = command.seat is None or command.agreed
        waiting = [who for who in self._waiting if is_for_all or not self.has_phone(who)]
        return waiting if command.intent in ("nobody", "all_tip", "rest_pass") else waiting[:1]

    def _reply(self, key: str, **values: str) -> None:
        """Turns an answer down. The question stands."""
        self.await_answer()
        self.say(f"reply.{key}", **announcements.cast(self.state.round), **values)

    def _mark(self, traits: Sequence[TraitName]) -> None:
        new = [name for name in traits if name not in self.marked]
        if len(self.marked) + len(new) > TOLD_TRAITS:
            self.say("reply.too_many_traits")
        else:
            self.progress.marked += new
        if len(self.marked) == TOLD_TRAITS:
            self.play(MarkTraits(tuple(self.marked)))
        else:
            self.enter()

    def _answer_objection(self, who: str, objects: bool) -> None:
        if self.state.phase != "objection":
            return  # somebody earlier in this breath has objected
        if who == self.actor:
            self.play(Object(who) if objects else Waive((who,)))
        elif who in self.state.round.may_object:
            self.early_objections[who] = objects
            if objects and self.player_to_act:
                self.say("reply.first_right", who=self.actor)
        elif objects:
            self.say("reply.cannot_object", who=who)
