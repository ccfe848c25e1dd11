"""Opens the devices, hosts the evening, and puts everything away."""

import sys
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from host.dialogue.evening.menu import Asleep
from host.dialogue.evening.over import Over
from host.dialogue.game_scene import GameScene
from host.dialogue.routing.conversation import Conversation
from host.dialogue.stage import VoiceChosen
from host.errors import HostError
from host.languages.texts import load_lines
from host.runtime.evening import Evening, Plan
from host.runtime.evening_recorder import EveningRecorder
from host.runtime.event_log import EventLog
from host.runtime.inputs import Players, RecordedPlayers, Typists
from host.runtime.main_loop import MainLoop
from host.runtime.page import Page
from host.runtime.saves.journal import OpenJournals
from host.runtime.settings import PHONE, Settings
from host.runtime.typed_io import TypedIO
from host.screens.escaping import warn
from host.screens.terminal.console import open_terminal
from host.screens.web.handsets import Handsets
from host.worker import dismiss_early

if TYPE_CHECKING:
    from host.runtime.audio_io import AudioIO

MENU_PATIENCE = 300.0  # seconds without a command before an always-on box goes back to sleep
GAME_PATIENCE = 3600.0


@dataclass(frozen=True)
class Wiring:
    settings: Settings
    log: Path | None = None
    typed: bool = False
    listen: Path | None = None
    out: Path | None = None
    play_out: bool = False  # when piped or recorded input ends, go on past the present round
    record: Path | None = None
    replay_command: tuple[str, ...] = ()  # the arguments that play the recorded script
    tv: bool = False  # open the TV's page in this computer's browser


def host_evening(plan: Plan, wiring: Wiring) -> None:
    with (
        closing(EveningRecorder(wiring.record, wiring.replay_command, plan.resume))
        if wiring.record
        else nullcontext() as recorder,
        closing(_page_for(plan, wiring)) as page,
        closing(EventLog(wiring.log, warn, append=plan.resume is not None)) as log,
        _saving() as journals,
    ):
        earlier, typed = None, deque[str]()
        while True:  # once for each language
            with ExitStack() as stack:
                try:
                    audio, players = _open_audio(plan, wiring, page, typed, stack, earlier is None)
                except HostError as error:
                    if earlier is None:
                        raise
                    warn(str(error))  # the other language's model cannot be had, so stay with this one
                    plan, earlier = earlier, None
                    continue
                audio.speech.volume = wiring.settings.volume
                terminal = open_terminal(plan.setup.lang, typed_only=wiring.typed or plan.mode == "demo")
                loop = MainLoop(audio, terminal, log, typed, page, recorder, plan.setup.seed)
                if not isinstance(audio, TypedIO):
                    audio.speech.on_voice = partial(_log_voice, loop)
                evening = Evening(plan, loop, journals)
                stack.callback(_say_if_saved, evening)
                stack.enter_context(closing(terminal))
                _host_scenes(plan, wiring, loop, evening, players)
            if evening.next_plan is None:
                return
            plan, earlier = evening.next_plan, plan


def _log_voice(loop: MainLoop, kind: str) -> None:
    loop.log(VoiceChosen(kind))


def _page_for(plan: Plan, wiring: Wiring) -> Page:
    is_live = not (wiring.typed or wiring.listen or plan.mode == "demo")
    needs_phone = is_live and wiring.settings.input == PHONE
    if needs_phone and plan.phones is False:
        raise HostError("`--input phone` needs the phone page. Add --phones, or choose another microphone.")
    if plan.phones is False:
        return Page()
    return Page(Handsets() if is_live else None, needs_phone, plan.port, wiring.tv)


def _host_scenes(plan: Plan, wiring: Wiring, loop: MainLoop, evening: Evening, players: Players) -> None:
    def goes_on() -> bool:
        players.step(conversation, loop)
        evening.journals.retry_if_due(loop.now())
        scene = conversation.scene
        if players.have_left(loop):
            if wiring.typed and sys.stdin is not None and sys.stdin.isatty():
                return False  # Ctrl-D leaves the game as it stands
            if isinstance(scene, Over) and scene.is_offering and not conversation.is_ending:
                return False  # nobody is left to want a rematch
            is_unsettled = scene.against_the_clock or (isinstance(scene, GameScene) and bool(scene.winners))
            return not conversation.is_waiting and (
                wiring.play_out or is_unsettled or conversation.emcee.speaking
            )
        if plan.mode == "serve" and not isinstance(scene, Asleep):
            patience = GAME_PATIENCE if isinstance(scene, GameScene) else MENU_PATIENCE
            return conversation.idle_seconds < patience
        return True

    opening = evening.first_scene()
    if wiring.typed:
        _log_voice(loop, "none")
    while True:
        conversation = Conversation(evening.emcee, opening, evening.after, evening)
        try:
            loop.host(conversation, goes_on)
        finally:
            conversation.stop()
        if plan.mode != "serve" or evening.next_plan is not None or players.have_left(loop):
            return
        opening = evening.sleep()


def _open_audio(
    plan: Plan, wiring: Wiring, page: Page, lines: deque[str], stack: ExitStack, is_first: bool
) -> tuple["AudioIO | TypedIO", Players]:
    if wiring.typed:
        return (typed := TypedIO(lines, wiring.settings, plan.setup.lang)), Typists(typed)
    from host.audio.devices import SoundCard
    from host.audio.recordings import Recording
    from host.recognition.runner import InlineRunner, ProcessRunner
    from host.recognition.selection import select
    from host.runtime.actors import Actors
    from host.runtime.audio_io import open_live, open_phones_only, open_simulated
    from host.voice.natural_voice import NaturalVoice
    from host.voice.voices import open_voice

    settings, lang = wiring.settings, plan.setup.lang
    microphone, loudspeaker = (
        None if name is None else str(name) for name in (settings.input, settings.output)
    )
    recording = Recording(wiring.listen) if wiring.listen else None
    is_live = recording is None and plan.mode != "demo"
    card = natural = None
    if is_live and not page.needs_phone:  # this fails before any model is fetched
        card = stack.enter_context(closing(SoundCard({"input": microphone, "output": loudspeaker})))
        if warning := card.warning():
            warn(warning)
    dismiss_early()
    if settings.voice in (None, "piper"):
        wordings = [text for texts in load_lines(lang).values() for text in texts]
        natural = stack.enter_context(closing(NaturalVoice(lang, wordings, bool(settings.voice), is_live)))
    if voice := natural.first if natural else open_voice(settings.voice, lang):
        stack.callback(voice.close)
    selection = select(settings.ears, lang, settings.model, waits=False)
    # A later language must be known to load, since the earlier one is the way back.
    speaks_first = bool(card and voice and is_first and not wiring.record)
    players = Players()
    if is_live:
        runner = stack.enter_context(closing(ProcessRunner(selection, waits=not speaks_first)))
        if card:
            audio, _ = stack.enter_context(open_live(runner, voice, card, page.handsets))
        else:
            assert page.handsets
            audio = stack.enter_context(open_phones_only(runner, voice, page.handsets))
        if speaks_first:
            audio.speak_first(runner)
    else:
        audio, source = stack.enter_context(
            open_simulated(InlineRunner(selection.load()), voice, wiring.out, wiring.out is None, loudspeaker)
        )
        players = RecordedPlayers(source, recording) if recording else Actors(audio, source, plan.setup)
    audio.speech.natural = natural
    if natural and not speaks_first:
        natural.catch_up()  # only now, or it would slow the downloads that the first game waits for
    return audio, players


@contextmanager
def _saving() -> Iterator[OpenJournals]:
    journals = OpenJournals()
    try:
        yield journals
    finally:
        for journal in journals.retry():
            warn(f"The latest moves could not be saved in {journal.path} ({journal.failure}), and are lost.")


def _say_if_saved(evening: Evening) -> None:
    journal = evening.journal
    if journal is not None and not journal.finished and not journal.failure:
        warn(evening.emcee.lines.label("common.saved_note"))
