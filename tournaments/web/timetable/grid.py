"""One day as a grid of courts and hours, on which the organiser moves matches."""

import json
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, datetime, time
from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from tournaments.engine import wording
from tournaments.engine.language import dates
from tournaments.engine.scheduling.moving import Prospects
from tournaments.engine.scheduling.periods import on_the_clock
from tournaments.engine.scheduling.slots import Slot
from tournaments.engine.scheduling.timetable import Fixture
from tournaments.engine.scheduling.timing import MINUTE
from tournaments.models import Role
from tournaments.runtime.language import say
from tournaments.services.core.access import Actor
from tournaments.services.storage.hall import Hall
from tournaments.services.storage.halls import hall_at
from tournaments.web.frame.markup import element, joined, optional
from tournaments.web.frame.page import Context, role_required
from tournaments.web.http.answers import Answer, marked
from tournaments.web.timetable.hall_views import hall_view
from tournaments.web.timetable.moments import local_text, read_day
from tournaments.web.timetable.times import current_day, playing_days, views_of, waiting_lines

_SPARE_ROWS = 2  # after the last match, so that there is somewhere to move one to
_SHORTEST_STEP = 5  # minutes between the rows in which no match starts


class Grid:
    def __init__(self, hall: Hall, day: date) -> None:
        self.hall, self.day, self.table = hall, day, hall.required_timetable()

    @cached_property
    def fixtures(self) -> list[Fixture]:
        on_the_day = (
            f for f in self.table.fixtures.values() if self.hall.day_of(f.starts_at) == self.day
        )
        return list(on_the_day)

    def _end_of(self, fixture: Fixture) -> datetime:
        return fixture.starts_at + self.table.minutes(fixture.id) * MINUTE

    @cached_property
    def courts(self) -> list[int]:
        """With any closed one that was played on that day."""
        in_use = {fixture.court for fixture in self.fixtures}
        return sorted({*range(1, len(self.table.plan.courts) + 1), *in_use})

    @cached_property
    def moments(self) -> list[datetime]:
        """Each start of a match, and a row for each match's length in which nothing starts."""
        plan, hall = self.table.plan, self.hall
        step = max(_SHORTEST_STEP, plan.match_minutes) * MINUTE
        periods = [each for each in plan.periods if hall.day_of(each.starts_at) == self.day]
        starts = {each.starts_at for each in self.fixtures} | {each.starts_at for each in periods}
        starts |= {end for _, end in plan.breaks if hall.day_of(end) == self.day}
        if not starts:
            hour = plan.starts_at.astimezone(hall.zone).time()
            starts = {on_the_clock(self.day, hour, hall.zone)}
        ends = [*map(self._end_of, self.fixtures), *starts]
        last = max([max(ends) + _SPARE_ROWS * step, *(each.ends_at for each in periods)])
        midnight = on_the_clock(self.day, time.max, hall.zone)
        moments, in_order = [], sorted(starts)
        for start, following in zip(in_order, [*in_order[1:], min(last, midnight)], strict=True):
            spare = max(1, (following - start) // step)
            moments += [start + count * step for count in range(spare)]
        return moments

    def rows(self, *, can_move: bool) -> SafeString:
        starting: dict[tuple[int, datetime], list[Fixture]] = {}
        for fixture in self.fixtures:
            starting.setdefault((fixture.court, fixture.starts_at), []).append(fixture)
        covered_until = dict.fromkeys(self.courts, 0)
        rows = []
        for row, moment in enumerate(self.moments):
            cells = [element("th", {"scope": "row"}, self._time(moment))]
            for court in self.courts:
                if row < covered_until[court]:
                    continue
                own = starting.get((court, moment), [])
                last = bisect_left(self.moments, max(map(self._end_of, own))) if own else row + 1
                # A match that ended early gives up its rows to the next on its court.
                later = range(row + 1, last)
                last = next((r for r in later if (court, self.moments[r]) in starting), last)
                covered_until[court] = last
                cells.append(self._cell(court, moment, own, last - row, can_move=can_move))
            rows.append(element("tr", {}, *cells))
        return joined(rows)

    def _time(self, moment: datetime) -> str:
        return say(dates.clock(moment.astimezone(self.hall.zone), with_day=False))

    def name_of(self, court: int, moment: datetime) -> str:
        return f"{court} {local_text(moment, self.hall.zone)}"

    def _cell(
        self, court: int, moment: datetime, own: Sequence[Fixture], rows: int, *, can_move: bool
    ) -> SafeString:
        plan, minute = self.table.plan, self.table.plan.minute_of(moment)
        is_a_break = any(start <= moment < end for start, end in plan.breaks)
        is_shut = is_a_break or not self.table.terms.is_open(Slot(court, minute, minute + 1))
        attributes = {"rowspan": str(rows) if rows > 1 else "", "class": "shut" if is_shut else ""}
        if can_move and court <= len(plan.courts):
            attributes["data-cell"] = self.name_of(court, moment)
        return element("td", attributes, *(self._card(each, can_move=can_move) for each in own))

    def _card(self, fixture: Fixture, *, can_move: bool) -> SafeString:
        match, state = fixture.match, fixture.division.state
        content = (
            element("strong", {}, fixture.number),
            " ",
            element("small", {}, say(wording.round_of(match))),
            *(element("span", {}, say(wording.side_name(state, match, side))) for side in (0, 1)),
            optional("i", fixture.officials_name),
        )
        fate = "over" if match.is_over else "on" if fixture.is_called else ""
        attributes = {"class": f"booking hue-{fixture.id[0] % 6} {fate}".strip()}
        if fate or not can_move:
            return element("div", attributes, *content)
        address = f"/t/{fixture.division.key}/matches/{match.key}/"
        attributes |= {"href": f"{address}time/", "data-booking": address}
        return element("a", attributes | {"id": f"at-{fixture.id[0]}-{match.key}"}, *content)


@hall_view("timetable/grid.html", around="timetable/grid_page.html")
def grid(hall: Hall, actor: Actor, request: HttpRequest, day: str = "") -> Context:
    if not hall.timetable:
        return {}
    days = playing_days(hall)
    shown = read_day(day, hall.zone) if day else current_day(hall, days)
    made = Grid(hall, shown)
    return {
        **views_of(hall, "grid"),
        "day": shown,
        "day_in_words": dates.days(shown),
        "day_before": max((each for each in days if each < shown), default=None),
        "day_after": min((each for each in days if each > shown), default=None),
        "courts": [hall.timetable.plan.court_name(court) for court in made.courts],
        "rows": made.rows(can_move=actor.organises),
        "waiting": waiting_lines(hall),
    }


@require_safe
@role_required(Role.ORGANISER)
def obstacles(request: HttpRequest, actor: Actor, key: str, day: str) -> HttpResponse:
    """For the grid's script: by cell, what a match would meet there."""
    hall = hall_at(actor.place)
    made = Grid(hall, read_day(day, hall.zone))
    match = hall.divisions[hall.positions[actor.division.public_id]].state.match(key).on_courts[0]
    prospects = Prospects(made.table, hall.id_of(actor.division, match.key))
    found = {
        made.name_of(court, moment): {"reason": say(each.reason), "final": each.is_final}
        for moment in made.moments
        for court in made.courts
        if (each := prospects.obstacle(court, moment))
    }
    return marked(HttpResponse(json.dumps(found), "application/json"), Answer.PAGE)
