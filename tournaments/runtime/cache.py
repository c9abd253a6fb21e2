"""What this process remembers, so that work is done once for each change and not each reader."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

T = TypeVar("T")


@dataclass(frozen=True)
class _Entry(Generic[T]):
    edition: Hashable
    value: T
    size: int


class Cache(Generic[T]):
    """One edition of each thing. Past `capacity`, those used longest ago are forgotten."""

    def __init__(self, capacity: int, size_of: Callable[[T], int]) -> None:
        self.capacity = capacity
        self._size_of = size_of
        self._entries: OrderedDict[Hashable, _Entry[T]] = OrderedDict()
        self._size = 0
        self._lock = threading.Lock()
        self._makers: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()

    def get(self, key: Hashable, edition: Hashable) -> T | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or entry.edition != edition:
                return None
            self._entries.move_to_end(key)
            return entry.value

    def put(self, key: Hashable, edition: Hashable, value: T) -> None:
        entry = _Entry(edition, value, self._size_of(value))
        with self._lock:
            self._drop(key)
            self._entries[key] = entry
            self._size += entry.size
            while self._size > self.capacity:
                self._drop(next(iter(self._entries)))

    def fetch(self, key: Hashable, edition: Hashable, make: Callable[[T | None], T]) -> T:
        """`make` is given the edition before, if there is one, to reuse what it can.

        Those who want the same thing meanwhile wait for it. Nobody else does.
        """
        if (value := self.get(key, edition)) is not None:
            return value
        with self._lock:
            maker = self._makers.setdefault(key, threading.Lock())
        with maker:
            if (value := self.get(key, edition)) is None:
                previous = self._entries.get(key)
                value = make(previous.value if previous else None)
                self.put(key, edition, value)
            return value

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._drop(key)

    def _drop(self, key: Hashable) -> None:
        if entry := self._entries.pop(key, None):
            self._size -= entry.size

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self._size = 0
