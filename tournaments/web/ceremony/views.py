"""The ceremony for the maker's draw and for a redraw. Neither stores anything."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from tournaments.engine.core.state import State
from tournaments.engine.formats import setup, state_of
from tournaments.models import Role
from tournaments.printing.jobs.choices import Choices
from tournaments.printing.jobs.job import draft_job
from tournaments.services.core.access import Actor
from tournaments.services.play import settings
from tournaments.services.storage import store
from tournaments.web.ceremony.stage import stage
from tournaments.web.forms.merging import merged
from tournaments.web.forms.questions import carried_on
from tournaments.web.frame.page import role_required
from tournaments.web.maker.draft import Draft
from tournaments.web.manage.forms import redraw_fields
from tournaments.web.options.forms import read_settings
from tournaments.web.printing.delivery import deliver_draft


@require_POST
def for_the_maker(request: HttpRequest) -> HttpResponse:
    ladder_url = reverse("draft_document", args=["pdf"]) + "?document=ladder"
    return _ceremony(request, request.POST, Draft(request.POST).checked().drawn, ladder_url)


@require_safe
@role_required(Role.ORGANISER)
def for_a_redraw(request: HttpRequest, actor: Actor) -> HttpResponse:
    ladder_url = reverse("redraw_ladder", args=[actor.division.public_id])
    return _ceremony(request, request.GET, _redrawn(request, actor), ladder_url)


@require_safe
@role_required(Role.ORGANISER)
def ladder_of_a_redraw(request: HttpRequest, actor: Actor) -> HttpResponse:
    return deliver_draft(request, draft_job(_redrawn(request, actor), Choices("ladder")), "pdf")


def _redrawn(request: HttpRequest, actor: Actor) -> State:
    snapshot = store.load(actor.division)
    wanted = read_settings(merged(request.GET, redraw_fields(snapshot)))
    record = settings.as_wanted(snapshot.state.record, wanted.format, wanted.options)
    return state_of(setup.redraw(record))


def _ceremony(
    request: HttpRequest, fields: QueryDict, state: State, ladder_url: str
) -> HttpResponse:
    context = {
        **stage(state, fields.get("way", "")),
        "ladder_url": ladder_url,
        "sent": carried_on(fields),
    }
    return render(request, "ceremony/ceremony.html", context)
