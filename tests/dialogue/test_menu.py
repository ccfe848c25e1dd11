import pytest

from host.dialogue.evening import lineup
from host.dialogue.evening.menu import Asleep, Menu
from host.engine.setup import Setup, Team
from host.errors import HostError
from host.games import GAMES
from host.hearing import Heard, Hypothesis, Transcript
from host.runtime.evening import Plan
from host.views import JOINED, SCREEN
from testkit.table import FakeTable, start


def evening(lang="en", line_seconds=0.0, **plan):
    return FakeTable(Plan("menu", Setup("", lang, 1), **plan), line_seconds)


def test_a_game_is_set_up_by_voice_alone():
    table = evening()
    for words in ("Let's play Tick Tack Boom!", "I'm Ann.", "Bob and Mary-Jo.", "That's all.", "No."):
        table.speak(words)
    assert table.of("game_started")[0]["players"] == ["Ann", "Bob", "Mary-Jo"]
    assert table.of("bomb_lit")


def test_a_game_is_set_up_in_german():
    table = evening("de")
    table.say("Tick Tack Bumm", "wir sind Jürgen und Özlem", "das sind alle", "nein danke")
    assert table.of("game_started")[0]["players"] == ["Jürgen", "Özlem"]


def test_players_who_give_no_names_get_colours():
    table = evening()
    table.say("the bomb", "we are three", "no")
    assert table.of("game_started")[0]["players"] == ["Red", "Blue", "Green"]


@pytest.mark.parametrize("talk", ["Where did you put the crisps?", "I think we should get another chair."])
def test_talk_is_not_taken_for_names(talk):
    table = evening()
    table.say("bomb")
    table.speak(talk)
    assert table.view().people == ()


def test_a_wrong_name_can_be_undone():
    table = evening()
    table.say("bomb", "Ann", "Blop", "undo")
    table.say("Bob", "done", "no")
    assert table.state.players == ("Ann", "Bob")


def test_the_lesson_can_be_skipped():
    table = evening(line_seconds=3)
    table.say("bomb", "two", "yes")
    table.wait(5)
    assert "three, two, one" in table.say("skip")
    table.wait(3.1)
    assert table.of("game_started")
    assert not any("Fewest cards" in line for line in table.said)


def test_silence_gets_a_few_gentle_prompts():
    table = evening()
    spoken = len(table.said)
    table.wait(900)
    assert len(table.said) - spoken == 3


def test_house_rules_by_voice():
    table = evening()
    table.say("let's party", "Ann Bob Cy Di Ed Flo", "that's all", "no", "three teams", "Blue starts")
    table.say(
        "short game", "second term", "close guesses", "ninety seconds", "be strict", "undo", "paper", "ready"
    )
    rules = table.scene.setup.rules
    assert (rules.short, rules.second_term, rules.guesses, rules.hourglass) == (True, True, "close", 90)
    assert (rules.referee, rules.secrets) == ("normal", "paper")
    assert table.state.teams[0] == Team("Blue", ("Cy", "Di"))


def test_the_game_waits_for_ready_when_every_phone_is_in():
    table = start("party", seated=("Ann", "Bob", "Cy", "Di"))
    table.tap("Di", JOINED)
    table.wait(60)
    assert not table.of("game_started")
    table.tap("Di", "next")
    assert table.of("game_started")[0]["goal"] == 50


def test_another_game_is_offered_with_the_same_players():
    table = evening()
    table.say("bomb", "Ann and Bob", "that's all", "one round", "no")
    table.wait_until(lambda: isinstance(table.scene, Menu))
    table.say("bomb", "same players", "no")
    assert [event["players"] for event in table.of("game_started")] == [["Ann", "Bob"]] * 2


def test_an_unfinished_game_is_offered():
    first = start("bomb", "Ann", "Bob")
    first.conversation.stop()
    table = evening()
    assert "Ann and Bob" in table.said[-1]
    table.say("yes")
    assert table.state == first.state


def test_auf_deutsch_changes_the_language():
    table = evening()
    table.say("auf Deutsch")
    assert table.evening.next_plan.setup.lang == "de"


def test_asleep_nothing_but_the_wake_phrase_is_heard_or_logged():
    table = evening(asleep=True)
    table.say("help", "quit", "what a party", "the host")
    table.wait(300)
    assert (table.events, type(table.scene)) == ([], Asleep)
    table.say("hey, party host")
    table.wait(0.1)
    assert isinstance(table.scene, Menu)


def test_asleep_the_recogniser_is_not_told_to_expect_the_wake_phrase():
    conversation = evening(asleep=True).conversation
    assert not conversation.expectation().closed
    for text, wakes in (("Hey, party post.", True), ("Part of the cost.", False), ("Yeah.", False)):
        heard = Heard(Transcript((Hypothesis(text, -6.0),)), 0, 1)
        assert (conversation.interpreter.decide(heard).outcome == "obey") == wakes


def test_a_mumble_that_is_written_as_a_games_name_picks_no_game():
    conversation = evening().conversation
    assert conversation.expectation().closed
    mumble = (Hypothesis("Water.", -5.0), Hypothesis("Tick tock.", -9.0))
    mumbled, said = (
        conversation.interpreter.decide(Heard(Transcript(wordings), 0, 1))
        for wordings in (mumble, (Hypothesis("Tick tock.", -1.0),))
    )
    assert (mumbled.outcome, said.outcome, said.best.commands[0].choice) == ("ignore", "obey", "bomb")


def test_asleep_a_fault_is_shown_but_not_said():
    table = evening(asleep=True)
    table.conversation.report_fault("muted", table.time)
    assert "muted" in table.conversation.view(SCREEN).notice
    table.conversation.report_fault(None, 0)
    table.wait(5)
    assert (table.events, table.conversation.view(SCREEN).notice) == ([], "")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([], "1 to 12"),
        (["Ann", "ann"], "twice"),
        (["Ann", "@table"], "cannot be a name"),
        (["Ann", "B\x1b[2Job"], "control character"),
        (["Ann", "B" * 41], "40 characters"),
    ],
)
def test_bad_names_are_refused_with_the_cause(names, cause):
    with pytest.raises(HostError, match=cause):
        lineup.seat(GAMES["bomb"], Setup("bomb", "en", 1), names)


@pytest.mark.parametrize("count", range(4, 25))
def test_teams_are_as_equal_as_possible(count):
    for teams in range(2, min(count // 2, 4) + 1):
        setup = lineup.seat(GAMES["party"], Setup("party", "en", 1), [f"P{n}" for n in range(count)], teams)
        sizes = [len(team.members) for team in setup.teams]
        assert (sum(sizes), len(sizes)) == (count, teams)
        assert max(sizes) - min(sizes) <= 1


@pytest.mark.parametrize(
    ("lang", "lines", "names"),
    [
        ("en", ["Mary Jane, Bob"], ("Mary Jane", "Bob")),
        ("en", ["tom and will"], ("Tom", "Will")),
        ("en", ["Tick Tack Bumm", "Ann, Bob, Cy", "remove Bob"], ("Ann", "Cy")),
        ("de", ["Anna Lena, Uwe", "Moment"], ("Anna Lena", "Uwe")),
    ],
)
def test_typed_names(lang, lines, names):
    table = evening(lang)
    table.say("Tick Tack Bumm", *lines)
    assert tuple(it.name for it in table.view().people) == names


def test_a_german_head_count():
    table = evening("de")
    table.say("Tick Tack Bumm", "wir sind zu viert", "nein, das kennen wir längst")
    assert len(table.state.players) == 4


def test_a_typed_line_that_answers_nothing_gets_a_hint_and_talk_does_not():
    table = evening()
    table.say("bomb", "two")
    lines = len(table.said)
    table.speak("Where are the crisps?")
    assert len(table.said) == lines
    assert "yes" in table.say("purple elephants")
