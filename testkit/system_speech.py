"""The real voice worker and pyttsx3 drivers, over stand-ins for Windows' COM and for macOS's Cocoa.

python -m testkit.system_speech sapi5|nsss TAGS...

The stand-ins write a tone of a tenth of a second for each letter. The German voice is an octave higher.
"""

import functools
import sys
from collections import deque
from types import ModuleType, SimpleNamespace

import numpy as np
import pyttsx3
import soundfile

from host.voice import voice_worker

VOICE_RATE = 22_050
ENGLISH_PITCH, GERMAN_PITCH = 200, 400
events = deque()  # both systems deliver them only while the program runs its loop


def write_tone(path, text, voice, file_format):
    pitch = GERMAN_PITCH if "de-de" in voice.lower() else ENGLISH_PITCH
    tone = 0.3 * np.sin(2 * np.pi * pitch * np.arange(len(text) * VOICE_RATE // 10) / VOICE_RATE)
    soundfile.write(path, tone, VOICE_RATE, "PCM_16", format=file_format)


def deliver_events():
    while events:
        events.popleft()()


def install(name, **contents):
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
    return module


class VoiceToken:
    def __init__(self, name, language):
        self.Id = rf"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices\Tokens\TTS_MS_{name}_11.0"
        self.GetDescription = lambda: name
        self.GetAttribute = {"Language": language, "Gender": "Female", "Age": "Adult"}.__getitem__


class SpFileStream:
    def Open(self, path, mode):
        self.path = path

    def close(self):
        pass


class SpVoice:
    tokens = (VoiceToken("EN-US_ZIRA", "409"), VoiceToken("DE-DE_HEDDA", "407"))
    Voice, AudioOutputStream = tokens[0], None

    def GetVoices(self):
        return self.tokens

    def Speak(self, text):
        """Without the flag for asynchronous speech, it returns when all is written."""
        write_tone(self.AudioOutputStream.path, text, self.Voice.Id, "WAV")
        events.append(lambda: self.sink._ISpeechVoiceEvents_StartStream(1, 0))
        events.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


def install_com():
    classes = {"sapi.spvoice": SpVoice, "sapi.spfilestream": SpFileStream}
    client = install(
        "comtypes.client",
        CreateObject=lambda name: classes[name.lower()](),
        GetEvents=lambda source, sink: setattr(source, "sink", sink),
    )
    install("comtypes", client=client)
    install("comtypes.gen", SpeechLib=SimpleNamespace(SSFMCreateForWrite=3))
    install("pythoncom", PumpWaitingMessages=deliver_events)


class NSObject:
    @classmethod
    def alloc(cls):
        return cls.__new__(cls)

    def init(self):
        return self


class NSSpeechSynthesizer(NSObject):
    """It speaks in the background, and a line that is stopped leaves a file without sound."""

    _voice, _line = "com.apple.voice.compact.en-US.Samantha", None

    @classmethod
    def availableVoices(cls):
        return [cls._voice, "com.apple.voice.compact.de-DE.Anna"]

    @staticmethod
    def attributesForVoice_(voice):
        return {"VoiceIdentifier": voice, "VoiceLocaleIdentifier": voice.split(".")[-2].replace("-", "_")}

    def initWithVoice_(self, voice):
        return self

    def setDelegate_(self, delegate):
        self._delegate = delegate

    def setVoice_(self, voice):
        self._voice = voice

    def rate(self, value=None):
        """Rate and volume make no difference to the tone."""

    volume = setRate_ = setVolume_ = rate

    def startSpeakingString_toURL_(self, text, path):
        write_tone(path, "", self._voice, "AIFF")
        self._line = (path, text)
        events.append(self._finish)

    def stopSpeaking(self):
        self._line = None

    def _finish(self):
        line, self._line = self._line, None
        if line:
            write_tone(*line, self._voice, "AIFF")
        self._delegate.speechSynthesizer_didFinishSpeaking_(self, bool(line))


class RunLoopStopper(NSObject):
    running = {}  # noqa: RUF012

    def init(self):
        self.shouldStop = False
        return self

    def shouldRun(self):
        return not self.shouldStop

    @classmethod
    def addRunLoopStopper_toRunLoop_(cls, stopper, loop):
        cls.running[id(loop)] = stopper

    @classmethod
    def removeRunLoopStopperFromRunLoop_(cls, loop):
        del cls.running[id(loop)]


def install_cocoa():
    def schedule(seconds, target, selector, info, repeats):
        """A timer that is due at once fires before any speech can have ended."""
        events.appendleft(lambda: getattr(target, selector.replace(":", "_"))(None))

    def run_once(mode, until):
        deliver_events()
        return True

    loop = SimpleNamespace(limitDateForMode_=lambda mode: None, runMode_beforeDate_=run_once)
    install("objc", python_method=lambda method: method, super=super)
    install("AppKit", NSSpeechSynthesizer=NSSpeechSynthesizer)
    install(
        "Foundation",
        NSObject=NSObject,
        NSDefaultRunLoopMode="default",
        NSURL=SimpleNamespace(fileURLWithPath_=str),
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSRunLoop=SimpleNamespace(currentRunLoop=lambda: loop),
        NSTimer=SimpleNamespace(scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_=schedule),
    )
    helper = install(
        "PyObjCTools.AppHelper",
        PyObjCAppHelperRunLoopStopper=RunLoopStopper,
        stopEventLoop=lambda: [stopper.stop() for stopper in RunLoopStopper.running.values()],
    )
    install("PyObjCTools", AppHelper=helper)


if __name__ == "__main__":
    driver, *tags = sys.argv[1:]
    {"sapi5": install_com, "nsss": install_cocoa}[driver]()
    pyttsx3.init = functools.partial(pyttsx3.init, driver)
    voice_worker.main("system", *tags)
