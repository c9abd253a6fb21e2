"""The share page: each link, its QR code, and what it allows."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_safe

from tournaments.models import Division, Role
from tournaments.services import links
from tournaments.services.core.access import Actor
from tournaments.web.frame.page import page, role_required
from tournaments.web.links.cards import LINKS, cards_for, embedding
from tournaments.web.links.grants import grant, role_at
from tournaments.web.links.phones import phones_card


@require_safe
@role_required(Role.PUBLIC)
def share(request: HttpRequest, actor: Actor) -> HttpResponse:
    context = {
        "phones": phones_card(request, actor),
        "links": cards_for(request, actor),
        "embedding": embedding(request, actor.place) if isinstance(actor.place, Division) else None,
    }
    return page(request, actor, "links/share.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@role_required(Role.ORGANISER)
def replace_link(request: HttpRequest, actor: Actor, role: str) -> HttpResponse:
    if request.method != "POST":
        return page(request, actor, "manage/replace_link.html", {"link": LINKS[Role(role)][0]})
    is_its_own_link = role_at(request, actor.place) is Role.ORGANISER
    place = links.replace_link(actor, role, in_divisions="in_divisions" in request.POST).place
    if is_its_own_link:
        grant(request, place, Role.ORGANISER)
    return redirect(f"{place.get_absolute_url()}share/")
