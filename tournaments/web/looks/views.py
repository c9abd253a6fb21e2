"""The picker, and the stylesheets that carry a look."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from tournaments.engine.settings.look import Look, checked_look
from tournaments.models import Place, Role
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.themes import theme_of
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.headings import heading
from tournaments.web.forms.actions import action
from tournaments.web.frame.page import page, role_required
from tournaments.web.looks import stylesheet
from tournaments.web.looks.forms import LookForm

_A_MONTH = 30 * 24 * 60 * 60


@require_safe
@role_required(Role.ORGANISER)
def look(request: HttpRequest, actor: Actor) -> HttpResponse:
    current = heading.details_of(actor.place).look
    context = {"look_form": LookForm(initial=vars(current))}
    return page(request, actor, "looks/look.html", context)


@action(Role.ORGANISER)
def save_look(request: HttpRequest, actor: Actor) -> Outcome:
    with locked(actor.place) as now:
        form = LookForm(request.POST, vars(heading.details_of(now.place).look))
        chosen = _to_store(form.look(), actor.place)
        return heading.change_heading(actor, None, {"look": chosen})


def _to_store(chosen: Look, place: Place) -> Look:
    """A division that stores the default has its event's look, and follows that when it changes."""
    events = heading.events_details(place)
    if events and chosen == events.look:
        return Look()
    if events and chosen == Look():
        return replace(chosen, colour=theme_of(chosen).schemes[Medium.LIGHT].colour)
    return chosen


@require_safe
def page_stylesheet(request: HttpRequest, theme: str) -> HttpResponse:
    asked = checked_look(Look(theme, request.GET.get("colour", "")))
    return _css(stylesheet.for_a_page(asked.theme, asked.colour))


@require_safe
def samples_stylesheet(request: HttpRequest) -> HttpResponse:
    asked = checked_look(Look(colour=request.GET.get("colour", "")))
    return _css(stylesheet.for_samples(asked.colour))


def _css(text: str) -> HttpResponse:
    response = HttpResponse(text, "text/css; charset=utf-8")
    patch_cache_control(response, private=True, max_age=_A_MONTH)
    return response
