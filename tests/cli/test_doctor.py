import os
import subprocess
import sys

import numpy as np
import pytest

from host.audio.samples import RATE, resample
from host.voice.voices import player_voice
from testkit import virtual_room

DOCTOR = [sys.executable, "-c", "import sys; from host.cli.main import main; sys.exit(main())", "doctor"]
PIPES = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def test_without_the_microphone_it_still_reports_and_advises():
    done = subprocess.run([*DOCTOR, "--voice", "system", "--input", "no such thing"], **PIPES, timeout=120)
    findings, advice = done.stdout.split("Advice")
    assert done.returncode == 1
    assert "Libraries" in findings and "PROBLEM" in findings
    assert "--type" in advice or "--input" in advice
    assert "Traceback" not in done.stderr


def test_a_phone_as_the_input_needs_no_devices():
    done = subprocess.run([*DOCTOR, "--voice", "none", "--input", "phone"], **PIPES, timeout=120)
    assert (done.returncode, "PROBLEM" in done.stdout) == (0, False)
    assert "a phone is the microphone" in done.stdout


@pytest.mark.skipif(not virtual_room.is_available(), reason=virtual_room.NEEDS)
def test_it_measures_the_echo_and_a_voice_that_is_too_loud():
    player = player_voice("en", 0)
    with virtual_room.VirtualRoom() as room:
        options = ["--voice", "none", "--model", "whisper-base"]
        with subprocess.Popen([*DOCTOR, *options], env={**os.environ, **room.environment}, **PIPES) as doctor:
            for line in doctor.stderr:
                if "please say: " in line:
                    room.say(np.clip(5 * resample(player.render(line.split()[-1]), player.rate, RATE), -1, 1))
            findings, advice = doctor.stdout.read().split("Advice")
    assert doctor.returncode == 0
    assert "dB of it removed" in findings and "understood" in findings
    assert "Your voice overloads the microphone" in advice
