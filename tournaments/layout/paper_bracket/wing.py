"""Rounds that run across the sheet: a whole left-to-right bracket, or half of a two-sided one."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.engine.phrases import Phrase
from tournaments.layout.drawing import Drawing
from tournaments.layout.grid import Line
from tournaments.layout.paper_bracket.furniture import badge_width, draw_number
from tournaments.layout.paper_bracket.material import Material, Shape, Sizes, sizes_down_from
from tournaments.layout.paper_bracket.names import MOST_LINES
from tournaments.layout.paper_bracket.picture import NO_WINNERS_NAMES
from tournaments.layout.paper_bracket.plates import Plates, Wording, write_across
from tournaments.layout.shapes import Box, Point, Polyline
from tournaments.layout.sheet import Align, Pen, Sheet, Tone
from tournaments.layout.typeface import SMALLEST_NAME, Fit, line_height

_WINNERS_SHARE = 0.8  # of the names' size, which later rounds are sure of
_NARROWEST_ROUND = 1.3  # in millimetres for each point of the names' size
_TALLEST_ROW = 2.2  # likewise
_SPARE_FOR_ALL = 0.3  # the least share of the spare width that every round gets a part of


@dataclass(frozen=True)
class Widths:
    """The columns of a wing. Each later round holds a number, a name and a score."""

    plates: Plates
    gutter: float  # kept clear on both sides of an edge, for the match's number
    stub: float  # from the end of a plate to the first edge
    rounds: tuple[float, ...]
    worth: float
    prize_lines: int  # the most that the last winner's name may take

    @classmethod
    def choices(
        cls, material: Material, plates: Plates, shapes: list[Shape], rounds: int
    ) -> Iterator["Widths"]:
        """With room for the winners' names, and then for their lines alone."""
        sizes = plates.sizes
        gutter = max(badge_width(shape, sizes) for shape in shapes) / 2 + 0.6 * sizes.gap
        stub = gutter + max(shape.score for shape in shapes) * sizes.score + sizes.gap
        bare = max(gutter + stub, _NARROWEST_ROUND * sizes.name)
        name = plates.names.longest(2) * max(SMALLEST_NAME, _WINNERS_SHARE * sizes.name)
        yield cls(plates, gutter, stub, (max(bare, gutter + name + stub),) * rounds, 1, 2)
        worth = 1 if material.is_narrow else NO_WINNERS_NAMES
        yield cls(plates, gutter, stub, (bare,) * rounds, worth, MOST_LINES)

    @property
    def total(self) -> float:
        return self.plates.length + self.stub + sum(self.rounds)

    @property
    def merit(self) -> float:
        return self.plates.sizes.name * self.plates.worth * self.worth

    def widened(self, spare: float) -> "Widths":
        """The clubs come first, then the names of the last rounds, then all alike."""
        plates, rounds = self.plates, list(self.rounds)
        lacking = plates.roomy_length - plates.length
        if plates.is_short_of_room or lacking <= spare / 2:
            for_clubs = min(spare, lacking)
            plates, spare = replace(plates, length=plates.length + for_clubs), spare - for_clubs
        named = self.gutter + plates.names.longest(MOST_LINES) * SMALLEST_NAME + self.stub
        for_all = _SPARE_FOR_ALL * spare
        for index in reversed(range(len(rounds))):
            if 0 < (lacking := named - rounds[index]) <= spare - for_all:
                rounds[index], spare = named, spare - lacking
        share = spare / (len(rounds) + 1)
        for_plate = min(share, 0.3 * plates.length) if rounds else 0.6 * share
        share = (spare - for_plate) / len(rounds) if rounds else 0
        return replace(
            self,
            plates=replace(plates, length=plates.length + for_plate),
            stub=self.stub if rounds else self.stub + spare - for_plate,
            rounds=tuple(width + share for width in rounds),
        )


def winners_height(sizes: Sizes) -> float:
    """The most that a winner's name may take. A two-sided bracket's champion stands over it."""
    return max(2 * line_height(sizes.name), 4 * line_height(SMALLEST_NAME))


def row_height(plates: Plates, room: float) -> float:
    return min(room, max(_TALLEST_ROW * plates.sizes.name, 1.5 * plates.thickness))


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
    beyond: float = 0  # the length of a last column that holds only the winner's line

    @cached_property
    def drawing(self) -> Drawing:
        widths = self.widths
        edges = [self.box.x, self.box.x + widths.plates.length + widths.stub]
        for width in (*widths.rounds, self.beyond):
            edges.append(edges[-1] + width)
        # A name stands on its line, but a box has the line at its middle.
        top = self.top - self.pitch / 2 if self.material.is_boxed else self.top - self._underhang
        # Among the later rounds, a box would cover a score and a tight name touch a thick line.
        is_tight = self.pitch - widths.plates.thickness < 2 * self._lift
        is_one_column = self.material.is_boxed or is_tight
        return Drawing(self.shape.grid, edges, top, self.pitch, widths.stub, is_one_column)

    @property
    def _underhang(self) -> float:
        """Loose rows leave as much under the last line as over the first name."""
        return max(0, self.pitch - self.widths.plates.thickness - self.widths.plates.sizes.air) / 2

    @property
    def near(self) -> Align:
        return "right" if self.is_mirrored else "left"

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
        for fork in self.shape.grid.forks:
            upper, lower = (drawing.y(line.row) for line in fork.lines)
            right = drawing.edges[fork.edge] + self.widths.gutter
            yield self.area(self.box.x, right, upper - over, lower + under)
        for line in self.shape.grid.exits:
            y = drawing.y(line.row)
            yield self.area(self.box.x, drawing.edges[line.column + 1], y - over, y + under)

    def paint(self, sheet: Sheet) -> None:
        drawing, grid = self.drawing, self.shape.grid
        sheet.stroke(Pen.LINE, *map(self.turned, drawing.plain_lines()))
        sheet.stroke(Pen.WON, *map(self.turned, drawing.won_lines()))
        for fork in grid.forks:
            centre = self.point(drawing.centre(fork))
            draw_number(sheet, fork.match, centre, self.widths.plates.sizes)
        for line in grid.lines():
            self._score(sheet, line)
            if not line.feeder:
                self._plate(sheet, line)
        self._winners(sheet, self._notes(sheet))

    def write_headings(self, sheet: Sheet, columns: int) -> None:
        edges, sizes = self.drawing.edges, self.widths.plates.sizes
        headings = self.shape.grid.headings[:columns]
        texts = [self.material.say(heading.text) for heading in headings]
        boxes = []
        for heading in headings:
            left, right = edges[heading.column], edges[heading.column + 1]
            margin, top = 0.07 * (right - left), self.box.y
            boxes.append(self.area(left + margin, right - margin, top, top + sizes.band))
        fits = [
            sheet.face.fit(text, box.width, box.height, sizes.heading, floor=5)
            for text, box in zip(texts, boxes, strict=True)
        ]
        size = min((fit.size for fit in fits), default=0)
        for text, box in zip(texts, boxes, strict=True):
            sheet.write(text, box, size, Tone.INK, "centre", floor=size)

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

    def _score(self, sheet: Sheet, line: Line) -> None:
        if score := self.material.score(line):
            sizes, y = self.widths.plates.sizes, self.drawing.y(line.row)
            right = self.drawing.edges[line.column + 1] - self.widths.gutter
            box = self.area(right, right, y - self._lift, y - self._lift)
            tone = Tone.WON if line.holder == line.match.winner else Tone.INK
            far: Align = "left" if self.is_mirrored else "right"
            sheet.put(Fit((score,), sizes.score), box, tone, far, drop=1)

    @property
    def _lift(self) -> float:
        """From a line to the foot of what stands on it, clear of the thick pen."""
        return 0.42 * self.widths.plates.sizes.pen_scale

    def _on_winners_lines(self) -> Iterator[tuple[Line | None, Line, Line | None]]:
        """Each line that a winner is written on, between its neighbours above and below."""
        for column, lines in self.shape.grid.lines_across().items():
            padded = [None, *lines, None]
            for above, line, below in zip(padded, lines, padded[2:], strict=False):
                if line.feeder and line.column == column and line.side is not None:
                    yield above, line, below

    def _notes(self, sheet: Sheet) -> set[int]:
        """Say under the winners' lines where the losers go. Returns the columns that do."""
        size, edges = self.widths.plates.sizes.note, self.drawing.edges
        noted = defaultdict(list)
        for _, line, _ in self._on_winners_lines():
            if line.note:
                noted[line.column].append(line)
        written = set()
        for column, lines in noted.items():
            left, right = edges[column] + self.widths.gutter, edges[column + 1] - self.widths.gutter
            for wording in (_note_in_full, _note_in_short):
                texts = [self.material.say(wording(line)) for line in lines]
                if max(sheet.face.width(text, size) for text in texts) <= right - left:
                    for line, text in zip(lines, texts, strict=True):
                        y = self.drawing.y(line.row) + self._lift
                        box = self.area(left, right, y, y)
                        sheet.put(Fit((text,), size), box, Tone.QUIET, self.near, drop=0)
                    written.add(column)
                    break
        return written

    def _winners(self, sheet: Sheet, noted: set[int]) -> None:
        """A round names its winners only if all of them fit whole. The thick lines always tell."""
        by_column = defaultdict(list)
        for above, line, _ in self._on_winners_lines():
            if isinstance(line.holder, int):
                by_column[line.column].append((line, self._room(sheet, above, line, noted)))
        largest = {column: self._largest(rooms) for column, rooms in by_column.items()}
        size = min(filter(None, largest.values()), default=0)
        for column, rooms in by_column.items():
            for line, box in rooms if largest[column] else ():
                fit = self._fit(line, box, size)
                assert fit
                tone = Tone.WON if line.holder == line.match.winner else Tone.INK
                sheet.put(fit, box, tone, self.near, drop=1)

    def _room(self, sheet: Sheet, above: Line | None, line: Line, noted: set[int]) -> Box:
        drawing, sizes, gutter = self.drawing, self.widths.plates.sizes, self.widths.gutter
        top = self.top
        if above:
            top = drawing.y(above.row) + self._lift
            if above.note and above.column in noted:
                top += line_height(sizes.note)
        right = drawing.edges[line.column + 1] - gutter
        if score := self.material.score(line):
            right -= sheet.face.width(score, sizes.score) + sizes.gap
        bottom = drawing.y(line.row) - self._lift
        return self.area(drawing.edges[line.column] + gutter, right, top, bottom)

    def _largest(self, rooms: list[tuple[Line, Box]]) -> float | None:
        for sizes in sizes_down_from(self.widths.plates.sizes.name):
            if all(self._fit(line, box, sizes.name) for line, box in rooms):
                return sizes.name
        return None

    def _fit(self, line: Line, box: Box, size: float) -> Fit | None:
        assert isinstance(line.holder, int)
        names, name = self.widths.plates.names, self.material.state.shown[line.holder].name
        height = min(box.height, winners_height(self.widths.plates.sizes))
        return names.fit(name, box.width, height, size)


def _note_in_full(line: Line) -> Phrase:
    assert line.note
    return line.note


def _note_in_short(line: Line) -> Phrase:
    assert line.feeder
    assert line.feeder.losers_match
    return Phrase("Loser to {number}", number=line.feeder.losers_match.number)
