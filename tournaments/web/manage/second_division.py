"""Giving a lone tournament a second division."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.engine.event.divisions import like_the_others
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.events import divisions
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.questions import consent
from tournaments.web.frame.page import page, role_required
from tournaments.web.links import grants
from tournaments.web.manage.forms import SecondDivisionForm


@require_safe
@role_required(Role.ORGANISER)
def form(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {"title": actor.division.name, "first": actor.division.name}
    context = {"form": SecondDivisionForm(initial=initial)}
    return page(request, actor, "manage/second_division.html", context)


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> HttpResponse:
    typed = SecondDivisionForm(request.POST).values()
    second = replace(like_the_others(store.record_of(actor.event)), name=typed["second"])
    event = divisions.add_a_second(
        actor, typed["title"], typed["first"], second, consent(request)
    ).event
    grants.grant(request, event, Role.ORGANISER)
    return redirect("event_entries", event.public_id)
