import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from host.cli.main import main

FIXTURES = Path(__file__).parents[2] / "audio" / "fixtures"
ART = "letters:ART:anywhere"


def judge(capsys, *arguments):
    code = main(["judge", *map(str, arguments)])
    out, err = capsys.readouterr()
    return code, [tuple(json.loads(line).values()) for line in out.splitlines()], err


def test_typed_words_are_independent_even_if_a_file_has_their_name(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("carton").touch()
    code, rulings, _ = judge(capsys, "--task", "letters:ART:not-end", "carton", "carton", "smart")
    assert code == 0
    assert rulings == [("accepted", "carton", "fits")] * 2 + [("refused", "smart", "at_end")]


def test_a_batch_of_recordings_goes_through_the_real_recogniser(capsys, tmp_path):
    shutil.copytree(FIXTURES / "en", tmp_path / "clips")
    soundfile.write(tmp_path / "clips" / "silence.flac", np.zeros(8000), 8000)
    rows = [
        ("apartment", ART, "accepted"),
        ("um-a-party", ART, "accepted"),
        ("banana", ART, "refused"),
        ("smart", "letters:ART:not-end", "refused"),
        ("flower", "letters:OUR:anywhere", "accepted"),
        ("what-a-silly-game-this-is", ART, "ignored"),
        ("okay", "letters:AY:anywhere", "ignored"),
        ("silence", ART, "ignored"),
        ("lemonade", "category:cold drink", "accepted"),
        ("elephant", "category:cold drink", "refused"),
    ]
    batch = tmp_path / "batch.tsv"
    batch.write_text("task\tanswer\n" + "".join(f"{task}\tclips/{name}.flac\n" for name, task, _ in rows))
    code, rulings, _ = judge(capsys, "--batch", batch)
    assert (code, [verdict for verdict, _, _ in rulings]) == (0, [verdict for _, _, verdict in rows])


def test_german_recordings(capsys):
    clips = (FIXTURES / "de" / f"{name}.flac" for name in ("karte", "artikel"))
    _, rulings, _ = judge(capsys, "--lang", "de", "--task", "letters:ART:not-start", *clips)
    assert rulings == [("accepted", "karte", "fits"), ("refused", "artikel", "at_start")]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_batch_as_a_spreadsheet_saves_it(capsys, tmp_path, encoding):
    text = f'Answer\tTask\r\n"um, a café"\tletters:AFE:anywhere\r\n\t\r\n"party\t{ART}\r\n\t{ART}\r\n'
    (tmp_path / "batch.tsv").write_bytes(text.encode(encoding))
    _, rulings, _ = judge(capsys, "--batch", tmp_path / "batch.tsv")
    assert rulings == [("accepted", "cafe", "fits"), ("accepted", "party", "fits"), ("ignored", "", "noise")]


@pytest.mark.parametrize("separator", "\t,;")
def test_a_batch_is_read_as_a_deck_is(capsys, tmp_path, separator):
    text = f'Our tests\n\nNo.|Task|Answer\n1|{ART}|"um, carton"\nNo.|Task|Answer\n2|{ART}|banana\n'
    (tmp_path / "batch").write_text(text.replace("|", separator))
    _, rulings, _ = judge(capsys, "--batch", tmp_path / "batch")
    assert [word for _, word, _ in rulings] == ["carton", "banana"]


def test_a_narrowed_category_is_judged_or_left_to_the_table(capsys):
    _, rulings, err = judge(capsys, "--task", "category:U.S. city", "Tokyo")
    assert (rulings[0][0], err) == ("refused", "")
    _, _, err = judge(capsys, "--task", "category:city in Peru", "Tokyo", "Lima")
    assert err.count("the table must judge") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "columns answer and task"),
        (f"answer\ttask\ncarton\t{ART}\nparty\n", "row 3"),
        (f"task,answer\n{ART},um, carton\n", "quotation marks"),
        ("answer\ttask\ncarton\tletters:ART:sideways\n", "row 2"),
        (f"answer\ttask\ncarton\t{ART}\ngone.wav\t{ART}\n", "row 3: Cannot read the recording gone.wav"),
    ],
)
def test_a_bad_batch_gives_one_line_and_no_rulings(capsys, tmp_path, text, cause):
    (tmp_path / "batch.tsv").write_text(text)
    code, rulings, err = judge(capsys, "--batch", tmp_path / "batch.tsv")
    assert code != 0 and rulings == []
    assert cause in err and len(err.splitlines()) == 1
