"""Giving a lone tournament a second division."""

from dataclasses import replace

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.event.divisions import like_the_others
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.events import divisions
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.cleaning import cleaned
from tournaments.web.frame.page import page, role_required


class SecondDivisionForm(forms.Form):
    second = forms.CharField(label=gettext_lazy("The new division"), max_length=limits.NAME_LENGTH)
    first = forms.CharField(
        label=gettext_lazy("This tournament, as a division"), max_length=limits.NAME_LENGTH
    )
    title = forms.CharField(
        label=gettext_lazy("Name of the event"), max_length=limits.NAME_LENGTH, required=False
    )


@require_safe
@role_required(Role.ORGANISER)
def form(request: HttpRequest, actor: Actor) -> HttpResponse:
    initial = {"title": actor.division.name, "first": actor.division.name}
    context = {"form": SecondDivisionForm(initial=initial, label_suffix="")}
    return page(request, actor, "manage/second_division.html", context)


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> HttpResponse:
    typed = cleaned(SecondDivisionForm(request.POST))
    second = replace(like_the_others(store.record_of(actor.event)), name=typed["second"])
    event = divisions.add_a_second(actor, typed["title"], typed["first"], second).event
    return redirect("event_entries", event.public_id)
