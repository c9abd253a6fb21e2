from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

pytestmark = pytest.mark.django_db(transaction=True)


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
