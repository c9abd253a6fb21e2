"""A season of 400 nights, each with 40 of its 60 members in rotating doubles."""

import random
from functools import partial
from statistics import median
from typing import Any

from benchmarks.measuring import median_seconds, report, seconds
from scripts.server import Server

NIGHTS, MEMBERS, COME = 400, 60, 40


def run(server: Server) -> None:
    lots = random.Random(1)
    members = [{"name": f"Member {number}"} for number in range(1, MEMBERS + 1)]

    def night() -> dict[str, Any]:
        # Paired from the table, since planning 400 nights ahead is not what is measured.
        options = {"pairing": "by_standings"}
        come = lots.sample(members, COME)
        return {
            "name": "Friday",
            "format": "rotating_doubles",
            "options": options,
            "entrants": come,
        }

    body = {"name": "Fridays", "season": True, "divisions": [night() for _ in range(NIGHTS - 1)]}
    season = server.api("POST", "/events", body)
    key, home = season["organiser_key"], f"/e/{season['id']}/"
    for division in season["divisions"]:
        play(server, {**division, "organiser_key": key}, lots)
    server.kill()
    server.start()
    report("The table, just after a start", seconds(partial(server.get, home)), None, "s")

    add = partial(server.api, "POST", f"/events/{season['id']}/divisions", night(), key)
    report("Adding the 400th night, with the API's answer", seconds(add))
    divisions = server.api("GET", f"/events/{season['id']}")["divisions"]
    for title, division in (("latest", divisions[-1]), ("first", divisions[0])):
        cup = server.api("GET", f"/tournaments/{division['id']}") | {"organiser_key": key}
        for what, path in (("The table", home), ("A member's page", f"{home}people/1/")):
            taken = []
            for score in [[9, 0], [0, 9]] * 4:
                server.record(cup, cup["matches"][0], {"score": score})
                taken.append(seconds(partial(server.get, path)))
            report(f"{what}, after a result in the {title} night", median(taken), 0.15)
    results = [{"score": [goals, 0]} for goals in range(7, 16)]
    report("A result", median_seconds(partial(server.record, cup, cup["matches"][0]), results))

    correcting, reading = [], []
    for letter in "ABCDE":
        change = f"/tournaments/{cup['id']}/entrants/1", {"name": f"Member {letter}"}, key
        correcting.append(seconds(partial(server.api, "PATCH", *change)))
        reading.append(seconds(partial(server.get, home)))
    report("Correcting a name in all its nights", median(correcting))
    report("The table after that", median(reading), 0.15)
    report("Its snapshot", seconds(partial(server.get, f"{home}snapshot.html")), None, "s")
    backup = partial(server.get, f"/api/v1/events/{season['id']}/export.json", key)
    report("Its backup", seconds(backup), None, "s")


def play(server: Server, cup: Any, lots: random.Random) -> None:
    def ready(answer: Any) -> list[Any]:
        return [match for match in answer["matches"] if match["status"] == "ready"]

    waiting = ready(server.api("GET", f"/tournaments/{cup['id']}"))
    while waiting:
        score = lots.sample([6, lots.randrange(6)], 2)
        path = f"/tournaments/{cup['id']}/matches/{waiting.pop(0)['id']}/result"
        waiting += ready(server.api("PUT", path, {"score": score}, cup["organiser_key"]))
