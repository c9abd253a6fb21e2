"""The court desk: what is on each court, and who can be called next."""

from datetime import datetime
from functools import cached_property

from tournaments.engine.courts.jobs import Jobs, MatchId
from tournaments.engine.courts.timetable import Fixture, Timetable
from tournaments.engine.courts.timing import MINUTE
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.phrases import Counted, Phrase
from tournaments.engine.state import Status


class Desk:
    def __init__(self, timetable: Timetable, now: datetime) -> None:
        self.timetable, self.now = timetable, now
        fixtures = timetable.fixtures.values()
        self.on_court = {fixture.court: fixture for fixture in fixtures if fixture.is_on_court}
        self.free_courts = [
            c for c in range(1, len(timetable.plan.courts) + 1) if c not in self.on_court
        ]
        self.ready = [f for f in fixtures if f.match.status is Status.READY and not f.is_called]

    @cached_property
    def _jobs(self) -> Jobs:
        timetable = self.timetable
        return (
            timetable.jobs
            if timetable.calls
            else Jobs([d.state for d in timetable.divisions], is_live=True)
        )

    @cached_property
    def _resting(self) -> list[tuple[datetime, MatchId]]:
        """The matches whose players are still resting, and until when. The longest first."""
        rest = self.timetable.plan.rest_minutes * MINUTE
        return sorted(
            (
                (ended + rest, (index, key))
                for index, division in enumerate(self.timetable.divisions)
                for key, ended in division.ended.items()
                if ended + rest > self.now and not division.state.record.results[key].absent
            ),
            reverse=True,
        )

    def hindrance(self, id: MatchId) -> Phrase | None:
        """Why a ready match cannot be called yet."""
        jobs, index = self._jobs.all, self._jobs.index
        needs = jobs[index[id]].needs
        for fixture in self.on_court.values():
            if needs & jobs[index[fixture.id]].occupies:
                return Phrase("A player is still in match {number}.", number=fixture.number)
        for until, other in self._resting:
            if needs & jobs[index[other]].occupies:
                minutes = -((self.now - until) // MINUTE)
                return Counted(
                    "A player rests for {count} more minute.",
                    "A player rests for {count} more minutes.",
                    minutes,
                )
        return None

    def court_for(self, fixture: Fixture) -> int | None:
        """Its own court if that is free, or else any."""
        return (
            fixture.court
            if fixture.court in self.free_courts
            else next(iter(self.free_courts), None)
        )

    def check_call(self, id: MatchId, court: int) -> None:
        plan, number = self.timetable.plan, self.timetable.number(id)
        if not 1 <= court <= len(plan.courts):
            raise Refused("There is no court {number}.", number=court)
        if court in self.on_court:
            raise Conflict(
                "{court} is taken by match {number}.",
                court=plan.court_name(court),
                number=self.on_court[court].number,
            )
        if id not in (fixture.id for fixture in self.ready):
            raise Conflict("Match {number} is not waiting to be called.", number=number)
        if hindrance := self.hindrance(id):
            raise Conflict(
                "Match {number} cannot be called. {reason}", number=number, reason=hindrance
            )
