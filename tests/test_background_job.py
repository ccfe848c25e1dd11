import signal
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="only a POSIX shell ignores SIGINT for its jobs"
)


def test_a_program_that_a_test_starts_can_be_interrupted():
    done = subprocess.run([sys.executable, "-c", "import signal; signal.raise_signal(signal.SIGINT)"])
    assert done.returncode == -signal.SIGINT


def test_that_holds_when_the_tests_run_as_a_background_job():
    test = f"{__file__}::{test_a_program_that_a_test_starts_can_be_interrupted.__name__}"
    job = ["sh", "-c", '"$@" & wait $!', "sh", sys.executable, "-m", "pytest", "-p", "no:cacheprovider", test]
    done = subprocess.run(job, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
