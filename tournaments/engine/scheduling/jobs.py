"""The matches of all the divisions in a hall, as one list of jobs for the scheduler."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from tournaments.engine import limits
from tournaments.engine.core.people import name_key
from tournaments.engine.core.record import Official
from tournaments.engine.scheduling.claims import Claim, entered_twice
from tournaments.engine.scheduling.division import ScheduledDivision
from tournaments.engine.scheduling.division_jobs import DivisionJobs, Setting
from tournaments.engine.scheduling.division_rules import Away, DivisionRules
from tournaments.engine.scheduling.match_limits import Limit
from tournaments.engine.scheduling.slots import LONG_AGO, NEVER, Job, feeders_of
from tournaments.engine.scheduling.timing import Plan

MatchId = tuple[int, str]  # the division's position, and the match's key


class Jobs:
    def __init__(
        self,
        divisions: Sequence[ScheduledDivision],
        plan: Plan,
        *,
        days: int = 1,
        follows_results: bool = True,
    ) -> None:
        self.divisions, self.plan = divisions, plan
        self.all: list[Job] = []
        self.by_division: list[DivisionJobs] = []
        self.panels: dict[int, int] = {}  # how many matches each has officials for at once
        claims, self._bits_used = entered_twice(
            tuple((each.everyone, each.in_two_entrants) for each in divisions)
        )
        for position, division in enumerate(divisions):
            rules = self._rules(position, days)
            setting = Setting(
                len(self.all), self._bits_used, claims[position], follows_results, rules
            )
            own = division.jobs(setting)
            self.by_division.append(own)
            self.all += own.jobs
            self.panels |= own.panels.sizes
            self._bits_used += len(own.bits)

    def _rules(self, position: int, days: int) -> DivisionRules:
        plan, division = self.plan, self.divisions[position]
        own = [limit for limit in plan.limits if limit.division in ("", division.key)]
        if division.opens_at:
            own.append(Limit(division.key, not_before=division.opens_at))
        one_round_a_day = plan.one_round_a_day if days > 1 else False
        return DivisionRules(
            plan.match_minutes,
            plan.starts_at,
            tuple(own),
            tuple(self._away(division)),
            one_round_a_day,
            days if one_round_a_day is None else 0,
            first_league=position * limits.STAGES,
            listed_officials=len(plan.officials),
            courts_for_entrants=len(plan.courts) if plan.entrants_officiate else 0,
        )

    def _away(self, division: ScheduledDivision) -> Iterator[Away]:
        for absence in self.plan.absences:
            if absence.person is not None:
                who = division.entrants_by_person.get(absence.person, [])
            elif absence.division in ("", division.key):
                who = [(entrant, "") for entrant in division.people if entrant == absence.entrant]
            else:
                continue
            for entrant, name in who:
                leaves = self.plan.minute_of(absence.starts_at) if absence.starts_at else LONG_AGO
                returns = self.plan.minute_from(absence.ends_at) if absence.ends_at else NEVER
                yield Away(entrant, (leaves, returns), name, absence)

    def index(self, id: MatchId) -> int:
        position, key = id
        return self.by_division[position].index[key]

    def of(self, id: MatchId) -> Job:
        return self.all[self.index(id)]

    @cached_property
    def ids(self) -> dict[int, MatchId]:
        """By index. Gates and unpaired boards have none."""
        return {
            index: (position, key)
            for position, own in enumerate(self.by_division)
            for key, index in own.index.items()
        }

    @cached_property
    def unpaired(self) -> set[int]:
        return {index for own in self.by_division for index in own.unpaired}

    def matches_feeding(self, index: int) -> list[MatchId]:
        return [
            self.ids[each] for each in sorted(feeders_of(self.all, [index])) if each in self.ids
        ]

    def span(self, position: int) -> range:
        """The indexes of a division's jobs."""
        own = self.by_division[position]
        return range(own.setting.first_job, own.setting.first_job + len(own.jobs))

    def claim_of(self, official: Official, position: int) -> Claim | None:
        """None for someone who is not one of this division's officials."""
        if isinstance(official, str):
            return self._listed.get(official)
        own = self.by_division[position]
        if not (self.plan.entrants_officiate and official in own.claims):
            return None
        claim = own.claims[official]
        return Claim(claim.here | claim.entrants, claim.there | claim.entrants)

    @cached_property
    def _listed(self) -> dict[str, Claim]:
        """An official who has the name of someone who plays is taken to be them."""
        bits = {name_key(name): 0 for name in self.plan.officials}
        for division, own in zip(self.divisions, self.by_division, strict=True):
            for key in bits.keys() & division.entrants_by_name.keys():
                bits[key] |= sum(own.bits[entrant] for entrant in division.entrants_by_name[key])
        claims = {}
        for bit, name in enumerate(self.plan.officials, self._bits_used):
            own_bits = bits[name_key(name)] | 1 << bit
            claims[name] = Claim(own_bits, own_bits)
        return claims
