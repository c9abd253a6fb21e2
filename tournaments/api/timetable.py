"""The routes for courts and times."""

from ninja import Router

from tournaments.api.answers import StateOut, state_out
from tournaments.api.event_answers import EventOut, event_out
from tournaments.api.keys import ORGANISER, KeyedRequest
from tournaments.api.timetable_requests import OfficialIn, ScheduleIn, TimeIn
from tournaments.engine.language.errors import Refused
from tournaments.engine.scheduling.courts import courts_named
from tournaments.services.core.edits import locked
from tournaments.services.play import timetable
from tournaments.services.storage import store

router = Router()


@router.put("/tournaments/{id}/schedule", response=StateOut, auth=ORGANISER)
def set_schedule(request: KeyedRequest, id: str, body: ScheduleIn) -> StateOut:
    actor = request.auth
    timetable.require_a_planner(actor)
    with locked(actor.place) as now:
        timetable.set_plan(actor, body.plan(now.hall, id), body.consent(), afresh=body.replan)
    return state_out(store.load_latest(actor.division), actor)


@router.put("/events/{event}/schedule", response=EventOut, auth=ORGANISER)
def set_events_schedule(request: KeyedRequest, event: str, body: ScheduleIn) -> EventOut:
    actor = request.auth
    with locked(actor.place) as now:
        outcome = timetable.set_plan(actor, body.plan(now.hall), body.consent(), afresh=body.replan)
    return event_out(outcome.event)


@router.put("/tournaments/{id}/matches/{match}/time", response=StateOut, auth=ORGANISER)
def move_match(request: KeyedRequest, id: str, match: str, body: TimeIn) -> StateOut:
    actor = request.auth
    if body.starts_at is None:
        if body.court is not None:
            raise Refused("A match that is postponed with no date has no court.")
        return state_out(timetable.postpone(actor, match, body.consent()).snapshot, actor)
    with locked(actor.place) as now:
        court = None
        if body.court is not None:
            [court] = courts_named(now.hall.required_timetable().plan.courts, [body.court])
        outcome = timetable.move(actor, match, body.starts_at, court, body.consent())
    return state_out(outcome.snapshot, actor)


@router.put("/tournaments/{id}/matches/{match}/official", response=StateOut, auth=ORGANISER)
def choose_official(request: KeyedRequest, id: str, match: str, body: OfficialIn) -> StateOut:
    outcome = timetable.choose_official(request.auth, match, body.official)
    return state_out(outcome.snapshot, request.auth)
