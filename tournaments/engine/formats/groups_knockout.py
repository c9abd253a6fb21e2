"""Round-robin groups, whose best go on to a knockout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.engine.core.format import Format
from tournaments.engine.core.graph import Section, Tree
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.errors import Refused, about
from tournaments.engine.language.phrases import Counted, Phrase
from tournaments.engine.settings.options import KNOCKOUT_MATCH, LEAGUE, PLACING, TEAMS
from tournaments.engine.stages.groups import corrections, finals, membership
from tournaments.engine.stages.groups.draw import deal
from tournaments.engine.stages.groups.pieces import group_name, groups_of, members_of
from tournaments.engine.stages.groups.qualifying import QualifyingGroups, left_behind
from tournaments.engine.stages.knockout.nodes import knockout_nodes
from tournaments.engine.stages.knockout.stage import Elimination
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES

_USUAL_GROUP = 4
_LOWER = Tree(Phrase("Lower bracket"), Phrase("Lower bracket winner"), is_side_prize=True)


class GroupsKnockout(Format):
    key = "groups_knockout"
    title = Phrase("Groups, then a knockout")
    description = Phrase("Small groups first, and the best of each play for the title.")
    picture = "M1 1h14v9H1zM1 14h14v9H1zM8 1v9M8 14v9M1 5.5h14M1 18.5h14M19 5.5h14v13H19M33 12h14"
    board_title = Phrase("Draw")
    can_be_arranged = True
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

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        count = _group_count(record)
        dealt = deal(record.by_seed(), count, record.options)
        members: dict[str | None, tuple[int, ...]] = {
            group_name(index): tuple(entrant.id for entrant in group)
            for index, group in enumerate(dealt)
        }
        counted = record.with_options(replace(record.options, groups=count))
        return finals.in_groups_with_finals(counted, members)

    def stages(self, record: Record) -> list[Stage]:
        options = record.options
        main, lower = finals.main_slots(record), finals.lower_slots(record)
        nodes = [
            *finals.main_nodes(record),
            *knockout_nodes(lower, _LOWER, Section.LOWER, best_place=len(main) + 1),
        ]
        fewest = 1 if options.lower_bracket else 0
        if finals.going_through(record) == len(record.entrants):
            fewest = 2 if options.finals == "double_elimination" else 1
        unseeded = main if finals.awaits_seeding(record) else ()
        knockout = Elimination(record, nodes, main, fewest, left_behind(record), unseeded)
        return [QualifyingGroups(record), knockout]

    def is_sound(self, record: Record) -> bool:
        names = [group_name(index) for index in range(max(1, len(groups_of(record))))]
        pieces = finals.piece_keys(record)
        return membership.are_sound(record, names, pieces) and finals.are_sound(record)

    def check(self, record: Record) -> None:
        finals.check_finals(record.options, members_of(record))

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        for record in membership.openings(state.record, entrant):
            yield from finals.with_room_in_the_lower_bracket(record)

    def consequences(self, before: State, after: State) -> Record | None:
        old, new = before.stage(QualifyingGroups), after.stage(QualifyingGroups)
        return corrections.requalified(old, new) if old and new else None

    def effects(self, before: State, after: State) -> dict[str, object]:
        old, new = before.stage(QualifyingGroups), after.stage(QualifyingGroups)
        doubtful = corrections.left_in_doubt(old, new) if old and new else []
        return {"in_doubt": [after.shown[entrant].name for entrant in doubtful]} if doubtful else {}

    def restarted(self, record: Record) -> Record:
        return finals.in_groups_with_finals(super().restarted(record), members_of(record))

    def shape(self, state: State) -> list[Phrase]:
        return [
            Counted("{count} group", "{count} groups", len(groups_of(state.record))),
            Phrase("{count} go through", count=finals.going_through(state.record)),
        ]


@about("groups")
def _group_count(record: Record) -> int:
    entrants, count = len(record.entrants), record.options.groups
    if count is None:
        count = max(1, (entrants + 2) // _USUAL_GROUP)
    if count < 1 or entrants < 2 * count:
        raise Refused(
            "Every group needs at least 2 entrants, "
            "so {entrants} entrants make 1 to {most} groups.",
            entrants=entrants,
            most=entrants // 2,
        )
    return count
