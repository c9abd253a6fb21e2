"""A result in a 20-team double round robin, with the standings that follow from it."""

from typing import Any

from benchmarks.measuring import median_seconds, report
from scripts.server import Server


def run(server: Server) -> None:
    cup = server.create(20, "round_robin", cycles=2)

    def record(match: Any) -> None:
        server.record(cup, match, {"score": [match["number"] % 3, match["number"] % 2]})

    def record_and_rank(match: Any) -> None:
        record(match)
        server.get(f"/t/{cup['id']}/standings/")

    for match in cup["matches"][:-25]:
        record(match)
    measured = median_seconds(record_and_rank, cup["matches"][-25:])
    report("A result, then the standings page: 20 teams, 380 matches", measured, 0.05)
