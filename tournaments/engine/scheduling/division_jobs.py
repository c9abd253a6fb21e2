"""One tournament's matches as jobs for the scheduler."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

from tournaments.engine.core.graph import (
    GroupPlace,
    LoserOf,
    Qualifier,
    Source,
    Vacancy,
    WinnerOf,
)
from tournaments.engine.core.matches import Match
from tournaments.engine.core.partnerships import entrants_in
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.scheduling.scheduler import Job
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
        self._stages = {stage.outline.settings.key: stage for stage in state.stages}
        self._rounds_to_pair: dict[int, list[int]] = {}  # by stage, the jobs of its last round
        self._last_of_a_seat: dict[Source, str] = {}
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

    def _gate(self, name: Hashable, matches: Iterable[Match], jobs: Iterable[int] = ()) -> int:
        if name not in self._gates:
            after = [*(self._ends[match.key] for match in matches), *jobs]
            self._gates[name] = self._add(Job(after, needs_court=False))
        return self._gates[name]

    def _feeders(self, match: Match) -> Iterator[int]:
        yield from (self._ends[key] for key in match.node.after)
        for side, source in zip(match.sides, match.sources, strict=True):
            if isinstance(source, WinnerOf | LoserOf):
                yield self._ends[source.match]
                if self.setting.is_live and side is Vacancy.UNKNOWN:
                    yield self._ends.get(self._state.deciding(source).key, self._ends[source.match])
            elif isinstance(source, Qualifier):
                yield from self._gates_before(source, self._state.stage_of(match))
                # In a round robin, whoever takes the seat has several matches to keep apart.
                is_known = self.setting.is_live and isinstance(side, int)
                if source in self._last_of_a_seat and not is_known:
                    yield self._ends[self._last_of_a_seat[source]]
                self._last_of_a_seat[source] = match.key

    def _gates_before(self, seat: Qualifier, stage: Stage) -> Iterator[int]:
        """A stage that is not a bracket waits for all its qualifiers."""
        if group := self._group_that_fills(seat, stage):
            yield self._gate(group, self._stages[seat.stage].matches_by_group[group])
            return
        for feed in stage.outline.settings.feeds:
            source = self._state.stages[feed.stage - 1]
            is_its_own = source is self._stages[seat.stage]
            if feed.stage and (is_its_own or not stage.outline.format.is_a_bracket):
                unpaired = self._rounds_to_pair.get(source.number, [])
                yield self._gate(source.number, source.matches.values(), unpaired)

    def _group_that_fills(self, seat: Qualifier, stage: Stage) -> str | None:
        """None if it takes more than one group to know."""
        format = stage.outline.format
        if not (isinstance(seat, GroupPlace) and format.is_a_bracket):
            return None
        is_compared = format.is_by_rank and len(self._stages[seat.stage].sizes) > 1
        return None if is_compared else seat.group

    def _candidates(self, source: Source, match: Match) -> Claim:
        """Of those entered twice, whoever could come from this source."""
        if not self.setting.entered_twice:
            return Claim()
        if isinstance(source, int):
            return _together(self._claims[entrant] for entrant in entrants_in(source))
        if isinstance(source, WinnerOf | LoserOf):
            return self._could_play[source.match]
        if isinstance(source, Qualifier):
            earlier = self._stages[source.stage]
            group = self._group_that_fills(source, self._state.stage_of(match))
            if group and not earlier.outline.qualifiers:
                return _together(self._claims[member] for member in earlier.groups[group].members)
        return self._everyone

    def _add_match(self, match: Match, feeders: Iterable[int]) -> None:
        is_live = self.setting.is_live
        first, second = (
            side if is_live and isinstance(side, int) else source
            for side, source in zip(match.sides, match.sources, strict=True)
        )
        shared = self._candidates(first, match) | self._candidates(second, match)
        self._could_play[match.key] = shared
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
        opening = {
            job for seat in stage.outline.qualifiers for job in self._gates_before(seat, stage)
        }
        for match in stage.matches.values():
            previous = match.round.number - 1
            before = (m for m in stage.matches.values() if m.round.number == previous)
            self._add_match(
                match, [self._gate((stage.number, previous), before)] if previous else opening
            )
        # The boards of later rounds are not known yet, but they will need courts and time.
        earlier = [self.index[key] for key in stage.matches] or sorted(opening)
        for _ in range(len(stage.published), stage.round_count):
            gate = self._add(Job(earlier, needs_court=False))
            board = Job([gate], len(stage.matches), self._everyone.here, self._everyone.there)
            earlier = [self._add(board) for _ in range(stage.size // 2)]
            self._rounds_to_pair[stage.number] = earlier
