"""Pairing a round of 1,000 by record, and as a McMahon."""

from random import Random
from statistics import median

from benchmarks.measuring import report, seconds
from scripts.server import Server

PLAYERS, ROUNDS, CLUBS = 1000, 5, 40
BUDGET = 2


def run(server: Server) -> None:
    measure(server, "by record", {"sport": "cards"})
    measure(server, "as a McMahon", {"sport": "go", "system": "mcmahon", "bar": "3d"})


def measure(server: Server, title: str, options: dict[str, object]) -> None:
    random = Random(title)
    grades = [*(f"{n}k" for n in range(1, 21)), *(f"{n}d" for n in range(1, 7))]
    entrants = [
        {"name": f"Player {n}", "club": f"Club {n % CLUBS}", "grade": random.choice(grades)}
        for n in range(PLAYERS)
    ]
    options = {**options, "rounds": ROUNDS, "no_club_pairs": True}
    cup = server.api(
        "POST", "/tournaments", {"format": "swiss", "entrants": entrants, "options": options}
    )
    address, key, pairing = f"/tournaments/{cup['id']}", cup["organiser_key"], []
    for _ in range(ROUNDS):
        pairing.append(seconds(lambda: server.api("POST", f"{address}/advance", {}, key)))
        for match in server.api("GET", address)["matches"]:
            if match["status"] == "ready":
                server.record(cup, match, {"winner": random.choice(match["sides"])})
    report(f"Pair a round of {PLAYERS:,} {title}", median(pairing), BUDGET, "s")
    report(f"Slowest of its {ROUNDS} rounds", max(pairing), BUDGET, "s")
