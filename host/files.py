"""The one way to write a file safely, and the one way to read YAML."""

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar, overload

import msgspec
import yaml

from host.errors import HostError

T = TypeVar("T")


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yields a free name beside `target`, at which to make a file or folder that then takes its place.

    After a fault or a power cut, `target` is whole, either old or new. A folder replaces no full one.
    """
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        yield draft
        for path in filter(Path.is_file, [draft, *draft.rglob("*")]):
            with path.open("rb+") as file:
                os.fsync(file.fileno())
        draft.replace(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()


def write_file(target: Path, content: bytes, *, private: bool = False) -> None:
    """Replaces the file in one step. Only its owner may read a `private` one."""
    with replacing(target) as draft:
        draft.touch(0o600 if private else 0o666)
        draft.write_bytes(content)


@overload
def read_yaml(path: Path) -> Any: ...
@overload
def read_yaml(path: Path, shape: type[T]) -> T: ...
def read_yaml(path: Path, shape: Any = Any) -> Any:
    """A scalar is a string unless `shape` asks for a number or a truth value, so `yes` and `no` are words."""
    try:
        return msgspec.convert(yaml.load(path.read_bytes(), yaml.CBaseLoader), shape, strict=False)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise HostError(f"Mend {path}: {' '.join(str(error).split())}") from error
