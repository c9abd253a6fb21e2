"""Each link as it is handed out: its address, and what it allows."""

from django.http import HttpRequest

from tournaments.engine.phrases import Phrase
from tournaments.models import Linked, Role
from tournaments.services.access import link_path
from tournaments.views.frame.page import Context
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
            "role": role,
            "title": title,
            "allows": allows,
            "address": address,
            "is_shared": shared,
        }

    return [link(role) for role in LINKS if organises or role is Role.PUBLIC]
