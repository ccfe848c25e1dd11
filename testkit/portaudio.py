"""A stand-in for the PortAudio library, under the real sounddevice in the real device process."""

import json
import os
import threading
import time
from pathlib import Path

_HOST_ERROR = -9999


def install(monkeypatch, folder, devices, default, starts=True, microphone="noise"):
    """`devices` are (name, inputs, outputs). The microphone gives "noise" or "zeros", or is "refused"."""
    (folder / "sitecustomize.py").write_text("from testkit.portaudio import load\nload()\n")
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), str(Path(__file__).parents[1])]))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{folder / 'no-server'}")
    system = {"devices": devices, "default": default, "starts": starts, "microphone": microphone}
    monkeypatch.setenv("PORTAUDIO_STAND_IN", json.dumps(system))


def load():
    import ctypes.util

    import _sounddevice

    ffi = _sounddevice.ffi

    class Loader:
        def __getattr__(self, name):
            return getattr(ffi, name)

        def dlopen(self, name):
            return PortAudio(ffi, **json.loads(os.environ["PORTAUDIO_STAND_IN"]))

    _sounddevice.ffi = Loader()
    find_library = ctypes.util.find_library
    ctypes.util.find_library = lambda name: name if name == "portaudio" else find_library(name)


class PortAudio:
    def __init__(self, ffi, devices, default, starts, microphone):
        self._ffi, self._constants, self._microphone = ffi, ffi.dlopen(None), microphone
        self._names = [ffi.new("char[]", name.encode()) for name, _, _ in devices]
        infos = [
            ffi.new("PaDeviceInfo*", [2, name, 0, inputs, outputs, 0.01, 0.01, 0.1, 0.1, 48_000])
            for name, (_, inputs, outputs) in zip(self._names, devices, strict=True)
        ]
        self._streams = []
        text = ffi.new("char[]", b"Unanticipated host error")
        host_error = ffi.new("PaHostErrorInfo*", [0, 1, text])
        self.Pa_Initialize = lambda: 0 if starts else _HOST_ERROR
        self.Pa_GetErrorText = lambda code: text
        self.Pa_GetLastHostErrorInfo = lambda: host_error
        self.Pa_HostApiTypeIdToHostApiIndex = lambda kind: -1
        self.Pa_GetDeviceCount = lambda: len(infos)
        self.Pa_GetDeviceInfo = infos.__getitem__
        self.Pa_GetDefaultInputDevice = lambda: default[0]
        self.Pa_GetDefaultOutputDevice = lambda: default[1]
        self.Pa_GetSampleSize = lambda kind: 4
        self.Pa_GetStreamInfo = lambda stream: self._stream(stream)[0]

    def __getattr__(self, name):
        return getattr(self._constants, name)

    def Pa_OpenStream(self, stream, records, plays, rate, frames, flags, callback, data):
        if records and self._microphone == "refused":
            return _HOST_ERROR
        info = self._ffi.new("PaStreamInfo*", [1, 0.01, 0.01, rate])
        self._streams.append((info, callback, frames, (records or plays).channelCount))
        stream[0] = self._ffi.cast("PaStream*", len(self._streams))
        return 0

    def Pa_StartStream(self, stream):
        threading.Thread(target=self._run, args=self._stream(stream), daemon=True).start()
        return 0

    def _stream(self, stream):
        return self._streams[int(self._ffi.cast("intptr_t", stream)) - 1]

    def _run(self, info, callback, frames, channels):
        ffi, level = self._ffi, 0.001 * (self._microphone == "noise")
        recorded, played = (
            ffi.new("float[]", [level] * frames * channels),
            ffi.new("float[]", frames * channels),
        )
        while True:
            time.sleep(frames / info.sampleRate)
            callback(recorded, played, frames, ffi.new("PaStreamCallbackTimeInfo*"), 0, ffi.NULL)
