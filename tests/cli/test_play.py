import io
import json
import signal
import subprocess
import sys

import pytest

from host.cli.main import main
from host.errors import HostError
from host.runtime import session
from testkit.command import party_host, read_log

BOMB = ("play", "bomb", "--players", "Ann,Bob", "--task", "letters:ART:not-end", "--type")


def test_a_typed_game_is_played_logged_and_retold(tmp_path):
    log = tmp_path / "log.jsonl"
    done = party_host(*BOMB, "--rounds", 1, "--log", log, typed="um, a carton\nsmart\nparty\nartist\n")
    assert (done.returncode, done.stderr) == (0, "")
    events = read_log(log)
    assert [event["t"] for event in events] == sorted(event["t"] for event in events)
    assert events[0] | {"t": 0} == {
        "event": "game_started",
        "t": 0,
        "game": "bomb",
        "players": ["Ann", "Bob"],
        "goal": 1,
    }
    verdicts = read_log(log, "word_accepted", "word_refused")
    assert [(event["event"], event["who"], event["word"]) for event in verdicts] == [
        ("word_accepted", "Ann", "carton"),
        ("word_refused", "Bob", "smart"),
        ("word_accepted", "Bob", "party"),
        ("word_accepted", "Ann", "artist"),
    ]
    assert read_log(log, "game_over")[0]["winners"] == ["Ann"]
    assert "Bang! Bob was holding it." in party_host("replay").stdout
    assert "no unfinished game" in party_host("resume", "--type").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("stop", ["SIGKILL", "SIGINT", "SIGTERM"])
def test_a_stopped_game_is_resumed(tmp_path, stop):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "host", *BOMB, "--fuse", "60"], text=True, **pipes) as game:
        print("carton", file=game.stdin, flush=True)
        assert any("Bob!" in line for line in game.stdout)
        game.send_signal(getattr(signal, stop))
        assert "Traceback" not in game.stderr.read()
    log = tmp_path / "log.jsonl"
    assert party_host("resume", "--type", "--log", log, typed="party\nresume\ncarton\n").returncode == 0
    kinds = ("paused", "bomb_lit", "word_accepted", "word_refused")
    assert [event["event"] for event in read_log(log, *kinds)] == ["paused", "bomb_lit", "word_refused"]


def test_play_and_resume_go_on_to_other_games_and_end_with_the_input(tmp_path):
    log = tmp_path / "log.jsonl"
    done = party_host(*BOMB, "--log", log, typed="carton\nrematch\nparty\nnew game\n")
    assert (done.returncode, len(read_log(log, "game_started"))) == (0, 2)
    assert [event["word"] for event in read_log(log, "word_accepted")] == ["carton", "party"]
    assert "What shall we play?" in done.stdout
    done = party_host("resume", "--type", "--log", log, typed="rematch\ncarton\nquit\nyes\n")
    assert (done.returncode, len(read_log(log, "game_started"))) == (0, 3)
    assert "The longest word: carton, from Ann." in done.stdout


def test_auf_deutsch_and_the_settings_choose_the_language():
    assert "Wer spielt" in party_host("--type", typed="auf Deutsch\nBombe\n").stdout
    party_host("settings", "lang=de", "rounds=3")
    assert "Noch 3 Runden" in party_host(*BOMB, typed="Spielstand\n").stdout
    assert "3 rounds to go" in party_host(*BOMB, "--lang", "en", typed="score\n").stdout


def test_a_language_whose_model_cannot_be_had_leaves_the_host_in_the_present_one(monkeypatch, capsys):
    open_audio = session._open_audio

    def only_in_english(plan, *rest):
        if plan.setup.lang != "en":
            raise HostError("Cannot fetch the German model.")
        return open_audio(plan, *rest)

    monkeypatch.setattr(session, "_open_audio", only_in_english)
    monkeypatch.setattr(sys, "stdin", io.StringIO("auf Deutsch\n"))
    assert main(["--type"]) == 0
    out, err = capsys.readouterr()
    assert (out.count("What shall we play?"), err) == (2, "Cannot fetch the German model.\n")


def test_serve_sleeps_again_after_quit():
    typed = "bomb\nhey party host\nquit\nyes\nbomb\nparty host\n"
    assert party_host("serve", "--type", typed=typed).stdout.count("What shall we play?") == 2


@pytest.mark.parametrize(("flags", "pages"), [((), 1), (("--no-phones",), 0)])
def test_the_phone_page_starts_before_any_question(tmp_path, flags, pages):
    log = tmp_path / "log.jsonl"
    party_host("play", "party", "--type", "--log", log, *flags)
    events = [event["event"] for event in read_log(log)]
    assert events[: pages + 2] == ["page_ready"] * pages + ["voice_chosen", "said"]


@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
def test_simulate_prints_only_log_lines_and_repeats_with_its_seed(capsys, game):
    def simulate(seed):
        assert main(["simulate", game, "--games", "3", "--seed", seed]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    events = simulate("1")
    assert sum(event["event"] == "game_over" for event in events) == 3
    assert events == simulate("1") != simulate("2")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dance", "no command 'dance'"),
        ("play chess", "invalid choice"),
        ("play bomb --lang fr", "invalid choice"),
        ("play party --players Ann --type", "4 to 24"),
        ("play bomb --players Ann,Bob --type --fuse 0", "--fuse"),
        ("play bomb --players Ann,Bob --type --fuse nan", "--fuse"),
        ("play bomb --players Ann,Bob --type --rounds -1", "--rounds"),
        ("play bomb --players Ann,Bob --type --task letters:ART:middle", "not a letter rule"),
        ("play bomb --players Ann,Bob --type --log /no/such/log", "--log"),
        ("play bomb --players Ann,Bob --listen /no/such.wav", "such.wav"),
        ("play party --teams Red=Ann,Blue=Cy+Di --type", "at least 2"),
        ("play party --teams Red --type", "no players"),
        ("play punk --players A,B,C,D,E,F,G,H,I,J,K,L,M --type", "1 to 12"),
        ("simulate bomb --games 0", "--games"),
        ("replay", "no saved game"),
        ("settings loud", "NAME=VALUE"),
    ],
)
def test_a_bad_argument_gives_one_line(capsys, words, cause):
    try:
        status = main(words.split())
    except SystemExit as stop:
        status = stop.code
    printed = capsys.readouterr()
    assert (status != 0, printed.out, printed.err.count("\n")) == (True, "", 1)
    assert cause in printed.err
