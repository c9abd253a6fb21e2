"""An event's own pages. Its desk and its printing are reached through any division."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from tournaments.engine import wording
from tournaments.engine.errors import Refused
from tournaments.engine.phrases import Joined, Phrase
from tournaments.models import Event, Role
from tournaments.services import events
from tournaments.services.access import Actor, Forbidden
from tournaments.services.halls import event_hall
from tournaments.services.rate_limits import Allowance, spend
from tournaments.views.board.content import podium, progress
from tournaments.views.forms.merging import ChangedByBoth, Field, merged, shown, text_field
from tournaments.views.forms.questions import as_question, carried_on
from tournaments.views.frame.live import (
    Content,
    Live,
    is_unchanged,
    live_response,
    nothing_new,
    short_digest,
)
from tournaments.views.frame.page import Context
from tournaments.views.frame.problems import is_htmx
from tournaments.views.hall.slides import screen
from tournaments.views.links import grants
from tournaments.views.links.cards import link_cards
from tournaments.views.timetable.times import courts_now, timetable_of
from tournaments.web.addresses import shared_address
from tournaments.web.http_status import status_of


def _frame(request: HttpRequest, event: Event) -> Context:
    role = grants.role_at(request, event)
    return {
        "event": event,
        "title": Joined([event.name or Phrase("Event")]),
        "frame_digest": short_digest(event.name),
        "organises": role is Role.ORGANISER,
    }


@require_safe
def overview(request: HttpRequest, public_id: str, is_hall_screen: bool = False) -> HttpResponse:
    event = events.find(public_id)
    stamp, instant = str(event.revision), event.changed_at.microsecond
    if is_unchanged(request, stamp, instant):
        return nothing_new()

    def content() -> Content:
        whole = event_hall(event)
        context: Context = {}
        if is_hall_screen:
            context |= screen(
                whole, whole.snapshots, shared_address(request, event.get_absolute_url())
            )
        else:
            divisions = [
                {"tournament": s.tournament, "podium": podium(s.state), **progress(s.state)}
                for s in whole.snapshots
            ]
            context |= {"divisions": divisions, "courts": courts_now(whole), **timetable_of(whole)}
        template = "hall/slides.html" if is_hall_screen else "events/divisions.html"
        return Content(
            render_to_string(template, context), event.revision, short_digest(event.name)
        )

    def around(live: str) -> HttpResponse:
        template = "hall/hall.html" if is_hall_screen else "events/overview.html"
        return render(request, template, {**_frame(request, event), "live": live})

    return live_response(request, Live(stamp, instant, event.edition), content, around)


@require_safe
@never_cache
def open_link(request: HttpRequest, public_id: str) -> HttpResponse:
    return grants.open_with_key(request, events.find(public_id))


def _organised(request: HttpRequest, public_id: str) -> Event:
    event = events.find(public_id)
    if grants.role_at(request, event) is not Role.ORGANISER:
        raise Forbidden("Only the organiser can do this. Open the organiser link first.")
    return event


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def arrange(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    """Choose the divisions of a new event or an old one, from what this browser organises."""
    event = _organised(request, public_id) if public_id else Event()
    own = _candidates(request, event)
    typed = {a.tournament.public_id: a.tournament.short_name for a in own} | {"title": event.name}
    context, status = _frame(request, event), 200
    context["shown"] = request.POST.get("shown") or shown(_fields(event, own))
    if request.method == "POST":
        typed = {name: request.POST.get(name, "") for name in typed}
        try:
            spend(request, Allowance.CREATE)
            return grants.enter_as_organiser(request, _save(request, event))
        except ChangedByBoth as question:
            context |= {"question": question, "sent": carried_on(request.POST)}
            context["frame"] = "frame/dialog.html" if is_htmx(request) else "frame/page.html"
            return as_question(request, render(request, "forms/changed_by_both.html", context))
        except Refused as error:
            if is_htmx(request):
                raise
            context["error"], status = error.phrase, status_of(error)
    context |= {
        "name": typed["title"],
        "candidates": [(a.tournament, typed[a.tournament.public_id]) for a in own],
        "links": link_cards(request, event, organises=True) if public_id else [],
    }
    return render(request, "events/arrange.html", context, status=status)


def _candidates(request: HttpRequest, event: Event) -> list[Actor]:
    own = grants.own_tournaments(request)
    return [a for a in own if a.organises and a.tournament.event_id in (None, event.pk)]


def _fields(event: Event, candidates: list[Actor]) -> list[Field]:
    return [
        text_field("title", Phrase("Name of the event"), event.name),
        *(
            text_field(t.public_id, wording.title(t.name), t.short_name)
            for t in (actor.tournament for actor in candidates)
        ),
    ]


@transaction.atomic
def _save(request: HttpRequest, event: Event) -> Event:
    if event.pk:
        event = events.lock(event)
    own = _candidates(request, event)
    form = merged(request.POST, _fields(event, own))
    named = [(actor, form.get(actor.tournament.public_id, "").strip()) for actor in own]
    return events.arrange(event, form.get("title", ""), [pair for pair in named if pair[1]])


@require_POST
def replace_link(request: HttpRequest, public_id: str, role: str) -> HttpResponse:
    grants.grant(
        request, events.replace_link(_organised(request, public_id), Role(role)), Role.ORGANISER
    )
    return redirect("event_arrange", public_id)


@require_POST
def dissolve(request: HttpRequest, public_id: str) -> HttpResponse:
    event = _organised(request, public_id)
    # Whoever came in by the event's link would otherwise lose its divisions with it.
    for tournament in event.divisions.all():
        grants.grant(request, tournament, Role.ORGANISER)
    events.dissolve(event)
    return redirect("maker")
