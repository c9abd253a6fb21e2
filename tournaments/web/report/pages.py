"""The page before a chess report is exported."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.engine.core import fide_details
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.details import LABELS, Details
from tournaments.files.trf import review
from tournaments.files.trf.heading import CODES, unpacked
from tournaments.files.trf.writing import for_the_report, require_chess
from tournaments.models import Role
from tournaments.services.core.access import Actor
from tournaments.services.core.edits import Outcome
from tournaments.services.entries import entrants
from tournaments.services.headings import heading
from tournaments.services.storage import store
from tournaments.services.storage.store import Snapshot
from tournaments.web.forms.actions import action
from tournaments.web.forms.fields import optional_number
from tournaments.web.forms.merging import Field, merged_form, shown
from tournaments.web.frame.live_views import live_view
from tournaments.web.frame.page import Context, page, role_required
from tournaments.web.report import report_form

_PLAYERS_A_FORM = 100  # each has five fields, and a request may hold only so many


@live_view("report/report.html", needs=Role.ORGANISER, shows_times=True)
def report(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state, details = for_the_report(snapshot.state, heading.events_details(snapshot.division))
    players = state.record.by_seed()
    return {
        "missing": review.missing(state, details),
        "remarks": [*review.about_the_import(state), *review.not_carried(state)],
        "details": _in_words(details),
        "labels": fide_details.LABELS,
        "parts": [
            players[start : start + _PLAYERS_A_FORM]
            for start in range(0, len(players), _PLAYERS_A_FORM)
        ],
    }


def _in_words(details: Details) -> list[tuple[Phrase, str]]:
    texts = {name: str(getattr(details, name) or "") for name in CODES.values()}
    days = [str(day or "–") for day in details.round_dates]
    texts["round_dates"] = days[0] if len(set(days)) == 1 else ", ".join(days)
    return [(LABELS[name], text) for name, text in texts.items()]


@require_safe
@role_required(Role.ORGANISER)
def details_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    state = store.load(actor.division).state
    require_chess(state)
    context = {
        "fields": report_form.texts_of(state),
        "round_dates": report_form.round_dates_of(state),
        "events": heading.events_details(actor.division),
        "shown": shown(report_form.detail_fields(state)),
    }
    return page(request, actor, "report/details.html", context)


@action(Role.ORGANISER)
def save_details(request: HttpRequest, actor: Actor) -> Outcome:
    with merged_form(request, actor, lambda own: report_form.detail_fields(own.state)) as form:
        return heading.change_heading(actor, None, report_form.read_details(form))


@require_safe
@role_required(Role.ORGANISER)
def players_form(request: HttpRequest, actor: Actor) -> HttpResponse:
    state = store.load(actor.division).state
    require_chess(state)
    start = max(1, optional_number(request.GET, "from") or 1) - 1
    players = unpacked(state.record).by_seed()[start : start + _PLAYERS_A_FORM]
    context = {
        "labels": fide_details.LABELS,
        "players": [(player, _inputs(player)) for player in players],
        "shown": shown(report_form.player_fields(players)),
    }
    return page(request, actor, "report/players.html", context)


def _inputs(player: Entrant) -> list[Context]:
    values = asdict(player.fide_details)
    return [
        {"name": name, "label": label, "value": values[name]}
        for name, label in fide_details.LABELS.items()
    ]


@action(Role.ORGANISER)
def save_players(request: HttpRequest, actor: Actor) -> Outcome:
    def in_the_form(snapshot: Snapshot) -> list[Entrant]:
        players = unpacked(snapshot.state.record).by_seed()
        return [player for player in players if f"fide_id-{player.id}" in request.POST]

    def fields(snapshot: Snapshot) -> list[Field]:
        return report_form.player_fields(in_the_form(snapshot))

    with merged_form(request, actor, lambda now: fields(now.snapshot)) as form:
        players = in_the_form(store.load_locked(actor.division))
        return entrants.change_fide_details(actor, report_form.read_players(form, players))
