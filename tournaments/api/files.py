"""The routes that take or give files."""

from typing import NotRequired

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status
from typing_extensions import TypedDict

from tournaments import downloads
from tournaments.api import answers
from tournaments.api.answers import CreatedOut
from tournaments.api.keys import ANYONE, ORGANISER, KeyedRequest
from tournaments.engine import limits
from tournaments.engine.errors import Refused
from tournaments.exchange import entrant_list
from tournaments.language import say
from tournaments.models import Role
from tournaments.services import backups, store, uploads
from tournaments.services.access import Actor
from tournaments.services.rate_limits import Allowance, spend

router = Router()


class ListedEntrant(TypedDict):
    name: str
    club: str
    rating: int | None
    label: NotRequired[str]


class ListOut(TypedDict):
    entrants: list[ListedEntrant]
    warnings: list[str]


@router.get("/tournaments/{id}/export.json", auth=ORGANISER)
def export_backup(request: KeyedRequest, id: str) -> HttpResponse:
    return downloads.export(request.auth, "json")


@router.get("/tournaments/{id}/export.{kind}")
def export_results(request: HttpRequest, id: str, kind: str) -> HttpResponse:
    """`csv`, `xlsx` or `trf`. A TRF holds ids and birth dates only with the organiser key."""
    return downloads.export(ANYONE(request) or Actor(store.find(id), Role.PUBLIC), kind)


@router.post("/imports", response={201: CreatedOut})
def import_tournament(request: HttpRequest, filename: str = "") -> Status[CreatedOut]:
    spend(request, Allowance.IMPORT)
    snapshot = backups.import_file(_body(request, limits.BACKUP_BYTES), filename)
    return Status(201, answers.created_out(request, snapshot))


@router.post("/entrant-lists", response=ListOut)
def read_entrant_list(request: HttpRequest, filename: str = "") -> ListOut:
    spend(request, Allowance.READ_LIST)
    listed = entrant_list.read(uploads.read_upload(_body(request, limits.UPLOAD_BYTES), filename))
    entrants = [ListedEntrant(name=e.name, club=e.club, rating=e.rating) for e in listed.entrants]
    for out, entrant in zip(entrants, listed.entrants, strict=True):
        if entrant.label:
            out["label"] = entrant.label
    return ListOut(entrants=entrants, warnings=list(map(say, listed.warnings)))


def _body(request: HttpRequest, limit: int) -> bytes:
    """One byte past the limit is enough to refuse it."""
    data = request.read(limit + 1)
    if not data and "chunked" in request.headers.get("Transfer-Encoding", ""):
        raise Refused("Send the file with a Content-Length, not in chunks.")
    return data
