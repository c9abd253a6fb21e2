"""The routes under /api/v1."""

from django.http import HttpRequest
from ninja import NinjaAPI, Status
from ninja.security import HttpBearer

from tournaments.api import answers
from tournaments.api.answers import ChangedOut, CreatedOut, StateOut
from tournaments.api.errors import handle_errors
from tournaments.api.requests import OptionsIn, ResultIn, TournamentIn, UndoIn
from tournaments.engine.formats import format_named
from tournaments.engine.record import Settings
from tournaments.engine.setup import start
from tournaments.models import Role
from tournaments.services import access, creating, results, store, undo
from tournaments.services.access import Actor, Forbidden
from tournaments.services.rate_limits import Allowance, spend
from tournaments.services.write import Consent

api = NinjaAPI(title="Daejin", version="1", docs_url=None, urls_namespace="api")
handle_errors(api)


class KeyedRequest(HttpRequest):
    auth: Actor


class Key(HttpBearer):
    """Checked before the body is read, so that a wrong key is always refused as one."""

    def __init__(self, needed: Role) -> None:
        super().__init__()
        self.needed = needed

    def authenticate(self, request: HttpRequest, token: str) -> Actor:
        assert request.resolver_match
        tournament = store.find(request.resolver_match.kwargs["id"])
        actor = Actor(tournament, access.role_of(tournament, access.grant_for(token)))
        if not actor.scores:
            raise Forbidden("That key does not belong to this tournament.")
        actor.require(self.needed)
        return actor


SCORER = Key(Role.SCORER)
ORGANISER = Key(Role.ORGANISER)


@api.post("/tournaments", response={201: CreatedOut})
def create_tournament(request: HttpRequest, body: TournamentIn) -> Status[CreatedOut]:
    spend(request, Allowance.CREATE)
    options = (body.options or OptionsIn()).options(format_named(body.format))
    settings = creating.completed(Settings(body.name, body.format, options, body.time_zone))
    state = start(settings, [entrant.entrant() for entrant in body.entrants])
    return Status(201, answers.created_out(request, creating.create(state)))


@api.get("/tournaments/{id}", response=StateOut)
def read_tournament(request: HttpRequest, id: str) -> StateOut:
    return answers.state_out(store.load(store.find(id)))


@api.put("/tournaments/{id}/matches/{match}/result", response=ChangedOut, auth=SCORER)
def enter_result(request: KeyedRequest, id: str, match: str, body: ResultIn) -> ChangedOut:
    consent = Consent(body.confirm, body.revision)
    outcome = results.enter_result(request.auth, match, body.report(), body.version, consent)
    return answers.changed_out(outcome)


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
    return answers.changed_out(outcome)


@api.post("/tournaments/{id}/undo", response=StateOut, auth=SCORER)
def undo_change(request: KeyedRequest, id: str, body: UndoIn | None = None) -> StateOut:
    return answers.state_out(undo.undo(request.auth, body.revision if body else None).snapshot)
