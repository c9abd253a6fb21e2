"""Changing the heading and the logo, and the logo itself."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.errors import NotFound, Refused
from tournaments.models import Role
from tournaments.services import heading, store
from tournaments.services.access import Actor
from tournaments.services.rate_limits import Allowance, spend
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action
from tournaments.views.forms.merging import merged_form, shown
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.heading.heading_form import heading_fields, read_heading, texts_of

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
@tournament_view(Role.ORGANISER)
def heading_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    snapshot = store.load(actor.tournament)
    context = {"fields": texts_of(snapshot), "shown": shown(heading_fields(snapshot))}
    return page(request, actor, "heading/edit.html", context)


@action(Role.ORGANISER)
def save_heading(request: HttpRequest, actor: Actor) -> Outcome:
    with merged_form(request, actor, heading_fields) as form:
        return heading.change_heading(actor, None, read_heading(form))


@require_safe
@tournament_view(Role.ORGANISER)
def logo_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    return page(
        request, actor, "heading/logo.html", {"limit": limits.LOGO_BYTES // limits.MEGABYTE}
    )


@action(Role.ORGANISER)
def save_logo(request: HttpRequest, actor: Actor) -> Outcome:
    spend(request, Allowance.READ_LIST)
    if not (upload := request.FILES.get("file")):
        raise Refused("Choose a file first.")
    return heading.set_logo(actor, upload.read(limits.LOGO_BYTES + 1))


@action(Role.ORGANISER)
def remove_logo(request: HttpRequest, actor: Actor) -> Outcome:
    return heading.set_logo(actor, None, in_place_of=request.POST.get("shown_logo"))


@require_safe
def logo(request: HttpRequest, public_id: str) -> HttpResponse:
    if not (found := heading.logo_of(store.find(public_id))):
        raise NotFound("This tournament has no logo.")
    response = HttpResponse(found.png, "image/png", headers={"X-Robots-Tag": "noindex"})
    is_named = request.GET.get("v") == found.digest
    patch_cache_control(response, private=True, max_age=_A_MONTH if is_named else 0)
    return response
