"""What a change does to the planned times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from tournaments.engine import wording
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.phrases import Joined, Phrase
from tournaments.engine.scheduling.change import Change
from tournaments.engine.scheduling.planner import Planner, Retimed
from tournaments.engine.scheduling.promises import replaced
from tournaments.engine.scheduling.refusals import refusals
from tournaments.engine.scheduling.times import FormerTimes, Times
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.services.core.edits import Edit
from tournaments.services.storage.hall import Hall


@dataclass(frozen=True)
class NewTime:
    """Of a match that the change does not name."""

    _table: Timetable
    _retimed: Retimed

    @property
    def division(self) -> str:
        """Its public id."""
        return self._table.divisions[self._retimed.id[0]].key

    @property
    def key(self) -> str:
        return self._retimed.id[1]

    @property
    def number(self) -> str:
        return self._table.number(self._retimed.id)

    @property
    def meeting(self) -> Phrase:
        id = self._retimed.id
        return wording.meeting(self._table.divisions[id[0]].state, self._table.match(id))

    @property
    def before(self) -> Phrase:
        return self._in_words(self._retimed.court, self._retimed.starts_at)

    @property
    def after(self) -> Phrase:
        return self._in_words(self._retimed.new_court, self._retimed.new_start)

    def _in_words(self, court: int | None, start: datetime | None) -> Phrase:
        if not (court and start):
            return Phrase("No time yet")
        return Joined([self._table.clock(start), self._table.plan.court_name(court)], " · ")


@dataclass(frozen=True)
class Retiming:
    before: Hall
    after: Hall
    edit: Edit
    is_from_play: bool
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
        edit, undone_at = self.edit, self.edit.undoes.at if self.edit.undoes else None
        return Planner(
            Change(
                new,
                earlier,
                edit.plans_afresh,
                edit.restores,
                undone_at,
                self.is_from_play,
                self.keeps_times,
            )
        )

    def refuse_clashes(self) -> None:
        for clash in refusals(self._planner) if self._planner else ():
            raise Refused("{clash} The timetable was left as it was.", clash=clash)

    @cached_property
    def new_times(self) -> Sequence[NewTime]:
        if not (planner := self._planner):
            return ()
        return [NewTime(planner.timetable, each) for each in planner.retimed]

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
