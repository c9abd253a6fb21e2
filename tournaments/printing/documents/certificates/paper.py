"""What a certificate says, and the sheet that both layouts write it on."""

from dataclasses import dataclass

from tournaments.engine.language.errors import Refused
from tournaments.printing.documents.certificates import ornaments
from tournaments.printing.layout.booklet import Paper
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Artwork, Sheet, Tone
from tournaments.printing.layout.typeface import Fit, Typeface

_A4 = 210, 297
_WIDEST_LOGO = 70
_SMALLEST = 7  # points


@dataclass(frozen=True)
class Words:
    serial: str
    title: str
    division: str  # with the category, if it is for one
    place: str
    rank: int
    name: str
    team: str  # of a member who gets a sheet of their own
    club: str
    is_for_a_team: bool
    citation: str
    date: str
    issuer: str


class CertificateSheet:
    """It is written on in millimetres and points as they are on A4, whatever the paper."""

    def __init__(self, paper: Paper, face: Typeface, *, landscape: bool, has_border: bool) -> None:
        self.unit = min(paper.short / _A4[0], paper.long / _A4[1])
        self.sheet = Sheet(*paper.size(landscape=landscape), face, self.unit, pen_scale=self.unit)
        self.has_border = has_border
        self._width, height = _A4[::-1] if landscape else _A4
        self._left = (self.sheet.width - self._width * self.unit) / 2
        self._top = (self.sheet.height - height * self.unit) / 2
        if has_border:
            ornaments.border(self.sheet)

    def box(self, left: float, top: float, width: float, height: float) -> Box:
        unit = self.unit
        return Box(self._left + left * unit, self._top + top * unit, width * unit, height * unit)

    def centred(self, top: float, width: float, height: float) -> Box:
        return self.box((self._width - width) / 2, top, width, height)

    def write(
        self, text: str, box: Box, size: float, tone: Tone = Tone.INK, align: Align = "centre"
    ) -> Box:
        return self.sheet.put(self._whole(text, box, size), box, tone, align)

    def write_spaced(self, text: str, box: Box, size: float) -> None:
        """Paragraphs in the middle of their box, with half a line of air between the lines."""
        size = size * self.unit
        while (fit := self._in_even_lines(text, box.width, size)).height > box.height / 1.5:
            size *= 0.95
            if size < _SMALLEST * self.unit:
                raise _too_long(text)
        step = 1.5 * fit.height / len(fit.lines)
        top = box.y + (box.height - step * len(fit.lines)) / 2
        for index, line in enumerate(fit.lines):
            room = Box(box.x, top + index * step, box.width, step)
            self.sheet.put(Fit((line,), fit.size), room, Tone.INK, "centre")

    def _whole(self, text: str, box: Box, size: float) -> Fit:
        """Nothing on a certificate is ever cut short."""
        face, smallest = self.sheet.face, min(size, _SMALLEST) * self.unit
        if face.wrap(text, box.width, smallest).height > box.height:
            raise _too_long(text)
        fit = face.fit(text, box.width, box.height, size * self.unit, smallest)
        return self._in_even_lines(text, box.width, fit.size) if len(fit.lines) > 1 else fit

    def _in_even_lines(self, text: str, width: float, size: float) -> Fit:
        paragraphs = (self.sheet.face.wrap_evenly(each, width, size) for each in text.split("\n"))
        return Fit(tuple(line for each in paragraphs for line in each.lines), size)

    def emblem(self, box: Box, rank: int, logo: Artwork | None) -> None:
        """The logo, or else a wreath. Paper with a border of its own has its own emblem too."""
        if logo:
            spare = max(0, box.width - _WIDEST_LOGO * self.unit) / 2
            self.sheet.show(logo, box.inset(left=spare, right=spare))
        elif self.has_border:
            ornaments.wreath(self.sheet, box, rank)

    def divider(self, y: float, width: float) -> None:
        if self.has_border:
            ornaments.divider(self.sheet, self._top + y * self.unit, width * self.unit)


def _too_long(text: str) -> Refused:
    return Refused("“{text}…” is too long for a certificate.", text=text[:30])
