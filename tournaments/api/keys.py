"""The bearer keys that writing needs."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from tournaments.models import Division, Event, Role
from tournaments.services.core import access
from tournaments.services.core.access import Actor, Forbidden
from tournaments.services.storage import finding


class KeyedRequest(HttpRequest):
    auth: Actor


class Key(HttpBearer):
    """Checked before the body is read, so that a wrong key is always refused as one."""

    def __init__(self, needed: Role) -> None:
        super().__init__()
        self.needed = needed

    def authenticate(self, request: HttpRequest, token: str) -> Actor:
        """An event's keys also open its divisions."""
        assert request.resolver_match
        address = request.resolver_match.kwargs
        kind, id = (Event, address["event"]) if "event" in address else (Division, address["id"])
        grants = [access.grant_for(token)]
        actor = Actor.holding(finding.find(kind, id), grants).or_a_player(grants)
        if actor.role is Role.PUBLIC and kind is Event:
            raise Forbidden("That key does not belong to this event.")
        if actor.role is Role.PUBLIC:
            raise Forbidden("That key does not belong to this tournament.")
        actor.require(self.needed)
        return actor


PLAYER = Key(Role.PLAYER)
SCORER = Key(Role.SCORER)
ORGANISER = Key(Role.ORGANISER)
ANYONE = Key(Role.PUBLIC)


def tournament_reader(request: HttpRequest, id: str) -> Actor:
    """For a route that needs no key, but shows more with one. A wrong key is still refused."""
    return ANYONE(request) or Actor(finding.find_division(id), Role.PUBLIC)


def key_holder(request: HttpRequest) -> Actor | None:
    """For a route that anyone may read, whatever key they send."""
    try:
        holder: Actor | None = ANYONE(request)
    except Forbidden:
        return None
    return holder


def event_reader(request: HttpRequest, event: str) -> Actor:
    return ANYONE(request) or Actor(finding.find_event(event), Role.PUBLIC)
