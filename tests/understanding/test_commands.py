import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.hearing import Hypothesis, Transcript
from host.languages import CODES
from host.understanding.commands import command_set
from host.understanding.grammar import load_grammar, sentences
from host.understanding.intents import slots
from host.understanding.synonyms import synonyms_in

PHASES = ("bomb.ticking", "bomb.rulings", "common.always")


def intent(text, lang="en", phases=PHASES):
    command = command_set(lang, phases).match(Transcript((Hypothesis(text),)))
    return command and command.intent


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pause.", "pause"),
        ("Um, can we pause the game, please?", "pause"),
        ("Stop, stop, stop!", "pause"),
        ("Paws.", "pause"),
        ("Host, hang on a second.", "pause"),
        ("Post, pause.", "pause"),
        ("and then she, host, pause", "pause"),
        ("What can I say?", "help"),
        ("Who's turn is it?", "turn"),
        ("Hey host, what's the score?", "score"),
        ("That count.", "appeal"),
        ("That doesn't count!", "challenge"),
        ("I didn't say that.", "disown"),
    ],
)
def test_commands_as_people_say_them(text, expected):
    assert intent(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Yeah.",
        "Okay.",
        "Carton.",
        "Cause.",
        "We should stop at the shop.",
        "It's quite a challenge.",
        "Under.",
        "",
    ],
)
def test_talk_and_answers_are_no_commands(text):
    assert intent(text) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Spielleiter, Pause!", "pause"), ("Wer ist denn dran?", "turn"), ("Das zählt nicht.", "challenge")],
)
def test_german_commands(text, expected):
    assert intent(text, "de") == expected


def test_belief_is_pooled_over_the_hypotheses():
    heard = Transcript((Hypothesis("Pours.", -1.0), Hypothesis("Pause.", -1.2), Hypothesis("Pause!", -1.3)))
    assert command_set("en", PHASES).match(heard).intent == "pause"
    faint = Transcript((Hypothesis("Carton.", -0.1), Hypothesis("Pardon.", -3)))
    assert command_set("en", PHASES).match(faint) is None


def test_an_improbable_sentence_is_a_command_but_an_improbable_word_is_noise():
    match = command_set("en", PHASES).match
    assert match(Transcript((Hypothesis("Whose turn is it?", -5.5),))).intent == "turn"
    assert match(Transcript((Hypothesis("Stop.", -1.9), Hypothesis("Skip.", -3.4)))) is None


def test_a_slot_gives_its_value_and_names_are_plain_text():
    names = slots(name={"Ann": "Ann", "{name} [x|": "odd"})
    commands = command_set("en", ("bomb.correcting",), names)
    assert commands.match(Transcript.of_typed("it was Ann")).value == "Ann"
    assert commands.match(Transcript.of_typed("{name} [x| had it")).value == "odd"


@pytest.mark.parametrize("lang", CODES)
def test_every_sentence_is_understood_with_and_without_the_prefix(lang):
    for phase in load_grammar(lang).templates:
        commands = command_set(lang, (phase,))
        for intent, texts in sentences(lang, phase).items():
            expected = synonyms_in((phase,)).get(intent, intent)
            for text in (text for text in texts if "{" not in text):
                assert commands.match(Transcript.of_typed(text)).intent == expected, (phase, text)
                addressed = commands.match(Transcript.of_typed(f"host, {text}"))
                assert (addressed.intent, addressed.addressed) == (expected, True), (phase, text)


@given(st.text(max_size=200))
def test_any_text_gives_a_known_command_or_none(text):
    assert intent(text) in {None, *command_set("en", PHASES).intents}
