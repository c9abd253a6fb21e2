"""The difference between two states of an event: what the history keeps, and undo applies."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, TypeVar

from tournaments.engine.core.record import (
    Booking,
    DrawPiece,
    Entrant,
    Lineup,
    Pin,
    PlayerReport,
    Record,
    Result,
    Settings,
)
from tournaments.engine.event.record import (
    Entry,
    EventDivision,
    EventPerson,
    EventRecord,
    EventSettings,
)
from tournaments.engine.scheduling.times import FormerTimes
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.options import Options

K = TypeVar("K")
V = TypeVar("V")

_MAPPINGS_OF_A_DIVISION = (
    *("entrants", "draw", "numbers", "results", "ended", "qualifiers", "pins", "calls", "lineups"),
    "reports",
)


@dataclass(frozen=True)
class Patch:
    """New values for the items that changed. Inside a mapping, None removes one."""

    # In the record of the one division that the change was made in.
    settings: Settings | None = None
    entrants: Mapping[int, Entrant | None] = field(default_factory=dict)
    draw: Mapping[str, DrawPiece | None] = field(default_factory=dict)
    numbers: Mapping[str, int | None] = field(default_factory=dict)
    results: Mapping[str, Result | None] = field(default_factory=dict)
    ended: Mapping[str, datetime | None] = field(default_factory=dict)
    qualifiers: Mapping[str, int | None] = field(default_factory=dict)
    pins: Mapping[str, Pin | None] = field(default_factory=dict)
    calls: Mapping[str, Booking | None] = field(default_factory=dict)
    lineups: Mapping[str, Lineup | None] = field(default_factory=dict)
    reports: Mapping[str, tuple[PlayerReport, ...] | None] = field(default_factory=dict)

    # In the event's record.
    event_settings: EventSettings | None = None
    divisions: Mapping[str, EventDivision | None] = field(default_factory=dict)
    people: Mapping[int, EventPerson | None] = field(default_factory=dict)
    entries: Mapping[int, Entry | None] = field(default_factory=dict)
    plan: Plan | None = None
    removes_plan: bool = False

    # Only in the patch that undoes a change: the planned times that it replaced.
    times: FormerTimes = field(default_factory=dict, compare=False)

    @classmethod
    def between(cls, old: Record, new: Record) -> "Patch":
        changed: dict[str, Any] = {
            name: _differing(getattr(old, name), getattr(new, name))
            for name in _MAPPINGS_OF_A_DIVISION
        }
        return cls(new.settings if new.settings != old.settings else None, **changed)

    def and_between(self, old: EventRecord, new: EventRecord) -> "Patch":
        return replace(
            self,
            event_settings=new.settings if new.settings != old.settings else None,
            divisions=_differing(_listed(old), _listed(new)),
            people=_differing(old.people, new.people),
            entries=_differing(old.entries, new.entries),
            plan=new.plan if new.plan != old.plan else None,
            removes_plan=old.plan is not None and new.plan is None,
        )

    def applied_to(self, record: Record) -> Record:
        changed: dict[str, Any] = {
            name: _merged(getattr(record, name), getattr(self, name))
            for name in _MAPPINGS_OF_A_DIVISION
        }
        return Record(self.settings or record.settings, **changed)

    def applied_to_event(self, event: EventRecord) -> EventRecord:
        return replace(
            event,
            settings=self.event_settings or event.settings,
            divisions=_merged(event.divisions, self.divisions),
            people=_merged(event.people, self.people),
            entries=_merged(event.entries, self.entries),
            plan=None if self.removes_plan else self.plan or event.plan,
        )

    @property
    def changes_the_event(self) -> bool:
        return bool(self.people or self.entries) or self.changes_what_is_shared

    @property
    def changes_what_is_shared(self) -> bool:
        return bool(self.event_settings or self.divisions or self.plan or self.removes_plan)

    @property
    def may_move_times(self) -> bool:
        """Results and calls move only the estimates."""
        return bool(
            (self.settings or self.entrants or self.draw or self.numbers)
            or (self.pins or self.lineups or self.plan or self.removes_plan or self.divisions)
            or any(entry and entry.is_drawn for entry in self.entries.values())
        )

    @property
    def is_results_only(self) -> bool:
        """Results and reports of them, and what follows from them."""
        return self == Patch(
            results=self.results, ended=self.ended, qualifiers=self.qualifiers, reports=self.reports
        )

    @property
    def is_a_scorers(self) -> bool:
        """Results, with any round that they have paired, or any seat that they have given."""
        if self.qualifiers:
            return replace(self, draw={}, numbers={}).is_results_only
        if any(piece and piece.follows_results for piece in self.draw.values()):
            return len(self.draw) == 1 and replace(self, draw={}, numbers={}).is_results_only
        return self.is_results_only

    @property
    def reshapes(self) -> bool:
        """Whether it alters who takes part or where. Such changes only come off in order."""
        return bool(self.draw or self.numbers or None in self.entrants.values())

    @property
    def concerns_courts(self) -> bool:
        """Each such change was checked against all before it, so they too come off in order."""
        return bool(self.plan or self.removes_plan or self.pins or self.calls)

    def overlaps(self, other: "Patch") -> bool:
        """Of two changes in one division."""
        return bool(
            (self.settings and other.settings)
            or (self.event_settings and other.event_settings)
            or (self.divisions and other.changes_what_is_shared)
            or (self.concerns_courts and other.concerns_courts)
            or self.entrants.keys() & other.entrants.keys()
            or self.draw.keys() & other.draw.keys()
            or self.numbers.keys() & other.numbers.keys()
            or self.results.keys() & other.results.keys()
            or self.qualifiers.keys() & other.qualifiers.keys()
            or self.lineups.keys() & other.lineups.keys()
            or self.reports.keys() & other.reports.keys()
        )

    def overlaps_in_the_event(self, other: "Patch") -> bool:
        """Also if its entries are of divisions or people that the other changed."""
        entries = list(filter(None, self.entries.values()))
        divisions = {*self.divisions, *(entry.division for entry in entries)}
        people = {*self.people, *(person for entry in entries for person in entry.people)}
        return bool(
            (self.event_settings and other.event_settings)
            or ((self.plan or self.removes_plan) and (other.plan or other.removes_plan))
            or self.entries.keys() & other.entries.keys()
            or divisions & other.divisions.keys()
            or people & other.people.keys()
        )


def outside_its_event(stored_patch: dict[str, Any] | None) -> dict[str, Any] | None:
    """A division's, which cannot bring its event's people along, nor undo its second division."""
    if stored_patch is None or stored_patch.get("divisions"):
        return None
    the_events = ("people", "entries", "times")
    return {name: item for name, item in stored_patch.items() if name not in the_events}


def with_people_as_before(now: EventRecord, before: Patch, after: Patch) -> EventRecord:
    """With the entries and people that a change to a draw found, wherever they are as it left them.

    A check-in since then stays. Whatever else has changed since is matched again by name.
    """
    people = dict(now.people)
    for id, then in before.people.items():
        if then and id not in people:
            people[id] = then
        elif then and (left := after.people.get(id)):
            is_present = people[id].is_present
            if people[id] == replace(left, is_present=is_present):
                people[id] = replace(then, is_present=is_present)
    entries = {
        id: then
        for id, then in before.entries.items()
        if now.entries.get(id) == after.entries.get(id)
        and (then is None or people.keys() >= set(then.people))
    }
    restored = replace(now, people=people, entries=_merged(now.entries, entries))
    return restored.without_the_unentered(id for id, then in before.people.items() if not then)


def _listed(event: EventRecord) -> dict[str, EventDivision]:
    """Without what a drawn division's own record says, which only that division can undo."""
    return {
        key: replace(each, name="", format="", options=Options(), stages=())
        if each.is_drawn
        else each
        for key, each in event.divisions.items()
    }


def _differing(old: Mapping[K, V], new: Mapping[K, V]) -> dict[K, V | None]:
    if old == new:
        return {}
    changed = {
        key: value
        for key, value in new.items()
        if (was := old.get(key)) is not value and was != value
    }
    return {**changed, **{key: None for key in old if key not in new}}


def _merged(old: Mapping[K, V], changes: Mapping[K, V | None]) -> dict[K, V]:
    return {key: value for key, value in {**old, **changes}.items() if value is not None}
