"""An event's people as a list: checking them in, and saying which namesakes are one person."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from tournaments.engine.event import namesakes
from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import searchable
from tournaments.models import Role
from tournaments.services.core import unsent
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.entries import people
from tournaments.services.storage import store
from tournaments.services.storage.hall import Hall
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.markup import element, joined, optional
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.matches.changes import earlier_writes

_MOST_ENTRIES = 8  # of one person in doubt. A member of a season can have hundreds


@live_view(
    "events/people.html",
    around="events/people_page.html",
    shows=lambda hall, actor: (actor.event.pk, actor.event.recorded_at),
)
def people_list(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    record = hall.event
    return {
        "count": len(record.people),
        "present": sum(person.is_present for person in record.people.values()),
        "twice": len(namesakes.entered_twice(record)),
        "doubts": [doubt(record, each) for each in namesakes.doubts(record)]
        if actor.organises
        else [],
        "rows": _rows(record, actor),
    }


def doubt(record: EventRecord, ids: Sequence[int]) -> Context:
    return {
        "name": record.people[ids[0]].name,
        "ids": " ".join(map(str, ids)),
        "first": ids[0],
        "is_taken_for_one": len(ids) == 1,
        "entries": [
            line for person in ids for line in entries_in_words(record, person)[-_MOST_ENTRIES:]
        ],
    }


def entries_in_words(record: EventRecord, person: int) -> list[str]:
    """Each with the club that it gives them, and their partner."""
    lines = []
    for entry in record.entries_by_person[person].values():
        pair = entry.entrant.name if len(entry.people) > 1 else ""
        parts = (
            record.divisions[entry.division].title,
            namesakes.as_entered(entry, person).club,
            pair,
        )
        lines.append(" · ".join(filter(None, parts)))
    return lines


def _rows(record: EventRecord, actor: Actor) -> SafeString:
    base_url, words = actor.event.get_absolute_url(), (gettext("Check in"), gettext("Here"))

    def button(id: int) -> SafeString:
        person = record.people[id]
        attributes = {
            "id": f"here-{id}",
            "class": "primary" if person.is_present else "",
            "form": "taps",
            "name": "tap",
            "value": f"{id} {'away' if person.is_present else 'here'}",
            "data-label": f"{person.name}: {words[person.is_present]}",
            "aria-describedby": f"person-{id}",
        }
        return element("button", attributes, words[person.is_present])

    def row(id: int) -> SafeString:
        person = record.people[id]
        about = " · ".join(filter(None, (person.club, record.short_names_of(id))))
        link = element(
            "a",
            {"id": f"person-{id}", "href": f"{base_url}people/{id}/"},
            person.name,
            optional("small", about),
        )
        attributes = {
            "data-search": searchable(f"{person.name} {about}"),
            "class": "here" if actor.scores and person.is_present else "",
        }
        return element("li", attributes, link, button(id) if actor.scores else "")

    return joined(map(row, record.in_the_alphabet))


@action(Role.SCORER)
def check_in(request: HttpRequest, actor: Actor) -> Outcome:
    """A tap says what is to be so, and does not toggle, so two desks cannot cancel each other."""
    person, _, where = request.POST.get("tap", "").partition(" ")
    if where not in ("here", "away"):
        raise Refused("The server could not read this request.")
    unsent.supersede(actor, earlier_writes(request))
    return people.check_in(actor, whole_number(person), is_present=where == "here")


@require_safe
@role_required(Role.ORGANISER)
def who_is_who(request: HttpRequest, actor: Actor, id: int) -> HttpResponse:
    record = store.record_of(actor.event)
    context = {
        "id": id,
        "person": record.person(id),
        "entries": entries_in_words(record, id),
        "others": [
            (o, record.people[o], record.short_names_of(o))
            for o in record.in_the_alphabet
            if o != id
        ],
    }
    return page(request, actor, "events/who_is_who.html", context)


@action(Role.ORGANISER)
def settle(request: HttpRequest, actor: Actor) -> Outcome:
    are_the_same = "same" in request.POST
    ids = " ".join(request.POST.getlist("same" if are_the_same else "different")).split()
    return people.settle(
        actor, list(map(whole_number, ids)), consent(request), are_the_same=are_the_same
    )
