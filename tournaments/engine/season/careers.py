"""One member's season: night by night, against each opponent and with each partner."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tournaments.engine.core.record import Result
from tournaments.engine.season.season import Season


class OwnGame(NamedTuple):
    result: Result
    side: int  # 0 or 1
    outcome: int  # 1 won, 0 tied, −1 lost
    partners: tuple[int, ...]
    opponents: tuple[int, ...]
    gain: float


@dataclass
class Tally:
    won: int = 0
    tied: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.tied + self.lost

    def add(self, outcome: int) -> None:
        if outcome > 0:
            self.won += 1
        elif outcome < 0:
            self.lost += 1
        else:
            self.tied += 1


@dataclass(frozen=True)
class Career:
    season: Season
    member: int

    @cached_property
    def entrants(self) -> dict[str, int]:
        """Their id in each night that they were drawn in."""
        entries = self.season.record.entries_by_person[self.member].values()
        return {entry.division: entry.entrant.id for entry in entries if entry.is_drawn}

    @cached_property
    def nights(self) -> dict[str, list[OwnGame]]:
        """The earliest first."""
        return {key: list(self._games(key)) for key in self.season.nights if key in self.entrants}

    def _games(self, key: str) -> Iterator[OwnGame]:
        rated = self.season.nights[key]
        for position in rated.night.games_by_member.get(self.member, ()):
            (sides, result), gain = rated.night.games[position], rated.gains[position]
            side = 0 if self.member in sides[0] else 1
            partners = tuple([each for each in sides[side] if each != self.member])
            outcome = result.outcome(result.sides[side])
            yield OwnGame(result, side, outcome, partners, sides[1 - side], -gain if side else gain)

    @cached_property
    def ratings(self) -> dict[str, float]:
        """After each night on which they played."""
        nights = self.season.nights
        return {key: nights[key].after[self.member] for key, games in self.nights.items() if games}

    def tallies(self) -> tuple[Tally, dict[int, Tally], dict[int, Tally]]:
        """In all, against each opponent, and with each partner."""
        in_all, against, beside = (
            Tally(),
            defaultdict[int, Tally](Tally),
            defaultdict[int, Tally](Tally),
        )
        for games in self.nights.values():
            for game in games:
                in_all.add(game.outcome)
                for opponent in game.opponents:
                    against[opponent].add(game.outcome)
                for partner in game.partners:
                    beside[partner].add(game.outcome)
        return in_all, dict(against), dict(beside)
