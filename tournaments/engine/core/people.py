"""The people in an entrant, and how a pair's names and clubs are written on one line."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.engine.language.text import PAIR


@dataclass(frozen=True)
class Person:
    name: str
    club: str = ""


def name_key(name: str) -> str:
    """The same for one name, however it was spaced or capitalised."""
    return name.casefold().replace(" ", "")


def club_key(club: str) -> str:
    """The same for club-mates, however each of them spelled the club."""
    return club.casefold().replace(" ", "")


def names_of(people: Sequence[Person]) -> str:
    return PAIR.join(person.name for person in people)


def clubs_of(people: Sequence[Person]) -> str:
    """Each club once: partners from one club have just that club."""
    clubs: dict[str, str] = {}
    for person in people:
        if person.club:
            clubs.setdefault(club_key(person.club), person.club)
    return PAIR.join(clubs.values())


def parts_of(text: str) -> list[str]:
    return [part.strip() for part in text.split("/")]


def in_clubs(names: Sequence[str], club: str) -> tuple[Person, ...]:
    """A club written "Hill / Dale" gives two people one each. Any other club is everyone's."""
    clubs = parts_of(club)
    if len(clubs) != len(names):
        clubs = [club] * len(names)
    return tuple(Person(name, own) for name, own in zip(names, clubs, strict=True) if name)
