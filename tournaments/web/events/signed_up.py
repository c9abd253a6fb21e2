"""The sender's own page, which says how a sign-up stands."""

from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from tournaments.engine.core.people import Person, clubs_of, names_of
from tournaments.engine.core.record import Entrant
from tournaments.engine.event.record import Entry, EventRecord
from tournaments.engine.event.repeats import Earlier
from tournaments.engine.event.waiting_list import sign_ups
from tournaments.engine.language.errors import NotFound
from tournaments.models import Event, Role
from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import event_hall
from tournaments.web.frame.page import Context, page, role_required


def address_of(event: Event, key: str, id: int, sent: Entry) -> str:
    """It holds what was sent, so that the page has something to say once the entry is gone."""
    signer, people = _signer(event), [(each.name, each.club) for each in sent.entrant.people]
    query = {
        "key": key,
        "entry": signer.sign(str(id)),
        "sent": signer.sign_object([sent.division, people], compress=True),
    }
    return f"{reverse('event_signed_up', args=[event.public_id])}?{urlencode(query)}"


def _signer(event: Event) -> Signer:
    return Signer(salt=f"sign-up of {event.public_id}")


def _read_address(request: HttpRequest, event: Event) -> tuple[int, Entry | None]:
    """The addresses of earlier releases hold only the id."""
    signer = _signer(event)
    try:
        id = int(signer.unsign(request.GET.get("entry", "")))
        if "sent" not in request.GET:
            return id, None
        division, named = signer.unsign_object(request.GET["sent"])
    except (BadSignature, ValueError):  # the latter if its two parts have changed places
        raise NotFound("There is nothing at this address.") from None
    people = tuple(Person(name, club) for name, club in named)
    return id, Entry(division, Entrant(names_of(people), clubs_of(people), members=people))


@require_safe
@role_required(Role.PUBLIC)
def signed_up(request: HttpRequest, actor: Actor) -> HttpResponse:
    """Its address is signed, and of other entries it shows only accepted ones, which are public."""
    id, sent = _read_address(request, actor.event)
    hall = event_hall(actor.event)
    if id not in hall.event.entries:
        context = _gone(hall, sent)
    elif hall.event.entries[id].is_accepted:
        context = _accepted(hall, id)
    else:
        context = _not_accepted(hall, id)
    context["key"] = request.GET.get("key", "")
    return page(request, actor, "events/signed_up.html", context)


def _gone(hall: Hall, sent: Entry | None) -> Context:
    if sent is None:
        return {"standing": "gone"}
    if sent.division not in hall.event.divisions:
        return {"standing": "no_division"}
    # Organisers remove repeats, and the repeat's page may be the one that was kept.
    if kept := Earlier(hall.event.accepted_in(sent.division)).repeated_by(sent.entrant):
        return {**_accepted(hall, kept), "is_a_repeat": True}
    return {"standing": "removed", **_named(hall.event, sent)}


def _accepted(hall: Hall, id: int) -> Context:
    record, entry = hall.event, hall.event.entries[id]
    context, snapshot = _named(record, entry), hall.snapshot_of(entry.division)
    if snapshot is None:
        return {**context, "standing": "entered"}
    if entrant := snapshot.state.entrants.get(entry.entrant.id):
        return {**context, "standing": "withdrawn" if entrant.withdrawn else "drawn"}
    # They may have been accepted twice, or typed in again as a late entrant.
    drawn = {id: each for id, each in record.entries_in(entry.division).items() if each.is_drawn}
    twin = Earlier(drawn).repeated_by(entry.entrant)
    return {**context, "standing": "left_out", "twin": twin and drawn[twin].entrant}


def _not_accepted(hall: Hall, id: int) -> Context:
    record, entry = hall.event, hall.event.entries[id]
    own, accepted = sign_ups(record, entry.division)[id], record.accepted_in(entry.division)
    if own.repeats in accepted:
        return {**_accepted(hall, own.repeats), "is_a_repeat": True}
    return {
        **_named(record, entry),
        "standing": "too_late" if record.divisions[entry.division].is_drawn else "waiting",
        "number": own.number,
        "other_pair": accepted[own.overlaps].entrant if own.overlaps in accepted else None,
    }


def _named(record: EventRecord, entry: Entry) -> Context:
    return {"entry": entry, "its_division": record.divisions[entry.division]}
