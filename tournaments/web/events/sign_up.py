"""The sign-up link: the one page on which anyone can write."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from tournaments.engine.event.record import Entry
from tournaments.engine.event.repeats import identity_of
from tournaments.engine.event.waiting_list import is_full
from tournaments.engine.language.errors import Refused
from tournaments.models import Event, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.entries import entries
from tournaments.services.storage import store
from tournaments.web.events.forms import SignUpForm
from tournaments.web.events.signed_up import address_of
from tournaments.web.forms.questions import ask
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http.http_status import status_of

_SENT = "sign_ups"  # in the session: the id of each that this browser sent, by its fingerprint
_MOST_REMEMBERED = 100


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@role_required(Role.PUBLIC)
def sign_up(request: HttpRequest, actor: Actor) -> HttpResponse:
    event, key = actor.event, request.POST.get("key") or request.GET.get("key", "")
    entries.check_sign_up_key(event, key)
    context: Context = {"key": key, "form": SignUpForm(request.POST)}
    status = 200
    if request.method == "POST":
        try:
            return _save(request, actor, key)
        except Refused as error:
            if is_htmx(request):
                raise
            context["error"], status = error.phrase, status_of(error)
    record = store.record_of(event)
    open_ones = {
        key: division for key, division in record.in_order.items() if not division.is_drawn
    }
    context |= {
        "divisions": [(key, division, is_full(record, key)) for key, division in open_ones.items()],
        "has_pairs": any(division.is_for_pairs for division in open_ones.values()),
        "has_singles": not all(division.is_for_pairs for division in open_ones.values()),
    }
    return page(request, actor, "events/sign_up.html", context, status)


def _save(request: HttpRequest, actor: Actor, key: str) -> HttpResponse:
    event, form = actor.event, SignUpForm(request.POST)
    sent = Entry(form.values()["division"], form.entrant())
    remembered, fingerprint = request.session.get(_SENT, {}), _fingerprint(event, sent)
    # Its own browser knows a repeat even after the organiser has renamed or moved the first.
    first = remembered.get(fingerprint)
    if first in store.record_of(event).entries and "again" not in request.POST:
        context = {"address": address_of(event, key, first, sent)}
        return ask(request, actor, "events/sign_up_again.html", context)
    # Counted last and together, so that a refusal stores nothing at all.
    with transaction.atomic():
        id = entries.sign_up(event, key, sent.division, sent.entrant).event.last_entry
        spend(request, Allowance.SIGN_UP_FROM_A_BROWSER)
        spend(request, Allowance.SIGN_UP)
    request.session[_SENT] = dict([*remembered.items(), (fingerprint, id)][-_MOST_REMEMBERED:])
    return redirect(address_of(event, key, id, sent))


def _fingerprint(event: Event, sent: Entry) -> str:
    """A session outlasts the event, so it holds no names."""
    text = repr((sent.division, identity_of(sent.entrant)))
    return salted_hmac(event.public_id, text, algorithm="sha256").hexdigest()[:16]
