"""Fetches a model's files through huggingface_hub, and holds them against the catalogue.

`http_get` resumes, retries, waits out rate limits and shows progress. `hf_hub_download` would start a
gigabyte afresh after every evening, and serves no other site. This way needs no token and no cache either.
"""

import io
import os
import sys
from pathlib import Path
from typing import Any

import httpx2
from huggingface_hub import hf_hub_url
from huggingface_hub.errors import OfflineModeIsEnabled
from huggingface_hub.file_download import http_get
from huggingface_hub.utils import logging

from host.errors import HostError
from host.models.catalogue import Entry, RemoteFile
from host.models.model_files import checksum

_MARGIN = 1_000_000  # a file without a checksum may have twice the publisher's figure, and this


class _WrongFile(Exception):
    """Says how it differs from the catalogue."""


class _Sink(io.FileIO):
    """Appends to a download, but not without end."""

    def __init__(self, target: Path, file: RemoteFile) -> None:
        super().__init__(target, "ab")
        self._file, self._limit = file, file.size if file.sha256 else 2 * file.size + _MARGIN

    def write(self, block: Any) -> int:
        if self.tell() + len(block) > self._limit:
            self.truncate(0)
            raise _WrongFile(f"{self._file.name} is larger than the catalogue says")
        return super().write(block)


def download(entry: Entry, folder: Path) -> str:
    """Puts the entry's files in the folder, carrying on from an earlier try. Returns their source."""
    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    print(f"Fetching {entry.name} ({entry.size / 1e6:.0f} MB, once only).", file=sys.stderr, flush=True)
    try:
        try:
            return _fetch_all(entry, entry.revision, folder)
        except httpx2.HTTPError as error:
            if entry.site or _status(error) in (None, 429):
                raise
            return _fetch_all(entry, "main", folder)  # a mirror may not know the pinned commit
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, OfflineModeIsEnabled, _WrongFile) as error:
        raise HostError(
            f"Cannot fetch {entry.name}: {_explain(error)}, "
            "or install a copy with `party-host models add PATH`."
        ) from None


def _fetch_all(entry: Entry, revision: str, folder: Path) -> str:
    for file in entry.files:
        if entry.site:
            url = f"{entry.site}/{file.path}"
        else:
            mirror = os.environ.get("HF_ENDPOINT", "").rstrip("/") or None
            url = hf_hub_url(entry.repository, file.path, revision=revision, endpoint=mirror)
        _fetch(url, file, folder / file.name)
    return entry.site or f"{entry.repository}@{revision}"


def _fetch(url: str, file: RemoteFile, target: Path) -> None:
    if not file.sha256:
        target.unlink(missing_ok=True)  # without a checksum, a resumed download cannot be checked
    with _Sink(target, file) as sink:
        if (had := sink.tell()) < file.size:
            # Five tries would hold up a start without a network. They come back once bytes arrive.
            http_get(url, sink, resume_size=had, displayed_filename=file.name, _nb_retries=1)
    if file.sha256 and checksum(target) != file.sha256:
        target.unlink()
        if not had:
            raise _WrongFile(f"{file.name} has the wrong checksum")
        _fetch(url, file, target)


def _status(error: Exception) -> int | None:
    return getattr(getattr(error, "response", None), "status_code", None)


def _explain(error: Exception) -> str:
    if isinstance(error, _WrongFile):
        return f"{error}. Update party-host, try another network or HF_ENDPOINT"
    if isinstance(error, OfflineModeIsEnabled):
        return "HF_HUB_OFFLINE is set. Unset it"
    if isinstance(error, ValueError | httpx2.InvalidURL | httpx2.UnsupportedProtocol):
        return "HF_ENDPOINT or the proxy setting is not a web address. Correct it"
    if status := _status(error):
        return f"the server answered {status}. Try again later"
    if "certificate" in str(error).lower():
        return "the server's certificate is not trusted. Check the clock"
    if isinstance(error, httpx2.ConnectError | httpx2.ConnectTimeout | httpx2.ProxyError):
        return "the server cannot be reached. Connect to the internet once"
    return "the download broke off. Run the command again to carry on"
