"""What every form that changes a tournament shares: confirmation, and the answer."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import retarget, trigger_client_event

from tournaments.engine import wording
from tournaments.engine.graph import Side
from tournaments.engine.phrases import Joined, Phrase
from tournaments.models import Change, Role, Tournament
from tournaments.services import history
from tournaments.services.access import Actor
from tournaments.services.consent import Consent, WouldClear, digest
from tournaments.services.write import Outcome
from tournaments.views.board import content as board
from tournaments.views.forms.fields import optional_number
from tournaments.views.frame.page import (
    Context,
    View,
    live_context,
    page,
    tournament_view,
    undo_bar,
)
from tournaments.views.frame.problems import is_htmx

Act = Callable[..., Outcome | HttpResponse]


def action(needs: Role) -> Callable[[Act], View]:
    """Make a view from a function that reads a form and calls one service."""

    def decorate(act: Act) -> View:
        @require_POST
        @tournament_view(needs)
        @wraps(act)
        def view(request: HttpRequest, actor: Actor, **arguments: Any) -> HttpResponse:
            try:
                outcome = act(request, actor, **arguments)
            except WouldClear as question:
                return _confirm(request, actor, question)
            if isinstance(outcome, HttpResponse):
                return outcome
            return _saved(request, actor, outcome) if is_htmx(request) else _back(request, actor)

        return view

    return decorate


def consent(request: HttpRequest) -> Consent:
    listed_at = optional_number(request.POST, "confirmed")
    return Consent(listed_at is not None, listed_at, request.POST.get("moves", ""))


def ask(request: HttpRequest, actor: Actor, template: str, context: Context) -> HttpResponse:
    """Put a question whose form sends everything again, with the answer added."""
    sent = [
        (name, value)
        for name, values in request.POST.lists()
        for value in values
        if name not in ("csrfmiddlewaretoken", "confirmed", "moves", "board_at")
    ]
    response = page(
        request, actor, template, {**context, "sent": sent}, 200 if is_htmx(request) else 409
    )
    return retarget(response, "#dialog-body")


def _confirm(request: HttpRequest, actor: Actor, question: WouldClear) -> HttpResponse:
    state = question.snapshot.state

    def name(side: Side) -> Phrase:
        return Joined([state.shown[side].name]) if isinstance(side, int) else Phrase("Nobody")

    cleared = [
        (m.number, wording.meeting(state, m), wording.outcome(state, m)) for m in question.matches
    ]
    context = {
        "cause": question.cause,
        "cleared": cleared,
        "moves": [
            (wording.origin(state, move.place), name(move.leaver), name(move.newcomer))
            for move in question.moves
        ],
        "digest": digest(question.moves),
        "revision": question.snapshot.tournament.revision,
    }
    return ask(request, actor, "forms/confirm.html", context)


def _saved(request: HttpRequest, actor: Actor, outcome: Outcome) -> HttpResponse:
    """The new Undo and, for a board that was up to date, only the matches that changed."""
    snapshot, change = outcome.snapshot, outcome.change
    context = undo_bar(actor)
    if change:
        context["notice"] = _notice(change)
    is_patchable = (
        change is not None
        and outcome.is_results_only
        and request.POST.get("board_at") == str(change.revision - 1)
    )
    if change and is_patchable:
        context |= live_context(snapshot, actor)
        context |= {"path": snapshot.tournament.get_absolute_url(), "seen": change.revision}
        context |= board.present(snapshot, actor, {match.key for match in outcome.changed})
    response = render(request, "forms/saved.html", {**context, "oob": True})
    response["Daejin-Revision"] = str(snapshot.tournament.revision)
    # A new title, format or timetable changes the frame around the live content too.
    is_reframed = _frame(snapshot.tournament) != _frame(actor.tournament)
    saved = {"patched": is_patchable, "reframed": is_reframed}
    return trigger_client_event(response, "saved", saved, after="swap")


def _notice(change: Change) -> Phrase | None:
    """What the Undo bar does not say: a change that has no Undo, and times that have moved."""
    said = [history.describe(change)] if change.before is None else []
    said += history.times_moved(change.details)
    return Joined(said, " · ") if said else None


def _frame(tournament: Tournament) -> object:
    return tournament.name, tournament.format, tournament.has_timetable


def _back(request: HttpRequest, actor: Actor) -> HttpResponse:
    back = request.POST.get("back", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_ours else actor.tournament)
