"""Pairing a Mexicano's round again, once a correction has changed the table."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.formats import state_of
from tournaments.engine.language.phrases import Joined
from tournaments.engine.stages.rotation.stage import RotatingPartners
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.play import advancing
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.frame.page import Context, page, role_required


@require_safe
@role_required(Role.ORGANISER)
def pair_again_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    night = store.load(actor.division).state.reached(RotatingPartners)
    context: Context = {}
    if night and night.stale_round:
        after = state_of(night.paired_again().whole()).within(RotatingPartners)
        context["round"] = night.stale_round
        context["games"] = [
            Joined([wording.called(match), wording.meeting(after, match)], ": ")
            for match in after.matches.values()
            if match.round.number == night.stale_round
        ]
    return page(request, actor, "board/pair_again.html", context)


@action(Role.ORGANISER)
def pair_again(request: HttpRequest, actor: Actor) -> Outcome:
    return advancing.pair_again(actor, whole_number(request.POST.get("round", "")))
