"""The real product in a process of its own, played by typing and through browsers."""

import contextlib
import json
import os
import subprocess
import sys
import time

from playwright.sync_api import TimeoutError as PageTimeout

from testkit.browser import TV, Device


class HostedGame:
    def __init__(self, browser, folder, *arguments, typed=True):
        self._browser = browser
        self._log = folder / "events.jsonl"
        self._output = folder / "output.txt"
        self.devices = []
        command = [sys.executable, "-c", "import sys, host.cli.main as cli; sys.exit(cli.main())"]
        with self._output.open("w") as output:
            self._process = subprocess.Popen(
                [*command, *arguments, *["--type"] * typed, "--log", str(self._log)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                encoding="utf-8",
                env={**os.environ, "PARTY_HOST_BIND": "127.0.0.1", "PARTY_HOST_DATA": str(folder / "data")},
            )

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.crash()
        for device in self.devices:
            device.context.close()

    def crash(self):
        self._process.kill()
        self._process.wait()
        self._process.stdin.close()

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    def events(self, *kinds):
        lines = self._log.read_text(encoding="utf-8").split("\n")[:-1] if self._log.exists() else []
        return [event for event in map(json.loads, lines) if not kinds or event["event"] in kinds]

    def type(self, line):
        print(line, file=self._process.stdin, flush=True)

    def until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, self.output[-3000:]
            if self.devices:
                self.devices[0].page.wait_for_timeout(20)  # Playwright delivers frames only while it waits
            else:
                time.sleep(0.02)
        return result

    def phone(self, seat=None, **options):
        phone = self._open("url", **options)
        return phone.sit(seat) if seat else phone

    def tv(self, **options):
        return self._open("table_url", kind=TV, **options)

    def bomb(self, **options):
        return self._open("microphone_url", **options)

    def _open(self, link, **options):
        url = self.until(lambda: self.events("page_ready"))[0][link]
        device = Device(self._browser, url, **options)
        self.devices.append(device)
        self.until(lambda: device.frames or options.get("script"))
        return device


def make_a_move(game, phones, objection="object"):
    """Presses the first button that moves a round of Punk seeks Lady on, and waits for the host's answer."""
    moves = ("client", "trait", "choose", "done", "tip", objection)

    def on_offer():
        return [
            (phone, each) for phone in phones for each in phone.view["buttons"] if each["command"] in moves
        ]

    def press():
        phone, button = game.until(on_offer)[0]
        with contextlib.suppress(PageTimeout):  # that phone had not yet heard of the last move
            phone.control(button).click(timeout=3000)
            return phone, button

    phone, button = game.until(press)
    game.until(lambda: button not in phone.view["buttons"])
    return button


def next_task(game, tv, played):
    """Lets the bomb rounds of Let's Party! run out, and cuts the pauses short."""

    def started():
        return game.events("task_started")[played:]

    def is_between_turns():
        return tv.view["headline"] in ("Ready?", "Up next", "Boom!")

    while game.until(lambda: started() or is_between_turns()) is True:
        game.type("next")
        game.until(lambda: not is_between_turns())
    return started()[0]
