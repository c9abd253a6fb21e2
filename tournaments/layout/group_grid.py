"""A group's cross-table on paper."""

from collections.abc import Mapping, Sequence
from math import ceil

from tournaments.engine import wording
from tournaments.engine.graph import Side
from tournaments.engine.league.part import Groups
from tournaments.engine.matches import Match
from tournaments.engine.phrases import Phrase, Say
from tournaments.layout.name_plate import write_entrant
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen, Sheet, Tone
from tournaments.layout.typeface import SMALLEST_NAME, Typeface

_NUMBER = 7  # the most millimetres that a row's number and the padding take from its name
_TOTALS = (Phrase("Pts"), Phrase("Place"))
_TOTALS_HEIGHT = 8  # millimetres, where they have rows of their own


class GroupGrid:
    def __init__(
        self,
        groups: Groups,
        name: str | None,
        cells: Mapping[tuple[Side, Side], Sequence[Match]],
        say: Say,
    ) -> None:
        self.shown, self.cells, self.say = groups.shown, cells, say
        self.members, self.opponents = groups.axes(name)
        cycles = groups.record.options.cycles
        self.lines = cycles if groups.shows_each_match_twice else ceil(cycles / 2)
        table = groups.tables[name]
        # Until something is played, the last two columns are left for the pen.
        self.standings = (
            {row.entrant: row for row in table.standings()} if any(table.games.values()) else {}
        )

    def names_width(self, face: Typeface, box: Box, columns: int) -> float:
        longest = max(face.width(self.shown[m].name, SMALLEST_NAME) for m in self.members)
        usual = max(0.2 * box.width, min(0.27 * box.width, box.width / (columns + 2)))
        return max(usual, min(0.4 * box.width, longest + _NUMBER))

    def holds_its_names(self, face: Typeface, box: Box) -> bool:
        count = len(self.members)
        width = self.names_width(face, box, count) - _NUMBER
        height = (box.height - 12) / count - 1
        return all(face.holds(self.shown[m].name, width, height) for m in self.members)

    def draw(self, sheet: Sheet, box: Box, rows: range, columns: range) -> None:
        """Draw these rows and columns with their headings."""
        names = self.names_width(sheet.face, box, len(columns))
        total = min(14 * sheet.unit, (box.width - names) / (len(columns) + 2))
        width = (box.width - names - 2 * total) / len(columns)
        has_room_for_names = width >= 11 and all(
            sheet.face.holds(f"00 {self.shown[member].name}", width - 1.4, 12 * sheet.unit - 1)
            for member in self.opponents
        )
        is_square = self.members == self.opponents
        # Numbers alone would not say who the other side's people are.
        head = (12 if has_room_for_names else 7 if is_square else 20) * sheet.unit
        # The other side's people have no rows, so their points and places stand under them.
        totals_below = 0 if is_square else 2
        foot = totals_below * _TOTALS_HEIGHT * sheet.unit
        height = min((box.height - head - foot) / len(rows), 20 * sheet.unit * self.lines)
        size = max(8, min(14 * sheet.unit, height / self.lines * 1.15, width * 0.8))
        xs = [
            box.x,
            *(box.x + names + i * width for i in range(len(columns) + 1)),
            box.right - total,
            box.right,
        ]
        ys = [box.y, *(box.y + head + i * height for i in range(len(rows) + 1))]
        ys += [ys[-1] + (n + 1) * foot / totals_below for n in range(totals_below)]

        def cell(column: int, row: int) -> Box:
            return Box(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])

        for at, index in enumerate(columns, 1):
            heading = name = self.shown[self.opponents[index]].name
            if is_square:
                heading = f"{index + 1} {name}" if has_room_for_names else str(index + 1)
            sheet.write(heading, _padded(cell(at, 0)), 0.8 * size, Tone.INK, "centre")
        for at, heading_text in enumerate(_TOTALS, len(columns) + 1):
            sheet.write(
                self.say(heading_text),
                _padded(cell(at, 0)),
                9 * sheet.unit,
                Tone.QUIET,
                "centre",
                floor=6,
            )
        for row, index in enumerate(rows, 1):
            entrant = self.members[index]
            self._name(sheet, _padded(cell(0, row)), index, size)
            for at, other in enumerate(columns, 1):
                self._meetings(sheet, cell(at, row), entrant, self.opponents[other], size)
            beside = [cell(len(columns) + 1, row), cell(len(columns) + 2, row)]
            self._totals(sheet, beside, entrant, size)
        for row, title in enumerate(_TOTALS[:totals_below], len(rows) + 1):
            sheet.write(
                self.say(title), _padded(cell(0, row)), 9 * sheet.unit, Tone.QUIET, "centre"
            )
        for at, index in enumerate(columns if totals_below else (), 1):
            below = [cell(at, len(rows) + 1), cell(at, len(rows) + 2)]
            self._totals(sheet, below, self.opponents[index], size)
        sheet.stroke(Pen.SHADE, Box(box.x, box.y, box.width, head).outline())
        sheet.grid_lines(xs, ys)

    def _totals(self, sheet: Sheet, cells: Sequence[Box], entrant: int, size: float) -> None:
        if standing := self.standings.get(entrant):
            for cell, figure in zip(cells, (standing.points, standing.rank), strict=True):
                sheet.write(f"{figure:g}", _padded(cell), size, Tone.INK, "centre", floor=6)

    def _name(self, sheet: Sheet, box: Box, index: int, size: float) -> None:
        sheet.write(str(index + 1), box.inset(left=0.5), 0.75 * size, Tone.QUIET, floor=6)
        entrant = self.shown[self.members[index]]
        if entrant.withdrawn:
            entrant = entrant.with_labels([self.say(Phrase("Withdrawn")), *entrant.labels])
        write_entrant(sheet, entrant, box.inset(left=0.4 * size + 1), size)

    def _meetings(self, sheet: Sheet, box: Box, entrant: int, other: int, size: float) -> None:
        if entrant == other:
            sheet.stroke(Pen.SHADE, box.outline())
            sheet.stroke(Pen.HAIR, [(box.x, box.y), (box.right, box.bottom)])
            return
        matches = self.cells.get((entrant, other), ())
        for line, match in enumerate(matches):
            room = _padded(
                Box(
                    box.x,
                    box.y + line * box.height / len(matches),
                    box.width,
                    box.height / len(matches),
                )
            )
            if match.result:
                score = self.say(wording.cell_score(match, match.result, entrant))
                sheet.write(
                    score,
                    room,
                    size,
                    Tone.WON if match.winner == entrant else Tone.INK,
                    "centre",
                    floor=6,
                )
            else:
                sheet.write(str(match.number), room, 6.5 * sheet.unit, Tone.QUIET, drop=0)


def _padded(box: Box) -> Box:
    return box.inset(0.7, 0.5, 0.7, 0.5)
