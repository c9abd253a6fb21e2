"""The one description of a ranked table. The page, the paper and the spreadsheet each draw it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from tournaments.engine.core.record import Entrant
from tournaments.engine.core.standing import StandingsTable
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.columns import COLUMNS, ColumnTitle, written


@dataclass(frozen=True)
class Line:
    rank: int | None
    who: Entrant  # or a club or a person, as one with no id
    figures: Mapping[str, float]  # by column
    uncounted: Collection[str] = ()  # the columns whose figures stand in brackets
    reason: Phrase | None = None
    is_through: bool = False
    goes_to: Phrase | None = None

    def text(self, column: str) -> str:
        if column not in self.figures:
            return ""
        figure = written(column, self.figures[column])
        return f"({figure})" if column in self.uncounted else figure


@dataclass(frozen=True)
class RankedTable:
    lines: Sequence[Line]
    columns: Mapping[str, ColumnTitle]
    main: str  # the column that it is ranked by
    title: Phrase | None = None
    note: Phrase | None = None
    who: Phrase = field(default_factory=lambda: Phrase("Name"))
    last_through: int | None = None  # the entrant under whom a line is drawn

    def with_columns(self, keys: Sequence[str]) -> Self:
        return replace(self, columns={key: self.columns[key] for key in keys})

    @property
    def other_columns(self) -> list[str]:
        return [key for key in self.columns if key != self.main]


def described(standings: StandingsTable, entrants: Mapping[int, Entrant]) -> RankedTable:
    first = standings.rows[0]
    return RankedTable(
        [
            Line(
                row.rank,
                entrants[row.entrant],
                row.figures,
                (),
                row.reason,
                row.is_through,
                row.goes_to,
            )
            for row in standings.rows
        ],
        {key: COLUMNS[key] for key in first.figures},
        first.points_are,
        standings.title,
        standings.note,
        last_through=standings.last_through,
    )
