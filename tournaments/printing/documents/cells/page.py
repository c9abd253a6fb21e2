"""One worksheet as plain marks: what is in each cell, and which of their edges are drawn."""

from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from math import floor
from typing import Literal, NamedTuple

from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.shapes import Polyline
from tournaments.printing.layout.sheet import Align, Artwork
from tournaments.printing.layout.typeface import Typeface, line_height

PADDING = 2  # millimetres of a cell's width that its text cannot use
_LEADING = 1.2  # times paper's, since a spreadsheet sets Hangul loosely

Level = Literal["top", "middle", "bottom"]


class Edge(IntEnum):
    """Where two meet, the later is drawn."""

    NONE = 0
    HAIR = 1
    LINE = 2
    RULE = 3
    WON = 4


class Place(NamedTuple):
    row: int
    column: int
    columns: int = 1  # more are merged


class Format(NamedTuple):
    size: float
    paint: Paint = Paint.INK
    fill: Paint | None = None
    is_bold: bool = False
    align: Align = "left"
    level: Level = "middle"
    runs: Literal["across", "upright", "lying"] = "across"
    wraps: bool = True
    holds: Literal["text", "figure", "match number"] = "text"
    indent: float = 0  # millimetres, on the side that it is aligned to


class Entry(NamedTuple):
    text: str
    format: Format
    columns: int


class Picture(NamedTuple):
    """Lengths are in millimetres."""

    artwork: Artwork
    row: int
    x: float  # from the worksheet's left
    width: float
    stands_on_a_line: bool = False  # or else it is in the middle of its row's height


def nearest(value: float) -> int:
    """Halves always go up, so that lines which are two cells apart stay so."""
    return floor(value + 0.500001)


@dataclass
class Page:
    title: str
    face: Typeface
    widths: list[float]  # in millimetres, as heights are
    least_height: float
    rows: int = 0
    heights: dict[int, float] = field(default_factory=dict)  # what each row's contents need
    tight_rows: set[int] = field(default_factory=set)  # these may be under the least height
    entries: dict[tuple[int, int], Entry] = field(default_factory=dict)
    tops: dict[tuple[int, int], Edge] = field(default_factory=dict)  # by row and column
    lefts: dict[tuple[int, int], Edge] = field(default_factory=dict)
    pictures: list[Picture] = field(default_factory=list)
    breaks: list[int] = field(default_factory=list)  # rows that begin a printed page
    repeated_row: int | None = None  # on every printed page
    is_landscape: bool = False
    is_one_page: bool = False

    @property
    def width(self) -> float:
        return sum(self.widths)

    def height_of(self, row: int) -> float:
        return max(self.heights.get(row, 0), 0 if row in self.tight_rows else self.least_height)

    def height(self, rows: range | None = None) -> float:
        return sum(map(self.height_of, range(self.rows) if rows is None else rows))

    def x(self, column: int) -> float:
        return sum(self.widths[:column])

    def make_room(self, row: int, height: float) -> None:
        self.rows = max(self.rows, row + 1)
        self.heights[row] = max(height, self.heights.get(row, 0))

    def add_gap(self, height: float) -> None:
        self.tight_rows.add(self.rows)
        self.make_room(self.rows, height)

    def write(self, place: Place, text: str, format: Format) -> None:
        """Its row grows until the text fits."""
        row, column, columns = place
        self.entries[row, column] = Entry(text, format, columns)
        lines = 1
        if text and format.wraps and format.runs == "across":
            room = sum(self.widths[column : column + columns]) - PADDING - format.indent
            lines = len(self.face.wrap(text, room, format.size).lines)
        self.make_room(row, lines * _LEADING * line_height(format.size))

    def trace(self, line: Polyline, edge: Edge) -> None:
        """Its points count columns across and rows down."""
        points = [(nearest(x), nearest(y)) for x, y in line]
        for (x0, y0), (x1, y1) in pairwise(points):
            for column in range(min(x0, x1), max(x0, x1)):
                self.tops[y0, column] = max(edge, self.tops.get((y0, column), edge))
            for row in range(min(y0, y1), max(y0, y1)):
                self.lefts[row, x0] = max(edge, self.lefts.get((row, x0), edge))
            self.rows = max(self.rows, y0, y1)
