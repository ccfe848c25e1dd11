from testkit.command import party_host


def test_verbose_explains_each_line_on_standard_error():
    game = "play bomb --players Ann,Bob --task letters:ART:anywhere --rounds 1 --type --verbose"
    done = party_host(*game.split(), typed="garden\n")
    assert done.returncode == 0
    assert "from the keyboard: 'garden' 0.00 (typed)" in done.stderr
    assert "missing_letters" in done.stderr and "missing_letters" not in done.stdout
