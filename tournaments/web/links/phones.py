"""The switch that lets phones in. Only an organiser at the computer that serves has it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from tournaments.engine.language.errors import Conflict, Refused
from tournaments.models import Role
from tournaments.runtime import networks, phones
from tournaments.runtime.ports import Listener
from tournaments.services.core import once
from tournaments.services.core.access import Actor
from tournaments.web.frame.live import nothing_new, short_digest
from tournaments.web.frame.page import Context, role_required
from tournaments.web.http.addresses import lan_url, own_networks
from tournaments.web.http.this_computer import listener_at_hand


def _is_for_one_network(listener: Listener) -> bool:
    """Then phones use the address that the organiser does."""
    return not (listener.is_local_only or listener.is_everywhere)


def phones_card(request: HttpRequest, actor: Actor) -> Context | None:
    listener = listener_at_hand(request)
    if listener is None or not actor.organises or _is_for_one_network(listener):
        return None
    card: Context = {
        "is_on": listener.is_everywhere or phones.server.is_running,
        "is_always_on": listener.is_everywhere,
        "address": lan_url(),
    }
    if card["is_on"] and not settings.LAN_URL:
        found = own_networks()
        card["networks"], card["chosen"] = found, networks.choice.among(found)
        card["lost"] = networks.choice.lost(found)
    return {**card, "digest": short_digest(card)}


@require_safe
@role_required(Role.PUBLIC)
def watch(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Every link on the Share page holds the address, so the whole page follows a change."""
    card = phones_card(request, actor)
    if card and card["digest"] == request.GET.get("seen"):
        return nothing_new()
    return HttpResponseClientRefresh()


@require_POST
@role_required(Role.ORGANISER)
def switch(request: HttpRequest, actor: Actor) -> HttpResponse:
    """The form says what it wants, so a second press or a stale page does not switch back."""
    listener = listener_at_hand(request)
    if listener is None or _is_for_one_network(listener):
        raise Refused("Phones can be let in only at the computer that runs Daejin.")
    wanted = request.POST.get("phones")
    if host := request.POST.get("host"):
        _choose(host)
    elif not listener.is_everywhere:
        with once.paused():
            if wanted == "in":
                phones.server.start(listener.port)
            elif wanted == "out":
                phones.server.stop(listener.port)
    return redirect(f"{actor.place.get_absolute_url()}share/")


def _choose(host: str) -> None:
    network = next((network for network in own_networks() if network.host == host), None)
    if network is None:
        raise Conflict("This computer no longer has that address.")
    networks.choice.choose(network)
