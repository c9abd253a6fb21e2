"""The organiser's form for giving and taking points."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine.core.record import Adjustment
from tournaments.engine.language.errors import NotFound
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.adjustments import in_words
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.play import adjustments
from tournaments.services.storage import store
from tournaments.web.forms import fields
from tournaments.web.forms.actions import action
from tournaments.web.forms.base import Form
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live import short_digest
from tournaments.web.frame.page import page, role_required


class AdjustmentForm(Form):
    # A phone's keypad for numbers has no minus sign, so the button gives the sign.
    points = fields.Decimal(Phrase("Points"), autofocus=True)
    reason = fields.Text(Phrase("Reason"), hint=Phrase("shown in the table"), autocomplete="off")


def _name_of(adjustment: Adjustment) -> str:
    return short_digest(repr(adjustment))


@require_safe
@role_required(Role.ORGANISER)
def adjustment_form(request: HttpRequest, actor: Actor, entrant_id: int) -> HttpResponse:
    entrant = store.load(actor.division).state.record.entrant(entrant_id)
    made = zip(map(_name_of, entrant.adjustments), in_words(entrant.adjustments), strict=True)
    context = {"entrant": entrant, "form": AdjustmentForm(), "made": list(made)}
    return page(request, actor, "standings/adjustment.html", context)


@action(Role.ORGANISER)
def save_adjustment(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    if "remove" in request.POST:
        with locked(actor.place) as now:
            for made in now.state.record.entrant(entrant_id).adjustments:
                if _name_of(made) == request.POST["remove"]:
                    return adjustments.remove(actor, entrant_id, made, consent(request))
        raise NotFound("That adjustment has been removed already.")
    typed = AdjustmentForm(request.POST).values()
    points = abs(typed["points"] or 0) * (1 if "give" in request.POST else -1)
    return adjustments.adjust(actor, entrant_id, points, typed["reason"], consent(request))
