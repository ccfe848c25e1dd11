"""Where a recogniser runs: in the caller's process, or in a child that can be killed when it is stuck."""

import queue
import time
from typing import Protocol

from host.errors import HostError
from host.hearing import Transcript
from host.recognition.recogniser import Recogniser, Stage, Transcribe
from host.recognition.selection import Selection
from host.worker import Worker, WorkerEnded, connect_to_parent

Result = Transcript | str  # a string says what went wrong

_LOAD_LIMIT = 300.0


class Runner(Protocol):
    """Takes one request at a time."""

    lang: str
    stages: frozenset[Stage]
    is_concurrent: bool

    def submit(self, request: Transcribe) -> None: ...
    def result(self) -> Result | None: ...
    def restart(self) -> None: ...
    def close(self) -> None: ...


class InlineRunner:
    """`submit` does the work, so that a run on virtual time is repeatable."""

    is_concurrent = False

    def __init__(self, recogniser: Recogniser) -> None:
        self.lang, self.stages, self._recogniser = recogniser.lang, recogniser.stages, recogniser
        self._result: Result | None = None

    def submit(self, request: Transcribe) -> None:
        self._result = _transcribe(self._recogniser, request)

    def result(self) -> Result | None:
        result, self._result = self._result, None
        return result

    def restart(self) -> None:
        self._result = None

    close = restart


class ProcessRunner:
    is_concurrent = True

    def __init__(self, selection: Selection, waits: bool = True) -> None:
        """Unless it `waits` for the first model, that begins to load when `is_loading` is first asked."""
        self.lang, self._selection = selection.lang, selection
        self.stages: frozenset[Stage] = frozenset()
        self._loads_since: float | None = None
        try:
            while waits and self.is_loading(timeout=1):
                pass
        except BaseException:
            self.close()
            raise

    def is_loading(self, timeout: float = 0) -> bool:
        """Raises HostError if the model does not load."""
        if self._loads_since is None:
            self._loads_since = time.monotonic()
            self._start()
        loaded = self.stages or self._receive(timeout)
        if loaded is None and time.monotonic() - self._loads_since < _LOAD_LIMIT:
            return True
        if isinstance(loaded, HostError):
            raise loaded
        if not isinstance(loaded, frozenset):
            reason = loaded or "it took too long"
            raise HostError(f"The recogniser did not start: {reason}. Run `party-host models verify`.")
        self.stages = loaded
        return False

    def submit(self, request: Transcribe) -> None:
        self.worker.send(request)

    def result(self) -> Result | None:
        message = self._receive(0)
        if isinstance(message, frozenset):  # a restarted child has loaded its model
            return None
        return str(message) if isinstance(message, HostError) else message

    def restart(self) -> None:
        self.close()
        self._start()

    def close(self) -> None:
        if self._loads_since is not None:
            self.worker.kill()

    def _start(self) -> None:
        self.worker = Worker(__name__)
        self.worker.send(self._selection)

    def _receive(self, timeout: float) -> Result | HostError | frozenset[Stage] | None:
        try:
            message: Result | HostError | frozenset[Stage] | None = self.worker.receive(timeout)
        except WorkerEnded:
            return "it crashed or ran out of memory"
        return message


def _transcribe(recogniser: Recogniser, request: Transcribe) -> Result:
    try:
        return recogniser.transcribe(request)
    except Exception as error:  # whatever went wrong, the game must outlive it
        return " ".join(str(error).split()) or type(error).__name__


def _serve() -> None:
    """The child: gets a Selection, sends its stages or a HostError, then answers each request."""
    inbox: queue.SimpleQueue[Selection | Transcribe] = queue.SimpleQueue()
    send = connect_to_parent(inbox.put)
    selection = inbox.get()
    assert isinstance(selection, Selection)
    try:
        recogniser = selection.load(ahead=True)
    except HostError as error:
        send(error)
        return
    send(recogniser.stages)
    while isinstance(request := inbox.get(), Transcribe):
        send(_transcribe(recogniser, request))


if __name__ == "__main__":
    _serve()
