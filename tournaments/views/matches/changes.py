"""Tapping a winner, and taking a change back."""

from django.http import HttpRequest

from tournaments.engine.errors import Refused
from tournaments.engine.results import Report
from tournaments.models import Role
from tournaments.services import results, undo
from tournaments.services.access import Actor
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action, consent
from tournaments.views.forms.fields import whole_number


@action(Role.SCORER)
def tap(request: HttpRequest, actor: Actor) -> Outcome:
    try:
        key, winner, version = request.POST.get("tap", "").split()
    except ValueError:
        raise Refused("Say who won, or give the score.") from None
    report = Report(tie=True) if winner == "tie" else Report(winner=whole_number(winner))
    return results.enter_result(
        actor, key, report, whole_number(version), consent(request), keep_score=True
    )


@action(Role.SCORER)
def undo_change(request: HttpRequest, actor: Actor) -> Outcome:
    return undo.undo(actor, whole_number(request.POST.get("revision", "")))
