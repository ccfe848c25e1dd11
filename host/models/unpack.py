"""Copies a model out of a zip or a folder, within limits and never beyond the target."""

import errno
import lzma
import os
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from host.errors import HostError

MAX_FILES = 1000
MAX_DEPTH = 10
MAX_BYTES = 8_000_000_000  # the largest Vosk models unpack to about half of this
MAX_RATIO = 20  # weights hardly compress
_RATIO_FREE_BYTES = 10_000_000
_BLAMED_ON_THE_ZIP = {None, errno.EINVAL, errno.EEXIST, errno.ENOTDIR, errno.ENAMETOOLONG}


def unpack_zip(archive: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(archive) as packed:
            members = [
                member
                for member in packed.infolist()
                if not member.filename.endswith(("/", "\\")) and not member.filename.startswith("__MACOSX/")
            ]
            # zipfile never yields more than a member's declared size, so these sums are binding.
            size = sum(member.file_size for member in members)
            _check_limits(archive, len(members), size)
            if size > max(_RATIO_FREE_BYTES, MAX_RATIO * archive.stat().st_size):
                raise HostError(f"{archive.name} unpacks to over {MAX_RATIO} times its size: it is no model.")
            places = [target / _safe_path(archive, member) for member in members]
            require_space(target, size)
            for member, place in zip(members, places, strict=True):
                place.parent.mkdir(parents=True, exist_ok=True)
                with packed.open(member) as source, place.open("xb") as sink:
                    shutil.copyfileobj(source, sink)
    except (
        OSError,
        zipfile.BadZipFile,
        zlib.error,
        lzma.LZMAError,
        EOFError,
        UnicodeDecodeError,
        RuntimeError,  # encrypted, or packed by an unknown method
    ) as error:
        if isinstance(error, OSError) and error.errno not in _BLAMED_ON_THE_ZIP:
            raise
        raise HostError(f"{archive.name} is damaged or is not a plain zip file. Download it again.") from None


def copy_folder(source: Path, target: Path) -> None:
    """Linked files are copied as files, since Hugging Face's cache is made of links."""
    files: list[Path] = []
    size = 0
    for folder, _, names in os.walk(source):
        for file in (Path(folder, name) for name in names):
            if file.is_file():
                files.append(file)
                size += file.stat().st_size
                _check_limits(source, len(files), size)
    require_space(target, size)
    for file in files:
        place = target / file.relative_to(source)
        place.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, place)


def require_space(target: Path, size: int) -> None:
    """Creates the folder, and fails now if that many bytes would not fit in it."""
    target.mkdir(parents=True, exist_ok=True)
    free = shutil.disk_usage(target).free
    if free < size:
        raise HostError(
            f"The model needs {size / 1e6:.0f} MB of disk and only {free / 1e6:.0f} MB is free. "
            "Make room, or set PARTY_HOST_MODELS to a folder on another disk."
        )


def _check_limits(source: Path, count: int, size: int) -> None:
    if count > MAX_FILES or size > MAX_BYTES:
        raise HostError(
            f"{source.name} holds more than {MAX_FILES} files or {MAX_BYTES / 1e9:.0f} GB. "
            "Name the model's own folder or zip."
        )


def _safe_path(archive: Path, member: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(member.filename.replace("\\", "/"))
    escapes = path.is_absolute() or any(part.rstrip(". ") == "" or ":" in part for part in path.parts)
    if escapes or not 0 < len(path.parts) <= MAX_DEPTH or stat.S_ISLNK(member.external_attr >> 16):
        raise HostError(
            f"{archive.name} holds an unsafe path or a link, {member.filename[:80]!r}. "
            "Get the model from its publisher."
        )
    return path
