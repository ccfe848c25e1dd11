"""Opens the devices, hosts the evening, and puts everything away."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from host.dialogue.conversation import Conversation
from host.dialogue.menu import Asleep
from host.dialogue.scene import GameScene
from host.errors import HostError
from host.runtime.evening import Evening, Plan
from host.runtime.event_log import EventLog
from host.runtime.journal import OpenJournals
from host.runtime.players import Players, Recording, Typists
from host.runtime.senses import Hearing, NoAudio, Senses
from host.runtime.settings import Settings
from host.runtime.table import Table
from host.screens.terminal import open_terminal
from host.screens.text import warn

if TYPE_CHECKING:
    from host.speech.recogniser import Recogniser
    from host.speech.voices import Voice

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


def host_evening(plan: Plan, wiring: Wiring) -> None:
    with closing(EventLog(wiring.log, warn, append=plan.resume is not None)) as log, _saving() as journals:
        earlier, typed = None, deque[str]()
        while True:
            with ExitStack() as stack:
                try:
                    senses, players = _open_senses(plan, wiring, stack)
                except HostError as error:
                    if earlier is None:
                        raise
                    warn(str(error))  # the other language's model cannot be had, so stay with this one
                    plan, earlier = earlier, None
                    continue
                following = _host_in_one_language(plan, wiring, log, senses, players, typed, journals)
            if following is None:
                return
            plan, earlier = following, plan


def _host_in_one_language(
    plan: Plan,
    wiring: Wiring,
    log: EventLog,
    senses: Senses,
    players: Players,
    typed: deque[str],
    journals: OpenJournals,
) -> Plan | None:
    with ExitStack() as stack:
        senses.speaker.volume = wiring.settings.volume
        terminal = open_terminal(plan.setup.lang, typed_only=wiring.typed or plan.mode == "demo")
        table = Table(senses, terminal, log, typed)
        evening = Evening(plan, table, journals)
        stack.callback(_say_if_saved, evening)
        stack.enter_context(closing(terminal))
        stack.enter_context(closing(table))
        scene = evening.first_scene()
        while True:
            conversation = Conversation(evening.emcee, scene, evening.after)
            try:
                table.host(conversation, _watch(plan, wiring, table, conversation, players, journals))
            finally:
                conversation.stop()
            if plan.mode != "serve" or evening.next_plan is not None or players.have_left(table):
                return evening.next_plan
            scene = evening.sleep()


def _open_senses(plan: Plan, wiring: Wiring, stack: ExitStack) -> tuple[Senses, Players]:
    if wiring.typed:
        senses = NoAudio()
        return senses, Typists(senses)
    from host.speech.audio import open_live, open_simulated
    from host.speech.devices import check_devices
    from host.speech.recordings import read_recording

    settings, lang = wiring.settings, plan.setup.lang
    microphone, loudspeaker = (
        None if name is None else str(name) for name in (settings.input, settings.output)
    )
    recording = read_recording(wiring.listen) if wiring.listen else None
    if recording is None and plan.mode != "demo":
        if warning := check_devices(microphone, loudspeaker):  # fails before any model is fetched
            warn(warning)
        with _ears_and_voice(settings, lang) as (recogniser, voice):
            live = open_live(recogniser, voice, microphone, loudspeaker)
        return Hearing(stack.enter_context(closing(live))), Players()
    with _ears_and_voice(settings, lang) as (recogniser, voice):
        audio = open_simulated(recogniser, voice, wiring.out, wiring.out is None, loudspeaker)
    stack.enter_context(closing(audio))
    if recording is not None:
        return Hearing(audio), Recording(audio, recording)
    from host.runtime.actors import Actors

    return Hearing(audio), Actors(audio, plan.setup)


@contextmanager
def _ears_and_voice(settings: Settings, lang: str) -> Iterator[tuple["Recogniser", "Voice | None"]]:
    """The voice loads in its own process while the recogniser does. It is closed if anything fails."""
    from host.speech.recogniser import open_recogniser
    from host.speech.voices import open_voice

    voice = open_voice(settings.voice, lang)
    try:
        yield open_recogniser(settings.ears, lang, settings.model), voice
    except BaseException:
        if voice is not None:
            voice.close()
        raise


def _watch(
    plan: Plan,
    wiring: Wiring,
    table: Table,
    conversation: Conversation,
    players: Players,
    journals: OpenJournals,
) -> Callable[[], bool]:
    def goes_on() -> bool:
        players.step(conversation, table)
        journals.retry_if_due(table.now())
        scene = conversation.scene
        if players.have_left(table):
            if wiring.typed and sys.stdin is not None and sys.stdin.isatty():
                return False  # Ctrl-D leaves the game as it stands
            is_unsettled = scene.against_the_clock or (isinstance(scene, GameScene) and bool(scene.winners))
            return not conversation.is_waiting and (
                wiring.play_out or is_unsettled or conversation.emcee.speaking
            )
        if plan.mode == "serve" and not isinstance(scene, Asleep):
            return conversation.idle_seconds < (
                GAME_PATIENCE if isinstance(scene, GameScene) else MENU_PATIENCE
            )
        return True

    return goes_on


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
