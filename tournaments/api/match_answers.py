"""A match as the API answers it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from typing_extensions import TypedDict

from tournaments.engine.core.graph import (
    GroupPlace,
    LoserOf,
    Qualifier,
    Side,
    Source,
    WinnerOf,
)
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.core.record import Result, Score
from tournaments.engine.core.state import State
from tournaments.engine.reporting.reports import open_reports
from tournaments.engine.scheduling.timetable import Fixture
from tournaments.engine.teams.sealing import opened
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor
from tournaments.services.storage.halls import hall_of
from tournaments.services.storage.store import Snapshot


class OfficialOut(TypedDict):
    name: str
    entrant: int | None


class CourtOut(TypedDict):
    court: int | None
    court_name: str | None
    starts_at: str | None
    postponed: bool
    official: OfficialOut | None


class ResultOut(TypedDict):
    winner: int | None
    score: Score | None
    sets: list[tuple[int, int]] | None
    penalties: tuple[int, int] | None
    tie: bool
    absent: list[int]
    retired: int | None
    penalised: list[int]


class ReportOut(ResultOut):
    entrant: int


class PlayOut(CourtOut, ResultOut):
    """What a match and a rubber both have."""

    id: str
    number: int
    status: Literal["waiting", "ready", "done", "not_needed"]
    best_of: int | None
    version: int
    reports: list[ReportOut]  # empty but for a scorer, and for those who play in it


class RubberOut(PlayOut):
    kind: str
    lineup: list[list[str]]
    white: int | None  # the team that has White on this board


class MatchOut(PlayOut):
    stage: int
    section: str
    group: str | None
    round: int
    round_name: str
    sides: list[int | None]
    sources: list[dict[str, str | int | None] | None]
    board: int | None
    handicap: int | None  # stones for the second side, in a McMahon
    members: list[list[int]]  # the entrants in each side
    rubbers: list[RubberOut]


_NO_COURT = CourtOut(court=None, court_name=None, starts_at=None, postponed=False, official=None)
_POSTPONED: CourtOut = {**_NO_COURT, "postponed": True}


def matches_out(
    snapshot: Snapshot, matches: Sequence[Match], reader: Actor | None = None
) -> list[MatchOut]:
    courts = _courts_out(snapshot, matches)
    shown = map(opened, matches) if reader and reader.organises else matches
    return [_match_out(snapshot, match, courts, reader) for match in shown]


def _courts_out(snapshot: Snapshot, matches: Sequence[Match]) -> dict[str, CourtOut]:
    hall = hall_of(snapshot)
    if not (plan := hall.plan):
        return {}
    keys = [each.key for match in matches for each in (match, *match.rubbers)]
    return dict.fromkeys(hall.postponed_in(snapshot.division), _POSTPONED) | {
        key: CourtOut(
            court=fixture.court,
            court_name=say(plan.court_name(fixture.court)),
            starts_at=fixture.starts_at.isoformat(),
            postponed=False,
            official=_official_out(fixture),
        )
        for key, fixture in hall.fixtures_of(snapshot.division, keys).items()
    }


def _official_out(fixture: Fixture) -> OfficialOut | None:
    if fixture.official is None:
        return None
    entrant = fixture.official if isinstance(fixture.official, int) else None
    return OfficialOut(name=fixture.officials_name, entrant=entrant)


def _match_out(
    snapshot: Snapshot, match: Match, courts: Mapping[str, CourtOut], reader: Actor | None
) -> MatchOut:
    is_needed = match.status is not Status.NOT_NEEDED
    sides = [entrant_id(side) if is_needed else None for side in match.sides]
    return {
        **_play_out(snapshot, match, courts, reader),
        "stage": match.round.stage,
        "section": str(match.round.section),
        "group": match.round.group,
        "round": match.round.number,
        "round_name": match.round.own_name or say(match.round.title),
        "sides": sides,
        "members": [list(entrants_in(side)) for side in sides],
        "sources": [_source_out(snapshot.state, source) for source in match.sources],
        "board": match.board,
        "handicap": match.node.stones,
        "rubbers": [
            {
                **_play_out(snapshot, each, courts, reader),
                "kind": each.rubber.kind,
                "lineup": list(map(list, each.rubber.players)),
                "white": None if each.white is None else sides[each.white],
            }
            for each in match.rubbers
            if each.rubber
        ],
    }


def _play_out(
    snapshot: Snapshot, match: Match, courts: Mapping[str, CourtOut], reader: Actor | None
) -> PlayOut:
    is_needed = match.status is not Status.NOT_NEEDED
    may_see = reader and reader.may_see_reports_of(match)
    reports = open_reports(snapshot.state, match) if may_see else ()
    return {
        "id": match.key,
        "number": match.rubber.number if match.rubber else match.number,
        "status": match.status.value,
        **_result_out(match.entered),
        "winner": entrant_id(match.winner) if is_needed else None,
        "best_of": match.best_of,
        "version": snapshot.versions[match.key],
        "reports": [{"entrant": each.by, **_result_out(each.result)} for each in reports],
        **courts.get(match.key, _NO_COURT),
    }


def _result_out(result: Result | None) -> ResultOut:
    return {
        "winner": result.winner if result else None,
        "score": result.score if result else None,
        "sets": list(result.sets) if result and result.sets else None,
        "penalties": result.penalties if result else None,
        "tie": bool(result and result.is_tie),
        "absent": list(result.absent) if result else [],
        "retired": result.retired if result else None,
        "penalised": list(result.penalised) if result else [],
    }


def entrant_id(side: Side) -> int | None:
    return side if isinstance(side, int) else None


def _source_out(state: State, source: Source) -> dict[str, str | int | None] | None:
    if isinstance(source, WinnerOf):
        return {"winner": source.match}
    if isinstance(source, LoserOf):
        return {"loser": source.match}
    if not isinstance(source, Qualifier):
        return None
    group = source.group or None if isinstance(source, GroupPlace) else None
    place: dict[str, str | int | None] = {"group": group, "place": source.place}
    # The first stage goes without saying.
    number = state.stage_before(source).number
    return place if number == 1 else place | {"stage": number}
