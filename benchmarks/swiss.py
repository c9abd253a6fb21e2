"""Pairing a Swiss round, and recording a result in it."""

import os
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from benchmarks.measuring import report, seconds
from scripts.server import Server

BUDGETS = {128: 1.5, 300: None, 1000: 15}
ROUNDS = 5


def run(server: Server) -> None:
    for players, budget in BUDGETS.items():
        measure(server, players, budget)
    # Positions that are slow to pair, as TRF files, can be added from any folder.
    if folder := os.environ.get("SLOW_POSITIONS"):
        for path in sorted(Path(folder).glob("*.trf")):
            cup = server.api("POST", f"/imports?filename={path.name}", path.read_bytes())
            report(f"Pair {path.name}", pairing_seconds(server, cup), 300, "s")


def pairing_seconds(server: Server, cup: Any) -> float:
    return seconds(
        lambda: server.api("POST", f"/tournaments/{cup['id']}/advance", {}, cup["organiser_key"])
    )


def measure(server: Server, players: int, budget: float | None) -> None:
    cup, random = server.create(players, "swiss", rounds=9, first_colour="white"), Random(players)
    pairing, recording = [], []

    def record(match: Any) -> float:
        stronger, weaker = sorted(match["sides"])
        body = random.choices([{"winner": stronger}, {"tie": True}, {"winner": weaker}], [6, 2, 2])[
            0
        ]
        return seconds(lambda: server.record(cup, match, body))

    for _ in range(ROUNDS):
        pairing.append(pairing_seconds(server, cup))
        matches = server.api("GET", f"/tournaments/{cup['id']}")["matches"]
        recording = [record(match) for match in matches if match["status"] == "ready"]
    report(f"Pair a Swiss round: {players:,} players", median(pairing), budget, "s")
    report(f"Slowest of its {ROUNDS} rounds", max(pairing), None, "s")
    report(
        f"Record a result in round {ROUNDS}", median(recording), 0.025 if players == 128 else 0.1
    )
