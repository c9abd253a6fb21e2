"""The page of prizes, for a tournament and for an event."""

from django.http import HttpRequest

from tournaments.engine.prizes.certificates import now_wrong
from tournaments.engine.standings.tables import RankedTable
from tournaments.services.core.access import Actor
from tournaments.services.storage import printed
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.prizes.tables import place_lists, still_to_come
from tournaments.web.standings.tables import drawn, to_settle

_LATEST_NIGHTS = 8


@live_view("prizes/prizes.html", shows_times=True)
def prizes(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    """A division's page leaves the club table and the season to its event's."""
    hall = hall_of(snapshot)
    return {
        **_for_the_organiser(hall, actor),
        "divisions": [_division(hall, snapshot.division.public_id)],
        "clubs": _drawn(hall.prizes.club_table()) if hall.event.is_lone else None,
    }


@live_view("prizes/prizes.html")
def events_prizes(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    divisions = [
        {**_division(hall, key), "title": hall.event.divisions[key].title}
        for key in hall.prizes.divisions
    ]
    return {
        **_for_the_organiser(hall, actor),
        "divisions": [each for each in divisions if each["lists"]],
        "unfinished": [each for each in divisions if not each["lists"]],
        "clubs": _drawn(hall.prizes.club_table()),
        "season": _drawn(hall.prizes.season.described(_LATEST_NIGHTS)),
    }


def _drawn(table: RankedTable | None) -> Context | None:
    return drawn(table) if table else None


def _division(hall: Hall, key: str) -> Context:
    places = hall.prizes.divisions[key]
    return {
        "id": key,
        "lists": place_lists(places),
        "to_come": still_to_come(places),
        "ties": to_settle(places.state, places.ties_to_settle),
    }


def _for_the_organiser(hall: Hall, actor: Actor) -> Context:
    if not actor.organises:
        return {}
    wrong = printed.wrong_in(hall, actor.place)
    return {"may_rule": actor.at_event.organises, "wrong": now_wrong(wrong) if wrong else None}
