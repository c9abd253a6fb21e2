"""The court desk: what is on each court, and who can be called next."""

from datetime import datetime, timedelta
from functools import cached_property
from math import ceil

from tournaments.engine.courts.jobs import Jobs, MatchId
from tournaments.engine.courts.timetable import Fixture, Timetable
from tournaments.engine.courts.timing import MINUTE
from tournaments.engine.errors import Conflict, Refused
from tournaments.engine.matches import Status
from tournaments.engine.phrases import Counted, Phrase


class Desk:
    def __init__(self, timetable: Timetable, now: datetime) -> None:
        self.timetable, self.now = timetable, now
        courts = range(1, len(timetable.plan.courts) + 1)
        self.free_courts = [court for court in courts if court not in timetable.on_court]

    def is_waiting(self, id: MatchId) -> bool:
        return self.timetable.match(id).status is Status.READY and id not in self.timetable.calls

    @cached_property
    def _jobs(self) -> Jobs:
        timetable = self.timetable
        return timetable.jobs if timetable.calls else Jobs(timetable.divisions, is_live=True)

    @cached_property
    def _resting(self) -> list[tuple[datetime, MatchId]]:
        """The matches whose players are still resting, and until when. The longest first."""
        rest = self.timetable.plan.rest_minutes * MINUTE
        rested, resting = self.now - rest, []
        for position, division in enumerate(self.timetable.divisions):
            for key, ended in division.played.items():
                # An end that lies ahead was stamped by a clock that has since been set back.
                if rested < ended <= self.now + MINUTE:
                    resting.append((ended + rest, (position, key)))
        return sorted(resting, reverse=True)

    def hindrance(self, id: MatchId) -> Phrase | None:
        """Why a ready match cannot be called yet."""
        for other in self.timetable.on_court.values():
            if self._jobs.share_a_player(id, other):
                number = self.timetable.number(other)
                return Phrase("A player is still in match {number}.", number=number)
        for until, other in self._resting:
            if self._jobs.share_a_player(id, other):
                return Counted(
                    "A player rests for {count} more minute.",
                    "A player rests for {count} more minutes.",
                    ceil((until - self.now) / MINUTE),
                )
        return None

    def time_of_a_call(self, court: int) -> datetime:
        """Now, unless the clock was set back: a court's calls must stay in their order."""
        earlier = [call.at for call in self.timetable.calls.values() if call.court == court]
        return max([self.now, *(at + timedelta(seconds=1) for at in earlier if at >= self.now)])

    def court_for(self, fixture: Fixture) -> int | None:
        """Its own court if that is free, or else any."""
        if fixture.court in self.free_courts:
            return fixture.court
        return next(iter(self.free_courts), None)

    def check_call(self, id: MatchId, court: int) -> None:
        timetable, number = self.timetable, self.timetable.number(id)
        if not 1 <= court <= len(timetable.plan.courts):
            raise Refused("There is no court {number}.", number=court)
        if court in timetable.on_court:
            raise Conflict(
                "{court} is taken by match {number}.",
                court=timetable.plan.court_name(court),
                number=timetable.number(timetable.on_court[court]),
            )
        if not self.is_waiting(id):
            raise Conflict("Match {number} is not waiting to be called.", number=number)
        if hindrance := self.hindrance(id):
            raise Conflict(
                "Match {number} cannot be called. {reason}", number=number, reason=hindrance
            )
