"""The length of a day with limits, beside the best that OR-Tools' CP-SAT finds in half a minute.

The solver is not among Daejin's requirements: `pip install ortools`, and then
`python -m benchmarks.shortest_day`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from itertools import combinations
from typing import Any

from tournaments.engine.core.record import Entrant, Settings
from tournaments.engine.formats.setup import start
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.match_limits import Absence, Limit
from tournaments.engine.scheduling.planner import first_timetable
from tournaments.engine.scheduling.timetable import Timetable
from tournaments.engine.scheduling.timing import MINUTE, Plan
from tournaments.engine.settings.options import Options

SOLVER_SECONDS = 30
NINE = datetime(2030, 5, 4, 9, tzinfo=UTC)
GROUPS, LEAGUE, DOUBLE = "groups_knockout", "round_robin", "double_elimination"


def division(key: str, format: str, people: Sequence[int], **options: Any) -> ScheduledDivision:
    entrants = [Entrant(f"Player {person}") for person in people]
    return ScheduledDivision(
        start(Settings(key, format, Options(**options)), entrants), key, key=key
    )


def day(divisions: Sequence[ScheduledDivision], courts: int, rest: int, **more: Any) -> Timetable:
    return Timetable(replace(Plan(("",) * courts, 20, rest, NINE), **more), divisions)


def after(minutes: int) -> datetime:
    return NINE + minutes * MINUTE


def cases() -> Iterator[tuple[str, Timetable]]:
    young = division("U9", GROUPS, range(8), groups=2)
    middle = division("U11", GROUPS, range(10, 20), groups=2)
    old = division("U13", GROUPS, range(20, 32), groups=3)
    by_size = (
        Limit("U9", courts=(1, 2), match_minutes=10),
        Limit("U11", courts=(2, 3, 4), match_minutes=15),
        Limit("U13", courts=(4, 5), match_minutes=25),
    )
    yield (
        "Three ages on five pitches of three sizes",
        day([young, middle, old], 5, 10, limits=by_size),
    )
    large = (Limit("U13", courts=(3, 4), match_minutes=25), Limit("U9", match_minutes=15))
    yield "The oldest need two of four pitches", day([young, middle, old], 4, 5, limits=large)
    referees = ("A", "B", "C")
    yield (
        "The same, with three referees",
        day([young, middle, old], 4, 5, limits=large, officials=referees),
    )
    afternoon = (
        Limit("U13", not_before=after(180)),
        Limit(round=-1, courts=(1,), match_minutes=30),
    )
    yield (
        "An afternoon division, and long finals on one pitch",
        day([young, middle, old], 4, 10, limits=afternoon),
    )
    yield "Groups whose entrants officiate", day([young, middle], 4, 0, entrants_officiate=True)

    singles = division("S", "knockout", range(24), third_place=True)
    plate = division("P", "knockout", range(16, 32))
    veterans = division("V", LEAGUE, range(28, 33))
    show = (Limit(round=-1, courts=(1,)), Limit("S", round=-2, courts=(1, 2), match_minutes=30))
    yield (
        "Three divisions that share people, with show courts",
        day([singles, plate, veterans], 4, 10, limits=show),
    )
    late = (
        Absence(1, "S", ends_at=after(120)),
        Absence(3, "P", starts_at=after(60), ends_at=after(180)),
    )
    yield (
        "The same people, two of them away for hours",
        day([singles, plate, veterans], 4, 10, absences=late),
    )
    lunch = ((after(180), after(225)),)
    yield "Show courts and a lunch break", day([singles, plate], 3, 10, limits=show, breaks=lunch)

    longer = (Limit(round=-1, match_minutes=45), Limit(round=-2, match_minutes=30))
    yield (
        "Double elimination of 24 with longer last rounds",
        day([division("D", DOUBLE, range(24))], 4, 5, limits=longer),
    )
    away = tuple(
        Absence(n, starts_at=after(60 * n), ends_at=after(60 * n + 90)) for n in (1, 2, 3, 4)
    )
    yield (
        "A league of ten, four of them away by turns",
        day([division("L", LEAGUE, range(10))], 3, 10, absences=away),
    )
    teams = division("T", LEAGUE, range(4), rubbers=("singles", "singles", "doubles"))
    tables = (Limit("T", courts=(1, 2, 3), match_minutes=15),)
    yield (
        "Team matches beside a knockout",
        day([teams, division("K", "knockout", range(10, 26))], 5, 0, limits=tables),
    )
    leagues = [division(key, LEAGUE, range(10 * n, 10 * n + 6)) for n, key in enumerate("ABC")]
    overlapping = tuple(
        Limit(key, courts=(n + 1, n + 2), match_minutes=15 + 5 * n) for n, key in enumerate("ABC")
    )
    yield "Three leagues on overlapping courts", day(leagues, 4, 10, limits=overlapping)


def solved(table: Timetable, longest: int) -> tuple[int, bool]:
    """The minutes, and whether they are proved to be the fewest."""
    from ortools.sat.python import cp_model

    model, jobs, terms = cp_model.CpModel(), table.jobs.all, table.terms
    starts = [
        model.new_int_var(max(0, job.not_before) if job.needs_court else -terms.rest, longest, "")
        for job in jobs
    ]
    ends = [start + job.length * job.needs_court for start, job in zip(starts, jobs, strict=True)]
    matches = [index for index, job in enumerate(jobs) if job.needs_court]
    playing = {i: model.new_fixed_size_interval_var(starts[i], jobs[i].length, "") for i in matches}
    resting = {
        i: model.new_fixed_size_interval_var(starts[i], jobs[i].length + terms.rest, "")
        for i in matches
    }
    for index, job in enumerate(jobs):
        # A rubber that may prove needless keeps its turn. The order of whole matches is free.
        in_turn = (earlier for earlier in job.follows if jobs[earlier].needs_court)
        for feeder in (*job.after, *in_turn):
            model.add(starts[index] >= ends[feeder] + terms.rest * job.needs_court)
    for first, second in combinations(matches, 2):
        if jobs[first].needs & jobs[second].occupies:
            model.add_no_overlap([resting[first], resting[second]])

    every_court = tuple(range(1, terms.courts + 1))
    on_court: dict[int, list[Any]] = {court: [] for court in every_court}
    for index in matches:
        job = jobs[index]
        chosen = {court: model.new_bool_var("") for court in job.courts or every_court}
        model.add_exactly_one(chosen.values())
        for court, is_there in chosen.items():
            on_court[court].append(
                model.new_optional_fixed_size_interval_var(starts[index], job.length, is_there, "")
            )
        for begins, over in (*terms.breaks, *job.away):
            closed = model.new_fixed_size_interval_var(max(0, begins), over - max(0, begins), "")
            model.add_no_overlap([playing[index], closed])
    for intervals in on_court.values():
        model.add_no_overlap(intervals)
    # These follow from the courts' own constraints, and let it prove much more.
    for courts in {every_court, *(job.courts for job in jobs if job.courts)}:
        within = [playing[i] for i in matches if set(jobs[i].courts or every_court) <= set(courts)]
        model.add_cumulative(within, [1] * len(within), len(courts))
    for panel, size in table.jobs.panels.items():
        own = [playing[index] for index in matches if jobs[index].panel == panel]
        model.add_cumulative(own, [1] * len(own), size)

    length = model.new_int_var(0, longest, "")
    model.add_max_equality(length, [ends[index] for index in matches])
    model.minimize(length)
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds, solver.parameters.num_workers = SOLVER_SECONDS, 8
    status = solver.solve(model)
    assert status in (cp_model.OPTIMAL, cp_model.FEASIBLE), "it found no day at all"
    return solver.value(length), status == cp_model.OPTIMAL


def main() -> None:
    print("| Day | Matches | Daejin | CP-SAT | Ratio (1.05) |\n|---|---|---|---|---|")
    for name, table in cases():
        ours = first_timetable(table).planned[0].length
        best, is_proved = solved(table, 2 * ours)
        found = f"{best}, the shortest" if is_proved else best
        print(
            f"| {name} | {len(table.jobs.ids)} | {ours} | {found} | {ours / best:.2f} |", flush=True
        )


if __name__ == "__main__":
    main()
