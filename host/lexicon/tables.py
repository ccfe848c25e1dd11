"""The compiled word lists: sorted rows in small compressed blocks, a quarter of their size in SQLite."""

import os
import subprocess
import sys
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import islice

import msgspec

from host import paths
from host.errors import HostError

_BLOCK_ROWS = 48
_MEND = "Type `./run install`, or install party-host again."

Blocks = tuple[list[str], list[bytes]]  # each block's first key, and the blocks


class Table:
    """Maps a key to its fields. Any thread may ask."""

    def __init__(self, blocks: Blocks) -> None:
        self._firsts, self._blocks = blocks
        self._text = lru_cache(maxsize=256)(self._unpack)

    def get(self, key: str) -> list[str]:
        """Empty if there is no such row."""
        _, found, rest = self._text(self._place(key)).partition(f"\n{key}\t")
        return rest[: rest.index("\n")].split("\t") if found else []

    def starting_at(self, start: str) -> Iterator[tuple[str, list[str]]]:
        """The rows from this key on."""
        for place in range(self._place(start), len(self._blocks)):
            rows = (line.split("\t") for line in self._text(place)[1:-1].split("\n"))
            yield from ((row[0], row[1:]) for row in rows if row[0] >= start)

    def _place(self, key: str) -> int:
        return max(bisect_right(self._firsts, key) - 1, 0)

    def _unpack(self, place: int) -> str:
        try:
            return f"\n{zlib.decompress(self._blocks[place]).decode()}\n"
        except zlib.error as error:
            raise HostError(f"A word list is damaged. Delete {paths.shipped('words')}. {_MEND}") from error


def pack(tables: Mapping[str, Iterable[tuple[str, ...]]]) -> bytes:
    """A file for `open_tables`. Each table's rows come sorted by their first field, which is the key."""
    packed: dict[str, Blocks] = {}
    for name, table in tables.items():
        firsts, blocks = packed[name] = [], []
        rows = iter(table)
        while block := list(islice(rows, _BLOCK_ROWS)):
            firsts.append(block[0][0])
            blocks.append(zlib.compress("\n".join(map("\t".join, block)).encode()))
    return msgspec.msgpack.encode(packed)


@cache
def open_tables(name: str) -> dict[str, Table]:
    file = paths.shipped(f"words/{name}.tables")
    # ./run leaves the other language for later, and the table may switch to it sooner.
    if not file.exists() and (installer := os.environ.get("PARTY_HOST_INSTALLER")):
        subprocess.call([sys.executable, "-E", "-s", installer, "add"], stdin=subprocess.DEVNULL)
    try:
        packed = msgspec.msgpack.decode(file.read_bytes(), type=dict[str, Blocks])
    except FileNotFoundError as error:
        raise HostError(f"The word list {file} is missing. {_MEND}") from error
    except msgspec.DecodeError as error:
        raise HostError(f"The word list {file} is damaged. Delete it. {_MEND}") from error
    return {table: Table(blocks) for table, blocks in packed.items()}
