"""Events of 8 and of 32 divisions of 24, in groups, on 16 courts, with the desk at work."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from statistics import median, quantiles
from typing import Any

from benchmarks.crowd import DURATION, SPECTATORS, crowd
from benchmarks.measuring import report, seconds
from scripts.organiser import Organiser
from scripts.server import Server

ENTRANTS, COURTS = 24, 16
RESULT = {"score": [2, 1]}
RESULT_SECONDS = 2


class Event:
    def __init__(self, server: Server, divisions: int) -> None:
        self.server, self.organiser = server, Organiser(server)
        self.cups = [self._division(number) for number in range(divisions)]
        short_names = {cup["id"]: f"D{number}" for number, cup in enumerate(self.cups)}
        self.address = self.organiser.submit("/events/new/", short_names)
        first = self.cups[0]
        # Starting now, so that the calls and results fall inside the plan.
        plan = {"courts": COURTS, "match_minutes": 20, "starts_at": datetime.now(UTC).isoformat()}
        server.api("PUT", f"/tournaments/{first['id']}/schedule", plan, first["organiser_key"])
        self.coming = self._group_matches()

    def _division(self, number: int) -> Any:
        entrants = [{"name": f"선수 Player {number}-{seed}"} for seed in range(ENTRANTS)]
        body = {"format": "groups_knockout", "entrants": entrants}
        cup = self.server.api("POST", "/tournaments", body)
        self.organiser.enter(cup)
        return cup

    def _group_matches(self) -> Iterator[tuple[Any, Any]]:
        for index in range(ENTRANTS * 3 // 2):
            for cup in self.cups:
                yield cup, cup["matches"][index]


def run(server: Server) -> None:
    for divisions in (8, 32):
        event = Event(server, divisions)
        one_at_a_time(event)
        with_spectators(event)


def one_at_a_time(event: Event) -> None:
    """Each page is read after a call and a result, so that it is rendered anew."""
    last = f"/t/{event.cups[-1]['id']}/"
    pages = {
        "a person's page": last + "entrants/1/",
        "the desk": last + "desk/",
        "the event's page": event.address,
        "the hall screen": event.address + "hall/",
    }
    taken = defaultdict(list)
    for _ in range(9):
        cup, match = next(event.coming)
        taken["a call"].append(seconds(partial(event.organiser.call, cup, match)))
        taken["a result"].append(seconds(partial(event.server.record, cup, match, RESULT)))
        for name, path in pages.items():
            taken[name].append(seconds(partial(event.server.get, path)))
    for name, times in taken.items():
        report(f"{len(event.cups)} divisions: {name}", median(times))


def with_spectators(event: Event) -> None:
    def score() -> None:
        for _ in range(DURATION // RESULT_SECONDS):
            cup, match = next(event.coming)
            event.organiser.call(cup, match)
            event.server.record(cup, match, RESULT)
            time.sleep(RESULT_SECONDS)

    own_pages = [
        f"/t/{cup['id']}/entrants/{entrant}/"
        for entrant in range(1, ENTRANTS + 1)
        for cup in event.cups
    ]
    with ThreadPoolExecutor(1) as pool:
        scoring = pool.submit(score)
        polls = asyncio.run(crowd(event.server.port, own_pages))
        scoring.result()
    name = f"{len(event.cups)} divisions, {SPECTATORS} spectators on people's pages: poll p95"
    report(name, quantiles(polls, n=20)[-1], 0.25)
