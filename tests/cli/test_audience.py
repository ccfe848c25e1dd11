import json
import subprocess
import sys

import pytest

from host.cli.main import main
from host.engine.setup import HouseRules
from host.runtime.saves import saved_games


def run(capsys, *words):
    assert main(list(map(str, words))) == 0
    return capsys.readouterr().out


def test_tasks_follow_the_flag_and_then_the_setting(capsys):
    adults, family, kids = (run(capsys, "tasks", "--audience", it) for it in ("adults", "family", "kids"))
    assert "alcoholic drink" in adults and "alcoholic drink" not in family + kids
    assert run(capsys, "tasks") == adults
    run(capsys, "settings", "audience=kids")
    assert run(capsys, "tasks") == kids != family


def test_judge_refuses_swearing_for_a_family(capsys):
    out = run(capsys, "judge", "--audience", "family", "--task", "letters:IT:anywhere", "shit", "kitten")
    assert [json.loads(line)["why"] for line in out.splitlines()] == ["rude", "fits"]


@pytest.mark.parametrize("audience", ["family", "kids"])
@pytest.mark.parametrize("game", ["bomb", "party", "punk"])
def test_every_game_plays_to_its_end(capsys, game, audience):
    assert "game_over" in run(capsys, "simulate", game, "--audience", audience, "--seed", 1)


def test_print_goes_by_the_card_numbers(capsys, tmp_path):
    out = tmp_path / "cards.pdf"
    words = ["print", "punk", "--audience", "family", "--out", str(out), "--cards"]
    assert main([*words, "9"]) == 1
    assert "only adult cards" in capsys.readouterr().err
    run(capsys, *words, "112")
    assert out.read_bytes().startswith(b"%PDF")


def type_into(command, lines):
    words = [sys.executable, "-m", "host", *command.split(), "--type"]
    played = subprocess.run(words, input=lines, capture_output=True, text=True, timeout=100, check=True)
    return played.stdout + played.stderr


def test_the_flags_are_saved_and_resume_changes_the_audience():
    def rules():
        return next(saved_games.latest_first()).header.setup.rules

    type_into("play bomb --players Ann,Bob --audience family --narration less", "quit\nyes\n")
    assert rules() == HouseRules(audience="family", narration="less")
    type_into("resume --audience kids", "quit\nyes\n")
    assert rules() == HouseRules(audience="kids", narration="less")


def test_the_host_repeats_no_slur_in_a_game_or_its_replay(capsys):
    game = "play bomb --players Ann,Bob --task letters:AG:anywhere --rounds 1 --fuse 2 --seed 1"
    shown, retold = type_into(game, "faggot\nchallenge\n"), run(capsys, "replay")
    assert "that word" in shown and "***" in retold
    assert "faggot" not in (shown + retold).lower()
