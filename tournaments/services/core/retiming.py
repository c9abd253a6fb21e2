"""What a change does to the planned times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from tournaments.engine import wording
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.scheduling.planner import Planner
from tournaments.engine.scheduling.promises import replaced
from tournaments.engine.scheduling.times import FormerTimes, Times
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.services.core.edits import Edit
from tournaments.services.storage.hall import Hall


@dataclass(frozen=True)
class NewTime:
    """Of a match that the change does not name."""

    division: str  # its public id
    key: str
    number: str  # with its division's short name
    meeting: Phrase
    before: Phrase
    after: Phrase


@dataclass(frozen=True)
class Retiming:
    before: Hall
    after: Hall
    edit: Edit
    keeps_times: bool  # only officials are to be found

    @cached_property
    def _planner(self) -> Planner | None:
        new = self.after.timetable
        if new is None:
            return None
        # A tournament that joins keeps its times if they are of the same day's plan.
        joining = (
            h for h in self.edit.joining if h.plan and h.plan.starts_at == new.plan.starts_at
        )
        earlier = [hall.timetable for hall in (self.before, *joining) if hall.timetable]
        return Planner(new, earlier, self.edit.plans_afresh, self.edit.restores, self.keeps_times)

    def refuse_clashes(self) -> None:
        for clash in self._planner.clashes() if self._planner else ():
            raise Refused("{clash} The timetable was left as it was.", clash=clash)

    @cached_property
    def new_times(self) -> Sequence[NewTime]:
        if not (planner := self._planner):
            return ()
        table = planner.timetable
        with_day = not self.before.is_on_one_day if self.before.timetable else True

        def when(table: Timetable, court: int | None, start: datetime | None) -> Phrase:
            if not (court and start):
                return Phrase("No time yet")
            time = table.plan.clock(start, table.zone, with_day=with_day)
            return Joined([time, table.plan.court_name(court)], " · ")

        return [
            NewTime(
                table.divisions[each.id[0]].key,
                each.id[1],
                table.number(each.id),
                wording.meeting(table.divisions[each.id[0]].state, table.match(each.id)),
                when(table, each.court, each.starts_at),
                when(table, each.new_court, each.new_start),
            )
            for each in planner.retimed
        ]

    @cached_property
    def to_store(self) -> Mapping[str, Times | None]:
        """By division, for those whose times differ."""
        planned = self._planner.timetable.planned if self._planner else None
        return {
            key: times
            for key, position in self.after.positions.items()
            if (times := planned[position] if planned else None) != self.before.times_of(key)
            or key not in self.before.positions
        }

    def former_times(self) -> FormerTimes:
        if not (self._planner and self.before.timetable and self.to_store):
            return {}
        return replaced(self.before.timetable, self._planner.timetable)
