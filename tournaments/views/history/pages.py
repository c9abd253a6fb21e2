"""The history: what changed, when, and through which link."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Change, Role
from tournaments.services.access import Actor
from tournaments.services.history import describe, effects_in_words
from tournaments.views.frame.page import Context, page, tournament_view


@require_safe
@tournament_view(Role.SCORER)
def history(request: HttpRequest, actor: Actor) -> HttpResponse:
    def line(change: Change) -> Context:
        is_theirs = actor.organises or change.device == actor.device
        can_undo = is_theirs and change.before is not None and not change.undone
        return {
            "change": change,
            "words": describe(change),
            "effects": effects_in_words(change.details),
            "can_undo": can_undo,
        }

    changes = actor.tournament.changes.order_by("-revision").defer("after")
    shown = Paginator(changes, 100).get_page(request.GET.get("page"))
    return page(
        request, actor, "history/history.html", {"shown": shown, "lines": list(map(line, shown))}
    )
