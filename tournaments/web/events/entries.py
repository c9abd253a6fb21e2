"""The entries of every division, the sign-ups that wait, and the organiser's forms for them."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.engine.event import entries as entry_rules
from tournaments.engine.event.divisions import undrawn
from tournaments.engine.event.drawing import format_for
from tournaments.engine.event.record import EventRecord
from tournaments.engine.formats import format_named
from tournaments.engine.phrases import Joined, Phrase
from tournaments.models import Role
from tournaments.services.access import EventActor
from tournaments.services.events import entries, settings, store
from tournaments.services.events.write import EventOutcome
from tournaments.services.hall import Hall
from tournaments.services.write import Outcome
from tournaments.web.entrants.entrant_form import entrant_fields, typed_changes
from tournaments.web.events.overview import size_of
from tournaments.web.forms.actions import action
from tournaments.web.forms.fields import whole_number
from tournaments.web.forms.merging import Field, merged_in_the_hall, shown
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live_views import live_event_view
from tournaments.web.frame.page import Context, event_view, page
from tournaments.web.http.addresses import own_address, shared_address
from tournaments.web.lists.one_name import OneName


@live_event_view(
    "events/entries.html",
    around="events/entries_page.html",
    shows=lambda event: (event.pk, event.recorded_at),
)
def entry_list(hall: Hall, actor: EventActor, request: HttpRequest) -> Context:
    record = hall.record
    context: Context = {"divisions": [_section(record, key, actor) for key in record.in_order]}
    if actor.organises:
        form_url = reverse("event_sign_up", args=[actor.event.public_id])
        path = f"{form_url}?key={actor.event.sign_up_key}"
        shared = shared_address(request, path)
        context |= {
            "sign_up": {"address": shared or own_address(request, path), "is_shared": shared},
            "has_undrawn": not all(division.is_drawn for division in record.divisions.values()),
            "with_room": entry_rules.sign_ups_with_room(record),
        }
    return context


def _section(record: EventRecord, key: str, actor: EventActor) -> Context:
    """A drawn division lists its own entrants, so here it has only those left out."""
    division, accepted = record.divisions[key], record.accepted_in(key)
    repeated = entry_rules.repeated_sign_ups(record, key)
    waiting = entry_rules.sign_ups(record, key) if actor.organises else {}
    count = sum(entry.is_drawn == division.is_drawn for entry in accepted.values())
    return {
        "key": key,
        "division": division,
        "count": size_of(division, count),
        "format": None if division.is_drawn else format_named(format_for(division, count)).title,
        "entries": [
            {
                "id": id,
                "entrant": entry.entrant,
                "oddity": entry_rules.oddity(division, entry.entrant),
                "is_here": actor.scores and record.is_present(entry),
            }
            for id, entry in accepted.items()
            if not entry.is_drawn
        ],
        "sign_ups": [
            {
                "id": id,
                "entrant": record.entries[id].entrant,
                "place": place,
                "is_repeated": id in repeated,
            }
            for id, place in waiting.items()
        ],
    }


@require_safe
@event_view(Role.ORGANISER)
def new_entry_form(request: HttpRequest, actor: EventActor, key: str) -> HttpResponse:
    division = undrawn(store.record_of(actor.event), key)
    context = {"key": key, "division": division, **OneName(request.GET, division.options).context()}
    return page(request, actor, "events/new_entry.html", context)


@action(Role.ORGANISER, event_view)
def add(request: HttpRequest, actor: EventActor, key: str) -> EventOutcome:
    options = undrawn(store.record_of(actor.event), key).options
    return entries.add(actor, key, OneName(request.POST, options).entrant())


def _fields(record: EventRecord, id: int) -> list[Field]:
    entry = entry_rules.not_in_the_draw(record, id)
    titles: dict[str, Phrase] = {
        key: Joined([each.title]) for key, each in record.divisions.items()
    }
    return [
        *entrant_fields(entry.entrant),
        Field(Phrase("Division"), {"division": [entry.division]}, titles),
    ]


@require_safe
@event_view(Role.ORGANISER)
def entry_form(request: HttpRequest, actor: EventActor, id: int) -> HttpResponse:
    record = store.record_of(actor.event)
    entry = entry_rules.not_in_the_draw(record, id)
    context = {
        "id": id,
        "entry": entry,
        "entrant": entry.entrant,
        "shown": shown(_fields(record, id)),
        "divisions": {
            k: d for k, d in record.in_order.items() if k == entry.division or not d.is_drawn
        },
    }
    return page(request, actor, "events/entry.html", context)


@action(Role.ORGANISER, event_view)
def save(request: HttpRequest, actor: EventActor, id: int) -> EventOutcome:
    with merged_in_the_hall(request, actor, lambda hall: _fields(hall.record, id)) as form:
        return entries.change(actor, id, form.get("division", ""), typed_changes(form))


@action(Role.ORGANISER, event_view)
def remove(request: HttpRequest, actor: EventActor, id: int) -> EventOutcome:
    return entries.remove(actor, id)


@action(Role.ORGANISER, event_view)
def add_to_the_draw(request: HttpRequest, actor: EventActor, id: int) -> Outcome:
    return entries.add_to_the_draw(actor, id, consent(request))


@action(Role.ORGANISER, event_view)
def accept(request: HttpRequest, actor: EventActor) -> EventOutcome:
    """The button names them, so none is accepted that the organiser has not seen."""
    return entries.accept(actor, list(map(whole_number, request.POST.get("entries", "").split())))


@action(Role.ORGANISER, event_view)
def open_or_close(request: HttpRequest, actor: EventActor) -> EventOutcome:
    return settings.set_sign_up(actor, is_open=request.POST.get("sign_up") == "open")


@action(Role.ORGANISER, event_view)
def replace_sign_up_link(request: HttpRequest, actor: EventActor) -> EventOutcome:
    return settings.replace_sign_up_link(actor)
