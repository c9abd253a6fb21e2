"""The planned times after a change. It moves only what it must, unless it is to plan afresh."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from tournaments.engine.core.record import Official
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling import clashes, officials
from tournaments.engine.scheduling.fitting import feeders_of, fit, giving_way, without_room
from tournaments.engine.scheduling.jobs import Jobs, MatchId
from tournaments.engine.scheduling.promises import Promises
from tournaments.engine.scheduling.scheduler import Problem
from tournaments.engine.scheduling.slots import NO_ROOM, Slot
from tournaments.engine.scheduling.times import FormerTimes, Times
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan

_HALF_A_DAY = 12 * 60


class Retimed(NamedTuple):
    """A match that a change moves without naming it."""

    id: MatchId
    court: int
    starts_at: datetime
    # None if it is left without a time.
    new_court: int | None
    new_start: datetime | None


class _Fitted(NamedTuple):
    problem: Problem
    slots: list[Slot]
    broken_pins: dict[int, Phrase]  # with the reason

    @property
    def cost(self) -> tuple[int, int]:
        ends = [slot.end for slot in self.slots if slot is not NO_ROOM]
        return len(without_room(self.problem, self.slots)), max([0, *ends])


def first_timetable(table: Timetable) -> Timetable:
    return Planner(table).timetable


@dataclass(frozen=True)
class Planner:
    new: Timetable  # as the change leaves it, but for its planned times
    earlier: Sequence[Timetable] = ()
    afresh: bool = False
    restored: FormerTimes = field(default_factory=dict)
    keeps_times: bool = False  # it only finds officials, as after a result

    @cached_property
    def timetable(self) -> Timetable:
        planned = self._promises.planned if self._is_unmoved else self._times(self._fitted)
        if self.new.plan.has_officials or any(times.officials for times in planned):
            planned = self._with_officials(planned)
        return replace(self.new, planned=planned)

    @cached_property
    def _promises(self) -> Promises:
        return Promises(self.new, self.earlier, self.restored)

    @property
    def _table(self) -> Timetable:
        return self._promises.as_it_stands

    @property
    def _old_plan(self) -> Plan | None:
        return self.earlier[0].plan if self.earlier else None

    @cached_property
    def _jobs(self) -> Jobs:
        """The first timetable of what is over gives times to the matches that were played."""
        table = self._table
        is_over = table.is_history or all(each.state.is_finished for each in table.divisions)
        if is_over and table.has_begun and not (self.earlier or table.calls):
            days = len(table.terms.days)
            return Jobs(table.divisions, table.plan, days=days, follows_results=False)
        return table.jobs

    @cached_property
    def _earliest(self) -> int:
        """No match is given a time that has passed. Before play, a new start is taken as given."""
        table, old = self._table, self._old_plan
        if table.calls:
            return max(0, table.minute_now)
        has_a_new_start = old is None or old.starts_at != table.plan.starts_at
        if table.now is None or table.is_history or (has_a_new_start and not table.has_begun):
            return 0
        return max(0, table.plan.minute_from(table.now))

    @cached_property
    def _repinned(self) -> set[int]:
        """The jobs that the change itself moves, postpones or lets go."""
        found = set()
        for position, (old, was) in self._promises.origins.items():
            pins = self.new.divisions[position].state.record.pins
            for key in pins.keys() | old.divisions[was].state.record.pins.keys():
                id, index = (position, key), self._jobs.by_division[position].index.get(key)
                if index is not None and self.new.pin(id).place != self._promises.old_pin(id).place:
                    found.add(index)
        return found

    @cached_property
    def _has_the_same_terms(self) -> bool:
        if len(self.earlier) != 1:
            return False
        old, new = self.earlier[0].plan, self.new.plan
        is_only_renamed = len(old.courts) == len(new.courts)
        return is_only_renamed and old == replace(
            new, courts=old.courts, scorers_call=old.scorers_call, weekly=old.weekly
        )

    @cached_property
    def _is_unmoved(self) -> bool:
        if self.keeps_times:
            return True
        if self.afresh or self.restored or self._repinned or not self._has_the_same_terms:
            return False
        old = self.earlier[0].jobs
        return old.all == self._jobs.all and old.ids == self._jobs.ids

    @cached_property
    def _shown(self) -> dict[int, Slot]:
        return self._table.slots_of(self._promises.shown, self._jobs)

    @cached_property
    def _begun(self) -> dict[int, Slot]:
        """The past is fixed."""
        table, jobs = self._table, self._jobs
        if table.calls:
            return {jobs.index(id): slot for id, slot in table.facts.items()}
        return {
            index: self._shown[index]
            for division, own in zip(table.divisions, jobs.by_division, strict=True)
            for key in division.state.record.results.keys() & own.index.keys()
            if (index := own.index[key]) in self._shown and division.state.on_courts[key].was_begun
        }

    @cached_property
    def _set_aside(self) -> dict[int, Slot]:
        """Planned, but with no place in the desk's estimates: over without a call, or missed."""
        if not self._table.calls:
            return {}
        jobs, found = self._jobs, {}
        for times, own in zip(self._promises.planned, jobs.by_division, strict=True):
            for key, index in own.index.items():
                job = jobs.all[index]
                is_missed = not (index in self._shown or self.afresh or index in self._repinned)
                if (is_missed or not job.needs_court) and key in times.starts:
                    court, start = times.starts[key]
                    found[index] = Slot(court, start, start + job.length)
        return found

    @cached_property
    def _fitted(self) -> _Fitted:
        kept = self._fit(afresh=self.afresh or not self.earlier)
        is_a_new_draw = not (self.afresh or self.restored or self._repinned)
        if is_a_new_draw and self.earlier and not (self._table.has_begun or self._earliest):
            is_the_plans = self._old_plan != self.new.plan
            if not is_the_plans and self._moves_any(kept):
                return min(kept, self._fit(afresh=True), key=lambda fitted: fitted.cost)
        return kept

    def _moves_any(self, fitted: _Fitted) -> bool:
        jobs, shown, slots = self._jobs, self._shown, fitted.slots
        return any(
            jobs.all[index].needs_court
            and index not in self._begun
            and shown.get(index) != (slots[index] if slots[index].court else None)
            for index in jobs.ids
        )

    def _fit(self, *, afresh: bool) -> _Fitted:
        table, jobs, plan = self._table, self._jobs, self.new.plan
        fixed = {
            i: Slot(None, s.start, s.start)
            for i, s in self._set_aside.items()
            if jobs.all[i].needs_court
        }
        fixed |= self._begun
        for position, division in enumerate(table.divisions):
            for key in division.state.record.pins.keys() & jobs.by_division[position].index.keys():
                if table.is_postponed((position, key)):
                    fixed[jobs.index((position, key))] = NO_ROOM
        pins, pushed, broken = self._sorted_pins(fixed, afresh=afresh)
        promised, displaced = (
            ({}, {}) if afresh else self._sorted_promises({*fixed, *pins, *pushed})
        )
        problem = Problem(
            jobs.all,
            table.terms,
            self._earliest,
            fixed | pins,
            self._with_an_exchange(promised, pins),
            displaced,
            panels=jobs.panels,
        )
        has_league_days = any(job.league for job in jobs.all)
        is_narrowed = bool(plan.limits or plan.absences or plan.has_officials)
        slots, unfed = fit(
            giving_way(problem, pushed) if pushed else problem,
            list(pins),
            searches=afresh and is_narrowed and not has_league_days,
            may_share_days=has_league_days and plan.one_round_a_day is None,
        )
        for index in unfed:
            feeders = [jobs.ids[i] for i in sorted(feeders_of(jobs.all, [index])) if i in jobs.ids]
            if index in self._repinned or not any(map(table.is_postponed, feeders)):
                broken[index] = clashes.too_early(table, jobs.ids[index], feeders)
        return _Fitted(problem, slots, broken)

    def _sorted_pins(
        self, fixed: Mapping[int, Slot], *, afresh: bool
    ) -> tuple[dict[int, Slot], dict[int, Slot], dict[int, Phrase]]:
        """Those that hold, those that keep only their court, and why any does not hold."""
        table, jobs = self._table, self._jobs
        holding: dict[int, Slot] = {}
        pushed: dict[int, Slot] = {}
        broken: dict[int, Phrase] = {}
        for id in sorted(table.pinned, key=lambda each: jobs.index(each) in self._repinned):
            index, (court, start) = jobs.index(id), table.pinned[id]
            job, shown = jobs.all[index], self._shown.get(index)
            if index in fixed or not job.needs_court:
                continue
            slot = wanted = Slot(court, start, start + job.length)
            is_new = index in self._repinned and not self.restored
            has_stood = bool(shown and not (afresh or is_new or self._is_back_in_the_past(index)))
            if shown and has_stood:
                if shown.court != court:
                    continue
                slot = shown
            if clash := clashes.with_limits(table, id, wanted):
                broken[index] = clash
            elif not (has_stood or is_new) and start < self._earliest and self._earliest:
                pushed[index] = slot
            elif clash := clashes.with_fixed(table, id, slot, {**fixed, **holding}):
                broken[index], pushed[index] = clash, slot
            else:
                holding[index] = slot
        return holding, pushed, broken

    def _is_back_in_the_past(self, index: int) -> bool:
        """Whether an undo would give it a time that has gone by since."""
        is_restored = self._promises.is_restored(self._jobs.ids[index])
        return is_restored and self._shown[index].start < self._earliest and self._earliest > 0

    def _sorted_promises(self, taken: set[int]) -> tuple[dict[int, Slot], dict[int, int]]:
        """The slots that the plan still allows, and the former starts of the other matches."""
        jobs, promised, displaced = self._jobs, {}, {}
        for index, slot in self._shown.items():
            is_let_go = index in self._repinned and not self.restored
            if index in taken or is_let_go or index in self._set_aside:
                continue
            is_too_late = bool(self.restored) and self._is_back_in_the_past(index)
            if not is_too_late and self._promises.still_holds(jobs.ids[index], slot):
                promised[index] = slot
            else:
                displaced[index] = slot.start
        for index in set(self._crowded_out(promised)):
            displaced[index] = promised.pop(index).start
        return promised, displaced

    def _crowded_out(self, promised: Mapping[int, Slot]) -> Iterator[int]:
        """By fewer officials, or by giving each round its own day."""
        old, plan, jobs = self._old_plan, self.new.plan, self._jobs
        if old is None or self.restored:
            return
        takes_days = plan.one_round_a_day and not old.one_round_a_day
        has_others = (old.officials, old.entrants_officiate) != (
            plan.officials,
            plan.entrants_officiate,
        )
        if not (takes_days or has_others):
            return
        rounds: dict[tuple[int, int], int] = {}
        running: list[tuple[int, int]] = []  # an end, and a panel
        for index, slot in sorted({**self._begun, **promised}.items(), key=lambda e: e[1].start):
            job, day = jobs.all[index], self._table.terms.day_of(slot.start)
            running = [each for each in running if each[0] > slot.start]
            is_anothers_day = rounds.setdefault((job.league, day), job.round) != job.round
            at_once = Counter(panel for _, panel in running)[job.panel]
            is_crowded = has_others and job.panel and at_once >= jobs.panels[job.panel]
            may_move = index in promised and slot.start >= self._earliest
            if may_move and (is_crowded or (takes_days and job.league and is_anothers_day)):
                yield index
            else:
                running.append((slot.end, job.panel))

    def _with_an_exchange(
        self, promised: dict[int, Slot], pins: Mapping[int, Slot]
    ) -> dict[int, Slot]:
        """A match whose very place is taken gets the one that was left for it, if that is near."""
        for index in self._repinned & pins.keys() & self._shown.keys():
            left, taken = self._shown[index], pins[index]
            if left.start < self._earliest or abs(left.start - taken.start) > _HALF_A_DAY:
                continue
            for other, slot in promised.items():
                if (slot.court, slot.start) == (taken.court, taken.start):
                    offered = left._replace(end=left.start + self._jobs.all[other].length)
                    is_allowed = not self._table.terms.objections(self._jobs.all[other], offered)
                    if is_allowed and offered.end <= left.end:
                        promised[other] = offered
        return promised

    def _times(self, fitted: _Fitted) -> list[Times]:
        """With the desk's estimates as their start, unless the old planned times can stay."""
        jobs, slots, (_, length) = self._jobs, fitted.slots, fitted.cost
        no_room = set(without_room(fitted.problem, slots))
        is_as_it_was = bool(self.restored) or (self._has_the_same_terms and not self._repinned)
        stays = self._table.calls and is_as_it_was and not (self.afresh or self._moves_any(fitted))
        planned = []
        for position, own in enumerate(jobs.by_division):
            before = self._promises.planned[position]
            starts = {}
            for key, index in own.index.items():
                slot = slots[index] if slots[index].court else self._set_aside.get(index)
                if stays and key in before.starts:
                    starts[key] = before.starts[key]
                elif slot and slot.court and index in self._begun:
                    # As if it had been planned to end when it did, so no more time seems gained.
                    starts[key] = slot.court, slot.end - jobs.all[index].length
                elif slot and slot.court:
                    starts[key] = slot.court, slot.start
            left_over = len(no_room.intersection(jobs.span(position))) if no_room else 0
            last = max([length, *(minute for _, minute in starts.values())])
            planned.append(replace(before, starts=starts, length=last, left_over=left_over))
        return planned

    def _with_officials(self, planned: Sequence[Times]) -> list[Times]:
        table, jobs = self._table, self._jobs
        every_slot = self._shown.items() if self._is_unmoved else enumerate(self._fitted.slots)
        slots = {index: slot for index, slot in every_slot if slot.court and index in jobs.ids}
        settled: dict[int, Official] = {}
        chosen: dict[int, Official] = {}
        kept: dict[int, Official] = {}
        over = {index for index in slots if not jobs.all[index].needs_court}
        for index, id in jobs.ids.items():
            position, key = id
            had, wish = planned[position].officials.get(key), table.pin(id).official
            is_taken_back = not wish and not self.restored and self._promises.old_pin(id).official
            has_begun = index in self._begun or table.match(id).was_begun
            if had and has_begun and wish in (None, had):
                settled[index] = had
            elif wish:
                chosen[index] = wish
            elif had and not (self.afresh or is_taken_back or index in over):
                kept[index] = had
        playing = {i: slot for i, slot in slots.items() if i not in over or i in self._begun}
        duties = officials.share_out(jobs, playing, settled, chosen, kept, over)
        return [
            replace(times, officials={k: duties[i] for k, i in own.index.items() if i in duties})
            for times, own in zip(planned, jobs.by_division, strict=True)
        ]

    @cached_property
    def retimed(self) -> list[Retimed]:
        """In their old order. A match that others now play is no longer the same."""
        if self._is_unmoved:
            return []
        table, found = self._table, []
        shown = table.slots_of(self._promises.seen, self._jobs) if self.restored else self._shown
        for index, was in shown.items():
            slot, id = self._fitted.slots[index], self._jobs.ids[index]
            if slot == was or index in self._repinned or index in self._begun:
                continue
            old, position = self._promises.origins[id[0]]
            match, before = table.match(id), old.divisions[position].state.on_courts.get(id[1])
            if before and before.sides == match.sides and not match.is_over and was.court:
                start = table.plan.moment_of(slot.start) if slot.court else None
                found.append(
                    Retimed(id, was.court, table.plan.moment_of(was.start), slot.court, start)
                )
        return sorted(found, key=lambda each: (each.starts_at, each.court))

    def clashes(self) -> Iterator[Phrase]:
        """Why the organiser's change to the timetable cannot be made."""
        table, old = self._table, self._old_plan
        has_new_limits = _limits_in(table.plan) != _limits_in(old)
        if has_new_limits:
            yield from clashes.among_limits(table, old.limits if old else ())
        # Once play is under way, a pin gives way to a closed court or to lost time.
        is_strict = has_new_limits or self._repinned or not table.has_begun
        if is_strict and not self._is_unmoved:
            were_broken = {old.number(id) for old in self.earlier for id in old.broken_pins()}
            for index, clash in self._fitted.broken_pins.items():
                if (
                    index in self._repinned
                    or table.number(self._jobs.ids[index]) not in were_broken
                ):
                    yield clash
        if has_new_limits and (no_room := without_room(self._fitted.problem, self._fitted.slots)):
            yield from self._squeezed_out(no_room)
        yield from self._refused_officials()

    def _squeezed_out(self, no_room: Sequence[int]) -> Iterator[Phrase]:
        """If every match would have had room without the limits."""
        jobs, plain = self._jobs, replace(self.new.plan, limits=(), absences=())
        if replace(self, new=replace(self.new, plan=plain)).timetable.left_over:
            return
        first = next((index for index in no_room if index in jobs.ids), None)
        if first is not None:
            feeders = [jobs.ids[i] for i in sorted(feeders_of(jobs.all, [first])) if i in jobs.ids]
            yield clashes.no_room(self._table, jobs.ids[first], feeders)

    def _refused_officials(self) -> Iterator[Phrase]:
        for position, division in enumerate(self.new.divisions):
            times = self.timetable.planned[position]
            for key, pin in division.state.record.pins.items():
                is_new = pin.official != self._promises.old_pin((position, key)).official
                has_failed = key in times.starts and pin.official != times.officials.get(key)
                if pin.official and is_new and has_failed and position in self._promises.origins:
                    yield Phrase(
                        "{name} is not free to take match {number}.",
                        name=division.name_of(pin.official),
                        number=self.new.number((position, key)),
                    )


def _limits_in(plan: Plan | None) -> set[object]:
    """In terms that do not change when another court closes."""
    if plan is None:
        return set()
    by_id = (replace(each, courts=tuple(map(plan.id_of, each.courts))) for each in plan.limits)
    return {*by_id, *plan.absences}
