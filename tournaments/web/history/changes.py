"""Taking a change back, and the bar that offers it."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from tournaments.models import Role
from tournaments.services.core import overruling, undo, unsent
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.play import reporting
from tournaments.web.forms.actions import action, saved
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live import nothing_new
from tournaments.web.frame.own_bar import own_bar
from tournaments.web.frame.page import role_required
from tournaments.web.matches.changes import earlier_writes


@action(Role.SCORER)
def undo_change(request: HttpRequest, actor: Actor) -> Outcome | HttpResponse:
    outcome = undo.undo(actor, whole_number(request.POST.get("revision", "")), consent(request))
    # Its second division was undone, and the page may be one of the event's.
    return redirect(outcome.place) if outcome.event.is_lone and not actor.event.is_lone else outcome


@action(Role.PLAYER)
def discard(request: HttpRequest, actor: Actor) -> Outcome | HttpResponse:
    """Take back the taps that got no answer, if they arrived after all."""
    arrived = unsent.saved_after_all(actor, earlier_writes(request))
    with transaction.atomic():
        if actor.scores:
            outcomes = [undo.undo(actor, change.revision, consent(request)) for change in arrived]
        else:
            outcomes = [reporting.discard(actor, change) for change in arrived[:1]]
    return outcomes[-1] if outcomes else saved(request, actor, {})


@require_safe
@role_required(Role.PUBLIC)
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
