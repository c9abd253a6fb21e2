"""One tournament in a hall."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from tournaments.engine import wording
from tournaments.engine.core.matches import Match, Status
from tournaments.engine.core.people import club_key, name_key
from tournaments.engine.core.record import Booking, Entrant, Official
from tournaments.engine.core.state import State
from tournaments.engine.scheduling.claims import Identity, People
from tournaments.engine.scheduling.division_jobs import DivisionJobs, Setting


def _by_name_and_club(entrant: Entrant) -> dict[Identity, str]:
    return {
        (name_key(person.name), club_key(person.club)): person.name for person in entrant.people
    }


@dataclass(frozen=True)
class ScheduledDivision:
    state: State
    short_name: str = ""
    # As its event has matched them. Without that, the scheduler knows people by name and club,
    # which is how the times of a database before migration 0003 were planned.
    matched: People | None = None
    opens_at: datetime | None = None  # for one that is played on a day of its own
    key: str = ""  # its public id
    # The jobs last made. They are reused after a result in another division.
    _made: list[DivisionJobs] = field(default_factory=list, init=False, compare=False)

    def number(self, match: Match) -> str:
        return wording.numbered(self.short_name, match.reference)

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
    def entrants_by_person(self) -> dict[Identity, list[tuple[int, str]]]:
        """With the person's name."""
        found = defaultdict(list)
        for entrant, people in self.people.items():
            for person, name in people.items():
                found[person].append((entrant, name))
        return dict(found)

    @cached_property
    def entrants_by_name(self) -> dict[str, set[int]]:
        found = defaultdict(set)
        for entrant, people in self.people.items():
            for name in people.values():
                found[name_key(name)].add(entrant)
        return dict(found)

    def name_of(self, official: Official | None) -> str:
        if isinstance(official, int):
            return self.state.shown[official].name if official in self.state.entrants else ""
        return official or ""

    @cached_property
    def has_results(self) -> bool:
        """A forfeit that follows from a withdrawal is not play."""
        return any(not result.by_withdrawal for result in self.state.record.results.values())

    @cached_property
    def in_two_entrants(self) -> frozenset[Identity]:
        counts = Counter(person for own in (self.matched or {}).values() for person in own)
        return frozenset(person for person, count in counts.items() if count > 1)

    @cached_property
    def matches_by_entrant(self) -> dict[int, list[Match]]:
        found = defaultdict(list)
        for match in self.state.on_courts.values():
            if match.status is not Status.NOT_NEEDED:
                for entrant in match.entrants:
                    found[entrant].append(match)
        return dict(found)

    @cached_property
    def calls(self) -> dict[str, Booking]:
        """Without those whose match others now play."""
        matches = self.state.on_courts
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
            for key, match in self.state.on_courts.items()
            if key in ended and match.result and not match.result.absent
        }

    def jobs(self, setting: Setting) -> DivisionJobs:
        for made in self._made:
            if made.setting == setting:
                return made
        made = DivisionJobs(self.state, self.people, setting)
        # A change of plan asks for those of the old plan and the new by turns.
        self._made[:] = [*self._made[-1:], made]
        return made
