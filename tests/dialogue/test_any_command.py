"""Any command, tap, fault or crash at any phase of any game."""

from random import Random

import pytest

from host.dialogue.games import GAMES
from host.dialogue.scene import GameScene
from host.languages import CODES
from host.runtime.saves.journal import read_journal
from host.understanding.grammar import load_grammar, sentences
from host.views import JOINED, SCREEN, SHARED, TABLE
from testkit.table import resume, start


def some_sentence(random, table, lang):
    expected = (*table.scene.listening().phases, "common.always")
    phases = expected if random.random() < 0.7 else list(load_grammar(lang).templates)
    intents = sentences(lang, random.choice(phases))
    if not intents:
        return "hello"
    text = random.choice(intents[random.choice(list(intents))])
    for slot, choices in table.scene.listening().slots:
        if choices:
            text = text.replace(f"{{{slot}}}", random.choice(choices)[0])
    return random.choice(("", "host, ")) + text


def check_undo_restores(table, lang, states):
    """`states` holds the state before each decision that has not been undone."""
    scene = table.scene
    if isinstance(scene, GameScene) and scene.can_undo():
        was_held = table.conversation.hold.is_on
        # Paused, so that nothing new is dealt before the state is compared.
        table.say("host, pause", f"host, {sentences(lang, 'common.always')['undo'][0]}")
        # Undo passes over the moves that computer bureaus have made since.
        assert scene.state in (states if scene.setup.bots else states[-1:])
        if not was_held:
            table.say(f"host, {sentences(lang, 'common.always')['resume'][0]}")


def states_before_decisions(table):
    scene = table.scene
    game, states = GAMES[scene.setup.game], []
    state = game.start(scene.setup)[0]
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
    elif roll < 0.5:
        seat = random.choice((*people, SHARED))
        button = random.choice(table.view(seat).buttons)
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
    elif roll < 0.8 and (line := GAMES[table.scene.setup.game].actor(table.scene, random)):
        table.say(line[1])
    else:
        table.wait(random.choice((0.3, 1, 4, 15)))


def leave_any_question(table, lang):
    """What a table would do to get the game going again."""
    scene = table.scene
    if table.conversation.hold.is_on:
        table.say(f"host, {sentences(lang, 'common.always')['resume'][0]}")
    elif (
        scene.is_waiting
        and not table.evening.emcee.speaking
        and not GAMES[scene.setup.game].actor(scene, Random(0))
    ):
        for seat in table.seats:
            if button := next((button for button in scene.view(seat).buttons if button.primary), None):
                table.tap(seat, button.command, button.value)
                return


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_no_crash_no_dead_end_and_undo_restores_the_state(game, seed):
    random, lang = Random(seed), CODES[seed % len(CODES)]
    line_seconds = (0, 0.7, 2)[seed % 3]
    table = start(game, lang=lang, seed=seed, rounds=6, goal=14, fuse=9, line_seconds=line_seconds)
    for _ in range(400):
        disturb(random, table, lang)
        for viewer in (TABLE, SCREEN):
            assert table.view(viewer).buttons == ()
        is_game = isinstance(table.scene, GameScene)
        if table.conversation.is_ending or (is_game and random.random() < 0.01):
            if not is_game:
                table = start(
                    game, lang=lang, seed=seed, rounds=6, goal=14, fuse=9, line_seconds=line_seconds
                )
            elif table.scene.winners:
                return
            else:
                assert read_journal(table.evening.journal.path).match.state == table.state
                table = resume(table, line_seconds=line_seconds, seated=table.phones)
    while not isinstance(table.scene, GameScene):
        table.say(f"host, {sentences(lang, 'common.always')['next'][0]}")
        table.wait(1)
    table.play_out(seed, after_step=lambda: leave_any_question(table, lang))
    assert table.scene.winners
