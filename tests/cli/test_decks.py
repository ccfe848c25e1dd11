import argparse

import pytest

from host.cli import decks, judge, tasks
from host.errors import HostError
from host.runtime.settings import Settings


@pytest.fixture
def command(tmp_path, capsys):
    def command(module, deck, *arguments):
        path = tmp_path / "deck.csv"
        path.write_text(deck, encoding="utf-8")
        parser = argparse.ArgumentParser()
        module.configure(parser)
        defaults = argparse.Namespace(lang="en", settings=Settings())
        assert module.run(parser.parse_args([*arguments, str(path)], defaults)) == 0
        return capsys.readouterr()

    return command


def test_check_prints_only_the_cards_on_standard_output(command):
    deck = "Ours\nkind,text,value,open,answers\nmime,folding a map,4,x\ncategory,our shed,,,rake|hose\n"
    out, err = command(decks, deck, "check")
    assert (
        out
        == "mime      folding a map  [value 4, open]\ncategory  our shed  [value 3, answers: rake | hose]\n"
    )
    assert "Warning" not in err


@pytest.mark.parametrize(
    ("rows", "warning"),
    [
        ("draw,our shed\ndraw,Our Shed", 'row 3: "Our Shed" is a duplicate of row 2'),
        ("draw,our shed\nmime,our shed", "duplicate of the term to draw in row 2"),
        ("draw,snowman", "also a built-in card"),
        ("letters,QXZ", "row 2: QXZ has too few common words"),
        ("draw,our blorfnax", 'row 2: the recogniser does not know "blorfnax",'),
        ("category,our shed,rake|zzyqa", 'does not know "zzyqa",'),
        ("name,sex,age,job,virtue,flaw,topic,aim\nAnn,f,30,zz,kind,lazy,golf,golf", "cannot place Ann's job"),
    ],
)
def test_check_warns_of_cards_that_play_badly(command, rows, warning):
    assert warning in command(decks, f"kind,text,answers\n{rows}\n", "check").err


def test_tasks_lists_letters_under_each_rule(command):
    out, _ = command(tasks, "kind,text\nletters,oun\ncategory,our shed\n", "--replace", "--deck")
    rules = [f"letters:OUN:{rule}" for rule in ("not-start", "anywhere", "not-end")]
    assert out.splitlines() == ["category:our shed", *rules]


def test_a_batch_of_answers_is_refused_like_a_deck_if_its_encoding_is_in_doubt(tmp_path):
    (path := tmp_path / "batch.tsv").write_bytes("answer\ttask\npiñata\tletters:AT\n".encode("mac_roman"))
    with pytest.raises(HostError, match=r"batch.tsv: row 2: .*encoding"):
        judge.run(argparse.Namespace(batch=path, answers=[], task=None, lang="en"))
