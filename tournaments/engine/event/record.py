"""What has been decided in an event. Each drawn division has a record of its own besides."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from tournaments.engine import limits
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.phrases import Joined
from tournaments.engine.language.text import alphabetical
from tournaments.engine.scheduling.claims import People
from tournaments.engine.scheduling.timing import Plan
from tournaments.engine.settings.details import Details, with_blanks_from
from tournaments.engine.settings.options import Options
from tournaments.engine.settings.prize_rules import USUAL_RULES, PrizeRules
from tournaments.engine.settings.stages import StageSettings


@dataclass(frozen=True)
class EventSettings:
    name: str = ""
    time_zone: str = "UTC"
    details: Details = field(default_factory=Details)
    is_sign_up_open: bool = False
    prizes: PrizeRules = USUAL_RULES
    is_lone: bool = False  # it holds one tournament, whose names are not matched to people


@dataclass(frozen=True)
class OnItsOwn:
    """What a lone tournament's event holds for it. It has these again when it leaves another."""

    plan: Plan | None = None
    prizes: PrizeRules = USUAL_RULES
    details: Details | None = None  # the heading that it passed to its event

    def of(self, record: Record) -> Record:
        if self.details is None:
            return record
        details = with_blanks_from(record.settings.details, self.details)
        return replace(record, settings=replace(record.settings, details=details))


@dataclass(frozen=True)
class EventDivision:
    """A division as its event lists it, before and after its draw. Its key is its public id."""

    name: str
    short_name: str
    position: int = 0
    format: str = ""  # blank: whichever suits its size when it is drawn
    options: Options = field(default_factory=Options)
    is_for_pairs: bool = False
    capacity: int | None = None  # sign-ups beyond it are on the waiting list
    is_drawn: bool = False
    stages: tuple[StageSettings, ...] = ()  # unless its format says what they are

    @property
    def title(self) -> str:
        return self.name or self.short_name


@dataclass(frozen=True)
class EventPerson:
    name: str
    club: str = ""
    is_present: bool = False
    is_settled: bool = False  # the organiser has said who this is, among those of this name
    rating: float | None = None  # that a season starts them from, in place of their first entry's


@dataclass(frozen=True)
class Entry:
    """One or more people in one division."""

    division: str
    entrant: Entrant  # its id is 0 unless it is in the draw
    people: tuple[int, ...] = ()  # one for each of the entrant's, once it is accepted
    is_accepted: bool = True
    is_from_the_draw: bool = False  # it came in through its tournament, and leaves with it

    @property
    def is_drawn(self) -> bool:
        return self.entrant.id != 0


@dataclass(frozen=True)
class EventRecord:
    settings: EventSettings = field(default_factory=EventSettings)
    divisions: Mapping[str, EventDivision] = field(default_factory=dict)
    people: Mapping[int, EventPerson] = field(default_factory=dict)
    entries: Mapping[int, Entry] = field(default_factory=dict)  # their ids give the seed order
    plan: Plan | None = None
    # No undo takes these back, so an old link or form never comes to mean someone else.
    last_person: int = 0
    last_entry: int = 0

    @property
    def is_lone(self) -> bool:
        return self.settings.is_lone

    @property
    def is_a_season(self) -> bool:
        """Its divisions are nights, and its people are members."""
        return not self.is_lone and bool(self.settings.prizes.season)

    @property
    def most_divisions(self) -> int:
        return limits.NIGHTS if self.is_a_season else limits.DIVISIONS

    def division(self, key: str) -> EventDivision:
        if key not in self.divisions:
            raise NotFound("This event has no such division. It may have been removed.")
        return self.divisions[key]

    def person(self, id: int) -> EventPerson:
        if id not in self.people:
            raise NotFound("This event has no such person any more. Search for the name again.")
        return self.people[id]

    def entry(self, id: int) -> Entry:
        if id not in self.entries:
            raise NotFound("This event has no such entry. It may have been removed.")
        return self.entries[id]

    @cached_property
    def in_order(self) -> dict[str, EventDivision]:
        return dict(sorted(self.divisions.items(), key=lambda item: (item[1].position, item[0])))

    @property
    def drawn(self) -> list[str]:
        return [key for key, division in self.in_order.items() if division.is_drawn]

    @cached_property
    def _by_division(self) -> dict[str, dict[int, Entry]]:
        found: dict[str, dict[int, Entry]] = defaultdict(dict)
        for id in sorted(self.entries):
            found[self.entries[id].division][id] = self.entries[id]
        return dict(found)

    def entries_in(self, division: str) -> dict[int, Entry]:
        """In seed order, with the sign-ups that are not accepted yet."""
        return self._by_division.get(division, {})

    def accepted_in(self, division: str) -> dict[int, Entry]:
        return {id: entry for id, entry in self.entries_in(division).items() if entry.is_accepted}

    @cached_property
    def entries_by_person(self) -> dict[int, dict[int, Entry]]:
        found = defaultdict[int, dict[int, Entry]](dict, {person: {} for person in self.people})
        for division in self.in_order:
            for id, entry in self.entries_in(division).items():
                for person in entry.people:
                    found[person][id] = entry
        return dict(found)

    @cached_property
    def in_the_alphabet(self) -> dict[int, EventPerson]:
        return dict(sorted(self.people.items(), key=lambda item: alphabetical(item[1].name)))

    def divisions_of(self, person: int) -> list[EventDivision]:
        return [self.divisions[entry.division] for entry in self.entries_by_person[person].values()]

    def short_names_of(self, person: int) -> str:
        return str(Joined.few([each.short_name for each in self.divisions_of(person)], 12))

    def is_present(self, entry: Entry) -> bool:
        """A team does not wait for its reserves."""
        are_here = (self.people[person].is_present for person in entry.people)
        return any(are_here) if self.divisions[entry.division].options.rubbers else all(are_here)

    def people_in_the_draw(self, division: str) -> People:
        return {
            entry.entrant.id: {person: self.people[person].name for person in entry.people}
            for entry in self.entries_in(division).values()
            if entry.is_drawn
        }

    def with_settings(self, **changes: Any) -> Self:
        return replace(self, settings=replace(self.settings, **changes))

    def with_division(self, key: str, division: EventDivision) -> Self:
        return replace(self, divisions={**self.divisions, key: division})

    def with_people(self, people: Mapping[int, EventPerson]) -> Self:
        last = max([self.last_person, *people])
        return replace(self, people={**self.people, **people}, last_person=last)

    def with_entries(self, entries: Mapping[int, Entry]) -> Self:
        last = max([self.last_entry, *entries])
        return replace(self, entries={**self.entries, **entries}, last_entry=last)

    def without_entries(self, ids: set[int]) -> Self:
        entries = {id: entry for id, entry in self.entries.items() if id not in ids}
        return replace(self, entries=entries).without_the_unentered()

    def without_the_unentered(self, members: Iterable[int] = ()) -> Self:
        """A season's members stay whether or not they come, but for these."""
        going = set(members if self.is_a_season else self.people)
        if going:
            going -= {person for entry in self.entries.values() for person in entry.people}
        return replace(self, people={id: p for id, p in self.people.items() if id not in going})
