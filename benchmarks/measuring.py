"""Timing, and the lines of the report."""

import statistics
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from scripts.server import Server

T = TypeVar("T")


def median_seconds(work: Callable[[T], object], inputs: Iterable[T]) -> float:
    return statistics.median(seconds(partial(work, item)) for item in inputs)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def report(what: str, measured: float, budget: float | None = None, unit: str = "ms") -> None:
    """Times are given in seconds, whatever the unit that they are shown in."""
    scale = 1000 if unit == "ms" else 1
    digits = {"s": 2, "×": 2}.get(unit, 0)
    limit = f"{budget * scale:,g} {unit}" if budget else "–"
    verdict = "" if budget is None else "holds" if measured <= budget else "OVER"
    print(f"| {what} | {measured * scale:,.{digits}f} {unit} | {limit} | {verdict} |", flush=True)


def peak_megabytes(server: Server, command: str) -> float:
    """Of the largest of the server's processes whose command line holds this. Linux only."""
    peaks = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_named = command.encode() in (process / "cmdline").read_bytes()
            if is_named and str(server.data).encode() in (process / "environ").read_bytes():
                status = (process / "status").read_text()
                peaks.append(int(status.partition("VmHWM:")[2].split()[0]) / 1024)
    return max(peaks)
