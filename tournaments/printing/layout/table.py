"""Lists on paper. Cells wrap and are never cut, and headings repeat on every sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import takewhile
from math import ceil

from tournaments.engine.language.phrases import Phrase
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.name_plate import badge_room, show_badge
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Artwork, Pen, Sheet, Tone
from tournaments.printing.layout.typeface import SMALLEST_NAME, Fit, Typeface, line_height

# The space between two rows, in line heights. A loose row leaves room for a pen.
_TIGHTEST, _AIRY, _LOOSE, _LOOSEST = 0.3, 0.45, 0.9, 1.5
_BETWEEN = 7  # millimetres from one half of a sheet's list to the other
_LONG_LIST_SIZE = 9.5


@dataclass(frozen=True)
class Column:
    title: str
    align: Align = "left"
    stretches: bool = False
    least: float = 0  # in line heights: room to write by hand

    @property
    def unbroken(self) -> list[str]:
        """Over figures, a title wraps sooner than widen its column."""
        return self.title.split(" ") if self.align == "right" else [self.title]


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = Tone.INK
    badge: Artwork | None = None


Row = Sequence[Cell] | str  # a plain string is a subheading across all columns


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Row]
    keeps_sections_whole: bool = False  # a subheading with all the rows under it

    @cached_property
    def texts(self) -> list[set[str]]:
        """By column."""
        cells = [row for row in self.rows if not isinstance(row, str)]
        return [{row[index].text for row in cells} for index in range(len(self.columns))]

    @cached_property
    def _badged(self) -> set[int]:
        cells = (row for row in self.rows if not isinstance(row, str))
        return {index for row in cells for index, cell in enumerate(row) if cell.badge}

    def leads(self, size: float) -> list[float]:
        """The room for badges before each column's texts."""
        return [badge_room(size) if n in self._badged else 0 for n in range(len(self.columns))]

    def natural_widths(self, face: Typeface, size: float) -> list[float]:
        """How wide each column would be with nothing wrapped."""
        return [
            max(
                *(face.width(part, size * 0.85) for part in column.unbroken),
                column.least * line_height(size),
                *(face.width(text, size) for text in texts),
            )
            + _gap(size)
            + lead
            + 0.01
            for column, texts, lead in zip(self.columns, self.texts, self.leads(size), strict=True)
        ]


def _gap(size: float) -> float:
    return 0.6 * line_height(size)


class SetTable:
    """A table measured for one width and type size, ready to be poured into boxes."""

    def __init__(self, table: Table, face: Typeface, width: float, size: float) -> None:
        self.table, self.width, self.size = table, width, size
        self.widths = _share(table, table.natural_widths(face, size), width)
        self.leads = table.leads(size)
        rooms = [own - _gap(size) - lead for own, lead in zip(self.widths, self.leads, strict=True)]
        self.splits_a_word = any(
            face.splits_a_word(text, room, size)
            for texts, room in zip(table.texts, rooms, strict=True)
            for text in texts
            if face.width(text, size) > room
        )
        wrap = cache(face.wrap)
        self.titles = [
            wrap(column.title, room, size * 0.85)
            for column, room in zip(table.columns, rooms, strict=True)
        ]
        self.fits = [
            [wrap(row, width - _gap(size), max(SMALLEST_NAME, size * 0.9))]
            if isinstance(row, str)
            else [wrap(cell.text, room, size) for cell, room in zip(row, rooms, strict=True)]
            for row in table.rows
        ]
        self.heights = [max(fit.height for fit in fits) for fits in self.fits]

    def pieces(self, height: float, air: float) -> list[range]:
        """The rows of each box that it takes. A subheading stays with the row under it."""
        space = air * line_height(self.size)
        head = max(fit.height for fit in self.titles) + space
        starts, taken = [0], head
        for index, row in enumerate(self.table.rows):
            together = self.heights[index : index + (2 if isinstance(row, str) else 1)]
            if isinstance(row, str) and self.table.keeps_sections_whole:
                section = self._section_from(index)
                if head + sum(section) + space * len(section) <= height:
                    together = section
            is_full = taken + sum(together) + space * len(together) > height + 0.01
            if is_full and index > starts[-1]:
                starts.append(index)
                taken = head
            taken += self.heights[index] + space
        return [range(*ends) for ends in zip(starts, [*starts[1:], len(self.fits)], strict=True)]

    def _section_from(self, subheading: int) -> list[float]:
        """The heights of its rows."""
        under = takewhile(lambda row: not isinstance(row, str), self.table.rows[subheading + 1 :])
        return self.heights[subheading : subheading + 1 + len(list(under))]

    def loosest(self, height: float, boxes: int, most: float) -> float | None:
        """The most space between rows at which so many boxes hold it."""
        air = most
        while air >= _TIGHTEST - 0.001:
            if len(self.pieces(height, air)) <= boxes:
                return air
            air -= 0.1
        return None

    def draw(self, sheet: Sheet, box: Box, pieces: Sequence[range], air: float) -> None:
        """Each piece under its headings. A second stands at the right of the box."""
        for x, piece in zip((box.x, box.right - self.width), pieces, strict=False):
            titles = [Cell(column.title, Tone.QUIET) for column in self.table.columns]
            y = self._row(sheet, (x, box.y), titles, self.titles, air, Pen.LINE)
            for index in piece:
                y = self._row(
                    sheet, (x, y), self.table.rows[index], self.fits[index], air, Pen.HAIR
                )

    def _row(
        self,
        sheet: Sheet,
        corner: tuple[float, float],
        row: Row,
        fits: Sequence[Fit],
        air: float,
        pen: Pen,
    ) -> float:
        height = max(fit.height for fit in fits) + air * line_height(self.size)
        band, half_gap = Box(*corner, self.width, height), _gap(self.size) / 2
        if isinstance(row, str):
            sheet.stroke(Pen.SHADE, band.outline())
            sheet.put(fits[0], band.inset(left=half_gap), Tone.INK, "left")
            return band.bottom
        x = band.x
        for column, width, lead, cell, fit in zip(
            self.table.columns, self.widths, self.leads, row, fits, strict=True
        ):
            room = Box(x + half_gap, band.y, width - 2 * half_gap, height)
            show_badge(sheet, cell.badge, room, self.size)
            sheet.put(fit, room.inset(left=lead), cell.tone, column.align)
            x += width
        sheet.rule(pen, band, band.bottom)
        return band.bottom


def _share(table: Table, natural: list[float], width: float) -> list[float]:
    """Spare room evens out the columns that stretch. A shortage is taken from the widest."""
    if sum(natural) <= width:
        stretching = sorted(w for w, c in zip(natural, table.columns, strict=True) if c.stretches)
        room = width - sum(natural) + sum(stretching)
        while len(stretching) > 1 and stretching[-1] > room / len(stretching):
            room -= stretching.pop()
        even = room / len(stretching)
        return [
            max(w, even) if c.stretches else w for w, c in zip(natural, table.columns, strict=True)
        ]
    cap, left = width, width
    for index, narrowest in enumerate(sorted(natural)):
        cap = left / (len(natural) - index)
        if narrowest > cap:
            break
        left -= narrowest
    return [min(w, cap) for w in natural]


@dataclass(frozen=True)
class PlacedTable:
    """A whole table in one box."""

    set_table: SetTable
    box: Box
    air: float

    def is_comfortable(self, unit: float) -> bool:
        """Easy to read on a wall, and with room to write a result in."""
        return self.set_table.size >= 9 * unit and self.air >= _AIRY

    def draw(self, sheet: Sheet) -> None:
        self.set_table.draw(
            sheet, self.box, self.set_table.pieces(self.box.height, self.air), self.air
        )


def in_box(
    table: Table, face: Typeface, box: Box, unit: float, *, largest: float = 13
) -> PlacedTable | None:
    """As large as it fits, in one column or two abreast, if even small type does."""
    if len(table.rows) * (1 + _TIGHTEST) * line_height(SMALLEST_NAME) > 2 * box.height:
        return None
    half, size = (box.width - _BETWEEN * unit) / 2, largest * unit
    # A wide sheet can wrap a few long names sooner than shrink them all.
    wraps_from = (12 if box.width > 150 * unit and len(table.columns) < 8 else 9) * unit
    while True:
        natural = sum(table.natural_widths(face, size))
        for width, abreast in ((box.width, 1), (half, 2)):
            may_wrap = abreast == 1 and size <= wraps_from
            is_short_enough = len(table.rows) * line_height(size) <= abreast * box.height
            if is_short_enough and (natural <= width or may_wrap):
                set_table = SetTable(table, face, width, size)
                air = set_table.loosest(box.height, abreast, _LOOSEST)
                is_airy = air is not None and (air >= _AIRY or size <= 9 * unit)
                if air is not None and is_airy and not set_table.splits_a_word:
                    return PlacedTable(set_table, box, air)
        if size == SMALLEST_NAME:
            return None
        size = max(SMALLEST_NAME, size - 0.5 * unit)


def add_table(booklet: Booklet, title: Phrase, table: Table, *, landscape: bool = False) -> None:
    """Give a table as few sheets of its own as will do, two abreast where it is narrow.

    It turns the sheet if that keeps every word whole.
    """
    body, unit = booklet.body(landscape=landscape), booklet.unit
    if not table.rows:
        booklet.add_sentence(title, Phrase("There is nothing to list yet."))
        return
    placed = in_box(table, booklet.face, body, unit)
    if placed and placed.is_comfortable(unit):
        booklet.add_sheet(title, placed.draw, landscape=landscape)
        return
    half, usual = (body.width - _BETWEEN * unit) / 2, _LONG_LIST_SIZE * unit
    width_a_point = sum(table.natural_widths(booklet.face, usual)) / usual + 0.01
    abreast = 2 if width_a_point * SMALLEST_NAME * unit <= half else 1
    width = half if abreast == 2 else body.width
    size = max(SMALLEST_NAME, min(usual, width / width_a_point))
    set_table = SetTable(table, booklet.face, width, size)
    if set_table.splits_a_word and not landscape:
        wide = booklet.body(landscape=True).width
        if not SetTable(table, booklet.face, wide, SMALLEST_NAME).splits_a_word:
            add_table(booklet, title, table, landscape=True)
            return
    sheets = ceil(len(set_table.pieces(body.height, _AIRY)) / abreast)
    air = set_table.loosest(body.height, sheets * abreast, _LOOSE) or _AIRY
    pieces = set_table.pieces(body.height, air)
    for first in range(0, len(pieces), abreast):
        paint = partial(set_table.draw, box=body, pieces=pieces[first : first + abreast], air=air)
        booklet.add_sheet(title, paint, landscape=landscape)
