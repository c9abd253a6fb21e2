"""What this browser has been granted by the links that it opened."""

import secrets

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from tournaments.models import Role, Tournament
from tournaments.services import access, store
from tournaments.services.access import Actor, Forbidden


def actor_at(request: HttpRequest, tournament: Tournament) -> Actor:
    held = request.session.get("grants", {}).get(tournament.public_id, "")
    return Actor(tournament, access.role_of(tournament, held), request.session.get("device", ""))


def grant(request: HttpRequest, tournament: Tournament, role: Role) -> None:
    # Trying out the scorer link must not cost an organiser their own.
    if not actor_at(request, tournament).organises:
        request.session.cycle_key()
        request.session.setdefault("device", secrets.token_hex(8))
        held = {tournament.public_id: access.grant_for(access.keys(tournament)[role])}
        request.session["grants"] = {**request.session.get("grants", {}), **held}


def own_tournaments(request: HttpRequest) -> list[Actor]:
    granted = Tournament.objects.filter(public_id__in=request.session.get("grants", {}))
    actors = (actor_at(request, tournament) for tournament in granted.order_by("-changed_at"))
    return [actor for actor in actors if actor.scores]


@never_cache
def open_link(request: HttpRequest, public_id: str) -> HttpResponse:
    """Remember the link, then redirect so that its key leaves the address bar."""
    tournament = store.find(public_id)
    role = access.role_of(tournament, access.grant_for(request.GET.get("key", "")))
    if role is Role.PUBLIC:
        raise Forbidden("This link is incomplete or was replaced. Ask the organiser for a new one.")
    grant(request, tournament, role)
    return redirect(tournament)


def enter_as_organiser(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    grant(request, tournament, Role.ORGANISER)
    return redirect(tournament)
