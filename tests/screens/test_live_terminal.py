"""The display in a process of its own, on a real pseudo-terminal read by a terminal emulator."""

import os
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

termios = pytest.importorskip("termios")

PROGRAM = """
import sys, time
from host.screens.terminal.console import open_terminal
from host.views import CardFace, Score, View

terminal = open_terminal("en", typed_only=sys.argv[1] == "typed")
terminal.invite("http://127.0.0.1:1/code/", "http://127.0.0.1:1/code/table")
line = "ready"
while line != "quit":
    secrets = (CardFace("lighthouse"),) if line == "study" else ()
    view = View(detail=f"got {line.strip() or 'the key'}", scores=(Score("Ann", 3),), secrets=secrets)
    terminal.show(view, 0.5, seated=line == "seated")
    if line == "crash":
        raise RuntimeError
    line = (terminal.lines() or [line])[-1]
    time.sleep(0.01)
terminal.close()
"""


class Console:
    def __init__(self, mode):
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (24, 80))
        self.modes = termios.tcgetattr(self.slave)
        # The emulator has no alternate screen, which is the worst case for a secret.
        self.screen = pyte.HistoryScreen(80, 24)
        self.emulator = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = subprocess.Popen(
            [sys.executable, "-c", PROGRAM, mode],
            stdin=self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**os.environ, "TERM": "xterm-256color", "PYTHONUTF8": "1"},
        )

    def read(self, seconds):
        data = os.read(self.master, 65536) if select.select([self.master], [], [], seconds)[0] else b""
        self.output += data
        self.emulator.feed(data)
        return data

    def text(self):
        history = ["".join(char.data for char in row.values()) for row in self.screen.history.top]
        return "\n".join(history + self.screen.display)

    def type(self, keys, expecting):
        os.write(self.master, keys.encode())
        deadline = time.monotonic() + 20
        while self.read(0.1) or expecting not in self.text():
            assert time.monotonic() < deadline, self.text()

    def is_restored(self):
        self.process.wait(20)
        while self.read(0.05):
            pass
        left = self.output.rfind(b"\x1b[?1049l") > self.output.rfind(b"\x1b[?1049h")
        return left and not self.screen.cursor.hidden and termios.tcgetattr(self.slave) == self.modes


@pytest.fixture
def console(request):
    console = Console(getattr(request, "param", "live"))
    console.type("", "got ready")
    yield console
    console.process.kill()
    console.process.wait()
    os.close(console.master)
    os.close(console.slave)


def test_typing_beside_the_display(console):
    assert "█ ▄▄▄▄▄ █" in console.text()
    assert "Mic ██████░░░░░░" in console.text()
    console.type("Käsx\x7fe", "> Käse")
    console.type("\r", "got Käse")
    console.type("seated\r", "got seated")
    assert "▄▄▄▄▄" not in console.text()
    before = len(console.output)
    for _ in range(20):
        console.read(0.01)
    assert console.output[before:].count(b"got seated") <= 1  # the periodic repaint may fall in here
    console.type("quit\r", "Ann 3")
    assert console.is_restored()


def test_line_editing(console):
    assert "Tab: show in the browser" in console.text()
    console.type("\t", "got the key")
    console.type("carx\x7ft\x1b[A\x1b[Don\r", "got carton")
    console.type("no\x15two words\x17", "> two ▌")
    console.type("\x1b", "> ▌")
    os.write(console.master, b"\xff")
    console.type("", "> ▌")
    console.type("still here\r", "got still here")


@pytest.mark.parametrize("console", ["live", "typed"], indirect=True)
def test_a_secret_leaves_no_trace(console):
    console.type("study\r", "lighthouse")
    console.type("done\r", "got done")
    assert "lighthouse" not in console.text()


@pytest.mark.parametrize("ending", ["crash", signal.SIGINT, signal.SIGTERM])
def test_the_terminal_is_restored_however_the_host_ends(console, ending):
    console.type("study\r", "lighthouse")
    if ending == "crash":
        console.type("crash\r", "")
    else:
        console.process.send_signal(ending)
    assert console.is_restored()
    assert "lighthouse" not in console.text()
