"""Announcing an event that has no entries yet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tournaments.engine.event.record import EventSettings
from tournaments.engine.language.errors import Refused
from tournaments.engine.settings.details import Details
from tournaments.models import Event, Role
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.events import founding
from tournaments.web.events.forms import AnnouncementForm
from tournaments.web.frame.problems import is_htmx
from tournaments.web.heading.forms import HeadingForm
from tournaments.web.http.http_status import status_of
from tournaments.web.links import grants
from tournaments.web.options.forms import time_zone_of


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def announce(request: HttpRequest) -> HttpResponse:
    typed = request.POST or None
    context: dict[str, object] = {
        "fields": typed,
        "form": AnnouncementForm(typed),
        "heading": HeadingForm(typed),
    }
    status = 200
    if request.method == "POST":
        try:
            event = _create(request)
        except Refused as error:
            if is_htmx(request):
                raise
            context["error"], status = error.phrase, status_of(error)
        else:
            grants.grant(request, event, Role.ORGANISER)
            return redirect("event_entries", event.public_id)
    return render(request, "events/announce.html", context, status=status)


def _create(request: HttpRequest) -> Event:
    form = request.POST
    listed = [(division, ()) for division in AnnouncementForm(form).listed()]
    details = Details(**HeadingForm(form).values())
    record = founding.drafted(
        EventSettings(form.get("title", ""), time_zone_of(form), details, is_sign_up_open=True),
        listed,
    )
    spend(request, Allowance.CREATE)
    return founding.create(record, draws=False)
