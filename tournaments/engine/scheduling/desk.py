"""The court desk: what is on each court, and who can be called next."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from itertools import chain
from math import ceil

from tournaments.engine.core.matches import Status
from tournaments.engine.language.errors import Conflict, Refused
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import MINUTE


@dataclass(frozen=True)
class Hindrance:
    """Who is holding up a match that is ready."""

    reason: Phrase
    is_a_rest: bool  # which can be waived


class Desk:
    def __init__(self, timetable: Timetable, now: datetime) -> None:
        self.timetable, self.now = timetable, now
        courts = range(1, len(timetable.plan.courts) + 1)
        self.free_courts = [court for court in courts if court not in timetable.on_court]

    def is_waiting(self, id: MatchId) -> bool:
        return self.timetable.match(id).status is Status.READY and id not in self.timetable.calls

    def waiting(self) -> Iterator[MatchId]:
        """In the order of play. Those that fit in no period can still be called."""
        timetable = self.timetable
        return filter(self.is_waiting, chain(timetable.order_of_play, timetable.without_a_time()))

    @cached_property
    def _courts_of_players(self) -> dict[Hashable, list[int]]:
        """A team can be on several."""
        courts: dict[Hashable, list[int]] = {}
        for court, id in self.timetable.on_court.items():
            for player in self.timetable.players(id):
                courts.setdefault(player, []).append(court)
        return courts

    @cached_property
    def _rested_at(self) -> dict[Hashable, tuple[datetime, MatchId]]:
        """For each player who is still resting, with the match that they rest from."""
        rest = self.timetable.plan.rest_minutes * MINUTE
        # An end that lies ahead was stamped by a clock that has since been set back.
        earliest, latest = self.now - rest, self.now + MINUTE
        recent = sorted(
            (ended, (position, key))
            for position, division in enumerate(self.timetable.divisions)
            for key, ended in division.played.items()
            if earliest < ended <= latest
        )
        return {
            player: (ended + rest, id)
            for ended, id in recent
            for player in self.timetable.players(id)
        }

    def hindrance(self, id: MatchId) -> Hindrance | None:
        timetable, players = self.timetable, self.timetable.players(id)
        for player, name in players.items():
            for court in self._courts_of_players.get(player, ()):
                if not timetable.binds(player, id, timetable.on_court[court]):
                    continue
                reason = Phrase(
                    "{name} is still in match {number}, on {court}.",
                    name=name,
                    number=timetable.number(timetable.on_court[court]),
                    court=timetable.plan.court_name(court),
                )
                return Hindrance(reason, is_a_rest=False)
        resting = [
            (rest[0], name)
            for player, name in players.items()
            if (rest := self._rested_at.get(player)) and timetable.binds(player, id, rest[1])
        ]
        if not resting:
            return None
        rested_at, name = max(resting)
        reason = Counted(
            "{name} rests for {count} more minute.",
            "{name} rests for {count} more minutes.",
            ceil((rested_at - self.now) / MINUTE),
            name=name,
        )
        return Hindrance(reason, is_a_rest=True)

    def overruns(self) -> dict[int, int]:
        """By court, the minutes that its match is over its time."""
        plan, calls = self.timetable.plan, self.timetable.calls
        over = {
            court: (self.now - calls[id].at) // MINUTE - plan.match_minutes
            for court, id in sorted(self.timetable.on_court.items())
        }
        return {court: minutes for court, minutes in over.items() if minutes > 0}

    def break_ahead(self) -> tuple[datetime, datetime] | None:
        """The break that a match would run into if it were called now."""
        plan = self.timetable.plan
        end = self.now + plan.match_minutes * MINUTE
        in_the_way = [pause for pause in plan.breaks if pause[0] < end and self.now < pause[1]]
        return min(in_the_way, default=None)

    def time_of_a_call(self, id: MatchId, court: int) -> datetime:
        """Now, unless the clock was set back. A court's calls, and a player's, must stay in their
        order, since `Timetable.calls` lets the later one stand."""
        timetable = self.timetable
        ahead = [
            call.at + timedelta(seconds=1)
            for other, call in timetable.stored_calls
            if call.at >= self.now and (call.court == court or timetable.in_both(id, other))
        ]
        return max([self.now, *ahead])

    def court_for(self, id: MatchId) -> int | None:
        """Its own court if that is free, or else any."""
        fixture = self.timetable.fixture(id)
        if fixture and fixture.court in self.free_courts:
            return fixture.court
        return next(iter(self.free_courts), None)

    def check_call(self, id: MatchId, court: int, *, waives_rest: bool = False) -> None:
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
        hindrance = self.hindrance(id)
        if hindrance and not (hindrance.is_a_rest and waives_rest):
            raise Conflict(
                "Match {number} cannot be called. {reason}", number=number, reason=hindrance.reason
            )
