"""The standings."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from django.http import HttpRequest

from tournaments.engine import wording
from tournaments.engine.phrases import Phrase
from tournaments.engine.standing import FIGURES, Standing, written
from tournaments.engine.state import State
from tournaments.engine.tiers import Level
from tournaments.language import say
from tournaments.services.access import Actor
from tournaments.services.store import Snapshot
from tournaments.views.markup import element, joined
from tournaments.views.pages import Context, live_view
from tournaments.views.swiss import cross_table

_MOST_TIES = 8  # the highest, where the prizes are


@live_view("standings/standings.html")
def standings(snapshot: Snapshot, actor: Actor, request: HttpRequest) -> Context:
    state = snapshot.state
    return {
        "tables": tables(state),
        "ties": to_settle(state, state.format.open_ties(state)[:_MOST_TIES])
        if actor.organises
        else [],
        "unknown_tiebreaks": ", ".join(state.record.dossier.unknown_tiebreaks),
        "ranked_by": state.format.ranked_by(state.record),
        "cross_table": cross_table(state),
        "labels": sorted({label for e in state.entrants.values() for label in e.labels}),
    }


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
        "columns": [(key, *map(say, FIGURES[key])) for key in rows[0].figures],
        "rows": [line(position, row) for position, row in enumerate(rows, 1)],
    }
