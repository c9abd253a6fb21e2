"""The hall screen: large slides that turn by themselves."""

from django.http import HttpRequest

from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context
from tournaments.web.hall.slides import screen
from tournaments.web.http.addresses import shared_address


@live_view("hall/slides.html", around="hall/hall.html", shows_times=True)
def hall(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    address = shared_address(request, snapshot.division.get_absolute_url())
    return screen(hall_of(snapshot), snapshot, address)


@live_view("hall/slides.html", around="hall/hall.html")
def events_hall(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    return screen(hall, None, shared_address(request, actor.event.get_absolute_url()))
