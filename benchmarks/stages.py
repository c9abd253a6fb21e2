"""A result in a chain of three stages, beside one in a lone knockout of that size."""

from functools import partial
from statistics import median
from typing import Any

from benchmarks.measuring import report, seconds
from scripts.server import Server

BUDGET = 1.5
RESULTS = 30


def run(server: Server) -> None:
    for entrants in (128, 1024):
        half, quarter = [1, entrants // 2], [1, entrants // 4]
        chains = {
            "pools": [
                {"format": "knockout", "options": {"groups": entrants // 16}},
                {"format": "double_elimination", "from": {"ranks": quarter}},
                {"format": "round_robin", "from": {"ranks": [1, 8]}},
            ],
            "groups": [
                {"format": "round_robin", "options": {"groups": entrants // 4}},
                {"format": "knockout", "from": {"ranks": half}},
                {"format": "round_robin", "from": {"ranks": [1, 4]}},
            ],
        }
        for name, stages in chains.items():
            compare(server, entrants, name, stages)


def compare(server: Server, entrants: int, name: str, stages: list[Any]) -> None:
    """By turns, so that both meet the same load."""
    listed = [{"name": f"Entrant {seed}"} for seed in range(entrants)]
    chain = server.api("POST", "/tournaments", {"entrants": listed, "stages": stages})
    lone = server.api("POST", "/tournaments", {"entrants": listed})
    times: dict[str, list[float]] = {chain["id"]: [], lone["id"]: []}
    for index in range(RESULTS):
        for cup in (chain, lone):
            record = partial(server.record, cup, cup["matches"][index], {"score": [2, 1]})
            times[cup["id"]].append(seconds(record))
    in_the_chain, alone = map(median, times.values())
    report(f"Record a result: three stages from {name}, {entrants:,}", in_the_chain)
    report("Against a lone knockout", in_the_chain / alone, BUDGET, unit="×")
