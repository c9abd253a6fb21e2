"""What every page of a tournament shares: who is asking, the frame, and live refresh."""

import gzip
import threading
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.formats import format_named
from tournaments.models import Role
from tournaments.services import history, store, undo
from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.grants import actor_at
from tournaments.views.problems import is_htmx

View = Callable[..., HttpResponse]
Context = dict[str, Any]

_rendering = threading.Lock()


def tournament_view(needs: Role = Role.PUBLIC) -> Callable[[View], View]:
    """Call the view with the request and its actor, once the actor's role allows it."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, public_id: str, **arguments: Any) -> HttpResponse:
            actor = actor_at(request, store.find(public_id))
            actor.require(needs)
            return _private(view(request, actor, **arguments))

        return guarded

    return decorate


def page(
    request: HttpRequest, actor: Actor, template: str, context: Context, status: int = 200
) -> HttpResponse:
    """A whole page or, when HTMX asks for it, the same content for the dialog."""
    frame = "parts/dialog.html" if is_htmx(request) else "tournament/frame.html"
    tournament = actor.tournament
    shared = {
        "frame": frame,
        "title": wording.title(tournament.name),
        "format": format_named(tournament.format),
        **undo_bar(actor),
    }
    return render(request, template, {**shared, **context}, status=status)


def undo_bar(actor: Actor) -> Context:
    change = undo.own_last_change(actor)
    return {
        "actor": actor,
        "tournament": actor.tournament,
        "undoable": change and {"revision": change.revision, "words": history.describe(change)},
    }


def live_view(
    template: str, *, around: str = "tournament/live.html"
) -> Callable[[Callable[..., Context]], View]:
    """Make a self-refreshing page from a function that presents a snapshot.

    A poll that finds nothing new is one query. After a change the content is rendered once for
    each revision, language and role, so it must hold nothing of one browser's own.
    """

    def decorate(present: Callable[..., Context]) -> View:
        @require_safe
        @wraps(present)
        def view(request: HttpRequest, public_id: str, **arguments: Any) -> HttpResponse:
            tournament = store.find(public_id)
            if is_htmx(request) and request.GET.get("seen") == str(tournament.revision):
                return _private(HttpResponse(status=204))
            actor = actor_at(request, tournament)

            def content() -> str:
                snapshot = store.load(tournament)
                context = {
                    **live_context(snapshot, actor, request.path),
                    **present(snapshot, actor, request, **arguments),
                }
                return render_to_string("parts/live.html", {**context, "content": template})

            reader = f"{get_language()}:{actor.role}:{request.get_host()}"
            key = f"{tournament.edition}:{request.path}:{reader}"
            packed = _rendered_once(key, content)
            if is_htmx(request):
                return _private(_packed_response(request, packed, tournament.revision))
            html = mark_safe(gzip.decompress(packed).decode())
            return _private(page(request, actor, around, {"live": html}))

        return view

    return decorate


def live_context(snapshot: Snapshot, actor: Actor, path: str) -> Context:
    return {
        "tournament": snapshot.tournament,
        "state": snapshot.state,
        "actor": actor,
        "path": path,
    }


def _rendered_once(key: str, content: Callable[[], str]) -> bytes:
    packed: bytes | None = cache.get(key)
    if packed is None:
        # The spectators who arrive during a render wait for it instead of repeating it.
        with _rendering:
            packed = cache.get(key) or gzip.compress(content().encode(), compresslevel=3)
            cache.set(key, packed)
    return packed


def _packed_response(request: HttpRequest, packed: bytes, revision: int) -> HttpResponse:
    headers = {"Daejin-Revision": str(revision)}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(packed, headers={**headers, "Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(packed), headers=headers)


def _private(response: HttpResponse) -> HttpResponse:
    patch_vary_headers(response, ["HX-Request", "Accept-Encoding"])
    patch_cache_control(response, private=True, no_cache=True)
    response["X-Robots-Tag"] = "noindex"
    return response
