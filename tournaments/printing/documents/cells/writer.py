"""What every style writes alike in cells: names, seeds, scores, numbers and headings."""

from tournaments.engine.core.matches import Match
from tournaments.printing.documents.cells.page import Edge, Format, Level, Page, Picture, Place
from tournaments.printing.layout.booklet import Booklet, Style
from tournaments.printing.layout.grid import Fork, Heading, Line
from tournaments.printing.layout.palette import Paint
from tournaments.printing.layout.paper_bracket.material import Material
from tournaments.printing.layout.plates import Plate
from tournaments.printing.layout.runs import running
from tournaments.printing.layout.shapes import Box
from tournaments.printing.layout.sheet import Align, Artwork
from tournaments.printing.layout.typeface import line_height

SMALL = 0.75  # of the names' size


def badge_room(size: float) -> Box:
    height = 0.85 * line_height(size)
    return Box(0, 0, 1.4 * height, height)


class Writer:
    def __init__(self, page: Page, booklet: Booklet, material: Material, size: float) -> None:
        is_on_lines = booklet.notes.style in (Style.SIDEWAYS, Style.TWO_SIDED)
        self.plain = Format(
            size, level="bottom" if is_on_lines and not material.is_boxed else "middle"
        )
        self.page, self.material, self.size = page, material, size
        self.state, self.say = material.state, material.say
        self.theme, self.badges = booklet.theme, booklet.notes.badges
        self.running = running(material.state)
        self.small = self.plain._replace(size=SMALL * size, paint=Paint.QUIET)

    def has_won(self, line: Line) -> bool:
        return line.match.key in self.running and line.holder == line.match.winner

    def name_of(self, line: Line) -> str:
        if isinstance(line.holder, int):
            return self.state.shown[line.holder].name
        # A line that a match here feeds is left for a pen.
        return "" if line.feeder else self.material.origin(line)

    def club_of(self, line: Line) -> str:
        if isinstance(line.holder, int) and line.is_first_appearance:
            return self.state.shown[line.holder].affiliation
        return ""

    def badge_of(self, line: Line) -> Artwork | None:
        return self.badges.get(line.holder) if isinstance(line.holder, int) else None

    def note_of(self, fork: Fork) -> str:
        note = None if fork.match.is_over else fork.note
        return self.say(note) if note else ""

    def name_format(self, line: Line) -> Format:
        if not (isinstance(line.holder, int) or line.feeder):
            return self.small
        if self.has_won(line):
            return self.plain._replace(paint=Paint.ACCENT, is_bold=True)
        return self.plain

    def on_plate(self, plate: Plate, size: float, *, is_bold: bool = False) -> Format:
        return Format(size, plate.text, plate.fill, is_bold, "centre")

    def name(self, place: Place, line: Line, format: Format) -> None:
        """After its badge, at the end of the cell that it is aligned to."""
        if badge := self.badge_of(line):
            room, page = badge_room(self.size), self.page
            left = page.x(place.column) + 0.6
            if format.align == "right":
                left = page.x(place.column + place.columns) - room.width - 0.6
            box = badge.within(room)
            is_low = format.level == "bottom"
            page.pictures.append(Picture(badge, place.row, left + box.x, box.width, is_low))
            format = format._replace(indent=room.width + 0.6)
        self.page.write(place, self.name_of(line), format)

    def seed(self, place: Place, line: Line, fill: Paint | None = None) -> None:
        mark = "" if line.feeder else self.material.mark(line)
        format = self.small._replace(align="centre", fill=fill, wraps=False)
        self.page.write(place, mark, format)

    def score(self, place: Place, line: Line, align: Align, fill: Paint | None = None) -> None:
        format = self.name_format(line)._replace(
            size=0.9 * self.size, align=align, fill=fill, holds="figure"
        )
        self.page.write(place, self.material.score(line), format)

    def number(self, place: Place, match: Match, level: Level) -> None:
        format = self.small._replace(align="centre", level=level, wraps=False, holds="match number")
        self.page.write(place, str(match.number), format)

    def heading(self, place: Place, heading: Heading) -> None:
        plate = self.theme.heading
        format = self.on_plate(plate, self.small.size, is_bold=True)
        self.page.write(place, self.say(heading.text), format)
        if plate.rule:
            under, right = place.row + 1, place.column + place.columns
            edge = Edge.HAIR if plate.rule is Paint.HAIR else Edge.LINE
            self.page.trace([(place.column, under), (right, under)], edge)

    def prize(self, place: Place, line: Line) -> None:
        """The box that the last winner reaches, under its caption."""
        row, column, columns = place
        if line.caption:
            caption = self.small._replace(
                paint=Paint.ACCENT, is_bold=True, align="centre", level="bottom"
            )
            self.page.write(place._replace(row=row - 1), self.say(line.caption), caption)
        format = self.on_plate(self.theme.champion, self.size, is_bold=True)
        self.page.write(place, self.name_of(line), format)
        edge = Edge.WON if isinstance(line.holder, int) else Edge.LINE
        self.page.trace(Box(column, row, columns, 1).outline(), edge)
