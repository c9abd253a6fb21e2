"""What the API answers: the shapes that its schema publishes, and how they are filled."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NotRequired

from django.http import HttpRequest, HttpResponse
from typing_extensions import TypedDict

from tournaments.api.match_answers import MatchOut, entrant_id, matches_out
from tournaments.api.stage_answers import StageOut, in_force, stage_out
from tournaments.engine.core.fide_details import without_ids
from tournaments.engine.core.record import Entrant
from tournaments.engine.language.go_grades import plain_grade
from tournaments.engine.qualifying.chain_state import qualifying_in
from tournaments.engine.qualifying.corrections import in_doubt
from tournaments.engine.qualifying.moves import Move
from tournaments.engine.settings.details import Details
from tournaments.engine.settings.look import Look
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.files.backup import stored
from tournaments.files.trf.heading import unpacked
from tournaments.models import Place, Role
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.themes import palette_of
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor, link_path
from tournaments.services.core.edits import Outcome
from tournaments.services.headings import heading
from tournaments.services.storage import logos
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot
from tournaments.web.http.addresses import own_address


class PersonOut(TypedDict):
    name: str
    club: str


class DetailsOut(TypedDict):
    name: str
    club: str
    rating: int | float | None
    labels: list[str]
    grade: str | None
    people: list[PersonOut]


class EntrantOut(DetailsOut):
    id: int
    seed: int
    withdrawn: bool
    flag: str | None
    badge_url: str | None
    federation: str
    title: str
    sex: str


class ByeOut(TypedDict):
    round: int
    entrant: int
    kind: str


class StandingOut(TypedDict):
    entrant: int
    stage: int
    group: str | None
    rank: int | None
    points: int | float | None
    tiebreaks: dict[str, int | float]
    reason: str
    through: bool


class PlaceOut(TypedDict):
    entrant: int
    rank: int | None


class SideOut(TypedDict):
    club: str
    entrants: list[int]
    points: int | float
    rank: int


class MisfitOut(TypedDict):
    match: str
    sides: list[int]
    winner: int | None


class MoveOut(TypedDict):
    leaver: int | None
    newcomer: int | None


class AdjustmentOut(TypedDict):
    entrant: int
    points: float
    reason: str


class LookOut(TypedDict):
    theme: str
    colour: str
    bracket: str


class StateOut(TypedDict):
    id: str
    name: str
    format: str
    options: dict[str, Any]
    time_zone: str
    details: dict[str, Any]
    logo_url: str | None
    look: LookOut
    round_names: dict[str, str]
    play_by: dict[str, str]
    sponsor_urls: list[str]
    revision: int
    entrants: list[EntrantOut]
    slots: list[int | None]
    matches: list[MatchOut]
    byes: list[ByeOut]
    standings: list[StandingOut]
    stages: list[StageOut]
    places: list[PlaceOut]
    misfits: list[MisfitOut]
    left_over: int
    adjustments: list[AdjustmentOut]
    sides: NotRequired[list[SideOut]]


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
    qualifiers_in_doubt: NotRequired[list[int]]


def people_out(entrant: Entrant) -> list[PersonOut]:
    return [PersonOut(name=person.name, club=person.club) for person in entrant.people]


def details_out(details: Details) -> dict[str, Any]:
    """`round_dates` is there only if some are set."""
    out = stored.DETAILS.dump(replace(details, arbiter=without_ids(details.arbiter)))
    for name in ("look", "round_names", "play_by", "club_badges", "sponsors"):  # given beside it
        del out[name]
    return {name: value for name, value in out.items() if value != []}


def look_out(look: Look) -> LookOut:
    colour = look.colour or palette_of(look, Medium.LIGHT).accent
    return LookOut(theme=look.theme, colour=colour, bracket=look.on_screen)


def state_out(snapshot: Snapshot, reader: Actor | None = None) -> StateOut:
    state = snapshot.state
    out = state_without_matches(snapshot)
    out["matches"] = matches_out(snapshot, state.in_number_order, reader)
    return out


def state_without_matches(snapshot: Snapshot) -> StateOut:
    division, state = snapshot.division, snapshot.state
    options = stored.OPTIONS.dump(state.record.options) | in_force(state.stages[0])
    brackets, record = state.stages_of(Elimination), unpacked(state.record)
    elimination = next((each for each in reversed(brackets) if each.outline.is_for_the_title), None)
    shown = heading.details_of(division)
    badges = logos.badge_urls(division, record.entrants.values(), shown)
    out = StateOut(
        id=division.public_id,
        name=division.name,
        format=division.format,
        options={name: options[name] for name in state.format.options},
        time_zone=division.time_zone,
        details=details_out(record.settings.details),
        logo_url=division.logo_url or None,
        look=look_out(shown.look),
        round_names={str(round): name for round, name in shown.round_names.items()},
        play_by={str(round): day.isoformat() for round, day in shown.play_by.items()},
        sponsor_urls=[logos.url(division, name) for name in shown.sponsors],
        revision=division.revision,
        entrants=[
            EntrantOut(
                id=e.id,
                seed=e.seed,
                name=e.name,
                club=e.club,
                rating=e.rating,
                labels=list(e.labels),
                grade=plain_grade(e.labels),
                people=people_out(e),
                withdrawn=e.withdrawn,
                flag=e.flag or None,
                badge_url=badges.get(e.id),
                federation=e.fide_details.federation,
                title=e.fide_details.title,
                sex=e.fide_details.sex,
            )
            for e in record.by_seed()
        ],
        slots=elimination.slots() if elimination else [],
        matches=[],
        byes=[ByeOut(round=b.round, entrant=b.entrant, kind=b.kind) for b in state.byes()],
        standings=[
            StandingOut(
                entrant=row.entrant,
                stage=row.stage,
                group=row.group,
                rank=row.rank,
                points=row.points,
                tiebreaks=dict(row.tiebreaks),
                reason=say(row.reason),
                through=row.is_through,
            )
            for row in state.standings
        ],
        stages=[stage_out(state, stage) for stage in state.stages],
        places=[
            PlaceOut(entrant=row.entrant, rank=state.places.get(row.entrant))
            for row in state.final_standings
        ],
        misfits=[
            MisfitOut(match=key, sides=list(result.sides), winner=result.winner)
            for key, result in state.stray_results.items()
        ],
        left_over=_left_over(snapshot),
        adjustments=[
            AdjustmentOut(entrant=entrant.id, points=each.points, reason=each.reason)
            for entrant in state.entrants.values()
            for each in entrant.adjustments
        ],
    )
    if sides := state.club_scores():
        out["sides"] = [
            SideOut(club=side.club, entrants=list(side.entrants), points=side.won, rank=side.rank)
            for side in sides
        ]
    return out


def _left_over(snapshot: Snapshot) -> int:
    hall = hall_of(snapshot)
    position = hall.positions[snapshot.division.public_id]
    return hall.timetable.planned[position].left_over if hall.timetable else 0


def created_out(request: HttpRequest, snapshot: Snapshot) -> CreatedOut:
    return {**state_out(snapshot), **keys_out(request, snapshot.division)}


def keys_out(request: HttpRequest, place: Place) -> KeysOut:
    return KeysOut(
        organiser_key=place.organiser_key,
        organiser_url=own_address(request, link_path(place, Role.ORGANISER)),
        scorer_key=place.scorer_key,
        scorer_url=own_address(request, link_path(place, Role.SCORER)),
    )


def changed_out(outcome: Outcome, reader: Actor) -> ChangedOut:
    out = ChangedOut(
        revision=outcome.snapshot.division.revision,
        matches=matches_out(outcome.snapshot, [m for m in outcome.changed if not m.rubber], reader),
    )
    if doubtful := {e for each in qualifying_in(outcome.snapshot.state) for e in in_doubt(each)}:
        out["qualifiers_in_doubt"] = sorted(doubtful)
    if outcome.moves:
        out["qualifiers_changed"] = moves_out(outcome.moves)
    return out


def moves_out(moves: Sequence[Move]) -> list[MoveOut]:
    return [
        MoveOut(leaver=entrant_id(move.leaver), newcomer=entrant_id(move.newcomer))
        for move in moves
    ]


def let_other_sites_read(response: HttpResponse) -> None:
    """A stream overlay is a page on another site. The id is all that reading needs anyway."""
    response["Access-Control-Allow-Origin"] = "*"
    response["X-Robots-Tag"] = "noindex"
