"""What every page of a tournament shares: who is asking, the frame, and live refresh."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.formats import format_named
from tournaments.models import Role
from tournaments.services import heading, store
from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.frame.live import (
    Content,
    Live,
    is_unchanged,
    live_response,
    nothing_new,
    private,
)
from tournaments.views.frame.own_bar import frame_digest, own_bar
from tournaments.views.frame.problems import is_htmx
from tournaments.views.frame.tabs import tabs
from tournaments.views.links.grants import actor_at, has_grants, has_lost_its_link, link_replaced

View = Callable[..., HttpResponse]
Context = dict[str, Any]


def tournament_view(needs: Role = Role.PUBLIC) -> Callable[[View], View]:
    """Call the view with the request and its actor, once the actor's role allows it."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: HttpRequest, public_id: str, **arguments: Any) -> HttpResponse:
            actor = actor_at(request, store.find(public_id))
            if needs is not Role.PUBLIC and has_lost_its_link(request, actor):
                raise link_replaced()
            actor.require(needs)
            return private(view(request, actor, **arguments))

        return guarded

    return decorate


def page(
    request: HttpRequest, actor: Actor, template: str, context: Context, status: int = 200
) -> HttpResponse:
    """A whole page or, when HTMX asks for it, the same content for the dialog."""
    frame = "frame/dialog.html" if is_htmx(request) else "frame/page.html"
    tournament = actor.tournament
    shared = {
        "frame": frame,
        "title": wording.title(tournament.name),
        "format": format_named(tournament.format),
        "heading_facts": heading.facts_of(tournament),
        "notice_lines": tournament.details.get("notice", "").splitlines(),
        **tabs(actor, request.path),
        **own_bar(actor),
        "lost_link": link_replaced().phrase if has_lost_its_link(request, actor) else None,
    }
    return render(request, template, {**shared, **context}, status=status)


def live_view(
    template: str,
    *,
    around: str = "frame/live_page.html",
    shows_times: bool = False,
    ticks: bool = False,
) -> Callable[[Callable[..., Context]], View]:
    """Make a self-refreshing page from a function that presents a snapshot.

    A poll that finds nothing new is one query. The content is shared by all readers with one
    role and language, so it must hold nothing of one browser's own. With `shows_times` it also
    follows the other divisions of its event. With `ticks` it is renewed each minute.
    """

    def decorate(present: Callable[..., Context]) -> View:
        @require_safe
        @wraps(present)
        def view(request: HttpRequest, public_id: str, **arguments: Any) -> HttpResponse:
            pulse = store.pulse(public_id)
            stamp, edition = str(pulse.revision), pulse.edition
            if shows_times:
                stamp, edition = pulse.hall_stamp, pulse.hall_edition
            if ticks:
                stamp += timezone.now().strftime(".%H%M")
            if is_unchanged(request, stamp, pulse.instant):
                return nothing_new()
            if has_grants(request):
                actor = actor_at(request, store.find(public_id))
            else:
                actor = Actor(store.find_to_read(public_id, pulse), Role.PUBLIC)

            def content() -> Content:
                snapshot = store.load(actor.tournament)
                context = live_context(snapshot, actor)
                context |= present(snapshot, actor, request, **arguments)
                html = render_to_string(template, context)
                return Content(html, snapshot.tournament.revision, frame_digest(actor))

            def whole_page(live: str) -> HttpResponse:
                return page(request, actor, around, {"live": live})

            live = Live(stamp, pulse.instant, (edition, stamp), actor.role)
            return live_response(request, live, content, whole_page)

        return view

    return decorate


def live_context(snapshot: Snapshot, actor: Actor) -> Context:
    tournament = snapshot.tournament
    return {
        "tournament": tournament,
        "state": snapshot.state,
        "actor": actor,
        "revision": tournament.revision,
    }
