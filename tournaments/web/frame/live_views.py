"""Making a self-refreshing page from a function that presents a tournament or an event.

A poll that finds nothing new is one query. The content is shared by all readers with one role and
language, so it must hold nothing of one browser's own.

A page's `shows` gives, cheaply, all that its content depends on. While that is the same, other
changes in the hall do not have it rendered again.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import resolve
from django.views.decorators.http import require_safe

from tournaments.engine.season.season import Season
from tournaments.models import Event, Place, Role
from tournaments.services.core.access import Actor
from tournaments.services.storage import finding, halls, store
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live import (
    Content,
    Live,
    is_unchanged,
    live_response,
    nothing_new,
    short_digest,
)
from tournaments.web.frame.own_bar import frame_digest, place_context
from tournaments.web.frame.page import Context, View, page, require_role
from tournaments.web.http.addresses import shared_address
from tournaments.web.links.grants import actor_at, has_grants, kind_at

Present = Callable[..., Context]
Shows = Callable[..., Hashable]
Subject = Snapshot | Hall | Season


def live_view(
    template: str,
    *,
    around: str = "frame/live_page.html",
    shows_times: bool | Callable[[Actor], bool] = False,
    shows: Shows | None = None,
    needs: Role = Role.PUBLIC,
    as_the_public: bool = False,
    for_players: bool = False,
    of: Callable[[Actor], Subject] | None = None,
    in_a_season: View | None = None,
) -> Callable[[Present], View]:
    """The function is given a division's snapshot or an event's hall, the actor and the request.
    `of` reads something else in place of the first.

    With `shows_times` a division's page also follows the rest of its event, and the clock, as an
    event's always does. That can be for some readers only.
    With `as_the_public` it takes no notice of the links that the browser holds.
    With `for_players` it differs for each player, by the entrants whose links they hold.
    `in_a_season` is the page that a season has at this address."""
    subject_for = of or _subject

    def decorate(present: Present) -> View:
        def render(subject: Subject, actor: Actor, request: HttpRequest, **arguments: Any) -> str:
            if in_a_season and isinstance(subject, Season):
                return str(in_a_season.render_content(subject, actor, request, **arguments))  # type: ignore[attr-defined]
            context = place_context(actor)
            if isinstance(subject, Snapshot):
                context = live_context(subject, actor)
            context |= present(subject, actor, request, **arguments)
            return render_to_string(template, context)

        @require_safe
        @wraps(present)
        def view(request: HttpRequest, public_id: str, **arguments: Any) -> HttpResponse:
            kind = kind_at(request)
            last, timed = finding.last_change(kind, public_id), kind is Event or shows_times
            # The reader is not known yet, but only content without times is stamped by revision.
            if is_unchanged(request, str(last.revision), last.instant):
                return nothing_new()
            timed_stamp = _of_now(request, last.event_stamp) if timed else ""
            if timed and is_unchanged(request, timed_stamp, last.instant):
                return nothing_new()

            if not as_the_public and has_grants(request):
                actor = actor_at(request, finding.find(kind, public_id))
            else:
                actor = Actor(finding.find_to_read(kind, public_id, last), Role.PUBLIC)
            if in_a_season and actor.event.is_a_season:
                return in_a_season(request, public_id, **arguments)
            require_role(request, actor, needs)

            def content() -> Content:
                subject = subject_for(actor)
                place = subject.division if isinstance(subject, Snapshot) else actor.place
                html = render(subject, actor, request, **arguments)
                return Content(html, place.revision, frame_digest(actor))

            has_times = timed(actor) if callable(timed) else timed
            stamp = timed_stamp if has_times else str(last.revision)
            shown: Hashable = (last.event_edition if has_times else last.edition), stamp
            if has_times and shows:
                shown = shows(subject_for(actor), actor, **arguments)
            audience = f"{actor.role} {actor.event_role}"
            if for_players:
                audience += f" {sorted(actor.plays)}"
            live = Live(stamp, last.instant, (shown, frame_digest(actor)), audience)
            return live_response(
                request, live, content, lambda html: page(request, actor, around, {"live": html})
            )

        if needs is Role.PUBLIC:
            view.render_content = render  # type: ignore[attr-defined]
        return view

    return decorate


def public_content(path: str, place: Place, subject: Subject) -> str:
    """What a spectator sees on the live page at this address, without its frame."""
    route = resolve(path)
    arguments = {name: value for name, value in route.kwargs.items() if name != "public_id"}
    render: Callable[..., str] = route.func.render_content  # type: ignore[attr-defined]
    # A blank request, so that nothing of whoever asks can get in.
    return render(subject, Actor(place, Role.PUBLIC), HttpRequest(), **arguments)


def _subject(actor: Actor) -> Subject:
    place = actor.place
    return halls.event_hall(place) if isinstance(place, Event) else store.load(place)


def _of_now(request: HttpRequest, stamp: str) -> str:
    """Estimates change with the minute, and QR codes with this computer's address."""
    address = short_digest(shared_address(request, ""))[:6]
    return f"{stamp}.{halls.next_minute():%j%H%M}.{address}"


def live_context(snapshot: Snapshot, actor: Actor) -> Context:
    division = snapshot.division
    return {
        "division": division,
        "place": division,
        "state": snapshot.state,
        "actor": actor,
        "revision": division.revision,
    }
