"""Printing on a running server: the usual sheets, the longest documents, and refusing longer."""

import sys
from statistics import median
from typing import Any
from urllib.error import HTTPError

from benchmarks.measuring import peak_megabytes, report, seconds
from scripts.server import Server
from tournaments.engine import limits

BUDGETS = {16: 0.3, 128: 0.9, 1024: 12}  # in seconds, for a knockout with its match list
STYLES = ("sideways", "two_sided", "pyramid")
PRINTS = 5


def run(server: Server) -> None:
    for entrants, budget in BUDGETS.items():
        for style in STYLES:
            printing = printing_time(server, entrants, "knockout", style)
            report(f"PDF: knockout, {entrants:,}, {style}", printing, budget, "s")
        printing = printing_time(server, entrants, "double_elimination", STYLES[0])
        report(f"PDF: double elimination, {entrants:,}", printing, 2 * budget, "s")
    longest_documents(server)
    if sys.platform == "linux":
        report("The PDF worker's peak memory", peak_megabytes(server, "pdf.worker"), 400, "MB")


def printing_time(server: Server, entrants: int, format: str, style: str) -> float:
    """With most of the first round played, and on a new revision so that no cache answers."""
    cup = server.create(entrants, format, fixed_seeds=4)
    opening = [match for match in cup["matches"] if match["status"] == "ready"]
    times = []
    for left, match in zip(range(len(opening), 0, -1), opening, strict=True):
        server.record(cup, match, {"score": [2, 1]})
        if left <= PRINTS:
            times.append(seconds(lambda: server.get(f"/t/{cup['id']}/print.pdf?style={style}")))
    return median(times)


def longest_documents(server: Server) -> None:
    """As HTML, a document is built wholly inside the server."""
    league, knockout = server.create(50, "round_robin", cycles=8), server.create(1024)

    def time_of(cup: Any, address: str, *, is_refused: bool = False) -> float:
        def ask() -> None:
            try:
                server.get(f"/t/{cup['id']}/{address}")
            except HTTPError as refusal:
                status = refusal.code
            else:
                status = 200
            assert status == (422 if is_refused else 200)

        server.get(f"/t/{cup['id']}/print/")
        return seconds(ask)

    for what, cup, query, most in (
        ("9,800 slips", league, "document=slips", limits.SLIP_SHEETS),
        ("the order of play of 9,800 matches", league, "document=groups", limits.SHEETS),
        ("a poster of 1,024", knockout, "document=poster", limits.SHEETS),
    ):
        report(f"Refusing {what}", time_of(cup, f"print.pdf?{query}", is_refused=True), unit="s")
        for kind in ("html", "pdf"):
            taken = time_of(cup, f"print.{kind}?{query}&sheets=1-{most}")
            report(f"{most} sheets of {what}, as {kind.upper()}", taken, unit="s")
