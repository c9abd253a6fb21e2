"""What a long day costs: a result late in the history, and the backup after many calls."""

import json
from functools import partial
from statistics import median
from typing import Any

from benchmarks.measuring import report, seconds
from scripts.organiser import Organiser
from scripts.server import Server

RESULT = {"score": [1, 0]}
PLAN = {"courts": 8, "match_minutes": 20, "starts_at": "2026-05-02T09:00+09:00"}


def run(server: Server) -> None:
    results(server)
    backups(server)


def scheduled(server: Server, entrants: int, format: str) -> tuple[Any, Organiser]:
    cup, organiser = server.create(entrants, format), Organiser(server)
    server.api("PUT", f"/tournaments/{cup['id']}/schedule", PLAN, cup["organiser_key"])
    organiser.enter(cup)
    return cup, organiser


def results(server: Server) -> None:
    """Two brackets of 128, whose desks have called a match, take their results in turn."""

    def with_changes(count: int) -> Any:
        cup, organiser = scheduled(server, 128, "knockout")
        organiser.call(cup, cup["matches"][0])
        for goals in range(1, count):
            server.record(cup, cup["matches"][1], {"score": [goals, 0]})
        return cup

    cups = with_changes(100), with_changes(5000)
    taken: list[list[float]] = [[], []]
    for match in cups[0]["matches"][2:64]:
        for cup, times in zip(cups, taken, strict=True):
            times.append(seconds(partial(server.record, cup, match, RESULT)))
    short, long = map(median, taken)
    report("A result after 100 changes", short)
    report("A result after 5,000 changes", long)
    report("The second against the first", long / short, 1.3, "×")


def backups(server: Server) -> None:
    """A round robin of 64, in which each match is called and then has its result."""
    cup, organiser = scheduled(server, 64, "round_robin")
    export = f"/api/v1/tournaments/{cup['id']}/export.json"
    sizes = {0: len(server.get(export, cup["organiser_key"]))}
    for count, match in enumerate(cup["matches"][:2000], 1):
        organiser.call(cup, match)
        server.record(cup, match, RESULT)
        if count in (200, 2000):
            backup = server.get(export, cup["organiser_key"])
            if len(json.loads(backup)["divisions"][0]["record"]["calls"]) != count:
                raise RuntimeError("A call was refused.")
            sizes[count] = len(backup)
            report(f"The backup after {count:,} calls", len(backup) / 1024, None, "kB")
    report("The second against the first", sizes[2000] / sizes[200], 11, "×")
    growth = (sizes[2000] - sizes[0]) / (sizes[200] - sizes[0])
    report("The same, without the draw that both hold", growth, 11, "×")
