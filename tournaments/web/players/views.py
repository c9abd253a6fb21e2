"""The organiser's pages for players: who may report, their links, and the dates to play by."""

from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine import limits
from tournaments.engine.language.errors import Conflict
from tournaments.engine.language.phrases import Phrase
from tournaments.models import Role
from tournaments.printing.documents.player_cards import player_cards
from tournaments.printing.jobs.catalogue import Document
from tournaments.printing.jobs.job import tournament_job
from tournaments.services import links
from tournaments.services.core.access import Actor, path_with_key
from tournaments.services.core.edits import Outcome, locked
from tournaments.services.headings import heading
from tournaments.services.play import reporting
from tournaments.services.storage import store
from tournaments.web.forms.actions import action
from tournaments.web.frame.page import page, role_required
from tournaments.web.http.addresses import own_address, shared_address
from tournaments.web.players.forms import DeadlinesForm, ReportingForm
from tournaments.web.printing.delivery import deliver
from tournaments.web.printing.forms import choices_in


@require_safe
@role_required(Role.ORGANISER)
def players(request: HttpRequest, actor: Actor) -> HttpResponse:
    options = store.load(actor.division).state.record.options
    context = {
        "form": ReportingForm(initial=vars(options)),
        "is_shared": shared_address(request, "") is not None,
    }
    return page(request, actor, "players/players.html", context)


@action(Role.ORGANISER)
def allow(request: HttpRequest, actor: Actor) -> Outcome:
    with locked(actor.place) as now:
        form = ReportingForm(request.POST, vars(now.state.record.options))
        return reporting.allow(actor, form.values()["players_report"])


@require_safe
@role_required(Role.ORGANISER)
def link(request: HttpRequest, actor: Actor, entrant_id: int) -> HttpResponse:
    key = links.players_keys(actor, [entrant_id])[entrant_id]
    path = path_with_key(actor.division, key)
    shared = shared_address(request, path)
    context = {
        "entrant": store.load(actor.division).state.shown[entrant_id],
        "address": shared or own_address(request, path),
        "is_shared": shared is not None,
    }
    return page(request, actor, "players/link.html", context)


@action(Role.ORGANISER)
def replace_link(request: HttpRequest, actor: Actor, entrant_id: int) -> Outcome:
    return links.replace_a_players(actor, entrant_id)


@require_safe
@role_required(Role.ORGANISER)
def cards(request: HttpRequest, actor: Actor, kind: str) -> HttpResponse:
    snapshot, site = store.load(actor.division), shared_address(request, "")
    if site is None:
        raise Conflict("Phones cannot reach this computer yet. Let them in first, under Share.")
    playing = [entrant.id for entrant in snapshot.state.entrants.values() if not entrant.withdrawn]
    addresses = {
        entrant: site + path_with_key(actor.division, key)
        for entrant, key in links.players_keys(actor, playing).items()
    }
    fill = partial(player_cards, addresses=addresses)
    document = Document("cards", Phrase("Players’ cards"), fill, most_sheets=limits.SLIP_SHEETS)
    job = replace(tournament_job(snapshot, choices_in(request.GET), None), own_document=document)
    return deliver(request, job, kind, (snapshot.division.edition, addresses))


@require_safe
@role_required(Role.ORGANISER)
def deadlines_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    form = DeadlinesForm(store.load(actor.division).state)
    return page(request, actor, "players/deadlines.html", {"form": form})


@action(Role.ORGANISER)
def save_deadlines(request: HttpRequest, actor: Actor) -> Outcome:
    with locked(actor.place) as now:
        changes = DeadlinesForm(now.state, request.POST).changes()
        return heading.change_heading(actor, None, {"play_by": changes})
