"""Each official with their matches."""

from dataclasses import dataclass, field
from hashlib import sha256

from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.text import alphabetical
from tournaments.engine.scheduling.timetable import Fixture, Timetable


@dataclass(frozen=True)
class Duties:
    name: str
    division: str = ""  # the short name of an entrant's
    fixtures: list[Fixture] = field(default_factory=list)


def _key(identity: str) -> str:
    """For an address, which stays the same when the list changes."""
    return sha256(identity.encode()).hexdigest()[:12]


def key_of_an_entrant(division: str, entrant: int) -> str:
    return _key(f"{division} {entrant}")


def _officials_key(fixture: Fixture) -> str:
    if isinstance(fixture.official, int):
        return key_of_an_entrant(fixture.division.key, fixture.official)
    return _key(fixture.officials_name)


def duties_in(table: Timetable) -> dict[str, Duties]:
    """By key, in the order of the alphabet."""
    found = {_key(name): Duties(name) for name in table.plan.officials}
    for fixture in table.fixtures.values():
        if fixture.official:
            division = fixture.division.short_name if isinstance(fixture.official, int) else ""
            own = found.setdefault(
                _officials_key(fixture), Duties(fixture.officials_name, division)
            )
            own.fixtures.append(fixture)
    return dict(sorted(found.items(), key=lambda item: alphabetical(item[1].name)))


def duties_of(table: Timetable, key: str) -> Duties:
    if duties := duties_in(table).get(key):
        return duties
    raise NotFound("There is no such official, or they have no duties.")
