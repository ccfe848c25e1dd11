"""From game to game, and who is at the table between them."""

import os
from random import Random

import pytest

from host.dialogue.evening import company
from host.dialogue.evening.lobby import Lobby
from host.dialogue.evening.menu import Menu
from host.dialogue.evening.over import Over
from host.engine.cards import LetterTask
from host.engine.setup import Setup, Team
from host.runtime.evening import Plan
from host.runtime.saves import saved_games
from testkit.table import FakeTable, make_setup, resume, start

SIX = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")


def bomb(*players, **options):
    return start("bomb", *(players or ("Ann", "Bob")), task=LetterTask("ART"), rounds=1, fuse=10, **options)


def won_by_ann(**options):
    table = bomb(**options)
    table.wait_until(lambda: table.of("bomb_lit"))
    table.say("carton")
    assert table.wait_for("game_over")["winners"] == ["Ann"]
    return table


def between_games(table):
    table.wait_until(lambda: isinstance(table.scene, Over))
    return table


def starts(table):
    return [(event["game"], event["players"]) for event in table.of("game_started")]


def teams(table):
    return {team.name: team.members for team in table.scene.setup.teams}


def menu(lang="en", seed=1, line_seconds=0.0):
    return FakeTable(Plan("menu", Setup("", lang, seed)), line_seconds)


@pytest.mark.parametrize("wait", [0, 12, 25])
def test_again_starts_a_rematch_and_the_loser_begins(wait):
    table = won_by_ann(line_seconds=1)
    table.wait(wait)
    table.speak("Again!")
    assert table.wait_for("game_started")["players"] == ["Bob", "Ann"]
    assert table.scene.setup.rules.rounds == 1
    assert [saved.finished for saved in saved_games.latest_first()].count(True) == 1


def test_nochmal():
    table = start("bomb", "Ann", "Bob", lang="de", rounds=1, fuse=5)
    table.wait_for("game_over")
    table.say("nochmal")
    assert len(starts(table)) == 2


def test_a_rematch_deals_other_cards_and_loses_no_game():
    table = start("bomb")
    table.say("pause", "rematch")
    first, second = table.of("bomb_dealt")
    assert first["task"] != second["task"]
    assert sum(map(saved_games.can_resume, saved_games.latest_first())) == 1


@pytest.mark.parametrize(
    ("words", "players"),
    [("same again but with Priya", {"Ann", "Bob", "Cy", "Priya"}), ("rematch without Cy", {"Ann", "Bob"})],
)
def test_a_rematch_with_other_people(words, players):
    table = between_games(bomb("Ann", "Bob", "Cy"))
    table.say(words)
    assert len(starts(table)) == 2 and set(table.scene.setup.players) == players


def test_one_game_ends_with_the_awards_when_nobody_wants_a_rematch():
    table = won_by_ann()
    table.wait(29)
    assert not table.conversation.ended
    table.wait(2)
    assert table.conversation.ended
    assert "The longest word: carton, from Ann." in table.said


def test_a_game_that_was_put_aside_is_taken_up_again():
    table = bomb()
    table.say("carton")
    before = table.state
    assert "saved" in table.say("let's play something else")
    table.wait(600)
    assert type(table.scene) is Menu and not table.conversation.ended
    table.say("carry on")
    assert table.state == before


def test_a_switch_back_takes_the_game_up_where_it_was():
    table = bomb("Ann", "Bob", "Cy", secrets="paper")
    table.say("carton")
    before = table.state
    table.say("switch to punk", "host, go back to the bomb")
    assert table.state == before


@pytest.mark.parametrize(
    ("words", "players"),
    [
        ("call Di Dizzy", ("Ann", "Bob", "Dizzy")),
        ("call Bob Bobby from now on", ("Ann", "Bobby", "Di")),
        ("Bob offers Elvis", ("Ann", "Bob", "Di")),
        ("Bob loves Priya", ("Ann", "Bob", "Di")),
    ],
)
def test_a_player_is_renamed_only_when_names_are_the_topic(words, players):
    table = bomb("Ann", "Bob", "Di")
    table.say("pause", words)
    assert table.scene.setup.players == players


def test_somebody_who_is_back_without_having_left_is_no_namesake():
    assert "nickname" not in bomb().say("pause", "Bob is back")


def test_a_switch_keeps_the_people_and_waits_until_they_are_enough():
    table = bomb("Ann", "Bob", "Cy", secrets="paper")
    assert "Tick Tack Bumm" in table.say("switch to Let's Party")
    table.say("no", "ready", "add Priya", "ready")
    assert teams(table) == {"Red": ("Ann", "Bob"), "Blue": ("Cy", "Priya")}
    table.say("host, switch to the bomb")
    assert starts(table)[-1] == ("bomb", ["Ann", "Bob", "Cy", "Priya"])


def test_after_a_game_a_switch_does_not_ask_for_the_players():
    table = between_games(bomb("Ann", "Bob", "Cy", secrets="paper"))
    assert table.say("switch to punk").endswith("Shall I explain the rules?")
    table.say("no", "ready")
    assert starts(table)[-1] == ("punk", ["Ann", "Bob", "Cy"])


def test_the_game_can_be_changed_while_the_names_are_told():
    table = menu()
    table.say("punk", "Ann and Bob", "switch to the bomb", "that's all", "no")
    assert starts(table) == [("bomb", ["Ann", "Bob"])]


def test_those_who_share_a_bureau_share_its_win():
    table = start("punk", *SIX, "Gus", "Hal", "Ida", "Jo", "Kim", "Lou", secrets="paper", goal=5)
    table.play_out()
    assert all(
        name in table.say("who has won the most")
        for name in table.state.seating.members(table.scene.winners[0])
    )


def test_the_lobby_can_switch():
    table = start("party")
    table.say("let's do punk instead", "no", "ready")
    assert [game for game, _ in starts(table)] == ["punk"]


def test_the_tally_follows_renames_and_survives_a_crash():
    table = between_games(won_by_ann())
    assert table.say("who won") == "Ann won Tick Tack Bumm."
    table.say("Ann is called Annika", "rematch")
    table = resume(table)
    assert table.say("who has won the most") == "Annika: one win."


def test_an_evening_goes_on_after_a_restart_but_not_the_next_day():
    path = between_games(won_by_ann()).evening.journal.path
    assert menu(seed=9).say("who has won the most") == "Ann: one win."
    os.utime(path, (0, path.stat().st_mtime - 86400))
    assert "Nobody" in menu(seed=9).say("who has won the most")


def test_an_undone_win_does_not_count():
    table = won_by_ann()
    table.say("undo")
    assert "Nobody" in table.say("who won")


def test_goodbye_has_awards_only_after_a_game():
    assert "award" not in menu().say("quit", "yes")
    table = bomb()
    table.wait(8)
    table.say("carton")
    table.wait_for("game_over")
    said = table.say("quit", "yes")
    assert "Ann, with one win" in said and "escape: Ann, with 2 seconds" in said


def test_the_best_match_is_the_highest_pulse():
    table = start("punk", secrets="paper", goal=12)
    table.play_out()
    best = max(max(event["pulse"], event["rival_pulse"] or 0) for event in table.of("barometer"))
    assert f"with a pulse of {best}." in table.say("quit", "yes")


def counting_down():
    table = menu(line_seconds=2)
    table.say("bomb", "Ann and Bob", "that's all", "no")
    assert "three, two, one" in table.said[-1] and not starts(table)
    return table


def test_wait_stops_the_countdown():
    table = counting_down()
    table.say("wait")
    table.wait(15)
    table.say("add Cy")
    assert not starts(table)
    table.say("ready")
    assert table.wait_for("game_started")["players"] == ["Ann", "Bob", "Cy"]


def test_a_house_rule_during_the_countdown_counts():
    table = counting_down()
    table.say("two rounds")
    assert table.wait_for("game_started")["goal"] == 2


@pytest.mark.parametrize("line", ["skip", "ready", "carton"])
def test_a_line_typed_during_the_countdown_starts_the_game(line):
    table = counting_down()
    table.say(line)
    assert starts(table)


@pytest.mark.parametrize(("words", "lives"), [("with lives", 3), ("two lives", 2)])
def test_lives_with_and_without_a_number(words, lives):
    table = menu()
    table.say("bomb", "two", words)
    assert table.scene.setup.rules.lives == lives


def test_people_come_and_go_in_the_lobby():
    table = start("party", *SIX)
    table.say("Ann sits out", "remove Bob", "add Priya", "undo", "Ann is back")
    assert sorted(table.seats) == ["Ann", "Cy", "Di", "Ed", "Flo"]
    assert sorted(map(len, teams(table).values())) == [2, 3]
    assert [event["who"] for event in table.of("player_left")] == ["Ann", "Bob"]
    assert [event["who"] for event in table.of("player_joined")] == ["Priya", "Ann"]


@pytest.mark.parametrize(
    ("lang", "lines", "other"),
    [
        ("en", ("swap Ann and Di", "move Bob to team Blue", "call team Red the Flying Tigers"), "Blue"),
        ("de", ("Ann und Di tauschen", "Bob geht zu Team Blau", "Team Rot heißt Flying Tigers"), "Blau"),
    ],
)
def test_teams_are_swapped_rearranged_and_named(lang, lines, other):
    table = start("party", *SIX, lang=lang)
    table.say(*lines)
    assert teams(table) == {"Flying Tigers": ("Di", "Cy"), other: ("Ann", "Ed", "Flo", "Bob")}


@pytest.mark.parametrize("words", ["same teams", "same players"])
def test_three_teams_stay_three_even_after_another_game(words):
    table = start("party", *SIX, teams=3, secrets="paper")
    before = teams(table)
    table.say("host, switch to the bomb", "no", "new game", "let's party", words, "no", "ready")
    assert (len(starts(table)), teams(table)) == (3, before)


def test_the_audience_and_the_narration_last_for_the_evening():
    table = menu()
    table.say("we've got kids", "bomb", "two", "no", "talk less", "switch to punk")
    rules = table.scene.setup.rules
    assert (rules.audience, rules.narration, table.evening.emcee.audience) == ("kids", "less", "kids")
    table.say("no", "ready", "keep it clean", "yes")
    assert resume(table).evening.emcee.audience == "family"


def test_the_box_needs_no_phones():
    table = menu()
    table.say("we have the real game", "let's party", "four")
    assert isinstance(table.scene, Lobby) and table.scene.setup.rules.box
    table.say("no")
    assert starts(table) and table.scene.setup.rules.secrets is None


def test_the_end_of_a_game_has_buttons():
    table = won_by_ann()
    for _ in range(2):
        assert [button.label for button in table.view("Bob").buttons[:2]] == ["Rematch", "Other game"]
        between_games(table)
    table.tap("Bob", "new_game")
    assert "What shall we play?" in table.said[-1]


@pytest.mark.parametrize("seed", range(20))
def test_whoever_comes_or_goes_everybody_is_in_one_team_of_two_or_more(seed):
    random, setup = Random(seed), make_setup("party", SIX, teams=3)
    for number in range(30):
        if random.random() < 0.5 and setup.players:
            setup = company.without(setup, random.choice(setup.players))
        else:
            setup = company.with_player(setup, f"P{number}")
        assert sorted(name for team in setup.teams for name in team.members) == sorted(setup.players)
        assert len(setup.players) < 4 or min(len(team.members) for team in setup.teams) >= 2


def test_a_team_that_loses_starts_the_rematch():
    setup = company.starting_with(make_setup("party", SIX, teams=3), "Green")
    assert setup.teams[0] == Team("Green", ("Ed", "Flo"))


def test_a_switch_back_takes_the_game_up_after_a_restart_too():
    table = bomb("Ann", "Bob", "Cy", secrets="paper")
    table.say("carton")
    before = table.state
    table.say("switch to punk")
    table = resume(table)
    table.say("host, go back to the bomb")
    assert table.state == before


def test_a_game_with_secrets_waits_while_no_phone_has_joined():
    table = start("party", secrets="phones")
    table.say("ready", "host, switch to punk")
    assert isinstance(table.scene, Lobby)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "Ann and Ed against Bob and Flo against Cy and Di"),
        ("de", "Ann und Ed gegen Bob und Flo gegen Cy und Di"),
    ],
)
def test_the_teams_can_be_said_anew_in_the_lobby(lang, words):
    table = start("party", *SIX, lang=lang)
    table.say(words)
    assert list(teams(table).values()) == [("Ann", "Ed"), ("Bob", "Flo"), ("Cy", "Di")]


@pytest.mark.parametrize(
    ("lang", "game", "words", "way"),
    [
        ("en", "punk", "we have no phones", "screen"),
        ("de", "punk", "wir haben keine Handys", "screen"),
        ("en", "party", "we don't have phones, just show it on the laptop", "screen"),
        ("de", "party", "wir haben keine Handys, zeig es am Bildschirm", "screen"),
    ],
)
def test_a_table_without_phones_gets_another_way(lang, game, words, way):
    table = start(game, lang=lang)
    table.say(words)
    assert table.scene.setup.rules.secrets == way


def test_teams_keep_their_names_when_their_number_changes():
    table = start("party", *SIX)
    table.say("call Red the Sharks", "three teams")
    assert [it.name for it in table.scene.setup.teams] == ["Sharks", "Blue", "Green"]
