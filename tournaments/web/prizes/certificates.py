"""Choosing and printing certificates, and taking back those that have become wrong."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine.formats.chains.titles import name_in_words
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.prizes.certificates import Certificate, next_position
from tournaments.engine.prizes.prize_list import place_in_words
from tournaments.models import Event, Role
from tournaments.printing.jobs.certificates import Certificates
from tournaments.printing.layout.booklet import PAPERS
from tournaments.runtime.language import say
from tournaments.services import prizes
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.storage import printed
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_at
from tournaments.web.forms.actions import action
from tournaments.web.frame.held_files import on_delivery
from tournaments.web.frame.page import Context, page, require_role, role_required
from tournaments.web.printing.delivery import deliver_bundle
from tournaments.web.printing.forms import choices_in

_PAPERS = {key: PAPERS[key] for key in ("a4", "letter", "a3")}


@require_safe
@role_required(Role.ORGANISER)
def choose(request: HttpRequest, actor: Actor) -> HttpResponse:
    hall = hall_at(actor.place)
    everything = Certificates(actor.place, hall, choices_in(request.GET))
    offers = dict(_offers(everything, actor))
    only = request.GET.get("only")
    context = {
        "offers": offers,
        "only": only if only in offers else next(iter(offers), ""),
        "papers": _PAPERS,
        "choices": everything.choices,
        "sheets": request.GET.get("sheets", ""),
        "wrong": [_as_printed(hall, each) for each in printed.wrong_in(hall, actor.place)],
        "has_ties": any(places.ties_to_settle for places in everything.divisions.values()),
        "may_rule": actor.at_event.organises,
    }
    return page(request, actor, "prizes/certificates.html", context)


def _offers(everything: Certificates, actor: Actor) -> Iterator[tuple[str, Phrase]]:
    """By their `only`. The first is what is likeliest to be wanted."""
    due = everything.due
    new = sum(each.position is None for each in due)
    if 0 < new < len(due):
        first = next_position(everything.printed)
        serial = everything.style.serial_at(first)
        yield (
            f"from-{first}",
            Phrase("The new ones, from No. {serial} ({count})", serial=serial, count=new),
        )
    if due:
        yield "", Phrase("All that are settled ({count})", count=len(due))
    if isinstance(actor.place, Event):
        for key, count in Counter(each.division for each in due).items():
            title = everything.hall.prizes.title_of(key)
            yield key, Phrase("Only {division} ({count})", division=title, count=count)


def _as_printed(hall: Hall, certificate: Certificate) -> Context:
    award = certificate.award
    place = place_in_words(award.rank, award.category, is_joint=award.is_joint)
    said = [hall.prizes.heading_of(certificate.division, say(name_in_words(award.category))), place]
    return {"certificate": certificate, "says": Joined(filter(None, said), " · ")}


def document(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    """What `print.pdf?document=certificates` answers."""
    require_role(request, actor, Role.ORGANISER)
    if kind == "png":
        raise Refused("Certificates come as a PDF, and not as a picture.")
    if kind not in ("pdf", "html"):
        raise Refused("Certificates come as a PDF, and not as a file to edit.")
    is_a_preview = kind == "html" and "preview" in request.GET
    bundle = Certificates(
        actor.place,
        hall_at(actor.place),
        choices_in(request.GET),
        request.GET.get("only", ""),
        shows_a_specimen=is_a_preview,
    )
    response = deliver_bundle(request, bundle, kind)
    if response.status_code == 200 and request.method == "GET" and not is_a_preview:
        on_delivery(request, response, partial(prizes.note_as_printed, actor, bundle.chosen))
    return response


@action(Role.ORGANISER)
def take_back(request: HttpRequest, actor: Actor) -> Outcome:
    return prizes.take_back(actor, request.POST.getlist("certificate"))
