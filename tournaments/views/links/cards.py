"""Each link as it is handed out: its address, and what it allows."""

from django.http import HttpRequest

from tournaments.engine.phrases import Phrase
from tournaments.models import Linked, Role
from tournaments.services.access import AnyActor, link_path
from tournaments.views.frame.page import Context
from tournaments.views.links.grants import role_at
from tournaments.web.addresses import own_address, shared_address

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


def link_cards(request: HttpRequest, place: Linked, *, organises: bool) -> list[Context]:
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
            "is_shared": shared,
        }

    return [link(role) for role in LINKS if organises or role is Role.PUBLIC]


def cards_for(request: HttpRequest, actor: AnyActor) -> list[Context]:
    """Whoever came in by an event's link is shown that, and not a key that would outlast it."""
    organises = role_at(request, actor.place) is Role.ORGANISER
    cards = link_cards(request, actor.place, organises=organises)
    if not organises and actor.at_event and actor.at_event.organises:
        _, *the_events = link_cards(request, actor.at_event.event, organises=True)
        cards += [{**card, "is_the_events": True} for card in the_events]
    return cards
