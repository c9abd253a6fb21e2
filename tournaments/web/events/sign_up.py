"""The sign-up link: the one page on which anyone can write."""

from django.core.signing import BadSignature, Signer
from django.db import transaction
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from tournaments.engine.event.entries import is_full, sign_ups
from tournaments.engine.language.errors import NotFound, Refused
from tournaments.models import Event, Role
from tournaments.services.core.access import Actor
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.entries import entries
from tournaments.services.storage import store
from tournaments.web.events.forms import SignUpForm
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.frame.problems import is_htmx
from tournaments.web.http.http_status import status_of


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
            return _save(request, event, key)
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


def _save(request: HttpRequest, event: Event, key: str) -> HttpResponse:
    # Counted last and together, so that a refusal stores nothing at all.
    with transaction.atomic():
        form = SignUpForm(request.POST)
        outcome = entries.sign_up(event, key, form.values()["division"], form.entrant())
        spend(request, Allowance.SIGN_UP_FROM_A_BROWSER)
        spend(request, Allowance.SIGN_UP)
    query = QueryDict(mutable=True)
    query.update({"key": key, "entry": _signer(event).sign(str(outcome.event.last_entry))})
    return redirect(f"{reverse('event_signed_up', args=[event.public_id])}?{query.urlencode()}")


def _signer(event: Event) -> Signer:
    return Signer(salt=f"sign-up of {event.public_id}")


@require_safe
@role_required(Role.PUBLIC)
def signed_up(request: HttpRequest, actor: Actor) -> HttpResponse:
    """How one sign-up stands. Its address is signed, so that nobody can read another's."""
    try:
        id = int(_signer(actor.event).unsign(request.GET.get("entry", "")))
    except BadSignature:
        raise NotFound("There is nothing at this address.") from None
    record = store.record_of(actor.event)
    context: Context = {"key": request.GET.get("key", "")}
    if entry := record.entries.get(id):
        context |= {
            "entry": entry,
            "division": record.divisions[entry.division],
            "waiting_list_place": sign_ups(record, entry.division).get(id),
        }
    return page(request, actor, "events/signed_up.html", context)
