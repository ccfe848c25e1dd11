import os

from host.worker import Worker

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
