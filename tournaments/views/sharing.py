"""The share page: each link, its QR code, and what it allows."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from tournaments.addresses import own_address, shared_address
from tournaments.engine.phrases import Phrase
from tournaments.models import Linked, Role
from tournaments.services import settings
from tournaments.services.access import Actor, link_path
from tournaments.views.grants import grant
from tournaments.views.pages import Context, page, tournament_view

_LINKS = {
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


@require_safe
@tournament_view()
def share(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {"links": links(request, actor.tournament, organises=actor.organises)}
    return page(request, actor, "tournament/share.html", context)


def links(request: HttpRequest, place: Linked, *, organises: bool) -> list[Context]:
    def link(role: Role) -> Context:
        path = place.get_absolute_url() if role is Role.PUBLIC else link_path(place, role)
        shared, (title, allows) = shared_address(request, path), _LINKS[role]
        address = shared or own_address(request, path)
        return {
            "role": role,
            "title": title,
            "allows": allows,
            "address": address,
            "is_shared": shared,
        }

    return [link(role) for role in _LINKS if organises or role is Role.PUBLIC]


@tournament_view(Role.ORGANISER)
def replace_link(request: HttpRequest, actor: Actor, role: str) -> HttpResponse:
    if request.method != "POST":
        return page(request, actor, "manage/replace_link.html", {"link": _LINKS[Role(role)][0]})
    tournament = settings.replace_link(actor, Role(role)).snapshot.tournament
    grant(request, tournament, Role.ORGANISER)
    return redirect("share", tournament.public_id)
