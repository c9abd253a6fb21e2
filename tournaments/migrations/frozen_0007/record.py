"""A tournament's list, and the event that is made from several."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Person:
    name: str
    club: str


@dataclass(frozen=True)
class Entrant:
    name: str
    club: str
    rating: int | float | None
    label: str
    id: int
    seed: int
    more_labels: tuple[str, ...]
    members: tuple[Person, ...]

    @property
    def people(self) -> tuple[Person, ...]:
        """Without `members`, "Kim / Lee" is two people, and "Hill / Dale" gives them one each."""
        if self.members:
            return self.members
        names, clubs = parts_of(self.name), parts_of(self.club)
        if len(clubs) != len(names):
            clubs = [self.club] * len(names)
        return tuple(Person(name, club) for name, club in zip(names, clubs, strict=True) if name)


@dataclass(frozen=True)
class Settings:
    name: str
    format: str


@dataclass(frozen=True)
class Record:
    settings: Settings
    entrants: Mapping[int, Entrant]


@dataclass(frozen=True)
class EventDivision:
    name: str
    short_name: str
    position: int
    is_drawn: bool


@dataclass(frozen=True)
class Entry:
    division: str
    entrant: Entrant
    people: tuple[int, ...] = ()


@dataclass(frozen=True)
class EventRecord:
    """Its people and its entries are numbered from 1, with no gaps."""

    divisions: Mapping[str, EventDivision]
    people: Mapping[int, Person] = field(default_factory=dict)
    entries: Mapping[int, Entry] = field(default_factory=dict)

    @property
    def last_person(self) -> int:
        return len(self.people)

    @property
    def last_entry(self) -> int:
        return len(self.entries)


def parts_of(text: str) -> list[str]:
    return [part.strip() for part in text.split("/")]


def plain_rating(rating: float | None) -> int | float | None:
    if rating is None:
        return None
    rounded = round(rating, 6)
    return int(rounded) if rounded == int(rounded) else rounded
