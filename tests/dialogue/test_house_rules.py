"""The games' declarations agree with the engine, the command line and the lobby's sentences."""

import argparse

import pytest

from host.cli import options
from host.engine.setup import HouseRules
from host.games import GAMES
from host.languages import CODES
from host.understanding.grammar import sentences


def test_every_house_rule_has_a_flag():
    def flags(add):
        add(parser := argparse.ArgumentParser())
        return set(vars(parser.parse_args([])))

    assert flags(options.add_hosting) - flags(options.add_table) == {
        "seed",
        "deck",
        "replace",
        *(name for name in HouseRules.__struct_fields__ if not name.startswith(("face_", "more_time"))),
    }


@pytest.mark.parametrize("lang", CODES)
@pytest.mark.parametrize("name", GAMES)
def test_every_house_rule_that_can_be_said_has_a_sentence(name, lang):
    declared = {intent for rule in GAMES[name].house_rules for intent in rule.intents}
    assert declared <= {*sentences(lang, "bomb.house"), *sentences(lang, "setup.lobby")}
