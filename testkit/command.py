"""Runs the real command."""

import json
import subprocess
import sys


def party_host(*words, typed="", cwd=None, timeout=600):
    command = [sys.executable, "-m", "host", *map(str, words)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", cwd=cwd, timeout=timeout
    )


def read_log(path, *kinds):
    events = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    return [event for event in events if not kinds or event["event"] in kinds]
