"""The share page: each link, its QR code, and what it allows."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from tournaments.models import Role
from tournaments.services import settings
from tournaments.services.access import Actor
from tournaments.views.frame.page import page, tournament_view
from tournaments.views.links.cards import LINKS, link_cards
from tournaments.views.links.grants import grant


@require_safe
@tournament_view()
def share(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {"links": link_cards(request, actor.tournament, organises=actor.organises)}
    return page(request, actor, "links/share.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@tournament_view(Role.ORGANISER)
def replace_link(request: HttpRequest, actor: Actor, role: str) -> HttpResponse:
    if request.method != "POST":
        return page(request, actor, "manage/replace_link.html", {"link": LINKS[Role(role)][0]})
    tournament = settings.replace_link(actor, Role(role)).snapshot.tournament
    grant(request, tournament, Role.ORGANISER)
    return redirect("share", tournament.public_id)
