"""The organiser's forms for courts and times."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.core.record import Booking
from tournaments.engine.language.errors import Conflict
from tournaments.engine.scheduling.desk import Desk
from tournaments.engine.scheduling.periods import OPEN_WEEKS
from tournaments.engine.scheduling.replanning import check_days_of_breaks
from tournaments.models import Role
from tournaments.services.core import unsent
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Locked, Outcome
from tournaments.services.play import courts
from tournaments.services.storage import store
from tournaments.services.storage.halls import hall_at
from tournaments.web.forms.actions import action
from tournaments.web.forms.fields import whole_number
from tournaments.web.forms.merging import Field, merged_form, shown
from tournaments.web.frame.page import page, role_required
from tournaments.web.matches.changes import earlier_writes
from tournaments.web.timetable import timetable_form
from tournaments.web.timetable.desk import break_in_words
from tournaments.web.timetable.moments import local_text, read_moment
from tournaments.web.timetable.times import match_line


@require_safe
@role_required(Role.ORGANISER)
def plan_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    courts.require_a_planner(actor)
    hall = hall_at(actor.place)
    context = {
        "fields": timetable_form.fields_of(hall.plan, hall.zone),
        "shown": shown(timetable_form.plan_fields(hall.plan, hall.zone)),
        "zone": hall.zone,
        "open_weeks": OPEN_WEEKS,
    }
    return page(request, actor, "timetable/plan.html", context)


@action(Role.ORGANISER)
def save_plan(request: HttpRequest, actor: Actor) -> Outcome:
    courts.require_a_planner(actor)
    hall = hall_at(actor.place)

    def fields(now: Locked) -> list[Field]:
        return timetable_form.plan_fields(now.event.plan, hall.zone)

    with merged_form(request, actor, fields) as form:
        plan = timetable_form.read_plan(form, hall.zone)
        check_days_of_breaks(plan, hall.divisions, hall.zone)
        return courts.set_plan(actor, plan)


@require_safe
@role_required(Role.ORGANISER)
def pin_form(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    hall = hall_at(actor.division)
    fixture = hall.fixtures_of(actor.division, [key]).get(key)
    if not (fixture and hall.timetable):
        raise Conflict("Set the courts and times first.")
    plan, state = hall.timetable.plan, fixture.division.state
    context = {
        "fixture": fixture,
        "called": wording.called(fixture.match, fixture.division.short_name),
        "meeting": wording.meeting(state, fixture.match),
        "at": local_text(fixture.starts_at, hall.zone),
        "courts": [plan.court_name(court + 1) for court in range(len(plan.courts))],
        "has_pin": key in state.record.pins,
        "shown": shown(timetable_form.pin_fields(state.record.pins.get(key), hall.zone)),
    }
    return page(request, actor, "timetable/pin.html", context)


@action(Role.ORGANISER)
def save_pin(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    if "unpin" in request.POST:
        return courts.pin(actor, key, None)

    def fields(now: Locked) -> list[Field]:
        return timetable_form.pin_fields(now.state.record.pins.get(key), zone)

    zone = hall_at(actor.division).zone
    with merged_form(request, actor, fields) as form:
        at = read_moment(form.get("at", ""), zone)
        return courts.pin(actor, key, Booking(whole_number(form.get("court", "")), at))


@require_safe
@role_required(Role.SCORER)
def call_form(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    """Every free court, where the desk itself offers one."""
    hall = hall_at(actor.division)
    actor.require_a_caller(hall.plan)
    if not hall.timetable:
        raise Conflict("Set the courts and times first.")
    match = store.load(actor.division).state.match(key).on_courts[0]
    id, desk = hall.id_of(actor.division, match.key), Desk(hall.timetable, timezone.now())
    context = {
        "line": match_line(hall, id),
        "hindrance": desk.hindrance(id),
        "pause": break_in_words(hall, desk),
        "free_courts": [
            (court, hall.timetable.plan.court_name(court)) for court in desk.free_courts
        ],
    }
    return page(request, actor, "timetable/call.html", context)


@action(Role.SCORER)
def call(request: HttpRequest, actor: Actor) -> Outcome:
    """`tap` is the match, then its court unless it is taken off, then "waive" to skip a rest."""
    key, _, rest = request.POST.get("tap", "").partition(" ")
    court, _, waiver = rest.partition(" ")
    unsent.supersede(actor, earlier_writes(request))
    return courts.call(
        actor, key, whole_number(court) if court else None, waives_rest=waiver == "waive"
    )
