"""What this browser has been granted by the links that it opened."""

import secrets
from collections.abc import Collection

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Division, Event, Place, Role
from tournaments.services.core import access
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.storage import finding


def kind_at(request: HttpRequest) -> type[Place]:
    return Event if request.path_info.startswith("/e/") else Division


def has_grants(request: HttpRequest) -> bool:
    return "grants" in request.session


def held_by(request: HttpRequest) -> dict[str, str]:
    """Its grants, by public id. A player's is under the id, a slash and the entrant's number."""
    return dict(request.session.get("grants", {}))


def role_at(request: HttpRequest, place: Place) -> Role:
    return access.role_of(place, held_by(request).values())


def actor_at(request: HttpRequest, place: Place) -> Actor:
    actor = Actor.holding(place, set(held_by(request).values()), request.session.get("device", ""))
    as_players = _held_as_players(request, place)
    return actor.or_a_player(as_players) if as_players else actor


def _held_as_players(request: HttpRequest, place: Place) -> list[str]:
    start = f"{place.public_id}/"
    return [grant for name, grant in held_by(request).items() if name.startswith(start)]


def has_lost_its_link(request: HttpRequest, actor: Actor) -> bool:
    if actor.role is not Role.PUBLIC:
        return False
    ids = {actor.place.public_id, actor.event.public_id}
    return bool(ids & held_by(request).keys() or _held_as_players(request, actor.place))


def link_replaced() -> Forbidden:
    return Forbidden(
        "The link that this browser used was replaced. Ask the organiser for the new one."
    )


def grant(request: HttpRequest, place: Place, role: Role) -> None:
    # Trying out the scorer link must not cost an organiser their own.
    if role_at(request, place) is Role.ORGANISER:
        role = Role.ORGANISER
    _hold(request, {place.public_id: access.grant_for(access.keys(place)[role])})


def _hold(request: HttpRequest, held: dict[str, str]) -> None:
    if not held.items() <= held_by(request).items():
        # Unlike cycle_key(), this leaves the old cookie its old links, in case the answer is lost.
        request.session.create()
        request.session.setdefault("device", secrets.token_hex(8))
        request.session["grants"] = held_by(request) | held


def own_tournaments(request: HttpRequest) -> list[Actor]:
    ids = held_by(request)
    granted = Division.objects.filter(event__in=_events_named(ids), is_drawn=True)
    actors = (actor_at(request, t) for t in granted.select_related("event").order_by("-changed_at"))
    return [actor for actor in actors if actor.scores]


def own_events(request: HttpRequest) -> list[Event]:
    events = _events_named(held_by(request)).filter(is_lone=False).order_by("-changed_at")
    return [event for event in events if role_at(request, event) is not Role.PUBLIC]


def _events_named(ids: Collection[str]) -> QuerySet[Event]:
    through_a_division = Division.objects.filter(public_id__in=ids).values("event")
    return Event.objects.filter(Q(public_id__in=ids) | Q(pk__in=through_a_division))


def own_places(request: HttpRequest) -> dict[str, object]:
    """For a list of them, where an event stands for its divisions."""
    return {
        "own_events": own_events(request),
        "own": [actor for actor in own_tournaments(request) if actor.event_role is Role.PUBLIC],
    }


def enter_as_organiser(request: HttpRequest, place: Place) -> HttpResponse:
    grant(request, place, Role.ORGANISER)
    return redirect(place)


def open_with_key(request: HttpRequest, place: Place) -> HttpResponse:
    """Remember the link, then redirect so that its key leaves the address bar."""
    given = access.grant_for(request.GET.get("key", ""))
    holder = Actor(place, access.role_of(place, [given])).or_a_player([given])
    if holder.role is Role.PUBLIC:
        raise Forbidden("This link is incomplete or was replaced. Ask the organiser for a new one.")
    if holder.plays:
        [entrant] = holder.plays
        _hold(request, {f"{place.public_id}/{entrant}": given})
        return redirect("entrant", place.public_id, entrant)
    grant(request, place, holder.role)
    return redirect(place)


@require_safe
@never_cache
def open_link(request: HttpRequest, public_id: str) -> HttpResponse:
    return open_with_key(request, finding.find(kind_at(request), public_id))
