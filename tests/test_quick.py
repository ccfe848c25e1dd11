import subprocess
import sys
from pathlib import Path

SAMPLE = """
import subprocess, pytest
from host.paths import models_dir

def test_plain(): pass
def test_starts_a_program(): subprocess.run(["no-such-program"])
def test_opens_a_model(): open(models_dir() / "whisper-none")
def test_trips_over_being_stopped():
    try: subprocess.run(["no-such-program"])
    finally: 1 / 0
def test_fails_after_those(): assert False
@pytest.mark.slow
def test_sweep(): assert False
"""


def test_the_quick_check_goes_by_what_a_test_does(tmp_path):
    (tmp_path / "test_sample.py").write_text(SAMPLE)
    command = [sys.executable, "-m", "pytest", "-p", "testkit.quick", tmp_path]
    done = subprocess.run(command, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert "1 failed, 1 passed, 3 skipped, 1 deselected" in done.stdout
