"""Rounds that run across the sheet: a whole left-to-right bracket, or half of a two-sided one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.printing.layout.drawing import Drawing
from tournaments.printing.layout.grid import Fork, Line
from tournaments.printing.layout.paper_bracket.captions import draw_number
from tournaments.printing.layout.paper_bracket.material import Material, Shape
from tournaments.printing.layout.paper_bracket.plates import Wording, write_across
from tournaments.printing.layout.paper_bracket.spacing import is_a_winners
from tournaments.printing.layout.paper_bracket.widths import WINNERS_LINES, Widths
from tournaments.printing.layout.shapes import Box, Point, Polyline
from tournaments.printing.layout.sheet import Align, Pen, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, line_height


@dataclass(frozen=True)
class Wing:
    """It is measured from the left. Mirrored, everything is turned about the middle of `box`."""

    material: Material
    shape: Shape
    widths: Widths
    box: Box  # the band of headings is at its top
    top: float  # where the first row begins
    pitch: float
    is_mirrored: bool = False
    beyond: float = 0  # the length of the last winner's line, which runs back if it is negative

    @cached_property
    def drawing(self) -> Drawing:
        widths = self.widths
        edges = [self.box.x, self.box.x + widths.plates.length + widths.stub]
        for width in (*widths.rounds, self.beyond):
            edges.append(edges[-1] + width)
        # A name stands on its line, but a box has the line at its middle.
        top = self.top - self.pitch / 2 if self.material.is_boxed else self.top - self._underhang
        # Among the later rounds, a box would cover a score and a tight name touch a thick line.
        is_tight = self.pitch - widths.plates.thickness < 2 * self.lift
        is_one_column = self.material.is_boxed or is_tight
        return Drawing(self.shape.grid, edges, top, self.pitch, widths.stub, is_one_column)

    @property
    def _underhang(self) -> float:
        """Loose rows leave as much under the last line as over the first name."""
        return max(0, self.pitch - self.widths.plates.thickness - self.widths.plates.sizes.air) / 2

    @property
    def band(self) -> Box:
        """Of headings, across the whole box."""
        return replace(self.box, height=self.shape.band(self.widths.plates.sizes))

    @property
    def ceiling(self) -> float:
        """The highest that a name may reach."""
        return self.band.bottom + 0.3

    @property
    def near(self) -> Align:
        return "right" if self.is_mirrored else "left"

    @property
    def far(self) -> Align:
        return "left" if self.is_mirrored else "right"

    @property
    def last_edge(self) -> int:
        """The one at which its last match stands."""
        return len(self.widths.rounds) + 1

    @property
    def limit(self) -> float:
        """The furthest that a name may reach."""
        at_the_last_match = self.drawing.edges[self.last_edge] - self.widths.gutter
        return self.box.right if self.beyond > 0 else at_the_last_match

    def hangs(self, line: Line) -> bool:
        """Whether its name goes under it."""
        return self.widths.overhangs and line.side == 1 and line is not self.shape.grid.exits[0]

    def point(self, point: Point) -> Point:
        x, y = point
        return (self.box.x + self.box.right - x, y) if self.is_mirrored else point

    def turned(self, line: Polyline) -> Polyline:
        return [self.point(point) for point in line]

    def area(self, left: float, right: float, top: float, bottom: float) -> Box:
        x = min(self.point((left, 0))[0], self.point((right, 0))[0])
        return Box(x, top, right - left, bottom - top)

    def taken(self) -> Iterator[Box]:
        drawing, sizes = self.drawing, self.widths.plates.sizes
        over = max(self.pitch, 2 * line_height(sizes.name))
        under = min(self.pitch / 2, line_height(sizes.name))
        yield self.band
        for fork in self.shape.grid.forks:
            upper, lower = (drawing.y(line.row) for line in fork.lines)
            right = drawing.edges[fork.edge] + self.widths.gutter
            yield self.area(self.box.x, right, upper - over, lower + under)
        for line in self.shape.grid.lines() if self.widths.overhangs else ():
            if is_a_winners(line, line.column):
                y, edge = drawing.y(line.row), line.column + 2
                reach = min(WINNERS_LINES, line.column) * line_height(sizes.least_winner)
                right = drawing.edges[edge] if edge <= self.last_edge else self.limit
                yield self.area(self.box.x, right, y - reach, y + reach)
        for line in self.shape.grid.exits:
            y = drawing.y(line.row)
            yield self.area(self.box.x, drawing.edges[line.column + 1], y - over, y + under)

    def paint(self, sheet: Sheet) -> None:
        drawing, grid = self.drawing, self.shape.grid
        sheet.stroke(Pen.LINE, *map(self.turned, drawing.plain_lines()))
        sheet.stroke(Pen.WON, *map(self.turned, drawing.won_lines(self.material.running)))
        for fork in grid.forks:
            centre = self.point(drawing.centre(fork))
            draw_number(sheet, fork.match, centre, self.widths.plates.sizes)
            self._scores(sheet, fork)
        for line in grid.exits:
            self._score(sheet, line, drawing.edges[line.column + 1], is_under=self.widths.overhangs)
        for line in grid.lines():
            if not line.feeder:
                self._plate(sheet, line)

    def headings(self, columns: int) -> list[tuple[str, Box]]:
        edges, band, found = self.drawing.edges, self.band, []
        gap = self.widths.plates.sizes.gap / 2
        for heading in self.shape.grid.headings[:columns]:
            left, right = edges[heading.column], edges[heading.column + 1]
            box = self.area(left + (gap if heading.column else 0), right - gap, band.y, band.bottom)
            found.append((self.material.say(heading.text), box))
        return found

    def write_note(self, sheet: Sheet, fork: Fork, drop: float = 0) -> None:
        """Where its loser goes: between its two lines, beside its number."""
        if not (note := self.material.note(fork)):
            return
        x, y = self.drawing.centre(fork)
        right = x - self.widths.gutter
        box = self.area(right, right, y + drop, y + drop)
        sheet.put(Fit((note,), self.widths.plates.sizes.note), box, Tone.QUIET, self.far)

    def _plate(self, sheet: Sheet, line: Line) -> None:
        plates, sizes = self.widths.plates, self.widths.plates.sizes
        right = self.drawing.name_edge(line) - self.widths.stub
        left, y = right - plates.length, self.drawing.y(line.row)
        said = Wording.of(self.material, line)
        if self.material.is_boxed:
            height = min(self.pitch - 0.4 * (sizes.air - 0.3), plates.thickness + 0.24 * sizes.name)
            box = self.area(left, right, y - height / 2, y + height / 2)
            sheet.stroke(Pen.LINE, box.outline())
            write_across(sheet, plates, box, said, self.near, drop=0.5)
        else:
            sheet.stroke(Pen.LINE, self.turned([(left, y), (right, y)]))
            box = self.area(left, right, y - self.pitch, y - min(0.5 * sizes.air, 0.6))
            write_across(sheet, plates, box, said, self.near, drop=1)

    def _scores(self, sheet: Sheet, fork: Fork) -> None:
        """They leave the outside to names that overhang, by standing inside or by their plates."""
        upper, lower = fork.lines
        needed = 2 * (line_height(self.widths.plates.sizes.score) + self.lift)
        is_in_the_way = self.widths.overhangs and fork.edge > 1
        is_inside = is_in_the_way and (lower.row - upper.row) * self.pitch >= needed
        for line in fork.lines:
            is_by_its_plate = is_in_the_way and not (is_inside or line.feeder)
            edge = (
                self.drawing.name_edge(line) if is_by_its_plate else self.drawing.edges[fork.edge]
            )
            self._score(sheet, line, edge, is_under=is_inside and line is upper)

    def _score(self, sheet: Sheet, line: Line, edge: float, *, is_under: bool) -> None:
        if score := self.material.score(line):
            y = self.drawing.y(line.row) + (self.lift if is_under else -self.lift)
            right = edge - self.widths.gutter
            tone = Tone.WON if self.material.is_running(line) else Tone.INK
            fit = Fit((score,), self.widths.plates.sizes.score)
            sheet.put(fit, self.area(right, right, y, y), tone, self.far, 0 if is_under else 1)

    @property
    def lift(self) -> float:
        return self.widths.plates.sizes.lift
