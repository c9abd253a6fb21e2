"""An event of 64 divisions of 24, in groups, on 16 courts: making it, printing it, and running it.

A third of its people are entered in two divisions.
"""

import asyncio
import re
import sys
import time
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from statistics import median, quantiles
from typing import Any

from benchmarks.crowd import DURATION, POLL_SECONDS, SPECTATORS, crowd
from benchmarks.measuring import peak_megabytes, report, seconds
from scripts.organiser import Organiser
from scripts.server import Server

DIVISIONS, ENTRANTS, COURTS = 64, 24, 16
RESULT = {"score": [2, 1]}
RESULT_SECONDS = 2
SYLLABLES = "가나다라마바사아자차카타파하거너더러머버서어저처커터퍼허고노도로모보소오"


def sign_up_sheet() -> str:
    def name(person: int) -> str:
        return "김" + "".join(SYLLABLES[digit] for digit in divmod(person, len(SYLLABLES)))

    # Each division shares six people with the next.
    lines = [
        f"종목{division:02}\t{name(person)}\t클럽{SYLLABLES[person % 13]}"
        for division in range(DIVISIONS)
        for person in range(18 * division, 18 * division + ENTRANTS)
    ]
    return "\n".join(["종목\t이름\t소속", *lines])


class Event:
    def __init__(self, server: Server) -> None:
        self.server, self.organiser = server, Organiser(server)
        # Starting now, so that the calls and results fall inside the plan.
        plan = {"courts": COURTS, "starts_at": f"{datetime.now(UTC):%Y-%m-%dT%H:%M}"}
        form = {"names": sign_up_sheet(), "format": "knockout", "title": "대회", **plan}
        review = partial(self.organiser.submit, "/draft/event/", form)
        report("Showing what the sheet would make", seconds(review), None, "s")
        started = time.perf_counter()
        self.address = self.organiser.submit("/events/create", form)
        report(
            "Creating it from its sheet, to its first page", time.perf_counter() - started, 5, "s"
        )
        self.api = f"/events/{self.address.split('/')[2]}"
        self.state = server.api("GET", self.api)
        *_, self.key = re.findall(r"open\?key=(\w+)", self.organiser.read(self.address + "share/"))
        self.coming = self._group_matches()
        self.on_court: deque[tuple[int, Any, Any]] = deque()
        for court in range(1, COURTS + 1):
            self.call(court)

    def _group_matches(self) -> Iterator[tuple[Any, Any]]:
        """From every other division, so that nobody is called twice."""
        cups = [
            {**self.server.api("GET", f"/tournaments/{each['id']}"), "organiser_key": self.key}
            for each in self.state["divisions"][::2]
        ]
        return ((cup, cup["matches"][index]) for index in range(ENTRANTS) for cup in cups)

    def call(self, court: int) -> None:
        cup, match = next(self.coming)
        body = {"division": cup["id"], "match": match["id"], "court": court}
        self.server.api("POST", f"{self.api}/calls", body, self.key)
        self.on_court.append((court, cup, match))

    def finish(self) -> int:
        """Says which court is free."""
        court, cup, match = self.on_court.popleft()
        self.server.record(cup, match, RESULT)
        return court


def run(server: Server) -> None:
    event = Event(server)
    one_at_a_time(event)
    with_spectators(event)
    the_snapshot(event)
    the_pack(event)


def one_at_a_time(event: Event) -> None:
    """Each page is read after a result and a call, so that it is rendered anew."""
    get = event.server.get
    taken: defaultdict[tuple[str, float | None], list[float]] = defaultdict(list)
    as_organiser = event.organiser.read
    pages: dict[str, tuple[Callable[[], object], float | None]] = {
        "The desk": (partial(as_organiser, event.address + "desk/"), 0.15),
        "The event's page": (partial(as_organiser, event.address), 0.15),
        "The hall screen": (partial(get, event.address + "hall/"), 0.15),
        "Times, which lists every match": (partial(get, event.address + "timetable/"), None),
    }
    for turn in range(15):
        court = event.on_court[0][0]
        taken["A result, answered with its new times", 0.05].append(seconds(event.finish))
        taken["A call, likewise", 0.05].append(seconds(partial(event.call, court)))
        own_page = partial(get, f"{event.address}people/{1 + 70 * turn}/")
        taken["A person's page", 0.015].append(seconds(own_page))
        for name, (read, budget) in pages.items():
            taken[name, budget].append(seconds(read))
        # A page's answer holds no times, so the first reader is the one to work them out.
        court, cup, match = event.on_court.popleft()
        tap = partial(
            event.organiser.submit,
            f"/t/{cup['id']}/tap",
            {"tap": f"{match['id']} {match['sides'][0]} 0"},
            {"HX-Request": "true"},
        )
        taken["A result tapped on a page", 0.05].append(seconds(tap))
        taken["A person's page, for the first reader after that", None].append(seconds(own_page))
        event.call(court)
    for (name, budget), times in taken.items():
        report(name, median(times), budget)


def with_spectators(event: Event) -> None:
    def score() -> None:
        for _ in range(DURATION // RESULT_SECONDS):
            event.call(event.finish())
            time.sleep(RESULT_SECONDS)

    own_pages = [f"{event.address}people/{person['id']}/" for person in event.state["people"][::2]]
    with ThreadPoolExecutor(1) as pool:
        scoring = pool.submit(score)
        requests = asyncio.run(crowd(event.server.port, own_pages))
        scoring.result()
    # A spectator's first request opens their page, and all of them do so within two seconds.
    each = DURATION // POLL_SECONDS
    openings, polls = requests[::each], [took for n, took in enumerate(requests) if n % each]
    report(
        f"{SPECTATORS} spectators on their own pages: poll p95", quantiles(polls, n=20)[-1], 0.25
    )
    report("Meanwhile, a poll: median", median(polls))
    report("Meanwhile, opening one's page: p95", quantiles(openings, n=20)[-1])


def the_snapshot(event: Event) -> None:
    take = partial(event.server.get, event.address + "snapshot.html")
    report("Its snapshot", seconds(take), 10, "s")
    report("The size of that", len(take()) / 1e6, None, "MB")


def the_pack(event: Event) -> None:
    report(
        "Its whole pack", seconds(partial(event.server.get, event.address + "print.pdf")), 60, "s"
    )
    if sys.platform == "linux":
        peaks = [peak_megabytes(event.server, name) for name in ("--no-browser", "pdf.worker")]
        report("The peak memory of the server and the PDF worker together", sum(peaks), 500, "MB")
