"""Each link as it is handed out: its address, and what it allows."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import escape

from tournaments.engine.language.phrases import Phrase
from tournaments.models import Division, Place, Role
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor, link_path
from tournaments.web.frame.page import Context, title_of
from tournaments.web.http.addresses import own_address, shared_address
from tournaments.web.links.grants import role_at

LINKS = {
    Role.PUBLIC: (
        Phrase("Public page"),
        Phrase("Anyone with it can look, and can change nothing."),
    ),
    Role.SCORER: (
        Phrase("Scorer link"),
        Phrase("Can enter results and undo them, and nothing else."),
    ),
    Role.ORGANISER: (
        Phrase("Organiser link"),
        Phrase("Can change everything. Save it somewhere safe: it is your only way back in."),
    ),
}


def link_cards(request: HttpRequest, place: Place, *, organises: bool) -> list[Context]:
    def link(role: Role) -> Context:
        path = place.get_absolute_url() if role is Role.PUBLIC else link_path(place, role)
        shared, (title, allows) = shared_address(request, path), LINKS[role]
        address = shared or own_address(request, path)
        return {
            "replace_url": f"{place.get_absolute_url()}share/{role}/",
            "role": role,
            "title": title,
            "allows": allows,
            "address": address,
            "own_address": own_address(request, path),
            "is_shared": shared,
        }

    return [link(role) for role in LINKS if organises or role is Role.PUBLIC]


def cards_for(request: HttpRequest, actor: Actor) -> list[Context]:
    """Whoever came in by an event's link is shown that, and not a key that would outlast it."""
    if actor.event.is_a_season and actor.place != actor.event and actor.at_event.organises:
        # A season has one link of each kind, however many nights it has.
        cards = link_cards(request, actor.event, organises=True)
        return [{**card, "is_the_events": True} for card in cards]
    organises = role_at(request, actor.place) is Role.ORGANISER
    cards = link_cards(request, actor.place, organises=organises)
    if not organises and actor.at_event.organises:
        _, *the_events = link_cards(request, actor.event, organises=True)
        cards += [{**card, "is_the_events": True} for card in the_events]
    return cards


def embedding(request: HttpRequest, division: Division) -> Context:
    """What to paste into a club's site, and into a streaming program."""
    address = own_address(request, reverse("embed", args=[division.public_id]))
    title = escape(say(title_of(division)))
    return {
        "code": f'<iframe src="{escape(address)}" title="{title}" width="100%" height="600" '
        'style="border:0"></iframe>',
        "stream": f"{address}?transparent=on",
        "is_online": bool(settings.PUBLIC_URL),
    }
