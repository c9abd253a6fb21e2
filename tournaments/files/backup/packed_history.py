"""A backup's history between checking it and storing it, in a tenth of its size."""

import pickle
import zlib
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

_BLOCK_CHANGES = 100
_BLOCK_BYTES = 128 * 1024


class PackedChange(NamedTuple):
    revision: int
    position: int
    at: datetime
    role: str
    action: str
    undone: bool
    # As JSON.
    details: bytes
    before: bytes | None
    after: bytes | None


class PackedHistory:
    """Compressed in blocks, each of which is small enough to store in one short transaction."""

    def __init__(self, changes: Iterable[PackedChange] = ()) -> None:
        self._packed: list[bytes] = []
        self._last: list[PackedChange] = []
        self._count = self._bytes_in_the_last = 0
        for change in changes:
            self.append(change)

    def append(self, change: PackedChange) -> None:
        self._last.append(change)
        self._count += 1
        texts = filter(None, (change.details, change.before, change.after))
        self._bytes_in_the_last += sum(map(len, texts))
        if len(self._last) >= _BLOCK_CHANGES or self._bytes_in_the_last >= _BLOCK_BYTES:
            self.pack()

    def pack(self) -> None:
        if self._last:
            self._packed.append(zlib.compress(pickle.dumps(self._last), level=1))
            self._last, self._bytes_in_the_last = [], 0

    def blocks(self) -> Iterator[list[PackedChange]]:
        self.pack()
        # Only what `pack` has made is unpickled, and never anything from a file.
        return (pickle.loads(zlib.decompress(block)) for block in self._packed)

    def __iter__(self) -> Iterator[PackedChange]:
        return (change for block in self.blocks() for change in block)

    def __len__(self) -> int:
        return self._count
