"""The bodies of the routes for courts and times."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field, StrictBool, StrictInt

from tournaments.api.body import Body, Revision, at_most
from tournaments.engine.event.record import EventRecord
from tournaments.engine.language.errors import Refused
from tournaments.engine.language.text import clean
from tournaments.engine.limits import ABSENCES, BREAKS, COURTS, MATCH_LIMITS, OFFICIALS, PERIODS
from tournaments.engine.scheduling.courts import courts_named, with_the_limits_of
from tournaments.engine.scheduling.match_limits import Absence, Limit
from tournaments.engine.scheduling.periods import Period
from tournaments.engine.scheduling.timing import Plan, numbered_courts
from tournaments.services.core.consent import Consent
from tournaments.services.storage.hall import Hall

SomeCourts = Annotated[list[StrictInt | str], at_most(COURTS)]


class Confirmable(Body):
    confirm: StrictBool = False
    revision: Revision | None = None

    def consent(self) -> Consent:
        return Consent(self.confirm, self.revision)


class PeriodIn(Body):
    starts_at: AwareDatetime = Field(alias="from")
    ends_at: AwareDatetime = Field(alias="until")
    # The first so many, or these.
    courts: StrictInt | SomeCourts | None = None

    def period(self, courts: Sequence[str]) -> Period:
        if self.courts == []:
            raise Refused("A period needs at least one court.")
        if isinstance(self.courts, int):
            own = tuple(range(1, len(numbered_courts(self.courts)) + 1))
        else:
            own = courts_named(courts, self.courts or ())
        return Period(self.starts_at, self.ends_at, own)


def _division_key(event: EventRecord, given: str | None) -> str:
    """By its id, its short name or its name. A lone tournament's is blank."""
    if given is None:
        return ""
    for key, division in event.in_order.items():
        if given in (key, division.short_name, division.name):
            return "" if event.is_lone else key
    raise Refused("There is no division “{name}”.", name=clean(given)[:40])


class LimitIn(Body):
    division: str | None = None
    stage: StrictInt | None = None
    round: StrictInt | None = None
    courts: SomeCourts | None = None
    match_minutes: StrictInt | None = None
    not_before: AwareDatetime | None = None

    def limit(self, event: EventRecord, courts: Sequence[str]) -> Limit:
        if self.courts == []:
            raise Refused("A limit needs at least one court.")
        return Limit(
            _division_key(event, self.division),
            self.stage,
            self.round,
            courts_named(courts, self.courts or ()),
            self.match_minutes,
            self.not_before,
        )


class AbsenceIn(Body):
    entrant: StrictInt | None = None
    division: str | None = None  # the entrant's, in an event
    person: StrictInt | None = None
    starts_at: AwareDatetime | None = Field(None, alias="from")
    ends_at: AwareDatetime | None = Field(None, alias="until")

    def absence(self, hall: Hall, own_division: str | None) -> Absence:
        division = ""
        if self.person is not None and self.person not in hall.event.people:
            raise Refused("There is no person {id}.", id=self.person)
        if self.entrant is not None:
            only = (
                next(iter(hall.positions))
                if len(hall.event.divisions) == 1 == len(hall.positions)
                else None
            )
            given = self.division or own_division or only
            if given is None:
                raise Refused("Give the division of entrant {id}.", id=self.entrant)
            division = _division_key(hall.event, given)
            drawn = hall.snapshot_of(division) if division else hall.snapshots[0]
            if drawn is None or self.entrant not in drawn.state.entrants:
                raise Refused("This tournament has no entrant {id}.", id=self.entrant)
        return Absence(self.entrant, division, self.person, self.starts_at, self.ends_at)


class ScheduleIn(Confirmable):
    courts: StrictInt | Annotated[list[str], at_most(COURTS)]
    match_minutes: StrictInt
    rest_minutes: StrictInt = 0
    starts_at: AwareDatetime | None = None
    periods: Annotated[list[PeriodIn], at_most(PERIODS)] = []
    breaks: Annotated[list[tuple[AwareDatetime, AwareDatetime]], at_most(BREAKS)] = []
    replan: StrictBool | None = None
    # Those that are left out stay as they were.
    scorers_call: StrictBool | None = None
    limits: Annotated[list[LimitIn], at_most(MATCH_LIMITS)] | None = None
    unavailable: Annotated[list[AbsenceIn], at_most(ABSENCES)] | None = None
    one_round_a_day: StrictBool | None = None
    officials: Annotated[list[str], at_most(OFFICIALS)] | Literal["entrants"] | None = None

    def plan(self, hall: Hall, own_division: str | None = None) -> Plan:
        courts = (
            numbered_courts(self.courts) if isinstance(self.courts, int) else tuple(self.courts)
        )
        names = [clean(name) for name in courts]
        periods = tuple(period.period(names) for period in self.periods)
        starts_at = periods[0].starts_at if periods else self.starts_at
        if starts_at is None or (periods and self.starts_at):
            raise Refused("Give either starts_at or periods.")
        plan = Plan(
            courts, self.match_minutes, self.rest_minutes, starts_at, tuple(self.breaks), periods
        )
        if old := hall.plan:
            plan = with_the_limits_of(old if self.limits is None else replace(old, limits=()), plan)
            plan = replace(
                plan,
                scorers_call=old.scorers_call,
                one_round_a_day=old.one_round_a_day,
                officials=old.officials,
                entrants_officiate=old.entrants_officiate,
            )
        if self.scorers_call is not None:
            plan = replace(plan, scorers_call=self.scorers_call)
        if self.limits is not None:
            plan = replace(plan, limits=tuple(x.limit(hall.event, names) for x in self.limits))
        if self.unavailable is not None:
            absences = tuple(each.absence(hall, own_division) for each in self.unavailable)
            plan = replace(plan, absences=absences)
        if self.one_round_a_day is not None:
            plan = replace(plan, one_round_a_day=self.one_round_a_day)
        if self.officials is not None:
            listed = () if isinstance(self.officials, str) else tuple(self.officials)
            plan = replace(plan, officials=listed, entrants_officiate=self.officials == "entrants")
        return plan


class TimeIn(Confirmable):
    starts_at: AwareDatetime | None  # null postpones it with no date
    court: StrictInt | str | None = None


class OfficialIn(Body):
    official: StrictInt | str | None  # an entrant, or a name. Null leaves it to the timetable
