"""A loopback web server that stands in for a model's publisher.

`python -m testkit.model_server FOLDER` serves FOLDER/OWNER/REPOSITORY/... as a hub that knows
only `main`. Point HF_ENDPOINT at the address that it prints.
"""

import argparse
import contextlib
import hashlib
import mmap
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from host.models.catalogue import Entry, RemoteFile

# Holds escapes that a client would undo if it quoted the address anew.
_SIGNATURE = "disposition=inline%3B+filename%2A%3DUTF-8%27%27model&Signature=a%7Eb%2Fc"


class ModelServer(ThreadingHTTPServer):
    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}  # by the last part of the path
        self.folder = None  # serves OWNER/REPOSITORY/PATH from here instead
        self.only_main = False  # any other revision is unknown
        self.signs_redirects = False  # files are served only from a signed address
        self.refusals = []  # status and headers of the next answers
        self.requests = []  # path and first byte asked for
        self.headers = []  # of each request
        self.break_at = None  # no byte beyond this offset is sent
        self.break_every = None  # a response ends after this many bytes
        self.takes_ranges = True
        self.may_close = threading.Event()  # clear it to stall a broken response
        self.may_close.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.may_close.set()
        self.shutdown()
        self.server_close()

    def publish(self, name, kind, files, verified=True, **fields):
        """Serves the files, and returns their catalogue entry."""
        self.files |= files
        listed = tuple(
            RemoteFile(path, len(data), hashlib.sha256(data).hexdigest() if verified else None)
            for path, data in files.items()
        )
        return Entry(name, kind, ("en",), "For tests", "MIT", listed, **(fields or {"site": self.url}))

    def content(self, path):
        repository, _, rest = path.lstrip("/").partition("/resolve/")
        revision, _, name = rest.partition("/")
        if self.only_main and revision != "main":
            return None
        if self.folder is None:
            return self.files.get(path.rpartition("/")[2])
        place = self.folder / repository / name
        if ".." in path or not place.is_relative_to(self.folder) or not place.is_file():
            return None
        with place.open("rb") as file:
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if place.stat().st_size else b""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.takes_ranges else 0
        server.requests.append((self.path, start))
        server.headers.append(dict(self.headers))
        path, _, query = self.path.partition("?")
        data = server.content(path)
        if server.refusals:
            self._answer(*server.refusals.pop(0))
        elif data is None:
            self._answer(404, {})
        elif server.signs_redirects and not query:
            self._answer(302, {"Location": f"{path}?{_SIGNATURE}"})
        elif server.signs_redirects and query != _SIGNATURE:
            self._answer(403, {})
        else:
            self._send(data, start)

    def _answer(self, status, headers):
        self.send_response(status)
        for name, value in {"Content-Length": "0", **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def _send(self, data, start):
        server = self.server
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(data) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        self.end_headers()
        body = memoryview(data)[start : server.break_at][: server.break_every]
        with contextlib.suppress(ConnectionError):
            self.wfile.write(body)
        if start + len(body) < len(data):
            server.may_close.wait(30)

    def log_message(self, *_):
        pass


def _main():
    parser = argparse.ArgumentParser(description="A loopback hub that knows only `main`.")
    parser.add_argument("folder", type=Path, help="holds OWNER/REPOSITORY/PATH for each file")
    parser.add_argument("--port", type=int, default=0)
    args = parser.parse_args()
    server = ModelServer(args.port)
    server.folder, server.only_main, server.signs_redirects = args.folder.resolve(), True, True
    print(server.url, flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    _main()
