"""A table as a worksheet, with a row for each of its own."""

from tournaments.printing.documents.cells.heading import add_foot, add_heading
from tournaments.printing.documents.cells.page import PADDING, Edge, Format, Page, Place
from tournaments.printing.documents.cells.paging import place_list
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.sheet import Tone
from tournaments.printing.layout.table import Column, Table

_SIZE = 10.5  # points
_ROW_HEIGHT = 6.5  # millimetres, with room for a pen
_PAGE_WIDTH = 185
_WIDEST_COLUMN = 80
_PAINTS = {Tone.QUIET: Paint.QUIET, Tone.WON: Paint.ACCENT}


def table_page(booklet: Booklet, title: str, table: Table) -> Page:
    page = Page(title, booklet.face, _widths(booklet, table), _ROW_HEIGHT)
    add_heading(page, booklet, title)
    count, page.repeated_row = len(table.columns), page.rows
    for index, column in enumerate(table.columns):
        format = Format(0.85 * _SIZE, Paint.QUIET, align=column.align, indent=_indent(column))
        page.write(Place(page.repeated_row, index), column.title, format)
    page.trace([(0, page.rows), (count, page.rows)], Edge.LINE)
    for number, row in enumerate(table.rows, page.rows):
        if isinstance(row, str):
            page.write(Place(number, 0, count), row, Format(_SIZE, fill=Paint.WASH, is_bold=True))
            continue
        for index, (column, cell) in enumerate(zip(table.columns, row, strict=True)):
            # Names and clubs can be all digits, and figures never stretch or stand on the left.
            is_a_figure = column.align == "right" and not column.stretches
            format = Format(
                _SIZE,
                _PAINTS.get(cell.tone, Paint.INK),
                is_bold=cell.tone in (Tone.WON, Tone.STRONG),
                align=column.align,
                holds="figure" if is_a_figure else "text",
                indent=_indent(column),
            )
            page.write(Place(number, index), cell.text, format)
        page.trace([(0, number + 1), (count, number + 1)], Edge.HAIR)
    add_foot(page, booklet)
    place_list(page, booklet.paper)
    return page


def _indent(column: Column) -> float:
    """Or it would touch the figures in the column before."""
    return 2 if column.align == "left" else 0


def _widths(booklet: Booklet, table: Table) -> list[float]:
    natural = table.natural_widths(booklet.face, _SIZE)
    widths = [
        min(_WIDEST_COLUMN, width + PADDING / 2 + _indent(column))
        for width, column in zip(natural, table.columns, strict=True)
    ]
    stretching = [index for index, column in enumerate(table.columns) if column.stretches]
    spare = max(0, _PAGE_WIDTH - sum(widths))
    for index in stretching:
        widths[index] += spare / len(stretching)
    return widths
