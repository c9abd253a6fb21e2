"""The timetable: as planned until the first match is called, and from then on as estimated."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from tournaments.engine.courts.jobs import Jobs, MatchId
from tournaments.engine.courts.scheduler import Slot, Terms, schedule
from tournaments.engine.courts.timing import Booking, Plan
from tournaments.engine.phrases import Phrase
from tournaments.engine.state import Match, State, Status


@dataclass(frozen=True)
class Division:
    state: State
    short_name: str = ""
    ended: Mapping[str, datetime] = field(default_factory=dict)  # when each result came in

    def number(self, match: Match) -> str:
        return f"{self.short_name} {match.number}".strip()


@dataclass(frozen=True)
class Fixture:
    """A match with its court and time."""

    id: MatchId
    division: Division
    match: Match
    court: int
    starts_at: datetime
    is_pinned: bool
    is_called: bool

    @property
    def number(self) -> str:
        return self.division.number(self.match)

    @property
    def is_on_court(self) -> bool:
        return self.is_called and self.match.status is Status.READY


class Timetable:
    def __init__(self, plan: Plan, divisions: Sequence[Division]) -> None:
        self.plan, self.divisions = plan, divisions
        self.calls = self._standing_calls()
        self.jobs = Jobs([division.state for division in divisions], is_live=bool(self.calls))
        self.clashes: dict[MatchId, Phrase] = {}  # the pins that cannot be kept, and why
        self.facts = dict(self._facts()) if self.calls else {}
        breaks = [(plan.minute_of(start), plan.minute_of(end)) for start, end in plan.breaks]
        self.terms = Terms(
            len(plan.courts), plan.match_minutes, plan.rest_minutes, breaks, max(0, self._now())
        )
        self._schedule()

    def match(self, id: MatchId) -> Match:
        return self.divisions[id[0]].state.matches[id[1]]

    def number(self, id: MatchId) -> str:
        return self.divisions[id[0]].number(self.match(id))

    def _bookings(self, kind: str) -> Iterator[tuple[MatchId, Booking]]:
        for index, division in enumerate(self.divisions):
            for key, booking in getattr(division.state.record.timing, kind).items():
                if key in division.state.matches:
                    yield (index, key), booking

    def _standing_calls(self) -> dict[MatchId, Booking]:
        """A call lapses if others now play that match, or its court went to a later one."""
        calls = [
            (id, call)
            for id, call in sorted(self._bookings("calls"), key=lambda booked: booked[1].at)
            if call.sides == self.match(id).sides and call.court <= len(self.plan.courts)
        ]
        latest = {call.court: id for id, call in calls}
        return {id: call for id, call in calls if self.match(id).result or latest[call.court] == id}

    def _now(self) -> int:
        """The last thing known to have happened stands in for a clock."""
        if not self.calls:
            return 0
        ended = [moment for division in self.divisions for moment in division.ended.values()]
        return max(map(self.plan.minute_of, [*ended, *(call.at for call in self.calls.values())]))

    def _facts(self) -> Iterator[tuple[MatchId, Slot]]:
        """What has been called or played. A match that overruns is taken to end now."""
        now, minute = self._now(), self.plan.minute_of
        for id in self.jobs.index:
            call, result = self.calls.get(id), self.match(id).result
            end = self.divisions[id[0]].ended.get(id[1])
            if call and not result:
                yield (
                    id,
                    Slot(
                        call.court,
                        minute(call.at),
                        max(now, minute(call.at) + self.plan.match_minutes),
                    ),
                )
            elif result and end and not result.absent:
                yield (
                    id,
                    Slot(
                        call.court if call else None, minute(call.at if call else end), minute(end)
                    ),
                )

    def _schedule(self) -> None:
        """Keep every pin that can be kept. The others are let go, so the rules always hold."""
        index = self.jobs.index
        pins: dict[MatchId, Slot] = {}
        for id, pin in self._bookings("pins"):
            if id not in self.facts and self.jobs.all[index[id]].needs_court:
                start = self.plan.minute_of(pin.at)
                slot = Slot(pin.court, start, start + self.plan.match_minutes)
                if clash := self._clash(id, slot, {**self.facts, **pins}):
                    self.clashes[id] = clash
                else:
                    pins[id] = slot
        while True:
            slots = schedule(
                self.jobs.all,
                self.terms,
                {index[id]: s for id, s in {**self.facts, **pins}.items()},
            )
            early = [
                id
                for id, slot in pins.items()
                if any(
                    slots[f].end + self.terms.rest > slot.start
                    for f in self.jobs.all[index[id]].after
                )
            ]
            if not early:
                break
            for id in early:
                del pins[id]
                self.clashes[id] = Phrase(
                    "Match {number} would start before the matches that feed it "
                    "have ended and their players have rested.",
                    number=self.number(id),
                )
        self.ends_at = self.plan.moment_of(max([0, *(slot.end for slot in slots)]))
        self.slots = {id: slots[job] for id, job in index.items()}
        self.fixtures = {
            id: Fixture(
                id,
                self.divisions[id[0]],
                self.match(id),
                slot.court,
                self.plan.moment_of(slot.start),
                id in pins,
                id in self.calls,
            )
            for id, slot in sorted(
                self.slots.items(), key=lambda item: (item[1].start, item[1].court or 0)
            )
            if slot.court
        }

    def _clash(self, id: MatchId, slot: Slot, fixed: Mapping[MatchId, Slot]) -> Phrase | None:
        number, terms = self.number(id), self.terms
        if not 1 <= (slot.court or 0) <= terms.courts:
            return Phrase("Match {number} is pinned to a court that is not there.", number=number)
        if slot.start < terms.earliest:
            return Phrase(
                "Match {number} is pinned to a time before play starts, or already past.",
                number=number,
            )
        if any(start < slot.end and slot.start < end for start, end in terms.breaks):
            return Phrase("Match {number} would run into a break.", number=number)
        for other, taken in fixed.items():
            gap = max(slot.start - taken.end, taken.start - slot.end)
            if gap < 0 and taken.court == slot.court:
                return Phrase(
                    "Match {number} would share its court with match {other}.",
                    number=number,
                    other=self.number(other),
                )
            if gap < terms.rest and self.share_a_player(id, other):
                return Phrase(
                    "Match {number} is too close to match {other}, which has one of its players.",
                    number=number,
                    other=self.number(other),
                )
        return None

    def share_a_player(self, id: MatchId, other: MatchId) -> bool:
        jobs, index = self.jobs.all, self.jobs.index
        return bool(jobs[index[id]].needs & jobs[index[other]].occupies)
