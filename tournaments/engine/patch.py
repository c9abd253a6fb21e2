"""The difference between two records: what the history keeps, and undo applies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import TypeVar

from tournaments.engine.courts.timing import Booking, Plan
from tournaments.engine.record import Entrant, Lineup, Record, Result, Settings, Stage

K = TypeVar("K")
V = TypeVar("V")


@dataclass(frozen=True)
class Patch:
    """New values for the items of a record that changed. Inside a mapping, None removes one."""

    settings: Settings | None = None
    entrants: Mapping[int, Entrant | None] = field(default_factory=dict)
    stages: Mapping[str, Stage | None] = field(default_factory=dict)
    numbers: Mapping[str, int | None] = field(default_factory=dict)
    results: Mapping[str, Result | None] = field(default_factory=dict)
    ended: Mapping[str, datetime | None] = field(default_factory=dict)
    qualifiers: Mapping[str, int | None] = field(default_factory=dict)
    plan: Plan | None = None
    removes_plan: bool = False
    pins: Mapping[str, Booking | None] = field(default_factory=dict)
    calls: Mapping[str, Booking | None] = field(default_factory=dict)
    lineups: Mapping[str, Lineup | None] = field(default_factory=dict)

    @classmethod
    def between(cls, old: Record, new: Record) -> "Patch":
        return cls(
            settings=new.settings if new.settings != old.settings else None,
            entrants=differing(old.entrants, new.entrants),
            stages=differing(old.stages, new.stages),
            numbers=differing(old.numbers, new.numbers),
            results=differing(old.results, new.results),
            ended=differing(old.ended, new.ended),
            qualifiers=differing(old.qualifiers, new.qualifiers),
            plan=new.plan if new.plan != old.plan else None,
            removes_plan=old.plan is not None and new.plan is None,
            pins=differing(old.pins, new.pins),
            calls=differing(old.calls, new.calls),
            lineups=differing(old.lineups, new.lineups),
        )

    def applied_to(self, record: Record) -> Record:
        return Record(
            settings=self.settings or record.settings,
            entrants=merged(record.entrants, self.entrants),
            stages=merged(record.stages, self.stages),
            numbers=merged(record.numbers, self.numbers),
            results=merged(record.results, self.results),
            ended=merged(record.ended, self.ended),
            qualifiers=merged(record.qualifiers, self.qualifiers),
            plan=None if self.removes_plan else self.plan or record.plan,
            pins=merged(record.pins, self.pins),
            calls=merged(record.calls, self.calls),
            lineups=merged(record.lineups, self.lineups),
        )

    @property
    def is_results_only(self) -> bool:
        """Results, and what follows from them."""
        return self == Patch(results=self.results, ended=self.ended, qualifiers=self.qualifiers)

    @property
    def is_a_scorers(self) -> bool:
        """Results, with any round that they have paired."""
        if any(stage and stage.follows_results for stage in self.stages.values()):
            return len(self.stages) == 1 and replace(self, stages={}, numbers={}).is_results_only
        return self.is_results_only

    @property
    def reshapes(self) -> bool:
        """Whether it alters who takes part or where. Such changes only come off in order."""
        return bool(self.stages or self.numbers or None in self.entrants.values())

    @property
    def concerns_courts(self) -> bool:
        """Each such change was checked against all before it, so they too come off in order."""
        return bool(self.plan or self.removes_plan or self.pins or self.calls)

    def overlaps(self, other: "Patch") -> bool:
        return bool(
            (self.settings and other.settings)
            or (self.concerns_courts and other.concerns_courts)
            or self.entrants.keys() & other.entrants.keys()
            or self.stages.keys() & other.stages.keys()
            or self.numbers.keys() & other.numbers.keys()
            or self.results.keys() & other.results.keys()
            or self.qualifiers.keys() & other.qualifiers.keys()
            or self.lineups.keys() & other.lineups.keys()
        )


def differing(old: Mapping[K, V], new: Mapping[K, V]) -> dict[K, V | None]:
    if old == new:
        return {}
    changed = {key: value for key, value in new.items() if old.get(key) != value}
    return {**changed, **{key: None for key in old if key not in new}}


def merged(old: Mapping[K, V], changes: Mapping[K, V | None]) -> dict[K, V]:
    return {key: value for key, value in {**old, **changes}.items() if value is not None}
