"""Tournaments at real sizes, played through a server, that between them use all that is stored."""

from random import Random
from typing import Any
from urllib.error import HTTPError

from scripts.organiser import Organiser
from scripts.server import Server

START = "2026-11-07T09:00:00+09:00"
LUNCH = ["2026-11-07T12:00:00+09:00", "2026-11-07T13:00:00+09:00"]
PLAN = {"courts": 4, "match_minutes": 20, "starts_at": START, "breaks": [LUNCH]}


class Sample:
    def __init__(self, organiser: Organiser, created: Any) -> None:
        self.organiser = organiser
        self.id, self.key = created["id"], created["organiser_key"]
        self.chance = Random(created["name"])
        organiser.enter(created)

    @classmethod
    def create(
        cls, organiser: Organiser, name: str, format: str, size: int, **options: object
    ) -> "Sample":
        entrants = [
            {
                "name": f"선수 Player {n}" if n % 9 else f"선수 Player {n} / Partner {n}",
                "club": f"Club {n % 7}" if n % 5 else "",
                "rating": 2300 - 11 * n,
                "labels": ["U12"] if n % 4 == 0 else [],
            }
            for n in range(1, size + 1)
        ]
        if format != "swiss":
            options["draw_code"] = name
        body = {"name": name, "format": format, "entrants": entrants, "options": options}
        created = organiser.server.api("POST", "/tournaments", {**body, "time_zone": "Asia/Seoul"})
        return cls(organiser, created)

    def api(self, method: str, path: str = "", body: object = None) -> Any:
        return self.organiser.server.api(method, f"/tournaments/{self.id}{path}", body, self.key)

    def submit(self, path: str, **fields: object) -> None:
        self.organiser.submit(f"/t/{self.id}/{path}", fields)

    def ready(self) -> list[Any]:
        return [match for match in self.api("GET")["matches"] if match["status"] == "ready"]

    def enter(self, match: Any, **result: object) -> None:
        self.api("PUT", f"/matches/{match['id']}/result", result)

    def play(self, count: int, *, with_scores: bool = True) -> None:
        """Up to this many matches, in number order."""
        while count and (ready := self.ready()[:count]):
            for match in ready:
                if with_scores:
                    self.enter(match, score=self.chance.sample(range(22), 2))
                else:
                    self.enter(match, winner=self.chance.choice(match["sides"]))
            count -= len(ready)

    def finish_groups(self) -> None:
        self.play(len(self.ready()))
        self.api("POST", "/advance", {})


def knockout(organiser: Organiser) -> Sample:
    cup = Sample.create(organiser, "knockout-37", "knockout", 36, fixed_seeds=4, third_place=True)
    cup.api("POST", "/entrants", {"name": "Late", "club": "Club 1"})
    cup.submit("entrants/20/swap", other=30)
    first, second, third, fourth = cup.ready()[:4]
    cup.enter(first, sets=[[11, 7], [9, 11], [11, 5]])
    cup.enter(second, score=[1, 1], penalties=[4, 3])
    cup.enter(third, absent=[third["sides"][0]])
    cup.enter(fourth, score=[1, 0], retired=fourth["sides"][0])
    cup.api("PATCH", "/entrants/2", {"withdrawn": True})
    cup.api("PATCH", "/entrants/3", {"name": "Renamed"})
    cup.play(22)
    cup.enter(first, winner=first["sides"][1], confirm=True)
    cup.api("POST", "/undo", {})
    cup.api("PUT", "/schedule", PLAN)
    return cup


def double_elimination(organiser: Organiser, size: int, played: int) -> Sample:
    name = f"double-elimination-{size}"
    cup = Sample.create(organiser, name, "double_elimination", size, fixed_seeds=8)
    cup.play(played)
    return cup


def groups(organiser: Organiser, name: str, size: int, played: int, **options: object) -> Sample:
    cup = Sample.create(organiser, name, "groups_knockout", size, **options)
    cup.finish_groups()
    cup.play(played)
    return cup


def best_seconds(organiser: Organiser) -> Sample:
    """Played again until two group winners have had to change places."""
    cup = Sample.create(
        organiser, "best-seconds", "groups_knockout", 20, qualifiers=1, best_of_next_place=3
    )

    def bracket() -> object:
        return cup.api("GET", "/export.json")["divisions"][0]["record"]["draw"]["main"]

    as_drawn = bracket()
    while True:
        matches = cup.ready()
        cup.finish_groups()
        if bracket() != as_drawn:
            cup.play(6)
            return cup
        for _ in range(len(matches) + 1):
            cup.api("POST", "/undo", {})


def round_robin(organiser: Organiser) -> Sample:
    """With a late entrant, a voided one, and a tie that the organiser settled."""
    body = {
        "name": "round-robin",
        "format": "round_robin",
        "entrants": [{"name": f"Team {n}"} for n in range(1, 8)],
        "options": {"cycles": 2, "order": "circle"},
    }
    cup = Sample(organiser, organiser.server.api("POST", "/tournaments", body))
    cup.api("POST", "/entrants", {"name": "Late"})
    cup.api("PATCH", "/entrants/7", {"withdrawn": True, "void": True})
    for match in cup.ready():
        first, second = match["sides"]
        is_level = {first, second} == {1, 2}
        cup.enter(match, score=[1, 1] if is_level else [int(first < second), int(second < first)])
    cup.api("POST", "/rulings", {"order": [2, 1], "note": "play-off"})
    return cup


def swiss(organiser: Organiser) -> Sample:
    cup = Sample.create(
        organiser,
        "swiss",
        "swiss",
        41,
        rounds=7,
        first_colour="white",
        baku=True,
        no_club_pairs=True,
        bye_counts_as="tie",
    )
    cup.submit("round/apart", player=[1, 2])
    cup.api("PUT", "/attendance", {"byes": {"5": "half", "6": "zero", "7": "full", "8": "half"}})
    for number in range(1, 5):
        cup.api("POST", "/advance", {})
        if number == 2:
            cup.api("POST", "/entrants", {"name": "Late", "rating": 2000, "half_points": True})
        boards = cup.ready()
        cup.enter(boards[0], tie=True)
        cup.enter(boards[1], penalised=boards[1]["sides"][: 1 + number % 2])
        cup.enter(boards[2], absent=boards[2]["sides"][: 1 + number % 2])
        cup.play(len(boards), with_scores=False)
    cup.api("PATCH", "/entrants/9", {"withdrawn": True})
    cup.submit("round/pair", next_round=5, **{"bye-10": "half"})  # left as a draft
    return cup


def imported_report(organiser: Organiser, source: Sample) -> Sample:
    """A chess report keeps particulars, and tie-breaks that Daejin does not have."""
    report = organiser.server.get(f"/t/{source.id}/export.trf").decode()
    lines = [line for line in report.splitlines() if not line.startswith(("012", "202", "212"))]
    players = [
        f"{line[:9]}w WM{line[13:53]}KOR {1000 + n:11} 2010/01/01{line[79:]}"
        for n, line in enumerate(lines)
        if line.startswith("001")
    ]
    headers = ["012 imported-report", "022 Seoul", "202 BH, KS"]
    headers += [line for line in lines if not line.startswith("001")]
    data = "\n".join([*headers, *players]).encode()
    return Sample(organiser, organiser.server.api("POST", "/imports?filename=report.trf", data))


def event(organiser: Organiser) -> list[Sample]:
    """Three divisions that share people and courts, with a pin, and matches still on court."""
    divisions = {
        "MS": Sample.create(organiser, "event-knockout", "knockout", 21, fixed_seeds=2),
        "WS": Sample.create(organiser, "event-groups", "groups_knockout", 12),
        "XD": Sample.create(organiser, "event-double", "double_elimination", 10),
    }
    short_names = {cup.id: name for name, cup in divisions.items()}
    # The event takes its first division's courts and times.
    divisions["MS"].api("PUT", "/schedule", {**PLAN, "courts": ["A", "B", "C", "D"]})
    organiser.submit("/events/new/", {"title": "Club day", **short_names})
    last = divisions["MS"].api("GET")["matches"][-1]
    divisions["MS"].submit(f"matches/{last['id']}/pin", court=1, at="2026-11-07T19:00")
    for wave in range(5):
        called = [(cup, _call(cup, court)) for court, cup in enumerate(divisions.values(), 1)]
        if wave < 4:
            for cup, match in called:
                cup.enter(match, score=cup.chance.sample(range(22), 2))
    return list(divisions.values())


def _call(cup: Sample, court: int) -> Any:
    """The first ready match whose players are not on another court."""
    for match in cup.ready():
        try:
            cup.submit("call", tap=f"{match['id']} {court}")
        except HTTPError:
            continue
        return match
    raise RuntimeError("No match could be called.")


def play_samples(server: Server) -> list[Sample]:
    organiser = Organiser(server)
    chess = swiss(organiser)
    return [
        knockout(organiser),
        double_elimination(organiser, 32, 63),
        double_elimination(organiser, 75, 130),
        groups(organiser, "eight-groups", 32, 15, groups=8, fixed_seeds=8, third_place=True),
        groups(organiser, "best-thirds", 22, 12, groups=6, best_of_next_place=4),
        best_seconds(organiser),
        groups(organiser, "lower-bracket", 23, 16, best_of_next_place=2, lower_bracket=True),
        round_robin(organiser),
        chess,
        imported_report(organiser, chess),
        *event(organiser),
    ]
