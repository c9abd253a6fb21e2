"""A result in a chain of three stages, beside one in a lone knockout of that size."""

from functools import partial
from statistics import median
from typing import Any

from benchmarks.measuring import report, seconds
from scripts.server import Server

BUDGET = 1.5
RESULTS = 16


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
    """By turns, so that both meet the same load. The second stage follows a whole first one."""
    listed = [{"name": f"Entrant {seed}"} for seed in range(entrants)]
    chain = server.api("POST", "/tournaments", {"entrants": listed, "stages": stages})
    lone = server.api("POST", "/tournaments", {"entrants": listed})
    for stage in (1, 2):
        if stage == 2:
            while matches := ready(server, chain):
                for match in matches:
                    record(server, chain, match)
            server.api("POST", f"/tournaments/{chain['id']}/advance", {}, chain["organiser_key"])
        pairs = zip(ready(server, chain)[:RESULTS], ready(server, lone), strict=False)
        times = [(record(server, chain, own), record(server, lone, other)) for own, other in pairs]
        in_the_chain, alone = map(median, zip(*times, strict=True))
        report(f"A result in stage {stage} of three, from {name}: {entrants:,}", in_the_chain)
        report("Against a lone knockout", in_the_chain / alone, BUDGET, unit="×")


def ready(server: Server, cup: Any) -> list[Any]:
    matches = server.api("GET", f"/tournaments/{cup['id']}")["matches"]
    return [match for match in matches if match["status"] == "ready"]


def record(server: Server, cup: Any, match: Any) -> float:
    """The better seed wins. Gives the time that it took."""
    score = [2 if side == min(match["sides"]) else 1 for side in match["sides"]]
    return seconds(partial(server.record, cup, match, {"score": score}))
