"""Saying which texts would print as empty boxes, wherever something can be printed."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from tournaments.models import Division, Role
from tournaments.printing.jobs.texts import texts_of, texts_of_an_event
from tournaments.printing.pdf import rendering
from tournaments.services.core.access import Actor
from tournaments.services.storage import store
from tournaments.services.storage.halls import hall_at
from tournaments.web.frame.page import role_required
from tournaments.web.maker.draft import Draft


@require_safe
@role_required(Role.PUBLIC)
def missing_glyphs(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = hall_at(actor.place)
    snapshots = (
        [store.load(actor.division)] if isinstance(actor.place, Division) else hall.snapshots
    )
    texts = list(texts_of_an_event(hall.event.settings))
    texts += (text for snapshot in snapshots for text in texts_of(snapshot.state))
    return _warning(request, texts)


@require_POST
def missing_in_a_draft(request: HttpRequest) -> HttpResponse:
    return _warning(request, texts_of(Draft(request.POST).state))


def _warning(request: HttpRequest, texts: Iterable[str]) -> HttpResponse:
    try:
        names = rendering.unprintable(dict.fromkeys(texts))
    except rendering.NoPango:
        names = []
    return render(request, "printing/missing_glyphs.html", {"names": names})
