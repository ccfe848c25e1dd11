import itertools

import msgspec
import pytest

from host.decks.deck import builtin_deck
from host.engine.cards import Term
from host.games.party import dealer
from host.views import JOINED, SCREEN, SHARED, TABLE, TYPED
from testkit.table import make_setup, resume, start

PEOPLE = ("Ann", "Bob", "Cy", "Di")


def seed_for(red):
    """The first seed that opens with an Activity term of that colour."""
    cards = dealer.stack(builtin_deck("en"))
    tasks = (
        dealer.roll(make_setup("party", PEOPLE, seed=seed), cards, []).task for seed in itertools.count()
    )
    return next(seed for seed, task in enumerate(tasks) if isinstance(task, Term) and task.open == red)


def dealt(red=False, secrets="phones", seated=PEOPLE, **options):
    table = start("party", seed=seed_for(red), secrets=secrets, seated=seated, **options)
    if secrets == "phones":
        table.say("ready")
    return table


def performing(**options):
    table = dealt(**options)
    table.wait_for("task_started")
    return table


def who_sees(table):
    term = table.state.term.text
    viewers = (*PEOPLE, SHARED, TABLE, SCREEN)
    return {viewer for viewer in viewers if term in msgspec.json.encode(table.view(viewer)).decode()}


def test_ten_seconds_of_study_then_a_minute_with_time_calls():
    table = performing()
    term = table.state.term.text
    assert table.time == pytest.approx(10, abs=0.2)
    ended = table.wait_for("task_ended")
    assert (ended["outcome"], round(ended["t"])) == ("time_up", 70)
    assert {"30 seconds!", "10 seconds!"} <= set(table.said)
    told = next(at for at, event in enumerate(table.events) if term in event.get("text", ""))
    assert told > table.events.index(ended)
    assert table.state.spaces == (0, 0)


def test_the_term_inside_a_sentence_solves_it_and_half_does_not():
    table = performing()
    term = table.state.term
    table.say("a banana", term.text[: len(term.text) // 2])
    assert not table.of("task_ended")
    table.say(f"is it a {term.text}?")
    assert table.state.spaces == (term.value, 0)


def test_a_guess_that_ended_in_time_counts_after_the_bell():
    table = performing(hourglass=5)
    table.pending = 14
    table.wait(5.5)
    table.speak(table.state.term.text, ended=14.9)
    assert table.of("task_ended")[0]["outcome"] == "solved"


@pytest.mark.parametrize(("words", "outcome"), [("got it", "solved"), ("pass", "passed"), ("foul", "foul")])
def test_commands_need_the_prefix_while_the_hourglass_runs(words, outcome):
    table = performing()
    table.say(words, "pause")
    assert not table.of("task_ended") + table.of("paused")
    table.say(f"host, {words}")
    assert table.of("task_ended")[0]["outcome"] == outcome


def test_an_open_round_asks_which_team_said_it():
    table = performing(red=True)
    assert table.say(table.state.term.text).endswith("?")
    table.say("it was Di")
    assert [(move["who"], move["why"]) for move in table.of("moved")] == [
        ("Blue", "open_guesser"),
        ("Red", "open_performer"),
    ]


def test_a_guess_typed_on_a_phone_names_its_team_and_those_who_see_the_term_cannot_guess():
    table = performing(red=True)
    table.tap("Ann", TYPED, table.state.term.text)
    assert not table.of("task_ended")
    assert who_sees(table) == {"Ann"}
    table.tap("Bob", TYPED, table.state.term.text)
    assert table.state.spaces == (5, 0)


def test_undo_corrects_the_outcome_without_replaying_the_term():
    table = performing()
    table.say("host, got it", "undo")
    assert table.state.spaces == (0, 0)
    table.wait(100)
    assert len(table.of("task_started")) == 1
    table.say("no")
    assert (table.state.spaces, table.state.team.name) == ((0, 0), "Blue")


def test_after_an_undo_the_same_performer_can_have_a_new_card():
    table = performing()
    card = table.state.card
    table.say("host, got it", "undo", "new card")
    assert (table.state.performer, table.state.spaces) == ("Ann", (0, 0))
    assert table.state.card != card


@pytest.mark.parametrize(("red", "viewers"), [(False, {"Ann", "Cy", "Di"}), (True, {"Ann"})])
def test_who_sees_the_term(red, viewers):
    table = dealt(red=red)
    assert who_sees(table) == viewers
    table.speak(f"hmm, how do I do {table.state.term.text}")  # muttered, and overheard
    assert who_sees(table) == viewers
    table.wait_for("task_started")
    assert who_sees(table) == viewers


def test_the_screen_shows_the_term_for_the_study_time_only():
    table = dealt(secrets="screen", seated=())
    table.wait(15)
    assert SCREEN not in who_sees(table)
    table.say("ready")
    assert SCREEN in who_sees(table)
    table.wait(10.2)
    assert SCREEN not in who_sees(table)


def test_paper_calls_the_number_that_is_printed():
    table = dealt(secrets="paper", seated=(), second_term=True)
    card = table.scene.cards[f"card:{table.state.card}"]
    assert any(f"card {card.number}, second term" in line for line in table.said)
    assert card.term(table.state.term.kind, second=True) == table.state.term


def test_a_performer_without_a_phone_gets_another_way_until_one_joins():
    table = dealt(seated=(), has_screen=False)
    assert "Ann has no phone." in table.said
    table.phones.add("Ann")
    table.tap("Ann", JOINED)
    assert table.scene.step == "study"


def test_a_saved_hourglass_comes_back_paused_and_keeps_its_secret():
    table = performing()
    table.wait(30.5)
    again = resume(table, seated=PEOPLE)
    again.wait(100)
    assert not again.of("task_ended")
    again.say("resume")
    assert again.view().hourglass.seconds_left == pytest.approx(30, abs=2)
    assert not any(table.state.term.text in line for line in again.said)


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.slow
def test_in_a_whole_game_no_term_is_said_or_shown_before_its_end(lang):
    table = start("party", lang=lang, secrets="paper", short=True, seed=5, line_seconds=0.5)

    def check_table_view():
        if table.scene.has_secret:
            assert table.state.term.text not in msgspec.json.encode(table.view()).decode()

    table.play_out(after_step=check_table_view)
    for at, event in enumerate(table.events):
        if event["event"] == "task_ended":
            said = [line["text"].lower() for line in table.events[:at] if line["event"] == "said"]
            assert not any(event["term"].lower() in text for text in said)
    assert table.of("game_over")[0]["winners"][0] in table.state.names


@pytest.mark.parametrize(("gap", "ends"), [(1, 1), (4, 0)])
def test_the_prefix_may_stand_apart_from_its_command(gap, ends):
    table = performing()
    table.speak("Host.")
    table.wait(gap)
    table.speak("Got it.")
    assert len(table.of("task_ended")) == ends
