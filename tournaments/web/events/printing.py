"""An event's print page, and its pack."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.models import Role
from tournaments.printing.jobs.pack import Pack, documents_for, has_too_many_slips
from tournaments.services.core.access import Actor
from tournaments.services.headings import heading
from tournaments.services.storage.halls import event_hall
from tournaments.web.frame.page import page, role_required
from tournaments.web.http.addresses import shared_address
from tournaments.web.printing.delivery import deliver_bundle
from tournaments.web.printing.forms import PrintForm, choices_in
from tournaments.web.printing.views import choices_context, previewed
from tournaments.web.prizes import certificates


@require_safe
@role_required(Role.PUBLIC)
def print_page(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall, event = event_hall(actor.event), actor.event
    look = heading.details_of(event).look
    context = {
        **choices_context(PrintForm(request.GET), documents_for(hall), look),
        "urls": {k: reverse("event_document", args=[event.public_id, k]) for k in ("pdf", "html")},
        "query": request.GET.urlencode(),
        "has_address": shared_address(request, event.get_absolute_url()) is not None,
        "slips_in_a_pack": limits.SLIPS_IN_A_PACK if has_too_many_slips(hall) else None,
    }
    return page(request, actor, "events/print.html", context)


@require_safe
@previewed
@role_required(Role.PUBLIC)
def document(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    if request.GET.get("document") == "certificates":
        return certificates.document(request, actor, kind)
    pack = Pack(
        actor.event,
        event_hall(actor.event),
        choices_in(request.GET),
        shared_address(request, ""),
    )
    return deliver_bundle(request, pack, kind)
