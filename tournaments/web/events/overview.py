"""An event's first page: what needs attention, its divisions, and what is on each court."""

from django.http import HttpRequest

from tournaments.engine.event.naming import short_name_beside
from tournaments.engine.event.record import EventDivision
from tournaments.engine.language.phrases import Counted, Joined
from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.web.board.content import podium, progress
from tournaments.web.board.now import by_the_clock
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.seasons.views import table
from tournaments.web.timetable.attention import attention
from tournaments.web.timetable.times import courts_now


@live_view("events/overview.html", around="events/overview_page.html", in_a_season=table)
def overview(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return {
        "attention": attention(hall, actor),
        "people": Counted("{count} person", "{count} people", len(hall.event.people)),
        "divisions": [_card(hall, actor, key) for key in hall.event.in_order],
        "now_and_next": [] if actor.scores else by_the_clock(hall),
        "courts": courts_now(hall) if actor.scores else [],
        "has_plan": hall.plan is not None,
        "is_over": len(hall.snapshots) == len(hall.event.divisions) > 0
        and all(snapshot.state.is_finished for snapshot in hall.snapshots),
    }


def size_of(division: EventDivision, entries: int) -> Counted:
    if division.is_for_pairs:
        return Counted("{count} pair", "{count} pairs", entries)
    return Counted("{count} entrant", "{count} entrants", entries)


def _card(hall: Hall, actor: Actor, key: str) -> Context:
    division, drawn = hall.event.divisions[key], hall.snapshot_of(key)
    count = len(drawn.state.entrants if drawn else hall.event.accepted_in(key))
    card = {
        "division": division,
        "short_name": short_name_beside(division.title, division.short_name),
        "entries": size_of(division, count),
        "url": f"/t/{key}/" if drawn else f"{actor.event.get_absolute_url()}entries/#{key}",
    }
    if not drawn:
        return card
    firsts = [(place, name) for rank, place, name in podium(drawn.state) if rank == 1]
    if firsts:
        card |= {"won": firsts[0][0], "winners": Joined.few([name for _, name in firsts], 3)}
    return card | progress(drawn.state)
