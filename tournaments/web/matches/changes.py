"""Tapping a winner."""

from django.http import HttpRequest

from tournaments.engine.core.results import Report
from tournaments.engine.language.errors import Refused
from tournaments.models import Role
from tournaments.services.core import unsent
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.play import results
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import consent
from tournaments.web.http.tokens import page_key


@action(Role.SCORER)
def tap(request: HttpRequest, actor: Actor) -> Outcome:
    try:
        key, winner, shown = request.POST.get("tap", "").split()
    except ValueError:
        raise Refused("Say who won, or give the score.") from None
    report = Report(tie=True) if winner == "tie" else Report(winner=whole_number(winner))
    version = version_seen(request, actor, whole_number(shown))
    return results.enter_result(actor, key, report, version, consent(request), is_tap=True)


def version_seen(request: HttpRequest, actor: Actor, shown: int | None) -> int | None:
    """A scorer knows their own earlier taps, even if the page has not shown them."""
    own = unsent.supersede(actor, earlier_writes(request))
    return shown if own is None or shown is None else max(own, shown)


def earlier_writes(request: HttpRequest) -> list[str]:
    """The keys of this browser's writes that this one takes the place of."""
    return [page_key(request, token) for token in request.POST.getlist("replaces")]
