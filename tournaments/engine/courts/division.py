"""One tournament in a hall, and its matches as jobs for the scheduler."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property, reduce
from operator import or_
from typing import NamedTuple

from tournaments.engine.courts.scheduler import Job
from tournaments.engine.courts.timing import Booking
from tournaments.engine.graph import GroupPlace, LoserOf, Source, Wildcard, WinnerOf
from tournaments.engine.league.part import Groups
from tournaments.engine.matches import Match, Status
from tournaments.engine.people import club_key, name_key
from tournaments.engine.record import Entrant
from tournaments.engine.state import State
from tournaments.engine.swiss.part import PairedRounds

Identity = Hashable  # what one person is known by in every division
People = Mapping[int, Mapping[Identity, str]]  # by entrant: its people, with their names


def _by_name_and_club(entrant: Entrant) -> dict[Identity, str]:
    return {
        (name_key(person.name), club_key(person.club)): person.name for person in entrant.people
    }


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


@dataclass(frozen=True)
class Division:
    state: State
    short_name: str = ""
    # As its event has matched them. Without that, the scheduler knows people by name and club,
    # which is how the times of a database before migration 0003 were planned.
    matched: People | None = None
    opens_at: datetime | None = None  # for one that is played on a day of its own
    # The latest, planned and live. A result elsewhere in the hall leaves them as they are.
    _made: dict[bool, "DivisionJobs"] = field(default_factory=dict, init=False, compare=False)

    def number(self, match: Match) -> str:
        return f"{self.short_name} {match.number}".strip()

    @cached_property
    def people(self) -> People:
        entrants = self.state.entrants
        if self.matched is None:
            return {id: _by_name_and_club(entrant) for id, entrant in entrants.items()}
        return {id: self.matched.get(id, {}) for id in entrants}

    @cached_property
    def everyone(self) -> tuple[Identity, ...]:
        return tuple(
            dict.fromkeys(person for id in sorted(self.people) for person in self.people[id])
        )

    @cached_property
    def in_two_entrants(self) -> frozenset[Identity]:
        counts = Counter(person for own in (self.matched or {}).values() for person in own)
        return frozenset(person for person, count in counts.items() if count > 1)

    @cached_property
    def matches_by_entrant(self) -> dict[int, list[Match]]:
        found = defaultdict(list)
        for match in self.state.matches.values():
            for side in match.sides:
                if isinstance(side, int) and match.status is not Status.NOT_NEEDED:
                    found[side].append(match)
        return dict(found)

    @cached_property
    def calls(self) -> dict[str, Booking]:
        """Without those whose match others now play."""
        matches = self.state.matches
        return {
            key: call
            for key, call in self.state.record.calls.items()
            if key in matches and call.sides == matches[key].sides
        }

    @cached_property
    def last_news(self) -> datetime | None:
        record = self.state.record
        moments = [*record.ended.values(), *(call.at for call in self.calls.values())]
        return max(moments, default=None)

    @cached_property
    def played(self) -> dict[str, datetime]:
        """When each match ended for which people came on court."""
        ended = self.state.record.ended
        return {
            key: ended[key]
            for key, match in self.state.matches.items()
            if key in ended and match.result and not match.result.absent
        }

    def jobs(self, setting: Setting) -> "DivisionJobs":
        made = self._made.get(setting.is_live)
        if made is None or made.setting != setting:
            made = self._made[setting.is_live] = DivisionJobs(self.state, self.people, setting)
        return made


def _together(claims: Iterable[Claim]) -> Claim:
    return reduce(or_, claims, Claim())


class DivisionJobs:
    """A match whose sides are not known keeps busy everyone who could reach it and is also
    entered in another division."""

    def __init__(self, state: State, people: People, setting: Setting) -> None:
        self.setting = setting
        self.jobs: list[Job] = []
        self.index: dict[str, int] = {}  # of each match's job, in the whole hall
        self._groups = state.part(Groups)
        self._gates: dict[Hashable, int] = {}
        self._bits = {id: 1 << bit for bit, id in enumerate(sorted(people), setting.first_bit)}
        shared = setting.entered_twice
        self._claims = {
            id: _together(shared[person] for person in own if person in shared)
            for id, own in people.items()
        }
        self._everyone = _together(shared.values())
        self._could_play: dict[str, Claim] = {}
        for part in state.parts:
            if isinstance(part, PairedRounds):
                self._add_paired_rounds(part)
            else:
                for match in part.matches.values():
                    self._add_match(match, self._feeders(match))

    def _add(self, job: Job) -> int:
        not_before = self.setting.not_before
        self.jobs.append(job if not_before is None else replace(job, not_before=not_before))
        return self.setting.first_job + len(self.jobs) - 1

    def _gate(self, name: Hashable, matches: Iterable[Match]) -> int:
        if name not in self._gates:
            after = [self.index[match.key] for match in matches]
            self._gates[name] = self._add(Job(after, needs_court=False))
        return self._gates[name]

    def _feeders(self, match: Match) -> Iterator[int]:
        for source in match.sources:
            if isinstance(source, WinnerOf | LoserOf):
                yield self.index[source.match]
            elif isinstance(source, GroupPlace) and self._groups:
                yield self._gate(source.group, self._groups.matches_by_group[source.group])
            elif isinstance(source, Wildcard) and self._groups:
                yield self._gate("every group", self._groups.matches.values())

    def _candidates(self, source: Source) -> Claim:
        """Of those entered twice, whoever could come from this source."""
        if not self.setting.entered_twice:
            return Claim()
        if isinstance(source, int):
            return self._claims[source]
        if isinstance(source, WinnerOf | LoserOf):
            return self._could_play[source.match]
        if isinstance(source, GroupPlace) and self._groups:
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
        own = sum(self._bits[source] for source in (first, second) if isinstance(source, int))
        needs_court = not (is_live and match.is_over)
        job = Job(
            sorted(set(feeders)), match.number, own | shared.here, own | shared.there, needs_court
        )
        self.index[match.key] = self._add(job)

    def _add_paired_rounds(self, part: PairedRounds) -> None:
        """A round cannot start until the one before has ended, since it is paired from that."""
        for match in part.matches.values():
            previous = match.round.number - 1
            before = (m for m in part.matches.values() if m.round.number == previous)
            self._add_match(match, [self._gate(previous, before)] if previous else [])
        # The boards of later rounds are not known yet, but they will need courts and time.
        earlier = [self.index[key] for key in part.matches]
        for _ in range(len(part.published), part.round_count):
            gate = self._add(Job(earlier, needs_court=False))
            board = Job([gate], len(part.matches), self._everyone.here, self._everyone.there)
            earlier = [self._add(board) for _ in range(len(part.entrants) // 2)]
