"""Changing the timetable of an event of 64 divisions of 24 on 16 courts, while it is played."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from statistics import median
from typing import Any

from benchmarks.event import COURTS, Event
from benchmarks.measuring import median_seconds, report, seconds
from scripts.server import Server

NAMES = [f"Court {number}" for number in range(1, COURTS + 1)]


def while_watched(event: Event, change: Callable[[int], None], turns: range) -> float:
    """Someone's page is read before each change, so the estimates that it starts from are known."""
    taken = []
    for turn in turns:
        event.server.get(f"{event.address}people/1/")
        taken.append(seconds(partial(change, turn)))
    return median(taken)


def run(server: Server) -> None:
    event, start = Event(server), datetime.now(UTC).replace(second=0, microsecond=0)
    divisions = event.state["divisions"]
    usual = {"courts": NAMES, "match_minutes": 20, "starts_at": start.isoformat(), "confirm": True}

    def plan(**changes: Any) -> None:
        server.api("PUT", f"{event.api}/schedule", usual | changes, event.key)

    cups = [server.api("GET", f"/tournaments/{each['id']}") for each in divisions[1:16:2]]

    def move(turn: int) -> None:
        """Onto a court that is taken then."""
        cup = cups[turn % len(cups)]
        body = {"starts_at": (start + timedelta(hours=1 + turn)).isoformat(), "confirm": True}
        path = f"/tournaments/{cup['id']}/matches/{cup['matches'][turn // len(cups)]['id']}/time"
        server.api("PUT", path, body, event.key)

    def close(count: int) -> None:
        plan(courts=NAMES[count:])

    for _ in range(5):
        event.finish()
    plan()
    report("Moving one match", while_watched(event, move, range(7)), 0.15)
    report("Closing a court", while_watched(event, close, range(1, 6)), 0.15)

    limits = [
        {"division": each["id"], "courts": NAMES[n % 4 * 4 :][:8], "match_minutes": 15 + n % 3 * 5}
        for n, each in enumerate(divisions)
    ]
    for officials in ([f"Official {number}" for number in range(1, 25)], "entrants"):
        fresh, kind = Event(server), "entrants" if officials == "entrants" else "24 officials"
        for limit, each in zip(limits, fresh.state["divisions"], strict=True):
            limit["division"] = each["id"]
        measure_with_limits(fresh, usual | {"limits": limits, "officials": officials}, kind)


def measure_with_limits(event: Event, plan: dict[str, Any], kind: str) -> None:
    """Each division has its own courts and minutes, and 50 people come three hours late."""
    until = datetime.now(UTC) + timedelta(hours=3)
    late = [
        {"person": p["id"], "until": until.isoformat()} for p in event.state["people"][:1000:20]
    ]

    def afresh(rest: int) -> None:
        body = plan | {"unavailable": late, "rest_minutes": rest, "replan": True}
        event.server.api("PUT", f"{event.api}/schedule", body, event.key)

    report(f"Planning afresh with limits and {kind}", median_seconds(afresh, range(3)), 3, "s")
    cup = event.server.api("GET", f"/tournaments/{event.state['divisions'][1]['id']}")

    def move(turn: int) -> None:
        body = {"starts_at": (until + timedelta(hours=1 + turn)).isoformat(), "confirm": True}
        path = f"/tournaments/{cup['id']}/matches/{cup['matches'][turn]['id']}/time"
        event.server.api("PUT", path, body, event.key)

    report("Moving one match in that timetable", while_watched(event, move, range(5)), 0.15)
