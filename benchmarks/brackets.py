"""Creating a bracket, recording a result and showing the page."""

from statistics import median
from typing import Any

from benchmarks.measuring import median_seconds, report, seconds
from scripts.server import Server

# In seconds: a result, the page, creating.
BUDGETS = {128: (0.025, 0.05, 0.1), 1024: (0.1, 0.3, 1)}


def run(server: Server) -> None:
    for entrants, budgets in BUDGETS.items():
        measure(server, "knockout", entrants, budgets)
        measure(server, "double_elimination", entrants, tuple(2 * budget for budget in budgets))


def measure(server: Server, format: str, entrants: int, budgets: tuple[float, ...]) -> None:
    name = f"{format}, {entrants:,}"
    creating = median_seconds(lambda _: server.create(entrants, format, fixed_seeds=4), range(7))
    cup = server.create(entrants, format, fixed_seeds=4)
    page = f"/t/{cup['id']}/"
    opening = [match for match in cup["matches"] if match["status"] == "ready"]

    def record(match: Any) -> None:
        server.record(cup, match, {"score": [2, 1]})

    def after_a_result(match: Any, path: str) -> float:
        """A new revision each time, so that no cache answers."""
        record(match)
        return seconds(lambda: server.get(path))

    # Timed with most of the first round played.
    for match in opening[:-40]:
        record(match)
    report(f"Record a result: {name}", median_seconds(record, opening[-40:-15]), budgets[0])
    report(
        f"Bracket page: {name}",
        median(after_a_result(m, page) for m in opening[-15:]),
        budgets[1],
    )
    report(f"Create and draw: {name}", creating, budgets[2])
