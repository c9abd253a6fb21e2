"""The matches of all the divisions in a hall, as one list of jobs for the scheduler."""

from collections import defaultdict
from collections.abc import Sequence

from tournaments.engine.courts.division import Division, Identity, Setting
from tournaments.engine.courts.scheduler import Job

MatchId = tuple[int, str]  # the division's position, and the match's key


class Jobs:
    def __init__(self, divisions: Sequence[Division], *, is_live: bool) -> None:
        self.all: list[Job] = []
        self.indexes: list[dict[str, int]] = []  # for each division, by match key
        self.spans: list[range] = []  # for each division, the indexes of all its jobs
        for position, elsewhere in enumerate(_entered_elsewhere(divisions)):
            own = divisions[position].jobs(Setting(position, len(self.all), elsewhere, is_live))
            self.spans.append(range(len(self.all), len(self.all) + len(own.jobs)))
            self.all += own.jobs
            self.indexes.append(own.index)

    def index(self, id: MatchId) -> int:
        position, key = id
        return self.indexes[position][key]

    def of(self, id: MatchId) -> Job:
        return self.all[self.index(id)]

    def share_a_player(self, id: MatchId, other: MatchId) -> bool:
        return not self.of(id).needs.isdisjoint(self.of(other).occupies)


def _entered_elsewhere(divisions: Sequence[Division]) -> list[dict[Identity, list[int]]]:
    """For each division, its people who are also in others, and which those are."""
    found: list[dict[Identity, list[int]]] = [{} for _ in divisions]
    entered = defaultdict(list)
    for position, division in enumerate(divisions if len(divisions) > 1 else ()):
        for person in division.everyone:
            entered[person].append(position)
    for person, positions in entered.items():
        if len(positions) > 1:
            for position in positions:
                found[position][person] = [other for other in positions if other != position]
    for position, division in enumerate(divisions):
        for person in division.in_two_entrants:
            found[position].setdefault(person, []).append(position)
    return found
