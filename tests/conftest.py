import gc
import signal
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A shell starts a background job with SIGINT ignored. The programs that the tests start would inherit that,
# and never see the Ctrl-C that a test sends them.
signal.signal(signal.SIGINT, signal.default_int_handler)

SHARED = Path(__file__).resolve().parents[2] / "shared"


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: a long sweep, which `./check quick` leaves out")


def pytest_collection_modifyitems(items):
    """Tests that wait for sound or browsers go first, so that the others fill the cores to the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("audio", "cli", "screens", "tests"))
    gc.freeze()  # or every full collection would go through all that has been imported


@pytest.fixture(autouse=True)
def data_dir(tmp_path_factory, monkeypatch):
    """Keeps tests away from the user's saved games, settings and locale."""
    folder = Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))  # mktemp lists all earlier ones
    monkeypatch.setenv("PARTY_HOST_DATA", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PARTY_HOST_BIND", "127.0.0.1")
    return folder


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "speech").is_dir():
        pytest.skip("the public recordings and norms are not in ../shared")
    return SHARED
