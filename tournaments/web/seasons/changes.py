"""The organiser's form for a member."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.engine.event.members import merges_with
from tournaments.engine.event.record import EventPerson
from tournaments.engine.formats.setup import plain_rating
from tournaments.engine.language.text import clean
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.seasons import members
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.questions import Question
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
        old = now.event.person(id)
        typed = MemberForm(request.POST, _stored(old)).values()
        season, name = (
            now.event.with_people({id: replace(old, club=typed["club"])}),
            clean(typed["name"]),
        )
        if name != old.name and merges_with(season, id, name) and "whose_name" not in request.POST:
            raise Question(
                "seasons/same_member.html", {"change": f"{old.name} → {name}", "merged": [name]}
            )
        outcome = members.change(actor, id, **typed)
    # If they have become one with another member, their page has gone.
    return outcome if id in store.record_of(outcome.event).people else _to_the_members(actor)


@action(Role.ORGANISER)
def remove(request: HttpRequest, actor: Actor, id: int) -> HttpResponse:
    members.remove(actor, id)
    return _to_the_members(actor)


def _to_the_members(actor: Actor) -> HttpResponse:
    return redirect("event_members", actor.event.public_id)
