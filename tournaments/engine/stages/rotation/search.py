"""Improving a night's games by simulated annealing: new partners, new opponents, even waits.

Its lots are always the same and its steps are counted, so the same night gives the same games.
"""

from collections.abc import Sequence
from functools import partial
from itertools import combinations, pairwise
from math import log

from tournaments.engine.core.lots import Lots
from tournaments.engine.stages.rotation.rosters import Four, Night

Spot = tuple[int, int]  # a round, and a place among its players

# With this code, 9 and 10 people at four games on one court repeat no opponent. Not all do.
_LOTS_CODE = "d"
_PARTNER_WEIGHT = 3  # of a repeated partner, where a repeated opponent weighs 1
_WAIT_WEIGHT = 0.7
_WHILE_PARTNERS_REPEAT = 0.3  # opponents and waits then weigh this share of their usual
_HEATS = (0.35, 0.25, 0.18, 0.12)  # gone through again and again
_STEPS_A_HEAT = 1500
_SMALL_NIGHT = 16  # people
_STEPS_OF_A_SMALL_NIGHT, _STEPS_OF_A_LARGE_NIGHT = 24_000, 48_000
_STEPS_BETWEEN_LOOKS = 100  # at where the repeats are
_LEAST_STEPS_FOR_WAITS = 9000
_MOST_ROUNDS_REORDERED = 24


def improved(night: Night, rounds: Sequence[Sequence[Four]]) -> list[list[Four]]:
    search = Search(night, rounds)
    is_small = len(search.people) <= _SMALL_NIGHT
    search.run(_STEPS_OF_A_SMALL_NIGHT if is_small else _STEPS_OF_A_LARGE_NIGHT)
    games = search.best_games()
    return games if night.is_round_open else _in_the_best_order(games)


def _least_repeats(meetings: int, others: int) -> int:
    """When one person's meetings are spread evenly. A third meeting counts as two repeats."""
    each, extra = divmod(meetings, others)
    return others * each * (each - 1) // 2 + extra * each


def _in_the_best_order(rounds: list[list[Four]]) -> list[list[Four]]:
    """Exchanging two whole rounds changes only the waits. A short round stays last."""

    def waits() -> int:
        """The sum of their squares."""
        turns: dict[int, list[int]] = {}
        for index, games in enumerate(rounds):
            for person in (person for game in games for person in game):
                turns.setdefault(person, [-1]).append(index)
        gaps = (pair for own in turns.values() for pair in pairwise([*own, len(rounds)]))
        return sum((later - earlier) ** 2 for earlier, later in gaps)

    least, is_improving = waits(), len(rounds) <= _MOST_ROUNDS_REORDERED
    while is_improving:
        is_improving = False
        for first, second in combinations(range(len(rounds)), 2):
            if len(rounds[first]) == len(rounds[second]):
                rounds[first], rounds[second] = rounds[second], rounds[first]
                if (now := waits()) < least:
                    least, is_improving = now, True
                else:
                    rounds[first], rounds[second] = rounds[second], rounds[first]
    return rounds


class Search:
    """People are numbered from 0 here. A round is a row of them, four to a game."""

    def __init__(self, night: Night, rounds: Sequence[Sequence[Four]]) -> None:
        self.people = [person for pool in night.pools for person in pool]
        index, count = {person: n for n, person in enumerate(self.people)}, len(self.people)
        self.pools = [[index[person] for person in pool] for pool in night.pools]
        self.rows = [[index[person] for game in games for person in game] for games in rounds]
        self.spots = [(r, place) for r, row in enumerate(self.rows) for place in range(len(row))]
        self.partnered = [[0] * count for _ in range(count)]
        self.opposed = [[0] * count for _ in range(count)]
        for games in (*night.fixed, *rounds):
            for game in games:
                for a, b in combinations(range(4), 2):
                    if game[a] in index and game[b] in index:
                        met = self.partnered if a ^ 1 == b else self.opposed
                        met[index[game[a]]][index[game[b]]] += 1
                        met[index[game[b]]][index[game[a]]] += 1
        self.played = [0] * count  # a bit for each round
        for round, place in self.spots:
            self.played[self.rows[round][place]] |= 1 << round
        for person in (person for game in night.open_round for person in game if person in index):
            self.played[index[person]] |= 1
        self.best = [list(row) for row in self.rows]
        self.chance = partial(next, Lots(_LOTS_CODE).fractions())

    def best_games(self) -> list[list[Four]]:
        rows = [[self.people[person] for person in row] for row in self.best]
        return [[tuple(row[start : start + 4]) for start in range(0, len(row), 4)] for row in rows]

    def spare(self, met: list[list[int]], *, is_across_pools: bool) -> int:
        """The repeats beyond those that could not be avoided."""
        spare = 0
        for person, row in enumerate(met):
            for pool in self.pools:
                if is_across_pools and len(self.pools) > 1 and person in pool:
                    continue
                counts = [row[other] for other in pool if other != person]
                spare += sum(count * (count - 1) // 2 for count in counts)
                spare -= _least_repeats(sum(counts), len(counts))
        return spare // 2

    def run(self, steps: int) -> None:
        if not self.spots:
            return
        partners = self.spare(self.partnered, is_across_pools=True)
        opponents = self.spare(self.opposed, is_across_pools=False)
        gap = len(self.rows) * len(self.people) / len(self.spots)
        reach, wait_weight = round(gap) + 1, _WAIT_WEIGHT / gap**2
        between_looks = max(_STEPS_BETWEEN_LOOKS, len(self.spots) // 4)
        waits, least = 0, (partners, opponents, 0)
        for step in range(2 * steps):
            # Past its steps it goes on only for a partner who repeats, and heeds nothing else.
            is_overtime = step >= steps
            if is_overtime and least[0] == 0:
                return
            if least[:2] == (0, 0) and (gap == 1 or step >= _LEAST_STEPS_FOR_WAITS):
                return
            if step % between_looks == 0:
                troubled = self.troubled(has_partners_to_mend=partners > 0)
                heat = _HEATS[step // _STEPS_A_HEAT % len(_HEATS)]
            here = self.any_of(troubled if step % 2 else self.spots)
            if not (there := self.other_spot(here, reach if gap > 1 else 0)):
                continue
            more_partners, more_opponents, more_waits = self.exchange(here, there)
            share = _WHILE_PARTNERS_REPEAT if partners else 1
            others = more_opponents + wait_weight * more_waits
            cost = _PARTNER_WEIGHT * more_partners + (0 if is_overtime else share * others)
            if cost > -heat * log(1 - self.chance()):
                self.exchange(here, there)
                continue
            partners += more_partners
            opponents += more_opponents
            waits += more_waits
            if (partners, opponents, waits) < least:
                least, self.best = (partners, opponents, waits), [list(row) for row in self.rows]

    def any_of(self, spots: Sequence[Spot]) -> Spot:
        return spots[int(self.chance() * len(spots))]

    def troubled(self, *, has_partners_to_mend: bool) -> list[Spot]:
        """The places whose holders meet someone most often."""
        met, across = (self.partnered, 1) if has_partners_to_mend else (self.opposed, 2)
        rows = self.rows
        counts = [
            max(met[rows[r][p]][rows[r][p ^ across]], met[rows[r][p]][rows[r][p ^ (across | 1)]])
            for r, p in self.spots
        ]
        most = max(counts)
        return [spot for spot, count in zip(self.spots, counts, strict=True) if count == most]

    def other_spot(self, here: Spot, reach: int) -> Spot | None:
        """One of the same pool, in this round or in one nearby where each of the two is free."""
        round, place = here
        other_round = round
        if reach and self.chance() < 0.7:
            other_round += int(self.chance() * (2 * reach + 1)) - reach
        if not (0 <= other_round < len(self.rows) and self.rows[other_round]):
            return None
        other_place = int(self.chance() * len(self.rows[other_round]))
        other_place += place % len(self.pools) - other_place % len(self.pools)
        if other_round == round:
            return None if other_place // 2 == place // 2 else (other_round, other_place)
        person, other = self.rows[round][place], self.rows[other_round][other_place]
        if self.played[person] >> other_round & 1 or self.played[other] >> round & 1:
            return None
        return other_round, other_place

    def exchange(self, here: Spot, there: Spot) -> tuple[int, int, int]:
        """Says what that added: repeated partners, repeated opponents and uneven waits."""
        person, other = self.rows[here[0]][here[1]], self.rows[there[0]][there[1]]
        if here[0] == there[0] and here[1] // 4 == there[1] // 4:
            return (*self.exchange_in_a_game(here, there), 0)
        first, second = self.put(other, here), self.put(person, there)
        waits = 0
        if here[0] != there[0]:
            for each, old, new in ((person, here[0], there[0]), (other, there[0], here[0])):
                besides = self.played[each] ^ 1 << old
                waits += self.evened_by(old, besides) - self.evened_by(new, besides)
                self.played[each] = besides | 1 << new
        return first[0] + second[0], first[1] + second[1], waits

    def put(self, person: int, spot: Spot) -> tuple[int, int]:
        """In place of its holder."""
        round, place = spot
        row = self.rows[round]
        leaver, row[place] = row[place], person
        partners = _move(self.partnered, row[place ^ 1], leaver, person)
        opponents = _move(self.opposed, row[place ^ 2], leaver, person)
        return partners, opponents + _move(self.opposed, row[place ^ 3], leaver, person)

    def exchange_in_a_game(self, here: Spot, there: Spot) -> tuple[int, int]:
        """The two go on opposing each other, and so do their partners."""
        row = self.rows[here[0]]
        partners = opponents = 0
        for place, other_place in ((here[1], there[1]), (there[1], here[1])):
            stays, leaves, comes = row[place ^ 1], row[place], row[other_place]
            partners += _move(self.partnered, stays, leaves, comes)
            opponents += _move(self.opposed, stays, comes, leaves)
        row[here[1]], row[there[1]] = row[there[1]], row[here[1]]
        return partners, opponents

    def evened_by(self, round: int, played: int) -> int:
        """How much a game in this round takes from the squares of someone's waits."""
        since = round + 1 - (played & ((1 << round) - 1)).bit_length()
        later = (played | 1 << len(self.rows)) >> round
        until = (later & -later).bit_length() - 1
        return 2 * since * until


def _move(met: list[list[int]], person: int, leaver: int, newcomer: int) -> int:
    """One of a person's meetings goes from one to another. Says how many repeats that adds."""
    own = met[person]
    own[leaver] -= 1
    met[leaver][person] -= 1
    added = own[newcomer] - own[leaver]
    own[newcomer] += 1
    met[newcomer][person] += 1
    return added
