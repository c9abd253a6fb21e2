"""The entries of every division, the sign-ups that wait, and the organiser's forms for them."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.engine.event import entries as entry_rules
from tournaments.engine.event.divisions import undrawn
from tournaments.engine.event.drawing import format_for
from tournaments.engine.event.record import EventRecord
from tournaments.engine.event.waiting_list import SignUp, sign_ups, sign_ups_with_room
from tournaments.engine.formats import format_named
from tournaments.models import Role
from tournaments.services import links
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.entries import entries
from tournaments.services.storage import store
from tournaments.services.storage.hall import Hall
from tournaments.web.entrants.forms import EntrantForm
from tournaments.web.events.forms import EntryForm
from tournaments.web.events.overview import size_of
from tournaments.web.forms.actions import action
from tournaments.web.forms.numbers import whole_number
from tournaments.web.forms.questions import consent
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.http.addresses import own_address, shared_address
from tournaments.web.lists.one_name import OneName


@live_view(
    "events/entries.html",
    around="events/entries_page.html",
    shows=lambda hall, actor: (actor.event.pk, actor.event.recorded_at),
)
def entry_list(hall: Hall, actor: Actor, request: HttpRequest) -> Context:
    record = hall.event
    context: Context = {"divisions": [_section(record, key, actor) for key in record.in_order]}
    if actor.organises:
        form_url = reverse("event_sign_up", args=[actor.event.public_id])
        path = f"{form_url}?key={actor.event.sign_up_key}"
        shared = shared_address(request, path)
        context |= {
            "sign_up": {"address": shared or own_address(request, path), "is_shared": shared},
            "has_undrawn": not all(division.is_drawn for division in record.divisions.values()),
            "with_room": sign_ups_with_room(record),
        }
    return context


def _section(record: EventRecord, key: str, actor: Actor) -> Context:
    """A drawn division lists its own entrants, so here it has only those left out."""
    division, accepted = record.divisions[key], record.accepted_in(key)
    waiting = sign_ups(record, key) if actor.organises else {}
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
        "sign_ups": [_sign_up_row(record, id, each) for id, each in waiting.items()],
    }


def _sign_up_row(record: EventRecord, id: int, sign_up: SignUp) -> Context:
    entry = record.entries[id]
    first = record.entries[sign_up.repeats] if sign_up.repeats else None
    return {
        "id": id,
        "entrant": entry.entrant,
        "place": sign_up.number,
        "oddity": entry_rules.oddity(record.divisions[entry.division], entry.entrant),
        "repeats": first and first.entrant,
        "overlaps": sign_up.overlaps and record.entries[sign_up.overlaps].entrant,
        # Accepted before the first, it would only make that one the repeat.
        "may_be_a_namesake": first and first.is_accepted and len(entry.entrant.people) == 1,
    }


@require_safe
@role_required(Role.ORGANISER)
def new_entry_form(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    division = undrawn(store.record_of(actor.event), key)
    context = {
        "key": key,
        "division": division,
        "form": EntrantForm(),
        **OneName(request.GET, division.options).context(),
    }
    return page(request, actor, "events/new_entry.html", context)


@action(Role.ORGANISER)
def add(request: HttpRequest, actor: Actor, key: str) -> Outcome:
    options = undrawn(store.record_of(actor.event), key).options
    return entries.add(actor, key, OneName(request.POST, options).entrant())


@require_safe
@role_required(Role.ORGANISER)
def entry_form(request: HttpRequest, actor: Actor, id: int) -> HttpResponse:
    form = EntryForm(store.record_of(actor.event), id)
    context = {"id": id, "entrant": form.old, "form": form}
    return page(request, actor, "events/entry.html", context)


@action(Role.ORGANISER)
def save(request: HttpRequest, actor: Actor, id: int) -> Outcome:
    with locked(actor.place) as now:
        form = EntryForm(now.event, id, request.POST)
        return entries.change(actor, id, form.values()["division"], form.changes())


@action(Role.ORGANISER)
def remove(request: HttpRequest, actor: Actor, id: int) -> Outcome:
    return entries.remove(actor, id)


@action(Role.ORGANISER)
def add_to_the_draw(request: HttpRequest, actor: Actor, id: int) -> Outcome:
    return entries.add_to_the_draw(actor, id, consent(request))


@action(Role.ORGANISER)
def accept(request: HttpRequest, actor: Actor) -> Outcome:
    """The button names them, so none is accepted that the organiser has not seen."""
    return entries.accept(actor, list(map(whole_number, request.POST.get("entries", "").split())))


@action(Role.ORGANISER)
def open_or_close(request: HttpRequest, actor: Actor) -> Outcome:
    return entries.set_sign_up(actor, is_open=request.POST.get("sign_up") == "open")


@action(Role.ORGANISER)
def replace_sign_up_link(request: HttpRequest, actor: Actor) -> Outcome:
    return links.replace_link(actor, "sign_up")
