"""The routes under /api/v1."""

from dataclasses import replace

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI, Status

from tournaments.api import (
    answers,
    arranging,
    events,
    files,
    players,
    prizes,
    stages,
    swiss,
    timetable,
)
from tournaments.api.answers import ChangedOut, CreatedOut, StateOut
from tournaments.api.errors import handle_errors
from tournaments.api.keys import ORGANISER, PLAYER, SCORER, KeyedRequest, key_holder
from tournaments.api.queries import refusing_unknown_queries
from tournaments.api.requests import (
    AdjustmentIn,
    AdvanceIn,
    EntrantChangeIn,
    HeadingIn,
    LateEntrantIn,
    LineupIn,
    ReplacementIn,
    ResultIn,
    RulingIn,
    TournamentChangeIn,
    TournamentIn,
    UndoIn,
)
from tournaments.engine.core.record import Settings
from tournaments.engine.formats.setup import start
from tournaments.engine.settings.details import Details
from tournaments.engine.teams.rubbers import rubber_key
from tournaments.services.core import creating, undo
from tournaments.services.core.consent import Consent
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.entries import entrants
from tournaments.services.headings import heading
from tournaments.services.play import (
    adjustments,
    advancing,
    groups,
    lineups,
    reporting,
    results,
)
from tournaments.services.storage import finding, store

api = NinjaAPI(title="Daejin", version="1", docs_url=None, urls_namespace="api")
handle_errors(api)
api.add_decorator(refusing_unknown_queries)
api.add_router("", arranging.router)
api.add_router("", files.router)
api.add_router("", players.router)
api.add_router("", prizes.router)
api.add_router("", stages.router)
api.add_router("", swiss.router)
api.add_router("", timetable.router)
api.add_router("/events", events.router)


@api.post("/tournaments", response={201: CreatedOut})
def create_tournament(request: HttpRequest, body: TournamentIn) -> Status[CreatedOut]:
    spend(request, Allowance.CREATE)
    format, options, own_stages = body.played_as()
    details = Details(**(body.details or HeadingIn()).changes())
    settings = creating.completed(
        Settings(body.name, format, options, body.time_zone, details, own_stages)
    )
    state = start(settings, [entrant.entrant() for entrant in body.entrants])
    return Status(201, answers.created_out(request, creating.create(state)))


@api.get("/tournaments/{id}", response=StateOut)
def read_tournament(request: HttpRequest, response: HttpResponse, id: str) -> StateOut:
    answers.let_other_sites_read(response)
    return answers.state_out(store.load(finding.find_division(id)), key_holder(request))


@api.patch("/tournaments/{id}", response=StateOut, auth=ORGANISER)
def change_tournament(request: KeyedRequest, id: str, body: TournamentChangeIn) -> StateOut:
    with transaction.atomic():
        outcome = heading.change_heading(request.auth, body.name, body.changes())
        if body.options and body.options.players_report:
            outcome = reporting.allow(request.auth, body.options.players_report)
    return answers.state_out(outcome.snapshot, request.auth)


_SAVED_OR_WAITING = {200: ChangedOut, 202: ChangedOut}


@api.put("/tournaments/{id}/matches/{match}/result", response=_SAVED_OR_WAITING, auth=PLAYER)
def enter_result(request: KeyedRequest, id: str, match: str, body: ResultIn) -> Status[ChangedOut]:
    """A player's report that does not count yet is answered with 202."""
    actor, consent = request.auth, Consent(bool(body.confirm), body.revision)
    if actor.scores:
        outcome = results.enter_result(actor, match, body.report(), body.version, consent)
        return Status(200, answers.changed_out(outcome, actor))
    outcome = reporting.report(actor, match, body.report(), body.version)
    state = outcome.snapshot.state
    if not reporting.is_waiting(actor, state, match):
        return Status(200, answers.changed_out(outcome, actor))
    own = state.match(match)
    shown = state.match(own.rubber.of) if own.rubber else own
    return Status(202, answers.changed_out(replace(outcome, changed=[shown]), actor))


@api.delete("/tournaments/{id}/matches/{match}/result", response=ChangedOut, auth=SCORER)
def remove_result(
    request: KeyedRequest,
    id: str,
    match: str,
    confirm: bool = False,
    version: int | None = None,
    revision: int | None = None,
) -> ChangedOut:
    outcome = results.remove_result(request.auth, match, version, Consent(confirm, revision))
    return answers.changed_out(outcome, request.auth)


_RUBBER = "/tournaments/{id}/matches/{match}/rubbers/{number}/result"


@api.put(_RUBBER, response=_SAVED_OR_WAITING, auth=PLAYER)
def enter_rubber_result(
    request: KeyedRequest, id: str, match: str, number: int, body: ResultIn
) -> Status[ChangedOut]:
    return enter_result(request, id, rubber_key(match, number), body)


@api.delete(_RUBBER, response=ChangedOut, auth=SCORER)
def remove_rubber_result(
    request: KeyedRequest,
    id: str,
    match: str,
    number: int,
    confirm: bool = False,
    version: int | None = None,
    revision: int | None = None,
) -> ChangedOut:
    return remove_result(request, id, rubber_key(match, number), confirm, version, revision)


@api.put("/tournaments/{id}/matches/{match}/lineup", response=StateOut, auth=SCORER)
def set_lineup(request: KeyedRequest, id: str, match: str, body: LineupIn) -> StateOut:
    outcome = lineups.set_lineups(
        request.auth, match, {body.entrant: body.lineup}, Consent(body.confirm, body.revision)
    )
    return answers.state_out(outcome.snapshot, request.auth)


@api.post("/tournaments/{id}/undo", response=StateOut, auth=SCORER)
def undo_change(request: KeyedRequest, id: str, body: UndoIn | None = None) -> StateOut:
    body = body or UndoIn()
    return answers.state_out(
        undo.undo(request.auth, body.revision, Consent(body.confirm)).snapshot, request.auth
    )


@api.post("/tournaments/{id}/entrants", response={201: StateOut}, auth=ORGANISER)
def add_entrant(request: KeyedRequest, id: str, body: LateEntrantIn) -> Status[StateOut]:
    outcome = entrants.add_entrant(
        request.auth,
        body.entrant(),
        Consent(body.confirm, body.revision),
        half_points=body.half_points,
        meets_bye=body.meets_bye,
    )
    return Status(201, answers.state_out(outcome.snapshot, request.auth))


@api.patch("/tournaments/{id}/entrants/{entrant}", response=StateOut, auth=ORGANISER)
def change_entrant(request: KeyedRequest, id: str, entrant: int, body: EntrantChangeIn) -> StateOut:
    outcome = entrants.change_entrant(
        request.auth,
        entrant,
        body.changes(),
        Consent(body.confirm, body.revision),
        void=body.void,
        keeps_grade=True,
        is_someone_else=body.someone_else,
    )
    return answers.state_out(outcome.snapshot, request.auth)


@api.post("/tournaments/{id}/advance", response=StateOut, auth=ORGANISER)
def advance(request: KeyedRequest, id: str, body: AdvanceIn | None = None) -> StateOut:
    body = body or AdvanceIn()
    consent = Consent(body.confirm, body.revision)
    return answers.state_out(
        advancing.advance(request.auth, body.group, consent).snapshot, request.auth
    )


@api.post("/tournaments/{id}/adjustments", response={201: StateOut}, auth=ORGANISER)
def adjust_points(request: KeyedRequest, id: str, body: AdjustmentIn) -> Status[StateOut]:
    consent = Consent(body.confirm, body.revision)
    outcome = adjustments.adjust(
        request.auth, body.entrant, body.points, body.reason, consent, body.stage
    )
    return Status(201, answers.state_out(outcome.snapshot, request.auth))


@api.post("/tournaments/{id}/rulings", response=StateOut, auth=ORGANISER)
def settle_tie(request: KeyedRequest, id: str, body: RulingIn) -> StateOut:
    consent = Consent(body.confirm, body.revision)
    outcome = groups.settle_tie(
        request.auth, body.order, body.note, by_lots=body.by_lots, consent=consent
    )
    return answers.state_out(outcome.snapshot, request.auth)


@api.post("/tournaments/{id}/entrants/{entrant}/replace", response=StateOut, auth=ORGANISER)
def replace_qualifier(
    request: KeyedRequest, id: str, entrant: int, body: ReplacementIn | None = None
) -> StateOut:
    """Give the slot of a qualifier who has withdrawn to the next in line."""
    body = body or ReplacementIn()
    outcome = groups.put_the_next_in(
        request.auth, entrant, body.newcomer, Consent(body.confirm, body.revision)
    )
    return answers.state_out(outcome.snapshot, request.auth)
