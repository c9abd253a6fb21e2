"""What has been decided in a tournament. Everything else is derived from this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, Self

from tournaments.engine.errors import NotFound
from tournaments.engine.options import Options

Pair = tuple[int, int]


@dataclass(frozen=True)
class Entrant:
    name: str
    club: str = ""
    rating: int | None = None
    label: str = ""
    id: int = 0
    seed: int = 0
    withdrawn: bool = False

    @property
    def affiliation(self) -> str:
        return " · ".join(filter(None, (self.label, self.club)))

    @cached_property
    def club_key(self) -> str:
        """The same for club-mates, however each of them spelled the club."""
        return self.club.casefold().replace(" ", "")


@dataclass(frozen=True)
class Result:
    """How a match ended. It holds `sides`, so that nobody else can inherit it."""

    sides: Pair
    winner: int | None = None  # None: a tie, or both absent
    score: Pair | None = None  # with `sets`, the sets won
    sets: tuple[Pair, ...] = ()
    penalties: Pair | None = None
    absent: tuple[int, ...] = ()
    retired: int | None = None
    by_withdrawal: bool = False

    @property
    def is_tie(self) -> bool:
        return self.winner is None and not self.absent


@dataclass(frozen=True)
class Bracket:
    """A bracket as drawn, from top to bottom. None is a bye."""

    slots: tuple[int | None, ...]
    kind: Literal["bracket"] = "bracket"

    @property
    def entrants(self) -> list[int]:
        return [entrant for entrant in self.slots if entrant is not None]

    def recast(self, who: Callable[[int], int]) -> Self:
        return replace(self, slots=tuple(slot and who(slot) for slot in self.slots))


Stage = Bracket


@dataclass(frozen=True)
class Settings:
    name: str
    format: str
    options: Options = field(default_factory=Options)
    time_zone: str = "UTC"


@dataclass(frozen=True)
class Record:
    settings: Settings
    entrants: Mapping[int, Entrant]
    stages: Mapping[str, Stage] = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)  # by match key
    results: Mapping[str, Result] = field(default_factory=dict)  # by match key

    @property
    def options(self) -> Options:
        return self.settings.options

    def by_seed(self) -> list[Entrant]:
        return sorted(self.entrants.values(), key=lambda entrant: entrant.seed)

    def entrant(self, entrant_id: int) -> Entrant:
        if entrant_id not in self.entrants:
            raise NotFound("This tournament has no entrant {id}.", id=entrant_id)
        return self.entrants[entrant_id]

    def have_played(self) -> set[int]:
        return {side for result in self.results.values() for side in result.sides}

    def with_entrant(self, entrant: Entrant) -> Self:
        return replace(self, entrants={**self.entrants, entrant.id: entrant})

    def with_stage(self, key: str, stage: Stage) -> Self:
        return replace(self, stages={**self.stages, key: stage})

    def with_options(self, options: Options) -> Self:
        return replace(self, settings=replace(self.settings, options=options))

    def with_result(self, key: str, result: Result) -> Self:
        return replace(self, results={**self.results, key: result})

    def without_result(self, key: str) -> Self:
        return replace(self, results={k: v for k, v in self.results.items() if k != key})
