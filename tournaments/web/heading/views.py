"""Changing the heading and the logo, and the logo itself."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.language.errors import NotFound, Refused
from tournaments.files.backup import stored
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.headings import heading
from tournaments.services.storage import finding
from tournaments.web.forms.actions import action
from tournaments.web.frame.page import page, role_required
from tournaments.web.heading.forms import HeadingForm
from tournaments.web.links.grants import kind_at

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
@role_required(Role.ORGANISER)
def heading_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    details = stored.DETAILS.load(actor.place.details)
    context = {"heading": HeadingForm(initial=vars(details))}
    return page(request, actor, "heading/edit.html", context)


@action(Role.ORGANISER)
def save_heading(request: HttpRequest, actor: Actor) -> Outcome:
    with locked(actor.place) as now:
        form = HeadingForm(request.POST, vars(now.own_record.settings.details))
        return heading.change_heading(actor, None, form.values())


@require_safe
@role_required(Role.ORGANISER)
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
    place = finding.find(kind_at(request), public_id)
    if not (found := heading.logo_of(place)):
        raise NotFound("There is no logo here.")
    response = HttpResponse(found.png, "image/png", headers={"X-Robots-Tag": "noindex"})
    is_named = request.GET.get("v") == found.digest
    patch_cache_control(response, private=True, max_age=_A_MONTH if is_named else 0)
    return response
