"""Standings as tables, wherever they are shown."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from tournaments.engine import wording
from tournaments.engine.phrases import Phrase
from tournaments.engine.standing import COLUMNS, Standing, written
from tournaments.engine.state import State
from tournaments.engine.tiers import Level
from tournaments.runtime.language import say
from tournaments.views.frame.markup import element, joined
from tournaments.views.frame.page import Context


def to_settle(state: State, ties: Sequence[Level]) -> list[tuple[Level, Phrase]]:
    return [(tie, state.record.names(tie)) for tie in ties]


def tables(state: State) -> list[Context]:
    parts = [
        (group, list(rows)) for group, rows in groupby(state.standings, key=lambda row: row.group)
    ]
    last_title = Phrase("Final places") if len(parts) > 1 else None
    return [
        table(
            state,
            rows,
            wording.group_title(group) if group else last_title,
            state.record.options.qualifiers if group else 0,
        )
        for group, rows in parts
    ]


def table(
    state: State, rows: Sequence[Standing], title: Phrase | None = None, going_through: int = 0
) -> Context:
    sharing = Counter(row.rank for row in rows)

    def line(position: int, row: Standing) -> Context:
        cells = (
            element("td", {"class": f"figures {key}"}, written(key, value))
            for key, value in row.figures.items()
        )
        return {
            "standing": row,
            "rank": f"{'=' * (sharing[row.rank] > 1)}{row.rank}" if row.rank else "–",
            "entrant": state.shown[row.entrant],
            "cells": joined(cells),
            "reason": say(row.reason),
            "is_last_through": position == going_through,
        }

    return {
        "title": say(title),
        "columns": [(key, *map(say, COLUMNS[key])) for key in rows[0].figures],
        "rows": [line(position, row) for position, row in enumerate(rows, 1)],
    }
