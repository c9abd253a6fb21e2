"""Giving a final the first of its courts."""

from tournaments.engine.scheduling.scheduler import Problem
from tournaments.engine.scheduling.slots import Slot


def with_finals_in_front(problem: Problem, slots: list[Slot]) -> list[Slot]:
    """Two courts exchange a run of matches, so no time changes. Of two finals at once, the first
    division's has the court."""
    slots = list(slots)
    staying = {*problem.fixed, *(i for i, slot in problem.promised.items() if slots[i] == slot)}
    for index, job in enumerate(problem.jobs):
        if not job.is_final or index in staying or not slots[index].court:
            continue
        for court in job.courts or range(1, problem.terms.courts + 1):
            if court == slots[index].court:
                break
            exchanged = _exchanged(slots, index, court)
            is_allowed = not any(
                other in staying or problem.terms.objections(problem.jobs[other], slot)
                for other, slot in exchanged.items()
            )
            if is_allowed:
                for other, slot in exchanged.items():
                    slots[other] = slot
                break
        staying.add(index)
    return slots


def _exchanged(slots: list[Slot], final: int, court: int) -> dict[int, Slot]:
    """The final on `court`, with all that must change sides between the two courts for that."""
    own = slots[final].court
    on_either = [index for index, slot in enumerate(slots) if slot.court in (own, court)]
    run: list[int] = []
    run_ends = 0
    for index in sorted(on_either, key=lambda each: slots[each].start):
        if run and slots[index].start >= run_ends:
            if final in run:
                break
            run = []
        run_ends = max(run_ends, slots[index].end) if run else slots[index].end
        run.append(index)
    return {i: slots[i]._replace(court=court if slots[i].court == own else own) for i in run}
