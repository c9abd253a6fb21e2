"""The matches of all the divisions in a hall, as one list of jobs for the scheduler."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.division_jobs import Claim, Identity, Setting
from tournaments.engine.scheduling.scheduler import Job
from tournaments.engine.scheduling.timing import Plan

MatchId = tuple[int, str]  # the division's position, and the match's key


class Jobs:
    def __init__(
        self, divisions: Sequence[ScheduledDivision], plan: Plan, *, is_live: bool
    ) -> None:
        self.all: list[Job] = []
        self.indexes: list[dict[str, int]] = []  # for each division, by match key
        self.spans: list[range] = []  # for each division, the indexes of all its jobs
        claims, first_bit = _claims(tuple((d.everyone, d.in_two_entrants) for d in divisions))
        for division, entered_twice in zip(divisions, claims, strict=True):
            opens = plan.minute_from(division.opens_at) if division.opens_at else None
            own = division.jobs(Setting(len(self.all), first_bit, entered_twice, is_live, opens))
            self.spans.append(range(len(self.all), len(self.all) + len(own.jobs)))
            self.all += own.jobs
            self.indexes.append(own.index)
            first_bit += len(division.people)

    def index(self, id: MatchId) -> int:
        position, key = id
        return self.indexes[position][key]

    def of(self, id: MatchId) -> Job:
        return self.all[self.index(id)]

    def share_a_player(self, id: MatchId, other: MatchId) -> bool:
        return bool(self.of(id).needs & self.of(other).occupies)


# Who is entered where seldom changes, and every result asks.
@lru_cache(maxsize=8)
def _claims(
    divisions: tuple[tuple[Sequence[Identity], frozenset[Identity]], ...],
) -> tuple[list[dict[Identity, Claim]], int]:
    """Given each division's people, and those who are twice in it: a bit for each division of
    everyone who is entered twice, and how many bits that takes."""
    entered = defaultdict(list)
    for position, (everyone, _) in enumerate(divisions):
        for person in everyone:
            entered[person].append(position)
    claims: list[dict[Identity, Claim]] = [{} for _ in divisions]
    count = 0
    for person, positions in entered.items():
        twice_in = {position for position in positions if person in divisions[position][1]}
        if len(positions) == 1 and not twice_in:
            continue
        bits = {position: 1 << bit for bit, position in enumerate(positions, count)}
        count += len(bits)
        everywhere = sum(bits.values())
        for position, bit in bits.items():
            claims[position][person] = Claim(
                bit, everywhere if position in twice_in else everywhere - bit
            )
    return claims, count
