"""What every form that changes a tournament or an event shares: its questions, and the answer."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.models import Change, Role
from tournaments.services.core import history
from tournaments.services.core.access import Actor
from tournaments.services.core.consent import WouldClear
from tournaments.services.core.edits import Outcome
from tournaments.web.board import content as board
from tournaments.web.forms.merging import ChangedByBoth
from tournaments.web.forms.questions import Question, ask, ask_for_consent
from tournaments.web.frame.live_views import live_context
from tournaments.web.frame.own_bar import own_bar
from tournaments.web.frame.page import Context, View, role_required
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http.answers import Answer, marked

Act = Callable[..., Outcome | HttpResponse]


def action(needs: Role) -> Callable[[Act], View]:
    """Make a view from a function that reads a form and calls one service."""

    def decorate(act: Act) -> View:
        @require_POST
        @role_required(needs)
        @wraps(act)
        def view(request: HttpRequest, actor: Actor, **arguments: Any) -> HttpResponse:
            try:
                outcome = act(request, actor, **arguments)
            except WouldClear as question:
                return ask_for_consent(request, actor, question)
            except ChangedByBoth as question:
                return ask(request, actor, "forms/changed_by_both.html", {"question": question})
            except Question as question:
                return ask(request, actor, question.template, question.context)
            if isinstance(outcome, HttpResponse):
                return outcome
            return saved(request, actor, _news(request, actor, outcome))

        return view

    return decorate


def saved(request: HttpRequest, actor: Actor, news: Context) -> HttpResponse:
    if not is_htmx(request):
        return _back(request, actor)
    context = {**own_bar(actor), **news, "oob": True}
    return marked(render(request, "forms/saved.html", context), Answer.SAVED)


def _news(request: HttpRequest, actor: Actor, outcome: Outcome) -> Context:
    """What to say and, for a board that was up to date, only the matches that changed."""
    change = outcome.change
    if change is None:
        return {"notice": Phrase("It was already so. Nothing was changed.")}
    news: Context = {"notice": _notice(change)}
    is_up_to_date = request.POST.get("board_at") == str(change.revision - 1)
    # A patched board would stop following the clock, and miss a match that becomes overdue.
    if outcome.is_results_only and is_up_to_date and not actor.division.has_deadlines:
        snapshot = outcome.snapshot
        division = snapshot.division
        seen = f"{division.revision}--{division.changed_at.microsecond}"
        news |= live_context(snapshot, actor)
        news |= {"path": division.get_absolute_url(), "seen": seen}
        news |= board.present(snapshot, actor, {match.key for match in outcome.changed})
    return news


def _notice(change: Change) -> Phrase | None:
    """What the Undo bar does not say: a change that has no Undo, and its unforeseen effects."""
    said = [history.describe(change)] if change.before is None else []
    said += history.unforeseen(change.details)
    return Joined(said, " · ") if said else None


def _back(request: HttpRequest, actor: Actor) -> HttpResponse:
    back = request.POST.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else actor.place)
