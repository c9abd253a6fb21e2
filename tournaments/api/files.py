"""The routes that take or give files."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict
from typing import NotRequired, cast

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic_core import to_json
from typing_extensions import TypedDict

from tournaments.api import answers
from tournaments.api.answers import CreatedOut, DetailsOut, StateOut
from tournaments.api.event_answers import CreatedEventOut, created_event_out
from tournaments.api.keys import ORGANISER, KeyedRequest, tournament_reader
from tournaments.api.match_answers import MatchOut, matches_out
from tournaments.engine import limits
from tournaments.engine.core.badges import with_typed_flag
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.go_grades import plain_grade
from tournaments.files.lists import entrant_list
from tournaments.models import Event
from tournaments.runtime.language import say
from tournaments.services.backups import importing
from tournaments.services.core.rate_limits import Allowance, spend
from tournaments.services.entries import uploads
from tournaments.services.headings import badges, heading
from tournaments.services.storage import store
from tournaments.services.storage.store import Snapshot
from tournaments.web.http import downloads
from tournaments.web.http.bodies import received_file

router = Router()


class ListedEntrant(DetailsOut):
    division: str
    flag: NotRequired[str]
    fide_id: NotRequired[str]
    federation: NotRequired[str]
    title: NotRequired[str]
    sex: NotRequired[str]
    born: NotRequired[str]


class ImportedOut(CreatedOut):
    notes: list[str]


class ImportedEventOut(CreatedEventOut):
    notes: list[str]


class SkippedLine(TypedDict):
    line: int
    text: str
    reason: str


class ListOut(TypedDict):
    sure: bool
    entrants: list[ListedEntrant]
    warnings: list[str]
    skipped: list[SkippedLine]
    notes: list[str]


@router.get("/tournaments/{id}/export.json", auth=ORGANISER)
def export_backup(request: KeyedRequest, id: str) -> HttpResponse:
    return downloads.export(request.auth, "json")


@router.get("/tournaments/{id}/export.{kind}")
def export_results(request: HttpRequest, id: str, kind: str) -> HttpResponse:
    """`csv`, `xlsx`, `trf` or `h9`. A TRF has ids and birth dates only for the organiser."""
    return downloads.export(tournament_reader(request, id), kind)


@router.put("/tournaments/{id}/logo", response=StateOut, auth=ORGANISER)
def set_logo(request: KeyedRequest, id: str) -> StateOut:
    """The body is the picture's file."""
    spend(request, Allowance.READ_LIST)
    with received_file(request) as file:
        outcome = heading.set_logo(request.auth, file.read(limits.LOGO_BYTES + 1))
    return answers.state_out(outcome.snapshot, request.auth)


@router.delete("/tournaments/{id}/logo", response=StateOut, auth=ORGANISER)
def remove_logo(request: KeyedRequest, id: str) -> StateOut:
    return answers.state_out(heading.set_logo(request.auth, None).snapshot, request.auth)


@router.put("/tournaments/{id}/entrants/{entrant}/badge", response=StateOut, auth=ORGANISER)
def set_badge(request: KeyedRequest, id: str, entrant: int) -> StateOut:
    """The body is the picture's file."""
    spend(request, Allowance.BADGE)
    with received_file(request) as file:
        choice = badges.Choice(file.read(limits.LOGO_BYTES + 1))
    outcome = badges.set_badge(request.auth, entrant, choice)
    return answers.state_out(outcome.snapshot, request.auth)


@router.delete("/tournaments/{id}/entrants/{entrant}/badge", response=StateOut, auth=ORGANISER)
def remove_badge(request: KeyedRequest, id: str, entrant: int) -> StateOut:
    outcome = badges.set_badge(request.auth, entrant, badges.Choice())
    return answers.state_out(outcome.snapshot, request.auth)


@router.post("/imports", response={201: ImportedOut | ImportedEventOut})
def import_tournament(request: HttpRequest, filename: str = "") -> HttpResponse:
    """A tournament or an event, answered as for creating it."""
    spend(request, Allowance.IMPORT)
    with received_file(request) as file:
        imported = importing.import_file(file.read, filename)
    made, notes = imported.place, [say(note) for note in imported.notes]
    out: Mapping[str, object]
    if isinstance(made, Event):
        out = created_event_out(request, made)
    else:
        own, keys = store.load(made), answers.keys_out(request, made)
        out = {**answers.state_without_matches(own), "matches": _few_at_a_time(own), **keys}
    # Ninja would hold three copies of the answer, which is more than opening the backup takes.
    return HttpResponse(to_json({**out, "notes": notes}), "application/json; charset=utf-8", 201)


def _few_at_a_time(snapshot: Snapshot) -> Iterator[MatchOut]:
    matches = snapshot.state.in_number_order
    for start in range(0, len(matches), 200):
        yield from matches_out(snapshot, matches[start : start + 200], None)


@router.post("/entrant-lists", response=ListOut)
def read_entrant_list(request: HttpRequest, filename: str = "") -> ListOut:
    spend(request, Allowance.READ_LIST)
    # One byte past the limit is enough to refuse it.
    with received_file(request) as file:
        text, encoding = uploads.read_upload(file.read(limits.UPLOAD_BYTES + 1), filename)
    listed = entrant_list.read_text(text, encoding)
    return ListOut(
        sure=listed.is_sure,
        entrants=[
            _listed_out(with_typed_flag(entrant), row.division, is_of_go=listed.is_of_go)
            for entrant, row in zip(listed.entrants, listed.entries, strict=True)
        ],
        warnings=[say(warning) for warning in listed.warnings],
        skipped=[
            SkippedLine(line=line.number, text=line.typed, reason=say(line.reason))
            for line in listed.skipped
        ],
        notes=[say(note) for note in listed.notes],
    )


def _listed_out(entrant: Entrant, division: str, *, is_of_go: bool) -> ListedEntrant:
    out = ListedEntrant(
        name=entrant.name,
        club=entrant.club,
        rating=entrant.rating,
        labels=list(entrant.labels),
        grade=plain_grade(entrant.labels) if is_of_go else None,  # a class 3D is none
        people=answers.people_out(entrant),
        division=division,
    )
    # They go back only to whoever sent the list, who needs them to create the tournament.
    more = {**asdict(entrant.fide_details), "flag": entrant.flag}
    given = {name: text for name, text in more.items() if text}
    return cast(ListedEntrant, out | given)
