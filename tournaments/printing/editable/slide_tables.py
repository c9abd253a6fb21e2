"""A list as a slide's own tables, so that a row can be added or typed in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tournaments.printing.editable.slide_shapes import Shapes, emu, extent, filled, paragraph
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.palette import Palette
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Tone
from tournaments.printing.layout.table import Cell, Row, SetTable, Table
from tournaments.printing.layout.typeface import Fit, line_height

_SIZES = (16, 14, 12, 11, 10)  # points
_AIR = 0.5  # between two rows, in line heights
_SQUEEZE = 0.8  # a few long names wrap, sooner than take twice the slides
_BETWEEN = 10  # millimetres, between two tables
_TABLE = "http://schemas.openxmlformats.org/drawingml/2006/table"


@dataclass(frozen=True)
class Piece:
    """The rows that one table on one slide holds."""

    set_table: SetTable
    rows: range
    box: Box

    def xml(self, shapes: Shapes, title: str) -> str:
        set_table, palette = self.set_table, shapes.sheet.palette
        titles = [Cell(column.title, Tone.QUIET) for column in set_table.table.columns]
        rows = [
            (titles, set_table.titles, palette.line),
            *((set_table.table.rows[n], set_table.fits[n], palette.hair) for n in self.rows),
        ]
        box = replace(self.box, height=sum(self._height(fits) for _, fits, _ in rows))
        grid = "".join(f'<a:gridCol w="{emu(width)}"/>' for width in set_table.widths)
        return (
            f"<p:graphicFrame><p:nvGraphicFramePr>{shapes.named(title)}<p:cNvGraphicFramePr/>"
            f"<p:nvPr/></p:nvGraphicFramePr><p:xfrm>{extent(box)}</p:xfrm>"
            f'<a:graphic><a:graphicData uri="{_TABLE}"><a:tbl><a:tblPr firstRow="1"/>'
            f"<a:tblGrid>{grid}</a:tblGrid>{''.join(self._row(*row, palette) for row in rows)}"
            "</a:tbl></a:graphicData></a:graphic></p:graphicFrame>"
        )

    def _height(self, fits: Sequence[Fit]) -> float:
        return max(fit.height for fit in fits) + _AIR * line_height(self.set_table.size)

    def _row(self, row: Row, fits: Sequence[Fit], rule: str, palette: Palette) -> str:
        columns, size = self.set_table.table.columns, fits[0].size
        margin = emu(0.2 * line_height(self.set_table.size))
        borders = "".join(f'<a:ln{side} w="0"><a:noFill/></a:ln{side}>' for side in "LR")
        borders += f'<a:lnB w="{emu(0.2)}">{filled(rule)}</a:lnB>'

        def cell(of: Cell, align: Align, attributes: str = "", fill: str = "") -> str:
            colour = {Tone.QUIET: palette.quiet, Tone.WON: palette.accent}.get(of.tone, palette.ink)
            is_bold = of.tone in (Tone.WON, Tone.STRONG)
            words = paragraph([of.text], size, colour, align, is_bold=is_bold)
            return (
                f"<a:tc{attributes}><a:txBody><a:bodyPr/>{words}</a:txBody>"
                f'<a:tcPr marL="{margin}" marR="{margin}" marT="0" marB="0" anchor="ctr">'
                f"{borders}{filled(fill)}</a:tcPr></a:tc>"
            )

        if isinstance(row, str):
            span = f' gridSpan="{len(columns)}"'
            cells = [cell(Cell(row, Tone.STRONG), "left", span, palette.wash)]
            cells += [cell(Cell(""), "left", ' hMerge="1"')] * (len(columns) - 1)
        else:
            cells = [cell(each, column.align) for each, column in zip(row, columns, strict=True)]
        return f'<a:tr h="{emu(self._height(fits))}">{"".join(cells)}</a:tr>'


def by_slide(booklet: Booklet, table: Table) -> Iterator[list[Piece]]:
    """In the largest type at which it takes one slide, or else in the smallest."""
    body = booklet.body(landscape=True)
    half, width_a_point = (body.width - _BETWEEN) / 2, sum(table.natural_widths(booklet.face, 1))

    def abreast_at(size: float) -> int:
        is_long = (len(table.rows) + 1) * (1 + _AIR) * line_height(size) > body.height
        squeeze = _SQUEEZE if size == _SIZES[-1] else 1
        return 2 if is_long and squeeze * width_a_point * size <= half else 1

    def fits(size: float) -> bool:
        height = (len(table.rows) + 3) * (1 + _AIR) * line_height(size)
        return width_a_point * size <= body.width and height <= abreast_at(size) * body.height

    size = next(filter(fits, _SIZES), _SIZES[-1])
    abreast = abreast_at(size)
    width = half if abreast == 2 else body.width
    set_table = SetTable(table, booklet.face, width, size)
    boxes = [replace(body, x=x, width=width) for x in (body.x, body.right - width)][:abreast]
    pieces = set_table.pieces(body.height, _AIR)
    for first in range(0, len(pieces), abreast):
        yield [Piece(set_table, *each) for each in zip(pieces[first:], boxes, strict=False)]
