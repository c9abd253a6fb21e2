"""Pairing a Swiss round, beside plain gacrux, and recording a result in it."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

from benchmarks.measuring import report, seconds
from scripts.environment import ROOT
from scripts.server import Server
from tournaments.engine.stages.swiss.rounds import next_number
from tournaments.files.trf.reading import read_trf
from tournaments.files.trf.writing import position

BUDGETS = {128: 1.5, 300: None, 1000: 5}
SLOW_BUDGET = 30
ROUNDS = 5


class Timing(NamedTuple):
    request: float
    ours: float  # a process that only pairs
    plain: float


def run(server: Server) -> None:
    for players, budget in BUDGETS.items():
        measure(server, players, budget)
    folder = os.environ.get("SLOW_POSITIONS") or ROOT / "benchmarks" / "slow_positions"
    for path in sorted(Path(folder).glob("*.trf")):
        cup = server.api("POST", f"/imports?filename={path.name}", path.read_bytes())
        report_pairing(f"Pair {path.name}", pair_round(server, cup), SLOW_BUDGET)


def pair_round(server: Server, cup: Any) -> Timing:
    home = f"/tournaments/{cup['id']}"
    state = read_trf(server.get(f"/api/v1{home}/export.trf").decode())
    trf, round = position(state), next_number(state.record)
    request = seconds(lambda: server.api("POST", f"{home}/advance", {}, cup["organiser_key"]))
    ours, pairs = in_a_process("tournaments.files.trf.dutch", trf, round)
    plain, expected = in_a_process("benchmarks.plain_gacrux", trf, round)
    if pairs != expected:
        sys.exit(f"Plain gacrux gives other pairs for round {round} of:\n{trf}")
    return Timing(request, ours, plain)


def in_a_process(module: str, trf: str, round: int) -> tuple[float, object]:
    command, started = [sys.executable, "-m", module, str(round)], time.perf_counter()
    answer = subprocess.check_output(command, input=trf, text=True, cwd=ROOT)
    return time.perf_counter() - started, json.loads(answer)


def report_pairing(what: str, timing: Timing, budget: float | None) -> None:
    report(what, timing.request, budget, "s")
    report("Our pairing process alone", timing.ours, None, "s")
    report("Plain gacrux's", timing.plain, None, "s")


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
        pairing.append(pair_round(server, cup))
        matches = server.api("GET", f"/tournaments/{cup['id']}")["matches"]
        recording = [record(match) for match in matches if match["status"] == "ready"]
    columns = list(zip(*pairing, strict=True))
    typical, slowest = Timing(*map(median, columns)), Timing(*map(max, columns))
    report_pairing(f"Pair a Swiss round: {players:,} players", typical, budget)
    report_pairing(f"Slowest of its {ROUNDS} rounds", slowest, None)
    report(
        f"Record a result in round {ROUNDS}", median(recording), 0.025 if players == 128 else 0.1
    )
