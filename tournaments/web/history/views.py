"""The history: what changed, when, and through which link."""

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.models import Change, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.actions import Action
from tournaments.services.core.history import describe, effects_in_words
from tournaments.web.frame.page import Context, page, role_required

# A sign-up is the organiser's business until it is accepted. These lines do not say if it was.
_ABOUT_ANY_ENTRY = [
    Action.SIGNED_UP,
    Action.ENTRY_CHANGED,
    Action.ENTRY_MOVED,
    Action.ENTRY_REMOVED,
]
_MAY_NAME_A_SIGN_UP = (
    Q(action__in=_ABOUT_ANY_ENTRY)
    | Q(action=Action.ACCEPTED, undone=True)
    | Q(action=Action.UNDONE, details__action__in=[*_ABOUT_ANY_ENTRY, Action.ACCEPTED])
)


@require_safe
@role_required(Role.SCORER)
def history(request: HttpRequest, actor: Actor) -> HttpResponse:
    """An event's holds its divisions' too."""

    def line(change: Change) -> Context:
        is_theirs = actor.organises or change.device == actor.device
        can_undo = is_theirs and change.before is not None and not change.undone
        return {
            "change": change,
            "words": describe(change),
            "effects": effects_in_words(change.details),
            "undo_url": f"{change.place.get_absolute_url()}undo" if can_undo else "",
        }

    changes = actor.place.history.select_related("division", "event")
    if not actor.organises:
        changes = changes.exclude(_MAY_NAME_A_SIGN_UP)
    shown = Paginator(changes.defer("after"), 100).get_page(request.GET.get("page"))
    return page(
        request, actor, "history/history.html", {"shown": shown, "lines": list(map(line, shown))}
    )
