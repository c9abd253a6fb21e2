"""Groups on the board: a cross-table to tap results into, and the table beside it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from tournaments.engine import wording
from tournaments.engine.core.matches import Match
from tournaments.engine.core.state import State
from tournaments.engine.stages.groups.confirming import why_not_confirm
from tournaments.engine.stages.groups.corrections import in_doubt
from tournaments.engine.stages.groups.qualifying import QualifyingGroups
from tournaments.engine.stages.groups.replacing import replaceable
from tournaments.engine.stages.groups.stage import Groups
from tournaments.printing.layout import cross_table
from tournaments.runtime.language import say
from tournaments.web.board.controls import Controls
from tournaments.web.frame.markup import element, joined
from tournaments.web.frame.page import Context
from tournaments.web.standings import tables as standings


@dataclass(frozen=True)
class GroupsView:
    state: State
    groups: Groups
    controls: Controls

    def whole(self, *, at_most: int | None = None) -> Context:
        cells = cross_table.cells(self.groups)

        def cell(entrant: int, other: int) -> SafeString:
            if other == entrant:
                return element("td", {"class": "self"})
            matches = cells.get((entrant, other), ())
            return element("td", {}, *(self._cell(match, entrant) for match in matches))

        def grid(rows: Sequence[int], columns: Sequence[int]) -> Context:
            shown = self.state.shown
            return {
                "grid": [(shown[row], joined(cell(row, each) for each in columns)) for row in rows],
                "columns": [shown[column] for column in columns],
                "names_columns": rows != columns,
            }

        groups = [
            self._table(name) | grid(*self.groups.axes(name))
            for name in islice(self.groups.groups, at_most)
        ]
        return {"groups": groups, "across": self._across()}

    def pieces(self, only: Container[str]) -> Context:
        """The cells of these matches, and their groups' tables."""
        changed = [
            (match, row)
            for (row, _), matches in cross_table.cells(self.groups).items()
            for match in matches
            if match.key in only and isinstance(row, int)
            if row in self.groups.axes(match.round.group)[0]
        ]
        return {
            "cells": [self._cell(match, row, is_swap=True) for match, row in changed],
            "groups": [self._table(name) for name in {match.round.group for match, _ in changed}],
            "across": self._across(),
        }

    def _cell(self, match: Match, entrant: int, *, is_swap: bool = False) -> SafeString:
        if match.result:
            fate = {1: "won", 0: "tied", -1: "lost"}[match.result.outcome(entrant)]
            text = say(cross_table.score(self.groups, match, entrant))
        elif match.so_far:
            so_far = say(wording.cell_score(match, match.so_far, entrant))
            fate, text = "ready in-play", element("i", {"title": gettext("In play")}, f"{so_far}…")
        else:
            # In a ring, as in the bracket, or the match's number would pass for a score.
            label = self.controls.match_label.format(number=match.number)
            ring = {"class": "pill", "role": "img", "aria-label": label}
            fate, text = "ready", element("span", ring, f"#{match.number}")
        id = f"cell-{match.key}-{entrant}"
        link = self.controls.opener(match, f"cell {fate}", text, first=entrant)
        return element("div", {"id": id, "hx-swap-oob": "true" if is_swap else ""}, link)

    def _table(self, name: str | None) -> Context:
        groups, table = self.groups, self.groups.standings_of(name)
        return {
            "id": name or "all",
            "name": name,
            "title": say(table.title),
            "table": standings.table(self.state, replace(table, title=None)),
            "ties": standings.to_settle(self.state, groups.tables[name].open_ties),
            "can_confirm": isinstance(groups, QualifyingGroups)
            and why_not_confirm(groups, name) is None,
        }

    def _across(self) -> Context | None:
        """What concerns all the groups together."""
        state, groups = self.state, self.groups
        if not isinstance(groups, QualifyingGroups):
            return None
        table, tie = groups.standings_across_groups(), groups.tie_across_groups()
        doubtful = [state.shown[entrant].name for entrant in in_doubt(groups)]
        return {
            "table": standings.table(state, table) if table else None,
            "ties": standings.to_settle(state, [tie] if tie else []),
            "in_doubt": wording.slots_in_doubt(doubtful) if doubtful else None,
            "can_confirm": why_not_confirm(groups, None) is None,
            "replaceable": [state.shown[entrant] for entrant in replaceable(state)],
        }
