"""Scheduling, with the whole state in the answer."""

from benchmarks.measuring import median_seconds, report
from scripts.server import Server

BUDGETS = {128: 0.2, 1024: 2}


def run(server: Server) -> None:
    for entrants, budget in BUDGETS.items():
        for format in ("knockout", "double_elimination", "groups_knockout"):
            report(
                f"Schedule on 8 courts: {format}, {entrants:,}",
                measure(server, entrants, format),
                budget,
            )


def measure(server: Server, entrants: int, format: str) -> float:
    cup = server.create(entrants, format)

    def reschedule(minutes: int) -> None:
        plan = {
            "courts": 8,
            "match_minutes": minutes,
            "rest_minutes": 10,
            "starts_at": "2026-05-02T09:00+09:00",
        }
        server.api("PUT", f"/tournaments/{cup['id']}/schedule", plan, cup["organiser_key"])

    return median_seconds(reschedule, range(20, 25))
