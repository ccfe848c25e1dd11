from string import Formatter

import pytest

from host.dialogue.narrator import Narrator
from host.languages import CODES
from host.languages.texts import load_lines
from host.understanding.grammar import load_grammar, sentences

OTHERS = [code for code in CODES if code != "en"]


def fields(texts):
    return {name.lower() for text in texts for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("lang", OTHERS)
def test_every_line_is_there(lang):
    assert load_lines(lang).keys() == load_lines("en").keys()


@pytest.mark.parametrize("lang", OTHERS)
def test_no_line_asks_for_a_value_that_the_english_one_lacks(lang):
    english = load_lines("en")
    # Punk's adverts take each language's own case forms, and have tests of their own.
    lines = {key: texts for key, texts in load_lines(lang).items() if not key.startswith("punk.")}
    assert [key for key, texts in lines.items() if not fields(texts) <= fields(english[key])] == []


@pytest.mark.parametrize("lang", OTHERS)
def test_every_command_is_there_with_its_slots(lang):
    def commands(code):
        phases = load_grammar(code).templates
        return {
            (phase, intent): fields(texts)
            for phase in phases
            for intent, texts in sentences(code, phase).items()
        }

    assert commands(lang) == commands("en")


def test_no_wording_comes_twice_until_all_are_used():
    narrator = Narrator("en", seed=3)
    count = len(narrator.wordings("bomb.takes_card"))
    assert len({narrator.line("bomb.takes_card", name="Ann") for _ in range(count)}) == count
