"""What surrounds a picture's subject: the backdrop, the heading and the sponsors."""

from dataclasses import dataclass, replace
from functools import cached_property

from tournaments.printing.documents.pictures.rows import whole
from tournaments.printing.layout.colours import WHITE
from tournaments.printing.layout.masthead import Masthead
from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.plates import Plate
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Sheet, Tone
from tournaments.printing.layout.sponsors import show_sponsors, sponsors_length
from tournaments.printing.layout.themes import Theme, theme_of
from tournaments.printing.layout.typeface import LEADING, MM_PER_POINT, Fit, Typeface

# In ems of the title's type.
_MARGIN = 0.65
_PADDING = 0.5
_SMALL_TYPE = 0.42
_SMALL_LINE = 0.6
_LOGO_HEIGHT, _WIDEST_LOGO = 1.9, 3.6
_SPONSORS = 1.3
_NEARLY = 0.8  # as large, at which one line is better than two
_UNDERLINED = Plate(rule=Paint.ACCENT, weight=2)  # for a heading that would have nothing


@dataclass(frozen=True)
class Frame:
    masthead: Masthead
    caption: str  # what the picture shows
    face: Typeface
    width: float
    em: float  # of the title's type, in millimetres

    @property
    def theme(self) -> Theme:
        return theme_of(self.masthead.look)

    @property
    def inner_width(self) -> float:
        return self.width - 2 * _MARGIN * self.em

    @property
    def height(self) -> float:
        """Of all that is not the subject."""
        return self._head_height + self._foot_height

    def scaled(self, times: float) -> "Frame":
        return replace(self, width=times * self.width, em=times * self.em)

    def room(self, height: float) -> Box:
        """For the subject, in a picture of this height."""
        return Box(_MARGIN * self.em, self._head_height, self.inner_width, height - self.height)

    def paint(self, sheet: Sheet) -> None:
        theme, em, band = self.theme, self.em, self._band
        sheet.pen_scale = em / 7
        sheet.decorate(theme.backdrop, Box(0, 0, sheet.width, sheet.height), em)
        colour = sheet.plates(theme.band, [band], em)
        inner = band.inset(left=_MARGIN * em, right=_MARGIN * em)
        sheet.decorate(theme.trim, inner if theme.clearance[2] else band, em)
        if not (theme.trim or theme.band.fill or theme.band.rule):
            sheet.plates(_UNDERLINED, [inner], em)
        self._write_words(sheet, colour)
        self._show_logo(sheet)
        self._write_notice(sheet)
        self._show_sponsors(sheet)

    @property
    def _align(self) -> Align:
        return "centre" if self.theme.band.is_centred else "left"

    @property
    def _logo_width(self) -> float:
        logo = self.masthead.logo
        return min(_WIDEST_LOGO, _LOGO_HEIGHT * logo.shape) * self.em if logo else 0

    @cached_property
    def _column(self) -> Box:
        """Where the heading's words go. It has no height."""
        em, (over, beside, _) = self.em, self.theme.clearance
        left = _MARGIN * em + (self._logo_width + _PADDING * em if self.masthead.logo else 0)
        right = max(_MARGIN, beside + 0.2) * em
        if self.theme.band.is_centred:
            left = right = max(left, right)
        return Box(left, (over + _PADDING) * em, self.width - left - right, 0)

    @cached_property
    def _words(self) -> tuple[Fit, Fit, Fit]:
        """The caption, the title and the facts. Without a title, the caption takes its place."""
        masthead, size, width = self.masthead, self.em / MM_PER_POINT, self._column.width

        def fit(text: str, share: float, lines: float) -> Fit:
            if not text:
                return Fit((), size)
            text = text.upper() if self.theme.band.has_capitals and share == 1 else text
            height = lines * share * LEADING * self.em
            found = whole(self.face, text, width, height, share * self.em)
            if len(found.lines) == 1:
                return found
            in_one_line = width / self.face.width(text, 1)
            if in_one_line > _NEARLY * found.size:
                return Fit((text,), in_one_line)
            return self.face.wrap_evenly(text, width, found.size)

        return (
            fit(self.caption if masthead.title else "", _SMALL_TYPE, 2),
            fit(masthead.title or self.caption, 1, 1.7),
            fit(masthead.facts, _SMALL_TYPE, 2),
        )

    @cached_property
    def _words_height(self) -> float:
        heights = [fit.height + self._air for fit in self._words if fit.lines]
        return sum(heights) - self._air

    @property
    def _air(self) -> float:
        return (_SMALL_LINE - _SMALL_TYPE * LEADING) * self.em

    @cached_property
    def _band(self) -> Box:
        inside = max(self._words_height, _LOGO_HEIGHT * self.em if self.masthead.logo else 0)
        under = (_PADDING + self.theme.clearance[2] / 2) * self.em
        return Box(0, 0, self.width, self._column.y + inside + under)

    @property
    def _inside(self) -> Box:
        under = (_PADDING + self.theme.clearance[2] / 2) * self.em
        return replace(self._column, height=self._band.height - under - self._column.y)

    @cached_property
    def _notice(self) -> Fit:
        size, lines = 0.95 * _SMALL_TYPE * self.em / MM_PER_POINT, self.masthead.notice.splitlines()
        wrapped = (self.face.wrap(line, self.inner_width, size).lines for line in lines)
        return Fit(tuple(part for parts in wrapped for part in parts), size)

    @property
    def _head_height(self) -> float:
        notice = self._notice.height + 0.3 * self.em if self._notice.lines else 0
        return self._band.height + notice + 0.55 * self.em

    @property
    def _foot_height(self) -> float:
        return (_SPONSORS + 2 * _PADDING if self.masthead.sponsors else _MARGIN) * self.em

    def _write_words(self, sheet: Sheet, colour: str) -> None:
        on_the_band = colour if self.theme.band.fill else ""
        room = self._inside.inset(top=(self._inside.height - self._words_height) / 2)
        tones = (Tone.WON, on_the_band), (Tone.STRONG, colour), (Tone.QUIET, on_the_band)
        for fit, (tone, own) in zip(self._words, tones, strict=True):
            if fit.lines:
                sheet.put(fit, room, tone, self._align, drop=0, colour=own)
                room = room.inset(top=fit.height + self._air)

    def _show_logo(self, sheet: Sheet) -> None:
        if logo := self.masthead.logo:
            room = replace(self._inside, x=_MARGIN * self.em, width=self._logo_width)
            tile = logo.within(room)
            if sheet.palette.ground != WHITE or self.theme.band.fill:
                # A logo is kept on white, which looks meant once it has a rim and round corners.
                sheet.panel(tile, WHITE, radius=0.2 * self.em)
                tile = tile.inset_all(min(0.12 * self.em, tile.height / 6, tile.width / 6))
            sheet.show(logo, tile)

    def _write_notice(self, sheet: Sheet) -> None:
        if self._notice.lines:
            room = replace(self.room(sheet.height), y=self._band.bottom + 0.35 * self.em)
            sheet.put(self._notice, room, Tone.INK, self._align, drop=0)

    def _show_sponsors(self, sheet: Sheet) -> None:
        if not (logos := self.masthead.sponsors):
            return
        em, top = self.em, sheet.height - (_SPONSORS + _PADDING) * self.em
        strip = Box(_MARGIN * em, top, self.inner_width, _SPONSORS * em)
        row = strip.inset(_PADDING * em, 0.2 * em, _PADDING * em, 0.2 * em)
        spare = max(0, row.width - sponsors_length(logos) * row.height) / 2
        if sheet.palette.ground != WHITE:
            sheet.panel(strip.inset(left=spare, right=spare), WHITE, radius=0.2 * em)
        show_sponsors(sheet, logos, row)
