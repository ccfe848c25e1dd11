"""The end of a program whose second model is not ready yet."""

import subprocess
import sys

PROGRAM = """
import atexit, threading, time
from pathlib import Path
from host.recognition import whisper

began = threading.Event()

def load(folder, lang):
    if folder.name == "second":
        began.set()
        time.sleep(0.5)
        print("loaded")

def download(*arguments, timeout):
    began.set()
    threading.Event().wait()

whisper.WhisperModel, whisper.call_in_child, whisper.fault_in = load, download, lambda folder: None
atexit.register(print, "exit")
whisper.WhisperRecogniser(Path("first"), "en", {second})._is_wanted.set()
began.wait()
"""


def run(second):
    command = [sys.executable, "-c", PROGRAM.format(second=second)]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout.split()


def test_python_is_not_torn_down_under_a_model_that_is_loading():
    assert run("Path('second')") == ["loaded", "exit"]


def test_no_exit_waits_for_a_download():
    assert run("'second'") == ["exit"]
