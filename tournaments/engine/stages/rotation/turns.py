"""Who plays each round of a night that has begun, or that is paired from the table."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import count, product
from math import ceil

from tournaments.engine.stages.rotation.rosters import Four, Night


@dataclass(frozen=True)
class Pace:
    """How many rounds in a row someone should sit out, or play."""

    people: int
    places: int  # in a round

    @property
    def usual_wait(self) -> int:
        """The longest when people take strict turns."""
        return ceil(self.people / self.places) - 1

    @property
    def longest_wait(self) -> int:
        """Strict turns would keep the same people together, so there is a quarter to spare."""
        return (5 * self.people + self.places) // (4 * self.places)

    @property
    def longest_run(self) -> int | None:
        """None if nobody sits out."""
        resting = self.people - self.places
        if resting <= 0:
            return None
        # One more than in strict turns lets those who sit out together change.
        return max(2, self.places // resting + (resting > 1))

    def is_tired(self, run: int) -> bool:
        return self.longest_run is not None and run >= self.longest_run

    def games_in(self, rounds: int, run: int) -> int:
        """The most for someone who has just played `run` in a row, with their rests."""
        if self.longest_run is None:
            return rounds
        return rounds - (rounds + min(run, self.longest_run)) // (self.longest_run + 1)


def paces(night: Night) -> dict[int, Pace]:
    places = night.courts * night.from_each_pool
    return {person: Pace(len(pool), places) for pool in night.pools for person in pool}


def streaks(night: Night, absences: Mapping[int, int]) -> dict[int, int]:
    """The rounds in a row that each has just played or, below zero, sat out.

    The open round is left out, and so are those up to the last that a latecomer missed.
    """
    rounds = night.fixed[:-1] if night.is_round_open else night.fixed
    found = dict.fromkeys((person for pool in night.pools for person in pool), 0)
    for index, games in enumerate(rounds):
        playing = {person for game in games for person in game}
        for person, streak in found.items():
            is_here = index >= absences.get(person, 0)
            found[person] = after_a_round(streak, has_played=person in playing) if is_here else 0
    return found


def after_a_round(streak: int, *, has_played: bool) -> int:
    return max(streak, 0) + 1 if has_played else min(streak, 0) - 1


def round_sizes(night: Night, at_least: int = 0) -> list[int]:
    """The games in each round. They are as few as give everyone theirs, and fill every court
    until the last round. With an open round, the first size is what is added to it."""
    if any(len(pool) < night.from_each_pool for pool in night.pools):
        return [0] if night.is_round_open else []
    busy = {person for game in night.open_round for person in game}
    free = [[person for person in pool if person not in busy] for pool in night.pools]
    most_added = min(len(pool) // night.from_each_pool for pool in free)
    room = max(0, min(most_added, night.courts - len(night.open_round)))
    for games in count(at_least):
        left, sizes = dict(night.wanted), []
        if night.is_round_open:
            sizes.append(min(room, games))
            for pool in free:
                neediest = sorted(pool, key=lambda person: -night.wanted[person])
                for person in neediest[: sizes[0] * night.from_each_pool]:
                    left[person] -= 1
        full, rest = divmod(games - sum(sizes), night.courts)
        later = [night.courts] * full + ([rest] if rest else [])
        if all(_fit([left[p] for p in pool], later, night.from_each_pool) for pool in night.pools):
            return sizes + later
    raise AssertionError


def _fit(games: Sequence[int], sizes: Sequence[int], places_in_a_game: int) -> bool:
    """Whether people can have these numbers of games. Only the last round may be short."""
    if not sizes:
        return max(games) <= 0
    return (
        max(games) <= len(sizes)
        and games.count(len(sizes)) <= sizes[-1] * places_in_a_game
        and sum(own for own in games if own > 0) <= sum(sizes) * places_in_a_game
    )


class Turns:
    """Calls the players of one round after another."""

    def __init__(self, night: Night, absences: Mapping[int, int]) -> None:
        self.night, self.latecomers = night, absences.keys()
        self.paces, self.streaks = paces(night), streaks(night, absences)
        self.left = dict(night.wanted)
        self.games = Counter({person: len(own) for person, own in night.played().items()})
        self.together: Counter[tuple[int, ...]] = Counter()  # the rounds that two both played
        for games in night.fixed:
            self.together.update(product([person for game in games for person in game], repeat=2))

    def rounds(self, sizes: Sequence[int], *, only_the_next: bool = False) -> list[list[Four]]:
        """In fours that are still to be improved."""
        rounds = []
        for index, size in enumerate(sizes[:1] if only_the_next else sizes):
            busy = {person for game in self.night.open_round for person in game if index == 0}
            each = [self._call(pool, busy, size, sizes[index + 1 :]) for pool in self.night.pools]
            # In a mixed game, the pools take the places by turns.
            called = [person for turn in zip(*each, strict=True) for person in turn]
            rounds.append([tuple(called[start : start + 4]) for start in range(0, len(called), 4)])
            self._note(called, busy)
        return rounds

    def _call(
        self, pool: Sequence[int], busy: Collection[int], size: int, later: Sequence[int]
    ) -> list[int]:
        """Waits and rests come first, unless someone would then miss a game."""
        each = self.night.from_each_pool
        free = [person for person in pool if person not in busy]
        called = self._first_in_line(free, size * each, len(later), heeds_pace=True)
        if _fit([self.left[p] - (p in called) for p in pool], later, each):
            return called
        return self._first_in_line(free, size * each, len(later), heeds_pace=False)

    def _first_in_line(
        self, free: Sequence[int], places: int, later_rounds: int, *, heeds_pace: bool
    ) -> list[int]:
        """Of those with an equal claim, whoever has played least beside those already called."""
        claims = {person: self._claim(person, later_rounds, heeds_pace) for person in free}
        company = dict.fromkeys(free, 0)
        called: list[int] = []
        for _ in range(places):
            person = min(company, key=lambda p: (claims[p], company[p], self.streaks[p]))
            called.append(person)
            del company[person]
            for other in company:
                company[other] += self.together[person, other]
        return called

    def _claim(self, person: int, later_rounds: int, heeds_pace: bool) -> tuple[int, ...]:
        """The lowest plays first. Spare places go to those who have had fewest games."""
        left, streak, pace = self.left[person], self.streaks[person], self.paces[person]
        is_tired, is_overdue = pace.is_tired(streak), -streak >= pace.longest_wait
        if left <= 0:
            return 2, is_tired and person in self.latecomers, self.games[person], is_tired
        if not heeds_pace:
            return 1, -left, not is_overdue, is_tired
        return int(left <= later_rounds), not is_overdue, is_tired, -left

    def _note(self, called: Sequence[int], busy: Collection[int]) -> None:
        playing = {*called, *busy}
        for person, streak in self.streaks.items():
            self.streaks[person] = after_a_round(streak, has_played=person in playing)
        for person in called:
            self.left[person] -= 1
        self.games.update(called)
        self.together.update(product(called, repeat=2))
