"""One tournament's matches as jobs for the scheduler."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from tournaments.engine.core.graph import GroupPlace, LoserOf, Source, Vacancy, Wildcard, WinnerOf
from tournaments.engine.core.matches import Match
from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.core.state import State
from tournaments.engine.scheduling.scheduler import Job
from tournaments.engine.stages.groups import finals
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.stages.swiss.stage import PairedRounds
from tournaments.engine.teams.lineups import must_follow

Identity = Hashable  # what one person is known by in every division
People = Mapping[int, Mapping[Identity, str]]  # by entrant: its people, with their names


class Claim(NamedTuple):
    """On some of the people who are entered twice, as the scheduler's bits."""

    here: int = 0  # they themselves, in this division
    there: int = 0  # the same people in their other entries

    def __or__(self, other: "Claim") -> "Claim":
        return Claim(self.here | other.here, self.there | other.there)


@dataclass(frozen=True)
class Setting:
    """All that a division's jobs take from the rest of the hall."""

    first_job: int  # the index that its first job will have
    first_bit: int  # its entrants have the bits from this one on
    entered_twice: Mapping[Identity, Claim]
    is_live: bool  # if not, results are ignored, so that they do not move the planned times
    not_before: int | None = None  # the minute


def _together(claims: Iterable[Claim]) -> Claim:
    return reduce(or_, claims, Claim())


class DivisionJobs:
    """A match whose sides are not known keeps busy everyone who could reach it and is also
    entered in another division."""

    def __init__(self, state: State, people: People, setting: Setting) -> None:
        self.setting = setting
        self.jobs: list[Job] = []
        self.index: dict[str, int] = {}  # of each match's or rubber's job, in the whole hall
        self._ends: dict[str, int] = {}  # of the job with which each match is over
        self._last_team_match: dict[int, str] = {}  # by team
        self._state = state
        self._groups = state.stage(Groups)
        # Any group can fill these slots.
        is_compared = finals.compares_groups(state.record)
        self._compared = finals.main_slots(state.record) if is_compared else []
        self._gates: dict[Hashable, int] = {}
        self._bits = {id: 1 << bit for bit, id in enumerate(sorted(people), setting.first_bit)}
        shared = setting.entered_twice
        self._claims = {
            id: _together(shared[person] for person in own if person in shared)
            for id, own in people.items()
        }
        self._everyone = _together(shared.values())
        self._could_play: dict[str, Claim] = {}
        for stage in state.stages:
            if isinstance(stage, PairedRounds):
                self._add_paired_rounds(stage)
            else:
                for match in stage.matches.values():
                    self._add_match(match, self._feeders(match))

    def _add(self, job: Job) -> int:
        not_before = self.setting.not_before
        self.jobs.append(job if not_before is None else replace(job, not_before=not_before))
        return self.setting.first_job + len(self.jobs) - 1

    def _gate(self, name: Hashable, matches: Iterable[Match]) -> int:
        if name not in self._gates:
            after = [self._ends[match.key] for match in matches]
            self._gates[name] = self._add(Job(after, needs_court=False))
        return self._gates[name]

    def _feeders(self, match: Match) -> Iterator[int]:
        yield from (self._ends[key] for key in match.node.after)
        for side, source in zip(match.sides, match.sources, strict=True):
            if isinstance(source, WinnerOf | LoserOf):
                yield self._ends[source.match]
                if self.setting.is_live and side is Vacancy.UNKNOWN:
                    yield self._ends.get(self._state.deciding(source).key, self._ends[source.match])
            elif isinstance(source, GroupPlace) and self._groups and source not in self._compared:
                yield self._gate(source.group, self._groups.matches_by_group[source.group])
            elif isinstance(source, GroupPlace | Wildcard) and self._groups:
                yield self._gate("every group", self._groups.matches.values())

    def _candidates(self, source: Source) -> Claim:
        """Of those entered twice, whoever could come from this source."""
        if not self.setting.entered_twice:
            return Claim()
        if isinstance(source, int):
            return _together(self._claims[entrant] for entrant in entrants_in(source))
        if isinstance(source, WinnerOf | LoserOf):
            return self._could_play[source.match]
        if isinstance(source, GroupPlace) and self._groups and source not in self._compared:
            members = self._groups.groups[source.group].members
            return _together(self._claims[member] for member in members)
        return self._everyone

    def _add_match(self, match: Match, feeders: Iterable[int]) -> None:
        is_live = self.setting.is_live
        first, second = (
            side if is_live and isinstance(side, int) else source
            for side, source in zip(match.sides, match.sources, strict=True)
        )
        shared = self._could_play[match.key] = self._candidates(first) | self._candidates(second)
        entrants = (*entrants_in(first), *entrants_in(second))
        if match.rubbers:
            self._add_team_match(match, {*feeders}, entrants, shared)
            return
        own = sum(self._bits[entrant] for entrant in entrants)
        needs_court = not (is_live and match.is_over)
        job = Job(
            sorted(set(feeders)), match.number, own | shared.here, own | shared.there, needs_court
        )
        self.index[match.key] = self._ends[match.key] = self._add(job)

    def _add_team_match(
        self, match: Match, feeders: set[int], teams: Iterable[int], shared: Claim
    ) -> None:
        """A team is on several courts at once, so its matches are kept apart by their order.

        The rubbers all weigh the same, so that one match is finished before another is begun.
        """
        for team in teams:
            if team in self._last_team_match:
                feeders.add(self._ends[self._last_team_match[team]])
            self._last_team_match[team] = match.key
        for position, rubber in enumerate(match.rubbers):
            before = [self.index[r.key] for r in match.rubbers[:position] if must_follow(rubber, r)]
            needs_court = not (self.setting.is_live and rubber.is_over)
            after = sorted({*feeders, *before})
            job = Job(after, match.number, shared.here, shared.there, needs_court, weight=0)
            self.index[rubber.key] = self._add(job)
        rubbers = [self.index[rubber.key] for rubber in match.rubbers]
        self._ends[match.key] = self._add(Job(rubbers, needs_court=False, weight=len(rubbers)))

    def _add_paired_rounds(self, stage: PairedRounds) -> None:
        """A round cannot start until the one before has ended, since it is paired from that."""
        for match in stage.matches.values():
            previous = match.round.number - 1
            before = (m for m in stage.matches.values() if m.round.number == previous)
            self._add_match(match, [self._gate(previous, before)] if previous else [])
        # The boards of later rounds are not known yet, but they will need courts and time.
        earlier = [self.index[key] for key in stage.matches]
        for _ in range(len(stage.published), stage.round_count):
            gate = self._add(Job(earlier, needs_court=False))
            board = Job([gate], len(stage.matches), self._everyone.here, self._everyone.there)
            earlier = [self._add(board) for _ in range(len(stage.entrants) // 2)]
