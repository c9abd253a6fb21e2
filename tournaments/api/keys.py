"""The bearer keys that writing needs."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from tournaments.models import Role
from tournaments.services import access, store
from tournaments.services.access import Actor, Forbidden


class KeyedRequest(HttpRequest):
    auth: Actor


class Key(HttpBearer):
    """Checked before the body is read, so that a wrong key is always refused as one."""

    def __init__(self, needed: Role) -> None:
        super().__init__()
        self.needed = needed

    def authenticate(self, request: HttpRequest, token: str) -> Actor:
        assert request.resolver_match
        tournament = store.find(request.resolver_match.kwargs["id"])
        actor = Actor(tournament, access.role_of(tournament, access.grant_for(token)))
        if not actor.scores:
            raise Forbidden("That key does not belong to this tournament.")
        actor.require(self.needed)
        return actor


SCORER = Key(Role.SCORER)
ORGANISER = Key(Role.ORGANISER)
ANYONE = Key(Role.PUBLIC)
