"""Timing, and the lines of the report."""

import statistics
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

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
