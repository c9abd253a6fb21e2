"""The organiser's forms for courts and times."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.language.errors import Conflict
from tournaments.engine.scheduling.desk import Desk
from tournaments.engine.scheduling.periods import OPEN_WEEKS
from tournaments.engine.scheduling.replanning import check_days_of_breaks
from tournaments.models import Role
from tournaments.services.core import unsent
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.play import courts
from tournaments.services.storage import store
from tournaments.services.storage.halls import hall_at
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.frame.page import page, role_required
from tournaments.web.matches.changes import earlier_writes
from tournaments.web.timetable.desk import break_in_words
from tournaments.web.timetable.forms import PinForm, PlanForm
from tournaments.web.timetable.moments import local_text
from tournaments.web.timetable.times import match_line


@require_safe
@role_required(Role.ORGANISER)
def plan_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    courts.require_a_planner(actor)
    hall = hall_at(actor.place)
    form = PlanForm(old=hall.plan, zone=hall.zone)
    context = {
        "plan": form,
        "fields": form.when(),
        "zone": hall.zone,
        "open_weeks": OPEN_WEEKS,
    }
    return page(request, actor, "timetable/plan.html", context)


@action(Role.ORGANISER)
def save_plan(request: HttpRequest, actor: Actor) -> Outcome:
    courts.require_a_planner(actor)
    with locked(actor.place) as now:
        plan = PlanForm(request.POST, now.event.plan, now.hall.zone).plan()
        check_days_of_breaks(plan, now.hall.divisions, now.hall.zone)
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
        "form": PinForm(state.record.pins.get(key), hall.zone),
    }
    return page(request, actor, "timetable/pin.html", context)


@action(Role.ORGANISER)
def save_pin(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    if "unpin" in request.POST:
        return courts.pin(actor, key, None)
    with locked(actor.place) as now:
        form = PinForm(now.state.record.pins.get(key), now.hall.zone, request.POST)
        return courts.pin(actor, key, form.booking())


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
