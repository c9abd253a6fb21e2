"""Improving the games that are left of a night that has begun.

The search for a fresh night is part of its draw, and cannot change. This one also knows how long
each person has just waited or played, and can give a spare game to someone else.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log

from tournaments.engine.stages.rotation.rosters import Four, Night
from tournaments.engine.stages.rotation.search import Search, Spot
from tournaments.engine.stages.rotation.turns import Pace, paces, streaks

# A repeated opponent weighs 1.
_PARTNER_WEIGHT = 12
_TOO_LONG_WEIGHT = 6  # of a wait or a run that is one round too long
_UNEVEN_WEIGHT = 0.5  # of a wait that is longer than usual
_HEATS = (2.5, 1.2, 0.6, 0.3, 0.15)  # gone through again and again
_STEPS_A_HEAT = 600
_STEPS_A_PLACE, _MOST_STEPS = 400, 30_000
_STEPS_BETWEEN_LOOKS = 100  # at where the repeats are


def improved_rest(
    night: Night, rounds: Sequence[Sequence[Four]], absences: Mapping[int, int]
) -> list[list[Four]]:
    search = _SecondSearch(night, rounds, absences)
    search.run(min(_MOST_STEPS, _STEPS_A_PLACE * len(search.spots)))
    return search.best_games()


@lru_cache(maxsize=20_000)
def _strain(pace: Pace, streak: int, played: int) -> float:
    """The cost of someone's waits and runs. `played` has a bit for each round to come."""
    cost = 0.0
    while played:
        skipped = (played & -played).bit_length() - 1
        played >>= skipped + 1
        wait = skipped + max(0, -streak)
        streak = 1 if wait else streak + 1
        cost += _TOO_LONG_WEIGHT * max(0, wait - pace.longest_wait) ** 2
        cost += _UNEVEN_WEIGHT * max(0, wait - pace.usual_wait) / (pace.usual_wait + 1)
        if pace.longest_run:
            cost += _TOO_LONG_WEIGHT * max(0, streak - pace.longest_run)
    return cost


class _SecondSearch(Search):
    def __init__(
        self, night: Night, rounds: Sequence[Sequence[Four]], absences: Mapping[int, int]
    ) -> None:
        super().__init__(night, rounds)
        pace, streak, played = paces(night), streaks(night, absences), night.played()
        self.paces = [pace[person] for person in self.people]
        self.streaks = [streak[person] for person in self.people]
        self.due = [len(played[person]) + night.wanted[person] for person in self.people]
        self.games = [len(played[person]) for person in self.people]
        for round, place in self.spots:
            self.games[self.rows[round][place]] += 1

    def run(self, steps: int) -> None:
        if not self.spots:
            return
        partners = self.spare(self.partnered, is_across_pools=True)
        others = self.spare(self.opposed, is_across_pools=False) + self.strain_of(
            *range(len(self.people))
        )
        least = _PARTNER_WEIGHT * partners + others
        gap = len(self.rows) * len(self.people) / len(self.spots)
        for step in range(steps):
            if least < 1e-6:
                return
            if step % _STEPS_BETWEEN_LOOKS == 0:
                troubled = self.troubled(has_partners_to_mend=partners > 0)
                heat = _HEATS[step // _STEPS_A_HEAT % len(_HEATS)]
            here = self.any_of(troubled if step % 2 else self.spots)
            allowed = -heat * log(1 - self.chance())
            if step % 5:
                change = self.try_an_exchange(here, round(gap) + 1, allowed)
            else:
                change = self.try_a_stand_in(here, allowed)
            if change:
                partners, others = partners + change[0], others + change[1]
                if (cost := _PARTNER_WEIGHT * partners + others) < least - 1e-6:
                    least, self.best = cost, [list(row) for row in self.rows]

    def strain_of(self, *people: int) -> float:
        return sum(_strain(self.paces[p], self.streaks[p], self.played[p]) for p in people)

    def try_an_exchange(self, here: Spot, reach: int, allowed: float) -> tuple[int, float] | None:
        """Kept if it adds no more than `allowed`. Gives the added partners and other costs."""
        if not (there := self.other_spot(here, reach)):
            return None
        both = self.rows[here[0]][here[1]], self.rows[there[0]][there[1]]
        before = self.strain_of(*both)
        partners, opponents, _ = self.exchange(here, there)
        others = opponents + self.strain_of(*both) - before
        if _PARTNER_WEIGHT * partners + others <= allowed:
            return partners, others
        self.exchange(here, there)
        return None

    def try_a_stand_in(self, spot: Spot, allowed: float) -> tuple[int, float] | None:
        """Whoever has a spare game gives this one to someone who has one game fewer."""
        round, place = spot
        holder, pool = self.rows[round][place], self.pools[place % len(self.pools)]
        other = pool[int(self.chance() * len(pool))]
        if (
            self.games[holder] <= self.due[holder]
            or self.games[other] != self.games[holder] - 1
            or self.played[other] >> round & 1
        ):
            return None
        before = self.strain_of(holder, other)
        partners, opponents = self.hand_over(spot, other)
        others = opponents + self.strain_of(holder, other) - before
        if _PARTNER_WEIGHT * partners + others <= allowed:
            return partners, others
        self.hand_over(spot, holder)
        return None

    def hand_over(self, spot: Spot, person: int) -> tuple[int, int]:
        round, place = spot
        for each, games in ((self.rows[round][place], -1), (person, 1)):
            self.played[each] ^= 1 << round
            self.games[each] += games
        return self.put(person, spot)
