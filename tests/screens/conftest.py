import pytest

from host.screens.web.server import PhoneServer


@pytest.fixture
def server(request):
    server = PhoneServer(getattr(request, "param", "en"), port=0, host="127.0.0.1")
    server.start()
    yield server
    server.close()


@pytest.fixture(scope="module")
def browser():
    from testkit.browser import chromium

    with chromium() as browser:
        yield browser
