"""What stands over and under a worksheet's bracket or table."""

from tournaments.printing.documents.cells.page import Edge, Format, Page, Picture, Place
from tournaments.printing.layout.booklet import Booklet
from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align

_USUAL_WIDTH = 190  # millimetres. A wider page is shrunk to print, so its heading is larger
_LOGO_HEIGHT, _SPONSOR_HEIGHT = 14, 11


def add_heading(page: Page, booklet: Booklet, subtitle: str) -> None:
    masthead, band, unit = booklet.masthead, booklet.theme.band, _unit(page)

    def add(text: str, format: Format) -> None:
        page.tight_rows.add(page.rows)
        page.write(Place(page.rows, 0, len(page.widths)), text, format)

    indent = 2.0 if band.fill else 0
    if masthead.logo:
        logo = masthead.logo.within(Box(0, 0, 0.2 * page.width, _LOGO_HEIGHT * unit))
        page.pictures.append(Picture(masthead.logo, 0, indent + 0.5, logo.width))
        indent += logo.width + 3
    align: Align = "centre" if band.is_centred and not masthead.logo else "left"
    title = Format(22 * unit, band.text, band.fill, True, align)
    add(masthead.title, title._replace(indent=indent if align == "left" else 0))
    page.make_room(0, (_LOGO_HEIGHT + 2) * unit)
    small = title._replace(size=10 * unit, paint=Paint.INK, fill=None, is_bold=False)
    if masthead.facts:
        add(masthead.facts, small)
    add(subtitle, small._replace(paint=Paint.ACCENT, is_bold=True))
    page.add_gap(unit)
    page.trace([(0, page.rows), (len(page.widths), page.rows)], Edge.RULE)
    page.add_gap(unit)
    for line in masthead.notice.splitlines():
        add(line, small._replace(size=9 * unit, align="left"))
    page.add_gap(3 * unit)


def add_foot(page: Page, booklet: Booklet) -> None:
    masthead, unit = booklet.masthead, _unit(page)
    page.add_gap(5 * unit)
    if masthead.sponsors:
        row, share = page.rows, page.width / len(masthead.sponsors)
        page.make_room(row, (_SPONSOR_HEIGHT + 2) * unit)
        for index, sponsor in enumerate(masthead.sponsors):
            box = sponsor.within(Box((index + 0.1) * share, 0, 0.8 * share, _SPONSOR_HEIGHT * unit))
            page.pictures.append(Picture(sponsor, row, box.x, box.width))
    if masthead.footnote:
        place = Place(page.rows, 0, len(page.widths))
        page.write(place, masthead.footnote, Format(7.5 * unit, Paint.QUIET))


def _unit(page: Page) -> float:
    return min(3, max(1, page.width / _USUAL_WIDTH) ** 0.6)
