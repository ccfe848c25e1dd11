from random import Random

import pytest

from host.views import SHARED
from testkit.table import resume, start

FOUR = ("Ann", "Bob", "Cy", "Di")


def boxed(game, *players, **options):
    table = start(game, *players, box=True, **options)
    if not hasattr(table.scene, "match"):
        table.say("start")
        table.wait_until(lambda: hasattr(table.scene, "match"))
    return table


def lit(table):
    return [event["task"] for event in table.of("bomb_lit")]


@pytest.mark.parametrize(
    ("lang", "lines", "task"),
    [
        ("en", ["the letters are O U N, not at the end"], "letters:OUN:not-end"),
        ("en", ["the category is cold drinks"], "category:cold drink"),
        ("en", ["cold drinks"], "category:cold drink"),
        ("en", ["the category is Norse gods"], "category:Norse gods"),
        ("en", ["the letters are A R T", "bomb", "not at the end"], "letters:ART:not-end"),
        ("en", ["the letters are A R T", "the letters are A R T"], "letters:ART:anywhere"),
        ("en", ["tick", "A R T", "it must begin with them"], "letters:ART:start"),
        ("en", ["the letters are A R, at the start"], "letters:AR:start"),
        ("de", ["die Buchstaben sind A R, am Ende"], "letters:AR:end"),
        ("de", ["die Buchstaben sind A wie Anton, R, T, nicht am Anfang"], "letters:ART:not-start"),
        ("de", ["die Kategorie ist kalte Getränke"], "category:kaltes Getränk"),
    ],
)
@pytest.mark.parametrize("way", ["say", "speak"])
def test_a_card_that_is_read_out_lights_the_bomb(lang, lines, task, way):
    table = boxed("bomb", lang=lang)
    for line in lines:
        assert lit(table) == []
        getattr(table, way)(line)
    assert lit(table) == [task]


def test_a_misheard_card_is_corrected_at_no_cost():
    table = boxed("bomb", fuse=30)
    assert "O-U-M. Not at the end." in table.say("the letters are O U M, not at the end")
    table.speak("No, the letters are O U N.")
    table.speak("Not at the beginning.")
    table.speak("No.")
    assert not table.speech.is_ticking
    table.say("A R T anywhere", "undo", "A R T anywhere")
    assert lit(table)[1:3] == ["letters:OUN:not-end", "letters:OUN:not-start"]
    table.wait(10)
    table.speak("No.")
    table.say("carton", "no")
    assert table.wait_for("bomb_exploded")["holder"] == "Bob"
    assert [score.points for score in table.view().scores] == [0, 1, 0]
    table.say("challenge", "no")
    assert [score.points for score in table.view().scores] == [1, 0, 0]


def test_the_timer_referees_nothing_and_asks_who_held_it_even_after_a_crash():
    table = boxed("bomb", fuse=10)
    for loser in ("Ann", "Ann", "Ann"):
        table.say("just be the timer", "carton")
        assert table.speech.is_ticking
        table.wait(11)
        table = resume(table)
        table.say(loser)
    assert [score.points for score in table.view().scores] == [3, 0, 0]
    assert table.scene.box.is_active


def test_the_party_is_timed_and_scored():
    table = boxed("party", study=1, hourglass=20, fuse=10)
    red, blue = table.state.names
    table.say("draw", "three", "no, draw for four")
    table.wait_for("task_started")
    table.speak("got it")
    assert table.of("task_ended") == []
    table = resume(table)
    table.say("resume")
    table.speak("host, got it")
    table.say("mime, open round")
    table.wait_for("task_started")
    table.say("got it", red)
    assert table.state.positions == {red: 7, blue: 2}
    table.say("we rolled the bomb", "the letters are A R T, anywhere, worth five", "carton")
    table.wait_for("bomb_exploded")
    assert table.state.positions == {red: 12, blue: 0}
    table.say(f"move {blue} forward three", "back two", f"give {red} four points", "undo")
    assert table.state.positions == {red: 12, blue: 1}
    assert not [line for line in table.said if "?." in line or "?!" in line]


def test_the_party_takes_a_bare_hourglass_or_bomb():
    table = boxed("party", hourglass=20, fuse=10, lang="de")
    table.say("nur die Sanduhr")
    assert table.wait_for("task_ended")["outcome"] == "time_up"
    table.say("nur die Bombe")
    table.wait(11)
    table.say("Ann", "Ann drei vor")
    assert table.of("bomb_exploded") and table.state.spaces == (3, 0)


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", "move Cy forward five|I take Bob's candidate|Cy objects|no|Cy|the rest tip on Bob|six|four"),
        (
            "de",
            "Cy fünf vor|ich nehme Bobs Kandidatin|Cy erhebt Einspruch|nein|Cy|alle anderen auf Bob|6 und 4",
        ),
    ],
)
def test_a_punk_round_with_an_objection(lang, lines):
    table = boxed("punk", *FOUR, lang=lang)
    for at, line in enumerate(lines.split("|")):
        table.speak(line)
        table = resume(table) if at == 4 else table
    assert table.state.spaces == {"Ann": 4, "Bob": 8, "Cy": 5, "Di": 2}
    assert table.of("barometer")[0]["rival_pulse"] == 4
    table.say("undo" if lang == "en" else "rückgängig", "7")
    assert table.state.spaces == {"Ann": 8, "Bob": 4, "Cy": 10, "Di": 0}


def test_a_name_that_is_called_out_is_asked_about():
    table = boxed("punk", *FOUR)
    table.speak("Bob!")
    assert table.state.phase == "choice"
    table.speak("Yes.")
    assert table.state.phase == "objection"


def test_a_phone_tips_for_its_own_bureau_only():
    table = boxed("punk", *FOUR)
    table.phones = set(FOUR)
    table.say("Bob", "objection")
    table.tap("Di", "tip", "Cy")
    table.tap("Bob", "@typed", "we all tip on Bob")
    assert table.state.round.tips == {"Di": "rival", "Bob": "chosen"}


SAID = (
    "the letters are A R T|not at the end|the category is fruit|draw for four|mime|open round|no|yes|"
    "undo|undo|"
    "just be the timer|just the bomb|host, got it|carton|challenge|new card|Ann|Bob|Cy|six|objection|"
    "pass|next|"
    "move Ann forward nine|back two|add Zoe|remove Bob|Bob is back|call Cy Sam|help|why was that|whose turn|"
    "repeat|score|rules|how much time is left|how many rounds are left|pause|resume|resume"
)


@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
@pytest.mark.slow
def test_whatever_is_said_or_tapped_the_game_can_go_on_and_resume(game):
    random, table = Random(1), boxed(game, *FOUR, "Ed", fuse=4, study=1, hourglass=4)
    for _ in range(300):
        scene, seat = table.scene, random.choice(("Ann", "Di", SHARED))
        if scene.winners:
            break
        if (buttons := scene.view(seat).buttons) and random.random() < 0.3:
            button = random.choice(buttons)
            table.tap(seat, button.command, button.value)
        else:
            table.say(random.choice(SAID.split("|")))
        table.wait(random.choice((0, 0, 2)))
        assert scene.winners or table.conversation.hold.is_on or scene.view(SHARED).buttons
    assert len(table.scene.match.played) > 20
    assert scene.winners or resume(table).state == table.state


def test_a_face_of_the_die_is_asked_about_once_an_evening():
    table = boxed("bomb", rounds=1, fuse=5)
    assert "what does tick mean?" in table.say("the letters are A R, tick")
    table.say("at the beginning", "car", "army")
    assert [it["why"] for it in table.of("word_refused")] == ["not_at_start"]
    assert [it["word"] for it in table.of("word_accepted")] == ["army"]
    table.wait_for("bomb_exploded")
    table = resume(table)
    table.say("the letters are O R, tick")
    assert lit(table) == ["letters:OR:start"]


def test_a_move_by_hand_never_ends_the_evening():
    table = boxed("party")
    table.say("move Red forward 50", "move Blue forward three")
    assert table.state.positions == {"Red": 50, "Blue": 3}
    table = boxed("party")
    assert "only 50 spaces" in table.say("just be the timer", "move Ann forward 100")
    assert table.state.positions == {"Red": 0, "Blue": 0}
