"""Round-robin groups, whose best go on to a knockout.

Tournaments store this format's key and options, so the stages that those give can never change.
"""

from collections.abc import Sequence
from dataclasses import replace

from tournaments.engine.core.graph import Section
from tournaments.engine.core.record import Record
from tournaments.engine.core.state import State
from tournaments.engine.formats.chains.chain import Chain
from tournaments.engine.formats.chains.drawing import Stages
from tournaments.engine.formats.chains.stage_lists import stage_of
from tournaments.engine.language.checks import check_range
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, LEAGUE, PLACING, TEAMS, Options
from tournaments.engine.settings.stages import Feed
from tournaments.engine.stages.groups.pieces import groups_of, members_of
from tournaments.engine.stages.knockout.playoffs import check_field
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES

_USUAL_GROUP = 4


class GroupsKnockout(Chain):
    key = "groups_knockout"
    title = Phrase("Groups, then a knockout")
    description = Phrase("Small groups first, and the best of each play for the title.")
    picture = "M1 1h14v9H1zM1 14h14v9H1zM8 1v9M8 14v9M1 5.5h14M1 18.5h14M19 5.5h14v13H19M33 12h14"
    options = (
        "groups",
        "qualifiers",
        "best_of_next_place",
        "finals",
        "reset",
        "lower_bracket",
        "third_place",
        *PLACING,
        *LEAGUE,
        *KNOCKOUT_MATCH,
        *TEAMS,
    )
    tiebreaks = TIEBREAK_TITLES

    def stage_list(self, record: Record) -> Stages:
        options = record.options
        count = len(groups_of(record)) or options.groups or 1
        through = options.qualifiers * count + options.best_of_next_place
        best = Feed(1, 1, through, compares_last=options.best_of_next_place > 0)
        stages = [
            stage_of("round_robin", options, groups=count),
            replace(
                stage_of(options.finals, options), feeds=(best,), key="s2", section=Section.MAIN
            ),
        ]
        if options.lower_bracket:
            lower = stage_of("knockout", options, third_place=False)
            rest = Feed(1, through + 1)
            stages.append(replace(lower, feeds=(rest,), key="s3", section=Section.LOWER))
        return stages

    def with_group_count(self, record: Record) -> Record:
        size, count = len(record.entrants), _group_count(record)
        counted = record.with_options(replace(record.options, groups=count))
        _check(counted.options, [len(range(start, size, count)) for start in range(count)])
        return counted

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        return super().draw(self.with_group_count(record), lines)

    def check(self, record: Record) -> None:
        _check(record.options, [len(members) for members in members_of(record).values()])
        super().check(record)

    def restarted(self, record: Record) -> Record:
        _check(record.options, [len(members) for members in members_of(record).values()])
        return super().restarted(record)

    def shape(self, state: State) -> list[Phrase]:
        return [
            Counted("{count} group", "{count} groups", len(groups_of(state.record))),
            Phrase("{count} go through", count=state.stages[1].size),
        ]


def usual_group_count(entrants: int) -> int:
    return max(1, (entrants + 2) // _USUAL_GROUP)


@about("groups")
def _group_count(record: Record) -> int:
    entrants, count = len(record.entrants), record.options.groups
    if count is None:
        count = usual_group_count(entrants)
    if count < 1 or entrants < 2 * count:
        raise Refused(
            "Every group needs at least 2 entrants, "
            "so {entrants} entrants make 1 to {most} groups.",
            entrants=entrants,
            most=entrants // 2,
        )
    return count


def _check(options: Options, sizes: Sequence[int]) -> None:
    """In the words of its own options."""
    if min(sizes) < 2:
        raise Refused("A group needs at least 2 entrants.")
    with about("qualifiers"):
        if not 1 <= options.qualifiers <= min(sizes):
            raise Refused(
                "{qualifiers} cannot go through from each group, "
                "because the smallest holds {size}.",
                qualifiers=options.qualifiers,
                size=min(sizes),
            )
    next_placed = sum(size > options.qualifiers for size in sizes)
    with about("best_of_next_place"):
        what = Phrase("The number of best next-placed")
        check_range(what, options.best_of_next_place, 0, next_placed)
    through = options.qualifiers * len(sizes) + options.best_of_next_place
    left = sum(sizes) - through
    with about("qualifiers"):
        if through < 2:
            raise Refused("The knockout needs at least 2 to go through.")
        check_field(options.finals, through)
    with about("lower_bracket"):
        if options.lower_bracket and left < 2:
            raise Refused("A lower bracket needs at least 2 who do not go through.")
