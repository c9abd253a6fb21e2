"""Standings as tables, wherever they are shown."""

from collections import Counter
from collections.abc import Sequence

from tournaments.engine.core.standing import Level, Standing, StandingsTable
from tournaments.engine.core.state import State
from tournaments.engine.language.phrases import Phrase
from tournaments.engine.standings.columns import COLUMNS, written
from tournaments.runtime.language import say
from tournaments.web.frame.markup import element, joined
from tournaments.web.frame.page import Context


def to_settle(state: State, ties: Sequence[Level]) -> list[tuple[Level, Phrase]]:
    return [(tie, state.record.names(tie)) for tie in ties]


def tables(state: State) -> list[Context]:
    return [table(state, each) for each in state.standings_tables()]


def table(state: State, standings: StandingsTable) -> Context:
    sharing = Counter(row.rank for row in standings.rows)

    def rank(row: Standing) -> str:
        if row.rank is None:
            return "–"
        return f"={row.rank}" if sharing[row.rank] > 1 else str(row.rank)

    def classes(figure: str) -> str:
        return "points" if figure == standings.rows[0].points_are else figure

    def line(row: Standing) -> Context:
        cells = (
            element("td", {"class": f"figures {classes(key)}"}, written(key, value))
            for key, value in row.figures.items()
        )
        return {
            "standing": row,
            "rank": rank(row),
            "entrant": state.shown[row.entrant],
            "cells": joined(cells),
            "reason": say(row.reason),
            "is_through": row.is_through,
            "is_last_through": row.entrant == standings.last_through,
        }

    return {
        "title": say(standings.title),
        "note": say(standings.note),
        "columns": [(classes(key), *map(say, COLUMNS[key])) for key in standings.rows[0].figures],
        "rows": [line(row) for row in standings.rows],
    }
