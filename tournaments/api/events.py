"""The routes under /api/v1/events."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status

from tournaments.api import answers
from tournaments.api.answers import ChangedOut
from tournaments.api.event_answers import CreatedEventOut, EventOut, created_event_out, event_out
from tournaments.api.event_requests import (
    CallIn,
    DrawIn,
    EntryIn,
    EventIn,
    NewDivisionIn,
    PresenceIn,
    SamenessIn,
)
from tournaments.api.keys import ORGANISER, SCORER, KeyedRequest, event_reader
from tournaments.api.requests import EventChangeIn, HeadingIn, UndoIn
from tournaments.engine.event.record import EventSettings
from tournaments.engine.language.errors import Conflict
from tournaments.engine.scheduling.courts import courts_named
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.prize_rules import USUAL_RULES
from tournaments.services.core import undo
from tournaments.services.core.consent import Consent
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.entries import entries, people
from tournaments.services.events import divisions, founding
from tournaments.services.headings import heading
from tournaments.services.play import courts
from tournaments.services.storage import finding
from tournaments.services.storage.halls import event_hall
from tournaments.web.http import downloads

router = Router()


@router.post("", response={201: CreatedEventOut})
def create_event(request: HttpRequest, body: EventIn) -> Status[CreatedEventOut]:
    spend(request, Allowance.CREATE)
    details = Details(**(body.details or HeadingIn()).changes())
    listed = [division.listed() for division in body.divisions]
    prizes = USUAL_RULES.for_a_season() if body.season else USUAL_RULES
    settings = EventSettings(body.name, body.time_zone, details, prizes=prizes)
    record = founding.drafted(settings, listed)
    return Status(201, created_event_out(request, founding.create(record, draws=body.draw)))


@router.get("/{event}", response=EventOut)
def read_event(request: HttpRequest, response: HttpResponse, event: str) -> EventOut:
    answers.let_other_sites_read(response)
    return event_out(finding.find_event(event))


@router.patch("/{event}", response=EventOut, auth=ORGANISER)
def change_event(request: KeyedRequest, event: str, body: EventChangeIn) -> EventOut:
    return event_out(heading.change_heading(request.auth, body.name, body.changes()).event)


@router.post("/{event}/calls", response=ChangedOut, auth=SCORER)
def call_match(request: KeyedRequest, event: str, body: CallIn) -> ChangedOut:
    """The scorer key may call only if the schedule has `scorers_call`."""
    actor, hall = request.auth, event_hall(request.auth.event)
    actor.require_a_caller(hall.plan)
    title, drawn = hall.event.division(body.division).title, hall.snapshot_of(body.division)
    if drawn is None:
        raise Conflict("{division} is not drawn yet.", division=title)
    court = None
    if body.court is not None:
        [court] = courts_named(hall.plan.courts if hall.plan else (), [body.court])
    outcome = courts.call(
        actor.in_division(drawn.division), body.match, court, waives_rest=body.waive_rest
    )
    return answers.changed_out(
        replace(outcome, changed=[outcome.snapshot.state.match(body.match)]), request.auth
    )


@router.post("/{event}/divisions", response={201: EventOut}, auth=ORGANISER)
def add_division(request: KeyedRequest, event: str, body: NewDivisionIn) -> Status[EventOut]:
    """In a season it is the next night."""
    details = Details(**(body.details or HeadingIn()).changes())
    outcome = divisions.add_with_entries(request.auth, body.listed(), details, draws=body.draw)
    return Status(201, event_out(outcome.event))


@router.post("/{event}/entries", response={201: EventOut}, auth=ORGANISER)
def add_entry(request: KeyedRequest, event: str, body: EntryIn) -> Status[EventOut]:
    """In a division that is not drawn yet."""
    return Status(201, event_out(entries.add(request.auth, body.division, body.entrant()).event))


@router.put("/{event}/people/{person}/presence", response=EventOut, auth=SCORER)
def check_in(request: KeyedRequest, event: str, person: int, body: PresenceIn) -> EventOut:
    return event_out(people.check_in(request.auth, person, is_present=body.present).event)


@router.post("/{event}/namesakes", response=EventOut, auth=ORGANISER)
def settle_namesakes(request: KeyedRequest, event: str, body: SamenessIn) -> EventOut:
    """One person who is not the `same` becomes a person for each of their entries."""
    consent = Consent(body.confirm)
    return event_out(
        people.settle(request.auth, body.people, consent, are_the_same=body.same).event
    )


@router.post("/{event}/draw", response=EventOut, auth=ORGANISER)
def draw_divisions(request: KeyedRequest, event: str, body: DrawIn | None = None) -> EventOut:
    body = body or DrawIn()
    return event_out(
        divisions.draw(request.auth, body.division, only_present=body.only_present).event
    )


@router.post("/{event}/undo", response=EventOut, auth=SCORER)
def undo_in_event(request: KeyedRequest, event: str, body: UndoIn | None = None) -> EventOut:
    """By default the latest change in force, in the event or in any of its divisions."""
    body = body or UndoIn()
    return event_out(undo.undo(request.auth, body.revision, Consent(body.confirm)).event)


@router.get("/{event}/export.json", auth=ORGANISER)
def export_events_backup(request: KeyedRequest, event: str) -> HttpResponse:
    return downloads.export(request.auth, "json")


@router.get("/{event}/export.xlsx")
def export_workbook(request: HttpRequest, event: str) -> HttpResponse:
    return downloads.export(event_reader(request, event), "xlsx")
