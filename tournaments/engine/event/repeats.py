"""Finding the entry of a division that a sign-up repeats, or shares a person with."""

from collections import defaultdict
from collections.abc import Mapping

from tournaments.engine.core.partners import typed_key
from tournaments.engine.core.people import Person
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.record import Entry

Identity = tuple[tuple[str, str], ...]


def identity_of(entrant: Entrant) -> Identity:
    """The same for one pair, whichever partner is named first and whatever clubs are given."""
    if len(entrant.people) > 1:
        return tuple(sorted((typed_key(person.name), "") for person in entrant.people))
    return tuple((typed_key(person.name), typed_key(person.club)) for person in entrant.people)


class Earlier:
    """The entries that came before. Of several that fit, the first is found."""

    def __init__(self, entries: Mapping[int, Entry]) -> None:
        self._whole: dict[Identity, int] = {}
        self._alone = _People()
        self._anywhere = _People()
        for id, entry in entries.items():
            self.add(id, entry.entrant)

    def add(self, id: int, entrant: Entrant, *, holds_a_place: bool = True) -> None:
        """The people of one that holds no place are free to take one in a later entry."""
        self._whole.setdefault(identity_of(entrant), id)
        for person in entrant.people if holds_a_place else ():
            self._anywhere.add(id, person)
        if len(entrant.people) == 1:
            self._alone.add(id, entrant.people[0])

    def repeated_by(self, entrant: Entrant) -> int | None:
        same = self._whole.get(identity_of(entrant))
        if same is None and len(entrant.people) == 1:
            self._anywhere.claim(entrant.people[0])  # so that both know whose a missing club is
            return self._alone.claim(entrant.people[0])
        return same

    def sharing_a_person_with(self, entrant: Entrant) -> int | None:
        return next(filter(None, map(self._anywhere.claim, entrant.people)), None)


class _People:
    def __init__(self) -> None:
        self._entries: defaultdict[str, dict[str, int]] = defaultdict(dict)  # by name, then club

    def add(self, id: int, person: Person) -> None:
        self._entries[typed_key(person.name)].setdefault(typed_key(person.club), id)

    def claim(self, person: Person) -> int | None:
        """A missing club fits any, but only one: Fox cannot be both Fox (Hill) and Fox (Dale)."""
        by_club, club = self._entries[typed_key(person.name)], typed_key(person.club)
        if not club:
            return by_club.get("") or next(iter(by_club.values()), None)
        if club not in by_club and "" in by_club:
            by_club[club] = by_club.pop("")
        return by_club.get(club)
