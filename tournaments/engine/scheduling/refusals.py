"""Why a change to the timetable cannot be made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.language.phrases import Phrase
from tournaments.engine.scheduling import clashes
from tournaments.engine.scheduling.change import Change
from tournaments.engine.scheduling.fitting import without_room
from tournaments.engine.scheduling.planner import Planner
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import Plan


def refusals(planner: Planner) -> Iterator[Phrase]:
    change = planner.change
    table, old = change.table, change.old_plan
    has_new_limits = _limits_in(table.plan) != _limits_in(old)
    if has_new_limits:
        yield from clashes.among_limits(table, old.limits if old else ())
    # Once play is under way, a pin gives way to a closed court or to lost time.
    is_strict = has_new_limits or change.repinned or not table.has_begun
    if is_strict and not change.is_unmoved:
        were_broken = {old.number(id) for old in change.earlier for id in old.broken_pins()}
        for index, clash in planner.fitted.broken_pins.items():
            if index in change.repinned or table.number(change.jobs.ids[index]) not in were_broken:
                yield clash
    if has_new_limits and (no_room := without_room(planner.fitted.problem, planner.fitted.slots)):
        yield from _squeezed_out(change, no_room)
    yield from _refused_officials(change, planner.timetable)


def _squeezed_out(change: Change, no_room: Sequence[int]) -> Iterator[Phrase]:
    """If every match would have had room without the limits."""
    jobs, plain = change.jobs, replace(change.new.plan, limits=(), absences=())
    if Planner(replace(change, new=replace(change.new, plan=plain))).timetable.left_over:
        return
    first = next((index for index in no_room if index in jobs.ids), None)
    if first is not None:
        yield clashes.no_room(change.table, jobs.ids[first], jobs.matches_feeding(first))


def _refused_officials(change: Change, timetable: Timetable) -> Iterator[Phrase]:
    for position, division in enumerate(change.new.divisions):
        times = timetable.planned[position]
        for key, pin in division.state.record.pins.items():
            is_new = pin.official != change.promises.old_pin((position, key)).official
            has_failed = key in times.starts and pin.official != times.officials.get(key)
            if pin.official and is_new and has_failed and position in change.promises.origins:
                yield Phrase(
                    "{name} is not free to take match {number}.",
                    name=division.name_of(pin.official),
                    number=change.new.number((position, key)),
                )


def _limits_in(plan: Plan | None) -> set[object]:
    """In terms that do not change when another court closes."""
    if plan is None:
        return set()
    by_id = (replace(each, courts=tuple(map(plan.id_of, each.courts))) for each in plan.limits)
    return {*by_id, *plan.absences}
