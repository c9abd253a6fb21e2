"""The tournaments and events that someone can open, where an event stands for its divisions."""

from dataclasses import dataclass
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Q, Value
from django.http import HttpRequest
from django.utils.translation import gettext

from tournaments.engine.formats import FORMATS
from tournaments.models import Division, Event, Role
from tournaments.runtime.language import say
from tournaments.services.core.access import link_path
from tournaments.services.storage.public_ids import FINISHED
from tournaments.web.computer.damage import is_damaged
from tournaments.web.http import this_computer
from tournaments.web.links import grants

_ALL = FINISHED & Q(is_lone=False), FINISHED & Q(event__is_lone=True)


@dataclass(frozen=True)
class OwnPlace:
    place: Event | Division
    link: str

    @property
    def name(self) -> str:
        is_an_event = isinstance(self.place, Event)
        return self.place.name or (self.kind if is_an_event else gettext("Untitled tournament"))

    @property
    def kind(self) -> str:
        if isinstance(self.place, Event):
            return gettext("Season") if self.place.is_a_season else gettext("Event")
        return say(FORMATS[self.place.format].title)


def own_places(
    request: HttpRequest, per_page: int, number: str | None = None, search: str = ""
) -> Page[Any]:
    """A page of OwnPlace, last changed first. At the computer that serves, all are one's own."""
    has_all = this_computer.is_its_owner(request) and not is_damaged()
    events, tournaments = _ALL if has_all else _held(request)
    named = Q(name__icontains=search) if search else Q()
    rows = (
        Event.objects.filter(events, named)
        .values_list("changed_at", "pk", Value(True))
        .union(
            Division.objects.filter(tournaments, named).values_list(
                "changed_at", "pk", Value(False)
            ),
            all=True,
        )
        .order_by("-changed_at", "-pk")
    )
    page: Page[Any] = Paginator(rows, per_page).get_page(number)
    wanted = [(pk, is_event) for _, pk, is_event in page]
    places: list[Event | Division] = [
        *Event.objects.filter(pk__in=[pk for pk, is_event in wanted if is_event]),
        *Division.objects.filter(pk__in=[pk for pk, is_event in wanted if not is_event]),
    ]
    places.sort(key=lambda place: (place.changed_at, place.pk), reverse=True)
    page.object_list = [OwnPlace(place, _link(request, place, has_all)) for place in places]
    return page


def _held(request: HttpRequest) -> tuple[Q, Q]:
    """The events and the tournaments whose links this browser has opened."""
    actors = grants.own_tournaments(request)
    return (
        Q(pk__in=[each.pk for each in grants.own_events(request)]),
        Q(pk__in=[each.division.pk for each in actors if each.event_role is Role.PUBLIC]),
    )


def _link(request: HttpRequest, place: Event | Division, has_all: bool) -> str:
    needs_the_key = has_all and grants.role_at(request, place) is not Role.ORGANISER
    return link_path(place, Role.ORGANISER) if needs_the_key else place.get_absolute_url()
