"""Deleting a tournament or an event, and the list of those that can be brought back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tournaments.models import Deleted, Event, Role
from tournaments.services.backups import trash
from tournaments.services.core.access import Actor
from tournaments.web.frame.page import page, role_required
from tournaments.web.http import this_computer
from tournaments.web.links import grants

_METHODS = ["GET", "HEAD", "POST"]


@require_http_methods(_METHODS)
@role_required(Role.ORGANISER)
def delete(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method != "POST" or "sure" not in request.POST:
        return page(request, actor, "manage/delete.html", {})
    trash.back_up_first()
    trash.delete(actor, for_good=request.POST["sure"] == "for_good")
    its_event = Event.objects.filter(pk=actor.event.pk).first()
    return redirect(its_event or "maker")


def within_reach(request: HttpRequest) -> list[Deleted]:
    if this_computer.is_its_owner(request):
        return list(trash.everything())
    return trash.organised_with(grants.held_by(request))


@require_http_methods(_METHODS)
@never_cache
def deleted(request: HttpRequest) -> HttpResponse:
    rows = within_reach(request)
    if request.method != "POST":
        context = {
            "rows": [(row, _name_in_forms(row), trash.kept_until(row)) for row in rows],
            "deleted_events": [row.public_id for row in rows if row.kind != row.Kind.TOURNAMENT],
        }
        return render(request, "computer/deleted.html", context)
    wanted = request.POST.get("bring_back") or request.POST.get("erase")
    row = next((row for row in rows if _name_in_forms(row) == wanted), None)
    if row is None:
        raise trash.gone()
    if "bring_back" not in request.POST:
        trash.erase(row)
        return redirect("deleted")
    place = trash.bring_back(row, request.session.get("device", ""))
    if isinstance(place, Event) or not grants.actor_at(request, place).organises:
        grants.grant(request, place, Role.ORGANISER)
    return redirect(place)


def _name_in_forms(row: Deleted) -> str:
    """After a restore, its number alone could be another's."""
    return f"{row.public_id}.{row.pk}"
