import errno
import os
import time

import pytest

from host.worker import Worker, WorkerEnded, call_in_child

CHILD = """
import os, queue
from host.worker import connect_to_parent

messages = queue.SimpleQueue()
send = connect_to_parent(messages.put)
send(os.path.samestat(os.fstat(0), os.stat(os.devnull)))
import numpy
send(int(numpy.sum(messages.get())))
"""


def test_a_library_that_loads_late_does_not_find_the_parents_pipe_on_stdin(tmp_path, monkeypatch):
    """On Windows it would wait there behind the thread that reads the messages."""
    (tmp_path / "late_import.py").write_text(CHILD)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    worker = Worker("late_import")
    try:
        assert worker.receive(30) is True
        worker.send([1, 2])
        assert worker.receive(30) == 3
    finally:
        worker.kill()


def test_a_call_runs_in_another_process():
    assert call_in_child(os.getpid, timeout=30) != os.getpid()
    assert call_in_child(print, "noise on standard output", timeout=30) is None


def test_a_call_raises_the_childs_error(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        call_in_child(os.stat, tmp_path / "missing", timeout=30)
    assert raised.value.errno == errno.ENOENT


def test_a_crash_and_a_hang_are_errors():
    with pytest.raises(WorkerEnded):
        call_in_child(os._exit, 1, timeout=30)
    with pytest.raises(TimeoutError):
        call_in_child(time.sleep, 600, timeout=0.1)
