"""`@FILE` and `--record`, through the real command and recogniser. The voices are synthetic."""

import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from host.audio.recordings import read_recording
from host.audio.samples import RATE
from host.hearing import Origin
from host.recognition.listener import Report
from host.recognition.turns.segmenter import Utterance
from host.runtime import script
from host.runtime.evening_recorder import EveningRecorder
from host.views import TYPED, Tap
from testkit.command import party_host, read_log

CLIPS = Path(__file__).parents[2] / "audio" / "fixtures" / "en"
BOMB = ("play", "bomb", "--players", "Ann,Bob,Cy", "--task", "letters:ART:anywhere")


def play(folder, *words, typed=""):
    done = party_host(*words, "--log", "log.jsonl", typed=typed, cwd=folder)
    assert done.returncode == 0, done.stderr
    return done, read_log(folder / "log.jsonl")


def replay(folder):
    """With the command that the script's comment gives."""
    text = (folder / "kept" / "script.txt").read_text("utf-8")
    command = shlex.split(text.splitlines()[1])
    assert command[:2] + command[-2:] == ["#", "party-host", "<", str(Path("kept", "script.txt"))]
    return play(folder, *command[2:-2], typed=text)


def of_kind(log, kind, field):
    return [event[field] for event in log if event["event"] == kind]


def story(log):
    devices = ("page_ready", "voice_chosen")
    events = (it for it in log if it["event"] not in devices and "I am recording" not in it.get("text", ""))
    return [{name: value for name, value in it.items() if name != "t"} for it in events]


def tape(path, *parts):
    """Of clips, and seconds of silence."""
    sounds = [
        read_recording(CLIPS / f"{it}.flac") if isinstance(it, str) else np.zeros(int(it * RATE), np.float32)
        for it in parts
    ]
    soundfile.write(path, np.concatenate(sounds), RATE)
    return sum(map(len, sounds)) / RATE


def test_recordings_are_heard_as_speech_between_typed_lines(tmp_path):
    seconds = tape(tmp_path / "two words.wav", "party", 20, "smart")
    lines = f"@{CLIPS}/apartment.flac\n@{CLIPS}/what-a-silly-game-this-is.flac\ncart\n@two words.wav\ndart\n"
    _, log = play(tmp_path, *BOMB, "--rounds", 1, "--fuse", 30, "--type", typed=lines)
    assert of_kind(log, "word_accepted", "word") == ["apartment", "cart", "party", "smart", "dart"]
    talk = next(at for at, it in enumerate(log) if it["event"] == "heard" and "silly" in it["text"])
    assert log[talk + 1]["event"] == "heard"  # typed talk would get a reply
    times = of_kind(log, "word_accepted", "t")
    assert times[4] - times[1] == pytest.approx(seconds, abs=0.1)  # on the game's clock, which is held


def test_a_word_after_the_bang_in_the_same_recording_does_not_count_for_that_round(tmp_path):
    tape(tmp_path / "late.wav", "party", 6, "smart")
    _, log = play(tmp_path, *BOMB, "--rounds", 1, "--fuse", 5, "--type", typed="@late.wav\n")
    assert of_kind(log, "word_accepted", "word") == ["party"]
    assert of_kind(log, "bomb_exploded", "holder")[0] == "Bob"


def test_bad_lines_are_explained_and_play_goes_on(tmp_path):
    (tmp_path / "notes.wav").write_text("no sound")
    causes = {
        "@gone.wav": "Cannot read the recording gone.wav",
        "@notes.wav": "not a recording",
        "@.": "is not a file",
        "@": "Name a recording",
        "#at soon": "is skipped",
        '#start {"format":1,"seed":8,"paced":false}': "--seed 8",
        f"@{CLIPS}/party.flac": "no-such-model",
    }
    flags = ("--rounds", 1, "--type", "--model", "no-such-model")
    done, log = play(tmp_path, *BOMB, *flags, typed="\n".join([*causes, "# party", "carton"]))
    notes = done.stderr.splitlines()
    assert [cause in note for cause, note in zip(causes.values(), notes, strict=True)] == [True] * len(causes)
    assert of_kind(log, "heard", "text") == of_kind(log, "word_accepted", "word") == ["carton"]


def test_a_phone_cannot_name_a_file(tmp_path):
    line = script.written(Tap("Ann", TYPED, f"@{CLIPS}/carton.flac"))
    _, log = play(tmp_path, *BOMB, "--rounds", 1, "--type", typed=line)
    assert of_kind(log, "heard", "text") == [f"@{CLIPS}/carton.flac"]
    assert not of_kind(log, "word_accepted", "word")


def test_a_spoken_evening_plays_again_with_its_seed_and_bangs(tmp_path):
    words = ("carton", "party", "garden", "smart", "artist", "apartment", "department")
    tape(tmp_path / "table.wav", *(part for word in words for part in (word, 2.5)))
    flags = ("--rounds", 3, "--fuse", 5, "--voice", "system", "--listen", "table.wav", "--record", "kept")
    done, first = play(tmp_path, *BOMB, *flags)
    assert "I am recording" in of_kind(first, "said", "text")[0]
    assert "[Recording is on]" in done.stdout
    assert len(list((tmp_path / "kept").glob("*.flac"))) == len(words)
    assert 2 <= len(of_kind(first, "word_accepted", "word")) < len(words) - 1  # some met no ticking bomb
    done, again = replay(tmp_path)
    assert story(again) == story(first)
    assert "Recording" not in done.stdout and not done.stderr


def test_typed_lines_seats_and_taps_play_again(tmp_path):
    marks = [
        script.Seats({"phone001": "Bob"}),
        Tap("Bob", "@joined"),
        script.Typed("ready"),
        script.Typed("carton"),
        script.At(3),
        Tap("Bob", TYPED, "party"),
        script.Typed("@art"),
        script.At(19),
        script.Typed("smart"),
    ]
    lines = ['#start {"format":1,"seed":5,"paced":false}', *map(script.written, marks)]
    flags = ("--rounds", 2, "--fuse", 10, "--phones", "--port", 0, "--type", "--seed", 5, "--record", "kept")
    _, first = play(tmp_path, *BOMB, *flags, typed="\n".join(lines))
    assert of_kind(first, "word_accepted", "word") == ["carton", "party", "art", "smart"]
    assert '#seats {"phones":{"phone001":"Bob"}}' in (tmp_path / "kept" / "script.txt").read_text("utf-8")
    assert story(replay(tmp_path)[1]) == story(first)


def test_a_resumed_game_plays_again_from_its_copy(tmp_path):
    play(tmp_path, *BOMB, "--type", typed="carton\npause\n")
    _, first = play(tmp_path, "resume", "--type", "--record", "kept", typed="resume\nparty\n")
    (tmp_path / "log.jsonl").unlink()
    shutil.copy(tmp_path / "kept" / "saved-game.jsonl", tmp_path / "COPY")
    _, again = replay(tmp_path)
    assert of_kind(again, "word_accepted", "word") == ["party"]
    assert story(first)[-len(story(again)) :] == story(again)


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "kept").mkdir()
    for name in ("kept/script.txt", "log.jsonl"):
        (tmp_path / name).write_text("earlier")
    done = party_host(*BOMB, "--type", "--record", "kept", "--log", "log.jsonl", cwd=tmp_path)
    assert (done.returncode, "kept is not empty" in done.stderr) == (1, True)
    assert [(tmp_path / name).read_text() for name in ("kept/script.txt", "log.jsonl")] == ["earlier"] * 2


def test_a_host_that_never_began_leaves_its_folder_empty(tmp_path):
    done = party_host(*BOMB, "--listen", "gone.wav", "--record", "kept", cwd=tmp_path)
    assert (done.returncode, list((tmp_path / "kept").iterdir())) == (1, [])


def test_a_folder_that_fails_ends_the_recording_with_one_warning(tmp_path):
    recorder, notes = EveningRecorder(tmp_path, ["--type"]), []
    recorder.note = notes.append
    recorder.start(0, 1, True)
    (tmp_path / "0001.flac").write_text("another's")
    for _ in range(2):
        recorder.keep_sounds([Report(Utterance("whole", np.zeros(RATE, np.float32), 0, 1), Origin(), None)])
    assert (len(notes), recorder.is_on, (tmp_path / "0001.flac").read_text()) == (1, False, "another's")
