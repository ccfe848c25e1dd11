"""Questions get a true answer in every scene, change nothing and give nothing away."""

import pytest

from host.engine.cards import LetterTask
from host.engine.setup import Setup
from host.runtime.evening import Plan
from testkit import punk_table
from testkit.table import FakeTable, start

QUESTIONS = {
    "en": "how much time is left, how many rounds are left, why was that, give me a hint, "
    "which games are there, "
    "describe punk, describe the bomb, how long does it take, what do you recommend, slower, faster, help",
    "de": "wie viel Zeit bleibt, wie viele Runden noch, warum das denn, gib mir einen Hinweis, "
    "welche Spiele gibt es, "
    "beschreibe Punk, beschreibe Party, wie lange dauert das, was empfiehlst du, langsamer, schneller, Hilfe",
}


def menu(lang="en"):
    return FakeTable(Plan("menu", Setup("", lang, 1)))


def lobby(lang="en"):
    return start("party", lang=lang)


def ticking(lang="en", **options):
    table = start("bomb", lang=lang, task=LetterTask("art", "not-start"), fuse=37, **options)
    table.wait_until(lambda: table.speech.is_ticking)
    return table


def party_at(step, lang="en"):
    table = start("party", lang=lang, secrets="paper", fuse=1)
    table.wait_until(lambda: table.scene.step == "fetching")
    while table.scene.step != step:
        table.tap(table.state.performer, "next")
    return table


SCENES = {
    "menu": menu,
    "lobby": lobby,
    "bomb": ticking,
    "study": lambda lang: party_at("study", lang),
    "perform": lambda lang: party_at("perform", lang),
    "punk": lambda lang: punk_table.begin(lang=lang),
}


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("lang", QUESTIONS)
@pytest.mark.parametrize("scene", SCENES)
def test_every_question_is_answered_and_changes_nothing(scene, lang, paused):
    table = SCENES[scene](lang)
    if paused:
        table.say("host pause")
    before, logged = (table.scene, table.conversation.hold.phase, table.scene.situation), len(table.events)
    questions = QUESTIONS[lang].split(", ")
    replies = [table.say(f"host {question}") for question in questions]
    assert all(replies)
    assert (table.scene, table.conversation.hold.phase, table.scene.situation) == before
    kinds = [event["event"] for event in table.events[logged:]]
    assert set(kinds) == {"heard", "understood", "said"}
    assert kinds.count("understood") == len(questions)
    if scene in ("study", "perform"):
        assert table.state.term.text not in " ".join(replies)
    if scene == "bomb":
        assert "37" not in " ".join(replies)


def test_a_description_picks_nothing_and_the_question_is_put_again():
    table = menu()
    reply = table.say("describe the bomb")
    assert "1 to 12 people" in reply
    assert "ten minutes" in reply
    assert reply.endswith("?")
    assert table.scene.setup.game == ""


def test_the_game_in_play_gets_the_short_description():
    assert "people" not in ticking().say("describe the bomb")


def test_the_length_of_one_game_or_of_all():
    assert menu().say("how long does it take").count(" takes ") == 3
    assert menu().say("how long does the party game take").count(" takes ") == 1


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("what's good for two people", "For 2, I'd take Tick Tack Bumm"),
        ("what's good for three people", "For 3, I'd take Punk"),
        ("what's good for nine people", "For 9, I'd take Let's Party"),
        ("what's good for forty people", "24 at most"),
        ("something quick", "For something quick, take Tick Tack Bumm"),
        ("we only have twenty minutes what can we play", "Tick Tack Bumm takes under ten minutes"),
    ],
)
def test_a_recommendation_follows_the_wish(question, reply):
    assert reply in menu().say(question)


def test_a_recommendation_counts_people_and_not_teams():
    assert "For 4," in lobby().say("what do you recommend")
    assert "For 4," in party_at("study").say("what do you recommend")


def test_a_long_answer_costs_the_holder_no_time():
    table = ticking(line_seconds=3)
    left = table.scene.time_limit.left
    table.say("how long does it take")
    table.wait(8)
    assert table.scene.time_limit.left == pytest.approx(left)
    table.wait(2)
    assert table.speech.is_ticking


def test_why_follows_the_latest_ruling():
    table = ticking()
    assert "haven't ruled" in table.say("why was that")
    table.say("artist")
    assert "starts with A-R-T" in table.say("why was that")
    table.say("party")
    assert "fitted" in table.say("why was that")
    table.wait_for("bomb_exploded")
    assert "fuse ran out" in table.say("why was that")


def test_why_explains_a_task():
    table = party_at("perform")
    table.say("host foul")
    assert "foul was called" in table.say("why was that")


def test_the_seconds_left_are_the_clocks():
    table = party_at("study")
    table.wait(3)
    assert "7 seconds left to study" in table.say("how much time is left")
    table.wait_for("task_started")
    table.wait(15)
    assert "45 seconds left" in table.say("host how much time is left")


def test_progress_names_the_round_or_the_way_to_go():
    assert ticking().say("how many rounds are left") == "This is round 1 of 8."
    table = party_at("perform")
    table.say("host got it")
    if table.scene.step == "claiming":
        table.say(table.state.performer)
    assert f"leads, with {50 - max(table.state.spaces)} spaces" in table.say("how many rounds are left")


def test_help_tells_the_performer_what_to_do():
    table = party_at("study")
    assert f"{table.state.performer}, look at your secret term" in table.say("help")


@pytest.mark.parametrize(("wish", "limit", "speed"), [("slower", "as slow", 0.7), ("faster", "as fast", 1.3)])
def test_the_speed_changes_in_steps_up_to_a_limit(wish, limit, speed):
    table = menu()
    assert [limit in table.say(wish) for _ in range(3)] == [False, False, True]
    assert table.speech.speed == speed
