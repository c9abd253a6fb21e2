"""Groups on the board: a cross-table to tap results into, and the table beside it."""

from collections.abc import Container
from dataclasses import dataclass
from itertools import islice

from django.utils.safestring import SafeString

from tournaments.engine import wording
from tournaments.engine.league.qualifying import Qualifying
from tournaments.engine.phrases import Phrase
from tournaments.engine.state import Match, State
from tournaments.layout import cross_table
from tournaments.runtime.language import say
from tournaments.views.board.controls import Controls
from tournaments.views.frame.markup import element, joined
from tournaments.views.frame.page import Context
from tournaments.views.standings import tables as standings


@dataclass(frozen=True)
class GroupsView:
    state: State
    controls: Controls

    def whole(self, *, at_most: int | None = None) -> Context:
        cells = cross_table.cells(self.state)

        def row(entrant: int, members: tuple[int, ...]) -> SafeString:
            return joined(
                element(
                    "td",
                    {"class": "self" * (other == entrant)},
                    *(self._cell(m, entrant) for m in cells.get((entrant, other), ())),
                )
                for other in members
            )

        groups = [
            {
                **self._table(name),
                "grid": [(self.state.shown[e], row(e, group.members)) for e in group.members],
            }
            for name, group in islice(self.state.record.groups.items(), at_most)
        ]
        return {"groups": groups, **self._across()}

    def pieces(self, only: Container[str]) -> Context:
        """The cells of these matches, and their groups' tables."""
        changed = [
            (match, row)
            for (row, _), matches in cross_table.cells(self.state).items()
            for match in matches
            if match.key in only and isinstance(row, int)
        ]
        return {
            "cells": [self._cell(match, row, is_swap=True) for match, row in changed],
            "groups": [self._table(name) for name in {match.round.group for match, _ in changed}],
            **self._across(),
        }

    def _cell(self, match: Match, entrant: int, *, is_swap: bool = False) -> SafeString:
        if match.result:
            fate = {1: "won", 0: "tied", -1: "lost"}[match.result.outcome(entrant)]
            text = say(wording.cell_score(match, match.result, entrant))
        else:
            # In a ring, as in the bracket, or the match's number would pass for a score.
            label = self.controls.match_label.format(number=match.number)
            ring = {"class": "pill", "role": "img", "aria-label": label}
            fate, text = "ready", element("span", ring, f"#{match.number}")
        id = f"cell-{match.key}-{entrant}"
        link = self.controls.opener(match, f"cell {fate}", text, first=entrant)
        return element("div", {"id": id, "hx-swap-oob": "true" * is_swap}, link)

    def _table(self, name: str | None) -> Context:
        state, table = self.state, self.state.tables[name]
        going_through = state.record.options.qualifiers if name else 0
        return {
            "id": name or "all",
            "name": name,
            "title": say(wording.group_title(name)) if name else "",
            "table": standings.table(state, table.standings(), going_through=going_through),
            "ties": standings.to_settle(state, table.open_ties),
            "is_confirmed": state.record.groups[name].is_confirmed,
            "can_confirm": name
            and table.is_finished
            and not Qualifying(state.record, state.tables).open_ties(name),
        }

    def _across(self) -> Context:
        """What concerns all the groups together."""
        state, groups = self.state, self.state.record.groups
        if not groups or None in groups:
            return {}
        qualifying = Qualifying(state.record, state.tables)
        table, tie = qualifying.across_groups, qualifying.tie_across_groups()
        title = Phrase("Best of those placed {place}", place=wording.ordinal(qualifying.next_place))
        return {
            "across": {
                "table": table
                and standings.table(state, table.standings(), title, qualifying.best),
                "ties": standings.to_settle(state, [tie] if tie else []),
                "can_confirm": not tie
                and all(
                    t.is_finished and not qualifying.open_ties(n)
                    for n, t in qualifying.tables.items()
                )
                and not all(group.is_confirmed for group in groups.values()),
            }
        }
