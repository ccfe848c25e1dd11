"""A library's telemetry shows as a file in the home folder. These games have no network to send it over."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host.models import store
from host.paths import models_dir
from host.recognition.selection import select
from host.voice.voices import has_piper
from testkit.command import read_log

ROOT = Path(__file__).resolve().parents[1]
WITHOUT_NETWORK = ["unshare", "--map-root-user", "--net"]
BYTECODE = ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX")
GAME = "play bomb --players Ann,Bob --task letters:ART:anywhere --rounds 1 --fuse 3"


@pytest.mark.parametrize("voice", ["system", "piper"])
def test_a_game_leaves_nothing_outside_our_folder(tmp_path, voice):
    if not shutil.which("unshare") or subprocess.run([*WITHOUT_NETWORK, "true"]).returncode:
        pytest.skip("this system gives no network namespace")
    if voice == "piper" and not (has_piper() and store.installed_for("piper", "en")):
        pytest.skip("Piper or its voice is not installed")
    select("whisper", "en")
    home, log = tmp_path / "home", tmp_path / "log.jsonl"
    home.mkdir()
    # Nothing else is inherited: ONNX Runtime keeps quiet under CI, or with the switches of this process.
    settings = {"HOME": home, "TMPDIR": home, "PATH": os.environ["PATH"], "PYTHONPATH": ROOT}
    # A login has this folder until it ends. Without it, espeak-ng's PulseAudio library makes one in HOME.
    settings["XDG_RUNTIME_DIR"] = tmp_path
    settings |= {name: value for name, value in os.environ.items() if name in BYTECODE}
    game = [*GAME.split(), "--voice", voice, "--log", log, "--listen", ROOT / "audio/fixtures/en/carton.flac"]
    done = subprocess.run(
        [*WITHOUT_NETWORK, sys.executable, "-m", "host", *game],
        cwd=home,
        env=settings | {"PARTY_HOST_MODELS": models_dir()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert done.returncode == 0, done.stderr
    assert read_log(log, "word_accepted")
    ours = home / ".local/share/party-host"
    strays = [path for path in home.rglob("*") if not (path.is_relative_to(ours) or path in ours.parents)]
    assert strays == []
