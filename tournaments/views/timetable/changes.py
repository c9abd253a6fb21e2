"""The organiser's forms for courts and times."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.courts.timing import Booking
from tournaments.engine.errors import Conflict
from tournaments.models import Role
from tournaments.services import courts, store, unsent
from tournaments.services.access import Actor
from tournaments.services.halls import Hall, hall_of
from tournaments.services.store import Snapshot
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action
from tournaments.views.forms.fields import whole_number
from tournaments.views.forms.merging import Field, merged_form, shown
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.matches.changes import earlier_writes
from tournaments.views.timetable import timetable_form


def _hall(actor: Actor) -> Hall:
    return hall_of(store.load(actor.tournament))


@require_safe
@tournament_view(Role.ORGANISER)
def plan_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = _hall(actor)
    context = {
        "fields": timetable_form.fields_of(hall.plan, hall.zone),
        "shown": shown(timetable_form.plan_fields(hall.plan, hall.zone)),
        "zone": hall.zone,
    }
    return page(request, actor, "timetable/plan.html", context)


@action(Role.ORGANISER)
def save_plan(request: HttpRequest, actor: Actor) -> Outcome:
    def fields(snapshot: Snapshot) -> list[Field]:
        return timetable_form.plan_fields(hall_of(snapshot).plan, zone)

    zone = _hall(actor).zone
    with merged_form(request, actor, fields) as form:
        return courts.set_plan(actor, timetable_form.read_plan(form, zone))


@require_safe
@tournament_view(Role.ORGANISER)
def pin_form(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    hall = _hall(actor)
    fixture = hall.fixtures_of(actor.tournament, [key]).get(key)
    if not (fixture and hall.timetable):
        raise Conflict("Set the courts and times first.")
    plan, state = hall.timetable.plan, fixture.division.state
    context = {
        "fixture": fixture,
        "meeting": wording.meeting(state, fixture.match),
        "at": timetable_form.local_text(fixture.starts_at, hall.zone),
        "courts": [plan.court_name(court + 1) for court in range(len(plan.courts))],
        "has_pin": key in state.record.pins,
        "shown": shown(timetable_form.pin_fields(state.record.pins.get(key), hall.zone)),
    }
    return page(request, actor, "timetable/pin.html", context)


@action(Role.ORGANISER)
def save_pin(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    if "unpin" in request.POST:
        return courts.pin(actor, key, None)

    def fields(snapshot: Snapshot) -> list[Field]:
        return timetable_form.pin_fields(snapshot.state.record.pins.get(key), zone)

    zone = _hall(actor).zone
    with merged_form(request, actor, fields) as form:
        at = timetable_form.read_moment(form.get("at", ""), zone)
        return courts.pin(actor, key, Booking(whole_number(form.get("court", "")), at))


@action(Role.ORGANISER)
def call(request: HttpRequest, actor: Actor) -> Outcome:
    key, _, court = request.POST.get("tap", "").partition(" ")
    unsent.supersede(actor, earlier_writes(request))
    return courts.call(actor, key, whole_number(court) if court else None)
