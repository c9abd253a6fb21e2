"""The organiser's forms for courts and times."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.courts.timing import Booking
from tournaments.engine.errors import Conflict
from tournaments.models import Role
from tournaments.services import courts, store
from tournaments.services.access import Actor
from tournaments.services.halls import Hall, hall_of
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action
from tournaments.views.forms.fields import whole_number
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.timetable import timetable_form


def _hall(actor: Actor) -> Hall:
    return hall_of(store.load(actor.tournament))


@require_safe
@tournament_view(Role.ORGANISER)
def plan_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = _hall(actor)
    fields = timetable_form.fields_of(hall.timetable.plan if hall.timetable else None, hall.zone)
    return page(request, actor, "timetable/plan.html", {"fields": fields, "zone": hall.zone})


@action(Role.ORGANISER)
def save_plan(request: HttpRequest, actor: Actor) -> Outcome:
    return courts.set_plan(actor, timetable_form.read_plan(request.POST, _hall(actor).zone))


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
    }
    return page(request, actor, "timetable/pin.html", context)


@action(Role.ORGANISER)
def save_pin(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    if "unpin" in request.POST:
        return courts.pin(actor, key, None)
    at = timetable_form.read_moment(request.POST.get("at", ""), _hall(actor).zone)
    return courts.pin(actor, key, Booking(whole_number(request.POST.get("court", "")), at))


@action(Role.ORGANISER)
def call(request: HttpRequest, actor: Actor) -> Outcome:
    key, _, court = request.POST.get("tap", "").partition(" ")
    return courts.call(actor, key, whole_number(court) if court else None)
