"""The planned times and officials after a change, and which matches it moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from tournaments.engine.core.record import Official
from tournaments.engine.scheduling import officials
from tournaments.engine.scheduling.change import Change
from tournaments.engine.scheduling.division_jobs import DivisionJobs
from tournaments.engine.scheduling.fitting import without_room
from tournaments.engine.scheduling.jobs import MatchId
from tournaments.engine.scheduling.refitting import Fitted, moves_any, refit
from tournaments.engine.scheduling.times import Times
from tournaments.engine.scheduling.timetable import Timetable


class Retimed(NamedTuple):
    """A match that a change moves without naming it."""

    id: MatchId
    court: int
    starts_at: datetime
    # None if it is left without a time.
    new_court: int | None
    new_start: datetime | None


def first_timetable(table: Timetable) -> Timetable:
    return Planner(Change(table)).timetable


@dataclass(frozen=True)
class Planner:
    change: Change

    @cached_property
    def fitted(self) -> Fitted:
        return refit(self.change)

    @cached_property
    def timetable(self) -> Timetable:
        change = self.change
        planned = change.promises.planned if change.is_unmoved else self._times(self.fitted)
        if change.new.plan.has_officials or any(times.officials for times in planned):
            planned = self._with_officials(planned)
        return replace(change.new, planned=planned)

    def _times(self, fitted: Fitted) -> list[Times]:
        """With the desk's estimates as their start, unless the old planned times can stay."""
        change = self.change
        jobs, slots, (_, length) = change.jobs, fitted.slots, fitted.cost
        no_room = set(without_room(fitted.problem, slots))
        is_as_it_was = bool(change.restored) or (change.has_the_same_terms and not change.repinned)
        may_stay = change.table.calls and is_as_it_was and not change.afresh
        stays = may_stay and not moves_any(change, fitted)
        planned = []
        for position, own in enumerate(jobs.by_division):
            before = change.promises.planned[position]
            starts = {}
            for key, index in own.index.items():
                slot = slots[index] if slots[index].court else change.set_aside.get(index)
                if stays and key in before.starts:
                    starts[key] = before.starts[key]
                elif slot and slot.court and index in change.begun:
                    # As if it had been planned to end when it did, so no more time seems gained.
                    starts[key] = slot.court, slot.end - jobs.all[index].length
                elif slot and slot.court:
                    starts[key] = slot.court, slot.start
            left_over = len(no_room.intersection(jobs.span(position))) if no_room else 0
            last = max([length, *(minute for _, minute in starts.values())])
            times = replace(before, starts=starts, length=last, left_over=left_over)
            planned.append(replace(times, rounds=self._rounds(own, before)))
        return planned

    def _rounds(self, own: DivisionJobs, before: Times) -> dict[str, int]:
        """A round that has run over its period keeps the time that it had in it."""
        slots, terms, rounds = self.fitted.slots, self.change.table.terms, {}
        for round, boards in own.boards.items():
            starts = [slots[i].start for i in boards if slots[i].court and terms.is_open(slots[i])]
            if starts or round in before.rounds:
                rounds[round] = min(starts) if starts else before.rounds[round]
        return rounds

    def _with_officials(self, planned: Sequence[Times]) -> list[Times]:
        change = self.change
        table, jobs = change.table, change.jobs
        every_slot = change.shown.items() if change.is_unmoved else enumerate(self.fitted.slots)
        slots = {index: slot for index, slot in every_slot if slot.court and index in jobs.ids}
        settled: dict[int, Official] = {}
        chosen: dict[int, Official] = {}
        kept: dict[int, Official] = {}
        over = {index for index in slots if not jobs.all[index].needs_court}
        for index, id in jobs.ids.items():
            position, key = id
            had, wish = planned[position].officials.get(key), table.pin(id).official
            is_taken_back = (
                not wish and not change.restored and change.promises.old_pin(id).official
            )
            has_begun = index in change.begun or table.match(id).was_begun
            if had and has_begun and wish in (None, had):
                settled[index] = had
            elif wish:
                chosen[index] = wish
            elif had and not (change.afresh or is_taken_back or index in over):
                kept[index] = had
        playing = {i: slot for i, slot in slots.items() if i not in over or i in change.begun}
        duties = officials.share_out(jobs, playing, settled, chosen, kept, over)
        return [
            replace(times, officials={k: duties[i] for k, i in own.index.items() if i in duties})
            for times, own in zip(planned, jobs.by_division, strict=True)
        ]

    @cached_property
    def retimed(self) -> list[Retimed]:
        """In their old order. A match in which nobody stays is no longer the same."""
        change = self.change
        if change.is_unmoved:
            return []
        table, found = change.table, []
        shown = (
            table.slots_of(change.promises.seen, change.jobs) if change.restored else change.shown
        )
        for index, was in shown.items():
            slot, id = self.fitted.slots[index], change.jobs.ids[index]
            if slot == was or index in change.repinned or index in change.begun:
                continue
            old, position = change.promises.origins[id[0]]
            match, before = table.match(id), old.divisions[position].state.on_courts.get(id[1])
            is_the_same = before and not set(before.sides).isdisjoint(match.sides)
            if is_the_same and not match.is_over and was.court:
                start = table.plan.moment_of(slot.start) if slot.court else None
                found.append(
                    Retimed(id, was.court, table.plan.moment_of(was.start), slot.court, start)
                )
        return sorted(found, key=lambda each: (each.starts_at, each.court))
