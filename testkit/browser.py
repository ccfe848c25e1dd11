"""Real Chromium, as phones and a TV that remember everything they were sent."""

import json
import re
import shutil
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
TV = {"viewport": {"width": 1280, "height": 720}}
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]
# The address bar is a web page too, and would cost more than ours. This list replaces Playwright's own.
_UNWANTED = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,MediaRouter,PaintHolding"
)
_FAKE_MICROPHONE = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
NO_SOCKETS = "window.WebSocket = class { constructor() { throw new DOMException('', 'SecurityError'); } }"

expect.set_options(timeout=30_000)  # the usual 5 s are too few on a busy machine


@contextmanager
def chromium(microphone=None):
    """`microphone` is a WAV file, which each page hears once from the moment that it listens."""
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if path is None:
        pytest.skip("no chromium on PATH")
    fakes = (
        [*_FAKE_MICROPHONE, f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    )
    sys.audit("testkit.chromium")  # `./check quick` stops here: Playwright would not survive it later
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=[*_FLAGS, f"--disable-features={_UNWANTED}", *fakes]
        )
        yield browser
        browser.close()


class Device:
    """One browser with storage of its own."""

    def __init__(self, browser, url, kind=PHONE, script="", **options):
        settings = {**kind, "reduced_motion": "reduce", "ignore_https_errors": True, **options}
        self.context = browser.new_context(**settings)
        self.context.add_init_script(script)
        self.frames = []
        self.responses = []
        self.errors = []
        self._bodies = []
        self.page = self.open_tab(url)

    def open_tab(self, url):
        page = self.context.new_page()
        page.on(
            "websocket",
            lambda socket: (
                "sound" in socket.url
                or socket.on("framereceived", lambda text: self.frames.append(json.loads(text)))
            ),
        )
        page.on("response", lambda response: self.responses.append(response))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        page.goto(url)
        return page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def control(self, button):
        """What is tapped for a button of the view: a card, a tile or a plain button with its note."""
        name = re.compile(f"^(♥ )?{re.escape(button['card'] or button['label'])}( |$)")
        return self.page.locator("#game").get_by_role("button", name=name)

    def sit(self, name):
        self.button(name).click()
        self.page.locator("#game").wait_for()
        return self

    def join(self, name):
        self.page.locator("#own-name").fill(name)
        self.page.keyboard.press("Enter")
        self.page.locator("#game").wait_for()
        return self

    def from_menu(self, name):
        self.page.locator("#open-menu").click()
        self.button(name).click()

    def write(self, text):
        self.page.locator("#line").fill(text)
        self.page.keyboard.press("Enter")

    @property
    def view(self):
        return self.frames[-1]["view"]

    def everything_received(self):
        """Every frame and every response so far, as text."""
        self._bodies += [
            response.body().decode(errors="replace") for response in self.responses[len(self._bodies) :]
        ]
        return "\n".join([json.dumps(self.frames, ensure_ascii=False), *self._bodies])
