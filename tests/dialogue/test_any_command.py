"""Any command, tap, fault or crash at any phase of any game."""

from functools import partial
from random import Random

import pytest

from host.dialogue.game_scene import GameScene
from host.games import GAMES, game_for
from host.languages import CODES
from host.runtime.saves.journal import read_journal
from host.understanding.grammar import load_grammar, sentences
from host.views import JOINED, SCREEN, SHARED, TABLE
from testkit.table import TimedSpeaker, resume, start

NEWCOMERS = ("Priya", "Kwame", "Lena")
EVENING = {"join", "leave", "sit_out", "returns", "rename", "rematch", "new_game", "switch", "tally", "kids"}
RENAMING = {"en": "call {} {} from now on", "de": "nenn {} ab jetzt {}"}


def some_sentence(random, table, lang):
    expected = [it.name for it in table.conversation.interpreter.listening().phases]
    phases = expected if random.random() < 0.7 else list(load_grammar(lang).templates)
    intents = sentences(lang, random.choice(phases))
    if not intents:
        return "hello"
    text = random.choice(intents[random.choice(list(intents))])
    mentioned = {"player": table.scene.players, "person": NEWCOMERS, "game": ("bomb", "party", "punk")}
    for slot, choices in mentioned.items():
        text = text.replace(f"{{{slot}}}", random.choice(choices or NEWCOMERS))
    for slot, choices in {"number": "123", **table.scene.listening().known}.items():
        if choices:
            text = text.replace(f"{{{slot}}}", random.choice(list(choices)))
    return random.choice(("", "host, ")) + text


def check_undo_restores(table, lang, states):
    """`states` holds the state before each decision that has not been undone."""
    scene = table.scene
    if isinstance(scene, GameScene) and scene.can_undo():
        was_held = table.conversation.hold.is_on
        # Paused, so that nothing new is dealt before the state is compared.
        table.say("host, pause")
        is_card = getattr(scene, "box", None) and scene.box.undoes_reading
        table.say(f"host, {sentences(lang, 'common.always')['undo'][0]}")
        if is_card:
            assert scene.box.is_active
        else:  # Undo passes over the moves that computer bureaus have made since.
            assert scene.state in (states if scene.setup.game == "punk" else states[-1:])
        if not was_held:
            table.say(f"host, {sentences(lang, 'common.always')['resume'][0]}")


def states_before_decisions(table):
    scene = table.scene
    game, states = game_for(scene.setup), []
    state = game.start(read_journal(table.evening.journal.path).header.setup)[0]
    for action in scene.match.played:
        if type(action).__name__ == "Undo":
            state = states.pop()
            continue
        if action.is_decision:
            states.append(state)
        state = game.rules(state, action)[0]
    return states


def disturb(random, table, lang):
    roll, people = random.random(), table.seats
    if roll < 0.4:
        table.say(some_sentence(random, table, lang))
    elif roll < 0.41:
        table.say(RENAMING[lang].format(random.choice(people or NEWCOMERS), random.choice(NEWCOMERS)))
    elif roll < 0.5:
        seat = random.choice((*people, SHARED))
        if buttons := table.view(seat).buttons:
            button = random.choice(buttons)
            table.tap(seat, button.command, button.value)
    elif roll < 0.53:
        table.phones.add(seat := random.choice((*people, SHARED)))
        table.tap(seat, JOINED)
    elif roll < 0.55:
        table.conversation.report_fault("microphone", table.time - 1)
        table.wait(random.choice((0, 3)))
        table.conversation.report_fault(None, 0)
    elif not isinstance(table.scene, GameScene):
        table.wait(1)
    elif roll < 0.58:
        check_undo_restores(table, lang, states_before_decisions(table))
    elif roll < 0.8 and (line := game_for(table.scene.setup).actor(table.scene, random)):
        table.say(line[1])
    else:
        table.wait(random.choice((0.3, 1, 4, 15)))


def leave_any_question(table, lang):
    """What a table would do to get the game going again."""
    scene = table.scene
    if table.conversation.hold.is_on:
        table.say(f"host, {sentences(lang, 'common.always')['resume'][0]}")
    elif getattr(scene, "box", None) and scene.box.is_active and not table.evening.emcee.speaking:
        cards = scene.lines.wordings(f"box.expected.{scene.setup.game}")
        table.say(Random(len(table.events)).choice(cards))
    elif (
        scene.is_waiting
        and not table.evening.emcee.speaking
        and not game_for(scene.setup).actor(scene, Random(0))
    ):
        for seat in table.seats:
            if buttons := [button for button in table.view(seat).buttons if button.primary]:
                button = Random(len(table.events)).choice(buttons)
                table.tap(seat, button.command, button.value)
                return


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_no_crash_no_dead_end_and_undo_restores_the_state(game, seed, monkeypatch):
    if seed in (0, 5):  # a real voice has the coming lines prepared
        monkeypatch.setattr(TimedSpeaker, "prepare", lambda speaker, texts: list(texts))
    random, lang, line_seconds = Random(seed), CODES[seed % len(CODES)], (0, 0.7, 2)[seed % 3]
    rules = {"rounds": 6, "goal": 14, "fuse": 9, "box": seed == 5, "lives": 2 if seed == 4 else None}
    people = ["Ann"] * (game == "bomb" and seed > 2)  # against the computer
    fresh = partial(start, game, *people, lang=lang, seed=seed, line_seconds=line_seconds, **rules)
    table, obeyed = fresh(), set()
    for _ in range(400):
        disturb(random, table, lang)
        obeyed |= {event["intent"] for event in table.of("understood")}
        for viewer in (TABLE, SCREEN):
            assert table.view(viewer).buttons == ()
        is_game = isinstance(table.scene, GameScene)
        if table.conversation.is_ending or random.random() < (0.01 if is_game else 0.1):
            if is_game and not table.scene.winners:
                assert read_journal(table.evening.journal.path).match.state == table.state
                table = resume(table, line_seconds=line_seconds, seated=table.phones)
            else:
                table = fresh()
    assert len(obeyed & EVENING) >= 3
    table = table if isinstance(table.scene, GameScene) else fresh()
    while not isinstance(table.scene, GameScene):
        table.say(f"host, {sentences(lang, 'common.always')['next'][0]}")
        table.wait(1)
    table.play_out(seed, after_step=lambda: leave_any_question(table, lang))
    assert table.scene.winners
