"""A printed document: its paper, and the head and foot that every sheet carries."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tournaments.engine.phrases import Joined, Phrase, Say
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Pen, Sheet, Tone
from tournaments.layout.typeface import Typeface


@dataclass(frozen=True)
class Paper:
    name: str
    short: float
    long: float

    @property
    def unit(self) -> float:
        return max(1, self.short / 216)


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "a3": Paper("A3", 297, 420),
    "letter": Paper("Letter", 215.9, 279.4),
    "a2": Paper("A2", 420, 594),
    "a1": Paper("A1", 594, 841),
    "a0": Paper("A0", 841, 1189),
}

MARGIN = 10
_HEAD = 19
_FOOT = 5


@dataclass(frozen=True)
class Masthead:
    title: str
    footnote: str = ""
    address: str | None = None  # what the QR code opens


@dataclass(frozen=True)
class Notes:
    """What the documents need to know beyond the tournament itself."""

    two_sided: bool = False
    short_name: str = ""  # of its division
    whens: Mapping[str, Phrase] = field(default_factory=dict)  # time and court, by match key


class Booklet:
    def __init__(
        self, paper: Paper, face: Typeface, say: Say, masthead: Masthead, notes: Notes
    ) -> None:
        self.notes = notes
        self._tiles: set[int] = set()
        self.paper = paper
        self.face = face
        self.say = say
        self.masthead = masthead
        self.unit = paper.unit
        self._sheets: list[Sheet] = []

    def body(self, *, landscape: bool) -> Box:
        """The room between head and foot."""
        page = self._page(landscape)
        return page.inset(top=(_HEAD + 4) * self.unit, bottom=(_FOOT + 1) * self.unit)

    def add_sheet(self, title: Phrase, *, landscape: bool = False) -> Sheet:
        short, long = self.paper.short, self.paper.long
        width, height = (long, short) if landscape else (short, long)
        body = self.body(landscape=landscape)
        self._sheets.append(Sheet(width, height, self.face, self.unit, self.say(title), body))
        return self._sheets[-1]

    def tile_room(self) -> Box:
        return self._page(landscape=False).inset(bottom=(_FOOT + 4) * self.unit)

    def add_tile(self, label: str) -> Sheet:
        """A sheet to be cut up. It has no head, so its foot carries the title."""
        sheet = self.add_sheet(Joined([label]))
        self._tiles.add(len(self._sheets))
        return sheet

    def finish(self) -> list[Sheet]:
        for number, sheet in enumerate(self._sheets, 1):
            page = self._page(sheet.width > sheet.height)
            if number not in self._tiles:
                self._head(sheet, page)
            self._foot(sheet, page, number)
        return self._sheets

    def _page(self, landscape: bool) -> Box:
        short, long, margin = self.paper.short, self.paper.long, MARGIN * self.unit
        width, height = (long, short) if landscape else (short, long)
        return Box(margin, margin, width - 2 * margin, height - 2 * margin)

    def _head(self, sheet: Sheet, page: Box) -> None:
        unit = self.unit
        head = Box(page.x, page.y, page.width, _HEAD * unit)
        if self.masthead.address:
            side = head.height
            sheet.codes.append((Box(head.right - side, head.y, side, side), self.masthead.address))
            head = head.inset(right=side + 4 * unit)
            hint = self.say(Phrase("Scan for live results"))
            taken = sheet.write(
                hint, head.inset(bottom=2 * unit), 8 * unit, Tone.QUIET, "right", drop=1
            )
            titles = head.inset(right=taken.width + 4 * unit)
        else:
            titles = head
        sheet.write(self.masthead.title, head.inset(bottom=8 * unit), 22 * unit, drop=1)
        sheet.write(
            sheet.title, titles.inset(top=12 * unit, bottom=2 * unit), 11 * unit, Tone.WON, drop=1
        )
        sheet.rule(Pen.LINE, head, head.bottom)

    def _foot(self, sheet: Sheet, page: Box, number: int) -> None:
        foot = page.inset(top=page.height - _FOOT * self.unit)
        count = Phrase("Page {number} of {count}", number=number, count=len(self._sheets))
        size = 8 * self.unit
        taken = sheet.write(self.say(count), foot, size, Tone.QUIET, "right", drop=1)
        note = foot.inset(right=taken.width + 4)
        named = [sheet.title, self.masthead.title] if number in self._tiles else []
        sheet.write(
            " · ".join([*named, self.masthead.footnote]), note, size, Tone.QUIET, drop=1, floor=6
        )
