"""The pytest plugin behind `./check quick`, which goes by what a test does and keeps no list.

A test is skipped at the moment that it starts a program or opens a speech model. Those that need a browser
or the public recordings are left out, as are long sweeps with the mark `slow`.
"""

import sys
import threading

import pytest

from host.paths import models_dir

_STARTS = ("subprocess.Popen", "os.fork")
_MODELS = tuple(str(models_dir() / kind) for kind in ("whisper", "piper", "vosk"))
_testing = threading.local()  # only the test's own thread can be skipped


def _watch(event, arguments):
    is_slow = event in _STARTS or (event == "open" and str(arguments[0]).startswith(_MODELS))
    if is_slow and getattr(_testing, "is_on", False):
        pytest.skip("it starts a program or opens a speech model")


sys.addaudithook(_watch)


def pytest_collection_modifyitems(config, items):
    def is_slow(item):
        return item.get_closest_marker("slow") or {"browser", "shared"} & set(item.fixturenames)

    config.hook.pytest_deselected(items=list(filter(is_slow, items)))
    items[:] = [item for item in items if not is_slow(item)]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    _testing.is_on = True
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown():
    _testing.is_on = False
    return (yield)
