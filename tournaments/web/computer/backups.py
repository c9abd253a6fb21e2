"""The backups of the whole database, for whoever is at the computer that serves."""

import sqlite3
from contextlib import suppress
from functools import partial

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRedirect

from tournaments.engine.language.errors import Conflict, NotFound
from tournaments.engine.language.phrases import Phrase
from tournaments.models import Event
from tournaments.runtime import going_back
from tournaments.runtime.ports import Listener
from tournaments.runtime.storage_faults import Fault
from tournaments.services.core.access import Forbidden
from tournaments.services.database import automatic, copies
from tournaments.services.database.copies import Copy, Reason
from tournaments.web.computer.damage import is_damaged
from tournaments.web.frame.live import nothing_new
from tournaments.web.frame.page import Context
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http import this_computer

_COUNTS = (
    "SELECT (SELECT count(*) FROM tournaments_division WHERE is_drawn), "
    "(SELECT count(DISTINCT match_id) FROM tournaments_side)"
)
_EARLIER_COUNTS = (  # in a copy from before migration 0012
    "SELECT (SELECT count(*) FROM tournaments_tournament), "
    "(SELECT count(result) FROM tournaments_match)"
)
_REASONS = {
    Reason.START: Phrase("When Daejin started"),
    Reason.CHANGES: Phrase("After changes"),
    Reason.DELETE: Phrase("Before a delete"),
    Reason.LINK: Phrase("After a link was replaced"),
    Reason.ASKED: Phrase("On request, or before an upgrade"),
    Reason.REPLACED: Phrase("Before going back"),
    Reason.UNKNOWN: Phrase("Put in the folder by hand"),
}


def backup_trouble(request: HttpRequest) -> Context:
    """For the top of every page. A template calls it only if it shows that."""
    return {"backup_trouble": partial(_trouble_to_show, request)}


def _trouble_to_show(request: HttpRequest) -> Phrase | None:
    if not this_computer.listener_at_hand(request):
        return None
    if is_damaged():
        return Phrase("The database is damaged.")
    if automatic.trouble.fault is Fault.FULL:
        return Phrase("This computer’s disk is nearly full, so no backups are being made.")
    if automatic.trouble.has_failed:
        return Phrase("The last automatic backup failed. The reason is in daejin.log.")
    if _is_still_empty():
        return Phrase(
            "The database was missing, so Daejin started empty. Its backups are still here."
        )
    return None


def _is_still_empty() -> bool:
    if not automatic.started_empty.read():
        return False
    if Event.objects.exists():
        automatic.started_empty.erase()
        return False
    return True


def _listener(request: HttpRequest) -> Listener:
    listener = this_computer.listener_at_hand(request)
    if listener is None:
        raise Forbidden("The backups can be seen only at the computer that runs Daejin.")
    if not (this_computer.is_its_owner(request) or is_damaged()):
        raise Forbidden("This computer was left to others. Start Daejin again to see its backups.")
    return listener


@require_safe
@never_cache
def backups(request: HttpRequest) -> HttpResponse:
    _listener(request)
    offered = copies.newest_good() if is_damaged() else None
    context = {
        "copies": [_described(copy) for copy in copies.listed()],
        "folder": copies.folder(),
        "is_damaged": is_damaged(),
        "offered": offered and _described(offered),
    }
    return render(request, "computer/backups.html", context)


def _described(copy: Copy) -> Context:
    described = {"name": copy.path.name, "at": copy.taken_at, "reason": _REASONS[copy.reason]}
    if connection.vendor != "sqlite":
        return described
    with suppress(sqlite3.DatabaseError), copies.opened(copy) as database:
        has_sides = database.execute("PRAGMA table_info(tournaments_side)").fetchone()
        [(tournaments, results)] = database.execute(_COUNTS if has_sides else _EARLIER_COUNTS)
        return {**described, "holds": {"tournaments": tournaments, "results": results}}
    return {**described, "is_unreadable": True}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def go_back(request: HttpRequest, name: str) -> HttpResponse:
    """Its form has no token, which would be stored in the database that it replaces."""
    listener = _listener(request)
    copy = next((copy for copy in copies.listed() if copy.path.name == name), None)
    if copy is None:
        raise NotFound("That backup is no longer there. Choose another.")
    if not copies.is_good(copy):
        raise Conflict("That backup is damaged, or needs a newer Daejin. Choose another.")
    if request.method != "POST":
        return render(request, "computer/go_back.html", {"copy": _described(copy)})
    return redirect("gone_back", going_back.ask(listener.port, name).ticket)


@require_safe
@never_cache
def gone_back(request: HttpRequest, ticket: str) -> HttpResponse:
    """The ticket shows that this browser asked, also at a computer that was left."""
    listener = this_computer.listener_at_hand(request)
    asked = going_back.Request.latest(listener.port) if listener else None
    is_known = asked is not None and asked.ticket == ticket
    if is_htmx(request):
        if asked and is_known and not asked.is_over:
            return nothing_new()
        return HttpResponseClientRedirect(reverse("gone_back", args=[ticket]))
    if not (asked and is_known):
        return redirect("backups")
    if not asked.is_over:
        return render(request, "computer/going_back.html", {"ticket": ticket})
    return render(request, "computer/gone_back.html", {"failure": asked.failure})
