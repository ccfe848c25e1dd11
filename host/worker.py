"""A child process for libraries that can crash or hang: whatever it does, it can be killed."""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from typing import IO, Any, TypeVar

_Result = TypeVar("_Result")


class WorkerEnded(Exception):
    """The child has exited."""


class Worker:
    """The parent's end. No call waits for the child longer than it is told to."""

    def __init__(self, module: str, *arguments: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # ALSA and the voices chatter there
            env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
        )
        self.pid = self._process.pid
        self._outbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._inbox: queue.SimpleQueue[object] = queue.SimpleQueue()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    def send(self, message: object) -> None:
        self._outbox.put(message)

    def receive(self, timeout: float) -> Any:
        """The child's next message, or None if there was none in time."""
        try:
            message = self._inbox.get(timeout=timeout)
        except queue.Empty:
            return None
        if message is None:
            self._inbox.put(None)
            raise WorkerEnded("it crashed or ran out of memory")
        return message

    def kill(self) -> None:
        self._process.kill()
        self._outbox.put(None)

    def wait(self) -> None:
        """After `kill`: returns once the child has let go of its files and memory."""
        self._process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            while (message := self._outbox.get()) is not None:
                pickle.dump(message, pipe)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for message in _messages(pipe):
                self._inbox.put(message)
        self._inbox.put(None)
        self._process.wait()


_early: dict[str, Worker] = {}


def start_early(module: str) -> None:
    """Lets a child do its imports while the parent does its own. `take_early` gives it its work."""
    _early[module] = Worker(module)


def take_early(module: str) -> Worker:
    return _early.pop(module, None) or Worker(module)


def dismiss_early() -> None:
    while _early:
        _early.popitem()[1].kill()


def call_in_child(function: Callable[..., _Result], *arguments: object, timeout: float) -> _Result:
    """Returns or raises what a module-level function does in a child process.

    Raises TimeoutError after `timeout` seconds, and WorkerEnded if the child crashes.
    """
    worker = Worker(__name__)
    try:
        worker.send((function, arguments))
        reply: tuple[_Result, Exception | None] | None = worker.receive(timeout)
    finally:
        worker.kill()
        worker.wait()
    if reply is None:
        raise TimeoutError("it took too long")
    result, error = reply
    if error is not None:
        raise error
    return result


def connect_to_parent(on_message: Callable[[Any], None]) -> Callable[[object], None]:
    """The child's end: returns its way to send. The child ends with its parent, even when it is stuck."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a library that prints must not garble the messages
    # Windows runs one call on a pipe at a time. A library that looks at stdin as it loads, as numpy does,
    # would wait for ever behind the read below.
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)

    def listen() -> None:
        try:
            for message in _messages(incoming):
                on_message(message)
        finally:
            os._exit(0)

    def send(message: object) -> None:
        try:
            pickle.dump(message, outgoing)
            outgoing.flush()
        except OSError:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    return send


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def _answer_call() -> None:
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    send = connect_to_parent(calls.put)
    function, arguments = calls.get()
    try:
        send((function(*arguments), None))
    except Exception as error:
        try:
            send((None, pickle.loads(pickle.dumps(error))))
        except Exception:  # not every library's error survives pickling
            send((None, RuntimeError(str(error))))


if __name__ == "__main__":
    _answer_call()
