"""Changing the prizes' rules and the certificates' wording."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine.settings import placeholders
from tournaments.engine.settings.prize_rules import CERTIFICATE_LABELS, LABELS
from tournaments.models import Role
from tournaments.printing.jobs.certificate_words import (
    layout_of,
    occasion_of,
    usual_citation,
    usual_title,
)
from tournaments.services import prizes
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Locked, Outcome
from tournaments.services.storage import printed
from tournaments.services.storage.halls import hall_at
from tournaments.web.forms.actions import action
from tournaments.web.forms.merging import Field, merged_form, shown
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.prizes import rules_form


@require_safe
@role_required(Role.ORGANISER)
def edit_rules(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = hall_at(prizes.ruler_for(actor).place)
    context = _filled_in(rules_form.rules_fields(hall))
    context |= {
        "labels": LABELS,
        "categories": [
            (box, label, context["fields"][box])
            for box, label in rules_form.categories_on_offer(hall).items()
        ],
        "seasons": None if hall.event.is_lone else rules_form.SEASONS,
    }
    return page(request, actor, "prizes/rules.html", context)


@action(Role.ORGANISER)
def save_rules(request: HttpRequest, actor: Actor) -> Outcome:
    ruler = prizes.ruler_for(actor)
    with merged_form(request, ruler, lambda now: rules_form.rules_fields(now.hall)) as form:
        changes = rules_form.read_rules(form, Locked.at(ruler.place).hall)
        return prizes.change_rules(ruler, changes, {})


@require_safe
@role_required(Role.ORGANISER)
def edit_wording(request: HttpRequest, actor: Actor) -> HttpResponse:
    ruler = prizes.ruler_for(actor)
    hall = hall_at(ruler.place)
    occasion = occasion_of(ruler.place, hall)
    layout = layout_of(occasion.style)
    context = {
        **_filled_in(rules_form.wording_fields(hall)),
        "labels": CERTIFICATE_LABELS,
        "has_printed": bool(printed.in_the_hall(hall)),
        "layouts": rules_form.LAYOUTS,
        "placeholders": placeholders.KNOWN,
        "usual": {
            "title": usual_title(layout),
            "citation": usual_citation(layout, has_a_name=bool(occasion.event)),
            "issuer": occasion.host or occasion.event,
        },
    }
    return page(request, actor, "prizes/wording.html", context)


@action(Role.ORGANISER)
def save_wording(request: HttpRequest, actor: Actor) -> Outcome:
    ruler = prizes.ruler_for(actor)
    with merged_form(request, ruler, lambda now: rules_form.wording_fields(now.hall)) as form:
        return prizes.change_rules(ruler, {}, rules_form.read_wording(form))


def _filled_in(fields: Sequence[Field]) -> Context:
    texts = {name: "".join(texts) for each in fields for name, texts in each.texts.items()}
    return {"fields": texts, "shown": shown(fields)}
