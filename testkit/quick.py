"""The pytest plugin behind `./check quick`, which goes by what a test does and keeps no list.

A test is skipped at the moment that it starts a program or opens a speech model. Those that need the public
recordings are left out, as are long sweeps with the mark `slow`.
"""

import sys
import threading

import pytest

from host.paths import models_dir

_STARTS = ("subprocess.Popen", "os.fork", "testkit.chromium")
_MODELS = tuple(str(models_dir() / kind) for kind in ("whisper", "piper", "vosk"))
_WHY = "it starts a program or opens a speech model"
_testing = threading.local()  # only the test's own thread can be skipped


def _watch(event, arguments):
    is_slow = event in _STARTS or (event == "open" and str(arguments[0]).startswith(_MODELS))
    if is_slow and getattr(_testing, "is_on", False):
        _testing.was_stopped = True
        pytest.skip(_WHY)


sys.addaudithook(_watch)


def pytest_collection_modifyitems(config, items):
    def is_slow(item):
        return item.get_closest_marker("slow") or "shared" in item.fixturenames

    config.hook.pytest_deselected(items=list(filter(is_slow, items)))
    items[:] = [item for item in items if not is_slow(item)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    _testing.is_on, _testing.was_stopped = True, False
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    try:
        return (yield)
    finally:
        if _testing.was_stopped:  # whatever the code made of being stopped
            pytest.skip(_WHY)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    _testing.is_on = False
    return (yield)
