"""The organiser's form for a member."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.engine.event.record import EventPerson
from tournaments.engine.formats.setup import plain_rating
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.seasons import members
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.seasons.forms import MemberForm
from tournaments.web.seasons.views import season_at


@require_safe
@role_required(Role.ORGANISER)
def member_form(request: HttpRequest, actor: Actor, id: int | None = None) -> HttpResponse:
    season = season_at(actor)
    context: Context = {"form": MemberForm()}
    if id is not None:
        member = season.record.person(id)
        form = MemberForm(initial=_stored(member))
        form.fields["rating"].widget.attrs["placeholder"] = round(season.start[id])
        has_come = bool(season.record.entries_by_person[id])
        context = {"form": form, "id": id, "member": member, "has_come": has_come}
    return page(request, actor, "seasons/member_form.html", context)


def _stored(member: EventPerson) -> Context:
    return {**vars(member), "rating": plain_rating(member.rating)}


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> Outcome:
    return members.add(actor, **MemberForm(request.POST).values())


@action(Role.ORGANISER)
def save(request: HttpRequest, actor: Actor, id: int) -> Outcome | HttpResponse:
    with locked(actor.place) as now:
        typed = MemberForm(request.POST, _stored(now.event.person(id))).values()
        outcome = members.change(actor, id, **typed)
    # If they have become one with another member, their page has gone.
    return outcome if id in store.record_of(outcome.event).people else _to_the_members(actor)


@action(Role.ORGANISER)
def remove(request: HttpRequest, actor: Actor, id: int) -> HttpResponse:
    members.remove(actor, id)
    return _to_the_members(actor)


def _to_the_members(actor: Actor) -> HttpResponse:
    return redirect("event_members", actor.event.public_id)
