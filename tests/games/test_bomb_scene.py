import pytest
from msgspec.structs import replace

from host.engine.cards import CategoryTask, LetterTask
from host.views import TYPED
from testkit.table import resume, start


def bomb(letters="ART", position="anywhere", fuse=20, **options):
    table = start("bomb", task=LetterTask(letters, position), fuse=fuse, **options)
    table.wait_until(lambda: table.of("bomb_lit"))
    return table


def holder(table):
    return table.state.round.holder


def test_the_bomb_is_lit_unasked_once_the_task_has_been_said():
    table = bomb(line_seconds=2)
    (lit,) = table.of("bomb_lit")
    assert (lit["task"], lit["holder"]) == ("letters:ART:anywhere", "Ann")
    assert lit["t"] == pytest.approx(2 * len(table.said), abs=0.3)
    assert any("A-R-T" in line for line in table.said)
    assert table.speech.is_ticking
    assert table.wait_for("bomb_exploded")["t"] - lit["t"] == pytest.approx(20, abs=0.2)
    assert not table.speech.is_ticking


def test_a_pass_is_a_cue_and_the_next_name_and_a_quick_answer_over_it_counts():
    table = bomb(line_seconds=2)
    assert table.say("carton") == "Bob!"
    assert table.say("party") == "Cy!"
    assert table.speech.cues == ["pass", "pass"]


@pytest.mark.parametrize(
    ("word", "why", "reply"),
    [("artist", "at_start", "Starts with A-R-T."), ("cotton", "missing_letters", "No A-R-T.")],
)
def test_a_refusal_says_why_and_leaves_the_bomb(word, why, reply):
    table = bomb(position="not-start")
    assert table.say(word) == reply
    assert (table.of("word_refused")[0]["why"], holder(table)) == (why, "Ann")


def test_table_talk_gets_no_reaction():
    table = bomb()
    said = table.said
    table.speak("come on, start thinking!")
    assert table.said == said
    assert (
        table.say("come on, start thinking!") == "I need a word for the card."
    )  # typed, so meant for the host
    assert (holder(table), table.speech.cues) == ("Ann", [])


def test_the_host_says_which_spelling_it_took():
    table = bomb("KN")
    table.speak("night")
    assert "K-N-I-G-H-T" in table.said[-1]


def test_a_word_that_ended_before_the_bang_counts_though_recognised_after():
    table = bomb(fuse=5)
    table.pending = 4.2
    table.wait(5.6)
    assert table.speech.cues == ["bang"]
    assert not table.of("bomb_exploded")
    table.speak("carton", ended=4.9)
    table.speak("party", ended=5.4)
    table.pending = None
    assert table.wait_for("bomb_exploded")["holder"] == "Bob"
    assert [event["word"] for event in table.of("word_accepted")] == ["carton"]


def test_a_challenge_stops_the_fuse_and_asks_an_uninvolved_player():
    table = bomb(fuse=5)
    assert table.say("carton", "challenge").endswith("Cy, speak for the table: does carton count?")
    table.wait(10)
    assert not table.speech.is_ticking
    table.say("no")
    assert (holder(table), table.speech.is_ticking) == ("Ann", True)
    assert table.say("carton") == "That was struck."


def test_with_no_answer_the_ruling_stands():
    table = bomb()
    table.say("carton", "challenge")
    table.wait(13)
    assert (holder(table), table.speech.is_ticking) == ("Bob", True)


def test_the_fuse_is_topped_up_once_a_holder():
    table = bomb(fuse=10)
    table.say("carton")
    table.wait(9)
    table.say("challenge", "yes")
    assert table.scene.time_limit.left == pytest.approx(3)
    table.wait(2)
    table.say("challenge", "yes")
    assert table.scene.time_limit.left == pytest.approx(1, abs=0.1)


def test_that_counts_overrules_a_refusal_and_the_answer_is_remembered():
    table = start("bomb", task=CategoryTask("fruit"), fuse=20)
    table.say("hammer", "that counts", "yes")
    assert holder(table) == "Bob"
    later = start("bomb", task=CategoryTask("fruit"), fuse=20)
    assert later.say("hammer") == "Bob!"


def test_wasnt_me_gives_the_bomb_back():
    table = bomb()
    table.say("carton", "that wasn't me")
    assert (holder(table), table.state.round.answers) == ("Ann", ())


def test_the_last_word_can_be_challenged_after_the_bang():
    table = bomb(fuse=5)
    table.say("carton")
    table.wait_for("bomb_exploded")
    table.say("challenge", "strike it")
    assert table.state.tally.cards == (1, 0, 0)
    assert table.wait_for("bomb_lit")["holder"] == "Ann"


def test_a_lone_command_word_that_fits_is_an_answer():
    table = bomb("TOP")
    assert table.say("stop") == "Bob!"
    table.say("host, stop")
    assert table.of("paused")


def test_a_command_is_no_answer_to_an_open_category():
    table = start("bomb", task=CategoryTask("in winter"), fuse=20)
    table.say("pause")
    assert table.of("paused")
    assert not table.of("word_accepted")


def test_a_pause_keeps_the_fuse_and_takes_no_answers():
    table = bomb(fuse=10)
    table.wait(4)
    table.say("pause", "carton")
    table.wait(100)
    assert (table.of("bomb_exploded"), holder(table), table.speech.is_ticking) == ([], "Ann", False)
    table.say("resume")
    assert table.wait_for("bomb_exploded")["t"] == pytest.approx(110, abs=0.3)


def test_a_pause_during_the_announcement_says_the_task_again():
    table = start("bomb", task=LetterTask("ART"), line_seconds=2)
    table.wait(3)
    table.say("pause")
    table.wait(30)
    assert not table.of("bomb_lit")
    table.say("resume")
    table.wait_for("bomb_lit")
    assert sum("A-R-T" in line for line in table.said) == 2


def test_undoing_a_bang_corrects_the_holder_and_never_relights_the_fuse():
    table = bomb(fuse=5)
    table.say("carton")
    table.wait_for("bomb_exploded")
    assert "Who had the bomb" in table.say("undo")
    table.wait(15)
    assert (table.state.tally.cards, len(table.of("bomb_lit"))) == ((0, 0, 0), 1)
    table.say("it was Cy")
    assert table.state.tally.cards == (0, 0, 1)


def test_a_fault_gives_back_the_time_even_past_the_bang():
    table = bomb(fuse=10)
    table.pending = 9.5  # the microphone died then, and that takes a moment to notice
    table.wait(10.5)
    table.conversation.report_fault("microphone", 9.5)
    table.pending = None
    table.wait(60)
    table.conversation.report_fault(None, 0)
    table.wait(60)
    assert not table.of("bomb_exploded")
    table.say("resume")
    assert table.scene.time_limit.left == pytest.approx(5)


def test_quitting_is_confirmed_and_silence_means_no():
    table = bomb(fuse=30)
    table.say("quit")
    table.wait(13)
    assert table.speech.is_ticking
    table.say("quit", "yes")
    assert table.conversation.ended
    assert not table.speech.is_ticking


def test_no_view_gives_away_the_fuse():
    short, long = bomb(fuse=11), bomb(fuse=59)
    for table in (short, long):
        table.wait(10)
    assert replace(short.view(), rules=()) == replace(long.view(), rules=())  # the table chose those


def test_only_the_holders_phone_can_answer():
    table = bomb()
    table.tap("Bob", TYPED, "carton")
    assert holder(table) == "Ann"
    table.tap("Ann", TYPED, "carton")
    assert holder(table) == "Bob"


def test_a_saved_bomb_comes_back_paused_with_its_words_and_its_fuse():
    table = bomb(fuse=40)
    table.say("carton")
    table.wait(20.5)
    again = resume(table)
    again.wait(100)
    assert not again.of("bomb_lit")
    assert any("Bob" in line and "bomb" in line for line in again.said)
    again.say("resume", "carton")
    assert again.of("word_refused")[0]["why"] == "repeat"
    assert again.scene.time_limit.left == pytest.approx(20, abs=2)


def test_a_game_deals_no_card_twice_and_the_next_game_avoids_them():
    def tasks(seed, is_seeded):
        table = start("bomb", "Ann", "Bob", rounds=30, fuse=1, seed=seed, is_seeded=is_seeded)
        table.wait_until(lambda: table.conversation.ended)
        return [event["task"].split(":")[1] for event in table.of("bomb_lit")]

    first, other, same_seed = tasks(1, True), tasks(2, False), tasks(1, True)
    assert first == same_seed
    assert len(set(first + other)) == len(first + other)


def test_the_speaker_saying_it_again_draws_no_refusal_but_the_next_player_does():
    table = start("bomb", task=LetterTask("ART"), fuse=30)
    table.wait(1)
    table.speak("Carton.")
    table.wait(0.6)
    table.speak("Carton!")
    assert table.of("word_refused") == []
    table.wait(1)
    table.speak("Carton.")
    assert [(event["who"], event["why"]) for event in table.of("word_refused")] == [("Bob", "repeat")]


def test_speech_from_before_the_pass_is_not_the_new_holders_answer():
    table = start("bomb", task=LetterTask("ART"), fuse=30)
    table.wait(3)
    table.speak("Carton.")
    table.speak("Party.", ended=table.time - 1)
    assert [event["word"] for event in table.of("word_accepted")] == ["carton"]


@pytest.mark.parametrize(("reply", "struck"), [("no, we have had that", 1), ("yeah, I'd allow that", 0)])
def test_a_leading_yes_or_no_settles_a_dispute(reply, struck):
    table = start("bomb", task=LetterTask("ART"), fuse=30)
    table.say("carton", "challenge", reply)
    assert (len(table.of("word_struck")), table.speech.is_ticking) == (struck, True)


def test_the_host_says_once_that_it_cannot_judge_a_category():
    for name, unknown, guessed in (
        ("ways to annoy a neighbour", 1, 0),
        ("whale", 0, 1),
        ("team sport", 0, 0),
    ):
        table = start("bomb", task=CategoryTask(name), rounds=2, fuse=2)
        table.wait(12)
        assert len(table.of("bomb_lit")) == 2
        assert sum("I don't know this category" in line for line in table.said) == unknown
        assert sum("I'm guessing" in line for line in table.said) == guessed


def test_the_host_says_that_it_knows_only_a_wider_category():
    table = start("bomb", task=CategoryTask("yellow fruit"))
    assert table.scene.lines.label("bomb.too_narrow") in table.said


def test_a_lone_word_in_a_round_never_changes_the_audience():
    table = start("bomb", task=LetterTask("DR"))
    table.wait_until(lambda: table.of("bomb_lit"))
    table.say("children", "children")
    assert [event["why"] for event in table.of("word_refused")] == ["repeat"]
    assert table.scene.setup.rules.audience == "adults"
