"""A round robin: everyone meets everyone."""

from collections.abc import Iterator, Sequence

from tournaments.engine.core.format import Format
from tournaments.engine.core.record import Entrant, Record
from tournaments.engine.core.stage import Stage
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.settings.options import LEAGUE, MATCH, TEAMS
from tournaments.engine.stages.groups import membership
from tournaments.engine.stages.groups.pieces import members_of
from tournaments.engine.stages.groups.stage import Groups
from tournaments.engine.standings.tiebreaks import TIEBREAK_TITLES


class RoundRobin(Format):
    key = "round_robin"
    title = Phrase("Round robin")
    description = Phrase("Everyone plays everyone, and a table ranks them.")
    picture = "M12 1h24v22H12zM12 8.3h24M12 15.7h24M20 1v22M28 1v22M12 1l24 22"
    board_title = Phrase("Cross-table")
    options = (*LEAGUE, *MATCH, *TEAMS)
    tiebreaks = TIEBREAK_TITLES

    def draw(self, record: Record, lines: Sequence[int | None]) -> Record:
        everyone = tuple(entrant.id for entrant in record.by_seed())
        return membership.in_groups(record, {None: everyone})

    def stages(self, record: Record) -> list[Stage]:
        return [Groups(record)]

    def is_sound(self, record: Record) -> bool:
        return membership.are_sound(record, names=[None])

    def check(self, record: Record) -> None:
        membership.check_groups(record.options, members_of(record))

    def openings(self, state: State, entrant: Entrant) -> Iterator[Record]:
        return membership.openings(state.record, entrant)

    def restarted(self, record: Record) -> Record:
        return membership.in_groups(super().restarted(record), members_of(record))
