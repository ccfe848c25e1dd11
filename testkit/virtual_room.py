"""A private PulseAudio with a loudspeaker and a microphone that are real streams to PortAudio."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

NEEDS = "needs pulseaudio, pulseaudio-utils, libasound2-plugins and libportaudio2"


def is_available():
    return all(shutil.which(program) for program in ("pulseaudio", "pactl", "pacat"))


class VirtualRoom:
    """Programs started with `environment` use it. With `echo` the microphone hears the loudspeaker."""

    def __init__(self, echo=True, rate=48_000, channels=1):
        self._folder = Path(tempfile.mkdtemp(prefix="room-"))  # a socket's path must be short
        self._socket = self._folder / "socket"
        sink = f"module-null-sink rate={rate} channels={channels} norewinds=1 sink_name="
        self._modules = [sink + "speaker", sink + "room"]
        if echo:
            self._modules.append(
                "module-loopback source=speaker.monitor sink=room latency_msec=30 adjust_time=0"
            )
        self._modules.append(f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}")
        alsa = self._folder / "alsa.conf"
        alsa.write_text(
            "pcm.!default { type pulse }\npcm.pulse { type pulse }\nctl.!default { type pulse }\n"
        )
        self.environment = {
            "PULSE_SERVER": f"unix:{self._socket}",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
            "ALSA_CONFIG_PATH": str(alsa),
        }
        self._talkers = []

    def __enter__(self):
        self.plug_in()
        return self

    def __exit__(self, *_):
        self.unplug()
        for talker in self._talkers:
            talker.kill()
            talker.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def plug_in(self):
        self._socket.unlink(missing_ok=True)
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in self._modules)],
            env={**os.environ, "HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)},
            stderr=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + 30
        while self._control("info").returncode:
            if time.monotonic() > deadline or self._server.poll() is not None:
                self.unplug()
                raise RuntimeError("PulseAudio did not start")
            time.sleep(0.05)

    def unplug(self):
        self._server.kill()
        self._server.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def mute(self, on):
        self._control("set-source-mute", "room.monitor", str(int(on))).check_returncode()

    def add_microphone(self, description):
        """A second, silent device on the sound server."""
        named = f"description='{description}'"
        self._control("load-module", "module-null-source", "source_name=second", named).check_returncode()

    def recording_from(self):
        """The names of the sources that are being recorded."""
        sources, streams = (
            [line.split("\t") for line in self._control("list", "short", kind).stdout.decode().splitlines()]
            for kind in ("sources", "source-outputs")
        )
        return {source[1] for source in sources for stream in streams if stream[1] == source[0]}

    def say(self, samples):
        """Start to play 16 kHz sound into the microphone. The result's `wait()` returns when it has ended."""
        path = self._folder / f"{len(self._talkers)}.raw"
        np.asarray(samples, "<f4").tofile(path)
        raw = ["--raw", "--format=float32le", "--rate=16000", "--channels=1", "--latency-msec=100"]
        command = ["pacat", "--device=room", *raw, str(path)]
        self._talkers.append(subprocess.Popen(command, env={**os.environ, **self.environment}))
        return self._talkers[-1]

    def _control(self, *arguments):
        environment = {**os.environ, **self.environment}
        return subprocess.run(["pactl", *arguments], env=environment, capture_output=True, timeout=30)
