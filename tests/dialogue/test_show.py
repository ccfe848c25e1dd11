"""What the screens show of an outcome, of the people and of the house rules."""

import re

import pytest
from msgspec.structs import replace

from host.dialogue.agreement import is_plural
from host.dialogue.looks import Looks
from host.dialogue.narrator import Narrator
from host.engine.cards import LetterTask, Term
from host.engine.setup import Setup
from host.runtime.evening import Plan
from host.views import TABLE
from testkit.table import FakeTable, start


def performing(**options):
    tables = (start("party", seed=seed, secrets="paper", **options) for seed in range(20))
    table = next(it for it in tables if it.state.term)
    table.say("ready")
    table.wait_for("task_started")
    table.scene.match.state = replace(table.state, term=Term("mime", "lighthouse", 4))
    return table


@pytest.mark.parametrize(
    ("line", "kind", "moves"),
    [("lighthouse", "solved", ["+4"]), ("host, foul", "foul", []), ("host, pass", "passed", [])],
)
def test_the_end_of_a_task_has_the_screen_until_the_next_one(line, kind, moves):
    table = performing()
    table.say(line)
    shown = table.view().spotlight
    assert (shown.kind, shown.headline, [it.value for it in shown.rows]) == (kind, "lighthouse", moves)
    table.say("next")
    assert table.view().spotlight is None


def test_each_screen_says_who_performs_and_who_guesses():
    table = performing(seated=("Ann", "Bob", "Cy", "Di"))
    name, team = table.state.performer, table.state.team
    (guesser,), opponent = (
        set(team.members) - {name},
        next(it for it in table.seats if it not in team.members),
    )
    assert (table.view().headline, table.view().detail) == (f"{name} mimes", f"{team.name} guesses")
    assert [it for it in table.seats if table.view(it).wants_answer] == [guesser]
    assert "foul" not in [it.command for it in table.view(guesser).buttons]
    assert "foul" in [it.command for it in table.view(opponent).buttons if not it.in_menu]


def test_the_winner_the_tally_and_the_awards_get_a_screen():
    table = start("bomb", task=LetterTask("ART"), fuse=5, rounds=1, line_seconds=0.5)
    table.is_attended = True
    table.play_out()
    table.wait(30)
    winner = table.view().spotlight
    assert winner.kind == "winner" and [it.value for it in winner.rows] == ["0", "0", "1"]
    table.say("what's the score?")
    table.wait(5)
    assert table.said[-1] == f"{winner.rows[-1].name}: 1."
    table.say("who has won the most?")
    assert [it.name for it in table.view().spotlight.rows] == list(winner.people)
    table.say("quit", "yes")
    assert table.view().spotlight.kind == "awards"


def test_a_house_rule_is_tapped_in_the_lobby_and_stays_in_view():
    table = start("party", seated=("Ann", "Bob", "Cy", "Di"), secrets="phones")
    for label in ("Full game", "60 s hourglass"):
        (chip,) = (it for it in table.view("Ann").buttons if it.is_rule and it.label == label)
        table.tap("Ann", chip.command, chip.value)
    table.say("ready")
    assert table.scene.game_in_play and table.view().rules == ("Short game", "90 s hourglass")


@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
def test_a_phone_never_says_say(game):
    table = start(game, "Ann", "Bob", "Cy", "Di", seated=("Ann", "Bob", "Cy", "Di"), goal=5, rounds=2)
    texts = set()

    def look():
        for view in map(table.view, table.seats):
            texts.update((view.headline, view.detail, view.notice, *(it.label for it in view.buttons)))

    for line in ("score", "pause", "resume", "ready"):
        look()
        table.say(line)
    table.play_out(after_step=look)
    assert len(texts) > 10 and [it for it in texts if re.search(r"\b[Ss]ay\b", it)] == []


def test_what_was_heard_does_not_stay_up():
    table = performing()
    table.say("host, pass", "undo")
    assert table.view(TABLE).heard == "undo"
    table.wait(5)
    assert table.view(TABLE).heard == ""


def test_people_keep_their_looks_as_others_come_and_go():
    looks = Looks()
    looks.of(["Ann", "Bob", "Cy"])
    assert looks.of(["Di", "Cy", "Ann"]) == {"Ann": 0, "Di": 1, "Cy": 2}


def test_verbs_agree_with_a_teams_name():
    plural = ["Die Füchse", "Mädels", "Die Tiger", "Salz und Pfeffer", "Kinder"]
    names = [*plural, "Rot", "Silber", "Die Bande", "Team Füchse", "Chaos"]
    assert [it for it in names if is_plural(it, "de")] == plural
    assert Narrator("de", 0).label("party.move.finish", team="Die Füchse") == "Die Füchse sind im Ziel!"
    assert Narrator("en", 0).label("party.move.finish", team="Foxes") == "Foxes reach the finish!"


def at_the_menu():
    return FakeTable(Plan("menu", Setup("", "en", 1)))


def test_an_offer_waits_while_the_table_thinks_it_over():
    table = at_the_menu()
    table.say("Let's Party", "Nina and Paul", "that's all")
    table.wait(30)
    table.say("yes")
    assert table.scene.setup.game == "bomb"


def test_whoever_declines_to_play_alone_is_asked_who_plays():
    table = at_the_menu()
    table.say("it's just me", "no")
    assert "Who's playing?" in table.say("the bomb")


def test_somebody_with_more_time_always_gets_a_chance():
    table = start("bomb", task=LetterTask("ART"), fuse=10, more_time=("Bob",))
    table.wait(9.5)
    table.say("carton")
    table.wait(10)
    assert not table.of("bomb_exploded")


def test_which_one_is_no_head_count():
    assert "On your own" not in at_the_menu().say("which one is good for him?")


def test_the_bombs_leaders_are_marked_and_a_challenge_names_its_word():
    table = start("bomb", task=LetterTask("ART"), fuse=5)
    table.say("carton")
    assert not any(it.leads for it in table.view().scores)
    assert [it.note for it in table.view("Cy").buttons if it.command == "challenge"] == ["carton"]
    table.wait_for("bomb_exploded")
    assert [it.name for it in table.view().scores if it.leads] == ["Ann", "Cy"]


def test_the_bombs_house_rules_can_be_tapped_before_it_is_lit():
    table = at_the_menu()
    table.say("the bomb", "Ann and Bob", "that's all")
    (chip,) = (it for it in table.view("Ann").buttons if it.label == "8 rounds")
    table.tap("Ann", chip.command, chip.value)
    table.say("no")
    assert table.state.rounds == 12
