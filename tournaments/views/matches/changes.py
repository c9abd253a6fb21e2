"""Tapping a winner, and taking a change back."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from tournaments.engine.errors import Refused
from tournaments.engine.results import Report
from tournaments.models import Role
from tournaments.services import overruling, results, undo, unsent
from tournaments.services.access import Actor
from tournaments.services.write import Outcome
from tournaments.views.forms.actions import action, saved
from tournaments.views.forms.fields import whole_number
from tournaments.views.forms.questions import consent
from tournaments.views.frame.live import nothing_new
from tournaments.views.frame.own_bar import own_bar
from tournaments.views.frame.page import tournament_view
from tournaments.web.tokens import page_key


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


@action(Role.SCORER)
def discard(request: HttpRequest, actor: Actor) -> Outcome | HttpResponse:
    return unsent.discard(actor, earlier_writes(request)) or saved(request, actor, {})


@action(Role.SCORER)
def undo_change(request: HttpRequest, actor: Actor) -> Outcome:
    return undo.undo(actor, whole_number(request.POST.get("revision", "")))


@require_safe
@tournament_view()
def own_news(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Polled from every page of someone who holds a link."""
    bar = own_bar(actor)
    if request.GET.get("shown") == bar["bar_digest"]:
        return nothing_new()
    return render(request, "frame/own_bar.html", bar)


@action(Role.SCORER)
def acknowledge(request: HttpRequest, actor: Actor) -> HttpResponse:
    shown = [whole_number(id) for id in request.POST.get("overruled", "").split()]
    overruling.acknowledge(actor, shown)
    return saved(request, actor, {})
