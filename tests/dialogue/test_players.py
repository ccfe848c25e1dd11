"""Telling the host who plays."""

from random import Random

import pytest

from host.dialogue.evening.player_list import PlayerList
from host.engine.setup import Setup
from host.lexicon.first_names import locales_with
from host.runtime.evening import Plan
from testkit.table import FakeTable
from testkit.wordings import situation


def menu(*lines, lang="en", seed=1):
    table = FakeTable(Plan("menu", Setup("", lang, seed)))
    table.say(*lines)
    return table


def asked(*lines, lang="en"):
    return menu("Tick Tack Bumm", *lines, lang=lang)


def seated(table):
    return ",".join(it.name for it in table.view().people)


def test_the_list_has_first_names_from_many_cultures():
    assert all(map(locales_with, ["kwame", "priya", "özlem", "siobhan", "yuki", "agnieszka"]))
    assert not locales_with("beer")


@pytest.mark.parametrize(
    ("lang", "said", "names"),
    [
        ("en", "Will, May, Hope and Mark", "Will,May,Hope,Mark"),
        ("en", "will and may", "Will,May"),
        ("en", "Mum, Dad, Grandma and Leo", "Mum,Dad,Grandma,Leo"),
        ("en", "Ann and my mum", "Ann,Mum"),
        ("en", "Mary Jane and Big Tom", "Mary Jane,Big Tom"),
        ("en", "mary jane and big tom", "Mary Jane,Big Tom"),
        ("en", "sarah tom priya ben", "Sarah,Tom,Priya,Ben"),
        ("en", "I'm Zorblat", "Zorblat"),
        ("en", "zorblat, chidi", "Zorblat,Chidi"),
        ("en", "hi, my name's Priya", "Priya"),
        ("en", "so we've got Sarah, Tom, Priya and Ben", "Sarah,Tom,Priya,Ben"),
        ("en", "K W A M E", "Kwame"),
        ("en", "it's K-W-A-M-E", "Kwame"),
        ("en", "Kwami, K, W, A, M, E", "Kwame"),
        ("en", "Tom B and Tom K", "Tom B,Tom K"),
        ("en", "José, Zoë and O'Neil", "José,Zoë,O'Neil"),
        ("en", "Иван, 美玲", "Иван,美玲"),
        ("en", "Ann, Mo, Oz, Ned", "Ann,Mo,Oz,Ned"),
        ("en", "Red and Blue", "Red,Blue"),
        ("en", "J.J. and Ann", "JJ,Ann"),
        ("en", "nope, that's it", ""),
        ("en", "who wants a beer?", ""),
        ("en", "hang on", ""),
        ("en", "pizza", ""),
        ("en", "not Tim", ""),
        ("en", "don't forget Tim", "Tim"),
        ("en", "I'm hungry", ""),
        ("en", "will you pass the crisps", ""),
        ("en", "Priya, pass the crisps", ""),
        ("de", "also Anna, Ben und Oma", "Anna,Ben,Oma"),
        ("de", "ich bin der jürgen", "Jürgen"),
        ("de", "Wer will ein Bier?", ""),
        ("de", "Jürgen, gib mal die Chips", ""),
    ],
)
def test_only_names_become_players(lang, said, names):
    assert seated(asked(said, lang=lang)) == names


@pytest.mark.parametrize(
    ("lang", "said", "intent", "value", "names"),
    [
        ("en", "you forgot Ben", "names", "Ben", "Sarah,Tom,Ben"),
        ("en", "it's Gwendolyn", "names", "Gwendolyn", "Sarah,Tom,Gwendolyn"),
        ("en", "no, it's Tim, not Tom", "rename", "Tom>Tim", "Sarah,Tim"),
        ("en", "Tom is spelled T H O M", "rename", "Tom>Thom", "Sarah,Thom"),
        ("en", "no, I said Zara", "rename", "Sarah>Zara", "Zara,Tom"),
        ("en", "Tom's not playing", "remove", "Tom", "Sarah"),
        ("en", "oh, without Tom I'm afraid", "remove", "Tom", "Sarah"),
        ("en", "who have you got?", "list", "", "Sarah,Tom"),
        ("en", "that's wrong, start again", "again", "", ""),
        ("de", "nee, Tim, nicht Tom", "rename", "Tom>Tim", "Sarah,Tim"),
        ("de", "Tom spielt doch nicht mit", "remove", "Tom", "Sarah"),
    ],
)
def test_the_list_is_changed_and_the_change_undone(lang, said, intent, value, names):
    table = asked("Sarah, Tom", said, lang=lang)
    understood = table.of("understood")[-1]
    assert (understood["intent"], understood["value"], seated(table)) == (intent, value, names)
    if intent != "list":
        table.say({"en": "undo", "de": "rückgängig"}[lang])
        assert seated(table) == "Sarah,Tom"


@pytest.mark.parametrize(
    ("lang", "said", "names"),
    [
        ("en", "it's me, Sarah, Tom and my mum", "Dave,Sarah,Tom,Mum"),
        ("en", "Sarah, me and Tom", "Sarah,Dave,Tom"),
        ("de", "ich, die Sarah, der Tom und meine Mama", "Dave,Sarah,Tom,Mama"),
    ],
)
def test_me_is_asked_for_a_name_and_keeps_the_place(lang, said, names):
    table = asked(said, lang=lang)
    assert "name" in table.said[-1].lower()
    table.say("Dave")
    assert seated(table) == names


@pytest.mark.parametrize(
    "lines",
    [["Tom, Sarah and the other Tom"], ["Tom, Sarah", "Tom"], ["Tom, Sarah", "and there's another Tom"]],
)
def test_a_second_tom_is_told_apart(lines):
    table = asked(*lines)
    assert seated(table) == "Tom,Sarah,Tom 2"
    assert "one more Tom" in table.said[-2]


def test_me_alone_is_asked_for_a_name():
    assert "your name" in asked().say("me")


def test_a_list_that_is_said_again_seats_nobody_twice():
    assert seated(asked("Sarah, Tom", "Sarah, Tom and Ben")) == "Sarah,Tom,Ben"


def test_spelling_is_offered_after_two_corrections():
    table = asked("Sarah, Tom")
    assert "spell" not in table.say("it's Tim, not Tom")
    assert "spell" in table.say("it's Kim, not Tim")
    table.say("T H Y M")
    assert seated(table) == "Sarah,Thym"


def test_a_spoken_name_that_no_list_has_needs_a_frame_or_spelling():
    table = asked()
    table.speak("Zorblat.")
    assert "spell" in table.said[-1] and not seated(table)
    table.speak("I'm Zorblat.")
    assert seated(table) == "Zorblat"


@pytest.mark.parametrize("name", ["Kate", "Don", "Nina", "Trey"])
def test_a_spoken_name_is_not_the_command_that_it_sounds_like(name):
    table = asked()
    table.speak(f"{name}.")
    assert seated(table) == name


@pytest.mark.parametrize(
    ("lines", "teams"),
    [
        (["Ann and Bob against Cy and Di"], ["Ann Bob", "Cy Di"]),
        (["ann and bob vs cy, di, ed and flo"], ["Ann Bob", "Cy Di Ed Flo"]),
        (["Ann and Bob against Cy and Di against Ed and Flo"], ["Ann Bob", "Cy Di", "Ed Flo"]),
        (["Ann, Bob and Ed against Cy", "that's all", "Di"], ["Ann Bob Ed", "Cy Di"]),
    ],
)
def test_the_teams_are_as_said(lines, teams):
    table = menu("let's party", *lines, "that's all")
    assert [" ".join(team.members) for team in table.scene.setup.teams] == teams


@pytest.mark.parametrize(
    ("lang", "lines", "count"),
    [
        ("en", ["bomb", "four adults and two kids"], 6),
        ("en", ["bomb", "me and four others"], 5),
        ("en", ["bomb", "three couples"], 6),
        ("en", ["we want the bomb with six people"], 6),
        ("en", ["let's do the bomb, we're Ann and Bob", "that's all"], 2),
        ("de", ["Tick Tack Bumm", "zu fünft"], 5),
    ],
)
def test_head_counts(lang, lines, count):
    assert len(menu(*lines, lang=lang).scene.setup.players) == count


@pytest.mark.parametrize("lines", [["bomb", "we are twenty"], ["the bomb with 20 people"]])
def test_too_many_are_told_the_limits(lines):
    assert "1 to 12" in menu(*lines).said[-1]


def test_same_as_last_time_with_no_last_time():
    assert "last time" in asked().say("same as last time")


def test_back_to_the_games_keeps_the_names():
    table = asked("Sarah, Tom", "actually let's do the other game")
    assert table.scene.setup.game == ""
    assert "Sarah and Tom" in table.say("punk seeks lady")


def test_the_host_picks_a_game_by_the_seed():
    picks = [menu("you pick", seed=seed).scene.setup.game for seed in (*range(8), 0)]
    assert picks[0] == picks[-1] and len(set(picks)) > 1 and all(picks)


def test_ready_is_logged_as_done():
    assert asked("Sarah, Tom", "ready").of("understood")[-1]["intent"] == "done"


@pytest.mark.parametrize("seed", range(20))
def test_names_stay_distinct_and_every_change_can_be_undone(seed):
    random, players, history = Random(seed), PlayerList(most=25), []
    names = ("Tom", "tom", "Ann", "B" * 60, "")
    for _ in range(15):
        history.append(list(players.seats))
        if players.names and random.random() < 0.3:
            players.rename(random.choice(players.names), "Tom")
        else:
            players.add([random.choices(names, k=random.randint(0, 2)) for _ in range(random.randint(1, 2))])
        assert len({name.casefold() for name in players.names}) == len(players.names)
        assert all(len(name) <= 40 for name in players.names)
    for seats in reversed(history):
        assert players.undo() and players.seats == seats


def test_me_may_turn_out_to_be_somebody_who_is_listed():
    with situation("names", "en") as table:
        table.say("it's me, Sarah and Tom")
        assert table.say("I'm Sarah") == "I have Sarah and Tom. Anyone else?"


def test_the_last_names_and_thats_all_come_in_one_breath():
    with situation("more", "en") as table:
        table.say("Priya and Miguel, that's all")
        assert table.scene.setup.players == ("Sarah", "Tom", "Priya", "Miguel")
