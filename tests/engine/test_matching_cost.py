import cProfile
import pstats

import pytest

from tournaments.engine.core.record import Entrant
from tournaments.engine.event.matching import matched
from tournaments.engine.event.record import Entry, EventRecord

ENTRANTS = {
    "one name": lambda n: Entrant("Kim"),
    "one name in many clubs": lambda n: Entrant("Kim", f"Club {n}"),
    "one name with many partners": lambda n: Entrant(f"Kim / Lee {n}"),
}


def calls_to_match(count, entrant):
    entries = {n: Entry(f"division {n % 3}", entrant(n)) for n in range(1, count + 1)}
    with cProfile.Profile() as profile:
        matched(EventRecord(), entries)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("entrant", ENTRANTS.values(), ids=ENTRANTS)
def test_ten_times_the_namesakes_are_ten_times_the_work(entrant):
    assert calls_to_match(600, entrant) < 11 * calls_to_match(60, entrant)
