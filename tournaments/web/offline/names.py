"""Whom a snapshot's search can find, and where it leads for each."""

from collections.abc import Iterable, Mapping

from django.urls import reverse

from tournaments.engine.season.season import Season
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.page import Context
from tournaments.web.offline.contents import Page


def names_in(first: Page, anchors: Mapping[str, str]) -> list[Context]:
    """They are found by the same words as on the live pages."""
    if isinstance(first.subject, Hall):
        return _people(first.subject, first.place.public_id, anchors)
    if isinstance(first.subject, Season):
        return _members(first.subject, first.place.public_id, anchors)
    return _entrants(first.subject, anchors)


def _people(hall: Hall, event: str, anchors: Mapping[str, str]) -> list[Context]:
    keys = list(hall.positions)

    def found(id: int) -> Context:
        person = hall.event.people[id]
        seats = ((keys[position], entrant) for position, entrant in hall.seats_of(id))
        return {
            "name": person.name,
            "club": person.club,
            "tag": hall.event.short_names_of(id),
            **_leads(reverse("event_person", args=[event, id]), seats, anchors),
        }

    return list(map(found, hall.event.in_the_alphabet))


def _members(season: Season, event: str, anchors: Mapping[str, str]) -> list[Context]:
    def found(id: int) -> Context:
        member, entries = season.record.people[id], season.record.entries_by_person[id].values()
        seats = ((entry.division, entry.entrant.id) for entry in entries)
        leads = _leads(reverse("event_person", args=[event, id]), seats, anchors)
        return {"name": member.name, "club": member.club, **leads}

    return list(map(found, season.record.in_the_alphabet))


def _entrants(snapshot: Snapshot, anchors: Mapping[str, str]) -> list[Context]:
    key = snapshot.division.public_id
    return [
        {
            "name": entrant.name,
            "club": entrant.club,
            "players": " ".join(member.name for member in entrant.members),
            **_leads(reverse("entrant", args=[key, entrant.id]), [(key, entrant.id)], anchors),
        }
        for entrant in snapshot.state.record.by_seed()
    ]


def _leads(own_page: str, seats: Iterable[tuple[str, int]], anchors: Mapping[str, str]) -> Context:
    """To their own page or, where those did not fit, to their rows in the lists of matches."""
    if own_page in anchors:
        return {"page": anchors[own_page]}
    lists = ((reverse("matches", args=[division]), entrant) for division, entrant in seats)
    return {"seats": [(anchors[path], entrant) for path, entrant in lists if path in anchors]}
