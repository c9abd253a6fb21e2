"""Lists on paper. Cells wrap and are never cut, and headings repeat on every sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tournaments.engine.phrases import Phrase
from tournaments.layout.booklet import Booklet
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Align, Pen, Sheet, Tone
from tournaments.layout.typeface import SMALLEST_NAME, Fit, Typeface, line_height


@dataclass(frozen=True)
class Column:
    title: str
    align: Align = "left"
    stretches: bool = False
    least: float = 0  # in line heights: room to write by hand


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = Tone.INK


Row = Sequence[Cell] | str  # a plain string is a subheading across all columns


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    rows: Sequence[Row]

    def natural_widths(self, face: Typeface, size: float) -> list[float]:
        """How wide each column would be with nothing wrapped."""
        cells = [row for row in self.rows if not isinstance(row, str)]
        return [
            max(
                face.width(column.title, size * 0.85),
                column.least * line_height(size),
                *(face.width(text, size) for text in {row[index].text for row in cells}),
            )
            + _gap(size)
            + 0.01
            for index, column in enumerate(self.columns)
        ]


def _gap(size: float) -> float:
    return 0.6 * line_height(size)


class SetTable:
    """A table measured for one width and type size, ready to be poured into boxes."""

    def __init__(
        self, table: Table, face: Typeface, width: float, size: float, air: float = 0.75
    ) -> None:
        self.table = table
        self.size = size
        self.air = air * line_height(size)
        self.widths = _share(table, table.natural_widths(face, size), width)
        self.titles = [
            face.wrap(column.title, width - _gap(size), size * 0.85)
            for column, width in zip(table.columns, self.widths, strict=True)
        ]
        self.fits = [
            [face.wrap(row, width, max(SMALLEST_NAME, size * 0.9))]
            if isinstance(row, str)
            else [
                face.wrap(cell.text, w - _gap(size), size)
                for cell, w in zip(row, self.widths, strict=True)
            ]
            for row in table.rows
        ]
        self.poured = 0

    @property
    def is_done(self) -> bool:
        return self.poured == len(self.fits)

    @property
    def height(self) -> float:
        return sum(map(self._height, [self.titles, *self.fits]))

    def _height(self, fits: Sequence[Fit]) -> float:
        return max(fit.height for fit in fits) + self.air

    def pour(self, sheet: Sheet, box: Box) -> float:
        """Draw the headings and as many further rows as fit. Says where they end."""
        titles = [Cell(column.title, Tone.QUIET) for column in self.table.columns]
        y = self._draw(sheet, box, box.y, titles, self.titles, Pen.LINE)
        first = self.poured
        while not self.is_done:
            row = self.table.rows[self.poured]
            # A subheading stays with the row under it.
            together = self.fits[self.poured : self.poured + 1 + isinstance(row, str)]
            if y + sum(map(self._height, together)) > box.bottom + 0.01 and self.poured > first:
                break
            y = self._draw(sheet, box, y, row, self.fits[self.poured], Pen.HAIR)
            self.poured += 1
        return y

    def _draw(
        self, sheet: Sheet, box: Box, y: float, row: Row, fits: Sequence[Fit], pen: Pen
    ) -> float:
        band, half_gap = Box(box.x, y, box.width, self._height(fits)), _gap(self.size) / 2
        if isinstance(row, str):
            sheet.stroke(Pen.SHADE, band.outline())
            sheet.put(fits[0], band.inset(left=half_gap), Tone.INK, "left")
            return band.bottom
        x = box.x
        for column, width, cell, fit in zip(
            self.table.columns, self.widths, row, fits, strict=True
        ):
            sheet.put(
                fit,
                Box(x + half_gap, y, width - 2 * half_gap, band.height),
                cell.tone,
                column.align,
            )
            x += width
        sheet.rule(pen, box, band.bottom)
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


def fill_box(sheet: Sheet, box: Box, table: Table, largest: float = 13) -> Table:
    """Draw a table as large as fits the box. Returns the rows that even small type left over."""
    size = largest * sheet.unit
    while True:
        set_table = SetTable(table, sheet.face, box.width, size)
        unwrapped = sum(table.natural_widths(sheet.face, size)) <= box.width
        # A wide sheet can wrap a few long names sooner than shrink them all.
        may_wrap = (
            size
            <= (12 if box.width > 150 * sheet.unit and len(table.columns) < 8 else 9) * sheet.unit
        )
        if size == SMALLEST_NAME or (set_table.height <= box.height and (unwrapped or may_wrap)):
            break
        size = max(SMALLEST_NAME, size - 0.5 * sheet.unit)
    # Loosen the rows to leave room for a pen, or tighten them to save a sheet.
    slack = (box.height - set_table.height) / (len(table.rows) + 1)
    set_table.air = min(
        max(set_table.air + slack, 0.25 * line_height(size)), 1.5 * line_height(size)
    )
    set_table.pour(sheet, box)
    return Table(table.columns, table.rows[set_table.poured :])


def add_table(booklet: Booklet, title: Phrase, table: Table, *, landscape: bool = False) -> None:
    """Give a table its own sheets, two abreast where it is long and narrow."""
    body, gap = booklet.body(landscape=landscape), 8 * booklet.unit
    size, half = 9.5 * booklet.unit, (body.width - gap) / 2
    if (len(table.rows) + 1) * 1.35 * line_height(size) <= body.height:
        sheet = booklet.add_sheet(title, landscape=landscape)
        table = fill_box(sheet, body, table)
        if not table.rows:
            return
    natural = sum(table.natural_widths(booklet.face, size))
    abreast = 2 if natural <= half else 1
    width = half if abreast == 2 else body.width
    set_table = SetTable(
        table, booklet.face, width, max(SMALLEST_NAME, min(size, size * width / natural))
    )

    def boxes() -> Iterator[tuple[Sheet, Box]]:
        while True:
            sheet = booklet.add_sheet(title, landscape=landscape)
            for index in range(abreast):
                yield sheet, Box(body.x + index * (width + gap), body.y, width, body.height)

    room = boxes()
    while not set_table.is_done:
        set_table.pour(*next(room))
