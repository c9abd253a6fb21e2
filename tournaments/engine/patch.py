"""The difference between two records: what the change log keeps, and undo applies."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from tournaments.engine.courts.timing import Timing
from tournaments.engine.record import Entrant, Record, Result, Settings, Stage

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True)
class Patch:
    """New values for parts of a record. Inside a mapping, None removes the item."""

    settings: Settings | None = None
    entrants: Mapping[int, Entrant | None] = field(default_factory=dict)
    stages: Mapping[str, Stage | None] = field(default_factory=dict)
    numbers: Mapping[str, int | None] = field(default_factory=dict)
    results: Mapping[str, Result | None] = field(default_factory=dict)
    timing: Timing | None = None

    @classmethod
    def between(cls, old: Record, new: Record) -> "Patch":
        return cls(
            new.settings if new.settings != old.settings else None,
            _differing(old.entrants, new.entrants),
            _differing(old.stages, new.stages),
            _differing(old.numbers, new.numbers),
            _differing(old.results, new.results),
            new.timing if new.timing != old.timing else None,
        )

    def applied_to(self, record: Record) -> Record:
        return Record(
            self.settings or record.settings,
            _merged(record.entrants, self.entrants),
            _merged(record.stages, self.stages),
            _merged(record.numbers, self.numbers),
            _merged(record.results, self.results),
            self.timing or record.timing,
        )

    @property
    def is_results_only(self) -> bool:
        return self == Patch(results=self.results)

    @property
    def reshapes(self) -> bool:
        """Whether it alters who takes part or where. Such changes only come off in order."""
        return bool(self.stages or self.numbers or None in self.entrants.values())

    def overlaps(self, other: "Patch") -> bool:
        return bool(
            (self.settings and other.settings)
            or (self.timing and other.timing)
            or self.entrants.keys() & other.entrants.keys()
            or self.stages.keys() & other.stages.keys()
            or self.numbers.keys() & other.numbers.keys()
            or self.results.keys() & other.results.keys()
        )


def _differing(old: Mapping[K, V], new: Mapping[K, V]) -> dict[K, V | None]:
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    return {**changed, **{key: None for key in old if key not in new}}


def _merged(old: Mapping[K, V], changes: Mapping[K, V | None]) -> dict[K, V]:
    return {key: value for key, value in {**old, **changes}.items() if value is not None}
