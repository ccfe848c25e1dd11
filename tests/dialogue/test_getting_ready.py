from host.dialogue.narrator import Narrator
from testkit.table import TimedSpeaker, start


def test_a_line_that_named_a_player_is_foreseen_for_each_player():
    lines = Narrator("en", 1)
    lines.line("bomb.takes_card", name="Ann")
    foreseen = list(lines.upcoming(["Ann", "Bob"]))
    assert len(foreseen) == 2 and lines.line("bomb.takes_card", name="Bob") in foreseen


def test_a_game_has_its_names_and_its_own_lines_prepared(monkeypatch):
    prepared = []
    monkeypatch.setattr(TimedSpeaker, "prepare", lambda speaker, texts: prepared.extend(texts))
    table = start("punk", "Ann", "Bob", "Cy")
    assert {"Cy!", *table.scene.lines.wordings("punk.unopposed")} <= set(prepared)
    assert not set(table.scene.lines.wordings("party.study")) & set(prepared)
