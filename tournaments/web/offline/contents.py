"""Which pages a snapshot holds. Any public live page can be listed here, by its route."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.urls import reverse

from tournaments.engine.formats import format_named
from tournaments.engine.language.phrases import Phrase
from tournaments.models import Event, Place
from tournaments.services.storage import halls, seasons, store
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import Subject

_LATEST_NIGHTS = 6  # of a season, whose own pages it holds


@dataclass(frozen=True)
class Page:
    place: Place
    subject: Subject
    path: str
    title: Phrase | None  # of its tab, if it has one


@dataclass(frozen=True)
class Contents:
    tabs: list[Page]  # the file opens on the first
    # Sets of pages that links lead to, the most needed first. Each is held whole, if it fits.
    further: list[list[Page]]


def contents_of(place: Place) -> Contents:
    if isinstance(place, Event):
        return _of_a_season(place) if place.is_a_season else _of_an_event(place)
    snapshot = store.load(place)
    tabs = _tabs_of_a_draw(snapshot)
    if place.has_timetable:
        tabs.insert(-1, _page(place, snapshot, "timetable", title=Phrase("Times")))
    tabs.append(_page(place, snapshot, "prizes", title=Phrase("Prizes")))
    return Contents(tabs, [_team_matches([snapshot]), _entrants([snapshot])])


def _of_an_event(event: Event) -> Contents:
    hall = halls.event_hall(event)
    titles = {"event": Phrase("Overview")}
    if hall.plan:
        titles["event_timetable"] = Phrase("Times")
    titles["event_people"] = Phrase("People")
    if len(hall.snapshots) < len(hall.event.divisions):
        titles["event_entries"] = Phrase("Entries")
    titles["event_prizes"] = Phrase("Prizes")
    tabs = [_page(event, hall, route, title=title) for route, title in titles.items()]
    # Read anew: the hall's own can hold an older row of the event, and so an older heading.
    rows = {row.public_id: row for row in event.divisions.filter(is_drawn=True)}
    drawn = [store.load(rows[key]) for key in hall.positions if key in rows]
    # Where the pages follow one another, the draws come straight after the overview.
    tabs[1:1] = [page for snapshot in drawn for page in _tabs_of_a_draw(snapshot)]
    people = [_page(event, hall, "event_person", id) for id in hall.event.people]
    return Contents(tabs, [_team_matches(drawn), people, _entrants(drawn)])


def _of_a_season(event: Event) -> Contents:
    season = seasons.read(event)
    titles = {
        "event": Phrase("Table"),
        "event_nights": Phrase("Nights"),
        "event_members": Phrase("Members"),
    }
    tabs = [_page(event, season, route, title=title) for route, title in titles.items()]
    latest = event.divisions.filter(public_id__in=list(season.nights)[-_LATEST_NIGHTS:])
    drawn = store.load_all(list(latest.order_by("-position")))
    tabs += [page for snapshot in drawn for page in _tabs_of_a_draw(snapshot)]
    members = [_page(event, season, "event_person", id) for id in season.record.people]
    return Contents(tabs, [members, _team_matches(drawn), _entrants(drawn)])


def _tabs_of_a_draw(snapshot: Snapshot) -> list[Page]:
    division = snapshot.division
    titles = {
        "board": format_named(division.format).board_title,
        "matches": Phrase("Matches"),
        "standings": Phrase("Standings"),
        "entrants": Phrase("Entrants"),
    }
    return [_page(division, snapshot, route, title=title) for route, title in titles.items()]


def _team_matches(drawn: Iterable[Snapshot]) -> list[Page]:
    return [
        _page(snapshot.division, snapshot, "team_match", match.key)
        for snapshot in drawn
        for match in snapshot.state.matches.values()
        if match.rubbers and match.is_playable
    ]


def _entrants(drawn: Iterable[Snapshot]) -> list[Page]:
    return [
        _page(snapshot.division, snapshot, "entrant", id)
        for snapshot in drawn
        for id in snapshot.state.entrants
    ]


def _page(
    place: Place, subject: Subject, route: str, *arguments: object, title: Phrase | None = None
) -> Page:
    return Page(place, subject, reverse(route, args=[place.public_id, *arguments]), title)
