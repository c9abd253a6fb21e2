"""The organiser's forms for divisions that are not drawn yet, and for their draw."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine.core.record import Settings
from tournaments.engine.event import drawing
from tournaments.engine.event.divisions import like_the_others, undrawn
from tournaments.engine.event.entries import oddity
from tournaments.engine.event.naming import suggests_pairs
from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.phrases import Joined
from tournaments.engine.settings.stages import CHAIN
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.events import divisions
from tournaments.services.storage import store
from tournaments.web.events.forms import DivisionForm, format_titles, length_fields
from tournaments.web.forms.actions import action
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.options.forms import fields_of


@require_safe
@role_required(Role.ORGANISER)
def division_form(request: HttpRequest, actor: Actor, key: str = "") -> HttpResponse:
    record = store.record_of(actor.event)
    division = undrawn(record, key) if key else like_the_others(record)
    context = {
        "key": key,
        "form": DivisionForm(division),
        **length_fields(fields_of(Settings("", "knockout", division.options))),
        "others": {k: d for k, d in record.in_order.items() if k != key and not d.is_drawn},
    }
    return page(request, actor, "events/division.html", context)


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor) -> Outcome:
    typed = DivisionForm(like_the_others(store.record_of(actor.event)), request.POST).division()
    return divisions.add(
        actor, replace(typed, is_for_pairs=typed.is_for_pairs or suggests_pairs(typed.name))
    )


@action(Role.ORGANISER)
def save(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    return divisions.change(actor, key, lambda old: DivisionForm(old, request.POST).division())


@action(Role.ORGANISER)
def remove(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    return divisions.remove(actor, key, into=request.POST.get("into", ""))


@require_safe
@role_required(Role.ORGANISER)
def draw_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Who would be in each draw, and who would be left out."""
    record, key = store.record_of(actor.event), request.GET.get("division", "")
    if key:
        undrawn(record, key)
    keys = (
        [key]
        if key
        else [each for each, division in record.in_order.items() if not division.is_drawn]
    )
    context = {
        "key": key,
        "lines": [_before_the_draw(record, each) for each in keys],
        "has_check_ins": any(person.is_present for person in record.people.values()),
    }
    return page(request, actor, "events/draw.html", context)


def _before_the_draw(record: EventRecord, key: str) -> Context:
    accepted = record.accepted_in(key)
    present = drawing.to_be_drawn(record, key, only_present=True)
    absent = [entry.entrant.name for id, entry in accepted.items() if id not in present]
    return {
        "division": record.divisions[key],
        "format": format_titles(CHAIN)[record.divisions[key].format],
        "entries": len(accepted),
        "present": len(present),
        "absent": Joined.few(absent, 12) if absent else None,
        "oddities": [
            Joined([entry.entrant.name, odd], ": ")
            for entry in accepted.values()
            if (odd := oddity(record.divisions[key], entry.entrant))
        ],
        "sign_ups": len(record.entries_in(key)) - len(accepted),
    }


@action(Role.ORGANISER)
def draw(request: HttpRequest, actor: Actor) -> Outcome:
    only_present = request.POST.get("who") == "present"
    return divisions.draw(actor, request.POST.get("division") or None, only_present=only_present)
