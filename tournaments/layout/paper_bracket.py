"""A bracket on a sheet, grown to fill its box."""

from bisect import bisect_left
from itertools import accumulate

from tournaments.engine import wording
from tournaments.engine.graph import Qualifier, Vacancy
from tournaments.engine.phrases import Phrase, Say
from tournaments.engine.record import Entrant
from tournaments.engine.state import State
from tournaments.engine.text import PAIR
from tournaments.layout.drawing import Drawing
from tournaments.layout.grid import HEADING_ROWS, Fork, Grid, Heading, Line
from tournaments.layout.shapes import Box
from tournaments.layout.sheet import Align, Pen, Sheet, Tone
from tournaments.layout.typeface import SMALLEST_NAME, Fit, line_height

_TALLEST_ROW = 50
_LARGEST_NAME = 22
_LEAST_OF_A_CLUB = 8  # characters, with the dots that show the cut
_FOOT_ROWS = 0.35  # under the last line, for a caption


def draw_bracket(
    sheet: Sheet, box: Box, state: State, grid: Grid, say: Say, *, name_rows: float = 4
) -> None:
    """`name_rows` is the most height that a name may take, where there is room."""
    _Painter(sheet, box, state, grid, say, name_rows).paint()


class _Painter:
    def __init__(
        self, sheet: Sheet, box: Box, state: State, grid: Grid, say: Say, name_rows: float
    ) -> None:
        self.name_rows = name_rows
        self.sheet, self.state, self.grid, self.say = sheet, state, grid, say
        self.taken_rows = grid.taken_rows()
        self.noted = {(line.column, line.row) for line in grid.lines() if line.note or line.caption}
        row = min(box.height / (grid.rows + _FOOT_ROWS), _TALLEST_ROW * sheet.unit)
        column = box.width / grid.columns
        self.size = max(
            SMALLEST_NAME,
            min(
                min(0.62, 0.8 * name_rows) * row / line_height(1),
                column / 2.6,
                _LARGEST_NAME * sheet.unit,
            ),
        )
        self.size = max(SMALLEST_NAME, min(self.size, self.size_for_most_names(0.68 * column)))
        self.small = max(6.0, 0.62 * self.size)
        self.number_size = max(7.0, 0.72 * self.size)
        widest = max(self.badge_width(fork) for fork in grid.forks)
        top = box.y + (box.height - row * (grid.rows + _FOOT_ROWS)) / 3
        self.drawing = Drawing(grid, self.edges(box, widest), top, row, widest / 2 + 0.8)

    def size_for_most_names(self, width: float) -> float:
        """One size for three names in four looks calmer than a size for each."""
        holders = {line.holder for line in self.grid.lines() if isinstance(line.holder, int)}
        widths = sorted(self.sheet.face.width(self.state.shown[h].name, 1) for h in holders)
        usual = widths[(len(widths) - 1) * 3 // 4] if widths else 0
        return max(width / usual, 0.7 * self.size) if usual else self.size

    def edges(self, box: Box, gutters: float) -> list[float]:
        """Even columns, except that those where names stand a row apart may take more."""
        even, face = box.width / self.grid.columns, self.sheet.face
        wanted = [even] * self.grid.columns
        for line in self.grid.lines():
            if not line.feeder and isinstance(line.holder, int):
                name, column = self.state.shown[line.holder].name, int(line.column)
                # On two lines: half of a name on each, or one of a pair.
                widths = [face.width(person, SMALLEST_NAME) for person in name.split(PAIR)]
                needed = max(widths) if len(widths) > 1 else widths[0] / 2
                wanted[column] = max(wanted[column], min(1.8 * even, needed + 4 * gutters))
        scale = box.width / sum(wanted)
        return list(accumulate((width * scale for width in wanted), initial=box.x))

    def paint(self) -> None:
        sheet, drawing = self.sheet, self.drawing
        sheet.stroke(Pen.DOTTED, *drawing.bye_lines())
        sheet.stroke(Pen.LINE, *drawing.plain_lines())
        sheet.stroke(Pen.WON, *drawing.won_lines())
        for heading in self.grid.headings:
            box = drawing.name_box(heading, HEADING_ROWS)
            align = _near_end(heading)
            if heading.is_title:
                box = Box(box.x, box.y, drawing.edges[-1] - box.x, box.height)
                sheet.write(self.say(heading.text), box, self.size * 1.1, Tone.WON, floor=7)
            else:
                size = max(7.5, self.small)
                sheet.write(
                    self.say(heading.text), box, size, Tone.QUIET, align, drop=0.6, floor=5.5
                )
        for fork in self.grid.forks:
            self.number(fork)
        for line in self.grid.lines():
            self.line(line)

    def badge_width(self, fork: Fork) -> float:
        height = line_height(self.number_size)
        return max(
            1.4 * height,
            self.sheet.face.width(str(fork.match.number), self.number_size) + 0.6 * height,
        )

    def number(self, fork: Fork) -> None:
        x, y = self.drawing.centre(fork)
        width, height = self.badge_width(fork), 1.4 * line_height(self.number_size)
        badge = Box(x - width / 2, y - height / 2, width, height)
        self.sheet.badges.append(badge)
        self.sheet.put(Fit((str(fork.match.number),), self.number_size), badge, Tone.INK, "centre")

    def line(self, line: Line) -> None:
        rows = self.taken_rows[line.column]
        index = bisect_left(rows, line.row)
        free = line.row - rows[index - 1] if index else line.row
        box = self.drawing.name_box(line, min(free, self.name_rows))
        # Clear of both lines, and of any note that hangs under the one above.
        is_under_a_note = index and (line.column, rows[index - 1]) in self.noted
        hanging = line_height(self.small) + 0.04 * self.size if is_under_a_note else 0
        hanging = max(0, hanging - (free * self.drawing.row_height - box.height))
        box = box.inset(
            top=0.25 + hanging, bottom=min(0.12 * self.drawing.row_height, 0.07 * self.size) - 0.15
        )
        near = _near_end(line)
        if line.is_bye:
            bye = self.drawing.bye_box(line).inset(bottom=0.5)
            self.note(Phrase("bye"), bye, near)
        if isinstance(line.holder, int):
            self.name(line, self.state.shown[line.holder], box, near)
        elif line.side is not None and (not line.feeder or line.holder is Vacancy.NOBODY):
            self.note(wording.side_name(self.state, line.match, line.side), box, near)
        self.caption(line, near)

    def note(self, text: Phrase, box: Box, align: Align, drop: float = 1) -> None:
        self.sheet.write(self.say(text), box, self.small, Tone.QUIET, align, drop=drop, floor=5)

    def caption(self, line: Line, near: Align) -> None:
        box = self.drawing.name_box(line)
        top = box.bottom + 0.04 * self.size + 0.15
        if line.caption:
            size = max(7.5, 0.8 * self.size)
            below = Box(box.x, top + 0.3, box.width, line_height(size))
            top = self.sheet.write(
                self.say(line.caption), below, size, Tone.WON, near, drop=0, floor=6
            ).bottom
        if line.note:
            self.note(line.note, Box(box.x, top, box.width, line_height(self.small)), near, drop=0)

    def name(self, line: Line, entrant: Entrant, box: Box, near: Align) -> None:
        """From the far end inwards: the score; from the near end: seed, name and club."""
        sheet, match, space = self.sheet, line.match, 0.12 * self.size
        tone = Tone.WON if match.winner == entrant.id else Tone.INK
        far: Align = "left" if line.mirrored else "right"
        source = None if line.side is None else match.sources[line.side]
        is_placed = source == entrant.id
        if line.side is not None and (score := wording.side_score(match, line.side)):
            taken = sheet.put(
                Fit((self.say(score),), max(7, 0.85 * self.size)), box, Tone.INK, far, 1
            )
            box = _after(box, far, taken.width + space)
        if is_placed and self.state.record.options.is_seeded(entrant.seed):
            self.aside(str(entrant.seed), box, near)
            digits = "0" * len(str(len(self.state.entrants)))
            box = _after(box, near, sheet.face.width(digits, self.small) + space)
        if isinstance(source, Qualifier):
            mark = self.say(wording.qualified_as(self.state, source, entrant.id))
            if self.aside(mark, box, near):
                box = _after(box, near, sheet.face.width(mark, self.small) + space)
        size = self.size * (1.2 if line.side is None else 1)
        taken = sheet.write(entrant.name, box, size, tone, near, drop=1)
        if is_placed:
            self.affiliation(
                entrant,
                _after(box, near, taken.width + space),
                box.inset(bottom=taken.height),
                near,
            )

    def affiliation(self, entrant: Entrant, beside: Box, above: Box, near: Align) -> None:
        """Label and club follow the name or stand over it, but never cost it any room."""
        text, face = entrant.affiliation, self.sheet.face
        if any(self.aside(text, room, near) for room in (beside, above)):
            return
        room = above if above.height >= line_height(self.small) + 0.09 * self.size else beside
        shortened = face.shortened(text, room.width, self.small)
        # A stump says nothing, and the label is worth more than the club.
        is_telling = len(shortened) >= len(entrant.label) + _LEAST_OF_A_CLUB
        self.aside(shortened if is_telling else entrant.label, room, near)

    def aside(self, text: str, box: Box, align: Align) -> bool:
        """Small print on a name's baseline, if it fits whole."""
        box = box.inset(bottom=0.09 * (self.size - self.small))
        fit = Fit((text,), self.small)
        if self.sheet.face.width(text, self.small) <= box.width and fit.height <= box.height:
            self.sheet.put(fit, box, Tone.QUIET, align, 1)
            return True
        return False


def _after(box: Box, end: Align, width: float) -> Box:
    """What is left of a box once `width` is taken from one end."""
    return box.inset(left=width) if end == "left" else box.inset(right=width)


def _near_end(item: Line | Heading) -> Align:
    return "centre" if item.column % 1 else "right" if item.mirrored else "left"
