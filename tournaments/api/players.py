"""The routes of a player's own link."""

from django.http import HttpRequest
from ninja import Router
from typing_extensions import TypedDict

from tournaments.api.keys import ORGANISER, KeyedRequest
from tournaments.services import links
from tournaments.services.core.access import Actor, path_with_key
from tournaments.web.http.addresses import own_address, shared_address

router = Router()


class LinkOut(TypedDict):
    key: str
    url: str


@router.get("/tournaments/{id}/entrants/{entrant}/link", response=LinkOut, auth=ORGANISER)
def read_link(request: KeyedRequest, id: str, entrant: int) -> LinkOut:
    return _link_out(request, request.auth, entrant)


@router.post("/tournaments/{id}/entrants/{entrant}/link", response=LinkOut, auth=ORGANISER)
def replace_link(request: KeyedRequest, id: str, entrant: int) -> LinkOut:
    """The old one stops working."""
    links.replace_a_players(request.auth, entrant)
    return _link_out(request, request.auth, entrant)


def _link_out(request: HttpRequest, actor: Actor, entrant: int) -> LinkOut:
    key = links.players_keys(actor, [entrant])[entrant]
    path = path_with_key(actor.division, key)
    return LinkOut(key=key, url=shared_address(request, path) or own_address(request, path))
