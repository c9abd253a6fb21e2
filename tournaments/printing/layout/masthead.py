"""The heading of a sheet: logo, title, date and place, QR code and notice.

It is as high in every theme, so a look never changes how many sheets there are.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from math import ceil

from tournaments.engine.settings.look import Look
from tournaments.printing.layout.palette import Medium
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Artwork, Pen, Sheet, Tone
from tournaments.printing.layout.themes import theme_of
from tournaments.printing.layout.typeface import SMALLEST_NAME, Fit, Typeface, line_height

# In millimetres on A4.
HEAD_HEIGHT = 20
_CODE = 18.5
_WIDEST_LOGO = 42
_GAP = 4
_TRIM_EM = 5.4  # small enough that what hangs in the margin still prints
_NOTICE_SIZE = 8.5  # points


@dataclass(frozen=True)
class Masthead:
    title: str
    footnote: str = ""
    address: str | None = None  # what the QR code opens
    facts: str = ""  # the date, the venue and the host
    notice: str = ""
    logo: Artwork | None = None
    look: Look = field(default_factory=Look)
    sponsors: tuple[Artwork, ...] = ()
    links: tuple[tuple[str, str], ...] = ()  # the addresses in the notice: as typed, and in full


def notice_columns(face: Typeface, lines: list[str], width: float, size: float) -> list[Fit]:
    """Short lines stand two abreast, because every line costs the bracket a row."""
    if len(lines) > 2 and all(face.width(line, size) <= 0.48 * width for line in lines):
        half = ceil(len(lines) / 2)
        return [Fit(tuple(lines[:half]), size), Fit(tuple(lines[half:]), size)]
    wrapped = tuple(part for line in lines for part in face.wrap(line, width, size).lines)
    return [Fit(wrapped, size)] if wrapped else []


def write_on_a_band(sheet: Sheet, title: str, box: Box, size: float) -> None:
    """A title alone, with its theme's band and trim inside the box."""
    theme, em = sheet.theme, 0.3 * box.height
    over, beside, under = (ems * em for ems in theme.clearance)
    colour = sheet.plates(replace(theme.band, rule=None), [box], em)
    sheet.decorate(theme.trim, box, em)
    room = box.inset(0.4 * em if theme.band.fill else 0, over, beside, under)
    align: Align = "centre" if theme.band.is_centred else "left"
    text = title.upper() if theme.band.has_capitals else title
    sheet.write(text, room, size, Tone.STRONG, align, colour=colour)


class Head:
    """A masthead, measured for the top of one page."""

    def __init__(self, masthead: Masthead, face: Typeface, page: Box, unit: float) -> None:
        self.masthead, self.page, self.unit = masthead, page, unit
        self.theme = theme = theme_of(masthead.look)
        self.top = Box(page.x, page.y, page.width, (HEAD_HEIGHT - 1.5) * unit)
        # The band lies between the logo and the QR code, which both need white.
        self.band = self.top.inset(right=(_CODE + _GAP) * unit if masthead.address else 0)
        self.logo = replace(self.top, width=min(_WIDEST_LOGO * unit, 0.25 * page.width))
        if masthead.logo:
            self.band = self.band.inset(left=masthead.logo.within(self.logo).width + _GAP * unit)
        self.words = self.band.inset(right=theme.clearance[1] * _TRIM_EM * unit)
        if theme.band.fill:
            self.words = self.words.inset(3 * unit, 0.3 * unit, unit, unit)
        if theme.band.is_centred:
            sides = self.words.x - page.x, page.right - self.words.right
            self.words = self.top.inset(left=max(sides), right=max(sides))
        if theme.clearance[2]:
            self.words = self.words.inset(top=-unit, bottom=unit)
        self.facts, lines = masthead.facts, masthead.notice.splitlines()
        if face.width(self.facts, SMALLEST_NAME * unit) > self.words.width:
            self.facts, lines = "", [self.facts, *lines]
        self.notice = notice_columns(face, lines, page.width, _NOTICE_SIZE * unit)

    @property
    def height(self) -> float:
        """With the space under it."""
        notice = self.notice[0].height + 1.2 * self.unit if self.notice else 0
        return (HEAD_HEIGHT + 2) * self.unit + notice

    def draw(self, sheet: Sheet, hint: str) -> None:
        """`hint` says what the QR code is for."""
        masthead = self.masthead
        # Under a trim, a smaller code keeps the white edge that a scanner needs.
        side = (_CODE - (1.5 if self.theme.clearance[0] else 0)) * self.unit
        self._draw_band(sheet)
        if masthead.logo:
            sheet.show(masthead.logo, self.logo, "left")
        if masthead.address:
            code = Box(self.top.right - side, self.top.bottom - side, side, side)
            sheet.codes.append((code, masthead.address))
        self._write_words(sheet, hint if masthead.address else "")
        self._write_notice(sheet)

    def _draw_band(self, sheet: Sheet) -> None:
        """What the trim needs over and under the words, it takes from the margin and the rule."""
        theme, em = self.theme, _TRIM_EM * self.unit
        over, beside, under = theme.clearance
        whole = replace(self.top, height=HEAD_HEIGHT * self.unit)
        sheet.plates(theme.band, [self.band if theme.band.fill else whole], em)
        trimmed = self.band if beside else self.top.inset(top=-over * em, bottom=-under * em)
        sheet.decorate(theme.trim, trimmed, em)
        if not (theme.band.fill or theme.band.rule or under):
            sheet.rule(Pen.RULE, whole, whole.bottom)

    def _write_words(self, sheet: Sheet, hint: str) -> None:
        unit, band, words = self.unit, self.theme.band, self.words
        align: Align = "centre" if band.is_centred else "left"
        colour = sheet.palette[band.text]
        # On paper a band is only a tint, on which every tone can be read.
        small = colour if band.fill and sheet.medium is not Medium.PAPER else ""
        last_line = words.inset(top=words.height - 4.8 * unit)
        taken = sheet.write(
            sheet.title, last_line, 10.5 * unit, Tone.WON, align, drop=1, floor=6, colour=small
        )
        room = last_line.inset(left=taken.right - last_line.x + _GAP * unit)
        if sheet.face.width(hint, 7.5 * unit) <= room.width:
            sheet.put(Fit((hint,), 7.5 * unit), room, Tone.QUIET, "right", drop=0.8, colour=small)
        above = words.inset(bottom=last_line.height)
        if self.facts:
            facts = above.inset(top=above.height - 4.6 * unit)
            sheet.write(self.facts, facts, 9.5 * unit, align=align, colour=small)
            above = above.inset(bottom=facts.height)
        room = above.inset(bottom=0 if self.facts else unit)
        title = self.masthead.title.upper() if band.has_capitals else self.masthead.title
        sheet.write(title, room, 24 * unit, Tone.STRONG, align, drop=1, floor=6, colour=colour)

    def _write_notice(self, sheet: Sheet) -> None:
        rows: list[tuple[str, Box]] = []
        height = line_height(_NOTICE_SIZE * self.unit)
        for index, fit in enumerate(self.notice):
            column = self.page.inset(
                index * 0.52 * self.page.width, (HEAD_HEIGHT + 1.4) * self.unit
            )
            sheet.put(fit, column, Tone.INK, "left", drop=0)
            for count, line in enumerate(fit.lines):
                rows.append((line, replace(column, y=column.y + count * height, height=height)))
        sheet.links += self._links(rows, sheet.face)

    def _links(self, rows: Sequence[tuple[str, Box]], face: Typeface) -> Iterator[tuple[Box, str]]:
        """An address may run on from one row to the next."""
        whole, size, end = "".join(line for line, _ in rows), _NOTICE_SIZE * self.unit, 0
        for typed, address in self.masthead.links:
            if (start := whole.find(typed, end)) < 0:
                continue
            end, passed = start + len(typed), 0
            for line, box in rows:
                before = line[: max(start - passed, 0)]
                if part := line[len(before) : max(end - passed, 0)]:
                    x = box.x + face.width(before, size)
                    yield replace(box, x=x, width=face.width(part, size)), address
                passed += len(line)
