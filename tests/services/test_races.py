from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from tests.events import division

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgresql]


def together(work, items):
    def in_thread(item):
        try:
            return work(item)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(in_thread, items))


def test_of_two_results_for_one_match_exactly_one_wins(cup):
    t = cup(32)
    taps = [(m["id"], side) for m in t.state()["matches"][:16] for side in m["sides"]]

    def send(tap):
        return t.call(
            "put", f"/matches/{tap[0]}/result", {"winner": tap[1], "version": 0}
        ).status_code

    statuses = together(send, taps)
    assert sorted(statuses) == [200] * 16 + [409] * 16
    accepted = [tap for tap, status in zip(taps, statuses, strict=True) if status == 200]
    assert [(m["id"], m["winner"]) for m in t.state()["matches"][:16]] == accepted
    assert t.state()["revision"] == 17


def test_of_desks_that_call_one_person_at_once_exactly_one_does(day):
    made = day(*(division(f"D{n}", ["Kim", f"Other {n}"]) for n in range(8))).scheduled(courts=8)
    calls = [
        {"division": made.division_id(n), "match": "main-1-1", "court": n + 1} for n in range(8)
    ]
    statuses = together(lambda call: made.call("post", "/calls", call).status_code, calls)
    assert sorted(statuses) == [200] + [409] * 7


def test_entries_that_arrive_at_once_in_the_event_and_a_division_are_all_kept(day):
    made = day(division("Drawn", 3, "round_robin"), division("Later"))
    drawn, later = made.cup(0), made.division_id(1)

    def enter(number):
        entrant = {"name": f"Late {number // 2}"}
        if number % 2:
            return drawn.call("post", "/entrants", entrant).status_code
        return made.call("post", "/entries", {"division": later, **entrant}).status_code

    assert together(enter, range(16)) == [201] * 16
    late = [person for person in made.state()["people"] if person["name"].startswith("Late")]
    assert [len(person["entries"]) for person in late] == [2] * 8
