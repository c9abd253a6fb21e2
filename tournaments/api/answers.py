"""What the API answers: the shapes that its schema publishes, and how they are filled."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NotRequired

from django.http import HttpRequest, HttpResponse
from typing_extensions import TypedDict

from tournaments.engine.details import Details
from tournaments.engine.elimination.part import Elimination
from tournaments.engine.graph import GroupPlace, LoserOf, Side, Source, Wildcard, WinnerOf
from tournaments.engine.league.part import Groups
from tournaments.engine.league.seating import Move
from tournaments.engine.matches import Match, Status
from tournaments.engine.particulars import without_ids
from tournaments.engine.record import Entrant
from tournaments.exchange import stored
from tournaments.exchange.trf.heading import unpacked
from tournaments.models import Linked, Role
from tournaments.runtime.language import say
from tournaments.services.access import link_path
from tournaments.services.halls import hall_of
from tournaments.services.store import Snapshot
from tournaments.services.write import Outcome
from tournaments.web.addresses import own_address


class PersonOut(TypedDict):
    name: str
    club: str


class DetailsOut(TypedDict):
    name: str
    club: str
    rating: int | float | None
    labels: list[str]
    people: list[PersonOut]


class EntrantOut(DetailsOut):
    id: int
    seed: int
    label: str
    withdrawn: bool
    federation: str
    title: str
    sex: str


class MatchOut(TypedDict):
    id: str
    number: int
    section: str
    group: str | None
    round: int
    sides: list[int | None]
    sources: list[dict[str, str | int | None] | None]
    status: Literal["waiting", "ready", "done", "not_needed"]
    winner: int | None
    score: tuple[int, int] | None
    sets: list[tuple[int, int]] | None
    penalties: tuple[int, int] | None
    tie: bool
    absent: list[int]
    retired: int | None
    penalised: list[int]
    best_of: int | None
    version: int
    court: int | None
    court_name: str | None
    starts_at: str | None
    board: int | None


class ByeOut(TypedDict):
    round: int
    entrant: int
    kind: str


class StandingOut(TypedDict):
    entrant: int
    group: str | None
    rank: int | None
    points: int | float | None
    tiebreaks: dict[str, int | float]
    reason: str
    through: bool


class MisfitOut(TypedDict):
    match: str
    sides: list[int]
    winner: int | None


class MoveOut(TypedDict):
    leaver: int | None
    newcomer: int | None


class StateOut(TypedDict):
    id: str
    name: str
    format: str
    options: dict[str, Any]
    time_zone: str
    details: dict[str, Any]
    logo_url: str | None
    revision: int
    entrants: list[EntrantOut]
    slots: list[int | None]
    matches: list[MatchOut]
    byes: list[ByeOut]
    standings: list[StandingOut]
    misfits: list[MisfitOut]
    left_over: int


class KeysOut(TypedDict):
    organiser_key: str
    organiser_url: str
    scorer_key: str
    scorer_url: str


class CreatedOut(StateOut, KeysOut):
    pass


class ChangedOut(TypedDict):
    revision: int
    matches: list[MatchOut]
    qualifiers_changed: NotRequired[list[MoveOut]]


def people_out(entrant: Entrant) -> list[PersonOut]:
    return [PersonOut(name=person.name, club=person.club) for person in entrant.people]


def details_out(details: Details) -> dict[str, Any]:
    """`round_dates` is there only if some are set."""
    out = stored.DETAILS.dump(replace(details, arbiter=without_ids(details.arbiter)))
    return {name: value for name, value in out.items() if value != []}


def state_out(snapshot: Snapshot) -> StateOut:
    tournament, state = snapshot.tournament, snapshot.state
    options = stored.OPTIONS.dump(state.record.options)
    if groups := state.part(Groups):
        options["unfinished"] = groups.rules.unfinished
        options["forfeit_score"] = groups.rules.forfeit_score
    elimination, record = state.part(Elimination), unpacked(state.record)
    return StateOut(
        id=tournament.public_id,
        name=tournament.name,
        format=tournament.format,
        options={name: options[name] for name in state.format.options},
        time_zone=tournament.time_zone,
        details=details_out(record.settings.details),
        logo_url=tournament.logo_url or None,
        revision=tournament.revision,
        entrants=[
            EntrantOut(
                id=e.id,
                seed=e.seed,
                name=e.name,
                club=e.club,
                rating=e.rating,
                label=e.label,
                labels=list(e.labels),
                people=people_out(e),
                withdrawn=e.withdrawn,
                federation=e.particulars.federation,
                title=e.particulars.title,
                sex=e.particulars.sex,
            )
            for e in record.by_seed()
        ],
        slots=elimination.slots() if elimination else [],
        matches=_matches_out(snapshot, state.in_number_order),
        byes=[ByeOut(round=b.round, entrant=b.entrant, kind=b.kind) for b in state.byes()],
        standings=[
            StandingOut(
                entrant=row.entrant,
                group=row.group,
                rank=row.rank,
                points=row.points,
                tiebreaks=dict(row.tiebreaks),
                reason=say(row.reason),
                through=row.is_through,
            )
            for row in state.standings
        ],
        misfits=[
            MisfitOut(match=key, sides=list(result.sides), winner=result.winner)
            for key, result in state.misfits.items()
        ],
        left_over=_left_over(snapshot),
    )


def _left_over(snapshot: Snapshot) -> int:
    hall = hall_of(snapshot)
    position = hall.positions[snapshot.tournament.public_id]
    return hall.timetable.times[position].left_over if hall.timetable else 0


def created_out(request: HttpRequest, snapshot: Snapshot) -> CreatedOut:
    return {**state_out(snapshot), **keys_out(request, snapshot.tournament)}


def keys_out(request: HttpRequest, place: Linked) -> KeysOut:
    return KeysOut(
        organiser_key=place.organiser_key,
        organiser_url=own_address(request, link_path(place, Role.ORGANISER)),
        scorer_key=place.scorer_key,
        scorer_url=own_address(request, link_path(place, Role.SCORER)),
    )


def changed_out(outcome: Outcome) -> ChangedOut:
    out = ChangedOut(
        revision=outcome.snapshot.tournament.revision,
        matches=_matches_out(outcome.snapshot, outcome.changed),
    )
    if outcome.moves:
        out["qualifiers_changed"] = moves_out(outcome.moves)
    return out


def moves_out(moves: Sequence[Move]) -> list[MoveOut]:
    return [
        MoveOut(leaver=_entrant_id(move.leaver), newcomer=_entrant_id(move.newcomer))
        for move in moves
    ]


def _matches_out(snapshot: Snapshot, matches: Sequence[Match]) -> list[MatchOut]:
    hall = hall_of(snapshot)
    fixtures = hall.fixtures_of(snapshot.tournament, [match.key for match in matches])
    answered = [_match_out(snapshot, match) for match in matches]
    for out in answered:
        if (fixture := fixtures.get(out["id"])) and hall.timetable:
            out["court"], out["starts_at"] = fixture.court, fixture.starts_at.isoformat()
            out["court_name"] = say(hall.timetable.plan.court_name(fixture.court))
    return answered


def _match_out(snapshot: Snapshot, match: Match) -> MatchOut:
    result, is_needed = match.entered, match.status is not Status.NOT_NEEDED
    return MatchOut(
        id=match.key,
        number=match.number,
        section=str(match.round.section),
        group=match.round.group,
        round=match.round.number,
        sides=[_entrant_id(side) if is_needed else None for side in match.sides],
        sources=[_source_out(source) for source in match.sources],
        status=match.status.value,
        winner=_entrant_id(match.winner) if is_needed else None,
        score=result.score if result else None,
        sets=list(result.sets) if result and result.sets else None,
        penalties=result.penalties if result else None,
        tie=bool(result and result.is_tie),
        absent=list(result.absent) if result else [],
        retired=result.retired if result else None,
        penalised=list(result.penalised) if result else [],
        best_of=match.best_of,
        version=snapshot.versions[match.key],
        court=None,
        court_name=None,
        starts_at=None,
        board=match.board,
    )


def _entrant_id(side: Side) -> int | None:
    return side if isinstance(side, int) else None


def _source_out(source: Source) -> dict[str, str | int | None] | None:
    if isinstance(source, WinnerOf):
        return {"winner": source.match}
    if isinstance(source, LoserOf):
        return {"loser": source.match}
    if isinstance(source, GroupPlace):
        return {"group": source.group, "place": source.place}
    if isinstance(source, Wildcard):
        return {"group": None, "place": source.place}
    return None


def let_other_sites_read(response: HttpResponse) -> None:
    """A stream overlay is a page on another site. The id is all that reading needs anyway."""
    response["Access-Control-Allow-Origin"] = "*"
    response["X-Robots-Tag"] = "noindex"
