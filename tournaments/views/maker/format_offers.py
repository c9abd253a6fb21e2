"""What each format would cost for the list in the maker."""

from dataclasses import replace

from django.http import QueryDict

from tournaments.engine import limits
from tournaments.engine.courts.division import Division
from tournaments.engine.courts.timetable import Timetable
from tournaments.engine.courts.timing import Plan
from tournaments.engine.errors import Refused
from tournaments.engine.formats import FORMATS
from tournaments.engine.formats.base import Format
from tournaments.engine.phrases import Joined, Phrase
from tournaments.engine.record import Entrant, Settings
from tournaments.engine.setup import start
from tournaments.engine.state import State
from tournaments.views.maker.maker_form import read_options


def offers(
    fields: QueryDict, entrants: int, plan: Plan | None
) -> list[tuple[Format, Phrase | None]]:
    """Each format, with what it would cost for this many entrants."""

    def cost(format: Format) -> Phrase | None:
        try:
            # Who goes where makes no difference to the cost, so no lots are drawn.
            options = replace(read_options(fields, format), fixed_seeds=None, as_listed=False)
            state = start(Settings("", format.key, options), [Entrant("-")] * entrants)
        except Refused as refusal:
            return refusal.phrase if 1 < entrants <= limits.ENTRANTS else None
        cost = state.cost()
        finish = [Phrase("ends at {time}", time=_finish(state, plan))] if plan else []
        return Joined([*cost.counts(), Phrase("at least {count} each", count=cost.fewest), *finish])

    return [(format, cost(format)) for format in FORMATS.values()]


def _finish(state: State, plan: Plan) -> Phrase:
    return plan.clock(Timetable(plan, [Division(state)]).ends_at, plan.starts_at.tzinfo)
