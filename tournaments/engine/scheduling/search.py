"""Looking for a shorter day, where limits make the first choice a poor one."""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.lots import Lots
from tournaments.engine.scheduling.scheduler import Problem, schedule
from tournaments.engine.scheduling.slots import NO_ROOM, Slot

# The effort is counted and not timed, so that every machine finds the same day.
_JOBS_TO_SCHEDULE = 60_000
_TRIES_A_MATCH = 25
_TRIES_BEFORE_STARTING_OVER = 150
_TRIES_BEFORE_GIVING_UP = 500
_A_LARGE_HALL = 1000  # jobs. Each then takes longer, and the order matters less
_LAST_HOUR = 60

Score = tuple[int, int, int]


def shortest(problem: Problem) -> list[Slot]:
    """Each try gives some jobs a head start, and is kept if the day is no worse for it."""
    jobs, lots = problem.jobs, Lots("timetable")
    best = slots = schedule(problem)
    free = [i for i, job in enumerate(jobs) if job.needs_court and i not in problem.fixed]
    if len(free) < 2:
        return best
    kinds: dict[object, list[int]] = {}
    for index in free:
        job = jobs[index]
        kinds.setdefault((job.courts, job.length, job.not_before), []).append(index)
    step = max(jobs[index].length for index in free) + problem.terms.rest
    head_starts, score = dict.fromkeys(free, 0), _score(slots, free)
    best_score = first_score = score
    last_gain = last_best = 0
    effort = _JOBS_TO_SCHEDULE if len(jobs) < _A_LARGE_HALL else _JOBS_TO_SCHEDULE // 4
    for turn in range(min(_TRIES_A_MATCH * len(free), effort // len(jobs))):
        if turn - last_best > _TRIES_BEFORE_GIVING_UP:
            break
        if turn - last_gain > _TRIES_BEFORE_STARTING_OVER:
            head_starts, score, last_gain = dict.fromkeys(free, 0), first_score, turn
        if turn % 3 == 0:
            chosen = _holding_up(problem, slots, free)
        elif turn % 3 == 1:
            chosen = list(kinds.values())[lots.below(len(kinds))]
        else:
            chosen = [free[lots.below(len(free))] for _ in range(1 + len(free) // 8)]
        gain = (1 + lots.below(4 * step)) * (1 if turn % 3 == 0 or lots.below(2) else -1)
        tried = head_starts | {index: head_starts[index] + gain for index in chosen}
        tried_slots = schedule(replace(problem, head_starts=tried))
        tried_score = _score(tried_slots, free)
        if tried_score < score:
            last_gain = turn
        if tried_score <= score:
            head_starts, slots, score = tried, tried_slots, tried_score
        if score[:2] < best_score[:2]:
            best, best_score, last_best = slots, score, turn
    return best


def _score(slots: Sequence[Slot], free: Sequence[int]) -> Score:
    """The matches without room, the end of play, and how much is played shortly before that."""
    ends = [slots[index].end for index in free if slots[index] is not NO_ROOM]
    last = max(ends, default=0)
    return len(free) - len(ends), last, sum(max(0, end + _LAST_HOUR - last) for end in ends)


def _holding_up(problem: Problem, slots: Sequence[Slot], free: Sequence[int]) -> list[int]:
    """The job that ends last, all that feeds it, and the other matches of their people."""
    jobs, last = problem.jobs, max(free, key=lambda index: slots[index].end)
    chain, people = {last}, jobs[last].needs
    while feeders := jobs[last].after:
        last = max(feeders, key=lambda index: slots[index].end)
        chain.update(feeders)
        people |= jobs[last].needs
    return [index for index in free if index in chain or jobs[index].occupies & people]
